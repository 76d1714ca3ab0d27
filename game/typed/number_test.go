package typed

import (
	"math/big"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var testLimit = new(big.Int).Exp(big.NewInt(10), big.NewInt(10000), nil)

func number(text string) (*big.Int, error) { return Number(text, testLimit, "10^10000") }

// numbers lists ways to write each value.
var numbers = map[string][]string{
	"10000000": {
		"10000000", " 10000000 ", "10,000,000", "10.000.000", "10 000 000", "10\u202f000\u202f000", "10\u00a0000\u00a0000",
		"10_000_000", "10'000'000", "10’000’000", "1,00,00,000", "1e7", "1.00E+07", "1,00E+07", "10^7", "10**7", "10⁷",
		"10^{7}", "$10^7$", "10 ^ 7", "10  ^  7", "10,000,000.00", "10.000.000,00", "10000000.0", "M = 10^7", "10^7.",
		"\ufeff10000000\r\n", "\t10000000\t", "\u202a10,000,000\u202c", "+1e7", `10\,000\,000`, "(10^3)*(10^4)",
		"10 million", "10 Million.", "10M", "10m", "10 000k", "0.01 billion", "10x1M",
	},
	"100000000": {"100,000,000", "10,00,00,000", "10⁷⁺¹", "10⁹⁻¹", "10⁽⁷⁺¹⁾", "10^{7+1}", "10^2³"},
	"10000001":  {"10⁷+1", "10^7+1"},
	"1000":      {"1,000", "1.000", "1.000e3", "1000.", "١٠٠٠", "10000e-1", "1.000*10^3", "(1.000)"},
	"999":       {"1.000-1", "1,000 - 1"},
	"1125":      {"1.125*10^3", "1.125 x 10³", "1.125", "1.125k"},
	"1152":      {"1.1250*2^10", "1125*1.0240"},
	"3000":      {"3*1,000", "1,000 × 3", "3*1 000"},
	"3072":      {"3x2^10", "3 X 2^10", "3·2^10", "1.5*2^11"},
	"3200":      {"80·(40)", "80•40", "80·40", "80⋅40", "80x40", "8 · 400", "8•400"},
	"2500":      {"2.5k", "2,5k", "2.5 K", "2.5 thousand"},
	"2500000":   {"2.5e6", "2,5e6", "2.5*10^6", "2.500 × 10⁶", `2.5 \times 10^{6}`, "2.5x10^6", ".25e7", "2,5·10^6"},
	"5000000":   {"5*10^6", "5 × 10^6", "5·10^6", "5X10^6"},
	"512":       {"2^3^2"},
	"128":       {"0128", "１２８"},
	"100":       {"10x10", "200*0.5"},
	"1":         {"1^1e100", "0^0", "2^-255*2^255"},
	"0":         {"0", "0e999999999999", "0.0", "0 x 10", "10*0"},

	"100000000000000000000000": {"1e23"},
	"1152921504606846975":      {"2^60-1", "2^60 − 1"},
	"1152921504606846977":      {"2^60 + 1"},
	"9007199254740993":         {"9007199254740993"},
}

// refusals lists texts under a part of the message that refuses them.
var refusals = map[string][]string{
	"nothing":     {"", " \t"},
	"negative":    {"-5", "3-4", "-2^2"},
	"not a whole": {"1.5", "1e-3", "2^-1", "0.500", "1e-999999999", "0^-1", "1.2345k", "2^-256*2^256"},
	"badly grouped": {
		"12,34", "1,0,000", "1,0000,000", "10,00", "1,0000", "10 5", "100  200", "1,,000", "1000.000", "1,000,", "0,500", "1,000 000.5.5",
	},
	"ambiguous": {
		"1.125*2^10", "10^3*1.125", "1.250*1e6", "1,125*2^10", "1.000*3", "(1.125+1)*8", "1.500^2", "10^1.000", "1,000e3",
		"1,250k", "1·000", "1·500", "10·000·000", "2·5×10^6", "2·5e6", "2·5 million", "2^10k", "10^3 million",
	},
	"one cell or line": {"100\t200", "100\n200", "100\r\n200", "100 \t 200", "100\u2028200", "1\n+2"},
	"exponent missing": {"10^", "1e", "1e+"},
	"not a number": {
		"ten", "<b>1</b>", "0x10", "0X1F", "1+0x10", "(1", "1)", "5*", "1/2", "1\x002", "1•000", "1*000", "2³4", "2Ki",
		"1e3k", "1 million 5", "M", ".",
	},
	"limit, 10^10000": {
		"9^9^9", "1e999999999", "10^10000+1", "1e10001", "9^9^9^9", strings.Repeat("9", 20000), "1e9999*1e9999",
	},
	"20,000 characters": {strings.Repeat("1", 1<<20)},
	"more operators":    {strings.Repeat("9^9999+", 2000) + "1", strings.Repeat("-", 5000) + "1"},
	"nested deeper":     {strings.Repeat("(", 5000)},
}

func TestNumber(t *testing.T) {
	for want, texts := range numbers {
		for _, text := range texts {
			n, err := number(text)
			if assert.NoError(t, err, text) {
				assert.Equal(t, want, n.String(), text)
			}
		}
	}
	for cause, texts := range refusals {
		for _, text := range texts {
			_, err := number(text)
			assert.ErrorContains(t, err, cause, Quote(text))
		}
	}
}

func TestAnAmbiguousNumberIsGivenBothReadings(t *testing.T) {
	_, err := number("1.125*2^10")
	assert.EqualError(t, err, "“1.125*2^10” is ambiguous: 1.125 could be a decimal (giving 1,152) "+
		"or the whole number 1125 (giving 1,152,000). Write 1.1250 or 1125")
	_, err = number("1,250e3")
	assert.ErrorContains(t, err, "(giving 1,250) or the whole number 1250 (giving 1,250,000)")
}

func TestEachLimitIsExact(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("(", depth) + "1" + strings.Repeat(")", depth) }
	for within, past := range map[string]string{
		"10" + strings.Repeat(",000", 3333):        "10" + strings.Repeat(",000", 3332) + ",001",
		"1" + strings.Repeat("+(1)", MaxOperators): "1" + strings.Repeat("+1", MaxOperators+1),
		"2^33999-2^33999":                          "2^34000-2^34000",
		"(1)+" + nested(MaxDepth):                  "(1)+" + nested(MaxDepth+1),
		nested(MaxDepth):                           nested(MaxDepth + 1),
		strings.Repeat("０", MaxLength):             strings.Repeat("0", MaxLength+1),
	} {
		_, err := number(within)
		require.NoError(t, err)
		_, err = number(past)
		require.ErrorContains(t, err, "limit")
	}
}

func TestWhole(t *testing.T) {
	n, err := Whole("2k", 2000)
	require.NoError(t, err)
	assert.EqualValues(t, 2000, n)
	_, err = Whole("2001", 2000)
	assert.ErrorContains(t, err, "past the limit, 2,000")
}

func checkMessage(t *testing.T, err error) {
	require.True(t, utf8.ValidString(err.Error()))
	require.Less(t, len(err.Error()), 500)
}

func FuzzNumber(f *testing.F) {
	for _, table := range []map[string][]string{numbers, refusals} {
		for _, texts := range table {
			for _, text := range texts {
				f.Add(text[:min(len(text), 100)])
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		n, err := number(text)
		if err != nil {
			checkMessage(t, err)
			return
		}
		again, err := number(n.String())
		require.NoError(t, err)
		require.Zero(t, n.Cmp(again))
		// Where Go reads plain digits and an exponent too, it must agree.
		if strings.Trim(text, "0123456789eE+-") != "" || len(text) > 8 {
			return
		}
		if x, ok := new(big.Rat).SetString(text); ok && !strings.ContainsAny(text, "._xXbBoOpP/") {
			require.Equal(t, x.RatString(), n.String())
		}
	})
}
