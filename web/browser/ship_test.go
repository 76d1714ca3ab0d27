//go:build browser

package browser

import (
	"archive/zip"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

// doTheMainJob opens the page at an address, computes f(10^7), and checks that the plot shows pairs.
func (p page) doTheMainJob(url string) {
	p.Go(url + "#game=two-pile")
	p.Settle()
	p.compute("1e7")
	assert.Equal(p.t, "11541685709674", p.sum())
	assert.Greater(p.t, count(p.picture(), render.Light.Warm), 100)
}

func fileURL(t *testing.T, name string) string {
	path, err := filepath.Abs(filepath.Join(root, name))
	require.NoError(t, err)
	return "file://" + path
}

func TestTheArchivedSiteWorksUnderASubPathWithAWrongType(t *testing.T) {
	runInParallel(t)
	archive, err := zip.OpenReader(root + "/dist/coldmap-site.zip")
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, archive.Close()) })
	names, err := fs.Glob(archive, "*")
	require.NoError(t, err)
	for _, name := range names {
		assert.Regexp(t, `^(index\.html|\w+-[0-9a-f]{12}\.\w+)$`, name, "a part is named after its content")
	}

	types := map[string]string{
		".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".wasm": "text/plain",
		".txt": "text/plain",
	}
	host := serve(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, ok := strings.CutPrefix(r.URL.Path, "/some/where/")
		if name == "" {
			name = "index.html"
		}
		content, err := fs.ReadFile(archive, name)
		if !assert.True(t, ok && err == nil, r.URL.Path) {
			return
		}
		w.Header().Set("Content-Type", types[filepath.Ext(name)])
		sendNow(w, content)
	}))
	p := blank(t)
	p.doTheMainJob("http://" + host + "/some/where/")
	licences := drive.Eval[string](p.Tab, `fetch($("#help #licences a").href).then((response) => response.text())`)
	assert.Equal(t, string(builtFile(t, "licences.txt")), licences)
}

func TestTheSingleFileWorksOffline(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	drive.Call(p.Tab, network.Enable, network.EnableParams{})
	drive.Call(p.Tab, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{Offline: true}},
	})
	p.doTheMainJob(fileURL(t, "dist/coldmap.html"))
	assert.Contains(t, p.export("csv")[1], "1,3,upper")
	p.Reload()
	assert.Equal(t, "11541685709674", p.sum())

	p.Click("#help-open")
	p.Click("#licences summary")
	assert.Equal(t, string(builtFile(t, "licences.txt")), drive.Eval[string](p.Tab, `$("#licences pre").innerText`))
}

func TestIndexFromDiskSaysWhatToDo(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Go(fileURL(t, "index.html"))
	p.Wait(`$("#loading-status").textContent.includes("make run")`)
}

func TestThePolicyAllowsOnlyThePagesOwnFiles(t *testing.T) {
	runInParallel(t)
	p := open(t, "")
	assert.Equal(t, "Coldmap", drive.Eval[string](p.Tab, "document.title"))
	p.Run(`const s = document.createElement("script"); s.textContent = "window.ran = true"; document.head.append(s)`)
	assert.False(t, drive.Eval[bool](p.Tab, "!!window.ran"))
	other := serve(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the page reached another origin") }))
	assert.False(t, drive.Eval[bool](p.Tab, `fetch("http://`+other+`", {mode: "no-cors"}).then(() => true, () => false)`))
	var console string
	p.Until("the browser to report both refusals", func() bool {
		console += strings.Join(p.Errors(), "\n")
		return strings.Contains(console, "inline script") && strings.Contains(console, "Fetch API cannot load")
	})
}

func TestThePageLivesWhereGamepadsAreForbidden(t *testing.T) {
	runInParallel(t)
	blank(t).doTheMainJob(newHost(t, "Permissions-Policy", "gamepad=()").URL + "/")
}

// Safari has checkVisibility only from version 17.4. The page would want it when it replaces the focused element.
func TestThePageLivesWithoutCheckVisibility(t *testing.T) {
	runInParallel(t)
	p := blank(t, "delete Element.prototype.checkVisibility")
	p.doTheMainJob(site + "/")
	p.Enter("#position", "3,4")
	p.Wait(`$("#moves li")`)
	p.Run(`$("#moves li :is(a, button)").focus()`)
	p.Keys(kb.Enter)
	p.Wait(`$("#verdict").dataset.outcome == "P" || !$("#loading").hidden`)
	p.Run(`$("#layer-upper").focus()`)
	p.Keys(kb.Enter)
	assert.Contains(t, p.link(), "hide=upper")
}

func TestAnotherModuleCanImportTheSolvers(t *testing.T) {
	runInParallel(t)
	checkout, err := filepath.Abs(root)
	require.NoError(t, err)
	folder := t.TempDir()
	require.NoError(t, os.WriteFile(folder+"/main.go", []byte(`package main
		import ("fmt"; "coldmap/solver/twopile")
		func main() { total, _ := twopile.Sum(1000); fmt.Print(total.Sum) }`), 0o600))
	var out []byte
	for _, args := range [][]string{
		{"mod", "init", "example"},
		{"mod", "edit", "-replace", "coldmap=" + checkout},
		{"mod", "tidy"},
		{"run", "."},
	} {
		command := exec.Command("go", args...)
		command.Dir = folder
		out, err = command.CombinedOutput()
		require.NoError(t, err, string(out))
	}
	assert.Equal(t, "117002", string(out))
}
