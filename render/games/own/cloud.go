package own

import (
	"coldmap/game"
	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/render/solid"
	"coldmap/solver/own/losingset"
)

// A Cloud holds the counted losing positions of three heaps up to a bound, for a [Solid].
type Cloud struct {
	source    solid.Source
	rules     *rulebook.Rules
	bound     int64 // the maximum heap
	world     int64
	isClamped bool  // The requested bound is greater.
	extent    int64 // It has the positions whose heaps are all below this.

	// These are nil if the source is a tree, which is complete from the start.
	table  losingset.Enumerable
	bricks *solid.Set
}

// NewCloud returns the cloud of set up to bound, or as near to that as the data can reach. If set has no tree of
// its counted positions, the cloud starts empty, and [Cloud.DoWork] reads them from table as that grows.
func NewCloud(set losingset.LosingSet, table losingset.Enumerable, bound int64) *Cloud {
	c := &Cloud{rules: set.Rules(), bound: min(bound, set.MaxExtent()-1), world: WorldSide(set.MaxExtent())}
	if tree := set.CountedTree(c.bound); tree != nil {
		c.source = &treeSource{Tree: tree, colouring: newColouring(c.bound), boxCounts: tree.BoxCounts()}
		c.extent = c.bound + 1
	} else {
		c.bound = min(bound, table.MaxExtent()-1)
		// The bricks get what a full table leaves of the memory budget.
		const budgetBytes, minBrickBytes = 100 << 20, 2 << 20
		tableBytes := c.bound * c.bound * c.bound / 8
		c.table, c.bricks = table, solid.NewSet(c.bound, c.hasDot, max(budgetBytes-tableBytes, minBrickBytes))
		c.source = brickSource{c.bricks, newColouring(c.bound)}
	}
	c.isClamped = c.bound < bound
	return c
}

func (c *Cloud) hasDot(cell render.Cell) bool {
	p := game.Of(cell.X, cell.Y, cell.Z)
	return p.Largest() <= c.bound && c.table.IsLosing(p) && c.rules.Counts(p)
}

func (c *Cloud) isComplete() bool { return c.extent > c.bound }

// RequiredTableExtent returns the extent that the table needs for the cloud to be complete.
func (c *Cloud) RequiredTableExtent() int64 {
	if c.table == nil {
		return 0
	}
	return c.bound + 1
}

// HasPendingWork reports whether DoWork should run. Each run starts afresh, so it waits until the table has grown by a quarter.
func (c *Cloud) HasPendingWork() bool {
	return !c.isComplete() && c.table.Extent() > min(c.bound, c.extent+c.extent/4)
}

// DoWork reads the positions that the table has. An error from meter ends it.
func (c *Cloud) DoWork(meter rulebook.Meter) error {
	extent := min(c.table.Extent(), c.bound+1)
	err := c.bricks.Fill(extent, func(x int64, visit func(y, z int64, word uint64)) error {
		return c.table.EachCountedWord(x, extent, meter, visit)
	})
	if err == nil {
		c.extent = extent
	}
	return err
}

// A colouring gives a dot the colour of its largest heap. Its value is the steps of [spectrum] per cell.
type colouring float64

func newColouring(bound int64) colouring {
	return colouring(len(spectrum)-1) / colouring(max(bound, 1))
}

// DotStyle implements [solid.Source].
func (c colouring) DotStyle(cube solid.OctreeNode) solid.DotStyle {
	largest := max(render.FirstCell(max(cube.X, cube.Y, cube.Z), cube.Level), 0)
	return solid.DotStyle{Colour: spectrum[int(float64(largest)*float64(c)+0.5)]}
}

// spectrum interpolates saturated colours that are visible on the paper of either theme.
var spectrum = func() (colours [65]render.Colour) {
	stops := []render.Colour{0x009e73, 0x1f86c8, 0x8a63d2, 0xd9486b, 0xe09500}
	for i := range colours {
		from := min(i/16, len(stops)-2)
		colours[i] = stops[from].Mix(stops[from+1], float64(i-16*from)/16)
	}
	return colours
}()

type brickSource struct {
	*solid.Set
	colouring
}

type treeSource struct {
	*losingset.Tree
	colouring
	boxCounts [64]float64 // by level
}

var (
	_ solid.Octree  = brickSource{}
	_ solid.BoxTree = (*treeSource)(nil)
)

func (s *treeSource) Count(level int) float64 { return s.boxCounts[level] }

func (s *treeSource) Inside(cube solid.OctreeNode) render.Cell {
	cell, _ := s.findNearestToCube(cube.First(), 1<<cube.Level)
	return cell
}

func (s *treeSource) FindNearest(cell render.Cell) (render.Cell, bool) {
	return s.findNearestToCube(cell, 1)
}

func (s *treeSource) findNearestToCube(first render.Cell, side int64) (render.Cell, bool) {
	cube := losingset.Box{Lo: losingset.Point{first.X, first.Y, first.Z}, Hi: losingset.Point{first.X + side, first.Y + side, first.Z + side}}
	point, found := losingset.FindNearest(s.Tree, cube)
	return cellAt(point), found
}
