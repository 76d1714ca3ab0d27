// Dist packages the built page, from the current folder, into dist/: a site for
// any static server, an archive of that, and the whole product as one file.
package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"log"
	"os"
	"path/filepath"
)

func main() {
	if err := write("dist"); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Wrote dist/site/, dist/coldmap-site.zip and dist/coldmap.html")
}

// write replaces a folder with the three packages.
func write(folder string) error {
	source, err := readPage(os.DirFS("."))
	if err != nil {
		return err
	}
	single, err := source.singleFile()
	if err != nil {
		return err
	}
	if err := os.RemoveAll(folder); err != nil {
		return err
	}
	site := filepath.Join(folder, "site")
	if err := os.MkdirAll(site, 0o755); err != nil {
		return err
	}
	for name, content := range source.site() {
		if err := os.WriteFile(filepath.Join(site, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	archive, err := zipped(os.DirFS(site))
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(folder, "coldmap-site.zip"), archive, 0o644); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(folder, "coldmap.html"), []byte(single), 0o644)
}

func zipped(files fs.FS) ([]byte, error) {
	var archive bytes.Buffer
	writer := zip.NewWriter(&archive)
	if err := writer.AddFS(files); err != nil {
		return nil, err
	}
	err := writer.Close()
	return archive.Bytes(), err
}
