package own

import (
	"coldmap/render"
	picture "coldmap/render/games/own"
	"coldmap/web/backend"
	"coldmap/web/games/own/typedrules"
	"coldmap/web/state"
)

func (b *BackEnd) newSolidView() backend.View {
	return backend.View{
		Name:     state.Solid,
		Label:    "3-D",
		Title:    typedrules.PrefixTitle(b.rules, "every dot is a losing position"),
		Detail:   "These are the ones that the sum counts, coloured by their largest heap.",
		Controls: []backend.Control{backend.LookControl},
		Picture: func(s state.State, look backend.Appearance) render.Picture {
			return picture.NewSolid(look.Style, s.Angles, b.getCloud(s))
		},
		Tooltip: b.describeCell,
	}
}

// getCloud returns the positions that the bound of s covers.
func (b *BackEnd) getCloud(s state.State) *picture.Cloud {
	bound := s.Bound.Clamp(b.set.MaxExtent())
	return b.clouds.get(bound, func() *picture.Cloud { return picture.NewCloud(b.set, b.table, bound) })
}
