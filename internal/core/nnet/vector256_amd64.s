#define BYTES 32
#define INVERSE_ROOT VRSQRTPS
#define STORE_V0_AS_WORDS(to) VEXTRACTI128 $1, Y0, X1; VPACKSSDW X1, X0, X0; VMOVDQU X0, to

#define V0 Y0
#define V1 Y1
#define V2 Y2
#define V3 Y3
#define V4 Y4
#define V5 Y5
#define V6 Y6
#define V7 Y7
#define V8 Y8
#define V9 Y9
#define V10 Y10
#define V11 Y11
#define V12 Y12
#define V13 Y13
#define V14 Y14
#define V15 Y15

#define FROM_BYTES ·fromBytes256
#define FROM_WORDS ·fromWords256
#define MULTIPLY ·multiply256
#define GATE ·gate256
#define UNIT_SLOPES ·unitSlopes256
#define GATHER ·gather256
#define DRAIN ·drain256
#define DESCEND ·descend256
#define ROUND_COLUMN ·roundColumn256

#include "vector_amd64.h"
