package twopile

import (
	"fmt"
	"strings"

	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/web/job"
)

// A breakdown is a [twopile.Breakdown] as the page keeps it, in a result's details.
type breakdown struct {
	beams   []part
	running []part // at the bounds 10, 100, …
}

// A part is a [twopile.Part], with its sum in decimal digits.
type part struct {
	count                            int64
	sum                              string
	slope, leastSlope, greatestSlope float64
}

// The words that begin the line of a part.
const (
	beamLine    = "beam"
	runningLine = "running"
)

// encodeBreakdown writes each part as a line of tab-separated fields. History
// entries store this text, so a change to it needs a migration in package history.
func encodeBreakdown(_ job.Job, total solver.Total) (string, error) {
	var lines []string
	write := func(kind string, parts []twopile.Part) {
		for _, p := range parts {
			lines = append(lines, fmt.Sprintf("%s\t%d\t%d\t%g\t%g\t%g", kind, p.Count, p.Sum(), p.Slope(), p.LeastSlope, p.GreatestSlope))
		}
	}
	details := total.Details.(twopile.Breakdown)
	write(beamLine, details.Beams)
	write(runningLine, details.Running)
	return strings.Join(lines, "\n"), nil
}

// decodeBreakdown undoes encodeBreakdown. Damaged text gives no parts.
func decodeBreakdown(text string) breakdown {
	var b breakdown
	for line := range strings.Lines(text) {
		var kind string
		var p part
		if _, err := fmt.Sscan(line, &kind, &p.count, &p.sum, &p.slope, &p.leastSlope, &p.greatestSlope); err != nil {
			return breakdown{}
		}
		if kind == beamLine {
			b.beams = append(b.beams, p)
		} else {
			b.running = append(b.running, p)
		}
	}
	return b
}
