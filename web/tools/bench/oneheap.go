package main

import "coldmap/solver/own"

const grundysGameRules = "split n, x - n if 0 < n < x - n"

var (
	oneHeapProgram = newCProgram("one-heap", oneHeapSource)

	grundysGame     = ownSum{"Grundy's game", grundysGameRules, 1e5}
	subtractSquare  = ownSum{"subtract a square", "take n^2", 1e6}
	grundysGameC    = oneHeapProgram.newBaseline(grundysGame, "grundys-game")
	subtractSquareC = oneHeapProgram.newBaseline(subtractSquare, "subtract-a-square")
)

// oneHeapPuzzles are the final questions of Project Euler problems.
var oneHeapPuzzles = []ownSum{
	{"Euler 306", "split n, x - 2 - n; count x > 0", 1e6},
	{"Euler 310", "take n^2; heaps 3 unordered", 1e5},
	{"Euler 649", "take {2, 3, 5, 7}; heaps 200; modulo 10^9", 10_000_018},
	{"Euler 888", "take {1, 2, 4, 9}; split n, x - n; heaps 1249 unordered; count x > 0; modulo 912491249", 12_491_249},
}

// otherOneHeapSums have no target.
var otherOneHeapSums = []ownSum{
	{"octal 0.007", "octal 0.007", 73_501},
	{"octal 0.356", "octal 0.356; heaps 2", 1e18},
	{"a divisor of the heap", "take n if n < x and x mod n = 0; heaps 3", 73_501},
	{"a prime amount", "take n if prime(n)", 73_501},
}

func oneHeapCommands() {
	grundysGameC.printRow(ownSum{grundysGame.name, grundysGameRules, 1e6}.timeCommand(own.MethodAuto), 5)
	subtractSquareC.printRow(subtractSquare.timeCommand(own.MethodAuto), 1)
	for _, s := range append(otherOneHeapSums, oneHeapPuzzles...) {
		grundysGameC.printRow(s.timeCommand(own.MethodAuto), 0)
	}
}

func oneHeapPackages() {
	for _, s := range append(oneHeapPuzzles, grundysGame) {
		grundysGameC.printRow(s.timePackage(own.MethodAuto), 0)
	}
}

func (l lab) oneHeapSums() {
	for _, s := range append(oneHeapPuzzles, grundysGame) {
		grundysGameC.printRow(l.timeTyping(s), 1)
	}
}
