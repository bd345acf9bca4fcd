#include "go_asm.h"
#include "textflag.h"

#define COLUMN_BYTES (2*const_hidden)
#define INPUT_BYTES (49*COLUMN_BYTES)

// Points DX at the column that the low byte of R selects, and moves R and BX
// on to the next input.
#define NEXT_COLUMN(R) \
	MOVBQZX R, DX; \
	SHRQ    $8, R; \
	IMUL3Q  $COLUMN_BYTES, DX, DX; \
	ADDQ    BX, DX; \
	ADDQ    $INPUT_BYTES, BX

#define ADD_COLUMN(R) \
	NEXT_COLUMN(R); \
	VPADDW (DX), Y0, Y0; \
	VPADDW 32(DX), Y1, Y1; \
	VPADDW 64(DX), Y2, Y2; \
	VPADDW 96(DX), Y3, Y3; \
	VPADDW 128(DX), Y4, Y4; \
	VPADDW 160(DX), Y5, Y5; \
	VPADDW 192(DX), Y6, Y6; \
	VPADDW 224(DX), Y7, Y7

#define ADD_SIX_COLUMNS(R) \
	ADD_COLUMN(R); ADD_COLUMN(R); ADD_COLUMN(R); ADD_COLUMN(R); ADD_COLUMN(R); ADD_COLUMN(R)

#define ACTIVATE(Y, offset) \
	VPSUBUSW Y14, Y, Y; \
	VPMADDWD offset(DI), Y, Y; \
	VPADDD   Y, Y15, Y15

// func forwardAVX2(in *inputLayer, out *[hidden]int16, own, opp uint64) int32
TEXT ·forwardAVX2(SB), NOSPLIT, $0-36
	MOVQ         in+0(FP), SI
	MOVQ         out+8(FP), DI
	MOVL         $(const_inputs*const_inputBias), AX
	VMOVD        AX, X14
	VPBROADCASTW X14, Y14
	VPXOR        Y15, Y15, Y15
	MOVQ         $(const_hidden/128), CX

	// Each pass keeps 128 units in eight registers.
pass:
	MOVQ    SI, BX
	MOVQ    own+16(FP), AX
	NEXT_COLUMN(AX)
	VMOVDQU (DX), Y0
	VMOVDQU 32(DX), Y1
	VMOVDQU 64(DX), Y2
	VMOVDQU 96(DX), Y3
	VMOVDQU 128(DX), Y4
	VMOVDQU 160(DX), Y5
	VMOVDQU 192(DX), Y6
	VMOVDQU 224(DX), Y7
	ADD_SIX_COLUMNS(AX)
	MOVQ    opp+24(FP), AX
	ADD_COLUMN(AX)
	ADD_SIX_COLUMNS(AX)
	ACTIVATE(Y0, 0)
	ACTIVATE(Y1, 32)
	ACTIVATE(Y2, 64)
	ACTIVATE(Y3, 96)
	ACTIVATE(Y4, 128)
	ACTIVATE(Y5, 160)
	ACTIVATE(Y6, 192)
	ACTIVATE(Y7, 224)
	ADDQ    $256, SI
	ADDQ    $256, DI
	DECQ    CX
	JNZ     pass

	VEXTRACTI128 $1, Y15, X0
	VPADDD       X15, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+32(FP)
	RET

#define ACCUMULATE(offset) \
	VMOVUPS offset(DI), Y0; \
	VADDPS  offset(SI), Y0, Y0; \
	VMOVUPS Y0, offset(DI)

// func accumulateAVX2(dst, src *[hidden]float32)
TEXT ·accumulateAVX2(SB), NOSPLIT, $0-16
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ $(const_hidden/32), CX

next:
	ACCUMULATE(0)
	ACCUMULATE(32)
	ACCUMULATE(64)
	ACCUMULATE(96)
	ADDQ $128, SI
	ADDQ $128, DI
	DECQ CX
	JNZ  next
	VZEROUPPER
	RET
