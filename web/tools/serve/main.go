// Serve serves the page on loopback, from the current folder.
package main

import (
	"flag"
	"fmt"
	"log"
	"net"
	"net/http"
	"path"
	"slices"
	"strings"
	"time"
)

func main() {
	port := flag.String("port", "", "the port (default 8080, or any that is free)")
	flag.Parse()
	listener, err := listen(*port)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Coldmap is at http://%s/\n", listener.Addr())
	server := http.Server{Handler: http.HandlerFunc(serve), ReadHeaderTimeout: 10 * time.Second}
	log.Fatal(server.Serve(listener))
}

// listen opens a port on loopback. With none named, it takes 8080, or any port if that is busy.
func listen(port string) (net.Listener, error) {
	if port != "" {
		return net.Listen("tcp", "127.0.0.1:"+port)
	}
	listener, err := listen("8080")
	if err != nil {
		return listen("0")
	}
	return listener, nil
}

// belongsToPage tells whether an address is the page or the kind of file that it is made of, outside hidden folders.
func belongsToPage(address string) bool {
	if strings.Contains(address, "/.") {
		return false
	}
	return address == "/" || slices.Contains([]string{".html", ".css", ".js", ".svg", ".txt", ".wasm"}, path.Ext(address))
}

// serve answers only for the page's files, and has the browser check each for changes.
func serve(w http.ResponseWriter, r *http.Request) {
	if !belongsToPage(r.URL.Path) {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Cache-Control", "no-cache")
	http.FileServer(http.Dir(".")).ServeHTTP(w, r)
}
