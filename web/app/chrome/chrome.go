// Package chrome is what frames the page's content: its menus, its tabs, the
// theme, presenting, and the toast that confirms a copy.
package chrome

import (
	"slices"
	"time"

	"coldmap/web/host"
	"coldmap/web/markup"
	"coldmap/web/state"
)

// A Menu is something that opens over the page. Only one is open at a time.
type Menu string

// The menus, by the names in their data-menu attributes.
const (
	None     Menu = ""
	More     Menu = "more" // on a narrow screen, the list that holds Places and Export
	Places   Menu = "places"
	Export   Menu = "export"
	Named    Menu = "named"
	Examples Menu = "examples"
	Syntax   Menu = "syntax"
	Method   Menu = "method"
	Help     Menu = "help"
)

// popups gives the id of each menu that is a details element.
var popups = map[Menu]string{
	Places: "menu-places", Export: "tool-export", Named: "menu-named", Method: "menu-method", Examples: "menu-examples", Syntax: "menu-syntax",
}

// Popup returns the id of what a menu in the panel opens, or nothing for any other.
func (m Menu) Popup() string {
	return map[Menu]string{Named: "named", Method: "method-reason", Examples: "examples", Syntax: "syntax"}[m]
}

// The theme is stored under this name, as one of the two values, once the user has chosen it.
const (
	themePreference = "coldmap-theme"
	light           = "light"
	dark            = "dark"
)

// tabIndex lets the Tab key stop only at the open tab. The arrows reach the others.
var tabIndex = map[bool]int{true: 0, false: -1}

const toastTime = 2500 * time.Millisecond

// A Host is the part of the browser that the chrome needs.
type Host interface {
	host.Clock
	host.Desktop
}

// Chrome is the component.
type Chrome struct {
	host    Host
	changed func()

	menu     Menu   // other than Export, which a link can open and so is in the state
	listOpen bool   // the More menu, which stays open under the two that it holds
	theme    string // empty while the system's is followed

	isTabChosen bool // The user has opened a tab while presenting, so the panel stays.

	toast     string
	stopToast func()
}

// New returns the component with the theme that was last chosen. It calls changed when a toast comes or goes.
func New(h Host, changed func()) *Chrome {
	c := &Chrome{host: h, changed: changed, stopToast: func() {}}
	if theme := h.Preference(themePreference); theme == light || theme == dark {
		c.theme = theme
	}
	return c
}

// Toggle opens a menu and closes any other, or closes it if it is open.
func (c *Chrome) Toggle(s *state.State, menu Menu) {
	switch {
	case menu == More && c.isOpen(*s, More):
		c.Dismiss(s)
	case menu == More:
		c.listOpen = true
	case c.isOpen(*s, menu):
		c.choose(s, None)
	default:
		c.choose(s, menu)
	}
}

func (c *Chrome) choose(s *state.State, menu Menu) {
	c.listOpen = c.listOpen && menu != Help
	s.Exporting = menu == Export
	c.menu = menu
	if s.Exporting {
		c.menu = None
	}
}

// Dismiss closes every menu.
func (c *Chrome) Dismiss(s *state.State) {
	c.listOpen = false
	c.choose(s, None)
}

// Arrive closes what a new link does not open.
func (c *Chrome) Arrive() {
	c.listOpen = false
	c.menu = None
	c.isTabChosen = false
}

// ChooseTab opens a tab. While presenting, that keeps the panel on show.
func (c *Chrome) ChooseTab(s *state.State, tool state.Tool) {
	s.Tool = tool
	c.isTabChosen = s.Presenting
}

// TogglePresenting turns presenting on or off.
func (c *Chrome) TogglePresenting(s *state.State) {
	s.Presenting = !s.Presenting
	c.isTabChosen = false
	c.Dismiss(s)
}

// AnyOpen reports whether there is a menu to dismiss.
func (c *Chrome) AnyOpen(s state.State) bool { return c.menu != None || c.isOpen(s, More) }

func (c *Chrome) isOpen(s state.State, menu Menu) bool {
	switch menu {
	case Export:
		return s.Exporting
	case More:
		return c.listOpen || s.Exporting || c.menu == Places
	}
	return c.menu == menu
}

// Dark reports whether the theme is the dark one, given the system's.
func (c *Chrome) Dark(systemDark bool) bool { return c.theme == dark || c.theme == "" && systemDark }

// SwitchTheme turns to the other theme, and remembers it.
func (c *Chrome) SwitchTheme(systemDark bool) {
	if c.Dark(systemDark) {
		c.theme = light
	} else {
		c.theme = dark
	}
	c.host.SetPreference(themePreference, c.theme)
}

// Copy puts a text on the clipboard, and says for a moment how that went. The name says what the text is.
func (c *Chrome) Copy(name, text string) {
	c.host.Copy(text, func(err error) {
		words := "Copied the " + name + "."
		if err != nil {
			words = "The browser did not allow copying. Select the " + name + " and copy it by hand."
		}
		c.Toast(words)
		c.changed()
	})
}

// Toast says something for a moment.
func (c *Chrome) Toast(words string) {
	c.toast = words
	c.stopToast()
	c.stopToast = c.host.After(toastTime, func() {
		c.toast = ""
		c.changed()
	})
}

// Show writes the menus, the tabs and the theme.
func (c *Chrome) Show(page *markup.Page, s state.State, systemDark bool) {
	for menu, id := range popups {
		page.Flag(id, "open", c.isOpen(s, menu))
	}
	page.Flag("rule-text", "data-menu", c.isOpen(s, Syntax)) // A click in the field then leaves the reference open.
	page.Set("more", "aria-expanded", c.isOpen(s, More))
	page.Set("help", host.Modal, c.isOpen(s, Help))
	for _, tool := range state.Tools {
		page.SetVisible("tool-"+string(tool), slices.Contains(s.Game.Spec().Tools, tool))
		page.Set("tool-"+string(tool), "aria-selected", tool == s.Tool)
		page.Set("tool-"+string(tool), "tabindex", tabIndex[tool == s.Tool])
		page.SetVisible("pane-"+string(tool), tool == s.Tool)
	}
	page.Set("root", "data-theme", c.theme)
	page.Set("theme", "aria-pressed", c.Dark(systemDark))
	page.Flag("app", "data-presenting", s.Presenting)
	page.Flag("app", "data-tab-chosen", c.isTabChosen)
	page.Set("present", "aria-pressed", s.Presenting)
	page.Set("toast", host.Overlay, c.toast)
}
