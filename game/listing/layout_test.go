package listing_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game/listing"
)

// Each case is on one side of a threshold in layout.go. Its expected value is the entries, or a part of the error.
func TestLayoutThresholds(t *testing.T) {
	const askColumns = "choose the columns"
	grundy := withKind(oneHeap, listing.Grundy)
	for _, c := range []struct {
		options        listing.Options
		text, expected string
	}{
		// The vote
		{pairs, "a=1 b=3\n2 6\n4 5", "not written as in line 2"},
		{pairs, "a=1 b=3\na=2 b=6\n4 5", "not written as in line 1"},
		{pairs, "a=1 b=3\n2 6", "not written as in line 2"},
		{pairs, "2 6\na=1 b=3", "not written as in line 1"},
		{pairs, "p 1 3\n2 q 6", "not written as in line 2"},
		{pairs, "p 1 3\n2 q 6\n2 q 6\np 1 3", "not written as in line 2"},
		{oneHeap, "2, 3, 4\n5 and 6 or 7", "2;3;4"},
		{pairs, "Problem 665\nProblem 488\n1 3", "1 3"},
		{triples, "1 3\n2 6\n1 3 5", "say what the rows are"},
		{pairs, strings.Repeat("a=1 b=3\n", 50) + strings.Repeat("2 6\n", 50) + "a=1 b=3", "not written as in line 51"},
		{pairs, strings.Repeat("a=1 b=3\n", 50) + strings.Repeat("2 6\n", 51), "not written as in line 51"},
		{pairs, "1 3\n2 6 upper", "column 3 cannot be checked"},

		// The header
		{pairs, "b\n1 3\n2 6", "1 3;2 6"},
		{pairs, "M,value\n10,21,x", "of the bound and sum"},
		{oneHeap, "#\n2 3\n3 7", "3;7"},
		{pairs, "b a\n3 1", "1 3"},
		{pairs, "b q\n3 1", "3 1"},
		{pairs, "b a\n\n3 1\nb a\n6 2", "1 3;2 6"},
		{pairs, "M value\n10 21", "10=21"},
		{pairs, "M\n10 21", "10 21"},
		{pairs, "b a\nsome,words\n3,1", "1 3"},
		{pairs, "b q\nsum,M\n21,10", "10=21"},
		{pairs, "count,M\n3,10", "10 counts 3"},
		{pairs, "b,a,note\n3,1", "1 3"},
		{pairs, "b,a\n3,1,", "1 3"},
		{pairs, "b a\n3 1 found", "1 3"},
		{pairs, "b a 7\n3 1 4", "column 3 (7)"},
		{pairs, "b a 7 8\n3 1 4 5", "the numbers run on"},
		{oneHeap, "grundy\n0\n1", "0 grundy 0;1 grundy 1"},

		// An index that the header omits
		{pairs, "b a\n5 3 1\n6 6 2", "1 3;2 6"},
		{pairs, "b a\n5 3 1\n7 6 2", askColumns},
		{pairs, "  b a\n5 3 1\n7 6 2", "1 3;2 6"},
		{pairs, " b a\n5 3 1\n7 6 2", askColumns},
		{pairs, "b a\n1 3 2", "2 3"},
		{pairs, "b a\n2 3 4", askColumns},
		{pairs, ",b,a\n9,3,1\n5,6,2", "1 3;2 6"},
		{pairs, ",f(M)\n10,21", "10=21"},
		{pairs, "0 1\n0 1 3", "1 3"},
		{pairs, "1 2\n1 1 3", "line"},
		{pairs, "0 2\n0 1 3", "line"},
		{pairs, "[,1] [,2]\n[1,] 1 3", "1 3"},
		{pairs, "[,1] [,2]\n[2,] 1 3", "line"},

		// An index that counts up
		{pairs, "5 1 3\n6 2 6\n7 4 5", "1 3;2 6;4 5"},
		{pairs, "5 1 3\n5 2 6", askColumns},
		{pairs, "5 1 3\n7 2 6", "no names"},
		{pairs, "5 1 3\n6 2 6\n8 4 5", "stops counting up on line 3"},
		{pairs, "5 1 3\n6 2 6\n...\n7 4 5", "1 3;2 6;4 5"},
		{pairs, "5 1 3\n6 2 6\n...\n6 4 5", "stops counting up on line 4"},
		{pairs, "5 1 3\n6 2 6\n...\n9 4 5\n11 7 10", "stops counting up on line 5"},
		{pairs, "7(11, 25)", "11 25"},
		{pairs, "(7, 11, 25)", askColumns},

		// Terms or rows
		{oneHeap, "1 2 3 4 5\n6 7 8 9 10", "1;2;3;4;5;6;7;8;9;10"},
		{oneHeap, "2 3 4 5\n6 7 8 9", askColumns},
		{oneHeap, "2 3 4", "2;3;4"},
		{oneHeap, "2, 3", "2;3"},
		{grundy, "2 3", "2 grundy 3"},
		{grundy, "2 3 4\n5 6 7", "0 grundy 2;1 grundy 3;2 grundy 4;3 grundy 5;4 grundy 6;5 grundy 7"},
		{grundy, "2,3\n5,6", "2 grundy 3;5 grundy 6"},
	} {
		actual, _, err := read(c.text, c.options)
		if err != nil {
			assert.ErrorContains(t, err, c.expected, "%q", c.text)
			assert.NotRegexp(t, `^\d`, c.expected, "%q: %v", c.text, err)
		} else {
			assert.Equal(t, c.expected, actual, "%q", c.text)
		}
	}
}

func TestRowsAreFoundAfterManyCalls(t *testing.T) {
	for callCount, hasRows := range map[int]bool{9999: true, 10_000: false} {
		_, reading, err := read(strings.Repeat("f(1) = 0\n", callCount)+"1 3", pairs)
		require.NoError(t, err)
		assert.Equal(t, hasRows, reading.Kind == listing.Positions, "%d calls", callCount)
		assert.Equal(t, hasRows, reading.Unchecked.Numbers == nil)
	}
}
