package job

import (
	"fmt"
	"strings"

	"coldmap/solver"
)

func check(j Job) (string, error) {
	found, err := solver.Verify(j.Game, j.Request.Bound.Int64(), j.Progress)
	return fmt.Sprint(found.Compared, found.Sum, found.Count), err
}

// DecodeVerification reads the answer of a [Check].
func DecodeVerification(answer string) (solver.Verification, error) {
	in := fields{rest: strings.Fields(answer)}
	found := solver.Verification{Compared: in.whole(), Sum: in.whole(), Count: in.whole()}
	return found, in.end()
}
