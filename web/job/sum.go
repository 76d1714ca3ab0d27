package job

import (
	"cmp"
	"strings"

	"coldmap/solver"
)

// A Result is a finished sum. Its numbers are in decimal digits, since writing those takes the worker's time.
type Result struct {
	Sum, Count string
	Winning    string // the count of winning positions, or empty unless the game is on one heap
	Method     solver.MethodName
	Details    string // as the game's back end writes them, or nothing
}

// Details encodes what the Why tab shows of the total that j has computed.
type Details func(j Job, total solver.Total) (string, error)

// Summing returns the work of a [Sum], given the game's way to write a total's details.
func Summing(details Details) Work {
	return func(j Job) (string, error) {
		method, err := solver.FindMethod(j.Game, j.Request.Method)
		if err != nil {
			return "", err
		}
		total, err := method.Sum(j.Request.Bound, j.Progress)
		if err != nil {
			return "", err
		}
		result := Result{Sum: total.Sum.String(), Count: total.Count.String(), Method: cmp.Or(total.Method, method.Name)}
		if total.Winning != nil {
			result.Winning = total.Winning.String()
		}
		result.Details, err = details(j, total)
		return result.Encode(), err
	}
}

func noDetails(Job, solver.Total) (string, error) { return "", nil }

// Encode returns the result as a line of tab-separated fields, and then any details.
// History entries store this text, so a change to it needs a migration in package history.
func (r Result) Encode() string {
	return strings.TrimSuffix(r.Sum+"\t"+r.Count+"\t"+string(r.Method)+"\t"+r.Winning+"\n"+r.Details, "\n")
}

// DecodeResult undoes [Result.Encode].
func DecodeResult(text string) (Result, error) {
	numbers, details, _ := strings.Cut(text, "\n")
	in := fields{rest: strings.Split(numbers, "\t")}
	r := Result{Sum: in.text(), Count: in.text(), Method: solver.MethodName(in.text()), Winning: in.text(), Details: details}
	return r, in.end()
}
