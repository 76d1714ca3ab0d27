// Bench times every feature through the Go packages, the command line and the page,
// each beside its baseline, and prints a Markdown table. `make bench` runs it.
package main

import (
	"flag"
	"fmt"
	"log"

	"coldmap/solver/unionfind"
)

var (
	cSource          = flag.String("c", "", "a C program of the union-find method, which takes M and prints f(M)")
	threePilesSource = flag.String("c260", "", "a C program for Project Euler 260, which takes N and prints the sum")
	directSource     = flag.String("cdirect", "", "a C program of direct dynamic programmes, which takes a game and N and prints the sum")
	oneHeapSource    = flag.String("coneheap", "", "a C program for games on one heap, which takes a game and N and prints the sum")
	only             = flag.String("only", "", "a regular expression that picks rows")
	runCount         = flag.Int("runs", 5, "how many times a time is measured; the figure is their median")
	baseline         = flag.Int64("baseline", 0, "only print f of this by union-find: the baseline runs in a process of its own")
)

func main() {
	flag.Parse()
	if *baseline > 0 {
		fmt.Println(unionfind.Sum(*baseline))
		return
	}
	fmt.Println("| Work | Measured | Beside | Ratio | Target |\n| --- | --- | --- | --- | --- |")
	commandLine() // First, since a command's peak memory is never counted as less than this process's.
	sweepCommands()
	patternCommands()
	oneHeapCommands()
	packages()
	sweepPackages()
	patternPackages()
	oneHeapPackages()
	page()
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
