package release_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/oware/internal/testkit"
)

var targetsLine = regexp.MustCompile(`targets: \[(.*)\]`)

// Compiling for every platform takes ten minutes, and checking the types takes seconds.
func TestEveryPlatformTypeChecks(t *testing.T) {
	if testing.Short() {
		t.Skip("this reads all the source for each platform")
	}
	config, err := os.ReadFile("../../.goreleaser.yaml")
	testkit.Must(t, err)
	for target := range strings.SplitSeq(string(targetsLine.FindSubmatch(config)[1]), ", ") {
		t.Run(target, func(t *testing.T) { typeCheck(t, target, "./cmd/oware") })
	}
	t.Run("js_wasm", func(t *testing.T) { typeCheck(t, "js_wasm", ".", "./engine", "./record", "./endgame") })
}

func typeCheck(t *testing.T, target string, patterns ...string) {
	root, err := filepath.Abs("../..")
	testkit.Must(t, err)
	system, processor, _ := strings.Cut(target, "_")
	loaded, err := packages.Load(&packages.Config{
		Mode: packages.LoadAllSyntax&^packages.NeedTypesInfo | packages.NeedModule,
		Dir:  root,
		Env:  append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"),
		ParseFile: func(files *token.FileSet, name string, source []byte) (*ast.File, error) {
			file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
			if err == nil && !strings.HasPrefix(name, root) {
				dropBodies(file)
			}
			return file, err
		},
	}, patterns...)
	testkit.Must(t, err)
	for p := range packages.Postorder(loaded) {
		for _, fault := range p.Errors {
			if fault.Kind != packages.TypeError || p.Module != nil && p.Module.Main {
				t.Error(fault)
			}
		}
	}
}

// dropBodies leaves of other people's code only what ours can see.
func dropBodies(file *ast.File) {
	for _, declaration := range file.Decls {
		if f, ok := declaration.(*ast.FuncDecl); ok {
			f.Body = nil
		}
	}
}
