// Mergedata rewrites a WebAssembly file from Go's linker so that it has one data segment.
//
//	go run ./web/tools/mergedata web/page.wasm
//
// The linker starts a new segment after every run of eight zeros, up to 100,000 segments.
// Their headers compress far worse than the zeros do, and add 190 kB to the gzipped download.
package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"log"
	"os"
)

const (
	moduleHeader  = "\x00asm\x01\x00\x00\x00"
	dataSectionID = 11
	// A segment's address is between these: memory 0 and the instruction i32.const, then the instruction end.
	addressPrefix, addressSuffix = "\x00\x41", "\x0b"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: mergedata FILE.wasm")
	}
	if err := rewriteFile(os.Args[1]); err != nil {
		log.Fatalf("%s: %v", os.Args[1], err)
	}
}

func rewriteFile(path string) error {
	module, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	if module, err = mergeSegments(module); err != nil {
		return err
	}
	return os.WriteFile(path, module, 0o644)
}

// mergeSegments returns a module that initializes the same memory from one segment at address 0.
func mergeSegments(module []byte) ([]byte, error) {
	sections := decoder{rest: module}
	sections.expect(moduleHeader)
	merged := []byte(moduleHeader)
	for len(sections.rest) > 0 {
		id := sections.readUint()
		content := sections.readVector()
		if id == dataSectionID {
			memory, err := decodeMemory(content)
			if err != nil {
				return nil, err
			}
			const segmentCount, address = "\x01", "\x00"
			content = appendVector([]byte(segmentCount+addressPrefix+address+addressSuffix), memory)
		}
		merged = appendVector(append(merged, byte(id)), content)
	}
	return merged, sections.err
}

// decodeMemory returns the initial memory that a data section describes.
func decodeMemory(section []byte) (memory []byte, err error) {
	d := decoder{rest: section}
	for count := d.readUint(); count > 0 && d.err == nil; count-- {
		d.expect(addressPrefix)
		address := d.readUint() // It is signed, but never negative.
		d.expect(addressSuffix)
		segment := d.readVector()
		memory = append(memory, make([]byte, max(int(address)+len(segment)-len(memory), 0))...)
		copy(memory[address:], segment)
	}
	return memory, d.err
}

func appendVector(encoded, content []byte) []byte {
	return append(binary.AppendUvarint(encoded, uint64(len(content))), content...)
}

var errMalformed = errors.New("malformed module, or not one from Go's linker")

// A decoder reads WebAssembly's binary format. After an error, nothing is left to read.
type decoder struct {
	rest []byte
	err  error
}

func (d *decoder) require(isValid bool) bool {
	if !isValid {
		*d = decoder{err: errMalformed}
	}
	return isValid
}

func (d *decoder) expect(prefix string) {
	if d.require(bytes.HasPrefix(d.rest, []byte(prefix))) {
		d.rest = d.rest[len(prefix):]
	}
}

func (d *decoder) readUint() uint64 {
	value, length := binary.Uvarint(d.rest)
	if !d.require(length > 0 && value < 1<<32) {
		return 0
	}
	d.rest = d.rest[length:]
	return value
}

func (d *decoder) readVector() (content []byte) {
	if length := d.readUint(); d.require(length <= uint64(len(d.rest))) {
		content, d.rest = d.rest[:length], d.rest[length:]
	}
	return content
}
