//go:build !unix

// This file is for Windows. It uses only numbers, so it builds on the remaining systems too.

package main

import (
	"errors"
	"os"
	"syscall"
)

const (
	errBrokenPipe = syscall.Errno(109) // ERROR_BROKEN_PIPE: "The pipe has been ended."
	errNoData     = syscall.Errno(232) // ERROR_NO_DATA: "The pipe is being closed."

	// exitControlC is STATUS_CONTROL_C_EXIT, as a signed 32-bit number.
	exitControlC = 0xC000013A - 1<<32
)

// isClosedPipe reports whether the reader of the output has had enough, as head does.
func isClosedPipe(err error) bool { return errors.Is(err, errBrokenPipe) || errors.Is(err, errNoData) }

// dieOfInterrupt ends the program with the status that it would have if it had not caught Ctrl-C.
func dieOfInterrupt() { os.Exit(exitControlC) }
