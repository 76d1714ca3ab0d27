package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

var baselines = map[int64]*figure{}

// unionFind is the best time of the published method, in Go or in C, whichever
// is faster. Each run is a fresh process, and its answer goes into sums.
func unionFind(m int64) *figure {
	if baselines[m] != nil {
		return baselines[m]
	}
	best := func(command ...string) float64 {
		return sample(func() float64 {
			var out []byte
			took := milliseconds(func() { out = must(exec.Command(command[0], append(command[1:], fmt.Sprint(m))...).Output()) })
			expect(m, strings.Fields(string(out))[0])
			return took
		})[0]
	}
	f := once("union-find in Go", "ms", nil)
	f.measure = func() float64 {
		inGo := best(must(os.Executable()), "-baseline")
		if *cSource == "" {
			return inGo
		}
		program := filepath.Join(".tools", "baseline")
		must(exec.Command("cc", "-O2", "-o", program, *cSource).Output())
		inC := best(program)
		f.name = "union-find in Go (C: " + digits(inC) + " ms)"
		if inC < inGo {
			f.name = "union-find in C (Go: " + digits(inGo) + " ms)"
		}
		return min(inGo, inC)
	}
	baselines[m] = f
	return f
}

// scaledUnionFind is what the published method would take if it stayed linear and had the memory: 16 bytes for each unit of m.
func scaledUnionFind(m int64) *figure {
	const measured = 100_000_000
	return once("union-find, scaled up from 10^8", "ms", func() float64 { return unionFind(measured).get() * float64(m) / measured })
}

// sums holds each f(m) that has been seen. The first is too far for a second method to reach in a benchmark.
var sums = map[int64]string{1e11: "1154130643162549557598"}

// expect stops the run if two ways of computing f(m) disagree.
func expect(m int64, sum string) {
	if known, ok := sums[m]; ok && known != sum {
		log.Fatalf("f(%d) came out as both %s and %s", m, known, sum)
	}
	sums[m] = sum
}
