package sharing

import (
	"context"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdpage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

//go:embed testdata/probe.js
var probe string

var closeChromium = func() {}

// chromium is one browser for all the tests.
var chromium = sync.OnceValues(func() (context.Context, error) {
	path, err := exec.LookPath(os.Getenv("CHROMIUM"))
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if err != nil {
			path, err = exec.LookPath(name)
		}
	}
	if err != nil {
		return nil, err
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("force-prefers-reduced-motion", true),                                                     // drawing every frame in software is most of the cost
		chromedp.Flag("disable-back-forward-cache", true), chromedp.Flag("disable-site-isolation-trials", true), // a tab keeps its process
		// Each of these would start a process for every window.
		chromedp.Flag("disable-features", "Translate,SpareRendererForSitePerProcess,WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI"),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	ctx, stop := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, _ = chromedp.NewContext(ctx)
	closeChromium = stop
	return ctx, chromedp.Do(ctx)
})

const skipped = "skipped the browser tests: install Chromium, or name it in $CHROMIUM"

// saySkipped writes to the terminal itself, as without -v go test hides all that a passing package prints.
var saySkipped = sync.OnceFunc(func() {
	terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0)
	if err == nil {
		_, _ = fmt.Fprintln(terminal, skipped)
		_ = terminal.Close()
	}
})

// page is one person's browser.
type page struct {
	t    testing.TB
	ctx  context.Context
	at   *table
	taps int
}

type spot struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

type screen struct {
	name          string
	width, height int64
}

var phone = screen{"phone", 360, 640}

// idleTabs are kept for later tests, as starting a tab's process costs more than most tests do.
var idleTabs = make(chan context.Context, 64)

// takeTab is a tab with a profile of its own.
func takeTab(browser context.Context, t testing.TB) context.Context {
	select {
	case tab := <-idleTabs:
		return tab
	default:
	}
	tab, _ := chromedp.NewContext(browser, chromedp.WithNewBrowserContext())
	script := probe
	if shots == "" && axeFile == "" {
		script += "probe.spareThePaint();"
	}
	call(&page{t: t, ctx: tab}, cdpage.AddScriptToEvaluateOnNewDocument, cdpage.AddScriptToEvaluateOnNewDocumentParams{Source: "{" + script + "}"})
	return tab
}

// open opens an address on a phone. Any script error or breach of the page's policy fails the test.
func (at *table) open(address string) *page {
	t := at.t
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	browser, err := chromium()
	if browser == nil && os.Getenv("TABLESIDE_NEED_BROWSER") == "" {
		saySkipped()
		t.Skip(skipped)
	}
	must(t, err)
	tab := takeTab(browser, t)
	ctx, stop := context.WithCancel(tab)
	p, messages := &page{t: t, ctx: ctx, at: at}, chromedp.Console(ctx)
	var reader sync.WaitGroup
	reader.Go(func() {
		for m, err := range messages {
			if err != nil {
				return
			} else if m.IsException() || m.Source == "security" {
				t.Errorf("the page says: %v", m)
			}
		}
	})
	t.Cleanup(func() {
		defer func() { stop(); reader.Wait() }()
		if !t.Failed() {
			eval[bool](p, "localStorage.clear(), true") // another table may get the same port
			call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
			idleTabs <- tab
		}
	})
	p.resize(phone)
	p.do(chromedp.Navigate(address))
	p.catchUp()
	return p
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.ctx, actions...))
}

func (p *page) resize(s screen) {
	p.do(chromedp.EmulateViewport(s.width, s.height, chromedp.EmulateTouch))
}

func call[P, R any](p *page, command cdp.Command[P, R], params P) {
	p.t.Helper()
	_, err := chromedp.Call(p.ctx, command, params)
	must(p.t, err)
}

func eval[T any](p *page, script string) T {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	must(p.t, err)
	return value
}

func (p *page) until(condition string) {
	p.t.Helper()
	eventually(p.t, condition, func() bool { return eval[bool](p, "probe.soon(() => "+condition+")") })
}

func (p *page) has(selector string) bool {
	return eval[bool](p, fmt.Sprintf("probe.shows(%q, '')", selector))
}

// shows waits for some words in a part of the page.
func (p *page) shows(selector, words string) {
	p.t.Helper()
	p.until(fmt.Sprintf("probe.shows(%q, %q)", selector, words))
}

// catchUp waits until the page has shown the table as it is for long enough to be answered.
func (p *page) catchUp() {
	p.t.Helper()
	p.until("!('busy' in document.body.dataset)")
	p.until(fmt.Sprintf("document.body.dataset.link == 'live' && document.body.dataset.seen >= %d", p.at.state().Revision))
}

// find is the middle of something, which must be on the screen and not covered.
func (p *page) find(selector string) spot {
	p.t.Helper()
	found := eval[*spot](p, fmt.Sprintf("probe.find(%q)", selector))
	if found == nil {
		p.t.Fatalf("can't tap %s in:\n%s", selector, eval[string](p, "document.body.innerText"))
	}
	return *found
}

// tap taps as a careful person does: after the page has answered, and never so soon as to make a double tap.
func (p *page) tap(selectors ...string) {
	p.t.Helper()
	p.catchUp()
	for _, selector := range selectors {
		p.touch(p.aim(selector), time.Now())
		p.catchUp()
	}
}

// aim finds something, and waits until a tap on it can't be taken for a part of the one before.
func (p *page) aim(selector string) spot {
	p.t.Helper()
	at := p.find(selector)
	p.until(fmt.Sprintf("probe.rested(%v, %v)", at.X, at.Y))
	return at
}

// touch is a finger on the glass. The page goes by the time given, however slow this machine is.
func (p *page) touch(at spot, when time.Time) {
	p.t.Helper()
	clicks := eval[int](p, "probe.clicks")
	stamp := input.TimeSinceEpoch(float64(when.UnixMicro()) / 1e6)
	finger := []*input.TouchPoint{{X: at.X, Y: at.Y}}
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: finger, Timestamp: stamp})
	call(p, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}, Timestamp: stamp})
	p.until(fmt.Sprint("probe.clicks > ", clicks))
	p.taps++
}

// goOn taps away a moment, if one is showing.
func (p *page) goOn() {
	p.t.Helper()
	p.catchUp()
	if p.has("#moment") {
		p.tap("#moment button")
	}
}

func choice(id string) string { return fmt.Sprintf("[data-choice=%q]", id) }

// numbered is a choice whose id ends in a number, as one does that belongs to one move or one refusal.
func numbered(id string) string { return fmt.Sprintf("[data-choice^=%q]", id+"-") }

func place(cell string) string  { return fmt.Sprintf("button[data-place=%q]", cell) }
func action(name string) string { return fmt.Sprintf("[data-do=%q]", name) }

// send types into the text box that has the focus, and sends it.
func (p *page) send(text string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(strings.TrimSpace(text) + "\r"))
	p.until("!document.querySelector('#typing').open")
}

// write is send, and then waits for the answer.
func (p *page) write(text string) {
	p.t.Helper()
	p.send(text)
	p.catchUp()
}

// ask types a question, as the cards on offer depend on the pictures.
func (p *page) ask(question string) {
	p.t.Helper()
	p.tap(choice("own-question"))
	p.write(question)
}
