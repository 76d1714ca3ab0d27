package markup

import "fmt"

// SketchWidth is the width of a small drawing in the panel, in its own units.
const SketchWidth = 352.0

// Sketch returns a small drawing, made of the shapes below, with a description for those who cannot see it.
func Sketch(description string, height float64, shapes []HTML) HTML {
	viewBox := fmt.Sprint("0 0 ", SketchWidth, " ", height)
	return El("svg", Attrs{"class", "sketch", "role", "img", "aria-label", description, "viewBox", viewBox}, shapes)
}

// Box returns a rectangle with slightly rounded corners.
func Box(class string, x, y, width, height float64) HTML {
	corners := length("rx", 1.5)
	return El("rect", Class(class), length("x", x), length("y", y), length("width", width), length("height", height), corners)
}

// Disc returns a filled circle.
func Disc(class string, x, y, radius float64) HTML {
	return El("circle", Class(class), length("cx", x), length("cy", y), length("r", radius))
}

// Word returns a text, centred on x.
func Word(x, baseline float64, text string) HTML {
	return El("text", length("x", x), length("y", baseline), text)
}

// Arc returns an arrow that hops from one x to another, above the line y.
func Arc(from, to, y float64) HTML {
	path := fmt.Sprintf("M%.1f %.1fC%.1f %.1f %.1f %.1f %.1f %.1fm-2.5 -4l2.5 4l4 -2.5", from, y, from, y-11, to+2, y-11, to, y)
	return El("path", Attrs{"class", "arrow", "d", path})
}

func length(name string, units float64) Attrs { return Attrs{name, fmt.Sprintf("%.2f", units)} }
