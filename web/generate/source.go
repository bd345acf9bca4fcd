package main

import (
	"errors"
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"reflect"
	"strings"
)

const module = "example.com/oware"

// source tells what reflection cannot: comments, and the constants of a type.
type source struct {
	root      string
	read      map[string]bool
	comments  map[place]string
	constants map[place][]string
	err       error
}

// A place is a type, or one of its fields.
type place struct{ pkg, name, field string }

func newSource(root string) *source {
	return &source{root: root, read: map[string]bool{}, comments: map[place]string{}, constants: map[place][]string{}}
}

// about gives the comment on a type's field, or with no field on the type.
func (s *source) about(t reflect.Type, field string) string {
	s.load(t.PkgPath())
	return s.comments[place{t.PkgPath(), t.Name(), field}]
}

// values gives the literals of a type's constants.
func (s *source) values(t reflect.Type) []string {
	s.load(t.PkgPath())
	return s.constants[place{t.PkgPath(), t.Name(), ""}]
}

func (s *source) load(pkg string) {
	folder, ours := strings.CutPrefix(pkg, module)
	if !ours || s.read[pkg] {
		return
	}
	s.read[pkg] = true
	paths, err := filepath.Glob(filepath.Join(s.root, folder, "*.go"))
	s.err = errors.Join(s.err, err)
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.ParseComments)
		if err != nil {
			s.err = errors.Join(s.err, err)
			continue
		}
		for _, decl := range file.Decls {
			if group, ok := decl.(*ast.GenDecl); ok {
				s.note(pkg, group)
			}
		}
	}
}

func (s *source) note(pkg string, group *ast.GenDecl) {
	for _, spec := range group.Specs {
		switch spec := spec.(type) {
		case *ast.TypeSpec:
			s.comments[place{pkg, spec.Name.Name, ""}] = group.Doc.Text()
			if object, ok := spec.Type.(*ast.StructType); ok {
				for _, field := range object.Fields.List {
					for _, name := range field.Names {
						s.comments[place{pkg, spec.Name.Name, name.Name}] = field.Doc.Text() + field.Comment.Text()
					}
				}
			}
		case *ast.ValueSpec:
			of, typed := spec.Type.(*ast.Ident)
			for _, value := range spec.Values {
				if text, ok := value.(*ast.BasicLit); ok && typed && group.Tok == token.CONST {
					at := place{pkg, of.Name, ""}
					s.constants[at] = append(s.constants[at], text.Value)
				}
			}
		}
	}
}
