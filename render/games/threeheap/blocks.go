package threeheap

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"coldmap/game"
	"coldmap/game/spell"
	"coldmap/render"
	"coldmap/solver/threeheap"
)

// lastBlock is the last block whose heaps are below the limit.
const lastBlock = 61

const blockPrefix = "block"

// BlockKey names block k as a layer.
func BlockKey(k int) string { return fmt.Sprint(blockPrefix, k) }

func blockName(k int) string { return fmt.Sprint("block ", k) }

// BlockOf returns the block of the positions whose largest heap is c.
func BlockOf(c int64) int {
	k, _, _ := threeheap.Locate(game.Position{C: min(c, World-1)})
	return k
}

// blockStart returns the least b of block k.
func blockStart(k int) int64 { return 1<<k - 1 }

// BlockColour returns the colour of block k, from half of its hue at shade 0 to a deep one at 1.
func BlockColour(theme *render.Theme, k int, shade float64) render.Colour {
	hue := render.Hues[k%len(render.Hues)]
	return theme.Paper.Mix(hue, 0.5).Mix(hue.Mix(theme.Ink, 0.2), shade)
}

// typicalShade stands for a block where its dots have no shade of their own.
const typicalShade = 0.7

// A blockSet has bit k set for each block k in it.
type blockSet uint64

const allBlocks blockSet = 1<<(lastBlock+1) - 2

func (s blockSet) has(k int) bool { return s>>k&1 == 1 }

// shownBlocks returns the blocks that are not switched off.
func shownBlocks(hidden render.Hidden) blockSet {
	shown := allBlocks
	for _, key := range hidden.Keys() {
		k, err := strconv.ParseUint(strings.TrimPrefix(key, blockPrefix), 10, 8)
		if err == nil {
			shown &^= 1 << k
		}
	}
	return shown
}

// blockEdges are the first cells of the blocks: zero, and then from the largest block down.
var blockEdges = func() []render.Edge {
	edges := []render.Edge{{Cell: 0, Label: "0"}}
	for k := lastBlock + 1; k > 0; k-- {
		label := spell.Grouped(blockStart(k))
		if k > 13 {
			label = "2" + render.Superscript(k) + "−1"
		}
		edges = append(edges, render.Edge{Cell: blockStart(k), Label: label})
	}
	return edges
}()

// blocksInView returns the blocks that have a dot in view, or would if they were switched on, from
// the largest down. Each is half the size of the last, so no more can be made out than there are hues.
func blocksInView(v render.Viewport, greatestHeap int64, isInView func(k int) bool) (blocks []int) {
	const leastPixels = 2
	for k := min(BlockOf(greatestHeap), lastBlock); k > 0 && float64(blockStart(k)+1)*v.Scale() >= leastPixels; k-- {
		if len(blocks) > 0 && blocks[0]-k >= len(render.Hues) {
			break
		}
		if isInView(k) {
			blocks = append(blocks, k)
		}
	}
	return blocks
}

func (m Map) blocksInView(v render.Viewport) []int {
	_, hi := v.Cells()
	return blocksInView(v, max(hi.X, hi.Y, m.sliceHeap()), func(k int) bool { return dots{m.Projection, 1 << k}.anyIn(v.Seen()) })
}

// blockLayers lists the blocks that are in view or switched off, from the smallest up.
func blockLayers(style render.Style, inView []int) (layers []render.Layer) {
	shown := shownBlocks(style.Hidden)
	for k := 1; k <= lastBlock; k++ {
		layer := render.Layer{Key: BlockKey(k), Label: blockName(k)}
		if len(layers) > 0 {
			layer.Short = strconv.Itoa(k)
		}
		switch {
		case slices.Contains(inView, k):
			layer.Shape = render.Dot
			layer.Colour = BlockColour(style.Theme, k, typicalShade)
		case !shown.has(k):
			layer.Shape = render.Caption // A block in view may have its hue.
		default:
			continue
		}
		layers = append(layers, layer)
	}
	return layers
}

// Tags implements [render.Tagged]. Each block that is large enough is named, with what it adds to the sum.
func (m Map) Tags(v render.Viewport) (tags []render.Tag) {
	const leastPixels = 16
	shown := shownBlocks(m.Hidden)
	for _, k := range m.blocksInView(v) {
		if shown.has(k) && float64(blockStart(k)+1)*v.Scale() >= leastPixels {
			tags = append(tags, render.Tag{
				Name:    blockName(k),
				Detail:  m.adds(k),
				Colour:  BlockColour(m.Theme, k, 1),
				Anchors: slices.Values(m.anchors(v, k)),
			})
		}
	}
	return tags
}

// adds says what a block adds to the sum. It is empty if the bound does not reach the block, or only a slice of it shows.
func (m Map) adds(k int) string {
	block, err := threeheap.BlockOf(big.NewInt(m.Bound), k)
	if err != nil || m.Plane == Slice {
		return ""
	}
	subtotal, _ := spell.Rough(block.Subtotal)
	return "adds " + subtotal
}

// anchors returns points on the sides of block k, as far as it is in view.
func (m Map) anchors(v render.Viewport, k int) (anchors []render.Anchor) {
	add := func(x, y int64, side render.Point) {
		anchors = append(anchors, render.Anchor{At: v.Point(render.Cell{X: x, Y: y}), Side: side})
	}
	lo, hi := v.Cells()
	first := blockStart(k)
	next := blockStart(k + 1)
	if m.Plane == PlaneBC {
		for _, i := range spread(max(first, lo.X, lo.Y), min(next, hi.X, hi.Y)) {
			add(i, i, render.BelowRight)
		}
	}
	for _, y := range spread(max(first, lo.Y), min(next, hi.Y)) {
		switch m.Plane {
		case PlaneBC:
			add(first-1, y, render.ToTheLeft)
		case Slice:
			// The dot of this row, which may be on either side of the diagonal.
			x := threeheap.Third(y, m.Fixed)
			add(x, y, render.BelowRight)
			add(x, y, render.AboveLeft)
			add(x, y, render.ToTheRight)
			add(next, y, render.ToTheRight)
		default:
			add(first, y, render.ToTheRight)
		}
	}
	return anchors
}

// spread returns a few numbers from lo to hi, the middle first.
func spread(lo, hi int64) (numbers []int64) {
	if lo > hi {
		return nil
	}
	for _, along := range []float64{0.5, 0.75, 0.25, 0.875, 0.125} {
		numbers = append(numbers, lo+int64(along*float64(hi-lo)))
	}
	return numbers
}
