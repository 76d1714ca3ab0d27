package render

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAFingerMaySlipFurtherThanAMouse(t *testing.T) {
	isClick := func(kind PressKind, slip float64) bool {
		var h Gesture
		h.Press(1, Point{}, kind)
		h.Move(1, Point{X: slip})
		return h.Release(1)
	}
	assert.True(t, isClick(PressKind{}, 3))
	assert.False(t, isClick(PressKind{}, 9))
	assert.True(t, isClick(PressKind{Touch: true}, 9))
	assert.False(t, isClick(PressKind{Touch: true}, 12))
}

func TestAnAbandonedBoxDoesNothing(t *testing.T) {
	var h Gesture
	h.Press(1, Point{50, 10}, PressKind{Box: true})
	h.Move(1, Point{20, 40})
	box, _ := h.Box()
	assert.Equal(t, Rect{Point{20, 10}, Point{50, 40}}, box)

	assert.True(t, h.Abandon())
	_, moves := h.Move(1, Point{90, 90})
	_, boxed := h.Box()
	assert.False(t, moves || boxed || h.Release(1) || h.Abandon())
}

func TestTwoPointersPinch(t *testing.T) {
	var h Gesture
	h.Press(1, Point{0, 0}, PressKind{Touch: true})
	h.Press(2, Point{100, 0}, PressKind{Touch: true})
	motion, _ := h.Move(2, Point{200, 0})
	assert.Equal(t, Motion{Point{50, 0}, Point{100, 0}, 2}, motion)
	assert.False(t, h.Release(1))
}
