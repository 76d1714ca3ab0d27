package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	memorySection = "\x05\x03\x01\x00\x01"
	customSection = "\x00\x02\x01x"
	// It has "c" at address 64, whose signed encoding takes two bytes, and then "ab" at address 2.
	dataSection = "\x0b\x0f\x02" + "\x00\x41\xc0\x00\x0b\x01c" + "\x00\x41\x02\x0b\x02ab"
)

func TestMergeSegmentsKeepsMemoryAndOtherSections(t *testing.T) {
	memory := "\x00\x00ab" + strings.Repeat("\x00", 60) + "c"
	expected := moduleHeader + memorySection + "\x0b\x47\x01\x00\x41\x00\x0b\x41" + memory + customSection
	for _, module := range []string{moduleHeader + memorySection + dataSection + customSection, expected} {
		actual, err := mergeSegments([]byte(module))
		require.NoError(t, err)
		assert.Equal(t, expected, string(actual))
	}
}

func TestMergeSegmentsRejectsMalformedModules(t *testing.T) {
	for length := 1; length < len(dataSection); length++ {
		_, err := mergeSegments([]byte(moduleHeader + dataSection[:length]))
		require.ErrorIs(t, err, errMalformed, length)
	}
	_, err := mergeSegments([]byte("<html>"))
	require.ErrorIs(t, err, errMalformed)
	_, err = mergeSegments([]byte(moduleHeader + "\x0b\x04\x01" + "\x01\x01a")) // a passive segment
	require.ErrorIs(t, err, errMalformed)
}
