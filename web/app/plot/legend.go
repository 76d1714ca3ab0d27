package plot

import (
	"fmt"

	"coldmap/render"
	"coldmap/web/markup"
)

// legendOf writes the entries of the legend. One that can be switched is a button.
func legendOf(layers []render.Layer) markup.HTML {
	var entries []markup.HTML
	for _, layer := range layers {
		label := markup.Join(markup.Span(markup.Class("long"), layer.Label), markup.Span(markup.Class("short"), layer.Short))
		if layer.Short == layer.Label {
			label = markup.Join(layer.Label)
		}
		content := swatch(layer) + label
		if layer.Shape == render.Ramp {
			content = markup.Join(label, " ", layer.Low, ramp(layer.Ramp), layer.High)
		}
		if layer.Key == "" {
			entries = append(entries, markup.Span(content))
			continue
		}
		attrs := markup.Attrs{"id", "layer-" + layer.Key, "aria-pressed", fmt.Sprint(!layer.Off), "title", "Switch off or on"}
		entries = append(entries, markup.Button("layer", layer.Key, attrs, content))
	}
	return markup.Join(entries)
}

// A swatchShape is an SVG path in a box of 12 units. Attributes can carry its
// colours, where the page's security policy forbids a style.
type swatchShape struct {
	path   string
	filled bool
	class  string
}

const (
	circle = "M1 6a5 5 0 1 0 10 0a5 5 0 1 0-10 0"
	square = "M.5 .5h11v11h-11z"
)

var swatchShapes = map[render.Shape]swatchShape{
	render.Dot:     {circle, true, ""},
	render.Ring:    {circle, false, "bold"},
	render.Square:  {square, true, "edged"},
	render.Hatched: {square + "M.5 6L6 .5M.5 11.5l11-11M6 11.5L11.5 6", true, "edged"},
	render.Dashed:  {square, false, "dashed"},
	render.Cross:   {"M2 2l8 8M10 2l-8 8", false, "bold"},
	render.Diamond: {"M6 1l5 5-5 5-5-5z", false, "bold"},
}

func swatch(layer render.Layer) markup.HTML {
	shape, drawn := swatchShapes[layer.Shape]
	if !drawn {
		return ""
	}
	paint := markup.Attrs{"fill", "none", "stroke", layer.Colour.String()}
	if shape.filled {
		paint = markup.Attrs{"fill", layer.Colour.String()}
	}
	box := markup.Attrs{"class", "swatch " + shape.class, "viewBox", "0 0 12 12", "aria-hidden", "true"}
	return markup.El("svg", box, markup.El("path", markup.Attr("d", shape.path), paint))
}

// ramp draws a colour scale.
func ramp(colours []render.Colour) markup.HTML {
	var bands []markup.HTML
	for i, colour := range colours {
		bands = append(bands, markup.El("rect", markup.Attrs{"x", fmt.Sprint(i), "width", "1.1", "height", "1", "fill", colour.String()}))
	}
	viewBox := fmt.Sprint("0 0 ", len(colours), " 1")
	box := markup.Attrs{"class", "ramp", "viewBox", viewBox, "preserveAspectRatio", "none", "aria-hidden", "true"}
	return markup.El("svg", box, bands)
}
