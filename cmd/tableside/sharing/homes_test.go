package sharing

import (
	"net"
	"net/url"
	"os"
	"path/filepath"
	"testing"
)

// copyOfHome is a data folder as it was written by the release that brought a format.
func copyOfHome(t *testing.T, name string) string {
	home := t.TempDir()
	must(t, os.CopyFS(home, os.DirFS(filepath.Join("..", "testdata", "homes", name))))
	return home
}

// mustBeAt checks an address. Its port may differ only if something else has the usual one.
func (at *table) mustBeAt(address string) {
	at.t.Helper()
	got, err := url.Parse(at.url)
	must(at.t, err)
	want, err := url.Parse(address)
	must(at.t, err)
	if got.Path != want.Path || got.Host != want.Host && isFree(want.Host) {
		at.t.Errorf("shared at %s, want %s", at.url, address)
	}
}

func isFree(hostAndPort string) bool {
	listener, err := net.Listen("tcp", hostAndPort)
	if err != nil {
		return false
	}
	_ = listener.Close()
	return true
}

func TestAGameAndACourseThatAnEarlierReleaseSharedKeepTheirAddresses(t *testing.T) {
	home := copyOfHome(t, "format2")
	game := share(t, home, "resume", "2026-12-31-2207-small-plot")
	game.mustBeAt("http://127.0.0.1:18733/DRVKCXSULKJCRVB4YVKS5ZBFRU/")
	game.mustHave("state", "Kim", "d3")
	game.kill()
	share(t, home, "learn", "family").mustBeAt("http://127.0.0.1:18733/2QH2LMIUDDLOUAKCTEUGXYAFSF/")
}

func TestAnEarlierHomePageKeepsItsAddressItsTablesAndItsReaders(t *testing.T) {
	at := serveHome(t, copyOfHome(t, "format3"))
	at.mustBeAt("http://127.0.0.1:18734/BOVD7ZSUW7NHJOZB2Q4TTF2PTB/")
	behind := func(key string) *table {
		address, err := url.JoinPath(at.url, "..", key+"/")
		must(t, err)
		return at.visit(address)
	}
	played := behind("NW5AIA23PPNU2UYXDEFGHBX4PS").play("took 5 5")
	watched := behind("HFTIFNSGVSHMRV4B6RQSO37TTM").state()
	if played.Round != 3 || watched.Round != 3 {
		t.Errorf("the table is in round %d, and its watchers see round %d, want 3", played.Round, watched.Round)
	}
	behind("2I4VHTFVMWGJTO6EP62DDL44UC").mustHave("choices", "Leo can't read yet")
}
