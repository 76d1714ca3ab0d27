// Coldmap sums, lists and checks the losing positions of take-away games from the
// command line. Run "coldmap --help", or see docs/command-line.md.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"slices"

	"github.com/alecthomas/kong"
	"golang.org/x/term"

	"coldmap/game/rulebook"
)

// The exit codes.
const (
	exitSuccess = 0
	exitDiffers = 1 // compare found a difference, or pattern refuted a guess
	exitTrouble = 2 // bad input, or a file that cannot be read or written
	exitPartial = 3 // compare found nothing wrong but could not check everything, or pattern has no proof
)

const description = `Sums, lists and checks the losing positions of take-away games:
three-heap (Project Euler 488), two-pile (Project Euler 665), and own, whose rules you give.

Examples:

  coldmap sum two-pile 1e7
  coldmap sum three-heap 1e18 --json
  coldmap sum own 100 --rules "take n, 0; take n, n; any order"
  coldmap sum own 1e18 --rules euler-899
  coldmap pattern own --rules wythoff
  coldmap list two-pile 1000 --moves 1,1
  coldmap table three-heap 128
  coldmap inspect two-pile 34,56
  coldmap grundy two-pile 64
  coldmap compare two-pile mine.txt`

// commands is the grammar of the command line.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Sum     sumCommand     `cmd:"" help:"Print the sum over the losing positions that a bound covers."`
	List    listCommand    `cmd:"" help:"Write the losing positions that the sum counts."`
	Table   tableCommand   `cmd:"" help:"Write the sum and the count at every bound."`
	Pattern patternCommand `cmd:"" help:"Find the pattern of typed rules, and prove it."`
	Inspect inspectCommand `cmd:"" help:"Say who wins from a position, and how."`
	Grundy  grundyCommand  `cmd:"" help:"Write Grundy values as a CSV matrix."`
	Compare compareCommand `cmd:"" help:"Find the first error in a list of positions or sums."`
}

func main() {
	interrupted := make(chan os.Signal, 1)
	if !signal.Ignored(os.Interrupt) { // A script's background job is meant to outlive Ctrl-C.
		signal.Notify(interrupted, os.Interrupt)
	}

	c := &console{in: os.Stdin, out: os.Stdout, messages: os.Stderr}
	if term.IsTerminal(int(os.Stderr.Fd())) {
		c.bar = newBar(os.Stderr)
	}
	// The command has its own goroutine, so that Ctrl-C works even while it waits to read or write.
	finished := make(chan int)
	go func() { finished <- run(os.Args[1:], c) }()
	select {
	case code := <-finished:
		c.bar.close()
		os.Exit(code)
	case <-interrupted:
		c.bar.close()
		dieOfInterrupt()
	}
}

// run carries out one command line, and returns the exit code.
func run(args []string, c *console) int {
	if len(args) == 0 {
		args = []string{"--help"}
	}
	var answered bool // by --help or --version
	parser := kong.Must(&commands{},
		kong.Name("coldmap"),
		kong.Description(description),
		kong.Vars{"version": version(), "examples": rulebook.ExampleNames()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(c, io.Discard),
		kong.Exit(func(int) { answered = true }),
	)
	parsed, err := parser.Parse(withMinusSigns(args))
	if answered {
		return exitSuccess
	}
	if err != nil {
		c.note(fmt.Sprintf("%v (see coldmap --help)", err))
		return exitTrouble
	}

	err = parsed.Run(c)
	switch {
	case errors.Is(err, errDiffers), errors.Is(err, errRefuted):
		return exitDiffers
	case errors.Is(err, errPartial), errors.Is(err, errUnproved):
		return exitPartial
	case err == nil || isClosedPipe(err):
		return exitSuccess
	}
	c.note(err.Error())
	return exitTrouble
}

var negativeNumber = regexp.MustCompile(`^-[\d.(]`)

// withMinusSigns writes "-5" as "−5". No flag starts with a digit, and this way the parser
// passes it on as a number, whose reader can say that it is negative.
func withMinusSigns(args []string) []string {
	args = slices.Clone(args)
	for i, arg := range args {
		if arg == "--" {
			break
		}
		if negativeNumber.MatchString(arg) {
			args[i] = "−" + arg[1:]
		}
	}
	return args
}
