package state

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"coldmap/game/typed"
	"coldmap/render"
	"coldmap/solver"
)

// MaxLink is the most characters that a link may have.
const MaxLink = 65_536

// Link writes the state as the fragment of an address, without the #.
func (s State) Link() string {
	parts := []string{"game=" + s.Rules().Game}
	for _, p := range paramsOf(s.Game) {
		if value, needed := p.write(&s); needed {
			parts = append(parts, p.name+"="+value)
		}
	}
	return strings.Join(parts, "&")
}

// Parse reads as much of a link as it can, and says what it ignored and why.
func (games Games) Parse(link string) (s State, ignored []string) {
	if len(link) > MaxLink {
		return New(Fresh(games[0])), []string{fmt.Sprintf("all of it, since it is longer than the limit, %d characters", MaxLink)}
	}
	r := newReader(link, games)
	s = New(r.chooseGame())
	params := paramsOf(s.Game)
	if r.apply(params[0], &s); !r.read[params[0].name] {
		s = New(Fresh(s.Game)) // Reading the moves would have made a fresh game.
	}
	for _, p := range params[1:] {
		r.apply(p, &s)
	}
	r.ignoreTheRest()
	r.completeCamera(&s)
	return s, r.ignored
}

// ParseForGame is like [Games.Parse], but reads link for g, whatever game and moves it names.
// It reports only the parameters whose values g refuses.
func ParseForGame(link string, g Game) (s State, ignored []string) {
	r := newReader(link, nil)
	r.ignored = nil
	s = New(g)
	for _, p := range paramsOf(g)[1:] {
		r.apply(p, &s)
	}
	r.completeCamera(&s)
	return s, r.ignored
}

// Value returns the value of the parameter name in link, or an empty string.
func Value(link, name string) string { return newReader(link, nil).values[name] }

// MovesText returns the text that link gives for the moves or the rules of g, valid or not.
func MovesText(link string, g Game) string {
	text, _ := newReader(link, nil).valueOf(movesParam(g))
	return text
}

// A reader holds the parts of a link while they are read.
type reader struct {
	games   Games
	names   []string          // in the link's order
	values  map[string]string // of the names that have not been looked at yet
	parts   map[string]string // by name, with their escapes
	read    map[string]bool   // the names that were read well
	ignored []string
}

func newReader(link string, games Games) *reader {
	r := &reader{games: games, values: map[string]string{}, parts: map[string]string{}, read: map[string]bool{}}
	r.split(link)
	return r
}

var (
	errNoSetting = errors.New("there is no such setting")
	errOtherGame = errors.New("it belongs to another game")
)

func (r *reader) ignore(part string, why error) {
	r.ignored = append(r.ignored, fmt.Sprintf("%s (%v)", typed.Quote(part), why))
}

// split takes a link apart into names and values.
func (r *reader) split(link string) {
	for part := range strings.FieldsFuncSeq(link, func(c rune) bool { return c == '&' }) {
		plain, err := url.PathUnescape(part)
		name, value, paired := strings.Cut(plain, "=")
		_, repeated := r.values[name]
		switch {
		case err != nil:
			r.ignore(part, errors.New("it has a broken % escape"))
		case !paired || name == "":
			r.ignore(plain, errNoSetting)
		case repeated:
			r.ignore(plain, errors.New("it is given twice"))
		default:
			r.names = append(r.names, name)
			r.values[name] = value
			r.parts[name] = part
		}
	}
}

// chooseGame returns the game that the link names, or else the one that its bound or its moves imply.
// A name that several games share implies the first of them. The game is one of r.games, and not a fresh one.
func (r *reader) chooseGame() Game {
	if name, named := r.values["game"]; named {
		delete(r.values, "game")
		g, err := r.games.find(name)
		if err == nil {
			return g
		}
		r.ignore("game="+name, err)
	}
	implied := r.games[0]
	for i, g := range r.games {
		for _, name := range ownNames(g) {
			if _, given := r.values[name]; given && !r.games[:i].have(name) {
				implied = g
			}
		}
	}
	return implied
}

// ownNames returns the parameters whose names depend on the game: its bound and its choice of moves.
func ownNames(g Game) []string {
	return []string{g.Solver().Facts().BoundLetter, solver.VariantOf(g.Solver()).Option}
}

// have reports whether a name is among the own names of any of the games.
func (games Games) have(name string) bool {
	return slices.ContainsFunc(games, func(g Game) bool { return slices.Contains(ownNames(g), name) })
}

// valueOf returns the decoded value of p, and whether the link has one.
func (r *reader) valueOf(p param) (value string, given bool) {
	value, given = r.values[p.name]
	if escaped, found := strings.CutPrefix(r.parts[p.name], p.name+"="); found && p.unescape != nil {
		value, _ = p.unescape(escaped) // split has checked the escapes.
	}
	return value, given
}

// apply reads one parameter into the state, which it leaves alone if the value is bad.
func (r *reader) apply(p param, s *State) {
	value, given := r.valueOf(p)
	if !given {
		return
	}
	delete(r.values, p.name)
	changed := *s
	if err := p.read(&changed, value); err != nil {
		r.ignore(p.name+"="+value, err)
		return
	}
	*s = changed
	r.read[p.name] = true
}

// ignoreTheRest reports the names that no parameter took.
func (r *reader) ignoreTheRest() {
	for _, name := range r.names {
		value, left := r.values[name]
		switch {
		case left && r.games.have(name):
			r.ignore(name+"="+value, errOtherGame)
		case left:
			r.ignore(name+"="+value, errNoSetting)
		}
	}
}

// completeCamera fills in a camera that is given only in part.
func (r *reader) completeCamera(s *State) {
	const usualSpan = 60
	placed := r.read["x"] || r.read["y"] || r.read["z"]
	span := s.Camera.Span
	switch {
	case span == 0 && !placed:
		s.Camera = render.Camera{}
		s.Rows = 0
		return
	case span == 0:
		s.Camera.Span = usualSpan
	case !placed:
		s.Camera.X = render.Coord{}.Add(span / 2)
		s.Camera.Y = render.Coord{}.Add(span / 3)
		if s.View == Solid {
			middle := render.CoordOf(span / 4)
			s.Camera = render.Camera{X: middle, Y: middle, Z: middle, Span: span}
		}
	}
	s.Camera = s.Camera.Within(s.Game.Spec().World)
}
