//go:build browser

package browser

import (
	"bytes"
	"image/png"
	"os/exec"
	"strings"
	"testing"

	cdppage "github.com/chromedp/cdproto/page"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/render"
	"coldmap/web/tools/drive"
)

// print makes a PDF with background graphics on, and returns the pixels of its first page and the text of all.
func (p page) print() (pixels []render.Colour, text string) {
	pdf := drive.Call(p.Tab, cdppage.PrintToPDF, cdppage.PrintToPDFParams{PrintBackground: new(true)}).Data
	convert := func(program string, args ...string) []byte {
		command := exec.Command(program, args...)
		command.Stdin = bytes.NewReader(pdf)
		out, err := command.Output()
		require.NoError(p.t, err, "`make test` installs poppler-utils")
		return out
	}
	sheet, err := png.Decode(bytes.NewReader(convert("pdftoppm", "-png", "-singlefile", "-r", "60", "-")))
	require.NoError(p.t, err)
	for y := range sheet.Bounds().Dy() {
		for x := range sheet.Bounds().Dx() {
			pixels = append(pixels, colourAt(sheet, float64(x), float64(y)))
		}
	}
	return pixels, string(convert("pdftotext", "-", "-"))
}

func TestAPrintHasTheFigureAndEveryDigit(t *testing.T) {
	runInParallel(t)
	p := open(t, "M=1e5")
	before := p.link()
	p.Click("#help-open")
	pixels, text := p.print()
	assert.Greater(t, count(pixels, render.Light.Tints[1]), len(pixels)/20, "the very first print has the plot")
	assert.NotContains(t, text, "Help")
	assert.Equal(t, before, p.link())

	p.follow("N=10^1000&view=grundy&x=20&y=20&span=40")
	pixels, text = p.print()
	assert.Less(t, count(pixels[:len(pixels)/2], render.Light.Paper), len(pixels)/3, "the figure keeps its size")
	assert.Contains(t, strings.Join(strings.Fields(text), ""), p.sum())

	p.follow("M=9&tool=play&play=16,20")
	pixels, text = p.print()
	assert.Contains(t, text, "Your move from (16, 20)")
	assert.Greater(t, count(pixels, render.Light.Ink), 2000, "the stones are printed")
	assert.Less(t, count(pixels, render.Light.Tints[1]), 100, "the map stays hidden")
}
