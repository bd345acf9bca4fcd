package oware_test

import (
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/oware/internal/testkit"
)

// layers lists the folders, with those inside them, so that each imports only later ones.
var layers = []string{
	"cmd", "internal/release", "web/generate",
	"internal/front/cli", "internal/front/report", "internal/front/server", "internal/front/tui", "internal/front/site", "internal/front/bundle",
	"internal/lab",
	"internal/front/uci", // the lab's matches speak it too
	"internal/disk",
	"internal/club",
	"internal/app/device", "internal/app/api", "internal/app/wire", "internal/app/library", "internal/app/saved", "internal/app/think", "internal/app/play",
	"internal/coach",
	"internal/locale",
	"engine", "internal/core/book", "internal/core/novice", "internal/core/search", "internal/core/nnet",
	"record", "endgame",
	"internal/system", "internal/testkit", "web",
	".", "internal/core/board",
}

func layerOf(folder string) int {
	return slices.IndexFunc(layers, func(l string) bool { return strings.HasPrefix(folder+"/", l+"/") })
}

func TestImportsPointDown(t *testing.T) {
	for _, path := range sourceFiles(t) {
		from := layerOf(filepath.ToSlash(filepath.Dir(path)))
		if from < 0 {
			t.Errorf("%s is in no layer", path)
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ImportsOnly)
		testkit.Must(t, err)
		for _, spec := range file.Imports {
			imported, _ := strconv.Unquote(spec.Path.Value)
			if folder, ours := strings.CutPrefix(imported, "example.com/oware"); ours {
				if to := layerOf(filepath.ToSlash(filepath.Clean("." + folder))); to < from || folder == "/internal/testkit" {
					t.Errorf("%s must not import %s", path, imported)
				}
			}
		}
	}
}
