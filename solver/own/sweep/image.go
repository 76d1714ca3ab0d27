// This file chooses the losing cells to invert.
//
// Many lines let a move go on as far as the player likes. With take n, 0 if n > y, whatever can move to (x, y) can also
// move to (x − 1, y). So of the losing cells on a line in that direction only the first is inverted, and it subsumes
// the others. Such lines leave many cells losing, but a word of subsumed cells costs only a few instructions.
//
// With two bounded counters a preimage is a polygon, and has a range for each of its rows. The polygons of neighboring
// cells differ only along an edge, so a cell with an earlier losing neighbor marks just that difference.

package sweep

import (
	"math/bits"
	"slices"

	"coldmap/game/rulebook"
)

// An invertedImage inverts a move for one image of each losing cell.
type invertedImage struct {
	*scanner
	order  rulebook.Permutation
	domain *predicate // the solved cells whose image is in the scanner's domain
	layer  *preimageLayer
	visit  func(cellRange) bool

	subsumingStep cell     // among the solved cells
	subsumed      *lineSet // the lines along that step on which a cell with a source has been inverted, or nil
	differences   []imageDifference
	hasSource     bool // of the cell that is being inverted
}

// An imageDifference is a [difference] for one image.
type imageDifference struct {
	step   cell // among the solved cells
	facets []*invertedImage
}

// newInvertedImage returns nil if no solved cell has an image in this order with a source.
func (m *preimageMarker) newInvertedImage(i inversion, order rulebook.Permutation, layer *preimageLayer) *invertedImage {
	domain := m.getImageCondition(i.getDomain(m.side-1), order, m.progress)
	if len(domain) == 0 {
		return nil
	}
	t := m.getTrack(layer, i.scanner)
	image := &invertedImage{scanner: i.scanner, order: order, domain: m.newPredicate(domain), layer: layer}
	image.visit = func(r cellRange) bool {
		m.markRange(t, r)
		image.hasSource = true
		return true
	}
	var inverse rulebook.Permutation
	for heap := range m.rules.HeapCount {
		inverse[heap] = slices.Index(order[:], heap)
	}
	if step := i.subsumingStep.permute(inverse, m.rules.HeapCount); step != (cell{}) && m.reserveBytes(m.getLineSetBytes(step)) {
		image.subsumingStep, image.subsumed = step, new(m.newLineSet(m.getLineLayout(step)))
	}
	for _, d := range i.differences {
		var facets []*invertedImage
		for _, facet := range d.facets {
			if facet := m.newInvertedImage(facet, order, layer); facet != nil {
				facets = append(facets, facet)
			}
		}
		image.differences = append(image.differences, imageDifference{d.step.permute(inverse, m.rules.HeapCount), facets})
	}
	return image
}

// filterTargets returns those of the losing lanes of a word that an image has to invert.
func (m *preimageMarker) filterTargets(image *invertedImage, start cell, lanes uint64) uint64 {
	if image.subsumed != nil {
		lanes &^= m.readLines(image.subsumed, start)
	}
	return image.domain.filter(start, lanes)
}

// invert marks the preimage of an image of a losing cell, and reports whether that subsumes other cells of its row.
func (m *preimageMarker) invert(image *invertedImage, losing cell) (subsumesInRow bool) {
	for _, d := range image.differences {
		if m.isEarlierLosing(losing.subtract(d.step), losing) {
			for _, facet := range d.facets {
				if facet.domain.contains(losing) {
					m.invert(facet, losing)
				}
			}
			return false
		}
	}
	image.hasSource = false
	image.scan(losing.permute(image.order, m.rules.HeapCount), m.side-1, m.progress, image.visit)
	if image.subsumed == nil || !image.hasSource {
		return false
	}
	bit, step := image.subsumed.getOffset(losing.x, losing.y)+losing.z, image.subsumingStep
	if !step.staysInRow() {
		m.lineBits.Add(bit)
		return false
	}
	m.addProgression(bit, step.z, (m.side-1-losing.z)/step.z+1)
	m.usedBuffers = append(m.usedBuffers, image.subsumed)
	return true
}

// isEarlierLosing returns true only if c is a losing cell, or the image of one, that was solved before current.
func (m *preimageMarker) isEarlierLosing(c, current cell) bool {
	c = m.getSolvedCell(c)
	return c.dominates(cell{}) && m.top.dominates(c) && c.getIndex(m.side) < current.getIndex(m.side) && m.grid.has(c)
}

// markRow marks the preimages of the losing cells of a row, but for those that markInRow has marked.
func (m *preimageMarker) markRow(words []losingWord) {
	for _, image := range m.images {
		for _, word := range words {
			for rest := m.filterTargets(image, word.cell, word.lanes); rest != 0; {
				losing := word.getLane(bits.TrailingZeros64(rest))
				if rest &= rest - 1; m.invert(image, losing) {
					rest = m.filterTargets(image, word.cell, rest)
				}
			}
		}
	}
	m.progress.work += 2 * len(m.images) * len(words)
}

// canMarkInRow reports whether markInRow would do anything for some of the free lanes of a word.
func (m *preimageMarker) canMarkInRow(start cell, free uint64) bool {
	return slices.ContainsFunc(m.inRowImages, func(image *invertedImage) bool { return m.filterTargets(image, start, free) != 0 })
}

// markInRow marks the preimages of a losing cell that can meet its row, and returns the free cells that they cover.
func (m *preimageMarker) markInRow(start cell, lane int, free uint64) (marked uint64) {
	if m.hasDifferences { // The next cell of the word may read this one.
		m.grid.add(start.getLane(lane))
	}
	for _, image := range m.inRowImages {
		if m.filterTargets(image, start, 1<<lane) != 0 {
			m.invert(image, start.getLane(lane))
			marked |= image.layer.guard.filter(start, free&m.readLines(&image.layer.rowMarks, start))
		}
	}
	return marked
}
