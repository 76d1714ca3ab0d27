package history

import (
	"maps"
	"math/big"
	"slices"
	"strconv"
	"strings"
	"time"

	"coldmap/solver"
	"coldmap/web/app/sums"
	"coldmap/web/job"
	"coldmap/web/state"
)

// An Entry is a link, and what a reload of it should find besides.
type Entry struct {
	Link string
	// Reloading is true if the page is about to be reloaded because its graphics were lost.
	Reloading bool
	Drafts    map[string]string // the text in some fields, by their ids
	// SharedDrafts are like Drafts, but are the same at every entry, so Back and Forward do not read them. Decode returns them in Drafts.
	SharedDrafts map[string]string
	Result       *sums.Result // the one on show, if any
}

// maxBulkBytes is the maximum size of the shared drafts, and of the result, in an entry that is no longer
// the current one. WebKit limits the state of all of a document's entries together to 64 MB.
const maxBulkBytes = 4000

// withoutBulk returns e without the large parts that Back and Forward can do without.
func (e Entry) withoutBulk() Entry {
	size := 0
	for _, text := range e.SharedDrafts {
		size += len(text)
	}
	if size > maxBulkBytes {
		e.SharedDrafts = nil
	}
	if e.Result != nil && len(e.Result.Encode()) > maxBulkBytes {
		e.Result = nil
	}
	return e
}

// The browser saves an entry as a list of strings: the version, the link, and then names and
// values in turn. Unknown names are ignored and any may be absent, so a new name needs no new version.
const (
	version = "coldmap 4"

	draftPrefix   = "#"         // and a field's id
	reloadingName = "reloading" // its value is not empty
	boundName     = "bound"     // the result's bound, as typed
	valueName     = "value"     // the same in hexadecimal
	resultName    = "result"    // its numbers, as [job.Result.Encode] writes them
	methodName    = "method"    // the one that was requested, or empty for the default
	tookName      = "took"      // in milliseconds
)

func (e Entry) encode() []string {
	saved := []string{version, e.Link}
	if e.Reloading {
		saved = append(saved, reloadingName, "yes")
	}
	for _, drafts := range []map[string]string{e.Drafts, e.SharedDrafts} {
		for _, id := range slices.Sorted(maps.Keys(drafts)) {
			saved = append(saved, draftPrefix+id, drafts[id])
		}
	}
	if r := e.Result; r != nil {
		took := strconv.FormatInt(r.Took.Milliseconds(), 10)
		saved = append(saved, boundName, r.Bound.Text, valueName, r.Bound.Value.Text(16), resultName, r.Encode(), tookName, took)
		saved = append(saved, methodName, string(r.RequestedMethod))
	}
	return saved
}

// Decode reads what the browser saved with a link, whose state is s. It returns
// a zero Entry if that is nothing, or was saved for another link.
func Decode(saved []string, link string, s state.State) Entry {
	saved = migrateFrom3(migrateFrom2(migrateFrom1(saved, s.Solver())))
	if len(saved) < 2 || len(saved)%2 != 0 || saved[0] != version || saved[1] != link {
		return Entry{}
	}
	values, drafts := map[string]string{}, map[string]string{}
	for pair := range slices.Chunk(saved[2:], 2) {
		if id, isDraft := strings.CutPrefix(pair[0], draftPrefix); isDraft {
			drafts[id] = pair[1]
		} else {
			values[pair[0]] = pair[1]
		}
	}
	return Entry{Link: link, Reloading: values[reloadingName] != "", Drafts: drafts, Result: decodeResult(values, s.Rules())}
}

// decodeResult returns nil for a result that is absent or damaged.
func decodeResult(values map[string]string, rules state.Rules) *sums.Result {
	bound, isNumber := new(big.Int).SetString(values[valueName], 16)
	numbers, numbersErr := job.DecodeResult(values[resultName])
	milliseconds, timeErr := strconv.ParseInt(values[tookName], 10, 64)
	if !isNumber || numbersErr != nil || timeErr != nil {
		return nil
	}
	return &sums.Result{
		Result: numbers,
		Key:    sums.Key{Rules: rules, Bound: state.Bound{Text: values[boundName], Value: bound}, RequestedMethod: solver.MethodName(values[methodName])},
		Took:   time.Duration(milliseconds) * time.Millisecond,
	}
}
