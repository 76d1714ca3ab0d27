package sums_test

import (
	"math/big"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/solver"
	"coldmap/solver/threeheap"
	"coldmap/web/app/sums"
	threeheapbackend "coldmap/web/games/threeheap"
	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/pool"
	"coldmap/web/state"
)

// costly is three heaps with a method that claims to need a gigabyte.
type (
	costly       struct{ threeheapbackend.BackEnd }
	costlySolver struct{ threeheap.Solver }
)

func (costly) Solver() solver.Game { return costlySolver{} }

func (s costlySolver) Methods() []solver.Method {
	methods := solver.Methods(s.Solver)
	methods[0].Cost = func(*big.Int) solver.Cost { return solver.Cost{Bytes: 1e9, Seconds: 30} }
	return methods
}

func TestACostlySumIsNamedBeforeItStarts(t *testing.T) {
	browser := fake.New(t, "../../../index.html", job.Runner{Games: solver.Games{threeheap.Solver{}}}, fake.Entry{})
	c := sums.New(pool.New(browser, func(bool) {}))
	s := state.New(costly{})
	settle := func() {
		_, err := c.Reconcile(&s, sums.Form{Typed: s.Bound})
		require.NoError(t, err)
		browser.Pass(time.Second)
		c.Show(markup.NewPage(browser), s, sums.Form{Typed: s.Bound})
	}

	c.Resume(s)
	settle()
	c.Compute(&s, s.Bound, "")
	settle()
	assert.Empty(t, browser.Requests, "neither a link nor one press starts it")
	assert.Regexp(t, `30 s, 1(\.0)? GB of memory. Press Compute again`, browser.Text("#status"))

	c.Compute(&s, s.Bound, "")
	settle()
	assert.Equal(t, "496062", browser.Attr("#sum", "data-value"))
}
