//go:build browser

package browser

import (
	"compress/gzip"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// A testHost serves the page as a real host might: with a policy, with faults in some files, or not at all.
type testHost struct {
	*httptest.Server
	faults  sync.Map // the handler that serves a file in place of the usual one, by the file's name
	headers http.Header
}

// newHost serves the checkout. The headers, as names and values in turn, go with every file.
func newHost(t *testing.T, headers ...string) *testHost {
	h := &testHost{headers: http.Header{}}
	for i := 0; i < len(headers); i += 2 {
		h.headers.Set(headers[i], headers[i+1])
	}
	h.Server = httptest.NewServer(h)
	t.Cleanup(h.stop)
	return h
}

func (h *testHost) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, values := range h.headers {
		w.Header()[name] = values
	}
	w.Header().Set("Cache-Control", "no-cache")
	if fault, ok := h.faults.Load(path.Base(r.URL.Path)); ok {
		fault.(http.HandlerFunc)(w, r)
		return
	}
	files.ServeHTTP(w, r)
}

func (h *testHost) spoil(name string, fault http.HandlerFunc) { h.faults.Store(name, fault) }
func (h *testHost) mend()                                     { h.faults.Clear() }

func (h *testHost) stop() {
	h.CloseClientConnections()
	h.Close()
}

// neverAnswer holds a request until the browser gives it up.
func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

// sendInstead answers with the given content.
func sendInstead(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { sendNow(w, content) }
}

// stallHalfway sends half of a file, and then nothing more.
func stallHalfway(content []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		sendNow(w, content[:len(content)/2])
		neverAnswer(w, r)
	}
}

// sendQuarter sends a quarter of a file, with no word of its length, and then nothing more.
func sendQuarter(content []byte, compress bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		quarter := content[:len(content)/4]
		if compress {
			w.Header().Set("Content-Encoding", "gzip")
			writer := gzip.NewWriter(w)
			_, _ = writer.Write(quarter)
			_ = writer.Flush()
			quarter = nil
		}
		sendNow(w, quarter)
		neverAnswer(w, r)
	}
}

// trickle sends a file in ten pieces, over the given time.
func trickle(content []byte, duration time.Duration) http.HandlerFunc {
	const pieces = 10
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", strconv.Itoa(len(content)))
		for i := range pieces {
			time.Sleep(duration / pieces)
			sendNow(w, content[len(content)*i/pieces:len(content)*(i+1)/pieces])
		}
	}
}

// sendNow ignores errors, since the browser may have given up.
func sendNow(w http.ResponseWriter, content []byte) {
	_, _ = w.Write(content)
	w.(http.Flusher).Flush()
}

// builtFile returns the content of a file in the folder web.
func builtFile(t *testing.T, name string) []byte {
	content, err := os.ReadFile(filepath.Join(root, "web", name))
	require.NoError(t, err)
	return content
}

// crashingProgram builds a WebAssembly program that ends for the given cause, "panic" or "memory".
func crashingProgram(t *testing.T, cause string) []byte {
	output := filepath.Join(t.TempDir(), "crash.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-X main.cause="+cause, "-o", output, "./testdata/crash")
	build.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	printed, err := build.CombinedOutput()
	require.NoError(t, err, string(printed))
	content, err := os.ReadFile(output)
	require.NoError(t, err)
	return content
}
