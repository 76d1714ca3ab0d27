// This file passes the result of the search for a pattern on to the other components.

package app

import "coldmap/solver"

// applyPattern follows the end of a search, or a change in its result.
func (a *App) applyPattern() {
	a.saveViewpoint()
	if a.search.HasSearchedHarder() {
		a.sums.ForgetConjectures(a.state) // The larger table may have refuted the conjecture that they used.
	}
	pattern := a.search.Pattern()
	if pattern == nil || pattern.Status == solver.PatternNone {
		return
	}
	if a.messages.has(boundField) { // The bound may have been refused for lack of a pattern.
		a.messages.remove(boundField)
		a.sums.Follow(&a.state, a.form.read(a.page, a.state).bound)
	}
	if pattern.Status != solver.PatternProved {
		return
	}
	a.supply.Restart()
	if a.inspector.RetryTyped(&a.state) {
		a.messages.remove(positionField)
		a.saved = nil
	}
}
