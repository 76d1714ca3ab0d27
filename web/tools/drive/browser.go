// Package drive works the page in real Chromium, for the browser tests and the benchmarks.
package drive

import (
	"context"
	"errors"
	"os"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// A Browser is a running Chromium.
type Browser struct {
	ctx   context.Context
	Close func()
}

// Launch starts the browser that CHROME names, or one on the PATH. Each flag is a name, or name=value.
func Launch(flags ...string) (*Browser, error) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL without a graphics card
		chromedp.Env("DISPLAY="),                         // a stale one would cost it WebGL
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // root cannot use the sandbox
		// Chromium would prepare the address bar's pop-ups for each tab, which is a quarter of a short test's work.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
	)
	for _, flag := range flags {
		if name, value, ok := strings.Cut(flag, "="); ok {
			options = append(options, chromedp.Flag(name, value))
		} else {
			options = append(options, chromedp.Flag(name, true))
		}
	}
	if path := os.Getenv("CHROME"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, free := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	b := &Browser{ctx: ctx, Close: func() {
		cancel()
		free()
	}}
	if err := chromedp.Do(ctx); err != nil {
		b.Close()
		return nil, errors.Join(errors.New("no Chromium would start: `make test` finds or installs one"), err)
	}
	return b, nil
}

// A Tab is a page with its own history, cache and downloads. Whatever goes wrong in it fails its test.
type Tab struct {
	t         require.TestingT
	ctx       context.Context
	cancel    func()
	downloads string

	mu         sync.Mutex
	console    []string // the messages that [Tab.Errors] has not yet returned
	savedPaths []string // of the completed downloads that [Tab.Download] has not yet returned
}

// NewTab opens a blank tab of 1280 × 800. The scripts run first in each page that it loads.
func (b *Browser) NewTab(t require.TestingT, scripts ...string) *Tab {
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext())
	tab := &Tab{t: t, ctx: ctx, cancel: cancel}
	tab.watchConsole()
	tab.watchDownloads()
	for _, script := range scripts {
		Call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	}
	tab.Resize(1280, 800, 1)
	return tab
}

// watchConsole collects errors until the tab closes. Plain messages count too, since a Go panic arrives as one.
func (tab *Tab) watchConsole() {
	messages := chromedp.Console(tab.ctx)
	go func() {
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.Type != "warning" && message.Type != "debug" && message.Type != "info" {
				tab.mu.Lock()
				tab.console = append(tab.console, message.Text+" "+message.URL)
				tab.mu.Unlock()
			}
		}
	}()
}

// profile identifies the tab's own history, cache and downloads.
func (tab *Tab) profile() cdp.BrowserContextID { return chromedp.FromContext(tab.ctx).BrowserContextID }

// Close closes the tab and deletes its downloads.
func (tab *Tab) Close() {
	tab.cancel()
	require.NoError(tab.t, os.RemoveAll(tab.downloads))
}

// Errors returns what has been written to the console, apart from warnings, and forgets it.
func (tab *Tab) Errors() []string {
	tab.mu.Lock()
	defer tab.mu.Unlock()
	messages := tab.console
	tab.console = nil
	return messages
}

// Workers counts the tab's running workers.
func (tab *Tab) Workers() (n int) {
	targets, err := chromedp.Targets(tab.ctx)
	require.NoError(tab.t, err)
	for _, target := range targets {
		if target.Type == "worker" && target.BrowserContextID == tab.profile() {
			n++
		}
	}
	return n
}

// Call sends the tab a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	ctx, cancel := context.WithTimeout(tab.ctx, commandPatience)
	defer cancel()
	result, err := chromedp.Call(ctx, command, params)
	require.NoError(tab.t, err, command.Method)
	return result
}

// Permit grants the tab a permission, such as "clipboard-read".
func (tab *Tab) Permit(name string) {
	_, err := chromedp.CallBrowser(tab.ctx, browser.SetPermission, browser.SetPermissionParams{
		Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted", BrowserContextID: tab.profile(),
	})
	require.NoError(tab.t, err)
}
