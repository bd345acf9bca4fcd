// Package web is the source of the browser app, and exports nothing. Generating
// it writes the bundle that the program embeds.
package web

// Bundling needs Preact: run npm ci in this folder first.
//go:generate go run -C _bundle . ../../internal/front/bundle/dist
