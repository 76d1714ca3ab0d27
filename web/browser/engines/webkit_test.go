//go:build browser

package engines

import (
	"bytes"
	"encoding/json"
	"net/http"
	"testing"

	"github.com/stretchr/testify/require"
)

// webKit speaks classic WebDriver to WebKitGTK's driver, which starts its small browser.
type webKit struct {
	t   *testing.T
	url string // the session's address, once there is one
}

func startWebKit(t *testing.T) *webKit {
	port := freePort(t)
	launch(t, "WEBKIT_DRIVER", "--host=127.0.0.1", "--port="+port)
	awaitListener(t, "127.0.0.1:"+port)

	w := &webKit{t: t, url: "http://127.0.0.1:" + port + "/session"}
	var session struct {
		SessionID    string
		Capabilities struct{ BrowserVersion string }
	}
	w.send(http.MethodPost, "", object{"capabilities": object{}}, &session)
	t.Log("WebKitGTK", session.Capabilities.BrowserVersion)
	w.url += "/" + session.SessionID
	w.send(http.MethodPost, "/window/rect", object{"width": 1280, "height": 760}, nil)
	return w
}

// send runs one command, and decodes its value into result, unless that is nil.
func (w *webKit) send(method, path string, params object, result any) {
	body, err := json.Marshal(params)
	require.NoError(w.t, err)
	request, err := http.NewRequest(method, w.url+path, bytes.NewReader(body))
	require.NoError(w.t, err)
	client := http.Client{Timeout: patience}
	response, err := client.Do(request)
	require.NoError(w.t, err)
	var reply struct{ Value json.RawMessage }
	require.NoError(w.t, json.NewDecoder(response.Body).Decode(&reply))
	require.NoError(w.t, response.Body.Close())
	require.Equal(w.t, http.StatusOK, response.StatusCode, "%s %s: %s", path, body, reply.Value)
	if result != nil {
		require.NoError(w.t, json.Unmarshal(reply.Value, result))
	}
}

func (w *webKit) navigate(url string) { w.send(http.MethodPost, "/url", object{"url": url}, nil) }

func (w *webKit) evaluate(expression string) (value string) {
	w.send(http.MethodPost, "/execute/sync", object{"script": "return " + expression, "args": []any{}}, &value)
	return value
}

func (w *webKit) perform(device object) {
	w.send(http.MethodPost, "/actions", object{"actions": []object{device}}, nil)
}

func (w *webKit) screenshot() (picture string) {
	w.send(http.MethodGet, "/screenshot", nil, &picture)
	return picture
}
