// Package web is the source of the browser app, and exports nothing. Generating
// it writes the core's types for the page, and the bundle that the program embeds.
package web

//go:generate go run ./generate

// Bundling needs Preact: run npm ci in this folder first.
//go:generate go run -C _bundle . ../../internal/front/bundle/dist
