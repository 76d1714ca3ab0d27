package sweep

import (
	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/solver"
	"coldmap/solver/internal/bitset"
)

// A Table holds the losing positions whose heaps are all below its side, counted or not. It keeps them in
// tiles of 64 × 64 cells, and an empty tile takes no memory. At the limits a full table takes 130 MB.
//
// Any number of goroutines may read a table at once, but none may while it is being extended.
type Table struct {
	rules        *rulebook.Rules
	side         int
	tilesPerEdge int       // of a plane, at the limit
	planes       [][]*tile // Each is nil until it has a losing cell.
	isSymmetric  bool      // The rows (x, y) and (y, x) are equal, and only those with x ≤ y are stored.
	analysis     *analysis // nil until the table has been extended
}

var _ losingCells = (*Table)(nil)

// A tile holds one word from each of 64 rows.
type tile [laneCount]uint64

// NewTable returns a table with no positions yet.
func NewTable(rules *rulebook.Rules) *Table {
	planeCount := selectByHeapCount(rules, 1, Limit(rules)+1)
	return &Table{rules: rules, tilesPerEdge: int(Limit(rules))/laneCount + 1, planes: make([][]*tile, planeCount)}
}

// Rules returns the table's game.
func (t *Table) Rules() *rulebook.Rules { return t.rules }

// Side returns the number below which the table has every heap.
func (t *Table) Side() int64 { return int64(t.side) }

// Covers reports whether the table has these sizes.
func (t *Table) Covers(p game.Position) bool {
	return min(p.A, p.B, p.C) >= 0 && p.Largest() < t.Side()
}

// Loses reports whether the table has these sizes, and they are a losing position.
func (t *Table) Loses(p game.Position) bool {
	return t.Covers(p) && t.isLosing(cellFromPosition(p, t.rules.HeapCount))
}

func (t *Table) isLosing(c cell) bool { return t.getWord(c.x, c.y, c.z>>6)>>(c.z&63)&1 != 0 }

// Word returns [Table.Loses] for 64 cells. Bit i stands for the sizes of start, which must not
// be negative, with i more in the last heap. It is quickest if that heap is a multiple of 64.
func (t *Table) Word(start game.Position) uint64 {
	if !t.Covers(start) {
		return 0
	}
	c := cellFromPosition(start, t.rules.HeapCount)
	word := t.getWord(c.x, c.y, c.z>>6)
	if c.z&63 != 0 {
		word = bitset.FunnelShift(word, t.getWord(c.x, c.y, c.z>>6+1), uint(c.z))
	}
	return word &^ bitset.MaskFrom(t.side-c.z)
}

// EachWord visits the words that are not 0 in a row of a game on three heaps, with the z at which each
// starts. It is quicker than [Table.Word]. The row, and the z below end, must be in the table.
func (t *Table) EachWord(x, y, end int64, visit func(z int64, word uint64)) {
	if x > y && t.isSymmetric {
		x, y = y, x
	}
	if t.planes[x] == nil {
		return
	}
	for w, tile := range t.planes[x][int(y>>6)*t.tilesPerEdge:][:(end+laneCount-1)/laneCount] {
		if tile != nil && tile[y&63] != 0 {
			visit(int64(w*laneCount), tile[y&63]&^bitset.MaskFrom(int(end)-w*laneCount))
		}
	}
}

// IsBlank reports at once that there is no losing position in a tile of a game on two heaps:
// among the 64 × 64 cells that have the same x / 64 and y / 64 as this one.
func (t *Table) IsBlank(x, y int64) bool {
	return !t.Covers(game.Of(x&^63, y&^63)) || t.getTile(0, int(x), int(y>>6)) == nil
}

func (t *Table) getTile(x, y, w int) *tile {
	if plane := t.planes[x]; plane != nil && w < t.tilesPerEdge {
		return plane[y>>6*t.tilesPerEdge+w]
	}
	return nil
}

func (t *Table) getWord(x, y, w int) uint64 {
	if x > y && t.isSymmetric {
		x, y = y, x
	}
	if tile := t.getTile(x, y, w); tile != nil {
		return tile[y&63]
	}
	return 0
}

func (t *Table) mergeWord(x, y, w int, word uint64) {
	if t.planes[x] == nil {
		t.planes[x] = make([]*tile, t.tilesPerEdge*t.tilesPerEdge)
	}
	slot := &t.planes[x][y>>6*t.tilesPerEdge+w]
	if *slot == nil {
		*slot = new(tile)
	}
	(*slot)[y&63] |= word
}

// Extend builds the table until it has at least this side.
func (t *Table) Extend(side int64, progress solver.Progress) error {
	return t.extend(side, newProgressMeter(progress))
}

// ExtendMetered is like [Table.Extend], but passes all its work to a meter, and stops with the meter's error.
// The amounts of work depend only on the rules and on the sides that the table has had.
func (t *Table) ExtendMetered(side int64, meter rulebook.Meter) error {
	return t.extend(side, &progressMeter{meter: meter})
}

func (t *Table) extend(side int64, progress *progressMeter) error {
	if t.analysis == nil {
		a := analyzeRules(t.rules, progress)
		if progress.err != nil {
			return progress.err
		}
		t.analysis = a
	}
	return emitSegments(t.analysis, t.Side(), side, progress, t.Append)
}

// WinningMoves returns the moves from a position to losing ones, line by line, and each once for each
// line that allows it. The meter can limit the work. If the table lacks the position, the error is [solver.ErrNotPrepared].
func (t *Table) WinningMoves(from game.Position, meter rulebook.Meter) ([]rulebook.Move, error) {
	if !t.Covers(from) {
		return nil, solver.ErrNotPrepared
	}
	return findWinningMoves(t.rules, from, t, meter)
}
