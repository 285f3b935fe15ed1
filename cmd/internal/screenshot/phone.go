package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"

	"github.com/chromedp/chromedp"
)

const layout = "squares owl, cake, bus, dog, apple, fish, hat, pizza, car, tree, frog, rocket, guitar, " +
	"banana, elephant, sun, key, lion, balloon, carrot, bee, boat, drum, strawberry, turtle\n"

// phone shares a game of Secret Square, and photographs its page.
func phone(ctx context.Context, game *exec.Cmd) ([]byte, error) {
	keyboard, inErr := game.StdinPipe()
	out, outErr := game.StdoutPipe()
	err := cmp.Or(inErr, outErr, game.Start())
	if err != nil {
		return nil, err
	}
	defer func() { _, _ = keyboard.Close(), game.Wait() }()
	address, found := "", false
	for lines := bufio.NewScanner(out); !found && lines.Scan(); {
		address, found = strings.CutPrefix(lines.Text(), "Share: ")
	}
	if !found {
		return nil, errors.New("the game was not shared")
	}
	go func() { _, _ = io.Copy(io.Discard, out) }()
	_, err = io.WriteString(keyboard, layout)
	if err != nil {
		return nil, err
	}

	ctx, stop := chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")), chromedp.DisableGPU,
		chromedp.Flag("force-prefers-reduced-motion", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))...)
	defer stop()
	ctx, _ = chromedp.NewContext(ctx)
	err = chromedp.Do(ctx, chromedp.EmulateViewport(360, 640, chromedp.EmulateTouch), chromedp.Navigate(address))
	if err != nil {
		return nil, err
	}
	_, err = chromedp.Run(ctx, chromedp.Evaluate[bool](ask, chromedp.EvalAwaitPromise))
	if err != nil {
		return nil, err
	}
	return chromedp.Run(ctx, chromedp.CaptureScreenshot())
}

// ask taps a question and its answer, which leaves the pictures that go marked.
const ask = `(async () => {
	const find = async (selector) => {
		do await new Promise((later) => setTimeout(later, 800)); // slower than a double tap
		while (!document.querySelector(selector));
		return document.querySelector(selector);
	};
	await find(".picture");
	(await find(".question button")).click();
	(await find('[data-choice="no"]')).click();
	await find(".going");
	await Promise.all([...document.images].map((image) => image.decode()));
	return true;
})()`
