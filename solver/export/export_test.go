package export_test

import (
	"errors"
	"fmt"
	"io"
	"log"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/solver"
	"coldmap/solver/export"
	"coldmap/solver/own"
	"coldmap/solver/threeheap"
	"coldmap/solver/twopile"
)

var (
	heaps solver.Game = threeheap.Solver{}
	piles solver.Game = twopile.New(game.Standard())
	nim   solver.Game = twopile.New(game.TwoPile{})
)

func Example() {
	file := export.File{Game: twopile.New(game.Standard()), Bound: big.NewInt(10), Contents: export.Positions, Format: export.CSV}
	if _, err := file.Write(os.Stdout, nil); err != nil {
		log.Fatal(err)
	}
	// Output:
	// a,b,beam
	// 1,3,upper
	// 2,6,upper
	// 4,5,lower
}

// fileOf describes a CSV, or a b-file if there is a column.
func fileOf(g solver.Game, bound int64, contents export.Contents, column string) export.File {
	file := export.File{Game: g, Bound: big.NewInt(bound), Contents: contents, Format: export.CSV}
	if column != "" {
		file.Format = export.BFile
		file.Column = column
	}
	return file
}

type writable interface {
	Write(io.Writer, solver.Progress) (int64, error)
}

func written(t *testing.T, file writable) (text string, rows int64) {
	var out strings.Builder
	rows, err := file.Write(&out, nil)
	require.NoError(t, err)
	return out.String(), rows
}

func TestSmallFiles(t *testing.T) {
	for want, file := range map[string]writable{
		"a,b,c,block\n1,3,5,2\n2,4,5,2\n":              fileOf(heaps, 6, export.Positions, ""),
		"a,b,c,block\n":                                fileOf(heaps, 0, export.Positions, ""),
		"1 9\n2 11\n":                                  fileOf(heaps, 6, export.Positions, "sum"),
		"1 2\n2 4\n3 1\n":                              fileOf(piles, 10, export.Positions, "difference"),
		"M,f(M),count\n1,0,0\n2,2,1\n3,2,1\n4,6,2\n":   fileOf(nim, 4, export.Sums, ""),
		"1 0\n2 0\n3 0\n4 0\n5 0\n6 20\n7 42\n":        fileOf(heaps, 7, export.Sums, "sum"),
		"1 0\n2 0\n3 0\n4 1\n":                         fileOf(piles, 4, export.Sums, "count"),
		",0,1,2\n0,0,1,2\n1,1,2,3\n2,2,3,4\n":          export.Matrix{Game: piles, Largest: 2},
		",0,1,2,3\n0,,0,,2\n1,0,,,3\n2,,,,\n3,2,3,,\n": export.Matrix{Game: heaps, Largest: 3, Fixed: []int64{2}},
	} {
		text, _ := written(t, file)
		assert.Equal(t, want, text)
	}
}

func TestTheCSVHoldsWhatTheSumCounts(t *testing.T) {
	for _, g := range []solver.Game{heaps, piles, nim} {
		total, err := solver.Sum(g, big.NewInt(501), nil)
		require.NoError(t, err)
		text, rows := written(t, fileOf(g, 501, export.Positions, ""))
		assert.Equal(t, total.Count.Int64(), rows)

		sum := new(big.Int)
		for _, line := range strings.Fields(text)[1:] {
			for _, field := range strings.Split(line, ",")[:solver.Heaps(g)] {
				size, ok := new(big.Int).SetString(field, 10)
				require.True(t, ok)
				sum.Add(sum, size)
			}
		}
		assert.Equal(t, total.Sum.String(), sum.String())
	}
}

func TestABFileNumbersPairsAsTheTableDoes(t *testing.T) {
	s := twopile.New(game.Standard())
	require.NoError(t, s.Prepare(1000))
	want := ""
	for n := int64(1); ; n++ {
		p, _ := s.Table.Nth(n)
		if p.A+p.B > 1000 {
			break
		}
		want += fmt.Sprintln(n, p.B)
	}
	text, _ := written(t, fileOf(piles, 1000, export.Positions, "b"))
	assert.Equal(t, want, text)
}

// The three-heap sums pass 10^18 and then 2^63, where they need a second word.
func TestLongTablesAgreeWithSingleSums(t *testing.T) {
	for g, bound := range map[solver.Game]int64{heaps: 3_500_000, piles: 200_000, nim: 50_000} {
		text, rows := written(t, fileOf(g, bound, export.Sums, ""))
		require.Equal(t, bound, rows)
		var n int64
		for line := range strings.Lines(text) {
			if n > 0 && n%(bound/100) == 0 {
				total, err := solver.Sum(g, big.NewInt(n), nil)
				require.NoError(t, err)
				require.Equal(t, fmt.Sprintf("%d,%v,%v\n", n, total.Sum, total.Count), line)
			}
			n++
		}
	}
}

func TestTheLimitCountsTheFilesOwnRows(t *testing.T) {
	for _, file := range []export.File{
		fileOf(piles, 1000, export.Positions, ""), fileOf(piles, 1000, export.Positions, "a"),
		fileOf(heaps, 40, export.Positions, ""), fileOf(heaps, 40, export.Sums, ""),
	} {
		_, rows := written(t, file)
		file.MaxRows = rows
		written(t, file)

		file.MaxRows--
		var out strings.Builder
		_, err := file.Write(&out, nil)
		assert.ErrorIs(t, err, export.ErrTooManyRows, file.Name())
		assert.Empty(t, out.String())
	}
}

func TestTheGreatestBoundsHaveTooManyRows(t *testing.T) {
	for _, g := range []solver.Game{heaps, piles, nim} {
		for _, contents := range []export.Contents{export.Positions, export.Sums} {
			file := export.File{Game: g, Bound: solver.SumLimit(g), Contents: contents, Format: export.CSV, MaxRows: 1000}
			_, err := file.Write(io.Discard, nil)
			assert.ErrorIs(t, err, export.ErrTooManyRows, file.Name())
		}
	}
}

func TestBadFiles(t *testing.T) {
	for want, file := range map[string]writable{
		"no game":              export.File{},
		"has no game":          export.Matrix{},
		"positions or sums":    fileOf(piles, 9, "moves", ""),
		"csv or bfile":         export.File{Game: piles, Contents: export.Sums},
		`no column called "c"`: fileOf(piles, 9, export.Positions, "c"),
		"choose sum or count":  fileOf(piles, 9, export.Sums, "a"),
		"M must be between":    fileOf(piles, -1, export.Positions, ""),
		"N must be between":    export.File{Game: heaps, Contents: export.Sums, Format: export.CSV},
		"and 10^10":            fileOf(piles, 1e11, export.Positions, ""),
		"and 4,096":            export.Matrix{Game: piles, Largest: 4097},
		"1 fixed heap, not 0":  export.Matrix{Game: heaps, Largest: 4},
		"the fixed heap must":  export.Matrix{Game: heaps, Largest: 4, Fixed: []int64{-1}},
	} {
		_, err := file.Write(io.Discard, nil)
		assert.ErrorContains(t, err, want)
	}
}

func TestWritingStopsOnAnError(t *testing.T) {
	stop := errors.New("stop")
	reader, closed := io.Pipe()
	require.NoError(t, reader.CloseWithError(stop))
	for _, file := range []writable{
		fileOf(heaps, 1e18, export.Positions, ""), fileOf(piles, 1e10, export.Positions, "a"),
		fileOf(piles, 1e8, export.Sums, ""), export.Matrix{Game: piles, Largest: 100},
	} {
		_, err := file.Write(closed, nil)
		assert.ErrorIs(t, err, stop)
		_, err = file.Write(io.Discard, func(float64) error { return stop })
		assert.ErrorIs(t, err, stop)
	}
}

// failsOnce is a writer that would take everything after its first write.
type failsOnce struct{ writes int }

func (w *failsOnce) Write(data []byte) (int, error) {
	w.writes++
	if w.writes == 1 {
		return 0, io.ErrShortWrite
	}
	return len(data), nil
}

func TestNothingIsWrittenAfterAFailure(t *testing.T) {
	var w failsOnce
	_, err := fileOf(piles, 1e6, export.Sums, "").Write(&w, nil)
	assert.ErrorIs(t, err, io.ErrShortWrite)
	assert.Equal(t, 1, w.writes)
}

func TestOneHeap(t *testing.T) {
	subtraction, err := own.Read("take {1, 2}; heaps 2")
	require.NoError(t, err)
	gapped, err := own.Read("take {1, 2}; only x > 0 and x != 3")
	require.NoError(t, err)
	for expected, file := range map[string]writable{
		"x\n0\n3\n6\n":    fileOf(subtraction, 7, export.Positions, ""),
		"0 0\n1 3\n2 6\n": fileOf(subtraction, 7, export.Positions, "x"),
		"N,S(N),count,winning\n1,2,2,2\n2,6,3,6\n": fileOf(subtraction, 2, export.Sums, ""),
		"1 2\n2 6\n3 10\n":                         fileOf(subtraction, 3, export.Sums, "winning"),
		"0 0\n1 1\n2 2\n3 0\n":                     export.Matrix{Game: subtraction, Largest: 3, Format: export.BFile},
		"x,grundy\n1,0\n2,1\n4,0\n":                export.Matrix{Game: gapped, Largest: 4},
		"1 0\n2 1\n":                               export.Matrix{Game: gapped, Largest: 4, Format: export.BFile},
	} {
		text, _ := written(t, file)
		assert.Equal(t, expected, text)
	}
	far := fileOf(subtraction, 1e18, export.Positions, "")
	far.MaxRows = 100
	for _, file := range []writable{far, export.Matrix{Game: subtraction, Largest: 1e18, MaxRows: 100}} {
		_, err = file.Write(io.Discard, nil)
		assert.ErrorIs(t, err, export.ErrTooManyRows)
	}
}

func TestAFileUsesAProofButNoConjecture(t *testing.T) {
	proved, err := own.Read("take n, 0; take 0, n; count x > 99999")
	require.NoError(t, err)
	text, _ := written(t, fileOf(proved, 100_001, export.Positions, "y"))
	assert.Equal(t, "1 100000\n2 100001\n", text)

	conjectured, err := own.Read("take n, 0 if gcd(n, n + 1) = 1; take 0, n")
	require.NoError(t, err)
	_, err = fileOf(conjectured, 100_001, export.Positions, "").Write(io.Discard, nil)
	assert.ErrorContains(t, err, "never uses a conjecture")
	assert.Equal(t, solver.PatternConjectured, conjectured.Pattern().Status)
}

func TestARefusalNamesTheLimitThatApplies(t *testing.T) {
	for _, c := range []struct {
		rules    string
		contents export.Contents
		expected string
	}{
		{"wythoff", export.Positions, "4,611,686,018,427,387,903"},
		{"wythoff", export.Sums, "30,000"},
		{"kayles", export.Sums, "10^7 = 10,000,000"},
	} {
		g, err := own.Read(c.rules)
		require.NoError(t, err)
		file := fileOf(g, 0, c.contents, "")
		file.Bound.Lsh(big.NewInt(1), 64)
		_, err = file.Write(io.Discard, nil)
		assert.EqualError(t, err, "bound out of range: N must be between 0 and "+c.expected)
	}
}

func TestNames(t *testing.T) {
	assert.Equal(t, "coldmap-two-pile-nim-M1000.csv", fileOf(nim, 1000, export.Positions, "").Name())
	assert.Equal(t, "coldmap-three-heap-N8-sums-bfile-count.txt", fileOf(heaps, 8, export.Sums, "count").Name())
	assert.Equal(t, "coldmap-three-heap-grundy-64-heap22.csv", export.Matrix{Game: heaps, Largest: 64, Fixed: []int64{22}}.Name())
	assert.Equal(t, "coldmap-three-heap-N1e10000", export.Stem(heaps, heaps.Limit()))
	twentyDigits := new(big.Int).SetUint64(1e19)
	assert.Equal(t, "coldmap-three-heap-N10000000000000000000", export.Stem(heaps, twentyDigits))
	nines := new(big.Int).Sub(heaps.Limit(), big.NewInt(1))
	assert.Equal(t, "coldmap-three-heap-N99999999999999999999_10000digits", export.Stem(heaps, nines))
}

func BenchmarkWrite(b *testing.B) {
	for _, file := range []export.File{
		fileOf(heaps, 3500, export.Positions, ""), fileOf(piles, 8e6, export.Positions, ""),
		fileOf(heaps, 2e6, export.Sums, ""), fileOf(piles, 2e6, export.Sums, ""),
	} {
		b.Run(file.Name(), func(b *testing.B) {
			for b.Loop() {
				_, err := file.Write(io.Discard, nil)
				require.NoError(b, err)
			}
		})
	}
}
