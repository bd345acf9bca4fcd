#include "go_asm.h"
#include "textflag.h"

// Instructions that Go's assembler lacks. They take register numbers, the destination last.
#define ENCODE(opcode, m, n, d) WORD $((opcode) | (m)<<16 | (n)<<5 | (d))
#define SMAX_BYTES(m, n, d) ENCODE(0x4e206400, m, n, d)
#define SMAX_HALVES(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMULL(m, n, d) ENCODE(0x0e20c000, m, n, d)
#define SMULL2(m, n, d) ENCODE(0x4e20c000, m, n, d)
#define SMLAL(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2(m, n, d) ENCODE(0x4e608000, m, n, d)
#define SADALP(n, d) ENCODE(0x4e606800, 0, n, d)
#define SQXTN(n, d) ENCODE(0x0e214800, 0, n, d)
#define RSHRN(shift, n, d) ENCODE(0x0f008c00, 16-shift, n, d)
#define RSHRN2(shift, n, d) ENCODE(0x4f008c00, 16-shift, n, d)
#define SSHR(shift, n, d) ENCODE(0x4f000400, 64-shift, n, d)
#define SQSHRN(shift, n, d) ENCODE(0x0f009400, 32-shift, n, d)
#define SQSHRN2(shift, n, d) ENCODE(0x4f009400, 32-shift, n, d)

// V31 holds zeros throughout.
#define ZERO_FOUR(A, B, C, D) VMOV V31.B16, A.B16; VMOV V31.B16, B.B16; VMOV V31.B16, C.B16; VMOV V31.B16, D.B16

#define COLUMN(pit, R) \
	MOVHU (trace_columns+2*pit)(R15), R; \
	ADD   $(pit*const_columnsPerPit), R; \
	ADD   R<<9, R13, R

#define ADD_COLUMN(R) \
	VLD1.P 64(R), [V4.B16, V5.B16, V6.B16, V7.B16]; \
	VADD   V4.B16, V0.B16, V0.B16; \
	VADD   V5.B16, V1.B16, V1.B16; \
	VADD   V6.B16, V2.B16, V2.B16; \
	VADD   V7.B16, V3.B16, V3.B16

#define CLIP(n, V) SMAX_BYTES(31, n, n); VUMIN V30.B16, V.B16, V.B16

// Adds four units' weights times the products in V24, each unit into two lanes.
#define READ_FOUR(weights, low, high) \
	SMULL(24, weights, 25); \
	SMULL2(24, weights, 26); \
	SADALP(25, low); \
	SADALP(26, high)

#define ADD_FOUR(weights, low, high) SMLAL(24, weights, low); SMLAL2(24, weights, high)

// Joins four units' pairs of lanes, and applies them to their biases with OP.
#define JOIN(LOW, HIGH, OP, BIASES) \
	VADDP HIGH.S4, LOW.S4, LOW.S4; \
	OP    LOW.S4, BIASES.S4, BIASES.S4

// Makes eight halfwords, none negative, of the sums in two registers.
#define RECTIFY(shift, low, high, d) SQSHRN(shift, low, d); SQSHRN2(shift, high, d); SMAX_HALVES(31, d, d)

// The layers' sums are in V8 to V23, each unit in two lanes.
#define ZERO_SUMS ZERO_FOUR(V8, V9, V10, V11); ZERO_FOUR(V12, V13, V14, V15); ZERO_FOUR(V16, V17, V18, V19); ZERO_FOUR(V20, V21, V22, V23)

// Leaves a layer's 32 sums in V0 to V7.
#define JOIN_ALL(biases, OP) \
	ADD    $biases, R14, R0; \
	VLD1.P 64(R0), [V0.S4, V1.S4, V2.S4, V3.S4]; \
	VLD1   (R0), [V4.S4, V5.S4, V6.S4, V7.S4]; \
	JOIN(V8, V9, OP, V0); JOIN(V10, V11, OP, V1); JOIN(V12, V13, OP, V2); JOIN(V14, V15, OP, V3); \
	JOIN(V16, V17, OP, V4); JOIN(V18, V19, OP, V5); JOIN(V20, V21, OP, V6); JOIN(V22, V23, OP, V7)

// Stores them rectified, and points R1 there.
#define RECTIFY_ALL(shift, at) \
	RECTIFY(shift, 0, 1, 8); RECTIFY(shift, 2, 3, 9); RECTIFY(shift, 4, 5, 10); RECTIFY(shift, 6, 7, 11); \
	ADD  $at, R15, R1; \
	VST1 [V8.H8, V9.H8, V10.H8, V11.H8], (R1)

// func forwardNEON(n *Network, h *head, t *trace)
TEXT ·forwardNEON(SB), NOSPLIT, $0-24
	MOVD  n+0(FP), R13
	MOVD  h+8(FP), R14
	MOVD  t+16(FP), R15
	VEOR  V31.B16, V31.B16, V31.B16
	VMOVI $const_unitOne, V30.B16

	// sumColumns and multiply
	COLUMN(0, R0); COLUMN(1, R1); COLUMN(2, R2); COLUMN(3, R3)
	COLUMN(4, R4); COLUMN(5, R5); COLUMN(6, R6); COLUMN(7, R7)
	COLUMN(8, R8); COLUMN(9, R9); COLUMN(10, R10); COLUMN(11, R11)
	ADD  $trace_units, R15, R12
	ADD  $trace_products, R15, R13
	MOVD $(const_units/const_group), R19

group:
	VLD1.P 64(R0), [V0.B16, V1.B16, V2.B16, V3.B16]
	ADD_COLUMN(R1); ADD_COLUMN(R2); ADD_COLUMN(R3); ADD_COLUMN(R4); ADD_COLUMN(R5); ADD_COLUMN(R6)
	ADD_COLUMN(R7); ADD_COLUMN(R8); ADD_COLUMN(R9); ADD_COLUMN(R10); ADD_COLUMN(R11)
	VST1.P [V0.B16, V1.B16, V2.B16, V3.B16], 64(R12)
	CLIP(0, V0); CLIP(1, V1); CLIP(2, V2); CLIP(3, V3)
	SMULL(2, 0, 4); SMULL2(2, 0, 5); SMULL(3, 1, 6); SMULL2(3, 1, 7)
	VADDP  V5.H8, V4.H8, V4.H8
	VADDP  V7.H8, V6.H8, V6.H8
	RSHRN(const_productShift, 4, 0)
	RSHRN2(const_productShift, 6, 0)
	VST1.P [V0.B16], 16(R13)
	SUBS   $1, R19
	BNE    group

	// readProducts. A product of 128 fits a signed byte only when negated.
	ZERO_SUMS
	ADD  $head_First, R14, R0
	ADD  $trace_products, R15, R1
	MOVD $(const_products/4), R19

read:
	VLD1R.P 4(R1), [V24.S4]
	VSUB    V24.B16, V31.B16, V24.B16
	VLD1.P  64(R0), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P  64(R0), [V4.B16, V5.B16, V6.B16, V7.B16]
	READ_FOUR(0, 8, 9); READ_FOUR(1, 10, 11); READ_FOUR(2, 12, 13); READ_FOUR(3, 14, 15)
	READ_FOUR(4, 16, 17); READ_FOUR(5, 18, 19); READ_FOUR(6, 20, 21); READ_FOUR(7, 22, 23)
	SUBS    $1, R19
	BNE     read
	JOIN_ALL(head_FirstBias, VSUB)

	// finish: V28 and V29 keep the short cuts.
	VMOV V6.B16, V28.B16
	VMOV V7.B16, V29.B16
	RECTIFY_ALL(const_hiddenShift, trace_first)
	ZERO_SUMS
	ADD  $head_Second, R14, R0
	MOVD $(const_first/2), R19

second:
	VLD1R.P 4(R1), [V24.S4]
	VLD1.P  64(R0), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P  64(R0), [V4.H8, V5.H8, V6.H8, V7.H8]
	ADD_FOUR(0, 8, 9); ADD_FOUR(1, 10, 11); ADD_FOUR(2, 12, 13); ADD_FOUR(3, 14, 15)
	ADD_FOUR(4, 16, 17); ADD_FOUR(5, 18, 19); ADD_FOUR(6, 20, 21); ADD_FOUR(7, 22, 23)
	SUBS    $1, R19
	BNE     second
	JOIN_ALL(head_SecondBias, VADD)
	RECTIFY_ALL(const_weightShift, trace_second)
	ZERO_FOUR(V8, V9, V10, V11)
	ADD     $head_Third, R14, R0
	MOVD    $(const_second/2), R19

third:
	VLD1R.P 4(R1), [V24.S4]
	VLD1.P  32(R0), [V0.H8, V1.H8]
	ADD_FOUR(0, 8, 9); ADD_FOUR(1, 10, 11)
	SUBS    $1, R19
	BNE     third
	ADD     $head_ThirdBias, R14, R0
	VLD1    (R0), [V0.S4, V1.S4]
	JOIN(V8, V9, VADD, V0); JOIN(V10, V11, VADD, V1)
	SSHR(const_outputShift, 0, 0); SSHR(const_outputShift, 1, 1)
	VADD    V28.S4, V0.S4, V0.S4
	VADD    V29.S4, V1.S4, V1.S4
	ADD     $trace_outputs, R15, R1
	VST1    [V0.S4, V1.S4], (R1)
	SQSHRN(const_policyShift, 0, 2)
	SQSHRN2(const_policyShift, 1, 2)
	SQXTN(2, 0)
	FMOVD   F0, trace_policy(R15)
	RET
