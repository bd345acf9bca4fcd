package wasm

import "slices"

func vector(opcode int) Op { return op(append(Code{0xfd}, number(opcode)...)...) }

// Instructions on 32-bit integers.
var (
	Add = op(0x6a)
	Mul = op(0x6c)
)

// Instructions on vectors. The number is a lane's width in bits, and U is for unsigned lanes.
var (
	Swizzle = vector(0x0e)
	And     = vector(0x4e)
	Select  = vector(0x52)

	Equal8       = vector(0x23)
	Narrow8      = vector(0x65)
	Narrow8U     = vector(0x66)
	Add8         = vector(0x6e)
	Sub8         = vector(0x71)
	SubToZero8U  = vector(0x73)
	Min8         = vector(0x76)
	Min8U        = vector(0x77)
	Max8         = vector(0x78)
	Average8U    = vector(0x7b)
	Narrow16     = vector(0x85)
	WidenLow16U  = vector(0x89)
	WidenHigh16U = vector(0x8a)
	Right16U     = vector(0x8d)
	Add16        = vector(0x8e)
	Mul16        = vector(0x95)
	Max16        = vector(0x98)
	Right32      = vector(0xac)
	Add32        = vector(0xae)
	Dot32        = vector(0xba) // multiplies 16-bit lanes, and adds neighbours
)

// Access is an instruction that reaches memory at an offset from its first operand.
type Access func(offset int, operands ...Code) Code

func access(instruction Op, lane ...byte) Access {
	const anyAlignment = 0
	return func(offset int, operands ...Code) Code {
		return slices.Concat(instruction(operands...), Code{anyAlignment}, number(offset), lane)
	}
}

// Loads and stores. All but the first are of vectors.
var (
	LoadUint16   = access(op(0x2f))
	Load         = access(vector(0x00))
	LoadWidened  = access(vector(0x01)) // eight signed bytes
	LoadRepeated = access(vector(0x09)) // four bytes, four times
	Store        = access(vector(0x0b))
	StoreHalf    = access(vector(0x5b), 0)
)

// Bytes is a vector that repeats a pattern of 1, 2, 4, 8 or 16 bytes.
func Bytes(pattern ...byte) Code {
	return append(vector(0x0c)(), slices.Repeat(pattern, 16/len(pattern))...)
}

// Shuffle32 picks four of the eight 32-bit lanes of two vectors.
func Shuffle32(a, b Code, lanes ...byte) Code {
	code := vector(0x0d)(a, b)
	for _, lane := range lanes {
		code = append(code, 4*lane, 4*lane+1, 4*lane+2, 4*lane+3)
	}
	return code
}
