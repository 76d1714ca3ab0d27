// Package job holds the long work that the page hands to a worker, and the
// messages between the two. A message is a list of strings, so that neither
// program has to carry a general encoder. Each encoder sits beside its decoder.
package job

import (
	"encoding/base64"
	"errors"
	"math/big"
	"strconv"

	"coldmap/solver"
	"coldmap/solver/export"
)

// A Kind is a kind of job.
type Kind string

// The kinds of job that every game has, and what each answers with. A game can add its own to a [Runner].
const (
	Sum     Kind = "sum"     // a [Result]
	Check   Kind = "check"   // a [solver.Verification]
	List    Kind = "list"    // a file, and its number of rows
	Grundy  Kind = "grundy"  // likewise
	Compare Kind = "compare" // a [Comparison]
)

// A File is a file that the browser holds. Go only passes it on.
type File = any

// A Request asks for one job. Each kind of job uses only some of the fields.
type Request struct {
	Kind        Kind
	Game, Moves string // as a [solver.Game] names them
	Bound       *big.Int

	Method   solver.MethodName // of a sum
	Effort   int64             // of a search for a pattern; 0 is the default
	From     int64             // for a job that sends segments: how much the page has already
	Heap     int64             // the fixed heap of a matrix of Grundy values
	Fixed    string            // the name of that heap, if there is a choice
	Contents export.Contents   // of a list to write or to compare
	Format   export.Format     // of a list to write
	Column   string            // of a b-file, or those of a list to compare with commas between them
	Losing   string            // the value that marks a losing position in a list to compare

	// Pattern is the result of the page's search, which spares the worker its own. It may be empty.
	Pattern []byte

	// File travels beside the message, and the worker reads it into Text.
	File File
	Text string
}

// A PatternHolder is a solver whose pattern can be copied to the solver of the same rules in a worker.
type PatternHolder interface {
	// MarshalPattern encodes the result of the search, or returns nil if there is none yet.
	MarshalPattern() []byte
	LoadPattern(data []byte) error
}

// NewRequest returns a request about a game, up to a bound.
func NewRequest(kind Kind, g solver.Game, bound *big.Int) Request {
	request := Request{Kind: kind, Game: g.Facts().Name, Moves: solver.VariantOf(g).Moves, Bound: bound}
	if holder, ok := g.(PatternHolder); ok {
		request.Pattern = holder.MarshalPattern()
	}
	return request
}

var errDamaged = errors.New("the message is damaged")

// Encode returns the request as a message. The bound is in hexadecimal, which is quick to write at any length.
func (r Request) Encode() []string {
	return []string{
		string(r.Kind), r.Game, r.Moves, r.Bound.Text(16), string(r.Method),
		strconv.FormatInt(r.From, 10), strconv.FormatInt(r.Heap, 10), r.Fixed,
		string(r.Contents), string(r.Format), r.Column, r.Losing,
		strconv.FormatInt(r.Effort, 10), base64.StdEncoding.EncodeToString(r.Pattern),
	}
}

// DecodeRequest undoes [Request.Encode].
func DecodeRequest(message []string) (Request, error) {
	in := fields{rest: message}
	r := Request{
		Kind:     Kind(in.text()),
		Game:     in.text(),
		Moves:    in.text(),
		Bound:    in.hexadecimal(),
		Method:   solver.MethodName(in.text()),
		From:     in.whole(),
		Heap:     in.whole(),
		Fixed:    in.text(),
		Contents: export.Contents(in.text()),
		Format:   export.Format(in.text()),
		Column:   in.text(),
		Losing:   in.text(),
		Effort:   in.whole(),
		Pattern:  in.bytes(),
	}
	return r, in.end()
}
