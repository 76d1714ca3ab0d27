//go:build browser

package browser

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAPatternTravelsBetweenWorkersAndIsDownloaded(t *testing.T) {
	runInParallel(t)
	p := open(t, "rules=wythoff&N=10%5E18&tool=pattern&at=161803398874989484,261803398874989484")
	p.Until("the sum", func() bool { return p.status() == "done" })
	assert.Equal(t, "309016994374947424860372851962008838", p.sum())
	assert.Equal(t, "P", p.verdict())

	p.Click("#export-walnut")
	name, content := p.Download()
	assert.Equal(t, "coldmap-own-wythoffs-game-walnut.txt", name)
	assert.Regexp(t, `^msd_fib msd_fib\n`, string(content))
}
