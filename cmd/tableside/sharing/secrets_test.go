package sharing

import (
	"fmt"
	"image"
	"image/jpeg"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// seenBy is everything that a page is told when it sends some lines.
func (at *table) seenBy(lines ...string) string {
	_, seen := at.get("")
	_, seen, _ = strings.Cut(seen, "<main") // before it are the icons, whose paths look like cards
	for _, text := range lines {
		_, body := at.do(at.request("move", url.Values{"page": {"play"}, "hints": {"true"}, "line": {text}, "revision": {fmt.Sprint(at.state().Revision)}}))
		seen += body
	}
	_, state := at.get("state")
	return seen + state
}

func TestAPracticeGamesHiddenCardsNeverLeave(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "practice", "small-plot", "--seed", "1")
	var hand []string
	for _, match := range regexp.MustCompile(`data-choice="hand-((?:10|[2-9JQKA])[cdhs])"`).FindAllStringSubmatch(at.seenBy(), -1) {
		hand = append(hand, match[1])
	}
	seen := at.seenBy(hand[0], "c3", "log", "advice", "why", "board words", "moves", "undo", "redo")
	if len(at.state().Cards) != 2 {
		t.Fatalf("the program has not played: %+v", at.state())
	}
	// A card is written as 7c or 7♣, or drawn as its rank and the icon of its suit.
	seen = strings.NewReplacer("♣", "c", "♦", "d", "♥", "h", "♠", "s").Replace(seen)
	shown := map[string]bool{}
	for _, match := range regexp.MustCompile(`\b(10|[2-9JQKA])(?:([cdhs])\b|<svg[^>]*><use href=\\?"#icon-([cdhs]))`).FindAllStringSubmatch(seen, -1) {
		shown[match[1]+match[2]+match[3]] = true
	}
	for _, card := range hand {
		delete(shown, card)
	}
	if len(shown) != 1 {
		t.Errorf("besides the hand %v, only the secret card may be seen, not %v", hand, shown)
	}
}

// photoSet writes a set of photos that are hard to compress, and returns its file.
func photoSet(t testing.TB, n int) string {
	folder, list := t.TempDir(), "name,image\n"
	photo, noise := image.NewRGBA(image.Rect(0, 0, 640, 640)), rand.NewChaCha8([32]byte{})
	for i := range n {
		_, _ = noise.Read(photo.Pix)
		f, err := os.Create(filepath.Join(folder, fmt.Sprint(i, ".jpg")))
		must(t, err)
		must(t, jpeg.Encode(f, photo, nil))
		must(t, f.Close())
		list += fmt.Sprintf("friend %d,%[1]d.jpg\n", i)
	}
	must(t, os.WriteFile(filepath.Join(folder, "set.csv"), []byte(list), 0o600))
	return filepath.Join(folder, "set.csv")
}

func TestOnlyTheSetsPhotosAreServedSmallAndAfterAResume(t *testing.T) {
	t.Parallel()
	set := photoSet(t, 2)
	at := secretSquare(t, "--pictures", set)
	checkPhotos(t, at, set)
	at.play("no")
	at.crash(func() {}) // and resume is not told the set
	checkPhotos(t, at, set)
}

func checkPhotos(t *testing.T, at *table, set string) {
	t.Helper()
	source := regexp.MustCompile(`src="(picture[^"]*)"`).FindStringSubmatch(at.seenBy())[1]
	_, photo := at.get(strings.NewReplacer("&amp;", "&", "&#43;", "+").Replace(source))
	size, err := jpeg.DecodeConfig(strings.NewReader(photo))
	if err != nil || size.Width > 300 || len(photo) > 12<<10 {
		t.Errorf("%s is %d bytes and %d wide: %v", source, len(photo), size.Width, err)
	}
	for _, name := range []string{"0.jpg", filepath.Join(filepath.Dir(set), "0.jpg"), "../set.csv", ""} {
		status, _ := at.get("picture?" + url.Values{"name": {name}, "emoji": {name}}.Encode())
		if status != http.StatusNotFound {
			t.Errorf("%q: %d", name, status)
		}
	}
}
