package main

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

// A cProgram is a baseline written in C for particular games. It prints the sum first.
type cProgram struct {
	source *string // the flag that names the source file; empty if there is none
	path   func() string
}

func newCProgram(name string, source *string) cProgram {
	return cProgram{source, sync.OnceValue(func() string {
		path := filepath.Join(".tools", name)
		must(exec.Command("cc", "-O2", "-o", path, *source).Output())
		return path
	})}
}

// A cBaseline is one run of a C program.
type cBaseline struct {
	*figure
	program cProgram
}

// newBaseline returns the time that the program takes for a sum. The sum's bound follows the arguments.
func (p cProgram) newBaseline(sum ownSum, arguments ...string) cBaseline {
	arguments = append(arguments, fmt.Sprint(sum.bound))
	name := strings.TrimPrefix(sum.String(), "own, ") + " in C"
	return cBaseline{timed(name, func() float64 { return sum.timeProgram(p.path(), arguments...) }), p}
}

// printRow prints a figure beside the baseline. Without the program's source, it stands beside f(10^8), with no target.
func (b cBaseline) printRow(f *figure, target float64) {
	if *b.program.source == "" {
		row(f, constructed(1e8), 0)
	} else {
		row(f, b.figure, target)
	}
}
