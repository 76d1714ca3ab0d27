package main

import (
	"fmt"

	"coldmap/game/rulebook"
)

// typeRules is a script that replaces the rules, as typing or pasting does.
func typeRules(text string) string {
	return fmt.Sprintf(`$("#rule-text").value = %q; $("#rule-text").dispatchEvent(new Event("input", {bubbles: true}))`, text)
}

// typing times typed rules in the page: from a change of the text until the plot is drawn in full, and the tools.
func (l lab) typing(yardstick *figure) {
	const drawn = `$("#plot").ariaBusy == "false"`
	texts := [][2]string{
		{"prime amounts", "take n, 0 if prime(n)\nany order"},
		{"two counters", "take n, m if n != m\nonly x != y + 3\nmisere"},
	}
	for _, example := range rulebook.Examples() {
		texts = append(texts, [2]string{example.Title, example.Text})
	}
	for _, text := range texts {
		row(l.action("typing "+text[0]+", until it is drawn", "rules=take%201,0", typeRules(text[1]), drawn), limit(250, "ms"), 1)
	}
	row(l.action("typed rules, a verdict near 30,000", "rules=maharaja", submit("position", "17321,29989"), inspected), yardstick, 0)
	row(l.action("typed rules, a Grundy value near 1,000", "rules=maharaja", submit("position", "731,997"), `$("#grundy").dataset.value`), yardstick, 0)
	row(l.action("typed rules, a new game", "rules=chomp&N=9&tool=play", click("play-random"), "true"), limit(50, "ms"), 1)
}
