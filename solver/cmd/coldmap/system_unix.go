//go:build unix

package main

import (
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// With this signal ignored, a closed pipe makes a write fail, where it would
// have killed the program and left the progress bar on the terminal.
func init() { signal.Ignore(syscall.SIGPIPE) }

// isClosedPipe reports whether the reader of the output has had enough, as head does.
func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }

// dieOfInterrupt ends the program as if it had not caught Ctrl-C. A shell stops
// its loop or script only when the signal, and not an exit, has ended a command.
func dieOfInterrupt() {
	signal.Reset(os.Interrupt)
	_ = syscall.Kill(os.Getpid(), syscall.SIGINT)

	// Another thread may take the signal. A container's first process is immune to it, and has to exit.
	time.Sleep(time.Second)
	os.Exit(128 + int(syscall.SIGINT))
}
