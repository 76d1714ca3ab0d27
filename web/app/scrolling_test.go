package app

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"coldmap/web/app/plot"
	"coldmap/web/job"
)

func TestAnActionScrollsToItsOutcomeOrItsError(t *testing.T) {
	p := open(t, "M=9&at=3,4")
	assert.Equal(t, "stage", p.ScrolledTo, "a link shows its picture")
	assert.Contains(t, p.Text("#selection"), "(3, 4) is winning")
	p.enter("position", "2, 6")
	assert.Equal(t, "verdict", p.ScrolledTo)
	p.enter("bound", "many")
	assert.Equal(t, "error", p.ScrolledTo)
	p.enter("position", "4, 5")
	assert.Equal(t, "verdict", p.ScrolledTo, "an old error is not scrolled to again")
}

func TestATapLeavesItsVerdictOnThePlotUntilTheCameraMoves(t *testing.T) {
	p := open(t, "x=10&y=10&span=30")
	p.ScrolledTo = ""
	for _, cell := range [][2]int64{{9, 4}, {3, 5}} { // The first holds no position.
		finger := plot.Pointer{ID: 1, At: p.point(cell[0], cell[1]), Touch: true}
		p.app.Press(finger)
		p.app.Release(finger)
		p.app.Leave(finger)
		assert.True(t, p.Visible("#cursor"))
	}
	assert.Contains(t, p.Text("#cursor"), "(1, 3, 5) is losing")
	assert.Empty(t, p.ScrolledTo)
	p.app.Do("zoom", "in")
	assert.False(t, p.Visible("#cursor"))
}

func TestAResultIsScrolledToUnlessItTookLong(t *testing.T) {
	for delay, expected := range map[time.Duration]string{time.Second: "card", 4 * time.Second: "result"} {
		p := open(t, "M=9")
		sum := p.hold(job.Sum)
		p.enter("bound", "1000")
		p.Pass(delay)
		sum.release()
		assert.Equal(t, []string{"117002", expected}, []string{p.rest().sum(), p.ScrolledTo})
	}
}
