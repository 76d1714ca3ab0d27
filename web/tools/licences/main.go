// Licences prints the licence texts of what a WebAssembly program links: Go itself, and each module but the program's own.
//
//	go run ./web/tools/licences ./web/page
package main

import (
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

func main() {
	text, err := licences(os.Args[1:]...)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(text)
}

// A module is one body of linked code, and the folder that has its licence.
type module struct{ name, folder string }

// licences returns the texts for some programs, each under the name and version of its module.
func licences(programs ...string) (string, error) {
	modules, err := linkedModules(programs)
	if err != nil {
		return "", err
	}
	var all strings.Builder
	all.WriteString("Coldmap is built with the software below, and ships it under these licences.\n")
	for _, m := range modules {
		text, err := m.licence()
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&all, "\n\n%s\n%s\n%s", m.name, strings.Repeat("=", len(m.name)), text)
	}
	return all.String(), nil
}

// linkedModules asks the go command what some programs link. Go comes first, and the rest by name.
func linkedModules(programs []string) ([]module, error) {
	toolchain, err := goLines("env", "GOVERSION", "GOROOT")
	if err != nil {
		return nil, err
	}
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	lines, err := goLines(append([]string{"list", "-deps", "-f", format}, programs...)...)
	if err != nil {
		return nil, err
	}
	slices.Sort(lines)

	modules := []module{{toolchain[0], goLicenceFolder(toolchain[1])}}
	for _, line := range slices.Compact(lines) {
		name, folder, _ := strings.Cut(line, "\t")
		modules = append(modules, module{name, folder})
	}
	return modules, nil
}

// goLicenceFolder returns Go's root, unless a packager has moved the licence out of that.
// The packages that Go vendors from its own project have the same text.
func goLicenceFolder(root string) string {
	if _, err := os.Stat(filepath.Join(root, "LICENSE")); err != nil {
		return filepath.Join(root, "src/vendor/golang.org/x/net")
	}
	return root
}

// goLines runs the go command for WebAssembly, and returns the lines that it prints.
func goLines(args ...string) ([]string, error) {
	command := exec.Command("go", args...)
	command.Env = append(command.Environ(), "GOOS=js", "GOARCH=wasm")
	command.Stderr = os.Stderr
	out, err := command.Output()
	return strings.FieldsFunc(string(out), func(r rune) bool { return r == '\n' }), err
}

var licenceFile = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice|patents)\b`)

// licence joins the module's licence files. A module without one cannot be shipped.
func (m module) licence() (string, error) {
	entries, err := os.ReadDir(m.folder)
	if err != nil {
		return "", err
	}
	var text string
	for _, entry := range entries {
		if entry.IsDir() || !licenceFile.MatchString(entry.Name()) {
			continue
		}
		content, err := os.ReadFile(filepath.Join(m.folder, entry.Name()))
		if err != nil {
			return "", err
		}
		text += "\n" + string(content)
	}
	if text == "" {
		return "", fmt.Errorf("%s has no licence file in %s", m.name, m.folder)
	}
	return text, nil
}
