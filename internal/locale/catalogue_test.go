package locale

import (
	"encoding/json"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// forms reads a file as a browser would, giving each message's one or two texts.
func forms(t *testing.T, lang Language, file string) map[string][]string {
	t.Helper()
	text, err := catalogues.ReadFile("catalogues/" + string(lang) + "/" + file)
	if err != nil {
		t.Fatal(err)
	}
	var raw map[string]json.RawMessage
	if err := json.Unmarshal(text, &raw); err != nil {
		t.Fatalf("%s/%s: %v", lang, file, err)
	}
	messages := map[string][]string{}
	for id, value := range raw {
		var single string
		var plural map[string]string
		switch {
		case json.Unmarshal(value, &single) == nil:
			messages[id] = []string{single}
		case json.Unmarshal(value, &plural) == nil && len(plural) == 2:
			messages[id] = []string{plural["one"], plural["other"]}
		default:
			t.Fatalf("%s: %s is neither a text nor a plural of one and other", lang, id)
		}
	}
	return messages
}

func topics(t *testing.T) (files []string) {
	t.Helper()
	entries, err := fs.ReadDir(catalogues, "catalogues/en")
	if err != nil {
		t.Fatal(err)
	}
	for _, e := range entries {
		files = append(files, e.Name())
	}
	return files
}

var placeholder = regexp.MustCompile(`\{\{\.(\w+)\}\}`)

func placeholders(text string) (names []string) {
	for _, m := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, m[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestEveryLanguageHasEveryMessage(t *testing.T) {
	for _, file := range topics(t) {
		english := forms(t, English, file)
		for _, lang := range Languages() {
			messages := forms(t, lang, file)
			for id, want := range english {
				if len(messages[id]) != len(want) {
					t.Errorf("%s: %s has %d forms, and %d in English", lang, id, len(messages[id]), len(want))
				}
			}
			for id, texts := range messages {
				if english[id] == nil {
					t.Errorf("%s: %s is not in English", lang, id)
					continue
				}
				for _, text := range texts {
					if got, want := placeholders(text), placeholders(english[id][0]); !slices.Equal(got, want) {
						t.Errorf("%s: %s has the placeholders %v, want %v", lang, id, got, want)
					}
					if text == "" || strings.ContainsAny(placeholder.ReplaceAllString(text, ""), "{}") {
						t.Errorf("%s: %s is empty or is more than a simple template: %q", lang, id, text)
					}
				}
			}
		}
	}
}

func literal(e ast.Node) (string, bool) {
	lit, ok := e.(*ast.BasicLit)
	if !ok || lit.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(lit.Value)
	return text, err == nil
}

// An id that is put together at run time is checked here by its prefix, and in
// full by the tests that say everything in every language.
func TestCodeUsesOnlyMessagesThatExist(t *testing.T) {
	english := map[string][]string{}
	for _, file := range topics(t) {
		maps.Copy(english, forms(t, English, file))
	}
	ids := slices.Collect(maps.Keys(english))
	hasPrefix := func(prefix string) bool {
		return slices.ContainsFunc(ids, func(id string) bool { return strings.HasPrefix(id, prefix) })
	}
	checkLiteral := func(place token.Position, text string) {
		group, _, dotted := strings.Cut(text, ".")
		if dotted && !strings.HasSuffix(text, ".css") && hasPrefix(group+".") && english[text] == nil && (!strings.HasSuffix(text, ".") || !hasPrefix(text)) {
			t.Errorf("%v: no message %q", place, text)
		}
	}
	checkCall := func(place token.Position, args []ast.Expr) {
		id, ok := literal(args[0])
		if !ok {
			for sum, ok := args[0].(*ast.BinaryExpr); ok; sum, ok = sum.X.(*ast.BinaryExpr) {
				if prefix, ok := literal(sum.X); ok && !hasPrefix(prefix) {
					t.Errorf("%v: no message begins with %q", place, prefix)
				}
			}
			return
		}
		if english[id] == nil {
			t.Errorf("%v: no message %q", place, id)
			return
		}
		var given []string
		if with, ok := args[len(args)-1].(*ast.CompositeLit); ok {
			for _, pair := range with.Elts {
				name, _ := literal(pair.(*ast.KeyValueExpr).Key)
				given = append(given, name)
			}
		}
		for _, name := range placeholders(english[id][0]) {
			if !slices.Contains(given, name) {
				t.Errorf("%v: %s is not given its %s", place, id, name)
			}
		}
	}

	files, _ := filepath.Glob("../*/*.go")
	grouped, _ := filepath.Glob("../*/*/*.go")
	files = append(files, grouped...)
	set, calls := token.NewFileSet(), 0
	for _, name := range files {
		file, err := parser.ParseFile(set, name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		speaks := file.Name.Name == "locale" || slices.ContainsFunc(file.Imports, func(i *ast.ImportSpec) bool {
			return strings.HasSuffix(i.Path.Value, `/locale"`)
		})
		if !speaks && file.Name.Name != "tui" || strings.HasSuffix(name, "_test.go") {
			continue
		}
		ast.Inspect(file, func(n ast.Node) bool {
			if text, ok := literal(n); ok {
				checkLiteral(set.Position(n.Pos()), text)
			}
			if call, ok := n.(*ast.CallExpr); ok {
				if method, ok := call.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "T" {
					checkCall(set.Position(n.Pos()), call.Args)
					calls++
				}
			}
			return true
		})
	}
	if calls == 0 {
		t.Error("found no use of the catalogue")
	}
}
