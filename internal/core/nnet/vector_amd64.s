#include "go_asm.h"
#include "textflag.h"

// Points AX at the next term's row, and fills Y8 with its factor.
#define NEXT_TERM \
	MOVLQSX      term_offset(BX), AX; \
	LEAQ         (SI)(AX*4), AX; \
	VBROADCASTSS term_factor(BX), Y8; \
	ADDQ         $term__size, BX

#define ZERO_TWO(A, B) VXORPS A, A, A; VXORPS B, B, B
#define ADD_TWO(at, A, B) VFMADD231PS (at)(AX), Y8, A; VFMADD231PS (at+32)(AX), Y8, B
#define STORE_TWO(at, A, B) VMOVUPS A, (at)(DI); VMOVUPS B, (at+32)(DI)

// func combineAVX2(dst, rows []float32, terms []term)
TEXT ·combineAVX2(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ rows_base+24(FP), SI
	MOVQ terms_base+48(FP), R8
	MOVQ terms_len+56(FP), R9
	LEAQ (R8)(R9*8), R9

block:
	MOVQ R8, BX
	ZERO_TWO(Y0, Y1)
	CMPQ CX, $64
	JLT  rest
	ZERO_TWO(Y2, Y3); ZERO_TWO(Y4, Y5); ZERO_TWO(Y6, Y7)

of64:
	CMPQ BX, R9
	JEQ  store64
	NEXT_TERM
	ADD_TWO(0, Y0, Y1); ADD_TWO(64, Y2, Y3); ADD_TWO(128, Y4, Y5); ADD_TWO(192, Y6, Y7)
	JMP  of64

store64:
	STORE_TWO(0, Y0, Y1); STORE_TWO(64, Y2, Y3); STORE_TWO(128, Y4, Y5); STORE_TWO(192, Y6, Y7)
	ADDQ $256, SI
	ADDQ $256, DI
	SUBQ $64, CX
	JMP  block

rest:
	TESTQ CX, CX
	JNZ   of16
	VZEROUPPER
	RET

of16:
	CMPQ BX, R9
	JEQ  store16
	NEXT_TERM
	ADD_TWO(0, Y0, Y1)
	JMP  of16

store16:
	STORE_TWO(0, Y0, Y1)
	ADDQ $64, SI
	ADDQ $64, DI
	SUBQ $16, CX
	JMP  block

#define FILL(value, X, Y) \
	MOVL         $(value), AX; \
	VMOVD        AX, X; \
	VPBROADCASTD X, Y

DATA  twice<>+0(SB)/8, $0x0303020201010000
GLOBL twice<>(SB), RODATA|NOPTR, $8

DATA  perUnitOne<>+0(SB)/4, $(0.03125)
GLOBL perUnitOne<>(SB), RODATA|NOPTR, $4

DATA  pushBack<>+0(SB)/4, $(0.0009765625)
GLOBL pushBack<>(SB), RODATA|NOPTR, $4

// Loads eight sums, and clips them.
#define SUMS(at, SUM, CLIPPED) \
	VPMOVSXBD (at)(SI), SUM; \
	VPMAXSD   Y8, SUM, CLIPPED; \
	VPMINSD   Y9, CLIPPED, CLIPPED

// Stores the slopes of eight sums, whose products' slopes are in Y4.
#define SLOPES(at, SUM, PARTNER) \
	VPCMPGTD    Y8, SUM, Y5; \
	VPCMPGTD    Y9, SUM, Y6; \
	VPANDN      Y5, Y6, Y5; \
	VPAND       PARTNER, Y5, Y5; \
	VCVTDQ2PS   Y5, Y5; \
	VMULPS      Y4, Y5, Y5; \
	VPMAXSD     Y10, SUM, Y6; \
	VPMINSD     Y11, Y6, Y6; \
	VPSUBD      Y6, SUM, Y6; \
	VCVTDQ2PS   Y6, Y6; \
	VFMADD231PS Y14, Y6, Y5; \
	VMOVUPS     Y5, (4*(at))(DI)

#define EIGHT_PAIRS(at) \
	SUMS(at, Y0, Y1); \
	SUMS(at+32, Y2, Y3); \
	VMOVUPS (2*at)(BX), X4; \
	VPERMPS Y4, Y12, Y4; \
	VMULPS  Y13, Y4, Y4; \
	SLOPES(at, Y0, Y3); \
	SLOPES(at+32, Y2, Y1)

// func unitSlopesAVX2(dst *[units]float32, sums *column, slopes *[products]float32)
TEXT ·unitSlopesAVX2(SB), NOSPLIT, $0-24
	MOVQ         dst+0(FP), DI
	MOVQ         sums+8(FP), SI
	MOVQ         slopes+16(FP), BX
	VPXOR        Y8, Y8, Y8
	FILL(const_unitOne, X9, Y9)
	FILL(-const_safeSum, X10, Y10)
	FILL(const_safeSum, X11, Y11)
	VPMOVZXBD    twice<>(SB), Y12
	VBROADCASTSS perUnitOne<>(SB), Y13
	VBROADCASTSS pushBack<>(SB), Y14
	MOVQ         $(const_units/const_group), CX

group:
	EIGHT_PAIRS(0); EIGHT_PAIRS(8); EIGHT_PAIRS(16); EIGHT_PAIRS(24)
	ADDQ $const_group, SI
	ADDQ $const_group, BX
	ADDQ $(4*const_group), DI
	DECQ CX
	JNZ  group
	VZEROUPPER
	RET

// func descendAVX2(values, means, squares, slopes []float32, pace *pace)
TEXT ·descendAVX2(SB), NOSPLIT, $0-104
	MOVQ         values_base+0(FP), DI
	MOVQ         values_len+8(FP), CX
	MOVQ         means_base+24(FP), R8
	MOVQ         squares_base+48(FP), R9
	MOVQ         slopes_base+72(FP), SI
	MOVQ         pace+96(FP), BX
	VBROADCASTSS pace_rate(BX), Y8
	VBROADCASTSS pace_keep(BX), Y9
	VBROADCASTSS pace_limit(BX), Y10
	VBROADCASTSS pace_meanRate(BX), Y11
	VBROADCASTSS pace_squareRate(BX), Y12
	VBROADCASTSS pace_leastSquare(BX), Y13
	VXORPS       Y14, Y14, Y14
	VSUBPS       Y10, Y14, Y14
	XORQ         AX, AX

next:
	VMOVUPS      (SI)(AX*4), Y0
	VMOVUPS      (R8)(AX*4), Y1
	VSUBPS       Y1, Y0, Y3
	VFMADD231PS  Y11, Y3, Y1
	VMOVUPS      Y1, (R8)(AX*4)
	VMOVUPS      (R9)(AX*4), Y2
	VFMADD213PS  Y13, Y0, Y0
	VSUBPS       Y2, Y0, Y0
	VFMADD231PS  Y12, Y0, Y2
	VMOVUPS      Y2, (R9)(AX*4)
	VRSQRTPS     Y2, Y2
	VMULPS       Y2, Y1, Y1
	VMULPS       (DI)(AX*4), Y9, Y0
	VFNMADD231PS Y8, Y1, Y0
	VMINPS       Y10, Y0, Y0
	VMAXPS       Y14, Y0, Y0
	VMOVUPS      Y0, (DI)(AX*4)
	ADDQ         $8, AX
	CMPQ         AX, CX
	JLT          next
	VZEROUPPER
	RET

// Undoes the interleaving of two rounds of packing.
DATA  unpacked<>+0(SB)/8, $0x0703060205010400
GLOBL unpacked<>(SB), RODATA|NOPTR, $8

#define ROUND(at, Y) \
	VMOVUPS   (at)(SI), Y; \
	VADDPS    (at)(BX), Y, Y; \
	VMULPS    Y8, Y, Y; \
	VCVTPS2DQ Y, Y

// func roundColumnAVX2(dst *column, shared, own *[units]float32)
TEXT ·roundColumnAVX2(SB), NOSPLIT, $0-24
	MOVQ      dst+0(FP), DI
	MOVQ      shared+8(FP), SI
	MOVQ      own+16(FP), BX
	FILL(const_unitOne, X8, Y8)
	VCVTDQ2PS Y8, Y8
	VPMOVZXBD unpacked<>(SB), Y9
	MOVQ      $(const_units/32), CX

next:
	ROUND(0, Y0); ROUND(32, Y1); ROUND(64, Y2); ROUND(96, Y3)
	VPACKSSDW Y1, Y0, Y0
	VPACKSSDW Y3, Y2, Y2
	VPACKSSWB Y2, Y0, Y0
	VPERMD    Y0, Y9, Y0
	VMOVDQU   Y0, (DI)
	ADDQ      $128, SI
	ADDQ      $128, BX
	ADDQ      $32, DI
	DECQ      CX
	JNZ       next
	VZEROUPPER
	RET
