package twopile

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/solver/twopile/grundy"
)

var (
	_ solver.FastGame  = (*Solver)(nil)
	_ solver.Estimator = (*Solver)(nil)
	_ solver.Searcher  = (*Solver)(nil)
	_ solver.Explainer = (*Solver)(nil)
	_ solver.Grouper   = (*Solver)(nil)
	_ solver.Variable  = (*Solver)(nil)
)

const boundLetter = "M"

// Facts implements [solver.Game].
func (s *Solver) Facts() solver.Facts {
	problem := 0
	if s.rules == game.Standard() {
		problem = 665
	}
	return solver.Facts{
		Name:        "two-pile",
		Title:       "Two piles",
		SumLetter:   "f",
		BoundLetter: boundLetter,
		Counted:     "pair",
		Problem:     problem,
		QuickCheck:  2000,
		GrundyLimit: grundy.MaxPile,
		Columns:     []solver.Column{{Name: "difference", Of: func(p game.Position) int64 { return p.B - p.A }}},
	}
}

// Variant implements [solver.Variable].
func (s *Solver) Variant() solver.Variant {
	variant := solver.Variant{Option: "moves", Moves: s.rules.String(), Slug: "two-pile", Note: s.note, Presets: presets()}
	switch s.rules {
	case game.Standard():
	case game.TwoPile{}:
		variant.Slug += "-nim"
	default:
		variant.Slug += "-moves-" + strings.ReplaceAll(strings.ReplaceAll(variant.Moves, ",", "x"), ";", "_")
	}
	return variant
}

func presets() []solver.Preset {
	return []solver.Preset{
		{Name: "standard", Title: "Standard", Moves: game.Standard().String(), Source: "Project Euler 665; Larsson's (1,2)-GDWN"},
		{Name: "wythoff", Title: "Wythoff", Moves: "1,1", Source: "Wythoff's game; its Grundy values are OEIS A004481"},
		{Name: "nim", Title: "Nim", Moves: "", Source: "Nim on two piles"},
		{Name: "other", Title: "(2,3)-GDWN", Moves: "1,1;2,3", Source: "Larsson's name for 1,1;2,3, a case of Linear Nimhoff"},
		{Name: "swing35", Title: "1,1;3,5", Moves: "1,1;3,5", Source: "Its beams swing, and are not seen to settle"},
		{Name: "swing46", Title: "1,1;4,6", Moves: "1,1;4,6", Source: "Its beams swing too"},
	}
}

// WithMoves implements [solver.Variable]. A preset's name may also stand among other moves.
func (*Solver) WithMoves(text string) (solver.Game, error) {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		moves, err := expandName(part)
		if err != nil {
			return nil, err
		}
		parts[i] = moves
	}
	vectors, err := typed.Vectors(strings.Join(parts, ";"))
	if err != nil {
		return nil, err
	}
	rules, err := game.NewTwoPile(vectors...)
	if err != nil {
		return nil, err
	}
	s := New(rules)
	if i := slices.IndexFunc(vectors, func(v game.Vector) bool { return v.P == 0 || v.Q == 0 }); i >= 0 {
		s.note = fmt.Sprint("The move ", vectors[i], " is left out, since any amount may always be taken from one pile.")
	}
	return s, nil
}

// expandName returns the moves of the preset that a text names. A text that is not a name is left as it is.
func expandName(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	var known []string
	for _, preset := range presets() {
		if name == preset.Name || strings.EqualFold(name, preset.Title) {
			return preset.Moves, nil
		}
		known = append(known, typed.Quote(preset.Name))
	}
	if !strings.ContainsFunc(name, unicode.IsLetter) || strings.ContainsFunc(name, unicode.IsDigit) || name == "none" {
		return text, nil
	}
	return "", fmt.Errorf("no moves are called %s; the names are %s", typed.Quote(text), spell.List(known...))
}

// Label implements [solver.Game].
func (s *Solver) Label(bound string) string {
	label := "f(" + bound + ")"
	switch s.rules {
	case game.Standard():
		return label
	case game.TwoPile{}:
		return label + " with no further moves (Nim)"
	}
	return label + " with moves " + s.rules.String()
}

// CountRange implements [solver.Estimator].
func (s *Solver) CountRange(bound int64) (least, most int64) {
	most = max(bound, 0) / 2 // Each pair has a column of its own, with a ≤ bound/2.
	if s.rules != game.Standard() {
		return 0, most
	}
	// The k-th upper pair is (a, 2a + k) with k ≤ a, so the bound covers every
	// pair with a ≤ bound/4. Each size up to there is the a or the b of one of them.
	return most / 4, most
}

// GroupKind implements [solver.Grouper].
func (*Solver) GroupKind() string { return "beam" }

// GroupOf implements [solver.Grouper]. (0, 0) is in no beam.
func (s *Solver) GroupOf(p game.Position) string {
	if p.Sum() == 0 {
		return ""
	}
	return s.beams.Name(s.beams.Of(Pair{A: min(p.A, p.B), B: max(p.A, p.B)}))
}
