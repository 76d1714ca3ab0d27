package own

import (
	"iter"

	"coldmap/game/rulebook"
	"coldmap/render"
	"coldmap/solver/own/losingset"
)

// A PlaneCache holds what has been computed for the [Map] of one plane. Keep it while that plane is displayed.
//
// Results that evaluate the rules can take any time, so a map only looks them up.
// The owner calls [PlaneCache.DoWork] between frames while [PlaneCache.HasPendingWork] is true.
type PlaneCache struct {
	set   losingset.LosingSet
	plane losingset.Plane
	slice losingset.Slice

	patches   map[patchKey]*cachedPatch
	stepCount int64 // of DoWork
	// Every square at the origin whose side is a power of two up to sparseSide is sparse. If isDenseBeyond is set, the next one is not.
	sparseSide    int64
	isDenseBeyond bool

	losingGrid, countedGrid losingset.Grid // the buffers of a tile
}

const (
	maxPatchCount = 8000 // Each takes a kilobyte.
	// minTintPixels is the minimum width of a square that has a class of its own.
	minTintPixels = 3
)

// A patchKey has the index of a patch among those of its level.
type patchKey struct {
	level int
	x, y  int64
}

type cachedPatch struct {
	losingset.Patch
	extent int64 // of the set when the patch was classified
}

// NewPlaneCache returns the cache of a plane of set.
func NewPlaneCache(set losingset.LosingSet, plane losingset.Plane) *PlaneCache {
	c := &PlaneCache{set: set, plane: plane, slice: set.Slice(plane), patches: map[patchKey]*cachedPatch{}, sparseSide: 8}
	// For most rules this covers the first view, whose uncounted dots then do not change their look after a frame.
	const initialExtent, initialWork = 128, 500_000
	for meter := rulebook.Budget(initialWork); c.slice.CanExtendCounted(initialExtent); {
		if c.slice.ExtendCounted(meter) != nil {
			break
		}
	}
	return c
}

func (c *PlaneCache) extent() int64    { return c.plane.ExtentWithin(c.set.Extent()) }
func (c *PlaneCache) maxExtent() int64 { return c.plane.ExtentWithin(c.set.MaxExtent()) }

// isSparse reports whether the dots up to the far corner of v are few enough to draw a mark for each.
// The answer does not depend on data beyond v, so it does not change when the set grows or a proof arrives.
func (c *PlaneCache) isSparse(v render.Viewport) bool {
	const maxDotsPerColumn, minTestedSide = 6, 128
	_, viewSide := v.Sides()
	maxSide := min(max(viewSide, minTestedSide), c.extent())
	for !c.isDenseBeyond && c.sparseSide <= maxSide/2 {
		side := 2 * c.sparseSide
		c.isDenseBeyond = c.slice.Losing().Count(losingset.Rect(0, 0, side, side)) > maxDotsPerColumn*float64(side)
		if !c.isDenseBeyond {
			c.sparseSide = side
		}
	}
	return c.sparseSide > maxSide/2
}

// classLevel returns the level of the squares that have one class each in v. Only at level 0 do they have tints.
func classLevel(v render.Viewport) int { return render.LevelOf(v, minTintPixels) }

// isUniform reports whether every square of level is [losingset.ClassPosition].
func (c *PlaneCache) isUniform(level int) bool { return level > 0 && c.set.Rules().Only == nil }

// patchKeys yields the patches that overlap v and the extent.
func (c *PlaneCache) patchKeys(v render.Viewport) iter.Seq[patchKey] {
	return func(yield func(patchKey) bool) {
		level := classLevel(v)
		lo, hi := v.Cells()
		shift, last := level+losingset.PatchLevel, c.extent()-1
		for y := max(lo.Y, 0) >> shift; y <= min(hi.Y, last)>>shift; y++ {
			for x := max(lo.X, 0) >> shift; x <= min(hi.X, last)>>shift; x++ {
				if !yield(patchKey{level, x, y}) {
					return
				}
			}
		}
	}
}

// findPendingPatch returns the first patch of v that DoWork must classify: one that is absent, or in which the set has since grown.
func (c *PlaneCache) findPendingPatch(v render.Viewport) (patchKey, bool) {
	if !c.slice.EvaluatesRules() || c.isUniform(classLevel(v)) {
		return patchKey{}, false
	}
	for key := range c.patchKeys(v) {
		end := (max(key.x, key.y) + 1) << (key.level + losingset.PatchLevel)
		if patch := c.patches[key]; patch == nil || patch.extent < min(end, c.extent()) {
			return key, true
		}
	}
	return patchKey{}, false
}

func (c *PlaneCache) canExtendCounted(v render.Viewport) bool {
	return c.slice.CanExtendCounted(RequiredExtent(c.plane, v, c.maxExtent()))
}

// HasPendingWork reports whether v needs a result that is missing and can be computed now.
func (c *PlaneCache) HasPendingWork(v render.Viewport) bool {
	_, hasPendingPatch := c.findPendingPatch(v)
	return hasPendingPatch || c.canExtendCounted(v)
}

// DoWork computes one such result.
func (c *PlaneCache) DoWork(v render.Viewport, meter rulebook.Meter) error {
	defer func() { c.stepCount++ }()
	if key, found := c.findPendingPatch(v); found {
		return c.classifyPatch(key, meter)
	}
	return c.slice.ExtendCounted(meter)
}

func (c *PlaneCache) classifyPatch(key patchKey, meter rulebook.Meter) error {
	patch := &cachedPatch{extent: c.extent()}
	patch.Level, patch.X, patch.Y = key.level, key.x*losingset.PatchSide, key.y*losingset.PatchSide
	if err := c.slice.Classify(&patch.Patch, meter); err != nil {
		return err
	}
	if len(c.patches) >= maxPatchCount {
		clear(c.patches)
	}
	c.patches[key] = patch
	return nil
}

// newClassReader returns a function that gives the class of the square of level that holds a cell within the extent.
// It is fastest for consecutive cells.
func (c *PlaneCache) newClassReader(level int) func(x, y int64) losingset.Class {
	if c.isUniform(level) {
		return func(int64, int64) losingset.Class { return losingset.ClassPosition }
	}
	key := patchKey{level, -1, -1}
	var patch *cachedPatch
	return func(x, y int64) losingset.Class {
		x, y = x>>level, y>>level
		if x>>losingset.PatchLevel != key.x || y>>losingset.PatchLevel != key.y {
			key.x, key.y = x>>losingset.PatchLevel, y>>losingset.PatchLevel
			if c.patches[key] == nil && !c.slice.EvaluatesRules() {
				_ = c.classifyPatch(key, nil) // Only evaluating the rules can fail.
			}
			patch = c.patches[key]
		}
		if patch == nil {
			return losingset.ClassUnknown
		}
		return patch.Classes[y&(losingset.PatchSide-1)][x&(losingset.PatchSide-1)]
	}
}

// classesInView reports which classes occur in v.
func (c *PlaneCache) classesInView(v render.Viewport) (occurs [losingset.ClassCount]bool) {
	level := classLevel(v)
	if c.isUniform(level) {
		return occurs
	}
	classAt, seen, last := c.newClassReader(level), v.Seen(), c.extent()-1
	for y := max(seen.Lo.Y, 0); y <= min(seen.Hi.Y, last); y += 1 << level {
		for x := max(seen.Lo.X, 0); x <= min(seen.Hi.X, last); x += 1 << level {
			occurs[classAt(x, y)] = true
		}
	}
	return occurs
}
