package job

import (
	"math/big"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/game/listing"
	"coldmap/solver"
	"coldmap/solver/compare"
	"coldmap/solver/export"
	"coldmap/solver/twopile"
	"coldmap/solver/twopile/leap"
)

var (
	standard = twopile.New(game.Standard())
	runner   = Runner{Games: solver.Games{standard}, Now: time.Now}
)

// run sends a request the way that the page does, and returns the last reply and the file.
func run(t *testing.T, r Request) (Reply, string) {
	decoded, err := DecodeRequest(r.Encode())
	require.NoError(t, err)
	require.Equal(t, r, decoded)
	var file strings.Builder
	reply := runner.Run(decoded, func(Reply) {}, &file)
	require.Equal(t, reply, DecodeReply(reply.Encode()))
	return reply, file.String()
}

func TestSum(t *testing.T) {
	request := NewRequest(Sum, standard, big.NewInt(10))
	request.Method = twopile.Construction
	reply, _ := run(t, request)
	result, err := DecodeResult(reply.Text)
	require.NoError(t, err)
	assert.Equal(t, Result{Sum: "21", Count: "3", Method: twopile.Construction}, result)

	result.Details = "two\tfields\nand a line"
	decoded, err := DecodeResult(result.Encode())
	require.NoError(t, err)
	assert.Equal(t, result, decoded)
}

func TestList(t *testing.T) {
	request := NewRequest(List, standard, big.NewInt(10))
	request.Contents = export.Positions
	request.Format = export.BFile
	request.Column = "b"
	reply, file := run(t, request)
	assert.Equal(t, "3", reply.Text)
	assert.Equal(t, "1 3\n2 6\n3 5\n", file)
}

func TestAComparisonReadsBackTheSame(t *testing.T) {
	report := compare.Report{
		State: compare.Differs, First: "11,16", Unchecked: 4, Sentences: []string{"One.", "Two\tand\nthree."},
		Wrong: []game.Position{{A: 11, B: 16}}, Focus: []game.Position{{A: 1, B: 3, C: 5}, {}, game.Of(1, 2, 0), game.Of(7)}, MissingAreEntering: true,
	}
	question := listing.ColumnsError{
		Cause: "it is not clear", Kind: compare.Sums, Roles: []string{"bound", "sum"},
		Columns: []listing.Column{{Number: 1, Name: "M", Sample: "1, 2"}, {Number: 3}},
	}
	choice := listing.ChoiceError{Topic: listing.TopicLosing, Cause: "it is not clear", Choices: []string{"True", "False"}}
	for _, comparison := range []Comparison{{Report: &report}, {Columns: &question}, {Choice: &choice}} {
		decoded, err := DecodeComparison(comparison.encode())
		require.NoError(t, err)
		assert.Equal(t, comparison, decoded)
	}
}

func TestBadRequestsFail(t *testing.T) {
	one := big.NewInt(1)
	for cause, request := range map[string]Request{
		"no job called":  {Kind: "dance", Game: "two-pile", Bound: one},
		"no game called": {Kind: Sum, Game: "chess", Bound: one},
		"no method":      {Kind: Sum, Game: "two-pile", Bound: one, Method: leap.Method},
		"out of range":   {Kind: Sum, Game: "two-pile", Bound: big.NewInt(-1), Method: twopile.Construction},
	} {
		reply, _ := run(t, request)
		assert.Equal(t, Failed, reply.Kind)
		assert.Contains(t, reply.Text, cause)
	}
	_, err := DecodeRequest([]string{"sum"})
	assert.Error(t, err)
	assert.Equal(t, Failed, DecodeReply([]string{"done", "21"}).Kind)
}

func TestProgressIsReportedByTheClock(t *testing.T) {
	for step, want := range map[time.Duration]int{time.Second: 1 + 5, time.Millisecond: 1} {
		var now time.Time
		slow := Runner{Games: runner.Games, Now: func() time.Time { return now }}
		slow.Special = map[string]Works{"two-pile": {"slow": func(j Job) (string, error) {
			for i := range 5 {
				now = now.Add(step)
				require.NoError(t, j.Progress(float64(i)/5))
			}
			return "", nil
		}}}
		reports := 0
		slow.Run(NewRequest("slow", standard, big.NewInt(1)), func(Reply) { reports++ }, nil)
		assert.Equal(t, want, reports, "when each batch takes %v", step)
	}
}
