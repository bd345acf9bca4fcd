package main

import (
	"cmp"
	"encoding"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"example.com/oware"
)

// choices has every value of the types that are numbers in Go and names in JSON. Other such types are strings.
var choices = map[reflect.Type][]string{
	reflect.TypeFor[oware.Rules](): literals(oware.AllRules()...),
	reflect.TypeFor[oware.Side]():  literals(oware.South, oware.North),
}

func literals[T any](values ...T) (texts []string) {
	for _, value := range values {
		texts = append(texts, literal(value))
	}
	return texts
}

// types turns Go types into the TypeScript of their JSON, and gathers the declarations that this needs.
type types struct {
	source *source
	named  map[string]reflect.Type
	texts  map[string]string
	err    error
}

func newTypes(root string) *types {
	return &types{source: newSource(root), named: map[string]reflect.Type{}, texts: map[string]string{}}
}

func (ts *types) fail(format string, args ...any) string {
	ts.err = errors.Join(ts.err, fmt.Errorf(format, args...))
	return "never"
}

func (ts *types) of(t reflect.Type) string {
	switch kind := t.Kind(); {
	case kind == reflect.Pointer:
		return ts.of(t.Elem()) + " | null"
	case choices[t] != nil:
		return ts.union(t, choices[t])
	case t.Implements(reflect.TypeFor[json.Marshaler]()) && t != reflect.TypeFor[time.Time]():
		return ts.fail("%v writes its own JSON, whose shape is unknown", t)
	case t.Implements(reflect.TypeFor[encoding.TextMarshaler]()):
		return "string"
	case kind == reflect.String:
		if values := ts.source.values(t); len(values) > 0 {
			return ts.union(t, values)
		}
		return "string"
	case kind == reflect.Bool:
		return "boolean"
	case kind >= reflect.Int && kind <= reflect.Float64:
		return "number"
	case t == reflect.TypeFor[[]byte]():
		return "string"
	case kind == reflect.Array && t.Len() == 2:
		return fmt.Sprintf("[%s, %[1]s]", ts.of(t.Elem()))
	case kind == reflect.Array || kind == reflect.Slice:
		if t.Elem().Kind() == reflect.Pointer {
			return "(" + ts.of(t.Elem()) + ")[]"
		}
		return ts.of(t.Elem()) + "[]"
	case kind == reflect.Map:
		return "Record<string, " + ts.of(t.Elem()) + ">"
	case kind == reflect.Struct && t.NumField() == 0:
		return "Record<string, never>"
	case kind == reflect.Struct && t.Name() != "":
		return ts.declare(t, func() string { return ts.object(t) })
	}
	return ts.fail("%v has no TypeScript type", t)
}

func (ts *types) union(t reflect.Type, values []string) string {
	return ts.declare(t, func() string { return fmt.Sprintf("type %s = %s;", t.Name(), strings.Join(values, " | ")) })
}

func (ts *types) declare(t reflect.Type, write func() string) string {
	name := t.Name()
	if other, met := ts.named[name]; !met {
		ts.named[name] = t
		ts.texts[name] = comment("", ts.source.about(t, "")) + "export " + write()
	} else if other != t {
		return ts.fail("%v and %v would have the same name", t, other)
	}
	return name
}

func (ts *types) object(t reflect.Type) string {
	var bases []string
	var body strings.Builder
	for field := range t.Fields() {
		switch name, optional := jsonName(field); {
		case field.Anonymous && field.Tag.Get("json") == "":
			bases = append(bases, ts.of(field.Type))
		case field.IsExported() && name != "-":
			body.WriteString(comment("  ", ts.source.about(t, field.Name)) + "  " + name + ts.field(field, optional) + ";\n")
		}
	}
	head := "interface " + t.Name()
	if len(bases) > 0 {
		head += " extends " + strings.Join(bases, ", ")
	}
	return head + " {\n" + body.String() + "}"
}

func (ts *types) field(field reflect.StructField, optional bool) string {
	switch {
	case field.Tag.Get("is") != "":
		return ": " + literal(field.Tag.Get("is"))
	case field.Tag.Get("in") == "body":
		return ": Blob"
	case optional:
		return "?: " + strings.TrimSuffix(ts.of(field.Type), " | null") + " | undefined"
	}
	return ": " + ts.of(field.Type)
}

func jsonName(field reflect.StructField) (name string, optional bool) {
	name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
	return cmp.Or(name, field.Name), strings.Contains(options, "omitempty") || strings.Contains(options, "omitzero")
}

func comment(indent, text string) string {
	if text == "" {
		return ""
	}
	return indent + "/** " + strings.Join(strings.Fields(text), " ") + " */\n"
}

// declarations gives every named type that has been met, or why some type could not be written.
func (ts *types) declarations() (string, error) {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(ts.texts)) {
		out.WriteString("\n" + ts.texts[name] + "\n")
	}
	return out.String(), errors.Join(ts.err, ts.source.err)
}
