package main

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"time"
)

// A figure is a measurement, which is taken when it is first needed.
type figure struct {
	name, unit string
	measure    func() float64
	value      float64 // negative until it is measured
}

func once(name, unit string, measure func() float64) *figure {
	return &figure{name, unit, measure, -1}
}

// timed returns the median of some times in milliseconds.
func timed(name string, measure func() float64) *figure {
	return &figure{name, "ms", func() float64 { return sample(measure)[*runCount/2] }, -1}
}

func sample(measure func() float64) (values []float64) {
	for range *runCount {
		values = append(values, measure())
	}
	slices.Sort(values)
	return values
}

func (f *figure) get() float64 {
	if f.value < 0 {
		f.value = f.measure()
	}
	return f.value
}

func (f *figure) String() string { return digits(f.get()) + " " + f.unit }

func digits(x float64) string {
	if x >= 100 {
		return fmt.Sprintf("%.0f", x)
	}
	return strconv.FormatFloat(x, 'g', 3, 64)
}

// row prints a figure beside another. Their ratio should be at most the target, if there is one.
func row(f, beside *figure, target float64) {
	if !regexp.MustCompile(*only).MatchString(f.name) {
		return
	}
	ratio := func(r float64) string {
		if r > 0 && r < 0.5 {
			return "1/" + digits(1/r)
		}
		return digits(r)
	}
	measured := f.get() / beside.get()
	verdict := ""
	if target > 0 {
		verdict = "≤ " + ratio(target)
		if measured > target {
			verdict += ", **missed**"
		}
	}
	fmt.Printf("| %s | %v | %s: %v | %s | %s |\n", f.name, f, beside.name, beside, ratio(measured), verdict)
}

func limit(value float64, unit string) *figure {
	return once("limit", unit, func() float64 { return value })
}

func milliseconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds() * 1000
}
