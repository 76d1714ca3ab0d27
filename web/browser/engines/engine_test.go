//go:build browser

// Package engines does the page's main job in Firefox and WebKitGTK. `make test-engines` runs it.
package engines

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long anything may take before it counts as stuck.
const patience = 2 * time.Minute

// An object is a JSON object on its way to a browser.
type object = map[string]any

// An engine is a running browser with one tab. Whatever goes wrong in it fails its test.
type engine interface {
	navigate(url string)
	// evaluate returns the value of an expression that gives a promise of a string.
	evaluate(expression string) string
	// perform sends WebDriver's actions for one input device.
	perform(device object)
	// screenshot returns the window as a PNG in base 64.
	screenshot() string
}

// launch starts the program that an environment variable names. It ends with the test, as do its children.
func launch(t *testing.T, variable string, args ...string) {
	program := os.Getenv(variable)
	require.NotEmpty(t, program, "%s is not set: run `make test-engines`", variable)
	var printed bytes.Buffer
	command := exec.Command(program, args...)
	command.Stdout = &printed
	command.Stderr = &printed
	command.Env = append(os.Environ(), "HOME="+t.TempDir())
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.WaitDelay = time.Second
	require.NoError(t, command.Start())
	t.Cleanup(func() {
		require.NoError(t, syscall.Kill(-command.Process.Pid, syscall.SIGKILL))
		_ = command.Wait() // The error only says that it was killed.
		if t.Failed() {
			t.Logf("%s printed:\n%s", program, &printed)
		}
	})
}

// freePort returns a port on loopback that nothing listens to.
func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	return fmt.Sprint(listener.Addr().(*net.TCPAddr).Port)
}

func until(t *testing.T, what string, holds func() bool) {
	deadline := time.Now().Add(patience)
	for !holds() {
		require.True(t, time.Now().Before(deadline), "waited in vain for %s", what)
		time.Sleep(50 * time.Millisecond)
	}
}

func awaitListener(t *testing.T, address string) {
	until(t, "the browser's driver to listen", func() bool {
		connection, err := net.Dial("tcp", address)
		return err == nil && connection.Close() == nil
	})
}

// A page works the page in an engine as a user does.
type page struct {
	engine
	t *testing.T
}

// eval returns the value of an expression, once any promise has settled. In the expression, $ finds an element.
func eval[T any](p page, expression string) T {
	const wrapper = `(async ($) => JSON.stringify((await (%s)) ?? null))((selector) => document.querySelector(selector))`
	var value T
	require.NoError(p.t, json.Unmarshal([]byte(p.evaluate(fmt.Sprintf(wrapper, expression))), &value))
	return value
}

func (p page) wait(expression string) {
	until(p.t, expression, func() bool { return eval[bool](p, "Boolean("+expression+")") })
}

// settle waits until the page has loaded, the sum has ended and the picture is on the screen.
func (p page) settle() {
	const twoFrames = `new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))`
	eval[any](p, twoFrames)
	p.wait(`$("#loading").hidden && $("#plot").getAttribute("aria-busy") == "false" && $("#result").dataset.state != "running"`)
	eval[any](p, twoFrames)
}

func (p page) data(selector, name string) string {
	return eval[string](p, fmt.Sprintf("$(%q).dataset[%q]", selector, name))
}

// box returns an element's place in the window.
func (p page) box(selector string) image.Rectangle {
	edges := eval[struct{ Left, Top, Right, Bottom float64 }](p, fmt.Sprintf("$(%q).getBoundingClientRect()", selector))
	return image.Rect(int(edges.Left), int(edges.Top), int(edges.Right), int(edges.Bottom))
}

func (p page) picture() image.Image {
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(p.screenshot())))
	require.NoError(p.t, err)
	return picture
}

// enter replaces a field's text key by key, and presses Enter.
func (p page) enter(selector, text string) {
	const enterKey = "\uE007"
	p.click(selector)
	eval[any](p, fmt.Sprintf("$(%q).select()", selector))
	p.typeKeys(text + enterKey)
}

func (p page) typeKeys(keys string) {
	var actions []object
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	p.perform(object{"type": "key", "id": "keyboard", "actions": actions})
}

var (
	press   = object{"type": "pointerDown", "button": 0}
	release = object{"type": "pointerUp", "button": 0}
)

func moveTo(point image.Point) object {
	return object{"type": "pointerMove", "x": point.X, "y": point.Y}
}

func (p page) mouse(actions ...object) {
	p.perform(object{"type": "pointer", "id": "mouse", "actions": actions})
}

func (p page) click(selector string) {
	eval[any](p, fmt.Sprintf(`$(%q).scrollIntoView({block: "nearest"})`, selector))
	p.mouse(moveTo(middle(p.box(selector))), press, release)
}

func middle(box image.Rectangle) image.Point { return box.Min.Add(box.Max).Div(2) }
