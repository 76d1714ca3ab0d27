package main

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
	"coldmap/solver/twopile"
)

type inspectCommand struct {
	gameChoice
	Position []string `arg:"" sep:"none" help:"The sizes, as in 34,56 or 1 3 5. Their order matters only in own."`
	JSON     bool     `help:"Answer in JSON, with whole numbers as strings."`
}

func (inspectCommand) Help() string {
	return `Examples:

  coldmap inspect two-pile 34,56
  coldmap inspect three-heap 1 4 9 --json
  coldmap inspect own 5,4,2 --rules chomp`
}

// An inspection is what is known about one position.
type inspection struct {
	game     solver.Game
	position game.Position
	solver.Verdict
	grundy      *int64 // nil if it is out of range
	isTruncated bool   // There may be more winning moves.
}

func (command inspectCommand) Run(c *console) error {
	g, err := command.choose(c)
	if err != nil {
		return err
	}
	p, err := typed.Position(strings.Join(command.Position, " "), g.Rules())
	if err != nil {
		return fmt.Errorf("the position: %w", err)
	}
	c.slowLines = newSlowLineNote(g, big.NewInt(p.Largest()))
	found, err := inspect(g, p, c.progress)
	if err != nil {
		return err
	}
	if command.JSON {
		return c.writeJSON(found.asJSON())
	}
	return c.writeLines(found.asLines()...)
}

func inspect(g solver.Game, p game.Position, progress solver.Progress) (inspection, error) {
	if err := g.PrepareFor(p, progress); err != nil {
		return inspection{}, err
	}
	verdict, err := solver.Judge(g, p.Sizes()...)
	if err != nil {
		return inspection{}, err
	}
	found := inspection{game: g, position: p, Verdict: verdict, isTruncated: mayHaveMoreMoves(g, p, len(verdict.Destinations))}
	if found.Losing {
		found.grundy = new(int64(0))
		return found, nil
	}
	value, err := solver.GrundyValue(g, p, progress)
	if errors.Is(err, solver.ErrBound) {
		return found, nil
	}
	found.grundy = &value
	return found, err
}

// mayHaveMoreMoves reports whether listedCount destinations may be only some of the winning moves from p.
func mayHaveMoreMoves(g solver.Game, p game.Position, listedCount int) bool {
	switch typedGame, ok := g.(*own.Game); {
	case !ok:
		return false
	case typedGame.OneHeap() == nil:
		return listedCount == own.MaxDestinationCount && p.Largest() > sweep.Limit(typedGame.Rulebook())
	case typedGame.Pattern().IsProved():
		// A period lists only the splits with a small part, which can be fewer than the limit.
		list, _ := typedGame.OneHeap().FindWinningMoves(p, own.MaxDestinationCount, nil) // Judge has returned any error.
		return list.HasMore
	}
	return listedCount == own.MaxDestinationCount
}

// group names the block or the beam of a P-position, if it is in one.
func (i inspection) group() string {
	if grouper, ok := i.game.(solver.Grouper); ok && i.Losing {
		return grouper.GroupOf(i.position)
	}
	return ""
}

func (i inspection) asLines() []string {
	verdict := "%v is winning (an N-position): the player to move wins."
	if i.Losing {
		verdict = "%v is losing (a P-position): the player to move loses."
	}
	lines := []string{fmt.Sprintf(verdict, i.position)}
	if group := i.group(); group != "" {
		lines = append(lines, fmt.Sprintf("Its %s: %s", i.game.(solver.Grouper).GroupKind(), group))
	}
	if i.grundy == nil {
		lines = append(lines, "Its Grundy value: out of range, past sizes of "+spell.Grouped(i.game.Facts().GrundyLimit))
	} else {
		lines = append(lines, fmt.Sprint("Its Grundy value: ", *i.grundy))
	}
	if !i.Losing && len(i.Destinations) == 0 {
		lines = append(lines, "It has no move, and in misère play a player who cannot move wins.")
	}
	for _, destination := range i.Destinations {
		lines = append(lines, fmt.Sprintf("Move to %v: %s", destination.To, destination.Words()))
	}
	if i.isTruncated {
		lines = append(lines, "There may be more: at most "+spell.Grouped(own.MaxDestinationCount)+" winning moves are listed.")
	}
	return lines
}

type inspectionJSON struct {
	gameJSON
	Position     []string          `json:"position"`
	Outcome      string            `json:"outcome"`
	Group        string            `json:"group,omitempty"`
	Grundy       *int64            `json:"grundy,string"`
	WinningMoves []destinationJSON `json:"winningMoves"`
	IsTruncated  bool              `json:"truncated,omitempty"`
}

type destinationJSON struct {
	To   []string  `json:"to"`
	Ways []wayJSON `json:"ways"`
}

type wayJSON struct {
	Taken  []string `json:"taken"`
	Mirror bool     `json:"mirror"`
	Words  string   `json:"words"`
	Remark string   `json:"remark,omitempty"`
}

func (i inspection) asJSON() inspectionJSON {
	description := inspectionJSON{
		gameJSON:     describeGame(i.game),
		Position:     decimals(i.position.Sizes()),
		Outcome:      "N",
		Group:        i.group(),
		Grundy:       i.grundy,
		WinningMoves: []destinationJSON{},
		IsTruncated:  i.isTruncated,
	}
	if i.Losing {
		description.Outcome = "P"
	}
	_, isTwoPile := i.game.(*twopile.Solver)
	for _, destination := range i.Destinations {
		move := destinationJSON{To: decimals(destination.To.Sizes())}
		for _, way := range destination.Ways {
			move.Ways = append(move.Ways, wayJSON{Taken: decimals(way.Taken), Mirror: isTwoPile && twopile.IsMirror(way), Words: way.Words, Remark: way.Remark})
		}
		description.WinningMoves = append(description.WinningMoves, move)
	}
	return description
}

// decimals writes numbers as strings, since many readers of JSON round those above 2^53.
func decimals[Integer int | int64](numbers []Integer) []string {
	var texts []string
	for _, n := range numbers {
		texts = append(texts, strconv.FormatInt(int64(n), 10))
	}
	return texts
}
