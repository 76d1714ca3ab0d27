package main

import (
	"fmt"

	"coldmap/solver/own"
	"coldmap/solver/own/sweep"
)

var (
	threePilesProgram = newCProgram("three-piles", threePilesSource)
	directProgram     = newCProgram("direct-dp", directSource)

	euler260  = ownSum{"Euler 260", "euler-260", 1000}
	chomp     = ownSum{"Chomp", "chomp", 400}
	euler260C = threePilesProgram.newBaseline(euler260)
	chompC    = directProgram.newBaseline(chomp, "chomp")
)

// A sweepCase is a sum with its baseline, and its target ratios to that, or 0.
type sweepCase struct {
	ownSum
	baseline                  cBaseline
	commandTarget, pageTarget float64
}

// newDirectCase returns a case whose baseline is the direct dynamic programme of the same game.
func newDirectCase(sum ownSum, nameInC string, commandTarget, pageTarget float64) sweepCase {
	return sweepCase{sum, directProgram.newBaseline(sum, nameInC), commandTarget, pageTarget}
}

var sweepCases = []sweepCase{
	{euler260, euler260C, 1.0 / 4, 1},
	{chomp, chompC, 1.0 / 20, 1.0 / 5},
	{ownSum{"Chomp", "chomp", 1000}, chompC, 0, 1},
	newDirectCase(ownSum{"Euler 899", "euler-899", 30_000}, "euler-899", 1.0/10, 1.0/5),
	newDirectCase(ownSum{"Euclid's game", "euclid", 30_000}, "euclid", 1.0/4, 1.0/2),
	newDirectCase(ownSum{"Divisor Nim", "divisor-nim", 500}, "divisor-nim", 1.5, 3),
	{ownSum{"rays and a step", "take n, 0, 0; take n, 2n, 0; take 1, 1, 1; any order", 1000}, euler260C, 0, 4},
	// The rest have only the general goal, twice the speed of C written for the game.
	newDirectCase(ownSum{"Nim Square", "nim-square", 613}, "nim-square", 0.5, 0.5),
	newDirectCase(ownSum{"R-Wythoff", "take n, 0 if x >= y; take n, n; any order; count x <= y", 1733}, "r-wythoff", 0.5, 0.5),
	newDirectCase(ownSum{"coprime amounts", "take n, m if gcd(n, m) = 1", 431}, "coprime", 0.5, 0.5),
	{ownSum{"Maharaja Nim", "maharaja", 30_000}, euler260C, 0, 0},
	{ownSum{"three heaps in order", "take n, 0, 0; take 0, n, 0; take 0, 0, n; take 1, 2, 3; misere", 1000}, euler260C, 0, 0},
	{ownSum{"prime amounts", "take n, 0 if prime(n); any order", 4321}, euler260C, 0, 0},
	{ownSum{"two counters", "take n, m if n != m", 17_330}, euler260C, 0, 0},
	{ownSum{"more than the other heap", "take n, 0 if n > y; any order", 30_000}, euler260C, 0, 0},
	{ownSum{"half of all the stones", "take n, m if 2n + 2m <= x + y", 30_000}, euler260C, 0, 0},
}

// spellingPairs holds two texts of each of some linear games.
var spellingPairs = [][2]string{
	{"leave n, y; leave x, n", "take n, 0; take 0, n"},
	{"take n, 0 if n <= 3 and x >= y; any order", "take 1, 0 if x >= y; take 2, 0 if x >= y; take 3, 0 if x >= y; any order"},
	{"take n, 0 if n <= x; take n, n; any order", "take n, 0; take n, n; any order"},
	{"take n, m if n = m or n = 0 or m = 0", "take n, 0; take 0, n; take n, n"},
	{"leave x - n, y - n; leave n, y; any order", "take n, n; take n, 0; any order"},
	{"take 2n + 3m, 0; any order", "take n + 2, 0; any order"},
	{"take n, 0 if n = y; any order", "take y, 0; any order"},
}

func sweepCommands() {
	for _, c := range sweepCases {
		c.baseline.printRow(c.timeCommand(sweep.Method), c.commandTarget)
	}
	// A search that fails may add a fifth to the time of a sum.
	for _, s := range []ownSum{euler260, chomp, {"Maharaja Nim", "maharaja", 30_000}} {
		row(s.timeCommand(own.MethodAuto), s.timeCommand(sweep.Method), 1.2)
	}
	for _, pair := range spellingPairs {
		printSpellingRow(pair)
	}
	for _, arguments := range []string{
		"list own 30000 --rules maharaja", "table own 1000 --rules euler-260", "inspect own 21000,30000 --rules maharaja",
		"inspect own 400,90,40 --rules chomp", "grundy own 1000 --rules maharaja", "grundy own 100 --rules chomp --heap x=100",
	} {
		euler260C.printRow(command(arguments), 0)
	}
}

// printSpellingRow compares the slower text of a game with three times the quicker one, or 50 ms if that is more.
func printSpellingRow(pair [2]string) {
	const bound = 10_000
	first := ownSum{pair[0], pair[0], bound}.timeCommand(sweep.Method)
	second := ownSum{pair[1], pair[1], bound}.timeCommand(sweep.Method)
	slower := once("Command: own, the slower spelling of `"+pair[0]+"` to 10,000", "ms", func() float64 { return max(first.get(), second.get()) })
	allowed := once("3 times the quicker, or 50 ms", "ms", func() float64 { return max(3*min(first.get(), second.get()), 50) })
	row(slower, allowed, 1)
}

func sweepPackages() {
	for _, c := range sweepCases {
		rules := must(own.Read(c.rules)).Rulebook()
		c.baseline.printRow(c.timePackage(sweep.Method), 0)
		c.baseline.printRow(native(fmt.Sprint(c.ownSum, ", the map's table"), func() { must(0, own.NewTable(rules).Extend(c.bound+1, nil)) }), 0)
	}
}

func (l lab) sweeps() {
	for _, c := range sweepCases {
		figures := l.timeSweep(c.ownSum)
		c.baseline.printRow(figures.duration, c.pageTarget)
		row(figures.workerMemory, limit(200, "MB"), 1)
		if c.ownSum == euler260 {
			euler260C.printRow(figures.workerDuration, 0.5)
		}
	}
}
