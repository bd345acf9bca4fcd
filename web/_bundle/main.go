// Command bundle builds the browser app from ../src into the folder given. It
// is a module of its own, to keep esbuild out of the program's.
package main

import (
	"bytes"
	"cmp"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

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
	// The pages of clubs and of the study are split off, and the workers and what starts one must each stay whole.
	app := bundle(true, "../src/main.tsx")
	rest := bundle(false, "../src/club/club.css", "../src/device/worker.ts", "../src/device/early.ts", "../src/index.html", "../src/icon.svg",
		"../src/browser.check.js", "../src/offline/service-worker.ts", "../src/icons/*.png")
	files := withoutHashes(app)
	maps.DeleteFunc(files, func(name string, _ []byte) bool { return strings.HasSuffix(name, "Pages.css") }) // main.css has all of them
	for _, file := range rest {
		files[filepath.Base(file.Path)] = file.Contents
	}
	files["index.html"] = namingChunks(files["index.html"], files["main.js"])

	stale, _ := filepath.Glob(filepath.Join(os.Args[1], "chunk*.js")) // the pattern is valid
	for _, path := range stale {
		must(os.Remove(path))
	}
	must(os.MkdirAll(os.Args[1], 0o755))
	for name, content := range files {
		must(os.WriteFile(filepath.Join(os.Args[1], name), content, 0o644))
	}
}

func must(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

var (
	hash        = regexp.MustCompile(`-[A-Z0-9]{8}\b`)
	chunkImport = regexp.MustCompile(`"\./(chunk\d*\.js)"`)
)

// withoutHashes gives the files names that last, since they are committed. Shared chunks are numbered by size.
func withoutHashes(built []api.OutputFile) map[string][]byte {
	slices.SortStableFunc(built, func(a, b api.OutputFile) int { return cmp.Compare(len(b.Contents), len(a.Contents)) })
	var renames []string
	chunks := 0
	for _, file := range built {
		name := filepath.Base(file.Path)
		plain := hash.ReplaceAllString(name, "")
		if plain == "chunk.js" {
			if chunks++; chunks > 1 {
				plain = fmt.Sprintf("chunk%d.js", chunks)
			}
		}
		renames = append(renames, name, plain)
	}
	renamer, files := strings.NewReplacer(renames...), map[string][]byte{}
	for _, file := range built {
		files[renamer.Replace(filepath.Base(file.Path))] = []byte(renamer.Replace(string(file.Contents)))
	}
	return files
}

// namingChunks has the page ask at once for all that its script imports, which saves a round trip.
func namingChunks(page, script []byte) []byte {
	const tag = `<script type="module" src="/assets/%s"></script>`
	var tags []byte
	for _, found := range chunkImport.FindAllSubmatch(script, -1) {
		tags = fmt.Appendf(tags, tag+"\n    ", found[1])
	}
	last := fmt.Appendf(nil, tag, "main.js")
	return bytes.Replace(page, last, append(tags, last...), 1)
}

func bundle(split bool, entries ...string) []api.OutputFile {
	result := api.Build(api.BuildOptions{
		EntryPoints:       entries,
		Splitting:         split,
		ChunkNames:        "[name]-[hash]",
		Loader:            map[string]api.Loader{".html": api.LoaderCopy, ".svg": api.LoaderCopy, ".png": api.LoaderCopy, ".check.js": api.LoaderCopy},
		EntryNames:        "[name]",
		Outdir:            os.Args[1],
		Bundle:            true,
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
	return result.OutputFiles
}
