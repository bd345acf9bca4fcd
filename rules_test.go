package oware_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"

	"example.com/oware"
	"example.com/oware/internal/testkit"
)

// namesRules reports a rule set's constant, or its name in quotes.
func namesRules(e ast.Expr, inPackage string) bool {
	var name string
	switch e := ast.Unparen(e).(type) {
	case *ast.BasicLit:
		name = strings.Trim(e.Value, "\"`")
	case *ast.Ident:
		if inPackage == "oware" || inPackage == "board" {
			name = e.Name
		}
	case *ast.SelectorExpr:
		if from, ok := e.X.(*ast.Ident); ok && (from.Name == "oware" || from.Name == "board") {
			name = e.Sel.Name
		}
	case *ast.CallExpr: // a conversion, or its String
		if method, ok := e.Fun.(*ast.SelectorExpr); ok && len(e.Args) == 0 {
			return namesRules(method.X, inPackage)
		} else if ok && method.Sel.Name == "Rules" {
			return namesRules(e.Args[0], inPackage)
		}
	}
	_, err := oware.ParseRules(name)
	return err == nil
}

// comparisonsByName finds the rule sets that a file compares, switches on or uses as keys.
func comparisonsByName(t *testing.T, path string, source any) (places []token.Position) {
	files := token.NewFileSet()
	file, err := parser.ParseFile(files, path, source, parser.SkipObjectResolution)
	testkit.Must(t, err)
	for node := range ast.Preorder(file) {
		var compared []ast.Expr
		switch n := node.(type) {
		case *ast.BinaryExpr:
			if n.Op.Precedence() == token.EQL.Precedence() {
				compared = []ast.Expr{n.X, n.Y}
			}
		case *ast.CaseClause:
			compared = n.List
		case *ast.KeyValueExpr:
			compared = []ast.Expr{n.Key}
		}
		for _, e := range compared {
			if namesRules(e, file.Name.Name) {
				places = append(places, files.Position(e.Pos()))
			}
		}
	}
	return places
}

func TestNoCodeComparesARuleSetByName(t *testing.T) {
	const sample = `package p; var _, _, _ = r == oware.Awari, s != "abapa", map[R]int{board.Abapa: 1}; func f() { switch r = oware.Abapa; r { case oware.Traditional: } }`
	if found := comparisonsByName(t, "sample.go", sample); len(found) != 4 {
		t.Fatalf("the scan finds %v in a sample of four", found)
	}
	for _, path := range sourceFiles(t) {
		if path == "internal/core/board/rules.go" {
			continue
		}
		for _, place := range comparisonsByName(t, path, nil) {
			t.Errorf("%v: ask a field of board.RuleSet instead", place)
		}
	}
}

// sourceFiles lists the module's Go files, without its tests.
func sourceFiles(t *testing.T) (paths []string) {
	testkit.Must(t, filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "." && (strings.ContainsAny(entry.Name()[:1], "._") || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go") {
			paths = append(paths, filepath.ToSlash(path))
		}
		return err
	}))
	return paths
}
