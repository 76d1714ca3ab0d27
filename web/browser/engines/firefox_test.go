//go:build browser

package engines

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
	"github.com/stretchr/testify/require"
)

// firefox speaks WebDriver BiDi, which Firefox offers with no separate driver.
type firefox struct {
	t         *testing.T
	socket    *websocket.Conn
	tab       string
	downloads string
}

// firefoxSettings allow WebGL without a graphics card, keep the browser off the network, and name a folder for downloads.
const firefoxSettings = `
user_pref("webgl.force-enabled", true);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("browser.download.alwaysOpenPanel", false);
user_pref("browser.download.folderList", 2);
user_pref("browser.download.dir", %q);
`

func startFirefox(t *testing.T) *firefox {
	f := &firefox{t: t, downloads: t.TempDir()}
	profile := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(profile, "user.js"), fmt.Appendf(nil, firefoxSettings, f.downloads), 0o600))
	port := freePort(t)
	launch(t, "FIREFOX", "--no-remote", "--profile", profile, "--remote-debugging-port", port, "about:blank")
	awaitListener(t, "127.0.0.1:"+port)

	until(t, "Firefox to accept a connection", func() bool {
		var err error
		f.socket, _, err = websocket.Dial(t.Context(), "ws://127.0.0.1:"+port+"/session", nil)
		return err == nil
	})
	f.socket.SetReadLimit(-1) // A screenshot is one message.
	session := f.send("session.new", object{"capabilities": object{}})
	t.Log("Firefox", session.Capabilities.BrowserVersion)
	f.tab = f.send("browsingContext.create", object{"type": "tab"}).Context
	f.send("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": 1280, "height": 720}})
	return f
}

// A bidiResult has the fields that the tests read, from the results of all commands.
type bidiResult struct {
	Capabilities     struct{ BrowserVersion string }
	Context          string
	Data             string
	Result           struct{ Value string }
	ExceptionDetails json.RawMessage
}

// send runs one command. No events are subscribed to, so the next message is its reply.
func (f *firefox) send(method string, params object) bidiResult {
	ctx, cancel := context.WithTimeout(f.t.Context(), patience)
	defer cancel()
	require.NoError(f.t, wsjson.Write(ctx, f.socket, object{"id": 1, "method": method, "params": params}))
	var reply struct {
		Type, Message string
		Result        bidiResult
	}
	require.NoError(f.t, wsjson.Read(ctx, f.socket, &reply), method)
	require.Equal(f.t, "success", reply.Type, "%s: %s", method, reply.Message)
	return reply.Result
}

func (f *firefox) navigate(url string) {
	f.send("browsingContext.navigate", object{"context": f.tab, "url": url, "wait": "complete"})
}

func (f *firefox) evaluate(expression string) string {
	result := f.send("script.evaluate", object{"target": object{"context": f.tab}, "expression": expression, "awaitPromise": true})
	require.Empty(f.t, string(result.ExceptionDetails), expression)
	return result.Result.Value
}

func (f *firefox) perform(device object) {
	f.send("input.performActions", object{"context": f.tab, "actions": []object{device}})
}

func (f *firefox) screenshot() string {
	return f.send("browsingContext.captureScreenshot", object{"context": f.tab}).Data
}
