package drive

import (
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// watchDownloads gives the tab a directory, and collects the downloads that complete there until the tab closes.
// Polling the directory would be a race, since Chromium creates an empty file under the final name first.
func (tab *Tab) watchDownloads() {
	directory, err := os.MkdirTemp("", "coldmap")
	require.NoError(tab.t, err)
	tab.downloads = directory
	events := chromedp.BrowserEvents(tab.ctx, browser.DownloadProgress)
	_, err = chromedp.CallBrowser(tab.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{
		Behavior: "allow", BrowserContextID: tab.profile(), DownloadPath: directory, EventsEnabled: new(true),
	})
	require.NoError(tab.t, err)
	go func() {
		for event, err := range events {
			if err == nil && event.State == browser.DownloadProgressStateCompleted && filepath.Base(filepath.Dir(event.FilePath)) == filepath.Base(directory) {
				tab.mu.Lock()
				tab.savedPaths = append(tab.savedPaths, event.FilePath)
				tab.mu.Unlock()
			}
		}
	}()
}

// Download waits for the next download to complete, and removes its file.
func (tab *Tab) Download() (name string, content []byte) {
	var path string
	tab.Until("a download", func() bool {
		tab.mu.Lock()
		defer tab.mu.Unlock()
		if len(tab.savedPaths) > 0 {
			path, tab.savedPaths = tab.savedPaths[0], tab.savedPaths[1:]
		}
		return path != ""
	})
	content, err := os.ReadFile(path)
	require.NoError(tab.t, err)
	require.NoError(tab.t, os.Remove(path))
	return filepath.Base(path), content
}
