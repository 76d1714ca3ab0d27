package main

import (
	"fmt"
	"runtime"
	"runtime/debug"
)

// release is the number of the newest section of CHANGELOG.md.
const release = 4

// version names the release and the build. In a git checkout, Go puts the commit's date and hash in the module's version.
func version() string {
	module := "(devel)"
	if build, ok := debug.ReadBuildInfo(); ok && build.Main.Version != "" {
		module = build.Main.Version
	}
	return fmt.Sprintf("coldmap release %d, build %s, %s %s/%s", release, module, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}
