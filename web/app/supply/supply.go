// Package supply loads the data that the plot and the panel need, such as the pairs of a two-pile game.
// A loader builds each [backend.Store] in its own worker, and a filler computes the [backend.Cache] from that data.
package supply

import (
	"slices"

	"coldmap/web/backend"
	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/pool"
)

// Supply is the component.
type Supply struct {
	pool     *pool.Pool
	clock    host.Clock
	onChange func()
	game     backend.Game
	loaders  []*loader // one for each store of game
	filler   *filler   // nil if game has no cache
}

// New returns the component with no game. It calls onChange when a cache has more to show.
func New(p *pool.Pool, clock host.Clock, onChange func()) *Supply {
	return &Supply{pool: p, clock: clock, onChange: onChange}
}

// Reconcile starts building the data of g that requests need.
func (c *Supply) Reconcile(g backend.Game, requests []backend.DataRequest) {
	if g != c.game {
		c.setGame(g)
	}
	for _, l := range c.loaders {
		l.reconcile(requests)
	}
	if c.filler != nil {
		c.filler.reconcile(requests)
	}
}

// Restart makes the next Reconcile stop all work and begin again, because the game's needs have changed.
func (c *Supply) Restart() { c.game = nil }

func (c *Supply) setGame(g backend.Game) {
	for _, l := range c.loaders {
		l.close()
	}
	if c.filler != nil {
		c.filler.work.Stop()
	}
	c.game = g
	c.loaders = nil
	c.filler = nil
	typed, isTyped := g.(backend.Typed)
	if isTyped {
		c.filler = &filler{clock: c.clock, cache: typed, onChange: c.onChange}
	}
	if builder, ok := g.(backend.Builder); ok {
		for _, store := range builder.Stores() {
			l := &loader{pool: c.pool, clock: c.clock, store: store}
			if isTyped {
				l.hasTimeout, l.describeSlowLines = true, typed.DescribeSlowLines
			}
			c.loaders = append(c.loaders, l)
		}
	}
}

// A bannerSource is a loader or a filler.
type bannerSource interface {
	banner() banner
	pressButton()
	dismissBanner()
}

var (
	_ bannerSource = (*loader)(nil)
	_ bannerSource = (*filler)(nil)
)

// findBannerSource returns the first source that has a banner, or nil.
func (c *Supply) findBannerSource() bannerSource {
	for _, l := range c.loaders {
		if l.banner().text != "" {
			return l
		}
	}
	if c.filler != nil && c.filler.banner().text != "" {
		return c.filler
	}
	return nil
}

// PressButton handles the banner's main button, which stops, resumes or approves the work.
func (c *Supply) PressButton() {
	if source := c.findBannerSource(); source != nil {
		source.pressButton()
	}
}

// DismissBanner hides the banner of work that is not running.
func (c *Supply) DismissBanner() {
	if source := c.findBannerSource(); source != nil {
		source.dismissBanner()
	}
}

// Satisfies reports whether the stores and the cache hold all the foreground data of r.
func (c *Supply) Satisfies(r backend.DataRequest) bool {
	if c.filler != nil && c.filler.cache.HasPendingWork(r) {
		return false
	}
	return !slices.ContainsFunc(c.loaders, func(l *loader) bool { return l.store.RequiredExtent(r).Foreground > l.store.Extent() })
}

// IsLoading reports whether foreground data is being built.
func (c *Supply) IsLoading() bool {
	return slices.ContainsFunc(c.loaders, (*loader).isLoading) || c.filler != nil && c.filler.work.Running()
}

// Version changes whenever the plot should be redrawn with new data.
func (c *Supply) Version() int64 {
	var version int64
	if c.filler != nil {
		version = c.filler.cache.Version()
	}
	for _, l := range c.loaders {
		version += l.publishedExtent
	}
	return version
}

// Show writes the banner.
func (c *Supply) Show(page *markup.Page) {
	var b banner
	if source := c.findBannerSource(); source != nil {
		b = source.banner()
	}
	page.SetVisible("building", b.text != "")
	page.Text("build-status", b.text)
	page.Text("build", b.button)
	page.SetVisible("build", b.button != "")
	page.SetVisible("build-dismiss", !b.busy)
	page.SetVisible("build-progress", b.busy)
	page.Set("build-progress", "value", b.progressValue())
	if len(c.loaders) > 0 {
		page.Set("building", "data-reach", c.loaders[0].store.Extent())
		page.Set("building", "data-bytes", c.loaders[0].store.Bytes())
	}
}
