package main

import (
	"maps"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const policy = "script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; worker-src 'self' blob:"

func smallPage(policy string) fstest.MapFS {
	return fstest.MapFS{
		"index.html": {Data: []byte(`<meta content="` + policy + `"><link rel="icon" href="web/icon.svg">
			<link rel="stylesheet" href="web/style/z.css"><link rel="stylesheet" href="web/style/a-b.css">
			<a href="web/terms.txt" target="_blank">Terms</a>
			<script src="go.js"></script><script src="web/boot.js" data-runtime="go.js" data-page="web/page.wasm"></script>`)},
		"web/icon.svg":      {Data: []byte("<svg/>")},
		"web/style/z.css":   {Data: []byte("z {}")},
		"web/style/a-b.css": {Data: []byte("a {}")},
		"web/terms.txt":     {Data: []byte(`"AS IS" <b> & "go.js"`)},
		"go.js":             {Data: []byte("go()")},
		"web/boot.js":       {Data: []byte(`boot("go.js")`)},
		"web/page.wasm":     {Data: []byte("code")},
	}
}

func TestASiteNamesEachPartAfterItsContent(t *testing.T) {
	p, err := readPage(smallPage(policy))
	require.NoError(t, err)
	before := p.site()
	require.Len(t, before, 8)
	for _, quoted := range partName.FindAllString(before["index.html"], -1) {
		assert.Contains(t, before, quoted[1:len(quoted)-1])
	}

	p.parts["go.js"] = "changed()"
	after := p.site()
	renamed := slices.DeleteFunc(slices.Collect(maps.Keys(after)), func(name string) bool { return before[name] != "" })
	require.Len(t, renamed, 1)
	assert.Equal(t, "changed()", after[renamed[0]])
}

func TestTheSingleFileHoldsEveryPartInOrder(t *testing.T) {
	p, err := readPage(smallPage(policy))
	require.NoError(t, err)
	html, err := p.singleFile()
	require.NoError(t, err)
	assert.Contains(t, html, "<style>z {}</style><style>a {}</style>")
	assert.Contains(t, html, `<script>go()</script><script data-runtime="data:text/javascript;base64,Z28oKQ=="`)
	assert.Contains(t, html, `>boot("go.js")</script>`, "a script's own text is left alone")
	assert.Contains(t, html, "style-src "+digest("z {}")+" "+digest("a {}")+";")
	assert.Contains(t, html, `<summary>Terms</summary><pre>"AS IS" &lt;b> &amp; "go.js"</pre>`)
	assert.NotContains(t, html, "web/")
	assert.NotContains(t, html, "'self'")
}

func TestAPageThatCannotBePackagedIsRefused(t *testing.T) {
	files := smallPage(policy)
	delete(files, "web/style/z.css")
	_, err := readPage(files)
	assert.ErrorContains(t, err, "web/style/z.css")

	p, err := readPage(smallPage("default-src 'self'"))
	require.NoError(t, err)
	_, err = p.singleFile()
	assert.ErrorContains(t, err, "exactly once")
}
