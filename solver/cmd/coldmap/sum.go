package main

import (
	"errors"
	"fmt"
	"math/big"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/twopile"
)

// noteAboveBytes is the memory above which a sum names its cost before it starts.
const noteAboveBytes = 500_000_000

type sumCommand struct {
	gameChoice
	Bound  string `arg:"" help:"N or M, as in 1000, 1e18 or \"2^64-1\"."`
	Method string `placeholder:"NAME" help:"formula for three heaps; construction or leap for two piles; sweep, automaton, period or conjecture for own."`
	JSON   bool   `help:"Also give the count, the method, and any beams, winning count or reduced totals, with whole numbers as strings."`
}

func (sumCommand) Help() string {
	return `F(N) adds a + b + c over the losing positions with 0 < a < b < c < N. f(M) adds a + b over those with a ≤ b and a + b ≤ M.
For own, S(N) adds the heaps of the counted losing positions that have no heap above N.
If their pattern is proved, N can be up to 10^1000. A conjectured one is used only with --method conjecture.

Above 10^9, the standard two-pile game leaps, which rests on one measured assumption. The construction proves the sum, up to 10^10.

Examples:

  coldmap sum two-pile 1e7
  coldmap sum two-pile 2e9 --method construction
  coldmap sum three-heap "2^64-1" --json
  coldmap sum own 1000 --rules euler-260
  coldmap sum own 1e18 --rules wythoff
  coldmap sum own 1e6 --rules "split n, x - 2 - n; count x > 0" --json`
}

func (command sumCommand) Run(c *console) error {
	g, err := command.choose(c)
	if err != nil {
		return err
	}
	method, bound, err := command.methodAndBound(g)
	if err != nil {
		return err
	}
	if !method.Proved && method.Name != solver.MethodConjecture {
		c.note(unprovedNote(g, method, bound))
	}
	if cost := method.Cost(bound); cost.Bytes > noteAboveBytes {
		c.note("this takes about " + spell.Bytes(cost.Bytes) + " of memory")
	}
	c.slowLines = newSlowLineNote(g, bound)
	total, err := method.Sum(bound, c.progress)
	if errors.Is(err, own.ErrConjectured) {
		return fmt.Errorf("%w. To use it all the same, add --method conjecture", err)
	} else if err != nil {
		return err
	}
	if total.Method == solver.MethodConjecture {
		c.note("this sum rests on a conjecture. " + formatConjecture(g.(*own.Game).Pattern()))
	}
	if command.JSON {
		return c.writeJSON(describeSum(g, bound, total))
	}
	return c.writeLines(total.Sum.String())
}

// methodAndBound reads the two together, since the method sets the bound's limit and the bound the default method.
func (command sumCommand) methodAndBound(g solver.Game) (solver.Method, *big.Int, error) {
	if command.Method != "" {
		method, err := solver.FindMethod(g, solver.MethodName(command.Method))
		if err != nil {
			return method, nil, err
		}
		bound, err := readBound(g, command.Bound, method.Limit)
		return method, bound, err
	}
	bound, err := readBound(g, command.Bound, solver.SumLimit(g))
	if err != nil {
		return solver.Method{}, nil, err
	}
	method, err := solver.DefaultMethod(g, bound)
	return method, bound, err
}

// unprovedNote says that a method assumes something, and how to do without.
func unprovedNote(g solver.Game, method solver.Method, bound *big.Int) string {
	note := fmt.Sprintf("summing by %s, which rests on one assumption that is measured but not proved", method.Name)
	if proved := solver.Methods(g)[0]; bound.Cmp(proved.Limit) <= 0 {
		note += fmt.Sprintf("; --method %s proves the sum", proved.Name)
	}
	return note
}

type sumJSON struct {
	gameJSON
	Bound string `json:"bound"`
	totalsJSON
	Reduced *totalsJSON       `json:"reduced,omitempty"`
	Method  solver.MethodName `json:"method"`
	Proved  bool              `json:"proved"`
	Beams   []beamJSON        `json:"beams,omitempty"`
}

type totalsJSON struct {
	Sum     string `json:"sum"`
	Count   string `json:"count"`
	Winning string `json:"winning,omitempty"`
}

func describeTotals(total solver.Total, format func(*big.Int) string) totalsJSON {
	description := totalsJSON{Sum: format(total.Sum), Count: format(total.Count)}
	if total.Winning != nil {
		description.Winning = format(total.Winning)
	}
	return description
}

type beamJSON struct {
	Count         int64   `json:"count,string"`
	Sum           string  `json:"sum"`
	Slope         float64 `json:"slope,omitempty"`
	LeastSlope    float64 `json:"leastSlope,omitempty"`
	GreatestSlope float64 `json:"greatestSlope,omitempty"`
}

func describeSum(g solver.Game, bound *big.Int, total solver.Total) sumJSON {
	method, err := solver.FindMethod(g, total.Method)
	description := sumJSON{
		gameJSON:   describeGame(g),
		Bound:      bound.String(),
		totalsJSON: describeTotals(total, (*big.Int).String),
		Method:     total.Method,
		Proved:     err == nil && method.Proved,
	}
	if facts := g.Facts(); facts.Name == own.Name && facts.Modulus != 0 {
		reduce := func(n *big.Int) string { return new(big.Int).Mod(n, big.NewInt(facts.Modulus)).String() }
		description.Reduced = new(describeTotals(total, reduce))
	}
	breakdown, _ := total.Details.(twopile.Breakdown)
	for _, beam := range breakdown.Beams {
		description.Beams = append(description.Beams, beamJSON{
			Count:         beam.Count,
			Sum:           beam.Sum().String(),
			Slope:         beam.Slope(),
			LeastSlope:    beam.LeastSlope,
			GreatestSlope: beam.GreatestSlope,
		})
	}
	return description
}
