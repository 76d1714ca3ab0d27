package export

import (
	"io"
	"math/big"
	"strconv"
)

// chunkSize is about how many bytes are written at a time.
const chunkSize = 1 << 18

// A rowWriter gathers fields into rows, and rows into large writes.
type rowWriter struct {
	w         io.Writer
	separator byte
	text      []byte // each field is followed by the separator
	rows      int64
	err       error // of the first write that failed
}

func newRowWriter(w io.Writer, format Format) *rowWriter {
	if format == BFile {
		return &rowWriter{w: w, separator: ' '}
	}
	return &rowWriter{w: w, separator: ','}
}

// header writes a line that does not count as a row.
func (r *rowWriter) header(names ...string) {
	for _, name := range names {
		r.word(name)
	}
	r.endHeader()
}

func (r *rowWriter) endHeader() { r.text[len(r.text)-1] = '\n' }

func (r *rowWriter) word(word string) {
	r.text = append(append(r.text, word...), r.separator)
}

func (r *rowWriter) number(n int64) {
	r.text = append(strconv.AppendInt(r.text, n, 10), r.separator)
}

func (r *rowWriter) bigNumber(n *big.Int) {
	if n.IsInt64() { // This is several times faster.
		r.number(n.Int64())
	} else {
		r.text = append(n.Append(r.text, 10), r.separator)
	}
}

// endRow ends a row that has at least one field. It returns false once a write has failed.
func (r *rowWriter) endRow() bool {
	r.text[len(r.text)-1] = '\n'
	r.rows++
	if len(r.text) >= chunkSize {
		r.flush()
	}
	return r.err == nil
}

func (r *rowWriter) flush() {
	if r.err == nil && len(r.text) > 0 {
		_, r.err = r.w.Write(r.text)
	}
	r.text = r.text[:0]
}

// finish writes what is left, and returns the number of rows.
func (r *rowWriter) finish() (int64, error) {
	r.flush()
	if r.err != nil {
		return 0, r.err
	}
	return r.rows, nil
}
