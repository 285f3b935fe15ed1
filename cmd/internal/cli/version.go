package cli

import "runtime/debug"

// release is set by the release script, with -ldflags -X.
var release string

// version is the release, or else what the Go toolchain knows of the build.
func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return "unknown"
	}
	name := release
	if name == "" {
		name = info.Main.Version
	}
	return name + " (" + info.GoVersion + ")"
}
