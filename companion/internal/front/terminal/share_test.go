package terminal

import (
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"
)

const shared = "http://192.168.100.200:41873/MZXW6YTBOI5DKNRXHA4TAMJSGM/"

// scans reports whether a code that starts in some column has its dark modules dark and a light margin.
func scans(t *testing.T, code []string, column int, darkTerminal bool) bool {
	qr, err := qrcode.New(shared, qrcode.Low)
	if err != nil {
		t.Fatal(err)
	}
	qr.DisableBorder = true
	modules := qr.Bitmap()
	for y := -2; y < len(modules)+2; y++ {
		row := []rune(code[(y+2)/2])
		for x := -2; x < len(modules)+2; x++ {
			inked := strings.ContainsRune([]string{"█▀", "█▄"}[(y+2)%2], row[column+x+2])
			inside := min(x, y) >= 0 && max(x, y) < len(modules)
			if (inked != darkTerminal) != (inside && modules[y][x]) {
				return false
			}
		}
	}
	return true
}

func TestTheQRCodeScansWithoutColoursOnDarkAndLightTerminals(t *testing.T) {
	plain := qrCode(shared, false, 80)
	if !scans(t, plain, 0, true) || !scans(t, plain, len([]rune(plain[0]))/2+1, false) {
		t.Errorf("with no colours:\n%s", strings.Join(plain, "\n"))
	}
	narrow := qrCode(shared, false, 40)
	if !scans(t, narrow, 0, true) || len([]rune(narrow[0])) > 40 {
		t.Errorf("in 40 columns:\n%s", strings.Join(narrow, "\n"))
	}
	if !scans(t, qrCode(shared, true, 80), 0, false) {
		t.Error("black on white does not scan")
	}
}

func TestTheOtherNetworksAreListed(t *testing.T) {
	find := func() ([]string, error) { return []string{"192.168.100.200", "10.8.0.2"}, nil }
	said := otherNetworks(shared, find)
	if len(said) != 1 || !strings.HasSuffix(said[0].Text, "share on 10.8.0.2:0.") {
		t.Errorf("it says %v", said)
	}
	if otherNetworks("http://127.0.0.1:80/KEY/", find) != nil {
		t.Error("a table for this computer alone lists networks")
	}
}
