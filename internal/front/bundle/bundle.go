// Package bundle holds the browser app as bundled from web, so that building Oware needs no Node.
package bundle

import (
	"embed"
	"io/fs"
)

//go:embed dist
var dist embed.FS

// Files returns the app: index.html and what it loads.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid
	return files
}
