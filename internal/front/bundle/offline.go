//go:build offline

package bundle

import (
	"embed"
	"io/fs"
)

// The folder is never committed: go run ./cmd/oware-site --embed writes it.
//
//go:embed core
var core embed.FS

// Core returns the compiled core, with which the app works offline.
func Core() fs.FS {
	files, _ := fs.Sub(core, "core") // the name is valid
	return files
}
