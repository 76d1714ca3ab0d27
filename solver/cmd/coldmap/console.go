package main

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A console is where a command reads and writes. Writing to it writes to standard output.
type console struct {
	in       io.Reader
	out      io.Writer
	messages io.Writer
	bar      *bar // nil unless the messages go to a terminal

	slowLines slowLineNote
}

// Write takes the progress bar away first, since the output may go to the same terminal.
func (c *console) Write(data []byte) (int, error) {
	c.bar.erase()
	return c.out.Write(data)
}

// note writes a line to standard error.
func (c *console) note(message string) {
	c.bar.erase()
	_, _ = fmt.Fprintln(c.messages, "coldmap:", message) // There is nowhere left to report a failure.
}

// progress is a [solver.Progress] that moves the bar, and names the lines that make the work slow.
func (c *console) progress(done float64) error {
	for _, message := range c.slowLines.takeMessages(time.Now()) {
		c.note(message)
	}
	c.bar.show(done)
	return nil
}

// newTextReader decodes in as UTF-8 or, after a byte-order mark, as the UTF-16 that PowerShell and spreadsheets write.
func newTextReader(in io.Reader) io.Reader {
	return transform.NewReader(in, unicode.BOMOverride(transform.Nop))
}

// readText reads up to maxBytes of text.
func readText(in io.Reader, maxBytes int64) (string, error) {
	var text strings.Builder
	_, err := io.Copy(&text, io.LimitReader(newTextReader(in), maxBytes))
	return text.String(), err
}

func (c *console) writeLines(lines ...string) error {
	_, err := fmt.Fprintln(c, strings.Join(lines, "\n"))
	return err
}

func (c *console) writeJSON(value any) error {
	encoder := json.NewEncoder(c)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
