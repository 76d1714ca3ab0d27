package rulebook

import (
	"testing"

	"coldmap/game"
)

// BenchmarkRead measures what the page does at each key press.
func BenchmarkRead(b *testing.B) {
	chomp, _ := FindExample("chomp")
	for name, text := range map[string]string{
		"Maharaja":       "take n, 0; take n, n; take 1, 2; any order; count x <= y",
		"Chomp":          chomp.Text,
		"NonlinearLeave": "leave n, m if n*y = m*x and n < x",
		"UndecidedLeave": "leave n, y - 1 if n*n = 2m*m and m > 0",
		"LargestSet":     "take " + formatRange(1, MaxSetSize) + ", 0, 0; any order",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _ = Read(text)
			}
		})
	}
}

// BenchmarkWorkUnit measures the time of one unit of a [Meter], which should be about the same for every operation.
func BenchmarkWorkUnit(b *testing.B) {
	for name, condition := range map[string]string{
		"Add":         "n + x + y + n + x + y > 0",
		"GCD":         "gcd(7540113804746346429, 4660046610375530309 + 0n) > 0",
		"Power":       "(n/x)^(2^62 - 1) >= 0",
		"MediumPrime": "prime(2147483647 + 0n)",
		"LargePrime":  "prime(2305843009213693951 + 0n)",
	} {
		b.Run(name, func(b *testing.B) {
			r, totalWork := mustRead(b, "take n, 0 if "+condition), 0
			meter := func(work int) error {
				totalWork += work
				return nil
			}
			for b.Loop() {
				_ = r.EachMove(game.Of(100, 0), meter, func(Move) bool { return true })
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(totalWork), "ns/unit")
		})
	}
}
