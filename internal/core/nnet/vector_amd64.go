package nnet

import "golang.org/x/sys/cpu"

var useAVX2 = cpu.X86.HasAVX2 && cpu.X86.HasFMA

//go:noescape
func combineAVX2(dst, rows []float32, terms []term)

//go:noescape
func unitSlopesAVX2(dst *[units]float32, sums *column, slopes *[products]float32)

//go:noescape
func descendAVX2(values, means, squares, slopes []float32, pace *pace)

//go:noescape
func roundColumnAVX2(dst *column, shared, own *[units]float32)
