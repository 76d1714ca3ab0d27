package automaton

import (
	"fmt"
	"strconv"
	"strings"
)

// WalnutName returns Walnut's name for the system, or "" if Walnut has none with these weights.
func (n *Numeration) WalnutName() string {
	switch {
	case n.IsBase():
		return "msd_" + strconv.Itoa(n.Radix())
	case n == Fibonacci:
		return "msd_fib"
	}
	return ""
}

// Walnut returns the automaton in the text format of the Walnut prover. It needs a [Numeration.WalnutName].
func (d *DFA) Walnut() (string, error) {
	name := d.numeration.WalnutName()
	if name == "" {
		return "", fmt.Errorf("the numeration %s has no equivalent in Walnut", d.numeration.name)
	}
	var text strings.Builder
	text.WriteString(strings.TrimSpace(strings.Repeat(name+" ", len(d.tracks))) + "\n")
	for state, isAccepting := range d.accepting {
		output := 0
		if isAccepting {
			output = 1
		}
		fmt.Fprintf(&text, "\n%d %d\n", state, output)
		for _, t := range d.Transitions(state) {
			fmt.Fprintf(&text, "%s -> %d\n", joinDigits(t.Digits), t.To)
		}
	}
	return text.String(), nil
}

// Graphviz returns the automaton in the DOT language. An edge lists its symbols, one on each line.
func (d *DFA) Graphviz() string {
	var text strings.Builder
	fmt.Fprintf(&text, "digraph automaton {\n\tlabel=\"%s, most significant digit first\";\n", d.numeration.name)
	text.WriteString("\trankdir=LR;\n\tnode [shape=circle];\n\tstart [shape=point];\n\tstart -> 0;\n")
	for state, isAccepting := range d.accepting {
		if isAccepting {
			fmt.Fprintf(&text, "\t%d [shape=doublecircle];\n", state)
		}
		var targets []int
		labels := map[int][]string{}
		for _, t := range d.Transitions(state) {
			if labels[t.To] == nil {
				targets = append(targets, t.To)
			}
			labels[t.To] = append(labels[t.To], joinDigits(t.Digits))
		}
		for _, target := range targets {
			fmt.Fprintf(&text, "\t%d -> %d [label=\"%s\"];\n", state, target, strings.Join(labels[target], `\n`))
		}
	}
	return text.String() + "}\n"
}

func joinDigits(digits []int) string { return strings.Trim(fmt.Sprint(digits), "[]") }
