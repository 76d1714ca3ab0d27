package leap

// A series is one value, such as b − a, of all the pairs in one beam.
//
// A lower pair is (x, x + d) for a d at or just past the frontier, and the k-th
// upper pair is (x, 2x + k). So each value is a sum of multiples of x, d and k,
// and a series holds the three factors.
type series struct{ x, d, k int64 }

var (
	lowerB   = series{x: 1, d: 1} // b
	lowerS   = series{x: 1, d: 2} // 2b − a
	lowerSum = series{x: 2, d: 1} // a + b
	upperB   = series{x: 2, k: 1} // b
	upperD   = series{x: 1, k: 1} // b − a
	upperS   = series{x: 3, k: 2} // 2b − a
	upperSum = series{x: 3, k: 1} // a + b
)

// A place is the part of a state that says how far each series has come: the
// column, the frontier of D, and the number of upper pairs.
type place struct{ x, d, k int64 }

func (s *state) place() place { return place{s.X, s.D, s.uppers} }

// at returns how far the series has come at a place. No pair from that column on has a lesser value.
func (s series) at(p place) int64 { return s.x*p.x + s.d*p.d + s.k*p.k }

// span returns the values of the series that a stretch holds: from first, and below end.
// The spans of consecutive stretches meet, and never overlap.
func (s series) span(of *stretch) (first, end int64) {
	return s.at(of.start.place()), s.at(of.end.place())
}
