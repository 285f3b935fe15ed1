package workbook

import (
	"archive/zip"
	"bytes"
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
	if err := archive.Close(); err != nil {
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
		<table-row><table-cell><annotation><p>a comment</p></annotation><p>hay<s/><span>bale</span></p></table-cell><covered-table-cell/>
		<table-cell boolean-value="true"><p>WAHR</p></table-cell><table-cell number-columns-repeated="16000"/></table-row>
		<table-row><table-cell number-columns-repeated="2"><p>owl</p></table-cell><table-cell value="0.3"/></table-row>
		<table-row number-rows-repeated="1048000"><table-cell/></table-row>`
)

func TestCellsAreReadAsTheyAreShown(t *testing.T) {
	want := []Sheet{{"words", []Row{{2, []string{"hay bale", "", "true"}}, {3, []string{"owl", "owl", "0.3"}}}}}
	for _, raw := range [][]byte{xlsx(t, xlsxRows, xlsxStrings), ods(t, odsRows)} {
		got, err := Read(raw)
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Error(err, diff)
		}
	}
}

func TestAWorkbookIsRefusedWithTheCause(t *testing.T) {
	for want, raw := range map[string][]byte{
		"32 MiB":        xlsx(t, strings.Repeat(" ", MaxUnpacked), ""),
		"4 MiB of text": xlsx(t, strings.Repeat(`<row><c t="s"><v>0</v></c></row>`, 50), "<si><t>"+strings.Repeat("x", 100_000)+"</t></si>"),
		"20000 rows":    ods(t, `<table-row number-rows-repeated="2000000000"><table-cell><p>owl</p></table-cell></table-row>`),
		"200 columns":   ods(t, `<table-row><table-cell number-columns-repeated="2000000000"><p>owl</p></table-cell></table-row>`),
		"is damaged":    xlsx(t, `<row><c t="s"><v>-1</v></c></row>`, ""),
		"a document":    pack(t, map[string]string{"content.xml": "<doc><table/></doc>"}),
	} {
		if _, err := Read(raw); err == nil || !strings.Contains(err.Error(), want) {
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
					if err == nil && (len(sheet.Rows) > MaxRows || len(row.Cells) == 0 || len(row.Cells) > MaxColumns || row.Number < 1) {
						t.Fatalf("row %d of %d has %d cells", row.Number, len(sheet.Rows), len(row.Cells))
					}
				}
			}
		}
	})
}
