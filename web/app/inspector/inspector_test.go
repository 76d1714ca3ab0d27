package inspector_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"coldmap/game"
	"coldmap/web/app/inspector"
	"coldmap/web/backend"
	"coldmap/web/games/threeheap"
	"coldmap/web/games/twopile"
	"coldmap/web/host/fake"
	"coldmap/web/job"
	"coldmap/web/markup"
	"coldmap/web/state"
)

func TestEveryVerdictIsThatOfTheRules(t *testing.T) {
	browser := fake.New(t, "../../../index.html", job.Runner{}, fake.Entry{})
	page := markup.NewPage(browser)
	for _, g := range []state.Game{threeheap.New(), twopile.New()} {
		s := state.New(state.Fresh(g))
		for p, losing := range game.Outcomes(s.Solver().Rules(), 14) {
			var c inspector.Inspector
			c.Inspect(&s, backend.Selection{Position: p})
			c.Show(page, s)
			want := []string{"N", "winning"}
			if losing {
				want = []string{"P", "losing"}
			}
			require.Equal(t, want, []string{browser.Attr("#verdict", "data-outcome"), browser.Text("#verdict .badge")}, "%v", p)
			require.Equal(t, losing, browser.Find("#moves li").Length() == 0)
			require.Equal(t, losing, browser.Attr("#grundy", "data-value") == "0")
		}
	}
}
