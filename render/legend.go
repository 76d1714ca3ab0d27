package render

import (
	"cmp"
	"slices"
	"strings"
)

// A Layer is an entry in the legend.
type Layer struct {
	Key    string // names it in [Hidden]; empty if it cannot be switched off
	Label  string
	Short  string // the label for a narrow legend
	Colour Colour
	Shape  Shape
	Off    bool // It is switched off.

	// A ramp has these colours for the values from Low to High.
	Ramp      []Colour
	Low, High string
}

// A Shape is how a layer looks, by its class name in the legend.
type Shape string

// The shapes.
const (
	Dot     Shape = "dot"
	Ring    Shape = "ring"
	Square  Shape = "square"
	Hatched Shape = "hatched"
	Dashed  Shape = "dashed"
	Cross   Shape = "cross"
	Diamond Shape = "diamond"
	Ramp    Shape = "ramp"
	Caption Shape = "caption" // only words
)

// Unbuilt returns the layer of cells whose data are not built yet.
func (s Style) Unbuilt() Layer {
	return Layer{Label: "not built yet", Colour: s.Theme.Unbuilt(), Shape: Hatched}
}

// Beyond returns the layer of cells that are out of range.
func (s Style) Beyond() Layer {
	return Layer{Label: "out of range", Colour: s.Theme.Beyond(), Shape: Hatched}
}

// AppendHatchings adds the hatchings of a view that reaches from least to most,
// in a picture whose data are built up to one number and can be up to a limit.
func (s Style) AppendHatchings(layers []Layer, least, most, built, limit int64) []Layer {
	if most > built && built < limit && least <= limit {
		layers = append(layers, s.Unbuilt())
	}
	if most > limit {
		layers = append(layers, s.Beyond())
	}
	return layers
}

// Legend lists what is in view or switched off: the picture's layers, then the notes' and the outline's.
func (s Scene) Legend() []Layer {
	layers := s.Picture.Legend(s.View)
	if len(s.pointsInView(s.Wrong)) > 0 {
		layers = append(layers, Layer{Label: "wrong in the list", Short: "wrong", Colour: s.Theme.Wrong, Shape: Cross})
	}
	if len(s.pointsInView(s.Missing)) > 0 {
		missing := Layer{Label: "missing from the list", Short: "missing", Colour: s.Theme.Missing, Shape: Diamond}
		if s.Entering {
			missing.Label, missing.Short = "entering after the last right bound", "entering"
		}
		layers = append(layers, missing)
	}
	if len(s.pointsInView(s.Counterexample)) > 0 {
		layers = append(layers, Layer{Label: "counterexample to the guess", Short: "counterexample", Colour: s.Theme.Wrong, Shape: Ring})
	}
	if s.BoundLabel != "" && len(s.outline()) > 0 {
		layers = append(layers, Layer{Label: s.BoundLabel, Short: "summed", Colour: s.Theme.Outline(), Shape: Dashed})
	}
	if space := s.View.Space; s.onPaper && space != nil && space.Grain(s.View) != "" { // The page says this in its caption.
		layers = append(layers, Layer{Label: "a dot stands for " + space.Grain(s.View), Short: space.Grain(s.View), Shape: Caption})
	}
	for i, layer := range layers {
		layers[i].Short = cmp.Or(layer.Short, layer.Label)
		layers[i].Off = s.Hidden.Has(layer.Key)
	}
	return layers
}

// Hidden lists the keys of the layers that are switched off, sorted and joined by commas.
type Hidden string

// Keys returns the keys.
func (h Hidden) Keys() []string {
	if h == "" {
		return nil
	}
	return strings.Split(string(h), ",")
}

// Has reports whether a layer is switched off.
func (h Hidden) Has(key string) bool { return slices.Contains(h.Keys(), key) }

// Toggle switches a layer off or on.
func (h Hidden) Toggle(key string) Hidden {
	keys := h.Keys()
	i, found := slices.BinarySearch(keys, key)
	if found {
		keys = slices.Delete(keys, i, i+1)
	} else {
		keys = slices.Insert(keys, i, key)
	}
	return Hidden(strings.Join(keys, ","))
}
