package main

import (
	"math/big"
	"time"

	"coldmap/solver"
	"coldmap/solver/own"
)

// slowWorkDuration is how long work on typed rules goes on before its slow lines are named.
const slowWorkDuration = 3 * time.Second

// A slowLineNote names, once, the lines of typed rules that are tried move by move. The zero value names none.
type slowLineNote struct {
	game    *own.Game
	bound   *big.Int
	dueTime time.Time
}

func newSlowLineNote(g solver.Game, bound *big.Int) slowLineNote {
	typedGame, _ := g.(*own.Game)
	return slowLineNote{typedGame, bound, time.Now().Add(slowWorkDuration)}
}

// takeMessages returns a message for each slow line on the first call after the due time, and otherwise nothing.
func (n *slowLineNote) takeMessages(now time.Time) (messages []string) {
	if n.game == nil || now.Before(n.dueTime) {
		return nil
	}
	for _, line := range n.game.FindSlowLines(n.bound) {
		messages = append(messages, line.Name()+", is tried move by move, which is slow")
	}
	n.game = nil
	return messages
}
