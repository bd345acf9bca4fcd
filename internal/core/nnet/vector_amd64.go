package nnet

import "golang.org/x/sys/cpu"

// arithmetics lists those that this processor can do, the fastest first.
func arithmetics() (all []*arithmetic) {
	if cpu.X86.HasAVX512 {
		all = append(all, &arithmetic{fromBytes512, fromWords512, multiply512, gate512, unitSlopes512, gather512, drain512, descend512, roundColumn512})
	}
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		all = append(all, &arithmetic{fromBytes256, fromWords256, multiply256, gate256, unitSlopes256, gather256, drain256, descend256, roundColumn256})
	}
	return append(all, plainArithmetic())
}

func fromBytes512(dst []float32, values []uint8, scale float32)
func fromWords512(dst []float32, values []int16, scale float32)
func multiply512(dst, left, right []float32, s shape)
func gate512(slopes, values []float32)
func unitSlopes512(dst *packedSlopes, sample int, sums *column, slopes *[products]float32)
func gather512(dst *[allColumns]columnSlopes, at int, slopes *[block]packedBand, runs []run, samples []uint16)
func drain512(total, from *row)
func descend512(values, means, squares, slopes []float32, p *pace)
func roundColumn512(dst *column, shared, own *row)

func fromBytes256(dst []float32, values []uint8, scale float32)
func fromWords256(dst []float32, values []int16, scale float32)
func multiply256(dst, left, right []float32, s shape)
func gate256(slopes, values []float32)
func unitSlopes256(dst *packedSlopes, sample int, sums *column, slopes *[products]float32)
func gather256(dst *[allColumns]columnSlopes, at int, slopes *[block]packedBand, runs []run, samples []uint16)
func drain256(total, from *row)
func descend256(values, means, squares, slopes []float32, p *pace)
func roundColumn256(dst *column, shared, own *row)
