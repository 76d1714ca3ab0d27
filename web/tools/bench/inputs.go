package main

import (
	"math/big"
	"math/rand"
	"strings"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/export"
	"coldmap/solver/twopile"
)

// Sizes that nothing was tuned to.
const (
	small     = 73_501
	large     = 73_501_127
	listBound = 4_301_177 // just under a million pairs
	csvBound  = 8_664_001 // about 2 million pairs
)

// namedMoves are the named games, other than the standard one.
var namedMoves = []string{"", "1,1", "1,1;2,3"}

// hardMoves are the move sets of each kind that are known to take the most time or memory. Each is run only once.
var hardMoves = []string{
	"1,1;1,94;1,95;1,96;1,97;1,98;1,99;1,100",
	"93,93;94,94;95,95;96,96;97,97;98,98;99,99;100,100",
	"1,2;2,3;3,4;4,5;5,6;6,7;7,8;100,100",
	"1,2;2,3;9,75;65,83;67,68;96,100;98,99;100,100",
}

func movesName(moves string) string {
	if moves == "" {
		return "Nim"
	}
	return "moves `" + moves + "`"
}

func standard() solver.Game { return twopile.New(game.Standard()) }

func randomDigits(n int) string {
	random := rand.New(rand.NewSource(int64(n)))
	digits := []byte{'7'}
	for len(digits) < n {
		digits = append(digits, byte('0'+random.Intn(10)))
	}
	return string(digits)
}

// pairList returns the CSV of the pairs up to a bound.
func pairList(bound int64) string { return csvOf(export.Positions, bound) }

// sumList returns the CSV of the sums at each bound up to this one.
func sumList(bound int64) string { return csvOf(export.Sums, bound) }

func csvOf(contents export.Contents, bound int64) string {
	var text strings.Builder
	must(export.File{Game: standard(), Bound: big.NewInt(bound), Contents: contents, Format: export.CSV}.Write(&text, nil))
	return text.String()
}
