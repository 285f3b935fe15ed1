package workbook

import (
	"archive/zip"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func pack(t testing.TB, parts map[string]string) []byte {
	t.Helper()
	var whole bytes.Buffer
	archive := zip.NewWriter(&whole)
	for name, content := range parts {
		part, err := archive.Create(name)
		if err == nil {
			_, err = part.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	err := archive.Close()
	if err != nil {
		t.Fatal(err)
	}
	return whole.Bytes()
}

func xlsx(t testing.TB, rows, shared string) []byte {
	return pack(t, map[string]string{
		"xl/workbook.xml": `<workbook><sheets><sheet name="answers" state="hidden" r:id="a"/><sheet name="words" r:id="a"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="a" Type="x/worksheet" Target="/xl/one.xml"/>
			<Relationship Id="b" Type="x/sharedStrings" Target="strings.xml"/></Relationships>`,
		"xl/one.xml":     "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
		"xl/strings.xml": "<sst>" + shared + "</sst>",
	})
}

func ods(t testing.TB, rows string) []byte {
	return pack(t, map[string]string{"content.xml": `<doc><style name="gone"><table-properties display="false"/></style><spreadsheet>
		<table name="answers" style-name="gone"><table-row><table-cell><p>no</p></table-cell></table-row></table>
		<table name="words">` + rows + "</table></spreadsheet></doc>"})
}

const (
	xlsxStrings = `<si><r><t>hay</t></r> <r><t>_x0020_bale</t></r><rPh><t>reading</t></rPh></si>`
	xlsxRows    = `<row r="2"><c r="A2" t="s"><v>0</v></c><c r="B2" t="e"><v>#REF!</v></c><c r="C2" t="b"><v>1</v></c><c r="XFD2"/></row>
		<row><c t="inlineStr"><is><t>owl</t></is></c><c t="str"><f>A3</f><v>owl</v></c><c><v>0.30000000000000004</v></c></row>`
	odsRows = `<table-row><table-cell number-columns-repeated="1024"/></table-row>
		<table-row><table-cell><annotation><p>a comment</p></annotation><p>hay<s/><span>bale</span></p></table-cell><table-cell value-type="error"><p>#REF!</p></table-cell>
		<table-cell boolean-value="true"><p>WAHR</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
		<table-row><table-cell number-columns-repeated="2"><p>owl</p></table-cell><table-cell value="0.3"/></table-row>
		<table-row number-rows-repeated="1048000"><table-cell/></table-row>`
)

func TestCellsAreReadAsTheyAreShown(t *testing.T) {
	want := []Sheet{{"words", []Row{
		{Number: 2, Cells: []string{"hay bale", "", "true"}, Failed: true},
		{Number: 3, Cells: []string{"owl", "owl", "0.3"}},
	}}}
	for _, raw := range [][]byte{xlsx(t, xlsxRows, xlsxStrings), ods(t, odsRows)} {
		got, err := Read(raw)
		diff := cmp.Diff(want, got)
		if diff != "" || err != nil {
			t.Error(err, diff)
		}
	}
}

func TestAWorkbookIsRefusedWithTheCause(t *testing.T) {
	for want, raw := range map[string][]byte{
		"32 MiB":          xlsx(t, strings.Repeat(" ", MaxUnpacked), ""),
		"4 MiB of text":   xlsx(t, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 50), "<si><t>"+strings.Repeat("x", 100_000)+"</t></si>"),
		"20000 rows":      ods(t, `<table-row number-rows-repeated="2000000000"><table-cell><p>owl</p></table-cell></table-row>`),
		"200 columns":     ods(t, `<table-row><table-cell number-columns-repeated="2000000000"><p>owl</p></table-cell></table-row>`),
		"100 levels":      xlsx(t, strings.Repeat("<t>", 200), ""),
		"2000 attributes": xlsx(t, "<row"+strings.Repeat(` a=""`, 10_000)+"/>", ""),
		"is damaged":      xlsx(t, `<row><c t="s"><v>-1</v></c></row>`, ""),
		"a document":      pack(t, map[string]string{"content.xml": "<doc><table/></doc>"}),
	} {
		_, err := Read(raw)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// The XML is what varies, since a changed archive seldom gets past its checksum.
func FuzzAWorkbookStaysWithinItsLimits(f *testing.F) {
	f.Add(xlsxRows, xlsxStrings)
	f.Add(odsRows, "")
	f.Fuzz(func(t *testing.T, rows, shared string) {
		for _, raw := range [][]byte{xlsx(t, rows, shared), ods(t, rows)} {
			sheets, err := Read(raw)
			for _, sheet := range sheets {
				for _, row := range sheet.Rows {
					if err == nil && (len(sheet.Rows) > MaxRows || row.empty() || len(row.Cells) > MaxColumns || row.Number < 1) {
						t.Fatalf("row %d of %d has %d cells", row.Number, len(sheet.Rows), len(row.Cells))
					}
				}
			}
		}
	})
}

func firstRow(t *testing.T, raw []byte) Row {
	t.Helper()
	sheets, err := Read(raw)
	if err != nil || len(sheets) == 0 {
		t.Fatal(sheets, err)
	}
	return sheets[0].Rows[0]
}

func TestOnlyWhatACellShowsIsRead(t *testing.T) {
	cell := func(content string) []byte { return ods(t, "<table-row>"+content+"</table-row>") }
	elsewhere := pack(t, map[string]string{
		"_rels/.rels":            `<r><Relationship Type="x/officeDocument" Target="/my/book.xml"/></r>`,
		"my/book.xml":            `<workbook><sheet name="words" id="a"/></workbook>`,
		"my/_rels/book.xml.rels": `<r><Relationship Id="a" Type="x/worksheet" Target="one.xml"/></r>`,
		"my/one.xml":             `<worksheet><row><c t="str"><v>moved</v></c></row></worksheet>`,
	})
	for want, raw := range map[string][]byte{
		"🐸 _x0041_": xlsx(t, `<row><c t="s"><v>0</v></c></row>`, "<si><t>_xD83D__xDC38_ _x005F_x0041_</t></si>"),
		"1||3":      xlsx(t, `<row><c><v>1</v></c><c><v>2</v></c><c><v>3</v></c></row><mergeCell ref="A1:B2"/>`, ""),
		"moved":     elsewhere,
		"猫":         cell("<table-cell><p><ruby><ruby-base>猫</ruby-base><ruby-text>ねこ</ruby-text></ruby></p></table-cell>"),
		"top":       cell("<table-cell><p>top</p></table-cell><covered-table-cell><p>under</p></covered-table-cell>"),
		"bare":      cell(`<table-cell string-value="bare"/>`),
		"duck":      cell("<table-cell><draw:rect><p>New</p></draw:rect><p>duck</p></table-cell>"),
	} {
		got := strings.Join(firstRow(t, raw).Cells, "|")
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAHiddenRowIsKnownToBe(t *testing.T) {
	for _, raw := range [][]byte{
		xlsx(t, `<row hidden="true"><c><v>1</v></c></row>`, ""),
		ods(t, `<table-row visibility="filter"><table-cell value="1"/></table-row>`),
	} {
		if !firstRow(t, raw).Hidden {
			t.Error("the row is shown")
		}
	}
}

func TestANumberIsShownInItsFormat(t *testing.T) {
	for _, c := range []struct {
		format numberFormat
		n      float64
		want   string
	}{
		{"h:mm", 0.1458333333333333, "3:30"}, {"hh:mm:ss", 0.75, "18:00:00"}, {`h:mm\ AM/PM`, 0.5, "12:00 PM"},
		{"[h]:mm", 1.5, "36:00"}, {"mm:ss", 90.0 / 86400, "01:30"}, {"d mmm", 46381, "25 Dec"},
		{"dd/mm/yyyy;@", 46381, "25/12/2026"}, {`[$-F800]dddd\,\ mmmm\ d`, 46381, "Friday, December 25"},
		{"0%", 0.25, "25%"}, {"0.0%", 0.125, "12.5%"}, {"£0.00", 1.5, "£1.50"}, {"0.00", 1.005, "1.01"},
		{`#,##0.00\ [$€-407]`, 1234.5, "1,234.50 €"}, {"#,##0", 1e6, "1,000,000"}, {"000", 7, "007"},
		{"0.##", 2.5, "2.5"}, {`0" cm"`, -3, "-3 cm"}, {"0;[Red](0)", -3, "(3)"}, {"0.00E+00", 1500, "1.50E+03"},
		{"# ?/?", 0.5, "1/2"}, {"# ??/??", 2.75, "2 3/4"}, {"# ?/8", 0.5, "4/8"}, {"# ?/?", 3, "3"},
		{"General", 0.1 + 0.2, "0.3"}, {"@", 12, "12"},
	} {
		got := c.format.show(c.n, false)
		if got != c.want {
			t.Errorf("%v as %s is %q, want %q", c.n, c.format, got, c.want)
		}
	}
	got := numberFormat("yyyy").show(0, true)
	if got != "1904" {
		t.Errorf("a Mac's first day is in %s", got)
	}
}

func FuzzAnyFormatShowsAnyNumber(f *testing.F) {
	f.Add(`[h]:mm;"x"# ?/?;\`, 1.5)
	f.Fuzz(func(t *testing.T, format string, n float64) {
		shown := numberFormat(format).show(n, false)
		if len(shown) > 100_000 {
			t.Errorf("%d bytes are shown", len(shown))
		}
	})
}

// costlyWorkbooks are small files that could make a careless reader do the same work many times.
func costlyWorkbooks(t testing.TB) map[string][]byte {
	const uses = `<row><c t="s"><v>0</v></c></row>`
	long := strings.Repeat("x", 1<<20)
	sheets := map[string]string{}
	var listed, links strings.Builder
	for i := range 40_000 {
		fmt.Fprintf(&listed, `<sheet name="%d" id="%[1]d"/>`, i)
		fmt.Fprintf(&links, `<Relationship Id="%d" Type="x/worksheet" Target="%[1]d.xml"/>`, i)
		sheets[fmt.Sprintf("xl/%d.xml", i)] = "<worksheet/>"
	}
	sheets["xl/workbook.xml"] = "<workbook>" + listed.String() + "</workbook>"
	sheets["xl/_rels/workbook.xml.rels"] = "<r>" + links.String() + "</r>"
	return map[string][]byte{
		"nested text":  xlsx(t, uses, "<si>"+strings.Repeat("<t>", 90)+long+strings.Repeat("</t>", 90)+"</si>"),
		"attributes":   xlsx(t, "<row"+strings.Repeat(` a=""`, 6_500_000)+"/>", ""),
		"blank string": xlsx(t, strings.Repeat(uses, 50_000), "<si><t>"+strings.Repeat(" ", 1<<20)+"</t></si>"),
		"many sheets":  pack(t, sheets),
	}
}

func BenchmarkCostlyWorkbooks(b *testing.B) {
	for name, raw := range costlyWorkbooks(b) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Read(raw)
			}
		})
	}
}

func TestNestedTextIsReadOnce(t *testing.T) {
	nested := "<si>" + strings.Repeat("<t>", 90) + "owl" + strings.Repeat("</t>", 90) + "</si>"
	got := firstRow(t, xlsx(t, `<row><c t="s"><v>0</v></c></row>`, nested)).Cells[0]
	if got != "owl" {
		t.Errorf("got %q", got)
	}
}
