//go:build !purego

#include "textflag.h"

// The 16 bytes at slide+n are a shuffle that drops the first n of a vector.
DATA slide<>+0(SB)/8, $0x0706050403020100
DATA slide<>+8(SB)/8, $0x0F0E0D0C0B0A0908
GLOBL slide<>(SB), RODATA|NOPTR, $96

// V31 has each high half's bit in an element of a Set (none above 0x7F), V30
// selects a low half, and V29 has each lane's bit in a mask.
#define CONSTANTS \
	MOVD  $0x8040201008040201, R9; \
	FMOVD R9, F31; \
	VDUP  R9, V29.D2; \
	VMOVI $15, V30.B16; \
	MOVD  $slide<>(SB), R9

// CHUNK loads the 16 bytes that start skip bytes after R2, by way of position
// R8 if that is earlier: the last from which 16 bytes can be read. It leaves
// their low halves in lows and the bits of their high halves in bits.
#define CHUNK(skip, lows, bits) \
	ADD   $skip, R2, R5; \
	CMP   R8, R5; \
	CSEL  GT, R8, R5, R6; \
	SUB   R6, R5; \
	ADD   R0, R6; \
	ADD   R9, R5; \
	VLD1  (R6), [lows.B16]; \
	VLD1  (R5), [bits.B16]; \
	VTBL  bits.B16, [lows.B16], lows.B16; \
	VUSHR $4, lows.B16, bits.B16; \
	VTBL  bits.B16, [V31.B16], bits.B16; \
	VAND  V30.B16, lows.B16, lows.B16

// INSIDE sets the lanes of out whose bytes are in the set in V28.
#define INSIDE(lows, bits, out) \
	VTBL   lows.B16, [V28.B16], out.B16; \
	VCMTST bits.B16, out.B16, out.B16; \
	VAND   V29.B16, out.B16, out.B16

// func index(text string, from int, set *Set, member bool) int
TEXT ·index(SB), NOSPLIT, $0-48
	MOVD  text_base+0(FP), R0
	MOVD  text_len+8(FP), R1
	MOVD  from+16(FP), R2
	MOVD  set+24(FP), R3
	MOVBU member+32(FP), R4
	SUBS  $16, R1, R8
	BLT   portable
	SUB   $1, R4                    // flips a mask of members into one of outsiders
	CONSTANTS
	VLD1  (R3), [V28.B16]

next:
	CMP   R1, R2
	BHS   done
	CHUNK(0, V0, V1)
	CHUNK(16, V2, V3)
	INSIDE(V0, V1, V16)
	INSIDE(V2, V3, V17)
	VADDP V17.B16, V16.B16, V16.B16
	VADDP V16.B16, V16.B16, V16.B16
	VADDP V16.B16, V16.B16, V16.B16
	VMOV  V16.S[0], R5
	EORW  R4, R5
	RBITW R5, R6
	CLZW  R6, R6
	CBNZW R5, found
	ADD   $32, R2
	B     next

found:
	ADD  R6, R2
	CMP  R1, R2
	CSEL LT, R2, R1, R1

done:
	MOVD R1, ret+40(FP)
	RET

portable:
	B ·indexPortable(SB)

// MEMBERS gives the mask of the window's bytes that are in the next set at R3.
#define MEMBERS \
	VLD1.P 16(R3), [V28.B16]; \
	INSIDE(V0, V1, V16); \
	INSIDE(V2, V3, V17); \
	INSIDE(V4, V5, V18); \
	INSIDE(V6, V7, V19); \
	VADDP V17.B16, V16.B16, V16.B16; \
	VADDP V19.B16, V18.B16, V18.B16; \
	VADDP V18.B16, V16.B16, V16.B16; \
	VADDP V16.B16, V16.B16, V16.B16; \
	VMOV  V16.D[0], R5; \
	AND   R10, R5

// func classify(text string, from int, cl *Classifier) (a, b, c uint64)
TEXT ·classify(SB), NOSPLIT, $0-56
	MOVD text_base+0(FP), R0
	MOVD text_len+8(FP), R1
	MOVD from+16(FP), R2
	MOVD cl+24(FP), R3
	SUBS $16, R1, R8
	BLT  portable
	SUBS R2, R1, R5
	BLS  portable
	MOVD $64, R6
	SUBS R5, R6
	CSEL LT, ZR, R6, R6
	MOVD $-1, R10
	LSR  R6, R10                    // the bits that stand for bytes of the text
	CONSTANTS
	CHUNK(0, V0, V1)
	CHUNK(16, V2, V3)
	CHUNK(32, V4, V5)
	CHUNK(48, V6, V7)
	MEMBERS
	MOVD R5, a+32(FP)
	MEMBERS
	MOVD R5, b+40(FP)
	MEMBERS
	MOVD R5, c+48(FP)
	RET

portable:
	B ·classifyPortable(SB)
