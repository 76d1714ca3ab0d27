package greedy

import (
	"math"
	"time"
)

// fading is how much of its growth the time for a column is expected to keep, from one
// doubling of x to the next. In most games the growth dies out, and in a few it does not.
const fading = 0.87

// A pace forecasts the time of a construction with other moves, whose later columns
// can take much longer than its first ones.
type pace struct {
	last       int64       // the column that the job runs to
	milestones []milestone // the last is the latest, and the first is at about a quarter of its x
	done       float64     // the share of the time that is spent, which never falls
}

// A milestone is the effort that the columns below x took.
type milestone struct {
	x      float64
	effort time.Duration
}

func (m milestone) perColumn() float64 { return m.effort.Seconds() / m.x }

// note records that the columns below x took this effort.
func (p *pace) note(x int64, effort time.Duration) {
	now := milestone{float64(x), effort}
	p.milestones = append(p.milestones, now)
	for len(p.milestones) > 1 && p.milestones[1].x <= now.x/4 {
		p.milestones = p.milestones[1:]
	}
	p.done = max(p.done, min(1, effort.Seconds()/p.forecast()))
}

// growth returns the factor by which the mean time for a column has lately grown when x doubled.
func (p *pace) growth() float64 {
	then, now := p.milestones[0], p.milestones[len(p.milestones)-1]
	if now.x < 2*then.x {
		return 1
	}
	return max(1, math.Pow(now.perColumn()/then.perColumn(), 1/math.Log2(now.x/then.x)))
}

// forecast returns the seconds that all the columns are expected to take.
func (p *pace) forecast() float64 {
	now := p.milestones[len(p.milestones)-1]
	columns := float64(p.last + 1)
	doublings := math.Log2(columns / now.x)
	fadedDoublings := (1 - math.Pow(fading, doublings)) / (1 - fading)
	return columns * now.perColumn() * math.Pow(p.growth(), fadedDoublings)
}
