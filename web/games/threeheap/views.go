package threeheap

import (
	"fmt"
	"math"

	"coldmap/game"
	"coldmap/render"
	picture "coldmap/render/games/threeheap"
	"coldmap/web/backend"
	"coldmap/web/state"
)

// Views implements [backend.Game].
func (BackEnd) Views() []backend.View { return views }

const blockWords = "Each colour is a block: the last one’s pattern, twice as large."

var views = []backend.View{
	plane(picture.PlaneBC, "b, c", "Its place gives b and c, and its number or shade gives a. "+blockWords),
	plane(picture.PlaneAB, "a, b", "Its place gives a and b, and its number or shade gives c. "+blockWords),
	plane(picture.PlaneAC, "a, c", "Its place gives a and c, and its number or shade gives b. "+blockWords),
	solidView,
	slice(),
	newGrundyView(),
}

// plane is a view of the losing positions, with two of the heaps for its axes.
func plane(name picture.Plane, label, detail string) backend.View {
	return backend.View{
		Name:   state.View(name),
		Label:  label,
		Title:  "Every dot is a losing position",
		Detail: detail,
		Picture: func(s state.State, look backend.Appearance) render.Picture {
			return picture.Map{Style: look.Style, Projection: projectionOf(s), Bound: s.Bound.Clamp(math.MaxInt64), Lit: litBlock(look)}
		},
		Tooltip: blockRemark,
	}
}

func slice() backend.View {
	view := plane(picture.Slice, "Slice", "One heap is fixed, and a dot’s place gives the other two. Its colour is its block.")
	view.Controls = []backend.Control{backend.HeapControl}
	return view
}

var solidView = backend.View{
	Name:     state.Solid,
	Label:    "3-D",
	Title:    "Every dot is a losing position",
	Detail:   blockWords,
	Controls: []backend.Control{backend.OrderControl, backend.LookControl},
	Picture: func(s state.State, look backend.Appearance) render.Picture {
		return picture.NewSolid(look.Style, s.Angles, s.Bound.Clamp(picture.World), s.AllOrders, litBlock(look))
	},
	Tooltip: blockRemark,
}

func newGrundyView() backend.View {
	view := backend.NewGrundyView(func(s state.State, look backend.Appearance) render.Picture {
		return picture.Grundy{Style: look.Style, Fixed: s.Heap, Lit: s.Value}
	})
	view.Detail += " One heap is fixed."
	view.Controls = append(view.Controls, backend.HeapControl)
	return view
}

// projectionOf says which heaps are the axes of a state's view.
func projectionOf(s state.State) picture.Projection {
	if s.View == backend.GrundyView {
		return picture.Projection{Plane: picture.Slice, Fixed: s.Heap}
	}
	return picture.Projection{Plane: picture.Plane(s.View), Fixed: s.Heap}
}

// litBlock returns the block to pick out. One that lies beyond the plot would only fade all the others.
func litBlock(look backend.Appearance) int {
	if look.HighlightedRow > lastPlotted {
		return 0
	}
	return look.HighlightedRow
}

func blockRemark(s state.State, p game.Position, losing bool) string {
	switch {
	case !losing && projectionOf(s).Plane == picture.Slice:
		return ""
	case !losing:
		hidden := map[picture.Plane]string{picture.PlaneBC: "smallest heap a", picture.PlaneAC: "middle heap b", picture.PlaneAB: "largest heap c"}
		return "No " + hidden[projectionOf(s).Plane] + " makes this cell losing, so the least is shown."
	case p.A == 0:
		return fmt.Sprint("Block ", picture.BlockOf(p.C), "; not counted, since a = 0")
	}
	return fmt.Sprint("Block ", picture.BlockOf(p.C))
}
