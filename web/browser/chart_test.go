//go:build browser

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"coldmap/render"
)

func TestAChartIsBusyUntilEveryPairIsCounted(t *testing.T) {
	p := open(t, "M=100&view=residual&x=1500000&span=3000000")
	full := p.picture()
	paper := count(full, render.Light.Paper)
	assert.Less(t, paper, len(full)*19/20)

	// After a change, the first frame has only a sample. The last is the same picture again.
	p.Click("#layer-upper")
	assert.NotEqual(t, paper, count(p.picture(), render.Light.Paper))
	p.Run(`$("#layer-upper").click(); requestAnimationFrame(() => requestAnimationFrame(() => { window.busy = $("#plot").ariaBusy }))`)
	p.Wait(`window.busy == "true"`)
	assert.Equal(t, paper, count(p.picture(), render.Light.Paper))
}
