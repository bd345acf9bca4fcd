// Command bundle builds the browser app from ../src into the folder given. It
// is a module of its own, to keep esbuild out of the program's.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/evanw/esbuild/pkg/api"
)

// oldest are the browsers that syntax is lowered for. The linters have the same list, in package.json.
var oldest = []api.Engine{
	{Name: api.EngineIOS, Version: "15.4"},
	{Name: api.EngineSafari, Version: "15.4"},
	{Name: api.EngineChrome, Version: "106"},
	{Name: api.EngineFirefox, Version: "121"},
}

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: bundle FOLDER")
	}
	// The pages of clubs are split off, and the workers must each stay whole.
	bundle(true, "../src/main.tsx")
	if err := os.Remove(filepath.Join(os.Args[1], "clubPages.css")); err != nil { // main.css has all of it
		log.Fatal(err)
	}
	bundle(false, "../src/club/club.css", "../src/device/worker.ts", "../src/index.html", "../src/icon.svg", "../src/browser.check.js",
		"../src/offline/service-worker.ts", "../src/icons/*.png")
}

func bundle(split bool, entries ...string) {
	result := api.Build(api.BuildOptions{
		EntryPoints:       entries,
		Splitting:         split,
		ChunkNames:        "[name]",
		Loader:            map[string]api.Loader{".html": api.LoaderCopy, ".svg": api.LoaderCopy, ".png": api.LoaderCopy, ".check.js": api.LoaderCopy},
		EntryNames:        "[name]",
		Outdir:            os.Args[1],
		Bundle:            true,
		Write:             true,
		Format:            api.FormatESModule,
		Target:            api.ES2022,
		Engines:           oldest,
		Charset:           api.CharsetUTF8,
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
		MinifySyntax:      true,
		Banner:            map[string]string{"js": "/*! May include Preact, (c) Jason Miller, fzstd, (c) Arjun Barrett, and Workbox, (c) Google LLC, under the MIT licence; and idb, (c) Jake Archibald, under the ISC licence. */"},
		LogOverride:       map[string]api.LogLevel{"unsupported-regexp": api.LogLevelError},
		LogLevel:          api.LogLevelWarning,
	})
	if len(result.Errors) > 0 {
		os.Exit(1)
	}
}
