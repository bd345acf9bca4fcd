// Package wasm writes a WebAssembly module of one function, for the vector
// instructions that Go's own assembler lacks. Code is built as nested expressions.
package wasm

import (
	"encoding/binary"
	"slices"
)

// Code is instructions in the binary format.
type Code []byte

// Op is an instruction that takes its operands from the stack.
type Op func(operands ...Code) Code

func op(code ...byte) Op {
	return func(operands ...Code) Code { return append(slices.Concat(operands...), code...) }
}

func number(n int) Code { return binary.AppendUvarint(nil, uint64(n)) }

// Int is a 32-bit constant.
func Int(n int) Code {
	code := Code{0x41}
	for ; n < -64 || n >= 64; n >>= 7 {
		code = append(code, byte(n)|0x80)
	}
	return append(code, byte(n)&0x7f)
}

// Local is a parameter or a variable. As Code, it gives its value.
type Local = Code

// Function is a function being written. It returns nothing.
type Function struct {
	parameters int
	variables  []byte // their types
	body       Code
}

const i32, v128 = 0x7f, 0x7b

// NewFunction begins a function of so many 32-bit parameters, and returns those too.
func NewFunction(parameters int) (f *Function, locals []Local) {
	for i := range parameters {
		locals = append(locals, local(i))
	}
	return &Function{parameters: parameters}, locals
}

func local(index int) Local { return op(number(index)...)(Code{0x20}) }

// Do appends a statement.
func (f *Function) Do(statement Code) { f.body = append(f.body, statement...) }

// Set gives a local a new value.
func (f *Function) Set(l Local, value Code) { f.Do(slices.Concat(value, Code{0x21}, l[1:])) }

// Int declares a 32-bit variable.
func (f *Function) Int(value Code) Local { return f.declare(i32, value) }

// Vector declares a 128-bit variable.
func (f *Function) Vector(value Code) Local { return f.declare(v128, value) }

func (f *Function) declare(kind byte, value Code) Local {
	l := local(f.parameters + len(f.variables))
	f.variables = append(f.variables, kind)
	f.Set(l, value)
	return l
}

// Loop runs what body writes, with i from 0 up to end, which is a multiple of step.
func (f *Function) Loop(end, step int, body func(i Local)) {
	i := f.Int(Int(0))
	f.Do(Code{0x03, 0x40}) // loop
	body(i)
	f.Set(i, Add(i, Int(step)))
	f.Do(op(0x47, 0x0d, 0, 0x0b)(i, Int(end))) // i32.ne, br_if 0, end
}

// Module returns a module that imports its memory as go.memory, and exports the function as run.
func (f *Function) Module() []byte {
	sized := func(parts ...Code) Code {
		content := slices.Concat(parts...)
		return append(number(len(content)), content...)
	}
	sectionOfOne := func(id byte, entry ...Code) Code {
		return append(Code{id}, sized(number(1), slices.Concat(entry...))...)
	}
	variables := number(len(f.variables))
	for _, kind := range f.variables {
		variables = append(variables, 1, kind)
	}
	const types, imports, functions, exports, code = 1, 2, 3, 7, 10
	return slices.Concat(
		Code("\x00asm\x01\x00\x00\x00"),
		sectionOfOne(types, Code{0x60}, sized(slices.Repeat(Code{i32}, f.parameters)), sized()),
		sectionOfOne(imports, sized(Code("go")), sized(Code("memory")), Code{2, 0, 0}), // of any size, so it may grow
		sectionOfOne(functions, number(0)),
		sectionOfOne(exports, sized(Code("run")), Code{0, 0}),
		sectionOfOne(code, sized(variables, f.body, Code{0x0b})),
	)
}
