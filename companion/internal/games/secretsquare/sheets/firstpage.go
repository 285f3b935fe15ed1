package sheets

import (
	"strings"

	"example.com/tableside.git/companion/internal/games/secretsquare/pictures/art"
	"example.com/tableside.git/companion/internal/kit"
	"example.com/tableside.git/companion/internal/language"
	"example.com/tableside.git/companion/internal/teach/lookup"
)

// outline is the sentences of the rules that a first game can't do without.
const outline = `Set up: ss-setup 1-3
Hide: ss-hide 1-1
Ask: ss-yes-no 1-1, ss-pay 1-1
Answer: ss-remove 1-1
Turns: ss-order 1-3
Find: ss-guess 1-1, ss-round 1-1
End: ss-end 1-1, ss-winner 1-1
`

// firstPage is all that a parent needs to start a game.
func firstPage(d *kit.Document, book lookup.Book, k Kit) {
	const gap = 2.6
	headingWidth, points := 22.0, 13.0
	if d.Language != language.English { // whose words are longer
		headingWidth, points = 30, 11.5
	}
	d.Page(d.Language.T("how to play"), d.Language.T("For 2 to 8 players. The full rules are on the back."))
	d.Footnote(art.Credit)
	y := example(d, d.Body.Y+1) + 3*gap
	for _, section := range book.Summarize(outline) {
		d.Paragraph(kit.Bold, points, kit.Black, kit.At(d.Body.X, y, headingWidth, 0), section.Heading)
		y = d.Paragraph(kit.Regular, points, kit.Black, kit.At(d.Body.X+headingWidth, y, d.Body.W-headingWidth, 0), section.Text) + gap
	}
	y = sampleQuestions(d, y+gap) + 2*gap
	if k.Command == "" {
		return
	}
	words, command := d.Language.T("To have tableside keep count with these pictures, type:"), k.Command
	if kit.Printable(command) != command {
		words = d.Language.T(`To have tableside keep count, type this with the set's name from "tableside pictures list":`)
		command = strings.ReplaceAll(command, k.Name, "NAME")
	}
	y = d.Paragraph(kit.Regular, 10, kit.Black, kit.At(d.Body.X, y, d.Body.W, 0), words)
	d.Paragraph(kit.Bold, 11, kit.Black, kit.At(d.Body.X, y, d.Body.W, 0), kit.Printable(command))
}

// example draws one question: the squares before it, and after its answer.
func example(d *kit.Document, top float64) (bottom float64) {
	const size, across, chipAt = 20.0, 3, 4
	shown := []struct {
		emoji  string
		animal bool
	}{{"🐕", true}, {"🍎", false}, {"🚗", false}, {"🎈", false}, {"🦉", true}, {"🐟", true}}
	right := d.Body.Right() - across*size
	for _, left := range []float64{d.Body.X, right} {
		for i, p := range shown {
			square := kit.At(left+float64(i%across)*size, top+float64(i/across)*size, size, size).Inset(0.8)
			if left == right && !p.animal {
				d.Pen(kit.Faint, kit.Thin)
				d.PDF.SetDashPattern([]float64{1, 1}, 0)
				d.Rect(square, kit.Outlined)
				d.PDF.SetDashPattern(nil, 0)
				continue
			}
			d.Pen(kit.Black, kit.Thin)
			if i == chipAt { // peeping out from under its square
				d.Fill(kit.Gold)
				d.PDF.Circle(square.X+square.W/2, square.Bottom()-1, 5, kit.FilledAndOutlined)
			}
			d.Fill(kit.White)
			d.Rect(square, kit.FilledAndOutlined)
			drawing, found := art.PNG(p.emoji)
			if found {
				d.Image(drawing, square.Inset(1))
			}
		}
	}
	bottom = top + 2*size + 10
	d.Style(kit.Regular, 10, kit.Black)
	d.Centred(kit.At(d.Body.X, bottom-5, across*size, 5), d.Language.T("The chip is under the owl."))
	d.Centred(kit.At(right, bottom-5, across*size, 5), d.Language.T("Only the animals stay."))

	talk := kit.At(d.Body.X+across*size+6, top+2, right-d.Body.X-across*size-12, 14)
	for _, said := range []string{d.Language.T("Seeker: Is it an animal?"), d.Language.T("Hider: Yes!")} {
		d.Fill(kit.Shade)
		d.PDF.RoundedRect(talk.X, talk.Y, talk.W, talk.H, 4, "1234", kit.Filled)
		d.Style(kit.Bold, 12, kit.Black)
		d.Centred(talk, said)
		talk.Y += talk.H + 2
	}
	d.Style(kit.Bold, 24, kit.Grey)
	d.Centred(kit.At(talk.X, talk.Y, talk.W, 6), "→")
	return bottom
}

func sampleQuestions(d *kit.Document, top float64) (bottom float64) {
	const height, padding = 34.0, 4.0
	columns := [][]string{
		{
			d.Language.T("Ask about the thing"),
			d.Language.T("Is it alive?"), d.Language.T("Can you eat it?"), d.Language.T("Does it have wheels?"),
		},
		{
			d.Language.T("About its place or name"),
			d.Language.T("Is it in the top row?"), d.Language.T("Is it in a corner?"), d.Language.T("Does it start with %s?", "B"),
		},
		{
			d.Language.T("Not allowed"),
			d.Language.T("What colour is it?"), d.Language.T("Where is it?"), d.Language.T("Is it big or small?"),
		},
	}
	d.Fill(kit.Shade)
	d.PDF.RoundedRect(d.Body.X, top, d.Body.W, height, padding, "1234", kit.Filled)
	width := (d.Body.W - padding) / float64(len(columns))
	for i, column := range columns {
		y, weight := top+padding/2, kit.Bold
		for _, line := range column {
			y, weight = d.Paragraph(weight, 12, kit.Black, kit.At(d.Body.X+padding+float64(i)*width, y, width, 0), line)+1.2, kit.Regular
		}
	}
	return top + height
}
