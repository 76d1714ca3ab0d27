package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestThePageShipsTheLicencesOfWhatItLinks(t *testing.T) {
	text, err := licences("coldmap/web/page")
	require.NoError(t, err)
	assert.Regexp(t, `\ngo1\S+\n=+\n\nCopyright \d+ The Go Authors`, text)
	assert.Regexp(t, `\ngithub.com/hajimehoshi/ebiten/v2 v\S+\n=+\n\s+Apache License`, text)
	assert.Equal(t, 1, strings.Count(text, "\ngolang.org/x/sync v"), "a dependency of Ebiten")
	assert.NotContains(t, text, "testify", "only tests link it")
	assert.NotContains(t, text, "xgb", "Ebiten links it only on a desktop")
}

func TestEveryLicenceFileIsTakenAndOneMustBeThere(t *testing.T) {
	m := module{"example v1", t.TempDir()}
	write := func(name string) {
		require.NoError(t, os.WriteFile(filepath.Join(m.folder, name), []byte(name), 0o600))
	}
	write("licensed_test.go")
	_, err := m.licence()
	assert.ErrorContains(t, err, "example v1 has no licence")

	write("License.md")
	write("NOTICE")
	text, err := m.licence()
	require.NoError(t, err)
	assert.Equal(t, "\nLicense.md\nNOTICE", text)
}
