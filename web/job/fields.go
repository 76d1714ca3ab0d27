package job

import (
	"encoding/base64"
	"math/big"
	"strconv"
)

// fields reads the strings of a message in turn, and notes whether any was missing or malformed.
type fields struct {
	rest    []string
	damaged bool
}

func (f *fields) text() string {
	if len(f.rest) == 0 {
		f.damaged = true
		return ""
	}
	first := f.rest[0]
	f.rest = f.rest[1:]
	return first
}

func (f *fields) whole() int64 {
	n, err := strconv.ParseInt(f.text(), 10, 64)
	f.damaged = f.damaged || err != nil
	return n
}

func (f *fields) real() float64 {
	x, err := strconv.ParseFloat(f.text(), 64)
	f.damaged = f.damaged || err != nil
	return x
}

func (f *fields) hexadecimal() *big.Int {
	n, ok := new(big.Int).SetString(f.text(), 16)
	f.damaged = f.damaged || !ok
	return n
}

func (f *fields) bytes() []byte {
	data, err := base64.StdEncoding.AppendDecode(nil, []byte(f.text()))
	f.damaged = f.damaged || err != nil
	return data
}

// end returns an error unless every field was read, and read well.
func (f *fields) end() error {
	if f.damaged || len(f.rest) > 0 {
		return errDamaged
	}
	return nil
}

// formatReal writes a number so that [fields.real] reads it back exactly.
func formatReal(x float64) string { return strconv.FormatFloat(x, 'g', -1, 64) }
