package app

import (
	"slices"
	"strconv"
	"time"

	"coldmap/render/solid"
	"coldmap/web/app/chrome"
	"coldmap/web/app/history"
	"coldmap/web/backend"
)

// An action is what an element asks for, in its data-click, data-input or similar attribute.
type action struct {
	do      func(a *App, arg string)
	effects effects
}

// effects says what an action does besides its own work. An ordinary one
// removes the messages that earlier ones left, and rewrites the current entry of the browser's history.
type effects struct {
	keepsMessages bool // as pointing at something should
	pushesHistory bool // it gets a new entry, so that Back undoes it
}

var (
	ordinary   = effects{}
	incidental = effects{keepsMessages: true}
	navigation = effects{pushesHistory: true}
)

var actions = map[string]action{
	"game":           {(*App).chooseGame, navigation},
	"moves":          {(*App).chooseMoves, navigation},
	"preset":         {(*App).choosePreset, navigation},
	"rules":          {(*App).typeRules, ordinary},
	"example":        {(*App).chooseExample, navigation},
	"open-rules":     {(*App).openRules, navigation},
	"bound":          {(*App).typeBound, ordinary},
	"draft":          {func(*App, string) {}, ordinary}, // Every action has the fields saved for a reload.
	"compute":        {(*App).compute, navigation},
	"prove":          {func(a *App, _ string) { a.sums.Prove(&a.state) }, ordinary},
	"use-conjecture": {(*App).useConjecture, navigation},
	"cancel":         {(*App).cancel, ordinary},
	"drop-other":     {func(a *App, _ string) { a.sums.DropOther(a.state) }, ordinary},

	"view":          {(*App).chooseView, navigation},
	"axis":          {(*App).chooseAxis, navigation},
	"slope":         {(*App).typeSlope, navigation},
	"orders":        {func(a *App, _ string) { a.state.AllOrders = !a.state.AllOrders }, navigation},
	"look":          {func(a *App, axis string) { a.state.Angles = solid.Along[number(axis)] }, navigation},
	"heap":          {(*App).typeHeap, ordinary},
	"width":         {(*App).typeWidth, ordinary},
	"fixed":         {(*App).chooseFixed, ordinary},
	"slide":         {(*App).slideHeap, ordinary},
	"value":         {(*App).lightValue, ordinary},
	"layer":         {(*App).toggleLayer, ordinary},
	"zoom":          {(*App).zoom, ordinary},
	"fit":           {(*App).fit, navigation},
	"frame":         {func(a *App, bound string) { a.plot.FrameBound(&a.state, number(bound)) }, navigation},
	"reset":         {func(a *App, _ string) { a.plot.Reset(&a.state) }, navigation},
	"nearest":       {func(a *App, _ string) { a.plot.GoToNearest(&a.state) }, navigation},
	"build":         {func(a *App, _ string) { a.supply.PressButton() }, ordinary},
	"dismiss-build": {func(a *App, _ string) { a.supply.DismissBanner() }, ordinary},

	"inspect": {(*App).inspectTyped, navigation},
	"visit":   {(*App).visit, navigation},
	"pair":    {(*App).goToPair, navigation},
	"shade":   {func(a *App, move string) { a.inspector.Shade(int(number(move))) }, incidental},
	"clear":   {func(a *App, _ string) { a.inspector.Clear(&a.state) }, navigation},

	"light":      {func(a *App, row string) { a.why.Light(int(number(row))) }, incidental},
	"page":       {func(a *App, page string) { a.why.TurnTo(int(number(page))) }, ordinary},
	"check":      {func(a *App, _ string) { a.why.ToggleCheck() }, ordinary},
	"copy-exact": {func(a *App, name string) { a.chrome.Copy("number", a.why.Exact(a.state, name)) }, ordinary},
	"step":       {(*App).step, ordinary},

	"search":        {func(a *App, _ string) { a.search.SearchAgain(&a.state) }, ordinary},
	"search-cancel": {func(a *App, _ string) { a.search.Cancel(&a.state) }, ordinary},
	"download":      {(*App).downloadPatternFile, ordinary},
	"copy-text":     {func(a *App, text string) { a.chrome.Copy("text", text) }, ordinary},

	"start":   {(*App).startMatch, navigation},
	"quit":    {func(a *App, _ string) { a.match.End(&a.state) }, navigation},
	"players": {(*App).choosePlayers, ordinary},
	"pick":    {func(a *App, pick string) { a.match.Pick(backend.ParsePick(pick)) }, ordinary},
	"play":    {func(a *App, sizes string) { a.makeMove(onBoard, backend.ParseSizes(sizes)) }, ordinary},
	"move":    {(*App).moveTyped, ordinary},
	"hint":    {func(a *App, _ string) { a.match.Hint() }, ordinary},
	"undo":    {func(a *App, _ string) { a.match.Undo(&a.state) }, ordinary},
	"review":  {func(a *App, move string) { a.match.Review(int(number(move))) }, ordinary},
	"rewind":  {func(a *App, index string) { a.match.Rewind(&a.state, int(number(index))) }, ordinary},
	"map":     {func(a *App, _ string) { a.match.ToggleMap(&a.state) }, ordinary},

	"compare":         {(*App).compare, ordinary},
	"compare-text":    {func(a *App, _ string) { a.comparison.TakeText() }, ordinary},
	"compare-columns": {func(a *App, _ string) { a.comparison.TakeAnswers(a.page, a.state) }, ordinary},
	"compare-kind":    {func(a *App, _ string) { a.comparison.Forget() }, ordinary},
	"compare-cancel":  {func(a *App, _ string) { a.comparison.Cancel() }, ordinary},

	"export":        {(*App).export, ordinary},
	"export-cancel": {func(a *App, _ string) { a.exports.Cancel() }, ordinary},
	"copy":          {(*App).copy, ordinary},

	"tool":    {(*App).chooseTool, ordinary},
	"menu":    {func(a *App, menu string) { a.chrome.Toggle(&a.state, chrome.Menu(menu)) }, incidental},
	"dismiss": {func(a *App, _ string) { a.chrome.Dismiss(&a.state) }, incidental},
	"theme":   {func(a *App, _ string) { a.chrome.SwitchTheme(a.plot.SystemDark()) }, incidental},
	"present": {(*App).present, ordinary},
	"go":      {(*App).goTo, navigation},
	"tour":    {(*App).tour, navigation},
}

// Do carries out one of the actions that the page's elements name.
func (a *App) Do(name, arg string) {
	act, known := actions[name]
	if !known {
		panic("there is no action called " + name)
	}
	a.apply(act.effects, func() { act.do(a, arg) })
	a.focusTour(name, arg)
	ids := a.broughtUp(name, arg)
	a.scrollTo(ids...)
	if slices.Contains(ids, "result") {
		a.resultScrollDeadline = a.host.Now().Add(resultScrollTimeout)
	}
}

// apply runs an edit, reconciles and shows the result, and then records it in the browser's history.
func (a *App) apply(e effects, edit func()) {
	if !e.keepsMessages {
		a.messages.removeTransient()
		a.pendingCopy, a.resultScrollDeadline = "", time.Time{}
	}
	previous, saved := a.state, a.saved
	var before history.Entry
	if e.pushesHistory {
		before = a.entry()
	}
	edit()
	if e != incidental && a.saved == saved && choseViewpoint(previous, a.state) {
		a.saved = nil
	}
	a.update()
	if !e.pushesHistory {
		a.history.Changed()
		return
	}
	if a.state.Rules() != previous.Rules() {
		delete(before.Drafts, movesFieldID) // It already holds the moves that were applied.
	}
	a.history.Push(before)
}

// number reads a number that the page itself wrote as an action's argument. No argument counts as 0.
func number(arg string) int64 {
	n, _ := strconv.ParseInt(arg, 10, 64)
	return n
}
