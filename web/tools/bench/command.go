package main

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"syscall"
)

// program builds the command line when it is first needed, and returns its path.
var program = sync.OnceValue(func() string {
	const path = ".tools/coldmap"
	must(exec.Command("go", "build", "-o", path, "./solver/cmd/coldmap").Output())
	return path
})

// execute runs the command line with its output thrown away, and returns its time
// in milliseconds and its peak memory in megabytes.
func execute(arguments, input string) (took, memory float64) {
	command := exec.Command(program(), strings.Fields(arguments)...)
	command.Stdin = strings.NewReader(input)
	took = milliseconds(func() { must(0, command.Run()) })
	return took, peakMemory(command.ProcessState)
}

func peakMemory(process *os.ProcessState) float64 {
	peak := float64(process.SysUsage().(*syscall.Rusage).Maxrss)
	if runtime.GOOS == "darwin" { // It counts bytes, where the others count kilobytes.
		return peak / 1e6
	}
	return peak * 1024 / 1e6
}

func command(arguments string) *figure {
	return timed("Command: `"+arguments+"`", func() float64 {
		took, _ := execute(arguments, "")
		return took
	})
}

// commandLine times each command at a small and a large size, beside one that does next to nothing.
func commandLine() {
	start := command("sum two-pile 10")
	for _, arguments := range []string{
		fmt.Sprint("sum two-pile ", large), "sum two-pile 1e10", "sum three-heap 10^18", "sum three-heap 10^10000-1",
		fmt.Sprint("list two-pile ", small), fmt.Sprint("list two-pile ", large),
		"table three-heap 173", fmt.Sprint("table two-pile ", csvBound),
		"inspect two-pile 34,56", "inspect two-pile 30000000,43501127",
		"grundy two-pile 173", "grundy two-pile 4096",
	} {
		row(command(arguments), start, 0)
	}
	for _, m := range []int64{small, listBound} {
		row(timed(fmt.Sprint("Command: `compare two-pile`, the pairs to ", m), func() float64 {
			took, _ := execute("compare two-pile", pairList(m))
			return took
		}), start, 0)
	}

	row(timed("Command: `compare two-pile`, a million sums", func() float64 {
		took, _ := execute("compare two-pile", sumList(1_000_000))
		return took
	}), start, 0)

	var peak float64
	farthest := once("Command: `sum two-pile 1e13`, one run", "ms", func() (took float64) {
		took, peak = execute("sum two-pile 1e13", "")
		return took
	})
	row(farthest, start, 0)
	row(once("Command: `sum two-pile 1e13`, peak memory", "MB", func() float64 {
		farthest.get()
		return peak
	}), limit(2000, "MB"), 1)
}
