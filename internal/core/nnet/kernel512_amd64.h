// The middle of forwardVectors in AVX-512, where a vector holds a group of units.

#define COLUMN_512(pit, OP) \
	COLUMN(pit, AX); \
	OP(0, Z16); OP(1, Z17); OP(2, Z18); OP(3, Z19); OP(4, Z20); OP(5, Z21); OP(6, Z22); OP(7, Z23)

#define TAKE_GROUP(i, Z) VMOVDQU64 (64*i-128)(AX), Z
#define ADD_GROUP(i, Z) VPADDB (64*i-128)(AX), Z, Z
#define ADD_COLUMN_512(pit) COLUMN_512(pit, ADD_GROUP)
#define CLIP_512(i, Z) VMOVDQU64 Z, (trace_units+64*i)(DI); VPMAXSB Z12, Z, Z; VPMINSB Z13, Z, Z

#define MULTIPLY_512(i, A, B) \
	CLIP_512(i, A); CLIP_512((i+1), B); \
	VSHUFI64X2 $0x44, B, A, Z0; \
	VSHUFI64X2 $0xee, B, A, Z1; \
	VPMADDUBSW Z1, Z0, Z0; \
	VPMULHRSW  Z14, Z0, Z0; \
	VPMOVWB    Z0, Y0; \
	VMOVDQU    Y0, (trace_products+16*i)(DI)

// A layer's sums are spread over four pairs of registers, so that no step waits for the one before.
#define BIASES_512(at) \
	VMOVDQU64 (at)(BX), Z16; VMOVDQU64 (at+64)(BX), Z17; \
	VPXORD Z18, Z18, Z18; VPXORD Z19, Z19, Z19; VPXORD Z20, Z20, Z20; \
	VPXORD Z21, Z21, Z21; VPXORD Z22, Z22, Z22; VPXORD Z23, Z23, Z23

#define STEP_512(DOT, from, weights, i, A, B) \
	VPBROADCASTD (from+4*(i))(DI), Z0; \
	DOT          (weights+128*(i))(BX), Z0, A; \
	DOT          (weights+128*(i)+64)(BX), Z0, B

#define FOUR_STEPS_512(DOT, from, weights, i) \
	STEP_512(DOT, from, weights, 4*i, Z16, Z17); STEP_512(DOT, from, weights, 4*i+1, Z18, Z19); \
	STEP_512(DOT, from, weights, 4*i+2, Z20, Z21); STEP_512(DOT, from, weights, 4*i+3, Z22, Z23)

#define READ_PRODUCTS_512(i) FOUR_STEPS_512(VPDPBUSD, trace_products, head_First, i)
#define READ_FIRSTS_512(i) FOUR_STEPS_512(VPDPWSSD, trace_first, head_Second, i)

#define RECTIFY_512(shift, at, A, B, C, D) \
	VPADDD   B, A, A; \
	VPADDD   D, C, C; \
	VPADDD   C, A, A; \
	VPSRAD   $shift, A, Z0; \
	VPMAXSD  Z12, Z0, Z0; \
	VPMOVSDW Z0, Y0; \
	VMOVDQU  Y0, (at)(DI)

#define RECTIFY_ALL_512(shift, at) RECTIFY_512(shift, at, Z16, Z18, Z20, Z22); RECTIFY_512(shift, at+32, Z17, Z19, Z21, Z23)

#define AS_FAR_AS_SECOND_512 \
	VPBROADCASTD X13, Z13; \
	VPBROADCASTD X14, Z14; \
	COLUMN_512(0, TAKE_GROUP); ADD_COLUMN_512(1); ADD_COLUMN_512(2); ADD_COLUMN_512(3); \
	FOUR_TIMES(ADD_COLUMN_512, 4); FOUR_TIMES(ADD_COLUMN_512, 8); \
	MULTIPLY_512(0, Z16, Z17); MULTIPLY_512(2, Z18, Z19); MULTIPLY_512(4, Z20, Z21); MULTIPLY_512(6, Z22, Z23); \
	BIASES_512(head_FirstBias); \
	FOUR_TIMES(READ_PRODUCTS_512, 0); FOUR_TIMES(READ_PRODUCTS_512, 4); \
	RECTIFY_ALL_512(const_hiddenShift, trace_first); \
	VEXTRACTI64X4 $1, Z17, Y6; \
	BIASES_512(head_SecondBias); \
	FOUR_TIMES(READ_FIRSTS_512, 0); \
	RECTIFY_ALL_512(const_weightShift, trace_second)
