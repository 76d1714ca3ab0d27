package bitset

// A Multiset counts natural numbers that seldom repeat, in a bit or two each. Its zero value is empty.
// Its first set holds the numbers that were added at least once, the second those added at least twice, and so on.
type Multiset []Set

// Count returns how many times i has been added.
func (m Multiset) Count(i int64) int64 {
	n := 0
	for n < len(m) && m[n].Has(i) {
		n++
	}
	return int64(n)
}

// Add counts i once more.
func (m *Multiset) Add(i int64) {
	n := m.Count(i)
	if n == int64(len(*m)) {
		*m = append(*m, Set{})
	}
	(*m)[n].Add(i)
}

// Forget is like [Set.Forget].
func (m Multiset) Forget(below int64) {
	for n := range m {
		m[n].Forget(below)
	}
}
