package state

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/typed"
	"coldmap/render"
	"coldmap/solver"
)

// A param is one name in a link.
type param struct {
	name string
	// write returns its value, and whether the link needs it.
	write func(s *State) (value string, needed bool)
	read  func(s *State, value string) error
	// unescape, if it is not nil, decodes the value in place of [url.PathUnescape].
	unescape func(value string) (string, error)
}

// paramsOf lists the parameters of a link to a game. They are written in this
// order and also read in it, so each can rely on those before.
func paramsOf(g Game) []param {
	return []param{
		movesParam(g),
		{name: g.Solver().Facts().BoundLetter, write: writeBound, read: readBound},
		{name: "method", write: writeMethod, read: readMethod},
		whole("effort", MaxEffort, 0, func(s *State) *int64 { return &s.Effort }),
		{name: "view", write: writeView, read: readView},
		{name: "fixed", write: writeFixed, read: readFixed},
		whole("heap", game.SizeLimit-1, g.Spec().DefaultHeap, func(s *State) *int64 { return &s.Heap }),
		whole("width", MaxWidth, 0, func(s *State) *int64 { return &s.Width }),
		whole("value", maxValue, NoValue, func(s *State) *int64 { return &s.Value }),
		flag("axis", "log", "linear", func(s *State) *bool { return &s.Log }),
		flag("orders", "all", "sorted", func(s *State) *bool { return &s.AllOrders }),
		angle("turn", 360, func(s *State) *float64 { return &s.Angles.Turn }),
		angle("tilt", 90, func(s *State) *float64 { return &s.Angles.Tilt }),
		cell("x", func(s *State) *render.Coord { return &s.Camera.X }),
		cell("y", func(s *State) *render.Coord { return &s.Camera.Y }),
		inSolid(cell("z", func(s *State) *render.Coord { return &s.Camera.Z })),
		extent("span", render.MinSpan, func(s *State) *float64 { return &s.Camera.Span }),
		extent("rows", minRows, func(s *State) *float64 { return &s.Rows }),
		fraction("dx", func(s *State) *render.Coord { return &s.Camera.X }),
		fraction("dy", func(s *State) *render.Coord { return &s.Camera.Y }),
		{name: "slope", write: writeSlope, read: readSlope},
		inSolid(fraction("dz", func(s *State) *render.Coord { return &s.Camera.Z })),
		{name: "hide", write: writeHidden, read: readHidden},
		{name: "at", write: writeAt, read: readAt},
		flag("mirror", "yes", "no", func(s *State) *bool { return &s.Mirror }),
		{name: "tool", write: writeTool, read: readTool},
		{name: "step", write: writeStep, read: readStep},
		{name: "play", write: writeLine, read: readLine},
		flag("first", "computer", "you", func(s *State) *bool { return &s.Match.ComputerFirst }),
		flag("opponent", "human", "computer", func(s *State) *bool { return &s.Match.TwoPlayers }),
		flag("map", "yes", "no", func(s *State) *bool { return &s.Match.MapShown }),
		whole("tour", maxTour, 0, func(s *State) *int64 { return &s.Tour }),
		flag("present", "yes", "no", func(s *State) *bool { return &s.Presenting }),
	}
}

// Limits on the values in a link.
const (
	maxValue = game.SizeLimit - 1
	maxTour  = 99
	minRows  = 0
)

// movesParam returns the parameter for the moves of g, or for its typed rules.
func movesParam(g Game) param {
	p := param{name: solver.VariantOf(g.Solver()).Option, write: writeMoves, read: readMoves}
	if g.Spec().Typed {
		p.write, p.unescape = writeRules, unescapeRules
	}
	return p
}

func writeMoves(s *State) (string, bool) { return escape(s.Variant().Moves), !s.Variant().IsDefault() }

func writeRules(s *State) (string, bool) { return EscapeRules(s.Variant().Moves), true }

// readMoves comes first, and starts the state afresh, since what a game opens with can depend on its moves.
func readMoves(s *State, value string) error {
	g, err := s.Game.WithMoves(value)
	if err == nil {
		*s = New(g)
	}
	return err
}

func writeFixed(s *State) (string, bool) { return s.FixedHeap(), s.Fixed != "" && s.FixedHeap() != "" }

func readFixed(s *State, value string) (err error) {
	if s.FixedHeap() == "" {
		return errOtherGame
	}
	s.Fixed, err = OneOf(value, s.Game.Spec().Fixable...)
	return err
}

func writeBound(s *State) (string, bool) { return escape(s.Bound.Text), true }

func readBound(s *State, value string) (err error) {
	s.Bound, err = s.ReadBound(value)
	return err
}

func writeMethod(s *State) (string, bool) { return string(s.Method), s.Method != "" }

func readMethod(s *State, value string) error {
	method, err := solver.FindMethod(s.Solver(), solver.MethodName(value))
	s.Method = method.Name
	return err
}

func writeView(s *State) (string, bool) { return string(s.View), s.View != s.Game.Spec().DefaultView }

func readView(s *State, value string) (err error) {
	s.View, err = OneOf(value, s.Game.Spec().Views...)
	return err
}

func writeHidden(s *State) (string, bool) { return string(s.Hidden), s.Hidden != "" }

func readHidden(s *State, value string) error {
	for key := range strings.SplitSeq(value, ",") {
		if !slices.Contains(s.Game.Spec().Layers, key) {
			return errors.New("there is no layer " + typed.Quote(key))
		}
		if !s.Hidden.Has(key) {
			s.Hidden = s.Hidden.Toggle(key)
		}
	}
	return nil
}

func writeAt(s *State) (string, bool) {
	if s.At == nil {
		return "", false
	}
	return s.At.Join(","), true
}

// separateSizes puts a space after each comma of a position in a link, where a comma never groups digits.
func separateSizes(value string) string { return strings.ReplaceAll(value, ",", ", ") }

func readAt(s *State, value string) error {
	p, err := s.ReadPosition(separateSizes(value))
	s.At = &p
	return err
}

// exportMenu is the value of tool that opens the export menu, over the first tab.
const exportMenu Tool = "export"

func writeTool(s *State) (string, bool) {
	if s.Tool == Position {
		return string(exportMenu), s.Exporting
	}
	return string(s.Tool), true
}

func readTool(s *State, value string) error {
	tool, err := OneOf(value, append(slices.Clone(s.Game.Spec().Tools), exportMenu)...)
	if tool == exportMenu {
		s.Exporting = true
	} else {
		s.Tool = tool
	}
	return err
}

func writeStep(s *State) (string, bool) { return fmt.Sprint(s.Step), s.Tool == Steps }

func readStep(s *State, value string) error {
	if !slices.Contains(s.Game.Spec().Tools, Steps) {
		return errOtherGame
	}
	step, err := typed.Whole(value, MaxStep)
	s.Tool = Steps
	s.Step = max(step, 1)
	return err
}
