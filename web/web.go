// Package web holds the browser app, bundled, so that building Oware needs no Node.
package web

import (
	"embed"
	"io/fs"
)

// Bundling needs Preact: run npm ci in this folder first.
//go:generate go run -C _bundle . ../dist

//go:embed dist
var dist embed.FS

// Files returns the app: index.html and what it loads.
func Files() fs.FS {
	files, _ := fs.Sub(dist, "dist") // the name is valid
	return files
}
