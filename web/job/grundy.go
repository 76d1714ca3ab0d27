package job

import (
	"strconv"

	"coldmap/solver"
	"coldmap/solver/export"
)

// MatrixFile returns the file that a [Grundy] request asks for. Its bound is the
// largest size on each axis, and a game with more than two heaps has the rest fixed.
func MatrixFile(g solver.Game, r Request) export.Matrix {
	matrix := export.Matrix{Game: g, Largest: r.Bound.Int64(), Heap: r.Fixed, Format: r.Format, MaxRows: export.MaxRows}
	for range solver.Heaps(g) - 2 {
		matrix.Fixed = append(matrix.Fixed, r.Heap)
	}
	return matrix
}

func grundyMatrix(j Job) (string, error) {
	rows, err := MatrixFile(j.Game, j.Request).Write(j.File, j.Progress)
	return strconv.FormatInt(rows, 10), err
}
