// The learner's arithmetic, for vectors of either width. The file that includes this defines
// BYTES, the registers V0 to V15, the functions' names, and the instructions that differ.

#include "go_asm.h"
#include "textflag.h"

#define LANES (BYTES/4)
#define ZERO(V) VXORPS V, V, V
#define FILL(bits, V) MOVL $(bits), AX; VMOVD AX, X0; VPBROADCASTD X0, V
#define FILL_FLOAT(whole, V) FILL(whole, V); VCVTDQ2PS V, V
#define FILL_INVERSE(whole, V) FILL_FLOAT(whole, V); FILL_FLOAT(1, V1); VDIVPS V, V1, V
#define UNTIL(end, label) ADDQ $LANES, AX; CMPQ AX, end; JLT label
#define DONE VZEROUPPER; RET

#define TO_FLOATS(WIDEN, size) \
	MOVQ         dst_base+0(FP), DI; \
	MOVQ         values_base+24(FP), SI; \
	MOVQ         values_len+32(FP), CX; \
	VBROADCASTSS scale+48(FP), V1; \
	XORQ         AX, AX; \
next: \
	WIDEN        (SI)(AX*size), V0; \
	VCVTDQ2PS    V0, V0; \
	VMULPS       V1, V0, V0; \
	VMOVUPS      V0, (DI)(AX*4); \
	UNTIL(CX, next); \
	DONE

TEXT FROM_BYTES(SB), NOSPLIT, $0-52
	TO_FLOATS(VPMOVZXBD, 1)

TEXT FROM_WORDS(SB), NOSPLIT, $0-52
	TO_FLOATS(VPMOVSXWD, 2)

#define LOAD_TWO(A, B) VMOVUPS (AX), A; VMOVUPS BYTES(AX), B; ADDQ R8, AX
#define STORE_TWO(A, B) VMOVUPS A, (AX); VMOVUPS B, BYTES(AX); ADDQ R8, AX
#define ADD_TERM(factor, A, B) VBROADCASTSS factor, V10; VFMADD231PS V8, V10, A; VFMADD231PS V9, V10, B

// It takes four rows of two vectors at a time. R8 to R11 hold the shape, in bytes.
TEXT MULTIPLY(SB), NOSPLIT, $0-104
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R14
	LEAQ (DI)(R14*4), R14
	MOVQ left_base+24(FP), SI
	MOVQ s_width+72(FP), R8
	MOVQ s_rowStep+88(FP), R10
	MOVQ s_termStep+96(FP), R11
	SHLQ $2, R8
	SHLQ $2, R10
	SHLQ $2, R11
	LEAQ (R10)(R10*2), R12

rows:
	XORQ DX, DX

block:
	LEAQ (DI)(DX*1), AX
	LOAD_TWO(V0, V1); LOAD_TWO(V2, V3); LOAD_TWO(V4, V5); LOAD_TWO(V6, V7)
	MOVQ right_base+48(FP), AX
	ADDQ DX, AX
	MOVQ SI, BX
	MOVQ s_terms+80(FP), R9

term:
	LOAD_TWO(V8, V9)
	ADD_TERM((BX), V0, V1)
	ADD_TERM((BX)(R10*1), V2, V3)
	ADD_TERM((BX)(R10*2), V4, V5)
	ADD_TERM((BX)(R12*1), V6, V7)
	ADDQ R11, BX
	DECQ R9
	JNZ  term
	LEAQ (DI)(DX*1), AX
	STORE_TWO(V0, V1); STORE_TWO(V2, V3); STORE_TWO(V4, V5); STORE_TWO(V6, V7)
	ADDQ $(2*BYTES), DX
	CMPQ DX, R8
	JLT  block
	LEAQ (DI)(R8*4), DI
	LEAQ (SI)(R10*4), SI
	CMPQ DI, R14
	JLT  rows
	DONE

TEXT GATE(SB), NOSPLIT, $0-48
	MOVQ slopes_base+0(FP), DI
	MOVQ slopes_len+8(FP), CX
	MOVQ values_base+24(FP), SI
	FILL_FLOAT(1, V1)
	FILL_FLOAT(const_hiddenOne, V2)
	XORQ AX, AX

next:
	VMULPS  (SI)(AX*4), V2, V0
	VMINPS  V1, V0, V0
	VMULPS  (DI)(AX*4), V0, V0
	VMOVUPS V0, (DI)(AX*4)
	UNTIL(CX, next)
	DONE

// Finds the slope of a sum from that of its product in V4 and its partner's sum.
#define SLOPE(SUM, PARTNER, OUT) \
	VPSUBD      SUM, V12, V5; \
	VPMINSD     SUM, V5, V5; \
	VPSLLD      $8, V5, V5; \
	VPMINSD     PARTNER, V5, V5; \
	VPMINSD     V9, V5, V5; \
	VPMAXSD     V8, V5, V5; \
	VCVTDQ2PS   V5, V5; \
	VPMAXSD     V10, SUM, OUT; \
	VPMINSD     V11, OUT, OUT; \
	VPSUBD      OUT, SUM, OUT; \
	VCVTDQ2PS   OUT, OUT; \
	VMULPS      V14, OUT, OUT; \
	VFMADD231PS V4, V5, OUT

#define BAND_BYTES (2*const_band*const_block)
#define EVEN_AND_ODD(at, EVEN, ODD) VPMOVSXWD at(SI)(CX*2), ODD; VPSLLD $24, ODD, EVEN; VPSRAD $24, EVEN, EVEN; VPSRAD $8, ODD, ODD
#define STORE_HALVES(at) VPSRLD $16, V6, V6; VANDPS V15, V7, V7; VORPS V6, V7, V7; VMOVNTDQ V7, (at*BAND_BYTES)(DX)

// The least of a sum and unitOne+1 less it is positive only where the unit has a slope.
// A group is two bands. They are stored past the cache, which the network needs.
TEXT UNIT_SLOPES(SB), NOSPLIT, $0-32
	MOVQ sample+8(FP), DI
	IMULQ $(2*const_band), DI
	ADDQ dst+0(FP), DI
	MOVQ sums+16(FP), SI
	MOVQ slopes+24(FP), BX
	ZERO(V8)
	FILL(const_unitOne, V9)
	FILL(-const_safeSum, V10)
	FILL(const_safeSum, V11)
	FILL(const_unitOne+1, V12)
	FILL_INVERSE(const_unitOne, V13)
	FILL_INVERSE(const_perPushBack, V14)
	FILL(0xffff0000, V15)
	XORQ AX, AX

next:
	MOVQ   AX, CX
	ANDQ   $-(const_group/4), CX
	IMUL3Q $(2*BAND_BYTES/(const_group/4)-4), CX, DX
	LEAQ   (DX)(AX*4), DX
	ADDQ   DI, DX
	ADDQ   AX, CX
	EVEN_AND_ODD(0, V0, V1)
	EVEN_AND_ODD((const_group/2), V2, V3)
	VMULPS (BX)(AX*4), V13, V4
	SLOPE(V0, V2, V6); SLOPE(V1, V3, V7); STORE_HALVES(0)
	SLOPE(V2, V0, V6); SLOPE(V3, V1, V7); STORE_HALVES(1)
	UNTIL($const_products, next)
	DONE

#define COLUMN_OF(run) MOVWQZX (run*run__size+run_column)(R8), R10; IMULQ $columnSlopes__size, R10; ADDQ DI, R10
#define ADD_SAMPLE(i, EVEN, ODD) \
	MOVWQZX (2*i)(BX), AX; \
	SHLQ    $3, AX; \
	VMOVUPS (SI)(AX*8), V4; \
	VPSLLD  $16, V4, V5; \
	VANDPS  V15, V4, V4; \
	VADDPS  V5, EVEN, EVEN; \
	VADDPS  V4, ODD, ODD
#define KEEP(at, A, B) VADDPS A, B, A; VADDPS at(R10), A, A; VMOVUPS A, at(R10)

// It looks a few runs past the last, to fetch their columns early.
TEXT GATHER(SB), NOSPLIT, $0-72
	SFENCE
	MOVQ  at+8(FP), DI
	IMULQ $(4*const_band), DI
	ADDQ  dst+0(FP), DI
	MOVQ  slopes+16(FP), SI
	FILL(0xffff0000, V15)
	XORQ  AX, AX

fetch: // in order, which is far quicker than as the runs ask for them
	ORQ  (SI)(AX*1), DX
	ADDQ $(2*const_band), AX
	CMPQ AX, $BAND_BYTES
	JLT  fetch
	MOVQ $(2*const_band/BYTES), DX

part:
	MOVQ runs_base+24(FP), R8
	MOVQ runs_len+32(FP), R9
	MOVQ samples_base+48(FP), BX

run:
	COLUMN_OF(const_runsAhead)
	PREFETCHT0 (R10)
	PREFETCHT0 (2*const_band)(R10)
	MOVWQZX    run_samples(R8), CX
	ZERO(V0); ZERO(V1); ZERO(V2); ZERO(V3)

two:
	ADD_SAMPLE(0, V0, V1); ADD_SAMPLE(1, V2, V3)
	ADDQ $4, BX
	SUBQ $2, CX
	JGT  two
	COLUMN_OF(0)
	KEEP(0, V0, V2); KEEP((2*const_band), V1, V3)
	ADDQ $run__size, R8
	DECQ R9
	JNZ  run
	ADDQ $BYTES, DI
	ADDQ $BYTES, SI
	DECQ DX
	JNZ  part
	DONE

TEXT DRAIN(SB), NOSPLIT, $0-16
	MOVQ total+0(FP), DI
	MOVQ from+8(FP), SI
	ZERO(V1)
	XORQ AX, AX

next:
	VMOVUPS (SI)(AX*4), V0
	VADDPS  (DI)(AX*4), V0, V0
	VMOVUPS V0, (DI)(AX*4)
	VMOVUPS V1, (SI)(AX*4)
	UNTIL($const_units, next)
	DONE

TEXT DESCEND(SB), NOSPLIT, $0-104
	MOVQ         values_base+0(FP), DI
	MOVQ         values_len+8(FP), CX
	MOVQ         means_base+24(FP), R8
	MOVQ         squares_base+48(FP), R9
	MOVQ         slopes_base+72(FP), SI
	MOVQ         p+96(FP), BX
	VBROADCASTSS pace_rate(BX), V8
	VBROADCASTSS pace_keep(BX), V9
	VBROADCASTSS pace_limit(BX), V10
	VBROADCASTSS pace_meanRate(BX), V11
	VBROADCASTSS pace_squareRate(BX), V12
	VBROADCASTSS pace_leastSquare(BX), V13
	ZERO(V14)
	VSUBPS       V10, V14, V14
	XORQ         AX, AX

next:
	VMOVUPS      (SI)(AX*4), V0
	VMOVUPS      (R8)(AX*4), V1
	VSUBPS       V1, V0, V3
	VFMADD231PS  V11, V3, V1
	VMOVUPS      V1, (R8)(AX*4)
	VMOVUPS      (R9)(AX*4), V2
	VFMADD213PS  V13, V0, V0
	VSUBPS       V2, V0, V0
	VFMADD231PS  V12, V0, V2
	VMOVUPS      V2, (R9)(AX*4)
	INVERSE_ROOT V2, V2
	VMULPS       V2, V1, V1
	VMULPS       (DI)(AX*4), V9, V0
	VFNMADD231PS V8, V1, V0
	VMINPS       V10, V0, V0
	VMAXPS       V14, V0, V0
	VMOVUPS      V0, (DI)(AX*4)
	UNTIL(CX, next)
	DONE

#define ROUND(at, V) \
	VMOVUPS   at(SI)(CX*4), V; \
	VADDPS    at(BX)(CX*4), V, V; \
	VMULPS    V8, V, V; \
	VCVTPS2DQ V, V; \
	VPMAXSD   V9, V, V; \
	VPMINSD   V10, V, V

TEXT ROUND_COLUMN(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ shared+8(FP), SI
	MOVQ own+16(FP), BX
	FILL_FLOAT(const_unitOne, V8)
	FILL(-128, V9)
	FILL(127, V10)
	FILL(0xff, V11)
	XORQ AX, AX

next:
	MOVQ   AX, CX
	ANDQ   $-(const_band/2), CX
	ADDQ   AX, CX
	ROUND(0, V0)
	ROUND((2*const_band), V1)
	VANDPS V11, V0, V0
	VPSLLD $8, V1, V1
	VORPS  V1, V0, V0
	STORE_V0_AS_WORDS((DI)(AX*2))
	UNTIL($(const_units/2), next)
	DONE
