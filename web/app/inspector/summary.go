package inspector

import (
	"coldmap/web/backend"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// summary returns the line that stands under the plot where the tab is out of sight.
func summary(s state.State, outcome string) markup.HTML {
	details := markup.LinkButton("tool", state.Position, "See why")
	switch {
	case s.Playing():
		return ""
	case s.At == nil:
		return markup.Aside("Pick a position to see who wins from it.")
	case outcome == "P":
		return markup.Join(backend.SelectionOf(s).DisplayedSizes(), " is ", markup.Bold("losing"), ". ", details)
	case outcome == "N":
		return markup.Join(backend.SelectionOf(s).DisplayedSizes(), " is ", markup.Bold("winning"), ". ", details)
	}
	return markup.Join(backend.SelectionOf(s).DisplayedSizes(), " is not known yet.")
}
