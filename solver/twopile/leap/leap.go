// Package leap computes f(M) for the standard two-pile game from about √M
// columns, where the construction in package twopile settles 0.4·M of them.
//
// The arithmetic is exact, but the result is not proved. Leaping guesses the
// state of the construction at distant columns, and assumes that each guess has
// become the true state after a lead-in. That is measured to be so, and most
// guesses are checked on the way. The opening comment of atlas.go teaches the
// method, and docs/leap.md gives the evidence.
//
// Calls share nothing, so they may run concurrently.
package leap

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"

	"coldmap/solver"
	"coldmap/solver/twopile/internal/greedy"
)

// MaxBound is the greatest M.
const MaxBound = 10_000_000_000_000

// The lengths that [Options] takes, in columns.
const (
	DefaultStretch = 6144
	DefaultLeadIn  = 12288
	MaxStretch     = 1 << 15
	MaxLeadIn      = 1 << 20
)

// ErrOptions is wrapped by the error for a length that is not allowed.
var ErrOptions = errors.New("length out of range")

// Options holds the lengths that leaping works with. Other lengths make other
// guesses, so a result that they repeat is confirmed. Each is a multiple of 64
// columns, and zero stands for the default.
type Options struct {
	// Stretch is how many columns are settled and remembered at a time.
	Stretch int64
	// LeadIn is how many columns are settled and thrown away after each guess.
	// One much shorter than the default can give a wrong sum without an error.
	LeadIn int64
}

// Method names the leap among a game's methods.
const Method solver.MethodName = "leap"

// A Result is a sum, with an account of what it rests on.
type Result struct {
	solver.Total
	// Options holds the lengths that gave the sum. The lead-in is twice the one asked for after each restart.
	Options Options
	// Restarts is how often a seam differed, so that the work began again.
	Restarts int
	// Guesses is how many states the sum took from a guess and its lead-in.
	Guesses int64
	// Seams is how many of those were later reached from the stretch before. All were found equal.
	Seams int64
	// Columns is how many columns were settled since the last restart, with the lead-ins.
	Columns int64
}

// Sum returns f(m), with its count, its beams and its running sums. Progress may be nil.
func Sum(m int64, options Options, progress solver.Progress) (Result, error) {
	if err := solver.CheckBound("M", big.NewInt(m), big.NewInt(MaxBound)); err != nil {
		return Result{}, err
	}
	options = Options{cmp.Or(options.Stretch, DefaultStretch), cmp.Or(options.LeadIn, DefaultLeadIn)}
	err := errors.Join(checkLength("stretch", options.Stretch, MaxStretch), checkLength("lead-in", options.LeadIn, MaxLeadIn))
	if err != nil {
		return Result{}, err
	}
	return newPlan(m, options).sum(m, progress)
}

// sum makes attempts, each with twice the lead-in of the last, until no seam differs.
func (p plan) sum(m int64, progress solver.Progress) (Result, error) {
	meter := &meter{progress: progress}
	for restarts := 0; ; restarts++ {
		meter.expect(expectedWork(m, p.Options))
		result, err := p.attempt(m, meter)
		if errors.Is(err, errSeam) && p.LeadIn < MaxLeadIn {
			p.LeadIn = min(2*p.LeadIn, MaxLeadIn)
			continue
		}
		if err == nil {
			err = progress.Report(1)
		}
		if err != nil {
			return Result{}, err
		}
		result.Restarts = restarts
		return result, nil
	}
}

func checkLength(name string, length, limit int64) error {
	if length < 64 || length > limit || length%64 != 0 {
		return fmt.Errorf("%w: the %s must be a multiple of 64 from 64 to %d, not %d", ErrOptions, name, limit, length)
	}
	return nil
}

// An abort carries an error out of the recursion as a panic, which attempt
// recovers. The formulas on the way can then be written as formulas.
type abort struct{ err error }

// attempt computes the sum with one length of lead-in.
func (p plan) attempt(m int64, meter *meter) (result Result, err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case abort:
			err = cause.err
		default:
			panic(cause)
		}
	}()

	a := newAtlas(p, meter)
	breakdown := greedy.Breakdown{}
	for power := int64(10); power <= m; power *= 10 {
		breakdown.Running = append(breakdown.Running, greedy.Whole(a.beams(power)))
	}
	breakdown.Beams = a.beams(m)
	return Result{Total: breakdown.Total(Method), Options: p.Options, Guesses: a.guesses, Seams: a.seams, Columns: a.columns}, nil
}
