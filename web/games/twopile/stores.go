package twopile

import (
	"errors"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/table"
	"coldmap/web/backend"
	"coldmap/web/job"
	"coldmap/web/state"
)

// A pairStore is the table of pairs. Its reach is the a + b up to which it has every pair.
type pairStore struct{ *BackEnd }

var _ backend.Store = pairStore{}

func (p pairStore) Extent() int64                   { return p.table.Reach() }
func (p pairStore) Bytes() int64                    { return p.table.Bytes() }
func (p pairStore) EstimateBytes(reach int64) int64 { return table.Memory(p.rules, reach) }
func (p pairStore) Append(segment []byte) error     { return p.table.Append(segment) }

func (p pairStore) NewRequest(reach int64) job.Request {
	return backend.NewExtendRequest(PairsJob, p.solver, p.table.Columns(), reach)
}

func (pairStore) DescribeExtent(reach int64) string {
	return "the pairs to a + b = " + spell.Grouped(reach)
}

func (p pairStore) RequiredExtent(d backend.DataRequest) backend.RequiredExtent {
	s := d.State
	reach := int64(1)
	if s.View != backend.GrundyView {
		reach = max(reach, backend.RequiredViewExtent(d))
	}
	// A view that takes in the bound's region is about that. Its far corner is not worth asking for more memory.
	if lo, _ := d.View.Cells(); lo.X <= 0 && (lo.Y <= 0 || d.View.Chart) {
		reach = min(reach, max(s.Bound.Clamp(reach), autoLimit))
	}
	if s.View == backend.ResidualView {
		reach = max(reach, p.fitReach(s))
	}
	if s.At != nil && !p.table.Holds(twopile.Pair{A: s.At.A, B: s.At.B}) {
		reach = max(reach, s.At.A+s.At.B)
	}
	if line := s.Match.Line; len(line) > 0 {
		reach = max(reach, line[0].A+line[0].B)
	}
	if s.Tool == state.Steps {
		reach = max(reach, p.reachFor(backend.Query{Number: s.Step}))
	}
	if d.Query != nil {
		reach = max(reach, p.reachFor(*d.Query))
	}
	return backend.RequiredExtent{Foreground: min(reach, p.table.Limit())}
}

// reachFor estimates the reach at which the table has a pair that it lacks, from how dense the pairs have been so far.
func (p pairStore) reachFor(query backend.Query) int64 {
	if _, err := p.FindPosition(query); !errors.Is(err, solver.ErrNotPrepared) {
		return 0
	}
	const margin = 1.001
	perPair := float64(p.table.Reach()+3) / float64(p.table.Len()+1)
	return max(p.table.Reach()+1, int64(margin*perPair*float64(query.Number)))
}

func (p pairStore) TargetExtent(need int64) int64 {
	const least = 20_000
	return min(max(2*need, least), p.table.Limit())
}

func (p pairStore) AutoLimit(target int64) int64 {
	const surelySmall = 100_000 // An estimate of the memory would take longer than building so far.
	target = min(target, autoLimit)
	for target > surelySmall && p.EstimateBytes(target) > backend.AutoMemoryLimit {
		target /= 2
	}
	return target
}
