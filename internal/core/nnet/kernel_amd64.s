#include "go_asm.h"
#include "textflag.h"

#define EACH_BYTE(name, value) \
	DATA  name<>+0(SB)/8, $(value*0x0101010101010101); \
	DATA  name<>+8(SB)/8, $(value*0x0101010101010101); \
	GLOBL name<>(SB), RODATA|NOPTR, $16

EACH_BYTE(one, 1)
EACH_BYTE(two, 2)
EACH_BYTE(three, 3)
EACH_BYTE(lap, 11)
EACH_BYTE(twelve, 12)
EACH_BYTE(twoLaps, 22)
EACH_BYTE(topCount, const_topCount)
EACH_BYTE(unitOne, const_unitOne)

// Picks the twelve pits out of a board's two words.
DATA  pitsOnly<>+0(SB)/8, $0x0908050403020100
DATA  pitsOnly<>+8(SB)/8, $0x7f7f7f7f0d0c0b0a
GLOBL pitsOnly<>(SB), RODATA|NOPTR, $16

DATA  nextPit<>+0(SB)/8, $0x0807060504030201
DATA  nextPit<>+8(SB)/8, $0x00000000000b0a09
GLOBL nextPit<>(SB), RODATA|NOPTR, $16

DATA  contexts<>+0(SB)/2, $const_contexts
GLOBL contexts<>(SB), RODATA|NOPTR, $2

DATA  rounding<>+0(SB)/2, $(1<<(15-const_productShift))
GLOBL rounding<>(SB), RODATA|NOPTR, $2

DATA  wordOne<>+0(SB)/2, $1
GLOBL wordOne<>(SB), RODATA|NOPTR, $2

// Takes a constant from each byte of X that is at least as large.
#define WRAP(constant, X) \
	VPSUBB  constant<>(SB), X, X7; \
	VPMINUB X7, X, X

// Points R at the middle of a pit's column, from where short offsets reach half of it.
#define COLUMN(pit, R) \
	MOVWQZX (trace_columns+2*pit)(DI), R; \
	SHLQ    $9, R; \
	LEAQ    (pit*const_columnsPerPit*const_units+128)(SI)(R*1), R

#define FIRST_COLUMN(R, at) \
	VMOVDQU (at-128)(R), Y0; \
	VMOVDQU (at-96)(R), Y1; \
	VMOVDQU (at-64)(R), Y2; \
	VMOVDQU (at-32)(R), Y3

#define ADD_COLUMN(R, at) \
	VPADDB (at-128)(R), Y0, Y0; \
	VPADDB (at-96)(R), Y1, Y1; \
	VPADDB (at-64)(R), Y2, Y2; \
	VPADDB (at-32)(R), Y3, Y3

#define CLIP(Y, at) \
	VMOVDQU Y, (trace_units+at)(DI); \
	VPMAXSB Y12, Y, Y; \
	VPMINSB Y13, Y, Y

// Sums two groups of units, and stores their products.
#define TWO_GROUPS(at) \
	FIRST_COLUMN(AX, at); ADD_COLUMN(BX, at); ADD_COLUMN(CX, at); ADD_COLUMN(DX, at); \
	ADD_COLUMN(R8, at); ADD_COLUMN(R9, at); ADD_COLUMN(R10, at); ADD_COLUMN(R11, at); \
	ADD_COLUMN(R12, at); ADD_COLUMN(R13, at); ADD_COLUMN(R14, at); ADD_COLUMN(R15, at); \
	CLIP(Y0, at); CLIP(Y1, at+32); CLIP(Y2, at+64); CLIP(Y3, at+96); \
	VPMADDUBSW Y1, Y0, Y0; \
	VPMADDUBSW Y3, Y2, Y2; \
	VPMULHRSW  Y14, Y0, Y0; \
	VPMULHRSW  Y14, Y2, Y2; \
	VPACKUSWB  Y2, Y0, Y0; \
	VPERMQ     $0xd8, Y0, Y0; \
	VMOVDQU    Y0, (trace_products+at/4)(DI)

#define READ_EIGHT(at, Y) \
	VPMADDUBSW (at)(SI), Y4, Y5; \
	VPMADDWD   Y14, Y5, Y5; \
	VPADDD     Y5, Y, Y

#define READ_FOUR_PRODUCTS(i) \
	VPBROADCASTD (4*i)(AX), Y4; \
	READ_EIGHT(128*i, Y0); READ_EIGHT(128*i+32, Y1); READ_EIGHT(128*i+64, Y2); READ_EIGHT(128*i+96, Y3)

// Makes sixteen words, none negative, of the sums in A and B.
#define RECTIFY(shift, A, B) \
	VPSRAD    $shift, A, A; \
	VPSRAD    $shift, B, B; \
	VPACKSSDW B, A, A; \
	VPMAXSW   Y12, A, A; \
	VPERMQ    $0xd8, A, A

#define RECTIFY_ALL(shift, at) \
	RECTIFY(shift, Y0, Y1); RECTIFY(shift, Y2, Y3); \
	VMOVDQU Y0, (at)(DI); \
	VMOVDQU Y2, (at+32)(DI)

#define BIASES(at) VMOVDQU (at)(BX), Y0; VMOVDQU (at+32)(BX), Y1; VMOVDQU (at+64)(BX), Y2; VMOVDQU (at+96)(BX), Y3
#define ADD_EIGHT(at, Y) VPMADDWD (at)(BX), Y4, Y5; VPADDD Y5, Y, Y
#define FOUR_TIMES(STEP, i) STEP((i)); STEP((i+1)); STEP((i+2)); STEP((i+3))
#define SIXTEEN_TIMES(STEP) FOUR_TIMES(STEP, 0); FOUR_TIMES(STEP, 4); FOUR_TIMES(STEP, 8); FOUR_TIMES(STEP, 12)

#define READ_TWO_FIRSTS(i) \
	VPBROADCASTD (trace_first+4*i)(DI), Y4; \
	ADD_EIGHT(head_Second+128*i, Y0); ADD_EIGHT(head_Second+128*i+32, Y1); \
	ADD_EIGHT(head_Second+128*i+64, Y2); ADD_EIGHT(head_Second+128*i+96, Y3)

#define READ_TWO_SECONDS(i, Y) VPBROADCASTD (trace_second+4*(i))(DI), Y4; ADD_EIGHT(head_Third+32*(i), Y)
#define READ_EIGHT_SECONDS(i) READ_TWO_SECONDS(i, Y0); READ_TWO_SECONDS(i+1, Y1); READ_TWO_SECONDS(i+2, Y0); READ_TWO_SECONDS(i+3, Y1)

#include "kernel512_amd64.h"

// func forwardVectors(n *Network, h *head, own, opp uint64, t *trace)
TEXT ·forwardVectors(SB), NOSPLIT, $0-40
	MOVQ n+0(FP), SI
	MOVQ t+32(FP), DI

	// chooseColumns: X0 holds the seeds, X1 the landing pits and X2 their neighbours.
	VMOVQ        own+16(FP), X0
	VPINSRQ      $1, opp+24(FP), X0, X0
	VPSHUFB      pitsOnly<>(SB), X0, X0
	VPXOR        Y12, Y12, Y12
	VPSUBUSB     one<>(SB), X0, X1
	VPCMPEQB     X12, X1, X2
	WRAP(twoLaps, X1)
	WRAP(twoLaps, X1)
	WRAP(lap, X1)
	VPADDB       nextPit<>(SB), X1, X1
	WRAP(twelve, X1)
	VMOVDQU      lap<>(SB), X3
	VPBLENDVB    X2, one<>(SB), X3, X2
	VPADDB       X1, X2, X2
	WRAP(twelve, X2)
	VPSHUFB      X1, X0, X1
	VPMINUB      three<>(SB), X1, X1
	VPSHUFB      X2, X0, X2
	VPAVGB       X12, X2, X2
	VPMINUB      two<>(SB), X2, X2
	VPADDB       X1, X2, X2
	VPADDB       X1, X1, X1
	VPADDB       X1, X2, X2
	VPMOVZXBW    X2, Y2
	VPMINUB      topCount<>(SB), X0, X0
	VPMOVZXBW    X0, Y0
	VPBROADCASTW contexts<>(SB), Y1
	VPMULLW      Y1, Y0, Y0
	VPADDW       Y2, Y0, Y0
	VMOVDQU      Y0, trace_columns(DI)
	MOVQ         h+8(FP), BX
	VPBROADCASTD unitOne<>(SB), Y13
	VPBROADCASTW rounding<>(SB), Y14
	CMPB         ·useAVX512(SB), $0
	JEQ          narrow
	AS_FAR_AS_SECOND_512
	JMP          third

narrow: // sumColumns and multiply
	COLUMN(0, AX); COLUMN(1, BX); COLUMN(2, CX); COLUMN(3, DX)
	COLUMN(4, R8); COLUMN(5, R9); COLUMN(6, R10); COLUMN(7, R11)
	COLUMN(8, R12); COLUMN(9, R13); COLUMN(10, R14); COLUMN(11, R15)
	TWO_GROUPS(0)
	TWO_GROUPS(128)
	TWO_GROUPS(256)
	TWO_GROUPS(384)

	// readProducts
	MOVQ         h+8(FP), BX
	BIASES(head_FirstBias)
	VPBROADCASTW wordOne<>(SB), Y14
	LEAQ         head_First(BX), SI
	LEAQ         trace_products(DI), AX
	MOVQ         $(const_products/32), CX

read:
	FOUR_TIMES(READ_FOUR_PRODUCTS, 0); FOUR_TIMES(READ_FOUR_PRODUCTS, 4)
	ADDQ $32, AX
	ADDQ $(32*const_first), SI
	DECQ CX
	JNZ  read

	// finish: Y6 keeps the short cuts.
	VMOVDQU Y3, Y6
	RECTIFY_ALL(const_hiddenShift, trace_first)
	BIASES(head_SecondBias)
	SIXTEEN_TIMES(READ_TWO_FIRSTS)
	RECTIFY_ALL(const_weightShift, trace_second)

third:
	VMOVDQU      head_ThirdBias(BX), Y0
	VPXOR        Y1, Y1, Y1
	READ_EIGHT_SECONDS(0); READ_EIGHT_SECONDS(4); READ_EIGHT_SECONDS(8); READ_EIGHT_SECONDS(12)
	VPADDD       Y1, Y0, Y0
	VPSRAD       $const_outputShift, Y0, Y0
	VPADDD       Y6, Y0, Y0
	VMOVDQU      Y0, trace_outputs(DI)
	VPSRAD       $const_policyShift, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPACKSSDW    X1, X0, X0
	VPACKSSWB    X0, X0, X0
	VMOVQ        X0, trace_policy(DI)
	VZEROUPPER
	RET
