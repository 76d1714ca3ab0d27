package app

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"coldmap/web/host/fake"
)

func (p page) line() string {
	var parts []string
	for _, position := range p.state().Match.Line {
		parts = append(parts, position.Join(","))
	}
	return strings.Join(parts, ";")
}

func TestCoinsOnAStrip(t *testing.T) {
	p := open(t, "at=7,9,12")
	p.click("#play-here")
	assert.True(t, p.Visible("#board"))
	assert.Equal(t, "Your move: slide a coin to the left", p.Text("#caption-title"))
	p.click("#square-9")
	assert.Equal(t, []string{"0", "1", "2", "3", "4", "5", "6", "8"}, p.Texts("#board .open"))
	p.click("#square-2")
	assert.Equal(t, "7,9,12;2,7,12;2,7,10", p.line(), "the computer answers")
	assert.Equal(t, "Computer: 12 → 10. Your move from (2, 7, 10).", p.Text("#turn"))

	p.click("#review-1")
	assert.Contains(t, p.Text("#line p"), "shrink 7 to 6")
	p.click(`#line [data-click="rewind"]`)
	assert.Equal(t, "7,9,12", p.line())
	p.click("#hint")
	assert.Equal(t, []string{"6", "7"}, p.Texts("#board .hinted"))
	p.enter("move", "6, 9, 12")
	assert.Contains(t, p.Text("#line"), "a winning move")
}

func TestStonesInTwoPiles(t *testing.T) {
	p := open(t, "M=9&tool=play&play=3,4&opponent=human")
	p.click("#stone-1-1")
	assert.Equal(t, []string{"Take 3 from the second pile, and from the first:", "none", "3"}, p.Texts("#board .takes > *"))
	p.click("#board .takes button")
	assert.Equal(t, []string{"First pile: 3", "Second pile: 1"}, p.Texts("#board .piles .note"), "the piles keep their places")
	assert.Equal(t, "3,4;3,1", p.line(), "no computer answers")
	assert.Contains(t, p.Text("#caption-title"), "Player 2")

	p.enter("move", "1, 1")
	p.enter("move", "0, 0")
	assert.Equal(t, "Player 1 wins!", p.Text("#caption-title"))
	p.click("#undo")
	assert.Equal(t, "3,4;3,1;1,1", p.line())
}

func TestHintsWinEveryNewGame(t *testing.T) {
	for _, link := range []string{"tool=play", "M=9&tool=play", "moves=1,1;2,3&tool=play"} {
		p := open(t, link)
		for range 5 {
			p.click("#play-random")
			for moves := 0; p.Text("#caption-title") != "You win!"; moves++ {
				require.Less(t, moves, 40)
				p.click("#hint")
				_, left, found := strings.Cut(p.Text("#turn"), "which leaves ")
				require.True(t, found, p.Text("#turn"))
				p.enter("move", left)
			}
		}
	}
}

func TestTheComputerMovesFirstOnceItsPairsAreBuilt(t *testing.T) {
	p := load(t, fake.Entry{Link: "moves=1,1&tool=play&play=30000,56000&first=computer"}, desktop)
	assert.Contains(t, p.Text("#turn"), "waiting")
	assert.Len(t, p.rest().state().Match.Line, 2)
	assert.Contains(t, p.Text("#board"), "too large to draw")
}

func TestChoosingToMoveSecond(t *testing.T) {
	p := open(t, "tool=play&play=3,9,14")
	p.change("first", "computer")
	assert.Equal(t, "3,9,14;3,9,13", p.line())
	p.change("first", "you")
	assert.Contains(t, p.Text("#remark"), "next game")
	p.click("#play-random")
	assert.Len(t, p.state().Match.Line, 1)
}

func TestAnIllegalMoveIsRefusedBesideItsField(t *testing.T) {
	p := open(t, "M=9&tool=play&play=9,12")
	p.enter("move", "6, 11")
	assert.Contains(t, p.Text("#move-problem"), "not a multiple of any move")
	p.click("#play-random")
	assert.Empty(t, p.Text("#move-problem"))
	assert.Empty(t, p.Value("move"))
}

func TestFromPositionTakesATypedPosition(t *testing.T) {
	p := open(t, "at=1,3,5")
	p.write("position", "0 5 9")
	p.click("#tool-play")
	p.click("#play-inspected")
	assert.Equal(t, "0,5,9", p.line())
	p.enter("move", "0, 5, 8")
	played := p.line()
	p.click("#tool-position")
	p.click("#play-here")
	assert.Equal(t, played, p.line(), "with nothing typed, a game in play goes on")
	assert.Contains(t, p.Text("#notice"), "no position to play from")

	p = open(t, "tool=play&play=0,1,3;0,1,2")
	p.click("#play-inspected")
	assert.Equal(t, "0,1,3", p.line(), "a finished game is played again")
}

func TestMovesOnTheMap(t *testing.T) {
	p := open(t, "tool=play&play=0,5,9")
	p.click("#show-map")
	p.clickCell(5, 9)
	assert.Contains(t, p.Text("#board-problem"), "No move leads to that cell")

	p = open(t, "tool=play&play=1,5,9&map=yes&opponent=human")
	p.clickCell(5, 9)
	assert.Equal(t, "1,5,9;0,5,9", p.line(), "just one move leads there")

	p = open(t, "tool=play&play=3,5,9&map=yes")
	p.clickCell(5, 9)
	assert.Contains(t, p.Text("#move-problem"), "Several moves")
	assert.Equal(t, "5, 9, ", p.Value("move"))
	assert.Equal(t, "move", p.Focused)
}

func TestADoubleClickOnAMarkedCellMakesOneMove(t *testing.T) {
	p := open(t, "M=9&tool=play&play=9,12&map=yes")
	camera := p.state().Camera
	p.doubleClick(p.point(9, 11))
	assert.Equal(t, "9,12;9,11;1,3", p.line())
	assert.Empty(t, p.Text("#board-problem"))
	assert.Equal(t, camera, p.state().Camera)
}

func TestNewMovesEndAMatchWithAWordAndBackReturnsToIt(t *testing.T) {
	p := open(t, "M=9&tool=play&play=9,12")
	p.preset("wythoff")
	p.compute("10")
	assert.Contains(t, p.Text("#start-problem"), "has ended")
	assert.True(t, p.Visible("#start-problem"))
	p.back()
	p.back()
	assert.Equal(t, "9,12", p.line())
	assert.Empty(t, p.Text("#start-problem"))
}

func TestALongMatchListsOnlyItsLatestMoves(t *testing.T) {
	p := open(t, "tool=play&play=0,1,5000&opponent=human")
	for size := 4999; size > 4900; size-- {
		p.enter("move", fmt.Sprint("0, 1, ", size))
	}
	assert.Len(t, p.state().Match.Line, 100)
	assert.Equal(t, 32, p.Find("#line li").Length())
}

func TestChoosingToMoveSecondDealsAGameThatCanBeWon(t *testing.T) {
	p := open(t, "M=9&tool=play")
	p.click("#play-random")
	p.change("first", "computer")
	require.Len(t, p.state().Match.Line, 2)
	p.click("#hint")
	assert.Contains(t, p.Text("#turn"), "which leaves")
}

func TestAnotherOpponentDoesNotRewriteTheGame(t *testing.T) {
	p := open(t, "M=9&tool=play&play=1,2;0,2;0,0")
	p.change("opponent", "human")
	assert.Equal(t, "The computer wins.", p.Text("#caption-title"))
	assert.Contains(t, p.Text("#remark"), "next game")
	p.click("#play-random")
	assert.Contains(t, p.Text("#caption-title"), "Player 1")
}

func TestThePilesKeepTheirOrder(t *testing.T) {
	p := open(t, "M=9&tool=play&play=6,8&opponent=human")
	p.enter("move", "6,4")
	assert.Contains(t, p.Text("#line"), "take 4 from 8")
	assert.Contains(t, open(t, p.link()).Text("#line"), "take 4 from 8")

	sorted := open(t, "M=9&tool=play&play=6,8;1,6&opponent=human")
	assert.Equal(t, "6,8;6,1", sorted.line(), "a link with sorted piles opens")
}

func TestALargeMatchIsTypedUntilItFitsTheBoard(t *testing.T) {
	p := open(t, "rules=wythoff&tool=play&opponent=human&play=1000000,1000005")
	assert.Equal(t, "move-row", p.ScrolledTo)
	assert.Contains(t, p.Text("#board"), "too large to draw")
	p.enter("move", "6, 11")
	p.enter("move", "2, 11")
	assert.Equal(t, "move-row", p.ScrolledTo)
	assert.Equal(t, "Taken", p.Attr("#stone-0-5", "aria-label"), "a row keeps its length")
	p.click("#undo")
	assert.Equal(t, "play-buttons", p.ScrolledTo)
	p.click("#undo")
	assert.Equal(t, "move-row", p.ScrolledTo)

	assert.True(t, open(t, "tool=play&opponent=human&play=1,5,1000000;1,5,9").Visible("#square-9"))
}
