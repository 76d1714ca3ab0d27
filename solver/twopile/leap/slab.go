package leap

// maxSlabItems is the most items that a slab allocates at a time.
const maxSlabItems = 1 << 20

// A slab hands out zeroed items from large allocations, which are never moved or freed.
// A browser is slow to give WebAssembly more memory, however little is asked for.
type slab[T any] struct {
	free      []T
	allocated int64
}

func (s *slab[T]) take(n int64) []T {
	if int64(len(s.free)) < n {
		// Growing by a sixteenth keeps the allocations few, and little of the last one unused.
		size := max(n, min(s.allocated/16+1024, maxSlabItems))
		s.free = make([]T, size)
		s.allocated += size
	}
	items := s.free[:n:n]
	s.free = s.free[n:]
	return items
}
