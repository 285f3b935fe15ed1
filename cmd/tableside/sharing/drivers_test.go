//go:build linux

package sharing

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// object is a part of a WebDriver command.
type object = map[string]any

// launch starts a browser that listens on a free port, and waits until it does. It is
// stopped with all that it has started.
func launch(t *testing.T, home string, command func(port int) []string) (address string) {
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	args := command(free.Addr().(*net.TCPAddr).Port)
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Env = append(os.Environ(), "HOME="+home, "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
		_ = cmd.Wait()
	})
	address = free.Addr().String()
	eventually(t, args[0], func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
	return address
}

// browserHome is not t.TempDir, which fails a test if a browser that is closing still writes there.
func browserHome(t *testing.T) string {
	home, err := os.MkdirTemp("", "browser")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	return home
}

func clicking(at spot) []object {
	return []object{{"type": "pointer", "id": "mouse", "actions": []object{
		{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)},
		{"type": "pointerDown", "button": 0},
		{"type": "pointerUp", "button": 0},
	}}}
}

// webKit speaks plain WebDriver.
type webKit struct {
	t       *testing.T
	session string
}

func startWebKit(t *testing.T) engine {
	address := launch(t, browserHome(t), func(port int) []string {
		return []string{"xvfb-run", "-a", "dbus-run-session", "WebKitWebDriver", fmt.Sprint("--port=", port), "--host=127.0.0.1"}
	})
	w := &webKit{t: t, session: "http://" + address + "/session"}
	var opened struct{ SessionID string }
	must(t, json.Unmarshal(w.command("", object{"capabilities": object{}}), &opened))
	w.session += "/" + opened.SessionID
	return w
}

func (w *webKit) command(path string, parameters object) json.RawMessage {
	w.t.Helper()
	body, err := json.Marshal(parameters)
	must(w.t, err)
	client := http.Client{Timeout: time.Minute}
	response, err := client.Post(w.session+path, "application/json", bytes.NewReader(body))
	must(w.t, err)
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	must(w.t, json.NewDecoder(response.Body).Decode(&answer))
	if response.StatusCode != http.StatusOK {
		w.t.Fatalf("%s: %s", path, answer.Value)
	}
	return answer.Value
}

func (w *webKit) visit(address string) { w.command("/url", object{"url": address}) }

func (w *webKit) click(at spot) { w.command("/actions", object{"actions": clicking(at)}) }

func (w *webKit) run(expression string) (value string) {
	raw := w.command("/execute/sync", object{"script": "return " + expression, "args": []string{}})
	must(w.t, json.Unmarshal(raw, &value))
	return value
}

// firefox speaks WebDriver BiDi.
type firefox struct {
	t      *testing.T
	socket *websocket.Conn
	tab    string
}

// quietFirefox keeps it to this computer: it looks up no names, and fetches nothing of its own.
const quietFirefox = `
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("app.update.enabled", false);
user_pref("app.normandy.enabled", false);
user_pref("extensions.update.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
user_pref("browser.safebrowsing.malware.enabled", false);
user_pref("browser.safebrowsing.phishing.enabled", false);
user_pref("ui.prefersReducedMotion", 1);
`

func startFirefox(t *testing.T) engine {
	profile := browserHome(t)
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(quietFirefox), 0o600))
	address := launch(t, profile, func(port int) []string {
		return []string{"firefox-esr", "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", fmt.Sprint(port)}
	})
	f := &firefox{t: t}
	eventually(t, "Firefox to take a session", func() bool {
		f.socket, _, _ = websocket.Dial(t.Context(), "ws://"+address+"/session", nil)
		return f.socket != nil
	})
	t.Cleanup(func() { _ = f.socket.CloseNow() })
	f.command("session.new", object{"capabilities": object{}})
	var created struct{ Context string }
	must(t, json.Unmarshal(f.command("browsingContext.create", object{"type": "tab"}), &created))
	f.tab = created.Context
	f.command("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": phone.width, "height": phone.height}})
	return f
}

// command waits for its answer. No events are subscribed to, so that is the next message.
func (f *firefox) command(method string, parameters object) json.RawMessage {
	f.t.Helper()
	ctx, stop := context.WithTimeout(f.t.Context(), time.Minute)
	defer stop()
	must(f.t, wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": parameters}))
	var answer struct {
		Result         json.RawMessage
		Error, Message string
	}
	must(f.t, wsjson.Read(ctx, f.socket, &answer))
	if answer.Error != "" {
		f.t.Fatalf("%s: %s", method, answer.Message)
	}
	return answer.Result
}

func (f *firefox) visit(address string) {
	f.command("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
}

func (f *firefox) click(at spot) {
	f.command("input.performActions", object{"context": f.tab, "actions": clicking(at)})
}

func (f *firefox) run(expression string) string {
	raw := f.command("script.evaluate", object{"expression": expression, "target": object{"context": f.tab}, "awaitPromise": false})
	var evaluated struct {
		Type   string
		Result struct{ Value string }
	}
	must(f.t, json.Unmarshal(raw, &evaluated))
	if evaluated.Type != "success" {
		f.t.Fatalf("%.80s: %s", expression, raw)
	}
	return evaluated.Result.Value
}
