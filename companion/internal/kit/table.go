package kit

// Table draws a table across the page from y down, and returns where it ends.
// Its first row and column are headings.
func (d *Document) Table(title string, rows [][]string, y float64) float64 {
	const rowHeight = 5.0
	d.Style(Bold, 10, Black)
	d.PDF.Text(d.Body.X, y+3, title)
	y += rowHeight
	width := d.Body.W / float64(len(rows[0]))
	d.Pen(Grey, Thin)
	for r, row := range rows {
		for c, content := range row {
			paper, face := White, Regular
			if r == 0 || c == 0 {
				paper, face = Shade, Bold
			}
			cell := Box{d.Body.X + float64(c)*width, y, width, rowHeight}
			d.Fill(paper)
			d.Rect(cell, FilledAndOutlined)
			d.Style(face, 9, Black)
			d.Centred(cell, content)
		}
		y += rowHeight
	}
	return y
}
