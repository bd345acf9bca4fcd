package release_test

import (
	"fmt"
	"go/types"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"example.com/oware/internal/testkit"
)

// goNames describes all that the importable packages export, with its types.
func goNames(t *testing.T) names {
	var public []string
	for path := range strings.FieldsSeq(run(t, "../..", nil, "go", "list", "./...")) {
		if !strings.Contains(path, "/internal/") && !strings.Contains(path, "/cmd/") {
			public = append(public, path)
		}
	}
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedTypes}, public...)
	testkit.Must(t, err)
	found := names{}
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if object := p.Types.Scope().Lookup(name); object.Exported() {
				found.addObject(p.Types.Name()+"."+name, object)
			}
		}
	}
	return found
}

func (n names) add(format string, args ...any) { n[fmt.Sprintf(format, args...)] = true }

func (n names) addObject(name string, object types.Object) {
	constant, isConstant := object.(*types.Const)
	_, isNamed := object.Type().(*types.Named)
	_, isType := object.(*types.TypeName)
	switch {
	case isConstant && isNamed: // an enumeration's values get stored, whereas a limit may rise
		n.add("%s %s = %v", name, typeText(object.Type()), constant.Val())
	case isType && isNamed:
		n.addType(name, object.Type())
	default:
		n.add("%s %s", name, typeText(types.Unalias(object.Type())))
	}
}

func (n names) addType(name string, named types.Type) {
	if fields, ok := named.Underlying().(*types.Struct); ok {
		n.add("%s type struct", name)
		for field := range fields.Fields() {
			if field.Exported() {
				n.add("%s.%s %s", name, field.Name(), typeText(field.Type()))
			}
		}
	} else {
		n.add("%s type %s", name, typeText(named.Underlying()))
	}
	for method := range types.NewMethodSet(types.NewPointer(named)).Methods() {
		if f := method.Obj(); f.Exported() {
			receiver := typeText(f.Type().(*types.Signature).Recv().Type())
			n.add("%s.%s (%s) %s", name, f.Name(), receiver, typeText(f.Type()))
		}
	}
}

func typeText(t types.Type) string { return types.TypeString(withoutNames(t), (*types.Package).Name) }

// withoutNames leaves out the names of parameters, which no caller depends on.
func withoutNames(t types.Type) types.Type {
	if f, ok := t.(*types.Signature); ok {
		return types.NewSignatureType(nil, nil, nil, unnamed(f.Params()), unnamed(f.Results()), f.Variadic())
	}
	return t
}

func unnamed(list *types.Tuple) *types.Tuple {
	var bare []*types.Var
	for v := range list.Variables() {
		bare = append(bare, types.NewParam(0, nil, "", withoutNames(v.Type())))
	}
	return types.NewTuple(bare...)
}
