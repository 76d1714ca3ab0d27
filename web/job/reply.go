package job

import (
	"strconv"
	"time"
)

// A ReplyKind is the first word of a worker's message.
type ReplyKind string

// The kinds of reply. A job sends Progress and Segment any number of times, and then Done or Failed.
const (
	Ready    ReplyKind = "ready" // the worker has started; sent once, before any request
	Progress ReplyKind = "progress"
	Segment  ReplyKind = "segment"
	Done     ReplyKind = "done"
	Failed   ReplyKind = "failed"
	Dead     ReplyKind = "dead" // from worker.js: the program has ended
)

// A Reply is a message from a worker.
type Reply struct {
	Kind     ReplyKind
	Text     string        // Done: the answer. Failed and Dead: the reason
	Fraction float64       // Progress: how much is done
	Took     time.Duration // Done: by the worker's clock
	Memory   int64         // Done: the size of the worker's WebAssembly memory, in bytes

	// These travel beside the message.
	Segment []byte
	File    File // Done: what the job wrote, if anything
}

// Encode returns the reply as a message.
func (r Reply) Encode() []string {
	switch r.Kind {
	case Progress:
		return []string{string(r.Kind), formatReal(r.Fraction)}
	case Done:
		return []string{string(r.Kind), r.Text, strconv.FormatInt(int64(r.Took), 10), strconv.FormatInt(r.Memory, 10)}
	}
	return []string{string(r.Kind), r.Text}
}

// DecodeReply undoes [Reply.Encode]. A message that cannot be read is a failure.
func DecodeReply(message []string) Reply {
	in := fields{rest: message}
	r := Reply{Kind: ReplyKind(in.text())}
	switch r.Kind {
	case Progress:
		r.Fraction = in.real()
	case Done:
		r.Text = in.text()
		r.Took = time.Duration(in.whole())
		r.Memory = in.whole()
	default:
		r.Text = in.text()
	}
	if err := in.end(); err != nil {
		return Reply{Kind: Failed, Text: err.Error()}
	}
	return r
}
