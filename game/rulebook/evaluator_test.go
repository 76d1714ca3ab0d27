package rulebook

import (
	"math"
	"math/big"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEvaluateConditions(t *testing.T) {
	evaluate := func(text string) (int64, Fault) {
		return mustRead(t, "take 1, 0; only "+text).Only[0].Condition.Evaluate(&Values{X: 3})
	}
	for _, text := range []string{
		"2 + 3*4 = 14", "10 - 3 - 2 = 5", "2x^2 = 18", "2^3^2 = 512", "-x^2 = -9", "x(x + 1)/2 = 6", "(x + 1)(x + 2) = 20", "2min(x, 7) = 6",
		"(-4 - x)/2 = -4", "-7 mod 3 = 2", "7 mod -3 = -2", "0^0 = 1", "gcd(-4, 6, 10) = 2", "gcd(0, 0) = 0", "xor(1, 2, 7) = 4", "max(1, x, 2) = 3", "abs(-x) = x",
		"prime(2) and not prime(1) and not prime(-7) and not prime(49)", "prime(2^61 - 1)", "not prime(3215031751)",
		"0 <= y < x <= 3", "not 1 < x < 3", "4 > x >= 3", "x = 3 or x = 4 and x = 5", "y = 0 or x/y > 1", "not (y > 0 and 2^70 > 0)", "not 0 < y < x/y",
		"(-2)^63 = -9223372036854775807 - 1", "x¹⁰ = 59049", "2ˣ⁺¹ = 2^{x + 1} = 16", "x**x = 1e1 + 1_7", "min{x, 2} = 2",
		"x in {1, 3, 2^2}", "x not in {-3, 4}", "x - 5 ∈ {-2}", "not x ∉ {3}",
	} {
		value, fault := evaluate(text)
		assert.Equal(t, [2]any{int64(1), FaultNone}, [2]any{value, fault}, text)
	}
	for text, expected := range map[string]Fault{
		"x/y = 0": FaultUndefined, "not x mod y = 1": FaultUndefined, "2^-1 = 0 or x = 3": FaultUndefined, "2^63 > 0": FaultOverflow, "x^40 - x^40 = 0": FaultOverflow,
	} {
		_, fault := evaluate(text)
		assert.Equal(t, expected, fault, text)
	}
}

var edgeValues = []int64{0, 1, -1, 2, -2, 3, -7, 62, 63, 64, 1 << 31, -1 << 31, 1 << 32, 3037000499, 3037000500, -3037000500, 1 << 62, math.MaxInt64, -math.MaxInt64, math.MinInt64}

func TestApplyIsExactOrFaults(t *testing.T) {
	divideFloor := func(a, b *big.Int) *big.Int {
		ratio := new(big.Rat).SetFrac(a, b)
		return new(big.Int).Div(ratio.Num(), ratio.Denom())
	}
	for op, exact := range map[Op]func(z, a, b *big.Int) *big.Int{
		OpAdd: (*big.Int).Add, OpSubtract: (*big.Int).Sub, OpMultiply: (*big.Int).Mul, OpXor: (*big.Int).Xor,
		OpAbs:    func(z, a, _ *big.Int) *big.Int { return z.Abs(a) },
		OpGCD:    func(z, a, b *big.Int) *big.Int { return z.GCD(nil, nil, a, b) },
		OpDivide: func(_, a, b *big.Int) *big.Int { return divideFloor(a, b) },
		OpMod:    func(z, a, b *big.Int) *big.Int { return z.Sub(a, z.Mul(b, divideFloor(a, b))) },
		OpPower:  func(z, a, b *big.Int) *big.Int { return z.Exp(a, big.NewInt(min(b.Int64(), 64+b.Int64()%2)), nil) },
	} {
		for _, a := range edgeValues {
			for _, b := range edgeValues {
				value, fault := Apply(op, a, b)
				if b == 0 && (op == OpDivide || op == OpMod) || b < 0 && op == OpPower {
					require.Equal(t, FaultUndefined, fault)
				} else if expected := exact(new(big.Int), big.NewInt(a), big.NewInt(b)); expected.IsInt64() {
					require.Equal(t, [2]any{expected.Int64(), FaultNone}, [2]any{value, fault}, "op %d of %d and %d", op, a, b)
				} else {
					require.Equal(t, FaultOverflow, fault, "op %d of %d and %d", op, a, b)
				}
			}
		}
	}
}
