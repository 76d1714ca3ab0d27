package threeheap_test

import (
	"fmt"
	"log"
	"math/big"

	"coldmap/solver/threeheap"
)

func Example() {
	total, err := threeheap.Sum(big.NewInt(128))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(total.Sum, total.Count)
	// Output: 496062 2604
}

func ExampleBlockOf() {
	b, err := threeheap.BlockOf(big.NewInt(8), 2)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(b.Raw, "−", b.Correction, "=", b.Subtotal)
	// Output: 60 − 18 = 42
}
