package linear

// A Span holds the integers from Low to High.
type Span struct{ Low, High int64 }

// IsEmpty reports whether s holds no integer.
func (s Span) IsEmpty() bool { return s.Low > s.High }

// Restrict returns the integers t of s for which coefficient·t + rest ≥ 0. It requires Low ≥ 0 if coefficient is 0.
func (s Span) Restrict(coefficient, rest int64) Span {
	if coefficient != 0 {
		rest = FloorDivide(rest, max(coefficient, -coefficient))
	}
	if coefficient > 0 {
		s.Low = max(s.Low, -rest)
	} else if coefficient < 0 || rest < 0 {
		s.High = min(s.High, rest)
	}
	return s
}

// FloorDivide returns dividend / divisor rounded down, for divisor > 0.
func FloorDivide(dividend, divisor int64) int64 {
	switch {
	case divisor == 1:
		return dividend
	case dividend < 0:
		return (dividend+1)/divisor - 1
	}
	return dividend / divisor
}
