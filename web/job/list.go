package job

import (
	"strconv"

	"coldmap/solver"
	"coldmap/solver/export"
)

// ListFile returns the file that a [List] request asks for.
func ListFile(g solver.Game, r Request) export.File {
	return export.File{Game: g, Bound: r.Bound, Contents: r.Contents, Format: r.Format, Column: r.Column, MaxRows: export.MaxRows}
}

func list(j Job) (string, error) {
	rows, err := ListFile(j.Game, j.Request).Write(j.File, j.Progress)
	return strconv.FormatInt(rows, 10), err
}

// DecodeRows reads the answer of a job that writes a file.
func DecodeRows(answer string) (int64, error) {
	in := fields{rest: []string{answer}}
	rows := in.whole()
	return rows, in.end()
}
