package release_test

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"example.com/oware/internal/app/wire"
	"example.com/oware/internal/club/office"
	"example.com/oware/internal/testkit"
)

// addJSON notes every field, with its type, in some lines of JSON. It does not
// look inside the keys given, which another answer covers.
func (n names) addJSON(t *testing.T, source, lines string, covered ...string) {
	t.Helper()
	var walk func(path string, value any, inside bool)
	walk = func(path string, value any, inside bool) {
		switch value := value.(type) {
		case map[string]any:
			n.add("%s: %s object", source, path)
			for key, field := range value {
				if inside {
					walk(strings.TrimSuffix(path, ".")+"."+key, field, !slices.Contains(covered, key))
				}
			}
		case []any:
			n.add("%s: %s array", source, path)
			for _, element := range value {
				if inside {
					walk(path+"[]", element, true)
				}
			}
		case float64:
			n.add("%s: %s number", source, path)
		case nil: // it has no type to keep
			if !strings.HasSuffix(path, "]") {
				n.add("%s: %s null", source, path)
			}
		default:
			n.add("%s: %s %T", source, path, value)
		}
	}
	for line := range strings.Lines(lines) {
		var value any
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%s: %v in %.200q", source, err, line)
		}
		walk(".", value, true)
	}
}

var (
	jsonTag      = regexp.MustCompile("`json:\"(\\w+)")
	routePattern = regexp.MustCompile(`"((?:GET|POST|PUT|DELETE) /(?:api/\S*\w\S*|healthz))",`)
)

// checkNothingIsMissed finds routes and fields in the source that the tours never met.
func checkNothingIsMissed(t *testing.T, seen names) {
	all := strings.Join(slices.Collect(maps.Keys(seen)), "\n")
	var checkFields func(reflect.Type)
	checkFields = func(answer reflect.Type) {
		switch answer.Kind() {
		case reflect.Pointer, reflect.Slice, reflect.Array, reflect.Map:
			checkFields(answer.Elem())
		case reflect.Struct:
			for field := range answer.Fields() {
				name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
				if name != "" && !strings.Contains(all, "."+name+" ") {
					t.Errorf("%v has %s: make tour_test.go meet it", answer, name)
				} else if name != "" || field.Anonymous {
					checkFields(field.Type)
				}
			}
		default:
		}
	}
	for _, op := range office.AllOperations() {
		if checkFields(op.Answer); !strings.Contains(all, op.Route+":") {
			t.Errorf("make tour_test.go meet %s", op.Route)
		}
	}
	checkFields(reflect.TypeFor[wire.RoomMessage]())
	for _, folder := range []string{"cmd/oware", "internal/front/server", "internal/lab/match"} {
		files, _ := filepath.Glob("../../" + folder + "/*.go")
		for _, file := range slices.DeleteFunc(files, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			source, err := os.ReadFile(file)
			testkit.Must(t, err)
			for pattern, form := range map[*regexp.Regexp][2]string{jsonTag: {".", " "}, routePattern: {"", ":"}} {
				for _, match := range pattern.FindAllSubmatch(source, -1) {
					if !strings.Contains(all, form[0]+string(match[1])+form[1]) {
						t.Errorf("%s has %s: make tour_test.go meet it", file, match[1])
					}
				}
			}
		}
	}
}
