package main

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// An outcome is what a command line leaves behind.
type outcome struct {
	code          int
	out, messages string
}

// coldmap runs a command line, whose arguments have no spaces, on some standard input.
func coldmap(line, input string) outcome {
	var out, messages strings.Builder
	code := run(strings.Fields(line), &console{in: strings.NewReader(input), out: &out, messages: &messages})
	return outcome{code, out.String(), messages.String()}
}

func TestAnswers(t *testing.T) {
	for line, want := range map[string]string{
		"sum two-pile 1e7":                              "11541685709674\n",
		"sum three-heap 2^7":                            "496062\n",
		"sum two-pile 10 --moves 1,1":                   "11\n",
		"sum two-pile 10 --moves=":                      "30\n",
		"sum two-pile 1000 --moves Wythoff --moves 1,2": "117002\n",
		"sum two-pile 10 --moves none":                  "30\n",
		"sum --moves nim two-pile 10":                   "30\n",
		"sum two-pile 1000 --moves 1,1 --moves 2,1":     "117002\n",
		"sum two-pile 1000 --method construction":       "117002\n",
		"list two-pile 10 --moves 1,1":                  "a,b,beam\n1,2,1\n3,5,1\n",
		"list three-heap 7 --bfile c":                   "1 5\n2 5\n3 6\n4 6\n",
		"table three-heap 2":                            "N,F(N),count\n1,0,0\n2,0,0\n",
		"grundy two-pile 1 --moves wythoff":             ",0,1\n0,0,1\n1,1,2\n",
	} {
		assert.Equal(t, outcome{out: want}, coldmap(line, ""), line)
	}
	assert.Contains(t, coldmap("inspect two-pile 5 4", "").out, "the player to move loses.\nIts beam: lower\nIts Grundy value: 0\n")
	assert.Contains(t, coldmap("inspect two-pile 3,4", "").out, "(3, 1); or take 2 from 3 and 1 from 4\n")
	assert.Contains(t, coldmap("inspect two-pile 0,5000", "").out, "Grundy value: out of range")
}

func TestTheManualShowsRealOutput(t *testing.T) {
	manual, err := os.ReadFile("../../../docs/command-line.md")
	require.NoError(t, err)
	examples := strings.Split(string(manual), "\n$ coldmap ")[1:]
	require.NotEmpty(t, examples)
	for _, example := range examples {
		example, _, _ = strings.Cut(example, "\n```")
		line, want, _ := strings.Cut(example, "\n")
		assert.Equal(t, outcome{out: want + "\n"}, coldmap(line, ""), line)
	}
}

func TestJSON(t *testing.T) {
	for line, want := range map[string]string{
		"sum three-heap 10^18 --json": `{"game": "three-heap", "bound": "1000000000000000000", "method": "formula", "proved": true,
			"sum": "212792437286035727507525600861887810613999465216737278", "count": "145077246994062490240840424409967276"}`,
		"sum two-pile 10 --json": `{"game": "two-pile", "moves": "1,1;1,2", "bound": "10", "sum": "21", "count": "3",
			"method": "construction", "proved": true,
			"beams": [{"count": "1", "sum": "9", "slope": 1.25}, {"count": "2", "sum": "12", "slope": 3}]}`,
		"inspect three-heap 9,1,4 --json": `{"game": "three-heap", "position": ["1", "4", "9"], "outcome": "N", "grundy": "3",
			"winningMoves": [{"to": ["1", "4", "6"],
				"ways": [{"taken": ["0", "0", "3"], "mirror": false, "words": "shrink 9 to 6"}]}]}`,
		"inspect two-pile 5000,5000 --moves nim --json": `{"game": "two-pile", "moves": "", "position": ["5000", "5000"],
			"outcome": "P", "group": "1", "grundy": "0", "winningMoves": []}`,
	} {
		assert.JSONEq(t, want, coldmap(line, "").out, line)
	}
}

func TestALeapSaysSo(t *testing.T) {
	got := coldmap("sum two-pile 1e9+1 --json", "")
	assert.Equal(t, exitSuccess, got.code)
	assert.Contains(t, got.out, `"method": "leap"`)
	assert.Contains(t, got.out, `"proved": false`)
	assert.Contains(t, got.messages, "not proved; --method construction proves the sum")

	assert.Equal(t, "11541685709674\n", coldmap("sum two-pile 1e7 --method leap", "").out)
}

func TestBadInputNamesItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"dance":                "unexpected argument dance",
		"sum two-pile":         "<bound>",
		"sum two-pile 100 200": "unexpected argument 200",
		"sum chess 10":         "choose three-heap or two-pile",
		"sum two-pile ten":     "the bound M",
		"sum two-pile 1e14":    "10^13",
		"sum two-pile 1e11 --method construction":  "10^10",
		"sum two-pile 1e8 --moves 1,1":             "10^7",
		"sum two-pile 9 --moves 1,1 --method leap": "choose construction",
		"sum two-pile 9 --moves 1,101":             "--moves",
		"sum two-pile 9 --moves wytoff":            "no moves are called “wytoff”; the names are “standard”, “wythoff”, “nim”, “other”, “swing35” and “swing46”",
		"sum two-pile -5":                          "is negative",
		"sum two-pile -- -5":                       "“-5” is negative",
		"list two-pile -1e3 --bfile a":             "is negative",
		"inspect two-pile -3,4":                    "is negative",
		"inspect two-pile 3 -4":                    "is negative",
		"grundy three-heap 9 --heap -1":            "is negative",
		"sum two-pile 9 --moves -1,1":              "is negative",
		"sum two-pile 9 -x":                        "unknown flag -x",
		"sum three-heap 9 --moves 1,1":             "no moves to choose",
		"list two-pile 1e11":                       "10^10",
		"list two-pile 9 --bfile c":                "no column",
		"list two-pile 9 --bfile=":                 "no column",
		"table three-heap 1e18":                    "10^8",
		"inspect three-heap 1,1,2":                 "equal",
		"inspect two-pile 1,1e9":                   "out of range",
		"grundy two-pile 4097":                     "4,096",
		"grundy two-pile 9 --heap 1":               "no third heap",
		"grundy three-heap 9":                      "--heap 22",
		"compare two-pile no-such-file":            "no-such-file",
		"compare two-pile --kind words":            "--kind",
	} {
		got := coldmap(line, "")
		assert.Equal(t, exitTrouble, got.code, line)
		assert.Empty(t, got.out, line)
		assert.Contains(t, got.messages, want, line)
	}
}

func TestHelpHasExamples(t *testing.T) {
	for _, command := range []string{"", "sum", "list", "table", "inspect", "grundy", "compare"} {
		got := coldmap(command+" --help", "")
		assert.Equal(t, exitSuccess, got.code)
		assert.Empty(t, got.messages)
		_, examples, _ := strings.Cut(got.out, "Examples:")
		assert.Contains(t, examples, "coldmap "+command)
	}
	assert.Equal(t, coldmap("--help", ""), coldmap("", ""))
}

// Outside double quotes, cmd.exe drops a ^, and it keeps single quotes as part of the argument.
func TestExamplesSurviveEveryShell(t *testing.T) {
	var texts []string
	for _, command := range []string{"", "sum", "list", "table", "inspect", "grundy", "compare"} {
		texts = append(texts, coldmap(command+" --help", "").out)
	}
	pages, err := filepath.Glob("../../../docs/*.md")
	require.NoError(t, err)
	for _, name := range append(pages, "../../../README.md") {
		page, err := os.ReadFile(name)
		require.NoError(t, err)
		texts = append(texts, string(page))
	}
	examples := regexp.MustCompile("(?m)(?:^ *|[`$|] ?)(?:coldmap [a-z]|`--[a-z])[^`\n]*").FindAllString(strings.Join(texts, "\n"), -1)
	require.Greater(t, len(examples), 30)
	quoted := regexp.MustCompile(`"[^"]*"`)
	for _, example := range examples {
		assert.NotRegexp(t, `[\^';]`, quoted.ReplaceAllString(example, ""), example)
	}
}

func TestVersion(t *testing.T) {
	got := coldmap("--version", "")
	assert.Regexp(t, `^coldmap release \d+, build \S+, go1.+\n$`, got.out)
	assert.Equal(t, outcome{out: got.out}, got)

	changelog, err := os.ReadFile("../../../CHANGELOG.md")
	require.NoError(t, err)
	assert.Equal(t, release, strings.Count(string(changelog), "\n## "))
}

func TestCompare(t *testing.T) {
	const withoutMirrors = "1 3\n2 6\n4 5\n7 10\n8 14\n9 17\n11 16\n"
	for _, test := range []struct {
		line, input string
		code        int
		says        string
	}{
		{"compare two-pile", "1 3\n2 6\n4 5\n", exitSuccess, "agree"},
		{"compare two-pile -", withoutMirrors, exitDiffers, "(11, 25)"},
		{"compare two-pile --json", withoutMirrors, exitDiffers, `"first": "11,16"`},
		{"compare two-pile", "\xff\xfe1\x00 \x003\x00\r\x00\n\x00", exitSuccess, "agree"},
		{"compare two-pile", "1 3\n2 6\n4 five\n", exitTrouble, "line 3"},
		{"compare three-heap --kind sums", "8 42\n128 496062\n", exitSuccess, "agree"},
		{"compare three-heap --kind sums", "8 42\n128 496063\n", exitDiffers, "496,062"},
		{"compare three-heap", "F(8) = 42 (expected 42)\nF(128) = 496000 (expected 496062)", exitDiffers, "496,062"},
		{"compare two-pile", "1 3\n...\n11 25", exitPartial, "shortened"},
		{"compare two-pile --json", "# 1\n1 3\n5e9 7e9", exitPartial, "\"passedOver\": [\n    \"1\""},
		{"compare two-pile", "M,brute,fast\n10,21,22", exitTrouble, "--columns, by number or by name:\n  column 1 (M): 10\n"},
		{"compare two-pile --columns M,fast", "M,brute,fast\n10,21,22", exitDiffers, "from columns 1 (M) and 3 (fast)"},
		{"compare two-pile", "10 3\n100 23", exitTrouble, "say what the rows are with --kind: positions or sums or counts"},
		{"compare two-pile --kind counts", "10 3\n100 23", exitSuccess, "All 2 counts agree"},
		{"compare two-pile", "1 3 True\n2 6 False", exitTrouble, "with --losing: True or False or all"},
		{"compare two-pile --losing True", "1 3 True\n2 6 False", exitDiffers, "marks it as winning"},
		{"compare two-pile --json", "f(100) = 1164\nGot: 1139", exitPartial, "\"uncheckedLines\": [\n    \"2\""},
		{"compare two-pile --columns 1,2", "M,brute,fast\n10,21,22", exitSuccess, "Column 3 (fast) was not compared"},
	} {
		got := coldmap(test.line, test.input)
		assert.Equal(t, test.code, got.code, "%q", test.input)
		assert.Contains(t, got.out+got.messages, test.says)
	}
}

func TestOurOwnFilesAgree(t *testing.T) {
	for write, compare := range map[string]string{
		"list three-heap 60":              "compare three-heap",
		"list two-pile 5000 --moves 1,1":  "compare two-pile --moves 1,1",
		"table two-pile 300":              "compare two-pile --kind sums",
		"table three-heap 99 --bfile sum": "compare three-heap --kind sums",
	} {
		file := filepath.Join(t.TempDir(), "my list.txt")
		require.NoError(t, os.WriteFile(file, []byte(coldmap(write, "").out), 0o600))
		var said strings.Builder
		code := run(append(strings.Fields(compare), file), &console{out: &said, messages: &said})
		assert.Equal(t, exitSuccess, code, "%s: %s", write, said.String())
	}
}

func TestAFailedWriteIsTrouble(t *testing.T) {
	reader, out := io.Pipe()
	require.NoError(t, reader.CloseWithError(errors.New("the disk is full")))
	var messages strings.Builder
	assert.Equal(t, exitTrouble, run([]string{"sum", "two-pile", "10"}, &console{out: out, messages: &messages}))
	assert.Equal(t, "coldmap: the disk is full\n", messages.String())
}
