//go:build browser

package browser

import (
	"bytes"
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

// export opens the menu if it must, and returns the name and the content of a file.
func (p page) export(kind string) [2]string {
	if !drive.Eval[bool](p.Tab, `$("#tool-export").open`) {
		p.Click("#tool-export > summary")
	}
	p.Click("#export-" + kind)
	name, content := p.Download()
	return [2]string{name, string(content)}
}

func TestExportRows(t *testing.T) {
	runInParallel(t)
	p := open(t, "N=8", `const make = URL.createObjectURL; URL.createObjectURL = (blob) => { window.type = blob.type; return make(blob) }`)
	assert.Equal(t, [2]string{"coldmap-three-heap-N8.csv", "a,b,c,block\n1,3,5,2\n2,4,5,2\n2,3,6,2\n1,4,6,2\n"}, p.export("csv"))
	assert.Equal(t, "text/csv", drive.Eval[string](p.Tab, "window.type"))
	p.Choose("#column", "sum")
	assert.Equal(t, [2]string{"coldmap-three-heap-N8-bfile-sum.txt", "1 9\n2 11\n3 11\n4 11\n"}, p.export("bfile"))

	p.follow("M=1e7")
	assert.Equal(t, 1+2308291, strings.Count(p.export("csv")[1], "\n"))
}

func TestExportPicture(t *testing.T) {
	runInParallel(t)
	p := blank(t)
	p.Resize(1000, 600, 1)
	p.Theme("dark")
	p.follow("M=100&tool=export")
	for _, size := range [][2]int{{1600, 1200}, {4096, 2500}, {200, 300}} {
		p.Type("#png-width", fmt.Sprint(size[0]))
		p.Type("#png-height", fmt.Sprint(size[1]))
		file := p.export("png")
		assert.Equal(t, "coldmap-two-pile-M100-grid.png", file[0])
		picture, err := png.Decode(strings.NewReader(file[1]))
		require.NoError(t, err)
		require.Equal(t, size, [2]int{picture.Bounds().Dx(), picture.Bounds().Dy()})
		assert.Equal(t, render.Colour(0xffffff), colourAt(picture, 1, 1), "it is on white in the dark theme too")

		colours := map[render.Colour]bool{}
		for x := range size[0] {
			colours[colourAt(picture, float64(x), float64(size[1]/2))] = true
		}
		assert.Greater(t, len(colours), 4, "the plot is in the middle")
	}
}

// chooseFile gives the field for a list a file with some content.
func (p page) chooseFile(content []byte) {
	path := filepath.Join(p.t.TempDir(), "mine.csv")
	require.NoError(p.t, os.WriteFile(path, content, 0o600))
	p.choosePath(path)
}

func (p page) choosePath(path string) {
	field := drive.Call(p.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: `document.getElementById("compare-file")`})
	drive.Call(p.Tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: field.Result.ObjectID})
}

func (p page) comparison() string {
	p.Wait(`$("#comparison").dataset.state`)
	return p.Data("#comparison", "state") + " " + p.Data("#comparison", "first")
}

func TestCompareTakesTextAFileAndADrop(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=1e6")
	ours := p.export("csv")[1]
	p.Click("#tool-compare")
	p.chooseFile([]byte(ours))
	assert.Equal(t, "same ", p.comparison())

	p.Type("#compare-text", "[(1, 3), (2, 6), (4, 5), (7, 10), (8, 14), (9, 17), (11, 16)]")
	p.Click("#compare")
	assert.Equal(t, "differs 11,16", p.comparison())

	var windows bytes.Buffer // as PowerShell redirects a program's output
	for _, unit := range utf16.Encode([]rune("\ufeff1 3\r\n2 6\r\n7 10\r\n")) {
		windows.Write([]byte{byte(unit), byte(unit >> 8)})
	}
	p.chooseFile(windows.Bytes())
	p.Wait(`$("#comparison").dataset.first == "4,5"`)

	p.Click("#tool-why")
	p.Run(`const dataTransfer = new DataTransfer(); dataTransfer.items.add(new File(["1 3\n2 7\n"], "mine.txt"));
		$("#plot").dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}))`)
	assert.Equal(t, "differs 2,7", p.comparison())
	p.assertInSight("#comparison p")
}

func TestAFileIsFixedAndComparedAgain(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=9&tool=compare")
	path := filepath.Join(t.TempDir(), "mine.txt")
	require.NoError(t, os.WriteFile(path, []byte("1 3\n2 6\n"), 0o600))
	p.choosePath(path)
	assert.Equal(t, "same ", p.comparison())

	require.NoError(t, os.WriteFile(path, []byte("1 3\n2 6\n4 7\n"), 0o600))
	require.NoError(t, os.Chtimes(path, time.Time{}, time.Now().Add(time.Minute)))
	p.Click("#compare")
	p.Wait(`$("#comparison").textContent.includes("choose it again")`)
	p.choosePath(path)
	p.Wait(`$("#comparison").dataset.first == "4,7"`)

	p.choosePath(filepath.Dir(path))
	p.Wait(`$("#comparison").textContent.includes("If it is a folder")`)
}

func TestALongPasteIsComparedAsAFile(t *testing.T) {
	p := open(t, "M=1e5")
	ours := p.export("csv")[1]
	p.Click("#tool-compare")
	p.paste("#compare-text", "1 3\n2 7\n")
	assert.Equal(t, "1 3\n2 7\n", drive.Eval[string](p.Tab, `$("#compare-text").value`))

	p.paste("#compare-text", ours)
	assert.Equal(t, "same ", p.comparison())
	assert.Empty(t, drive.Eval[string](p.Tab, `$("#compare-text").value`), "the paste replaces what was selected")
	assert.Contains(t, drive.Eval[string](p.Tab, `$("#comparison").textContent`), "All 23,094 positions agree")
}
