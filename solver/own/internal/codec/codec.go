// Package codec encodes the result of a search, for its way from a worker to the page.
//
// One function that visits each field defines a format in both directions. Fields are varints and
// length-prefixed bytes, and a checksum of them and of the rules' [rulebook.Signature.Sum] follows the last.
package codec

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"

	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/automaton"
)

// ErrMalformed is wrapped by every error of [Decode].
var ErrMalformed = errors.New("malformed pattern")

var errTruncated = errors.New("the data ends within a field")

// A Codec appends each visited value to its data, or reads it from there. When encoding, it writes to no value.
type Codec struct {
	data       []byte
	isDecoding bool
	err        error
}

// Encode returns the fields that visit passes to the codec.
func Encode(rules *rulebook.Rules, visit func(*Codec)) ([]byte, error) {
	var c Codec
	visit(&c)
	return binary.LittleEndian.AppendUint32(c.data, computeChecksum(rules, c.data)), c.err
}

// Decode sets the fields that visit passes to the codec, which must be zero, from the output of [Encode] for rules with the same sums.
func Decode(rules *rulebook.Rules, data []byte, visit func(*Codec)) error {
	end := len(data) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(data[end:]) != computeChecksum(rules, data[:end]) {
		return fmt.Errorf("%w: the checksum does not match the data and the rules", ErrMalformed)
	}
	c := Codec{data: data[:end], isDecoding: true}
	if visit(&c); len(c.data) > 0 {
		c.Fail(fmt.Errorf("%d bytes follow the last field", len(c.data)))
	}
	if c.err != nil {
		return fmt.Errorf("%w: %w", ErrMalformed, c.err)
	}
	return nil
}

func computeChecksum(rules *rulebook.Rules, data []byte) uint32 {
	return crc32.Update(crc32.ChecksumIEEE([]byte(rules.Signature().Sum)), crc32.IEEETable, data)
}

// IsDecoding reports whether visits write to their values.
func (c *Codec) IsDecoding() bool { return c.isDecoding }

// Fail sets the codec's error, unless it already has one.
func (c *Codec) Fail(err error) {
	if c.err == nil {
		c.err = err
	}
}

// VisitInteger visits an integer.
func (c *Codec) VisitInteger[T ~int | ~int64 | ~int32 | ~uint8 | ~uint16 | ~uint32](value *T) {
	if !c.isDecoding {
		c.data = binary.AppendVarint(c.data, int64(*value))
	} else if decoded, size := binary.Varint(c.data); size > 0 {
		*value, c.data = T(decoded), c.data[size:]
	} else {
		c.Fail(errTruncated)
	}
}

// VisitBool visits a bool.
func (c *Codec) VisitBool(value *bool) {
	bit := 0
	if *value {
		bit = 1
	}
	if c.VisitInteger(&bit); c.isDecoding {
		*value = bit != 0
	}
}

// visitLength returns the length of a sequence whose elements take at least a byte each.
func (c *Codec) visitLength(length int) int {
	if c.VisitInteger(&length); c.isDecoding && (length < 0 || length > len(c.data)) {
		c.Fail(errTruncated)
		return 0
	}
	return length
}

// VisitString visits a string or a slice of bytes. A decoded slice aliases the data.
func (c *Codec) VisitString[T ~string | ~[]byte](value *T) {
	if length := c.visitLength(len(*value)); c.isDecoding {
		*value, c.data = T(c.data[:length:length]), c.data[length:]
	} else {
		c.data = append(c.data, *value...)
	}
}

// VisitSlice visits a slice's length, and then each element with visit. An empty slice decodes as nil.
func (c *Codec) VisitSlice[T any](values *[]T, visit func(*T)) {
	if length := c.visitLength(len(*values)); c.isDecoding && length > 0 {
		*values = make([]T, length)
	}
	for i := range *values {
		visit(&(*values)[i])
	}
}

// VisitOptional visits whether a pointer is nil, and then its target, if any, with visit.
func (c *Codec) VisitOptional[T any](pointer **T, visit func(*T)) {
	isPresent := *pointer != nil
	if c.VisitBool(&isPresent); isPresent && c.err == nil {
		if c.isDecoding {
			*pointer = new(T)
		}
		visit(*pointer)
	}
}

// VisitDFA visits an automaton, which may be nil.
func (c *Codec) VisitDFA(pointer **automaton.DFA) {
	c.VisitOptional(pointer, func(d *automaton.DFA) {
		var data []byte
		if c.isDecoding {
			c.VisitString(&data)
			c.Fail(d.UnmarshalBinary(data))
		} else {
			data, c.err = d.AppendBinary(nil)
			c.VisitString(&data)
		}
	})
}

// VisitPosition visits a position.
func (c *Codec) VisitPosition(p *game.Position) {
	sizes := p.Sizes()
	if c.VisitSlice(&sizes, c.VisitInteger); c.isDecoding {
		decoded, err := game.NewPosition(sizes...)
		*p = decoded
		c.Fail(err)
	}
}

// VisitGuess visits a verdict, which may be nil.
func (c *Codec) VisitGuess(pointer **solver.GuessVerdict) {
	c.VisitOptional(pointer, func(verdict *solver.GuessVerdict) {
		c.VisitString(&verdict.Status)
		c.VisitPosition(&verdict.Counterexample)
		c.VisitBool(&verdict.CounterexampleLoses)
		c.VisitBool(&verdict.IsOutOfRange)
	})
}
