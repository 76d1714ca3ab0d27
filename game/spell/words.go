package spell

import (
	"fmt"
	"math"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Plural counts things, as in "1 pair", "2 pairs" and "1,000 entries".
func Plural(n int64, thing string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(thing, "ry"):
		thing = strings.TrimSuffix(thing, "y") + "ies"
	default:
		thing += "s"
	}
	return Grouped(n) + " " + thing
}

// List joins items as in "a, b and c".
func List(items ...string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// Sentence turns an error into a message, with a capital and a full stop.
func Sentence(err error) string {
	text := err.Error()
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:] + "."
}

// Duration writes a time as in "40 ms", "3.4 s", "2 min 5 s" or "3 h 20 min".
func Duration(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprintf("%d ms", max(d.Milliseconds(), 1))
	case d.Round(time.Second/10) < time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	case d.Round(time.Second) < time.Hour:
		seconds := int(d.Round(time.Second).Seconds())
		return fmt.Sprintf("%d min %d s", seconds/60, seconds%60)
	}
	minutes := int(d.Round(time.Minute).Minutes())
	return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
}

// Estimate writes a guess at some seconds, as in "about 3 s" or "more than a day". It rounds up to a whole second.
func Estimate(seconds float64) string {
	switch {
	case seconds < 59:
		return fmt.Sprint("about ", max(math.Ceil(seconds), 1), " s")
	case seconds > (24 * time.Hour).Seconds():
		return "more than a day"
	}
	return "about " + Duration(time.Duration(math.Ceil(seconds))*time.Second)
}

// Progress says how far a job is, as in "40%, about 3 s left". Some of it must be done.
func Progress(done float64, elapsed time.Duration) string {
	return fmt.Sprintf("%d%%, %s left", int(100*done), Estimate(elapsed.Seconds()*(1-done)/done))
}

// Bytes writes an amount of memory or the size of a file, as in "12 kB", "134 MB" or "1.3 GB".
func Bytes(n int64) string {
	size := float64(n)
	switch {
	case n < 1000:
		return Plural(n, "byte")
	case size < 999.5e3:
		return fmt.Sprintf("%.0f kB", size/1e3)
	case size < 999.5e6:
		return fmt.Sprintf("%.0f MB", size/1e6)
	}
	return fmt.Sprintf("%.1f GB", size/1e9)
}
