package rulebook

import "math/bits"

// trialDivisors holds the primes up to 61. They are also the bases of the Miller–Rabin test.
var trialDivisors = [...]uint64{2, 7, 61, 3, 5, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59}

// countBases returns how many of trialDivisors make the Miller–Rabin test exact for a number with no factor among them.
func countBases(n int64) int {
	switch {
	case n < 67*67:
		return 0
	case n < 1<<32:
		return 3 // The least strong pseudoprime to 2, 7 and 61 is 4,759,123,141.
	}
	return 13 // These include every prime up to 37, which is enough below 2^64.
}

// getPrimalityCost returns the most work that isPrime takes on n.
func getPrimalityCost(n int64) int {
	costPerBit := 4
	if n >= 1<<32 {
		costPerBit = 12 // for a 128-bit remainder
	}
	return len(trialDivisors) + countBases(n)*bits.Len64(uint64(n))*costPerBit
}

func isPrime(n int64) bool {
	if n < 2 {
		return false
	}
	for _, divisor := range &trialDivisors {
		if uint64(n)%divisor == 0 {
			return uint64(n) == divisor
		}
	}
	for _, base := range trialDivisors[:countBases(n)] {
		if isWitness(base, uint64(n)) {
			return false
		}
	}
	return true
}

// isWitness reports whether a base shows that an odd n is composite. It computes base^(n − 1) modulo n, which
// is 1 for a prime, and looks on the way for a square root of 1 other than ±1, of which a prime has none.
func isWitness(base, n uint64) bool {
	power := uint64(1)
	for bit := bits.Len64(n-1) - 1; bit >= 0; bit-- {
		root := power
		if power = multiplyMod(root, root, n); power == 1 && root != 1 && root != n-1 {
			return true
		}
		if (n-1)>>bit&1 != 0 {
			power = multiplyMod(power, base, n)
		}
	}
	return power != 1
}

func multiplyMod(a, b, modulus uint64) uint64 {
	if modulus < 1<<32 {
		return a * b % modulus
	}
	high, low := bits.Mul64(a, b)
	return bits.Rem64(high, low, modulus)
}
