package solver

import (
	"fmt"
	"math/big"
	"strings"

	"coldmap/game"
)

// A Total is the result of a sum: the sizes of the counted P-positions that a bound covers, added up.
type Total struct {
	Sum, Count *big.Int
	// Winning is the number of counted N-positions. It is nil except in a game on one heap.
	Winning *big.Int
	// Method says how the sum was computed.
	Method MethodName
	// Details is whatever else the method found on the way, or nil. The game's package says what.
	Details any
}

// A MethodName names a way to compute a sum.
type MethodName string

// Listing is the method that every game has: it adds up the positions one by one.
const Listing MethodName = "listing"

// A Method is one way to compute a game's sum.
type Method struct {
	Name MethodName
	// Proved is false if the method assumes something that is only measured.
	Proved bool
	// Limit is the greatest bound that Sum accepts.
	Limit *big.Int
	// DefaultUpTo is the greatest bound for which the method is preferred to
	// those after it. Nil stands for Limit.
	DefaultUpTo *big.Int
	// Sum computes the total at a bound.
	Sum func(bound *big.Int, progress Progress) (Total, error)
	// Cost estimates what Sum takes for a bound within the limit.
	Cost func(bound *big.Int) Cost
}

// A Cost is a rough estimate of the memory and the time that a job takes. It is zero if that cannot be forecast.
type Cost struct {
	Bytes   int64
	Seconds float64 // in a browser; native code takes about half as long
}

// Methods lists the ways to compute a game's sum, a proved one first.
func Methods(g Game) []Method {
	if fast, ok := g.(FastGame); ok {
		return fast.Methods()
	}
	return []Method{{
		Name:   Listing,
		Proved: true,
		Limit:  g.Limit(),
		Sum:    func(bound *big.Int, progress Progress) (Total, error) { return sumByListing(g, bound, progress) },
		Cost:   func(*big.Int) Cost { return Cost{} },
	}}
}

// Sum computes a game's sum by a proved method.
func Sum(g Game, bound *big.Int, progress Progress) (Total, error) {
	return Methods(g)[0].Sum(bound, progress)
}

func sumByListing(g Game, bound *big.Int, progress Progress) (Total, error) {
	if err := CheckBound(g.Facts().BoundLetter, bound, LimitUpTo(g, game.SizeLimit)); err != nil {
		return Total{}, err
	}
	var sum, sizes big.Int
	var count int64
	err := List(g, bound.Int64(), progress, func(p game.Position) bool {
		sum.Add(&sum, sizes.SetInt64(p.Sum()))
		count++
		return true
	})
	if err != nil {
		return Total{}, err
	}
	return Total{Sum: &sum, Count: big.NewInt(count), Method: Listing}, nil
}

// DefaultMethod returns the method to use for a bound when the user names none.
func DefaultMethod(g Game, bound *big.Int) (Method, error) {
	if g == nil {
		return Method{}, errNoSolver
	}
	if err := CheckBound(g.Facts().BoundLetter, bound, SumLimit(g)); err != nil {
		return Method{}, err
	}
	var chosen Method
	for _, method := range Methods(g) {
		if bound.Cmp(method.Limit) > 0 {
			continue
		}
		chosen = method
		if method.DefaultUpTo == nil || bound.Cmp(method.DefaultUpTo) <= 0 {
			break
		}
	}
	return chosen, nil
}

// FindMethod returns the game's method with this name.
func FindMethod(g Game, name MethodName) (Method, error) {
	if g == nil {
		return Method{}, errNoSolver
	}
	var names []string
	for _, method := range Methods(g) {
		if method.Name == name {
			return method, nil
		}
		names = append(names, string(method.Name))
	}
	return Method{}, fmt.Errorf("this game has no method called %q: choose %s", name, strings.Join(names, " or "))
}

// SumLimit returns the greatest bound that any of the game's methods accepts.
func SumLimit(g Game) *big.Int {
	limit := new(big.Int)
	for _, method := range Methods(g) {
		if method.Limit.Cmp(limit) > 0 {
			limit.Set(method.Limit)
		}
	}
	return limit
}
