package render

import (
	"math"
	"strconv"
	"strings"

	"coldmap/game/spell"
)

// A ruler holds the ticks along one side of the plot.
type ruler struct {
	ticks []tick
	// base is what the labels are offsets from, when the numbers themselves
	// would be too long. It is empty otherwise.
	base string
}

// A tick is a label at a distance from the left or the top of the plot.
type tick struct {
	at    float64
	label string
}

// maxLabel is the most characters that a tick's label has.
const maxLabel = 8

// columnRuler returns the ticks along the bottom, at least so many pixels apart.
func (v Viewport) columnRuler(apart float64) ruler {
	lo, hi := v.Cells()
	if v.Log && hi.X >= 4*lo.X {
		return v.logRuler(hi.X, apart)
	}
	cells := apart / v.ColumnScale()
	if v.Log { // The ticks are closest at the right.
		cells = float64(hi.X - v.CellAt(Point{X: v.W - apart}).X + 1)
	}
	return cellRuler(lo.X, hi.X, cells, v.W, v.Column)
}

// rowRuler returns the ticks up the side, at least so many pixels apart.
func (v Viewport) rowRuler(apart float64) ruler {
	if v.Chart {
		return v.valueRuler(apart)
	}
	lo, hi := v.Cells()
	return cellRuler(lo.Y, hi.Y, apart/v.Scale(), v.H, v.row)
}

// cellRuler marks round cells from lo to hi that are at least so many cells apart.
func cellRuler(lo, hi int64, apart, length float64, place func(int64) float64) (r ruler) {
	if hi < 0 || apart > 5e18 {
		return r
	}
	step := int64(math.Round(RoundStep(max(apart, 1))))
	var base int64
	if NeedsOffsets(hi, step) {
		unit := int64(math.Round(math.Pow10(countDigits(step) + 1)))
		base = (lo + (hi-lo)/2 + unit/2) / unit * unit
		r.base = spell.Grouped(base)
	}
	for i := (max(lo, 0) + step - 1) / step; i <= hi/step; i++ {
		cell := i * step
		label := FormatTick(cell-base, step)
		if r.base != "" && cell >= base {
			label = "+" + label
		}
		r.add(place(cell), length, label)
	}
	return r
}

// NeedsOffsets reports whether the multiples of step up to hi are too long for labels, which must then be offsets from a base.
func NeedsOffsets(hi, step int64) bool { return len(spell.Grouped(hi)) > maxLabel && hi/step > 2000 }

// add appends a tick if it lies on a side of this length.
func (r *ruler) add(at, length float64, label string) {
	if at >= 0 && at <= length {
		r.ticks = append(r.ticks, tick{at, label})
	}
}

// logRuler marks the powers of ten, or as many as fit, and if there is room their doubles and halves.
func (v Viewport) logRuler(hi int64, apart float64) (r ruler) {
	apart *= 0.8 // These labels are short.
	multiples := []int64{1}
	if v.LogScale()*math.Ln2 > apart {
		multiples = []int64{1, 2, 5}
	}
	every := int(math.Ceil(apart / (v.LogScale() * math.Ln10)))
	for exponent := 0; math.Pow10(exponent) <= float64(hi) && exponent < 18; exponent += every {
		power := int64(math.Pow10(exponent))
		for _, m := range multiples {
			r.add(v.Column(m*power), v.W, FormatTick(m*power, power))
		}
	}
	return r
}

// valueRuler marks round values on a chart's y axis.
func (v Viewport) valueRuler(apart float64) (r ruler) {
	const slack = 1e-6 // It keeps the ticks at the very ends in spite of rounding errors.
	step := RoundStep(max((v.Hi-v.Lo)*apart/v.H, v.MinStep))
	decimals := max(int(math.Ceil(-math.Log10(step)-slack)), 0)
	first := int64(math.Ceil(v.Lo/step - slack))
	last := int64(math.Floor(v.Hi/step + slack))
	write := func(steps int64) string {
		return strings.Replace(strconv.FormatFloat(float64(steps)*step, 'f', decimals, 64), "-", "−", 1)
	}
	if decimals > maxLabel-2 {
		r.base = write(first)
	}
	for i := first; i <= last; i++ {
		label := write(i)
		if r.base != "" {
			offset := strconv.FormatFloat(float64(i-first)*step, 'g', 3, 64)
			label = "+" + strings.NewReplacer("e-0", "e−", "e-", "e−").Replace(offset)
		}
		r.ticks = append(r.ticks, tick{v.Height(float64(i) * step), label})
	}
	return r
}

// RoundStep returns the least of 1, 2 or 5 times a power of ten that is at least x.
func RoundStep(x float64) float64 {
	power := math.Pow10(int(math.Floor(math.Log10(x))))
	for _, m := range []float64{1, 2, 5} {
		if m*power >= x {
			return m * power
		}
	}
	return 10 * power
}

// FormatTick writes a multiple of step exactly, with an exponent if the step is large or the digits many.
func FormatTick(n, step int64) string {
	if n < 0 {
		return "−" + FormatTick(-n, step)
	}
	if n == 0 || n < 1e6 && step < 1e5 {
		return spell.Grouped(n)
	}
	digits := strconv.FormatInt(n, 10)
	mantissa := strings.TrimRight(digits[:1]+"."+digits[1:], "0")
	return strings.TrimSuffix(mantissa, ".") + "e" + strconv.Itoa(len(digits)-1)
}

const superscripts = "⁰¹²³⁴⁵⁶⁷⁸⁹"

// Superscript writes an exponent.
func Superscript(n int) string {
	return strings.Map(func(digit rune) rune { return []rune(superscripts)[digit-'0'] }, strconv.Itoa(n))
}
