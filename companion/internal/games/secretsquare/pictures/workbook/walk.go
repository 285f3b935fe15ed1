package workbook

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
)

// element is the start of an XML element. Names are compared without their namespaces.
type element xml.StartElement

func (e element) attr(name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// has reports whether any attribute of a name has a value, as two namespaces may share the name.
func (e element) has(name, value string) bool {
	return slices.ContainsFunc(e.Attr, func(a xml.Attr) bool { return a.Name.Local == name && a.Value == value })
}

// isSet reads an attribute that is true or false.
func (e element) isSet(name string) bool { return e.has(name, "1") || e.has(name, "true") }

// visitor is told of a part's elements and text in order. Any of its functions may be nil.
type visitor struct {
	// skip picks the elements that are passed over, with all that they hold.
	skip  func(e element) bool
	open  func(e element) error
	text  func(inside string, text []byte) error
	close func(e element) error
}

// walk streams one part, so that memory follows the cells and not the markup.
func (b *book) walk(name string, v visitor) error {
	part := b.part(name)
	if part == nil {
		return io.ErrUnexpectedEOF
	}
	// archive/zip stops at the size that a part declares.
	b.unpacked += min(part.UncompressedSize64, MaxUnpacked+1)
	if b.unpacked > MaxUnpacked {
		return limitError(fmt.Sprintf("%d MiB", MaxUnpacked>>20))
	}
	content, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = content.Close() }()
	decoder := xml.NewDecoder(&tagGuard{Reader: content})
	w := walker{visitor: v}
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
		err = w.visit(token)
		if err != nil {
			return err
		}
	}
}

// walker is a visitor's place in a part.
type walker struct {
	visitor
	path    []element // the elements that are open
	skipped int       // how many of them are being passed over
}

func (w *walker) visit(token xml.Token) error {
	switch t := token.(type) {
	case xml.StartElement:
		return w.enter(element(t))
	case xml.EndElement:
		return w.leave()
	case xml.CharData:
		if w.skipped == 0 && w.text != nil && len(w.path) > 0 {
			return w.text(w.path[len(w.path)-1].Name.Local, t)
		}
	}
	return nil
}

func (w *walker) enter(e element) error {
	w.path = append(w.path, e)
	switch {
	case len(w.path) > maxDepth:
		return limitError(fmt.Sprintf("%d levels of XML", maxDepth))
	case w.skipped > 0, w.skip != nil && w.skip(e):
		w.skipped++
	case w.open != nil:
		return w.open(e)
	}
	return nil
}

func (w *walker) leave() error {
	e := w.path[len(w.path)-1]
	w.path = w.path[:len(w.path)-1]
	switch {
	case w.skipped > 0:
		w.skipped--
	case w.close != nil:
		return w.close(e)
	}
	return nil
}

// tagGuard stops a tag with too many attributes, which encoding/xml would hold all at once.
// Each has its "=", and no tag has a "<" inside it.
type tagGuard struct {
	io.Reader
	signs int // since the last "<"
}

func (g *tagGuard) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	for _, c := range p[:n] {
		switch c {
		case '<':
			g.signs = 0
		case '=':
			g.signs++
		}
		if g.signs > maxAttributes {
			return 0, limitError(fmt.Sprintf("%d attributes on one element", maxAttributes))
		}
	}
	return n, err
}
