package own

import (
	"coldmap/game/rulebook"
	"coldmap/solver/own/sweep"
)

// A Table holds the losing positions up to some side. It and the next three types are part of this package's documented API.
type Table = sweep.Table

// A GrundyTable holds the Grundy values up to some side.
type GrundyTable = sweep.GrundyTable

// A Finder tells which line wins from a position of a [Table].
type Finder = sweep.Finder

// A Sieve evaluates only and count for 64 positions at once.
type Sieve = sweep.Sieve

// NewTable returns an empty table of losing positions.
func NewTable(rules *rulebook.Rules) *Table { return sweep.NewTable(rules) }

// NewGrundyTable returns an empty table of Grundy values.
func NewGrundyTable(rules *rulebook.Rules) *GrundyTable { return sweep.NewGrundyTable(rules) }

// NewFinder returns a finder that tests these lines of the table's rules, in this order.
func NewFinder(table *Table, lines []*rulebook.Line) *Finder { return sweep.NewFinder(table, lines) }

// NewSieve returns a sieve for the only and count statements of some rules.
func NewSieve(rules *rulebook.Rules) *Sieve { return sweep.NewSieve(rules) }
