// Package losingsettest builds losing sets for tests. Its functions panic on any error.
package losingsettest

import (
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/own/losingset"
	"coldmap/solver/own/pattern"
	"coldmap/solver/own/sweep"
)

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// ReadRules parses a text of rules, or the name of an example.
func ReadRules(text string) *rulebook.Rules {
	rules, err := rulebook.ReadOrExample(text)
	check(err)
	return rules
}

// NewSweepTable returns the sweep's table of rules, solved to extent.
func NewSweepTable(rules *rulebook.Rules, extent int64) *sweep.Table {
	table := sweep.NewTable(rules)
	check(table.Extend(extent, nil))
	return table
}

// NewTable returns the set of a table of rules that is solved to extent.
func NewTable(rules *rulebook.Rules, extent int64) *losingset.Table {
	return losingset.NewTable(NewSweepTable(rules, extent))
}

// NewPattern searches for the pattern of the rules of table, which must be provable.
func NewPattern(table losingset.LosingSet) *losingset.Pattern {
	result, err := pattern.Search(table.Rules(), pattern.Options{}, nil)
	check(err)
	if result.Status != solver.PatternProved {
		panic("no pattern is proved for " + table.Rules().Text)
	}
	return losingset.NewPattern(result, table)
}
