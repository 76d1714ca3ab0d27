package render

import (
	"iter"
	"slices"
)

// A Tag names a part of a picture, in the picture. It is written at the first
// of its anchors at which it covers nothing, or else left out.
type Tag struct {
	Name    string
	Detail  string // a second line, or empty
	Colour  Colour
	Anchors iter.Seq[Anchor]
}

// An Anchor is a point for a tag to lie beside.
type Anchor struct {
	At   Point
	Side Point // Each coordinate is −1, 0 or 1: {1, 1} puts the tag to the right and below.
}

// AnchorsAt yields an anchor on some sides of each of some cells.
func AnchorsAt(point func(Cell) Point, cells iter.Seq[Cell], sides ...Point) iter.Seq[Anchor] {
	return func(yield func(Anchor) bool) {
		for _, side := range sides {
			for c := range cells {
				if !yield(Anchor{At: point(c), Side: side}) {
					return
				}
			}
		}
	}
}

// Sides of an anchor.
var (
	Above      = Point{0, -1}
	Below      = Point{0, 1}
	ToTheLeft  = Point{-1, 0}
	ToTheRight = Point{1, 0}
	AboveLeft  = Point{-1, -1}
	BelowRight = Point{1, 1}
)

// Lengths in pixels, before the type's scale.
const (
	tagNameSize   = 13
	tagDetailSize = 12
	tagLineHeight = 17
)

// A placedTag is a tag with the box that it is written in.
type placedTag struct {
	Tag
	box Rect
}

func (s Scene) tagFonts(t Tag) (name, detail Font) {
	name = Font{Colour: s.Theme.Legible(t.Colour), Size: s.Scaled(tagNameSize), Bold: true, Align: Centre}
	detail = Font{Colour: s.Theme.Faint, Size: s.Scaled(tagDetailSize), Align: Centre}
	return name, detail
}

// placeTags finds room for as many of the picture's tags as it can.
func (s Scene) placeTags() (placed []placedTag) {
	tagged, ok := s.Picture.(Tagged)
	if !ok {
		return nil
	}
	var taken []Rect
	if s.Inset != nil {
		taken = append(taken, s.Inset.Place, s.Inset.tab())
	}
	for _, at := range s.pointsInView(slices.Concat(s.Chosen, s.ringed(), s.Crossed, s.Wrong, s.Missing)) {
		taken = append(taken, around(at, s.ringRadius()))
	}
	for _, line := range s.moveLines() {
		const pieces = 40
		for i := range pieces + 1 {
			taken = append(taken, around(line.from.towards(line.to, float64(i)/pieces), 4))
		}
	}
	for _, tag := range tagged.Tags(s.View) {
		box, found := s.roomFor(tagged, tag, taken)
		if found {
			placed = append(placed, placedTag{tag, box})
			taken = append(taken, box.Grown(3))
		}
	}
	return placed
}

// roomFor returns the first box for a tag that is inside the plot, and clear of dots and of what is taken.
func (s Scene) roomFor(p Tagged, tag Tag, taken []Rect) (Rect, bool) {
	name, detail := s.tagFonts(tag)
	half := Size{max(name.Width(tag.Name), detail.Width(tag.Detail)) / 2, s.Scaled(tagLineHeight)}
	if tag.Detail == "" {
		half.H /= 2
	}
	inside := s.View.Rect().Grown(-3)
	for anchor := range tag.Anchors {
		for _, gap := range []float64{8, 22} {
			middle := anchor.At.Plus(Point{anchor.Side.X * (gap + half.W), anchor.Side.Y * (gap + half.H)})
			box := Rect{middle.Plus(Point{-half.W, -half.H}), middle.Plus(Point{half.W, half.H})}
			free := inside.Contains(box.Min) && inside.Contains(box.Max) && !slices.ContainsFunc(taken, box.Overlaps)
			if free && !p.HasDots(s.View, box.Grown(3)) {
				return box, true
			}
		}
	}
	return Rect{}, false
}

func (s Scene) drawTags(pen Pen) {
	lineHeight := s.Scaled(tagLineHeight)
	for _, tag := range s.placeTags() {
		pen.Erase(tag.box) // No faint line crosses the words.
		name, detail := s.tagFonts(tag.Tag)
		at := Point{between(tag.box.Min, tag.box.Max).X, tag.box.Min.Y + lineHeight/2}
		pen.Text(name, Label{tag.Name, at})
		if tag.Detail != "" {
			pen.Text(detail, Label{tag.Detail, at.Plus(Point{0, lineHeight})})
		}
	}
}
