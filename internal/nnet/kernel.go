package nnet

import "example.com/oware/internal/board"

// Kernel names the code that evaluates networks on this processor. Setting
// GODEBUG=cpu.avx2=off selects "generic" anywhere.
func Kernel() string {
	if useAVX2 {
		return "avx2"
	}
	return "generic"
}

type inputLayer = [inputs][board.Seeds + 1]column

func forwardGeneric(in *inputLayer, out *[hidden]int16, own, opp uint64) (sum int32) {
	const (
		eachLane = 0x0001_0001_0001_0001
		// Adding this sets a lane's high bit exactly when its unit is not negative.
		toHighBit = (0x8000 - inputs*inputBias) * eachLane
	)
	var units column
	c0, c1, c2, c3, c4, c5, c6 := rowColumns(in[:rowInputs], own)
	for i := range units {
		units[i] = toHighBit + c0[i] + c1[i] + c2[i] + c3[i] + c4[i] + c5[i] + c6[i]
	}
	c0, c1, c2, c3, c4, c5, c6 = rowColumns(in[rowInputs:], opp)
	for i := range units {
		units[i] += c0[i] + c1[i] + c2[i] + c3[i] + c4[i] + c5[i] + c6[i]
	}
	for i, four := range &units {
		active := four & (0x8000 * eachLane)
		four &= active - active>>15
		w := (*[lanes]int16)(out[lanes*i:])
		sum += int32(uint16(four))*int32(w[0]) + int32(uint16(four>>16))*int32(w[1]) +
			int32(uint16(four>>32))*int32(w[2]) + int32(four>>48)*int32(w[3])
	}
	return sum
}

func rowColumns(in [][board.Seeds + 1]column, row uint64) (c0, c1, c2, c3, c4, c5, c6 *column) {
	return &in[0][uint8(row)], &in[1][uint8(row>>8)], &in[2][uint8(row>>16)], &in[3][uint8(row>>24)],
		&in[4][uint8(row>>32)], &in[5][uint8(row>>40)], &in[6][uint8(row>>48)]
}

func accumulateGeneric(dst, src *[hidden]float32) {
	for i, v := range src {
		dst[i] += v
	}
}
