package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyThePageIsServed(t *testing.T) {
	t.Chdir("../../..")
	for path, want := range map[string]int{
		"/":            http.StatusOK,
		"/web/boot.js": http.StatusOK,
		"/go.mod":      http.StatusNotFound,
		"/.git/HEAD":   http.StatusNotFound,
		"/web/":        http.StatusNotFound,
	} {
		response := httptest.NewRecorder()
		serve(response, httptest.NewRequest(http.MethodGet, path, nil))
		assert.Equal(t, want, response.Code, path)
	}
}

func TestEveryKindOfFileThatThePageNamesIsServed(t *testing.T) {
	html, err := os.ReadFile("../../../index.html")
	require.NoError(t, err)
	names := regexp.MustCompile(`"(web/[^"]+)"`).FindAllStringSubmatch(string(html), -1)
	require.NotEmpty(t, names)
	for _, name := range names {
		assert.True(t, belongsToPage("/"+name[1]), name[1])
	}
}

func TestABusyPortIsPassedOver(t *testing.T) {
	for range 2 {
		listener, err := listen("")
		require.NoError(t, err)
		t.Cleanup(func() { assert.NoError(t, listener.Close()) })
		assert.Contains(t, listener.Addr().String(), "127.0.0.1:")
	}
}
