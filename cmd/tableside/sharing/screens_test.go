package sharing

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

var screens = []screen{{"narrow", 320, 568}, {"sideways", 740, 340}, {"tablet", 820, 1100}, {"projector", 1280, 720}, phone}

// shots is a folder to leave screenshots in, if any.
var shots = os.Getenv("TABLESIDE_SHOTS")

// thorough adds what takes too long for every run: each screen at each size, and the other browsers.
var thorough = os.Getenv("TABLESIDE_THOROUGH") != "" || shots != ""

func onlyIfThorough(t *testing.T) {
	if !thorough {
		t.Skip("set TABLESIDE_THOROUGH to run this")
	}
}

// fits checks the page on a phone or, if thorough, at every size.
func (p *page) fits(name string) {
	p.t.Helper()
	sizes := []screen{phone}
	if thorough {
		sizes = screens
	}
	for _, s := range sizes {
		p.resize(s)
		found := eval[[]string](p, "probe.misfits()")
		if len(found) > 0 {
			p.t.Errorf("%s, %s: %s", name, s.name, strings.Join(found[:min(4, len(found))], "; "))
		}
		if shots != "" {
			shot, err := chromedp.Run(p.ctx, chromedp.CaptureScreenshot())
			must(p.t, err)
			must(p.t, os.WriteFile(filepath.Join(shots, name+"-"+s.name+".png"), shot, 0o600))
		}
	}
	p.audit(name)
}

func (p *page) darken() { p.prefer("prefers-color-scheme", "dark") }

func (p *page) prefer(feature, value string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}})
}

func TestTheSmallPlotFitsEveryScreen(t *testing.T) {
	onlyIfThorough(t)
	t.Parallel()
	at, moves := smallPlot(t), wholeGame(t)
	p := at.open(at.url)
	p.fits("plot-start")
	at.play(moves[:6]...)
	p.catchUp()
	p.fits("plot-cards")
	at.play(moves[6:14]...)
	p.darken()
	p.tap(place("a1"))
	p.fits("plot-tokens")
	for moves = moves[14:]; !p.has("#moment"); moves = moves[1:] {
		at.play(moves[0])
		p.catchUp()
	}
	p.fits("plot-round")
	at.play(moves[:slices.IndexFunc(moves, func(m string) bool { return strings.Contains(m, "secret") })]...)
	p.goOn()
	p.tap(choice("suit-clubs"))
	p.fits("plot-secret")
	p.tap(choice("rank-7"), choice("suit-diamonds"), choice("rank-13"))
	p.fits("plot-switch")
	p.goOn()
	p.fits("plot-count")
	p.tap(choice("number-5"))
	p.shows("#words", "5")
	p.fits("plot-counted")
	p.tap(choice("number-1"), choice("number-4"), choice("number-2"))
	p.fits("plot-result")
	p.goOn()
	p.fits("plot-over")
}

func TestSecretSquareFitsEveryScreen(t *testing.T) {
	onlyIfThorough(t)
	t.Parallel()
	at := secretSquare(t)
	p := at.open(at.url)
	p.goOn()
	p.fits("square-bare")
	p.tap(choice("deal"))
	p.goOn()
	p.fits("square-ask")
	p.tap(action("secret"), place("b2"), action("secret"))
	p.fits("square-secret")
	p.tap(action("forget"), action("close"), ".question button", choice("no"))
	p.fits("square-marks")
	at.play("undo", "no remove row 1", "yes remove col a")
	watcher := at.open(at.url + "watch")
	watcher.darken()
	watcher.fits("square-watch")
	at.play("found c3")
	p.catchUp()
	p.fits("square-found")
	p.goOn()
	p.tap(action("menu"))
	p.fits("square-menu")
	p.tap(choice("rules"))
	p.fits("square-rules")
	p.tap(action("close"))
	at.kill()
	p.shows("#link", "Out of touch")
	p.fits("square-lost")
}

func TestTheLargestTablesFitEveryScreen(t *testing.T) {
	onlyIfThorough(t)
	t.Parallel()
	var names []string
	for n := range 8 {
		names = append(names, fmt.Sprintf("%c Wolfeschlegelsteinhausenbergerdorff Jr", 'A'+n))
	}
	for name, args := range map[string][]string{
		"crowd":  {"play", "secret-square", "--players", strings.Join(names, ","), "--board", "9", "--rounds", "12", "--chips", "23,12", "--seed", "1", "deal"},
		"counts": {"play", "secret-square", "--players", "Ana,Ben,Cleo,Dev", "--track", "counts", "no"},
		"long":   {"play", "small-plot", "--players", strings.Join(names[:2], ","), "--board", "9", "--hints", "remember", "e5h e6c"},
		"hand":   {"practice", "small-plot", "--seed", "1", "--hand", "13", "--board", "9", ".hand button"},
		"lesson": {"learn", "secret-square", "skip"},
		"quiz":   {"learn", "small-plot", "quiz", "--learner", "Mia", "--seed", "1", "skip"},
		"course": {"learn", "small-plot", "skip"},
	} {
		t.Run(name, func(t *testing.T) {
			first, at := args[len(args)-1], share(t, t.TempDir(), args[:len(args)-1]...)
			p := at.open(at.url)
			p.goOn()
			if strings.HasPrefix(first, ".") {
				p.tap(first)
			} else {
				at.play(first)
			}
			p.goOn()
			p.fits(name)
		})
	}
}

func TestACourseEndsInACelebrationWithAWayOn(t *testing.T) {
	t.Parallel()
	at := share(t, t.TempDir(), "learn", "secret-square", "quiz", "--learner", "Mia", "--seed", "1")
	p := at.open(at.url)
	p.shows("header", "for Mia")
	at.passQuiz(share(t, t.TempDir(), "learn", "secret-square", "quiz", "--seed", "1"))
	p.shows("#moment .passed", "ready to play")
	p.fits("course-passed")
	p.goOn()
	p.fits("course-ways")
	p.tap(choice("option-1"))
	for step := 0; !p.has(".options form"); step++ {
		if step == 5 {
			t.Fatal("the set-up asks for no text")
		}
		p.tap(".options button")
	}
	p.tap(".options input")
	p.fits("menu-typed")
	p.write("Mia, Leo")
	p.until(`document.querySelector(".options input")?.value != "Mia, Leo" && !probe.shows("#remark", "")`)
	p.fits("menu-options")
	p.tap(".tool " + choice("undo"))
	p.shows(".options form", "")
}

// passQuiz gives the answers that another learner, who has the same questions, asks to be shown.
func (at *table) passQuiz(other *table) {
	at.t.Helper()
	for {
		_, page := at.get("")
		if strings.Contains(page, `class="passed`) {
			return
		}
		line := "next"
		if !strings.Contains(page, `data-choice="next"`) {
			_, shown := other.post("show", other.state().Revision)
			line, _, _ = strings.Cut(strings.TrimPrefix(shown.Error.Message, "Answer: "), "\n")
		}
		other.play(line)
		at.play(line)
	}
}

func TestLongNamesAndBrokenPhotosStayReadable(t *testing.T) {
	t.Parallel()
	set := photoSet(t, 2)
	must(t, os.WriteFile(filepath.Join(filepath.Dir(set), "0.jpg"), []byte("no photo"), 0o600))
	at := secretSquare(t, "--pictures", set, "--board", "8")
	at.play("squares friend 0, friend 1" + strings.Repeat(", -", 61) + ", owl")
	p := at.open(at.url)
	p.goOn()
	p.shows(`[data-side="8"] [data-holds="friend 0"] bdi`, "friend 0")

	at = share(t, t.TempDir(), "play", "secret-square", "--players", "Maximiliane,Christopher,Bo,Anna Lena")
	at.play("squares microscope, fire engine, lámpara, Schmetterling, hippopotamus, owl, washing machine, ice cream")
	p = at.open(at.url)
	p.shows(".piece bdi", "microscope")
	p.fits("long-names")
	at.play("score")
	p.shows("#moment .standing.won .chips", "7")
	p.fits("square-result")
}
