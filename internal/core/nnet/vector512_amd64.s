#define BYTES 64
#define INVERSE_ROOT VRSQRT14PS
#define STORE_V0_AS_WORDS(to) VPMOVDW Z0, to

#define V0 Z0
#define V1 Z1
#define V2 Z2
#define V3 Z3
#define V4 Z4
#define V5 Z5
#define V6 Z6
#define V7 Z7
#define V8 Z8
#define V9 Z9
#define V10 Z10
#define V11 Z11
#define V12 Z12
#define V13 Z13
#define V14 Z14
#define V15 Z15

#define FROM_BYTES ·fromBytes512
#define FROM_WORDS ·fromWords512
#define MULTIPLY ·multiply512
#define GATE ·gate512
#define UNIT_SLOPES ·unitSlopes512
#define GATHER ·gather512
#define DRAIN ·drain512
#define DESCEND ·descend512
#define ROUND_COLUMN ·roundColumn512

#include "vector_amd64.h"
