// Package export writes a game's P-positions, and its sum at every bound, as
// CSV or as a b-file, and its Grundy values as a CSV matrix or, for one heap, as a sequence.
// A b-file is the format of the OEIS: each line holds the index of a term, a space and the term.
// No file uses a conjecture.
package export

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/big"
	"slices"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/solver"
)

// MaxRows is the limit on rows for a file that must be held in memory, as in a browser.
const MaxRows = 10_000_000

// ErrTooManyRows is wrapped by the error for a file that would pass its limit on rows.
var ErrTooManyRows = errors.New("too many rows")

var errNoGame = errors.New("the file has no game")

// Contents says what the rows of a file are.
type Contents string

// The contents of a file.
const (
	Positions Contents = "positions" // the P-positions that the sum counts
	Sums      Contents = "sums"      // the totals at each bound from 1
)

// A Format is a way to write rows.
type Format string

// The formats.
const (
	CSV   Format = "csv"
	BFile Format = "bfile"
)

// A File describes one file to write.
type File struct {
	Game     solver.Game
	Bound    *big.Int
	Contents Contents
	Format   Format
	Column   string // what a b-file holds: one of [Columns]
	MaxRows  int64  // the limit on rows, not counting a header; 0 for none
}

// Columns lists what a b-file with these contents can hold.
func Columns(g solver.Game, contents Contents) []string {
	switch isOneHeap := solver.Heaps(g) == 1; {
	case contents == Sums && isOneHeap:
		return []string{sumColumn, countColumn, winningColumn}
	case contents == Sums:
		return []string{sumColumn, countColumn}
	case isOneHeap:
		return g.Rules().Traits().Names()
	}
	var names []string
	for _, column := range solver.Columns(g) {
		names = append(names, column.Name)
	}
	return names
}

// Limit returns the greatest bound of a file with these contents, however many rows it may have.
// For the positions of typed rules it grows once they have a proved pattern, which [File.Write] searches for if it needs one.
func Limit(g solver.Game, contents Contents) *big.Int {
	if contents == Sums {
		return solver.LimitUpTo(g, solver.MaxGrowthBound)
	}
	return solver.LimitUpTo(g, game.SizeLimit)
}

// Write streams the file to w and returns its number of rows, not counting a
// header. A file that is refused is refused before anything is written.
//
// A b-file is a prefix of the same b-file at any greater bound. So one of positions
// ends before the first that the bound may leave out.
func (f File) Write(w io.Writer, progress solver.Progress) (rows int64, err error) {
	if err := f.check(); err != nil {
		return 0, err
	}
	if f.Contents == Positions {
		if err := solver.PrepareBound(f.Game, f.clampBound(math.MaxInt64), progress.Between(0, 0)); err != nil {
			return 0, err
		}
	}
	// The limit on rows is checked first, because in a built-in game it is the lower one.
	if err := f.checkRows(progress); err != nil {
		return 0, err
	}
	if err := f.checkBound(); err != nil {
		return 0, err
	}
	out := newRowWriter(w, f.Format)
	if f.Contents == Sums {
		err = f.writeSums(out, progress)
	} else {
		err = f.writePositions(out, progress)
	}
	if err != nil {
		return 0, err
	}
	return out.finish()
}

// Name returns a name for the file, as in "coldmap-two-pile-M1000-bfile-b.txt".
func (f File) Name() string {
	name := Stem(f.Game, f.Bound)
	if f.Contents == Sums {
		name += "-sums"
	}
	if f.Format == BFile {
		return name + "-bfile-" + f.Column + ".txt"
	}
	return name + ".csv"
}

// Stem returns the start of a file name that says the game, any changed moves
// and the bound, as in "coldmap-two-pile-nim-M1000". A long bound is shortened.
func Stem(g solver.Game, bound *big.Int) string {
	digits := bound.String()
	lead := strings.TrimRight(digits, "0")
	switch {
	case len(digits) > 20 && len(lead) <= 20:
		digits = fmt.Sprintf("%se%d", lead, len(digits)-len(lead))
	case len(digits) > 40:
		digits = fmt.Sprintf("%s_%ddigits", digits[:20], len(digits))
	}
	return "coldmap-" + solver.VariantOf(g).Slug + "-" + g.Facts().BoundLetter + digits
}

func (f File) check() error {
	switch {
	case f.Game == nil:
		return errNoGame
	case f.Contents != Positions && f.Contents != Sums:
		return fmt.Errorf("a file holds %s or %s, not %q", Positions, Sums, f.Contents)
	case f.Format != CSV && f.Format != BFile:
		return fmt.Errorf("a file's format is %s or %s, not %q", CSV, BFile, f.Format)
	case f.MaxRows < 0:
		return errors.New("the limit on rows is negative")
	}
	if columns := Columns(f.Game, f.Contents); f.Format == BFile && !slices.Contains(columns, f.Column) {
		return fmt.Errorf("there is no column called %q: choose %s", f.Column, strings.Join(columns, " or "))
	}
	return solver.CheckBound(f.Game.Facts().BoundLetter, f.Bound, solver.SumLimit(f.Game))
}

// clampBound returns the file's bound, or limit if that is less.
func (f File) clampBound(limit int64) int64 {
	if !f.Bound.IsInt64() {
		return limit
	}
	return min(f.Bound.Int64(), limit)
}

func (f File) checkBound() error {
	limit := Limit(f.Game, f.Contents)
	err := solver.CheckBound(f.Game.Facts().BoundLetter, f.Bound, limit)
	if _, isTyped := f.Game.(solver.TypedGame); err != nil && isTyped && f.Contents == Positions && limit.Cmp(big.NewInt(solver.MaxGrowthBound)) < 0 {
		return fmt.Errorf("%w: a file holds only solved values, and never uses a conjecture", err)
	}
	return err
}

// checkRows refuses a file that has more rows than its limit.
func (f File) checkRows(progress solver.Progress) error {
	if _, isTyped := f.Game.(solver.TypedGame); f.MaxRows == 0 || isTyped && f.checkBound() != nil {
		return nil
	}
	bound := f.clampBound(Limit(f.Game, Positions).Int64())
	rows := bound
	if f.Contents == Positions {
		var err error
		rows, err = f.estimateRowCount(bound, progress.Between(0, 0))
		if err != nil {
			return err
		}
	}
	if rows > f.MaxRows {
		return tooManyRows(f.MaxRows)
	}
	return nil
}

func tooManyRows(maxRows int64) error {
	return fmt.Errorf("%w: the limit for a file is %s, so choose a smaller bound", ErrTooManyRows, spell.Grouped(maxRows))
}
