package main

import (
	"fmt"
	"log"
	"math/big"
	"net/url"
	"os/exec"
	"strings"

	"coldmap/game/spell"
	"coldmap/solver"
	"coldmap/solver/own"
	"coldmap/web/tools/drive"
)

// An ownSum is a sum of typed rules.
type ownSum struct {
	name, rules string
	bound       int64
}

func (s ownSum) String() string { return "own, " + s.name + " to " + spell.Grouped(s.bound) }

var ownResults = map[ownSum]string{}

// checkResult stops the run if two ways of computing a sum disagree.
func (s ownSum) checkResult(sum string) {
	if expected, ok := ownResults[s]; ok && expected != sum {
		log.Fatalf("%v came out as both %s and %s", s, expected, sum)
	}
	ownResults[s] = sum
}

// timeProgram times a program that prints the sum first.
func (s ownSum) timeProgram(program string, arguments ...string) float64 {
	var output []byte
	duration := milliseconds(func() { output = must(exec.Command(program, arguments...).Output()) })
	s.checkResult(strings.Fields(string(output))[0])
	return duration
}

// timeCommand times the sum on the command line.
func (s ownSum) timeCommand(method solver.MethodName) *figure {
	return timed(fmt.Sprintf("Command: %v, %s", s, method), func() float64 {
		return s.timeProgram(program(), "sum", "own", fmt.Sprint(s.bound), "--rules", s.rules, "--method", string(method))
	})
}

// timePackage times the sum through the Go packages, from the text of the rules.
func (s ownSum) timePackage(name solver.MethodName) *figure {
	return native(fmt.Sprintf("%v, %s", s, name), func() {
		method := must(solver.FindMethod(must(own.Read(s.rules)), name))
		s.checkResult(must(method.Sum(big.NewInt(s.bound), nil)).Sum.String())
	})
}

// pageSumFigures are the measurements of a sum in the page.
type pageSumFigures struct{ duration, workerDuration, workerMemory *figure }

// timeSweep times a sum by the sweep, from Compute until the result is on show.
func (l lab) timeSweep(s ownSum) pageSumFigures {
	var megabytes, workerDuration float64
	duration := timed(fmt.Sprintf("Page: %v, sweep", s), func() float64 {
		return l.open("method=sweep&rules="+url.PathEscape(s.rules), func(tab *drive.Tab) float64 {
			tab.Wait(searched)
			duration := stopwatch(tab, submit("bound", s.bound), summed)
			s.checkResult(tab.Data("#sum", "value"))
			megabytes = workerMemory(tab)
			workerDuration = drive.Eval[float64](tab, `Number($("#result").dataset.took)`)
			return duration
		})
	})
	newFigure := func(quantity, unit string, value *float64) *figure {
		return once(fmt.Sprintf("Page: the worker's %s for %v, sweep", quantity, s), unit, func() float64 {
			duration.get()
			return *value
		})
	}
	return pageSumFigures{duration, newFigure("time", "ms", &workerDuration), newFigure("memory", "MB", &megabytes)}
}

// timeTyping times a sum from the input event that completes its rules until the result is on show.
func (l lab) timeTyping(s ownSum) *figure {
	return timed(fmt.Sprint("Page: from the last key to ", s), func() float64 {
		return l.open(fmt.Sprint("rules=take%201,0&N=", s.bound), func(tab *drive.Tab) float64 {
			tab.Wait(summed)
			previous := tab.Data("#sum", "value")
			duration := stopwatch(tab, typeRules(s.rules), fmt.Sprintf(`%s && $("#sum").dataset.value != %q`, summed, previous))
			s.checkResult(tab.Data("#sum", "value"))
			return duration
		})
	})
}
