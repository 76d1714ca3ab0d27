package main

import (
	"compress/gzip"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

// A page is index.html and its parts, which are the files that it names.
type page struct {
	html  string
	parts map[string]string // each part's content, by its path
}

var (
	// partName matches a part's path in quotes, as the value of an attribute.
	partName = regexp.MustCompile(`"[\w/-]+\.(?:css|js|svg|txt|wasm)"`)
	sheetTag = regexp.MustCompile(`<link rel="stylesheet" href="([^"]+)">`)
	// scriptTag captures a script's path and its other attributes.
	scriptTag = regexp.MustCompile(`<script src="([^"]+)"([^>]*)></script>`)
	// textLink captures the path of a text file and the words of the link to it.
	textLink = regexp.MustCompile(`<a href="([^"]+\.txt)"[^>]*>([^<]*)</a>`)
)

func readPage(files fs.FS) (page, error) {
	html, err := fs.ReadFile(files, "index.html")
	if err != nil {
		return page{}, err
	}
	p := page{html: string(html), parts: map[string]string{}}
	for _, quoted := range partName.FindAllString(p.html, -1) {
		name := strings.Trim(quoted, `"`)
		content, err := fs.ReadFile(files, name)
		if err != nil {
			return page{}, err
		}
		p.parts[name] = string(content)
	}
	return p, nil
}

// relink replaces the path of each part that some HTML names with another address.
func relink(html string, address func(name string) string) string {
	return partName.ReplaceAllStringFunc(html, func(quoted string) string {
		return `"` + address(strings.Trim(quoted, `"`)) + `"`
	})
}

// site returns the files of a site by name. Each part is named after its content, so that no cache can mix two releases.
func (p page) site() map[string]string {
	files := map[string]string{}
	files["index.html"] = relink(p.html, func(name string) string {
		stem, extension, _ := strings.Cut(path.Base(name), ".")
		hashed := fmt.Sprintf("%s-%.6x.%s", stem, sha256.Sum256([]byte(p.parts[name])), extension)
		files[hashed] = p.parts[name]
		return hashed
	})
	return files
}

// singleFile puts the parts inside the page, and narrows its policy to them.
func (p page) singleFile() (string, error) {
	html := p.html
	var inline []string // each tag that loads a part, and then the tag that holds it
	styles := "style-src"
	for _, match := range sheetTag.FindAllStringSubmatch(html, -1) {
		sheet := p.parts[match[1]]
		styles += " " + digest(sheet)
		inline = append(inline, match[0], "<style>"+sheet+"</style>")
	}
	scripts := "script-src"
	for _, match := range scriptTag.FindAllStringSubmatch(html, -1) {
		script := p.parts[match[1]]
		scripts += " " + digest(script)
		inline = append(inline, match[0], "<script"+relink(match[2], p.dataURL)+">"+script+"</script>")
	}
	for _, match := range textLink.FindAllStringSubmatch(html, -1) {
		inline = append(inline, match[0], disclosure(match[2], p.parts[match[1]]))
	}
	for name := range p.parts {
		if path.Ext(name) == ".svg" {
			inline = append(inline, `"`+name+`"`, `"`+p.dataURL(name)+`"`)
		}
	}

	for directive, narrowed := range map[string]string{
		"script-src 'self'":  scripts,
		"style-src 'self'":   styles,
		"img-src 'self'":     "img-src data:",
		"connect-src 'self'": "connect-src data:",
		"worker-src 'self'":  "worker-src",
	} {
		if strings.Count(html, directive) != 1 {
			return "", fmt.Errorf("index.html must have %q exactly once, in its policy", directive)
		}
		html = strings.Replace(html, directive, narrowed, 1)
	}
	return strings.NewReplacer(inline...).Replace(html), nil
}

// disclosure returns HTML that shows a text in place when some words are clicked.
func disclosure(words, text string) string {
	return "<details><summary>" + words + "</summary><pre>" + markupEscaper.Replace(text) + "</pre></details>"
}

// markupEscaper leaves quotes alone, so that the text is still easy to read in the file's source.
var markupEscaper = strings.NewReplacer("&", "&amp;", "<", "&lt;")

// digest returns the words by which a policy allows one inline script or style sheet.
func digest(content string) string {
	sum := sha256.Sum256([]byte(content))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// dataURL returns an address that holds a part. WebAssembly is gzipped, as boot.js expects.
func (p page) dataURL(name string) string {
	content := p.parts[name]
	kind := "text/javascript"
	switch path.Ext(name) {
	case ".svg":
		kind = "image/svg+xml"
	case ".txt":
		kind = "text/plain"
	case ".wasm":
		kind = "application/gzip"
		content = gzipped(content)
	}
	return "data:" + kind + ";base64," + base64.StdEncoding.EncodeToString([]byte(content))
}

// gzipped cannot fail, since the level is valid and it writes to memory.
func gzipped(content string) string {
	var out strings.Builder
	writer, _ := gzip.NewWriterLevel(&out, gzip.BestCompression)
	_, _ = writer.Write([]byte(content))
	_ = writer.Close()
	return out.String()
}
