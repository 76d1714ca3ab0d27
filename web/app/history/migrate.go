// Each function here brings an entry up by one version, and leaves any other as it is.
// In "coldmap 1" and "coldmap 2", each value has its place:
//
//	0    the version
//	1    the link
//	2    "restored" if the page is reloading, or else nothing
//	3–5  the text in the fields for the bound, the moves and the position
//	6–9  if there is a result: its bound as typed and in hexadecimal, its numbers, and the milliseconds it took

package history

import (
	"slices"
	"strings"

	"coldmap/solver"
)

// migrateFrom1 gives a result its method, since each game had only its proved one. It gives
// the result's parts a range of slopes, and an empty part a slope.
func migrateFrom1(saved []string, g solver.Game) []string {
	const numbers = 8
	if len(saved) == 0 || saved[0] != "coldmap 1" {
		return saved
	}
	saved = slices.Clone(saved)
	saved[0] = "coldmap 2"
	if len(saved) <= numbers {
		return saved
	}
	lines := strings.Split(saved[numbers], "\n")
	lines[0] += "\t" + string(solver.Methods(g)[0].Name)
	for i := 1; i < len(lines); i++ {
		if strings.HasSuffix(lines[i], "\t") {
			lines[i] += "0"
		}
		lines[i] += "\t0\t0"
	}
	saved[numbers] = strings.Join(lines, "\n")
	return saved
}

// migrateFrom2 puts a name before each value.
func migrateFrom2(saved []string) []string {
	if len(saved) < 2 || saved[0] != "coldmap 2" {
		return saved
	}
	names := []string{reloadingName, "#bound", "#move-set", "#position", boundName, valueName, resultName, tookName}
	named := []string{"coldmap 3", saved[1]}
	for i, value := range saved[2:min(len(saved), 2+len(names))] {
		named = append(named, names[i], value)
	}
	return named
}

// migrateFrom3 appends an empty count of winning positions to the first line of the result.
func migrateFrom3(saved []string) []string {
	if len(saved) == 0 || saved[0] != "coldmap 3" {
		return saved
	}
	saved = slices.Clone(saved)
	saved[0] = "coldmap 4"
	for i := 2; i+1 < len(saved); i += 2 {
		if saved[i] == resultName {
			numbers, details, _ := strings.Cut(saved[i+1], "\n")
			saved[i+1] = numbers + "\t\n" + details
		}
	}
	return saved
}
