package leap_test

import (
	"fmt"
	"log"

	"coldmap/solver/twopile/leap"
)

// Other lengths make other guesses, so a second sum with them confirms the first.
func ExampleSum() {
	for _, options := range []leap.Options{{}, {Stretch: 4096, LeadIn: 16384}} {
		result, err := leap.Sum(1_000_000_000, options, nil)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(result.Sum, result.Count)
	}
	// Output:
	// 115415472923050728 230827286
	// 115415472923050728 230827286
}
