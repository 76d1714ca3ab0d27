package main

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"coldmap/game"
	"coldmap/game/typed"
	"coldmap/solver"
	"coldmap/solver/export"
)

type listCommand struct {
	gameChoice
	Bound string  `arg:"" help:"N or M, as in 1000 or 1e7."`
	BFile *string `name:"bfile" placeholder:"COLUMN" help:"Write one column as a b-file: a heap (a, b, c, or for own x, y, z), sum, or difference."`
}

func (listCommand) Help() string {
	return `The CSV has the sizes, and for a built-in game the block or the beam.
The terms of a b-file never change as the bound grows, so it can be shorter than the CSV, or in another order.

Examples:

  coldmap list three-heap 128
  coldmap list two-pile 1000 --moves 1,1
  coldmap list two-pile 1e6 --bfile b`
}

func (command listCommand) Run(c *console) error {
	return writeFile(c, command.gameChoice, export.Positions, command.Bound, command.BFile)
}

type tableCommand struct {
	gameChoice
	Bound string  `arg:"" help:"The last N or M, as in 128 or 1e6."`
	BFile *string `name:"bfile" placeholder:"COLUMN" help:"Write one column as a b-file: sum, count, or for one heap winning."`
}

func (tableCommand) Help() string {
	return `Examples:

  coldmap table three-heap 128
  coldmap table two-pile 10000 --bfile count`
}

func (command tableCommand) Run(c *console) error {
	return writeFile(c, command.gameChoice, export.Sums, command.Bound, command.BFile)
}

// writeFile streams a CSV, or a b-file if a column is given.
func writeFile(c *console, choice gameChoice, contents export.Contents, boundText string, column *string) error {
	g, err := choice.choose(c)
	if err != nil {
		return err
	}
	limit := export.Limit(g, contents)
	if _, ok := g.(solver.TypedGame); ok { // Write checks the limit, after any search for a pattern.
		limit = solver.SumLimit(g)
	}
	bound, err := readBound(g, boundText, limit)
	if err != nil {
		return err
	}
	c.slowLines = newSlowLineNote(g, bound)
	file := export.File{Game: g, Bound: bound, Contents: contents, Format: export.CSV}
	if column != nil {
		file.Format = export.BFile
		file.Column = *column
	}
	_, err = file.Write(c, c.progress)
	return err
}

type grundyCommand struct {
	gameChoice
	Largest string  `arg:"" help:"The largest size in the matrix, up to 4096. For own, up to 1000 with two heaps and 100 with three. One heap has the limit of its game."`
	BFile   *string `name:"bfile" placeholder:"COLUMN" enum:"grundy" help:"Write the values of one heap as a b-file. The column is grundy."`
	Heap    *string `placeholder:"SIZE" help:"The size of the fixed heap, which three heaps need. It is the last one unless named, as in x=5."`
}

func (grundyCommand) Help() string {
	return `The first row and the first column hold the sizes, from 0. A cell that is not a position is empty.
A game on one heap has a row for each size.

Examples:

  coldmap grundy two-pile 64
  coldmap grundy three-heap 64 --heap 22
  coldmap grundy own 20 --rules chomp --heap x=20
  coldmap grundy own 100 --rules "octal 0.77" --bfile grundy`
}

func (command grundyCommand) Run(c *console) error {
	g, err := command.choose(c)
	if err != nil {
		return err
	}
	limit := g.Facts().GrundyLimit
	if solver.Heaps(g) == 1 { // Write checks the limit, after any search for a period.
		limit = game.SizeLimit - 1
	}
	largest, err := typed.Whole(command.Largest, limit)
	if err != nil {
		return fmt.Errorf("the largest size: %w", err)
	}
	c.slowLines = newSlowLineNote(g, big.NewInt(largest))
	matrix := export.Matrix{Game: g, Largest: largest}
	if command.BFile != nil {
		matrix.Format = export.BFile
	}
	if err := command.fixHeap(&matrix); err != nil {
		return err
	}
	_, err = matrix.Write(c, c.progress)
	return err
}

// fixHeap gives a matrix the heap that its two axes leave over.
func (command grundyCommand) fixHeap(matrix *export.Matrix) error {
	needsHeap := solver.Heaps(matrix.Game) > 2
	switch {
	case needsHeap && command.Heap == nil:
		return errors.New("a matrix shows two heaps: give the size of the third, as in --heap 22")
	case !needsHeap && command.Heap != nil:
		return fmt.Errorf("--heap: the %s game has no third heap", matrix.Game.Facts().Name)
	case !needsHeap:
		return nil
	}
	text := *command.Heap
	if name, size, found := strings.Cut(text, "="); found {
		matrix.Heap, text = strings.ToLower(strings.TrimSpace(name)), size
	}
	size, err := typed.Whole(text, game.SizeLimit-1)
	if err != nil {
		return fmt.Errorf("--heap: %w", err)
	}
	matrix.Fixed = []int64{size}
	return nil
}
