package state_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/web/state"
)

func TestEachLimitOfALinkIsExact(t *testing.T) {
	for within, past := range map[string]string{
		strings.Repeat("&", state.MaxLink): strings.Repeat("&", state.MaxLink+1),
		"heap=2^62-1":                      "heap=2^62",
	} {
		_, ignored := games.Parse(within)
		assert.Empty(t, ignored)
		_, ignored = games.Parse(past)
		require.Len(t, ignored, 1)
		assert.Contains(t, ignored[0], "limit")
	}
}

func TestABoundKeepsItsSpellingButNotItsSpaces(t *testing.T) {
	bound, err := state.New(games[0]).ReadBound(" 2^7\n")
	require.NoError(t, err)
	assert.Equal(t, "2^7", bound.Text)
}

func TestAMatchIsOnShowOnlyInItsTab(t *testing.T) {
	for link, want := range map[string]bool{"tool=play&play=1,5,9": true, "tool=play": false, "tool=why&play=1,5,9": false} {
		s, ignored := games.Parse(link)
		require.Empty(t, ignored)
		assert.Equal(t, want, s.Playing(), link)
	}
}
