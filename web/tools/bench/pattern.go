package main

import (
	"coldmap/game/rulebook"
	"coldmap/solver/own"
)

// provedSums are games with a pattern. The first three have targets, and the search was not tuned to the others.
var provedSums = []ownSum{
	{"Euler 488", "take n, 0, 0; any order; only x != y and y != z and x != z; count 0 < x < y < z", 1e18},
	{"Euler 899", "take n, min(x, y) - n if n < x and min(x, y) - n < y; count x > 0 and y > 0", 1e18},
	{"Wythoff", "take n, 0; take n, n; any order; count x <= y", 1e18},
	{"misère 2-Wythoff", "take n, 0; take n, n; take n, n + 1; any order; misere", 1e18},
	{"subtraction on two heaps", "take {2, 5, 6}, 0; take 1, 1; any order", 1e18},
	{"Moore's Nim", "take n, m, 0; any order", 1e18},
}

// patternlessExamples names the examples on which the search gives up.
var patternlessExamples = []string{"maharaja", "euler-260", "chomp"}

func patternCommands() {
	for _, s := range provedSums {
		euler260C.printRow(s.timeCommand(own.MethodAuto), 0.25)
	}
	for _, arguments := range []string{
		"sum own 10^1000 --rules wythoff", "sum own 10^1000 --rules nim", "pattern own --rules euler-488",
		"inspect own 10^18,10^17+3 --rules wythoff", "sum own 10^16 --rules euclid --method conjecture",
	} {
		euler260C.printRow(command(arguments), 0)
	}
}

func patternPackages() {
	for _, s := range provedSums {
		euler260C.printRow(s.timePackage(own.MethodAuto), 0)
	}
	for _, name := range patternlessExamples {
		euler260C.printRow(native("own, giving up on "+name, func() { must(must(own.Read(name)).Search(0, nil)) }), 0)
	}
}

func (l lab) patterns() {
	for _, s := range provedSums {
		euler260C.printRow(l.timeTyping(s), 3)
	}
	for _, name := range patternlessExamples {
		text := must(rulebook.ReadOrExample(name)).Text
		euler260C.printRow(l.action("own, giving up on "+name, "rules=take%201,0", typeRules(text), `$("#pattern").dataset.status == "none"`), 10)
	}
}
