package main

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

func TestOwnGame(t *testing.T) {
	for line, want := range map[string]string{
		"sum own 100 --rules Wythoff":                           "3101\n",
		"sum own 2 --rules take(n),0 --rules take(0),n":         "6\n",
		"list own 4 --rules wythoff --bfile y":                  "0 0\n1 2\n",
		"table own 2 --rules wythoff":                           "N,S(N),count\n1,0,1\n2,3,2\n",
		"grundy own 1 --rules take(1),0,0 --heap 1":             ",0,1\n0,0,1\n1,0,1\n",
		"grundy own 1 --rules take(1),0,0 --heap X=1":           ",0,1\n0,1,1\n1,1,1\n",
		"grundy own 1 --rules take(0),0,1;only(x>0) --heap y=1": ",0,1\n0,,0\n1,,1\n",
	} {
		assert.Equal(t, outcome{out: want}, coldmap(line, ""), line)
	}
	assert.Contains(t, coldmap("inspect own 0,0 --rules misere-wythoff", "").out, "wins.\nIts Grundy value: 1\nIt has no move")
	assert.Contains(t, coldmap("inspect own 3,2 --rules wythoff", "").out, `Move to (1, 2): take 2 from x, by line 2, "take n, 0"`)
	answer := coldmap("inspect own 3,2 --rules wythoff --json", "").out
	assert.Contains(t, answer, `"rules": "# Wythoff's game\ntake n, 0\n`)
	assert.Contains(t, answer, `"remark": "by line 2, \"take n, 0\""`)
	assert.Equal(t, exitSuccess, coldmap("compare own --rules wythoff", "0 0\n1 2\n3 5\n").code)
	assert.Equal(t, exitDiffers, coldmap("compare own --rules wythoff", "0 0\n1 2\n3 4\n").code)
}

func TestOwnGameRefusals(t *testing.T) {
	for line, want := range map[string]string{
		"sum own 9":                             "--rules TEXT or --rules-file PATH",
		"sum own 9 --rules nim --moves 1,1":     "--rules TEXT or --rules-file PATH",
		"sum two-pile 9 --rules nim":            "choose the game own",
		"sum own 9 --rules nim --rules-file a":  "can't be used together",
		"sum own 9 --rules-file missing.txt":    "missing.txt",
		"sum own 9 --rules take(n),q":           `--rules: line 1, at "q": expected a number`,
		"sum own 1001 --rules euler-260":        "1,000",
		"inspect own 30001,0 --rules maharaja":  "30,000",
		"inspect own 1,2,3 --rules chomp":       "only x >= y >= z",
		"grundy own 9 --rules nim --heap 101":   "up to 100",
		"grundy own 9 --rules nim --heap w=1":   `no heap called "w"`,
		"list own 99 --rules take(1),2^(x*y*9)": "64 bits",
	} {
		got := coldmap(line, "")
		assert.Equal(t, [2]any{exitTrouble, ""}, [2]any{got.code, got.out}, line)
		assert.Contains(t, got.messages, want, line)
	}
}

func TestRulesFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	sum := func(text string) outcome {
		require.NoError(t, os.WriteFile("rules.txt", []byte(text), 0o600))
		return coldmap("sum own 100 --rules-file rules.txt", "")
	}
	const text = "# Wythoff\r\ntake n, 0\r\ntake n, n\r\nany order\r\nmisère\r\ncount x ≤ y\r\n"
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	require.NoError(t, err)
	for _, saved := range []string{text, "\ufeff" + text, wide} {
		assert.Equal(t, outcome{out: "3103\n"}, sum(saved))
	}
	assert.Contains(t, sum("take n, 0\ntake n n").messages, `rules.txt: line 2, at "n"`)
	assert.Contains(t, sum(strings.Repeat("#", 1_000_000)).messages, "longer than the limit")
}
