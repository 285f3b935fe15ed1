package notation

// WholeLine is the line that the words came from, with any comment.
func (w *Words) WholeLine() string { return w.line }
