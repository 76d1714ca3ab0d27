package oneheap

const (
	// minWindowLength is the minimum number of options for which a window is quicker than a loop.
	minWindowLength = 32
	// maxWindowStep is the maximum step of a progression that gets a window for each residue.
	maxWindowStep = 1024
	// maxWindowEntries caps the memory of all the windows together.
	maxWindowEntries = Limit + Limit/4
)

// A familyGenerator serves a move that reduces to families.
type familyGenerator struct {
	families []*family
	windows  [][]window // by family, and then by residue
	point    point
}

var _ generator = (*familyGenerator)(nil)

func newFamilyGenerator(families []*family) *familyGenerator {
	return &familyGenerator{families: families, windows: make([][]window, len(families))}
}

func (*familyGenerator) prepare(*builder, int) error { return nil }

func (g *familyGenerator) addOptions(b *builder) error {
	work := 0
	for i, f := range g.families {
		moves := f.getMoves(&g.point, int64(len(b.values)))
		work += 4 + 2*len(f.inequalities)
		switch {
		case moves.count == 0:
		case f.isSplit:
			work += b.addSplits(moves)
		default:
			work += b.addSingleHeaps(moves, &g.windows[i])
		}
	}
	return b.meter.addWork(work)
}

// addSingleHeaps adds a progression of single heaps, and returns the work done. windows, by residue, persist between heaps.
func (b *builder) addSingleHeaps(moves progression, windows *[]window) (work int) {
	if moves.count >= minWindowLength && b.addWindow(moves, windows) {
		return 16
	}
	for i := range moves.count {
		b.mark(b.values[moves.first+i*moves.firstStep])
	}
	return int(moves.count) / loadsPerWork
}

// addWindow adds a progression of single heaps as a window. It returns false if no window can serve it.
func (b *builder) addWindow(moves progression, windows *[]window) bool {
	start, step := int(moves.first), int(moves.firstStep)
	if step > maxWindowStep {
		return false
	}
	for residue := len(*windows); residue < step; residue++ {
		*windows = append(*windows, window{next: residue})
	}
	w, end := &(*windows)[start%step], start+(int(moves.count)-1)*step
	if end < w.next-step || b.windowEntries > maxWindowEntries {
		return false
	}
	b.windowEntries -= w.countEntries()
	w.slide(b.values, start, end, step)
	b.windowEntries += w.countEntries()
	b.windows = append(b.windows, w)
	return true
}
