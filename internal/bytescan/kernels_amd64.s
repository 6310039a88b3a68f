//go:build !purego

#include "textflag.h"

// For each high half of a byte, its bit in an element of a Set.
DATA bitOf<>+0(SB)/8, $0x8040201008040201
DATA bitOf<>+8(SB)/8, $0
GLOBL bitOf<>(SB), RODATA|NOPTR, $16

DATA lowHalf<>+0(SB)/4, $0x0F0F0F0F
GLOBL lowHalf<>(SB), RODATA|NOPTR, $4

// The 16 bytes at slide+n are a shuffle that drops the first n of a vector.
DATA slide<>+0(SB)/8, $0x0706050403020100
DATA slide<>+8(SB)/8, $0x0F0E0D0C0B0A0908
GLOBL slide<>(SB), RODATA|NOPTR, $96

#define CONSTANTS \
	VBROADCASTI128 bitOf<>(SB), Y14; \
	VPBROADCASTD   lowHalf<>(SB), Y13

// BITS gives each byte's bit. A byte above 0x7F has none, so it is in no set.
#define BITS(bytes, bits) \
	VPSRLW  $4, bytes, bits; \
	VPAND   Y13, bits, bits; \
	VPSHUFB bits, Y14, bits

// OUTSIDE gives a mask of the bytes that are not in the set.
#define OUTSIDE(bytes, bits, set, mask) \
	VPSHUFB   bytes, set, Y12; \
	VPAND     bits, Y12, Y12; \
	VPCMPEQB  Y11, Y12, Y12; \
	VPMOVMSKB Y12, mask

// SHORT loads the BX bytes at SI, fewer than 16, into X0 and goes to done.
#define SHORT(done) \
	CMPQ    BX, $8; \
	JB      under8; \
	VMOVQ   (SI), X0; \
	LEAQ    (BX*8), CX; \
	NEGQ    CX; \
	SHRXQ   CX, -8(SI)(BX*1), AX; \
	VPINSRQ $1, AX, X0, X0; \
	JMP     done; \
under8: \
	CMPQ    BX, $4; \
	JB      under4; \
	MOVL    -4(SI)(BX*1), AX; \
	LEAQ    -32(BX*8), CX; \
	SHLXQ   CX, AX, AX; \
	MOVL    (SI), CX; \
	ORQ     CX, AX; \
	VMOVQ   AX, X0; \
	JMP     done; \
under4: \
	MOVQ    BX, CX; \
	SHRQ    $1, CX; \
	VPINSRB $0, (SI), X11, X0; \
	VPINSRB $1, (SI)(CX*1), X0, X0; \
	VPINSRB $2, -1(SI)(BX*1), X0, X0; \
	JMP     done

// CHUNK loads the 16 bytes that start skip bytes after DX, by way of position
// R8 if that is earlier: the last from which 16 bytes can be read.
#define CHUNK(skip, chunk) \
	LEAQ    skip(DX), AX; \
	MOVQ    AX, CX; \
	CMPQ    AX, R8; \
	CMOVQGT R8, CX; \
	SUBQ    CX, AX; \
	VMOVDQU (SI)(CX*1), chunk; \
	VPSHUFB (R9)(AX*1), chunk, chunk

// func index(text string, from int, set *Set, member bool) int
TEXT ·index(SB), NOSPLIT, $0-48
	CMPB    ·hasAVX2(SB), $0
	JEQ     portable
	MOVQ    text_base+0(FP), SI
	MOVQ    text_len+8(FP), BX
	MOVQ    from+16(FP), DX
	CMPQ    DX, BX
	JAE     none
	MOVQ    set+24(FP), AX
	MOVBLZX member+32(FP), R10
	NEGL    R10                     // flips a mask of outsiders into one of members
	CONSTANTS
	VPXOR   X11, X11, X11
	VBROADCASTI128 (AX), Y10
	MOVQ    BX, R8
	SUBQ    $32, R8                 // the last position from which 32 bytes can be read
	JLT     under32

next:
	MOVQ    DX, CX
	CMPQ    DX, R8
	CMOVQGT R8, CX
	VMOVDQU (SI)(CX*1), Y0
	BITS(Y0, Y1)
	OUTSIDE(Y0, Y1, Y10, AX)
	XORL    R10, AX
	NEGQ    CX
	ADDQ    DX, CX
	SHRXL   CX, AX, AX
	LEAQ    32(DX), CX
	SUBQ    BX, CX                  // negative while there is more to read
	NOTQ    CX
	SHRQ    $63, CX
	ORL     AX, CX                  // one branch for "found" and "at the end"
	JNZ     found
	ADDQ    $32, DX
	JMP     next

under32:
	CMPQ    BX, $16
	JB      under16
	ADDQ    $16, R8
	LEAQ    slide<>(SB), R9
	CHUNK(0, X0)
	CHUNK(16, X1)
	VINSERTI128 $1, X1, Y0, Y0
	JMP     loaded

under16:
	ADDQ    DX, SI
	SUBQ    DX, BX
	SHORT(shortLoaded)

shortLoaded:
	ADDQ    DX, BX

loaded:
	BITS(Y0, Y1)
	OUTSIDE(Y0, Y1, Y10, AX)
	XORL    R10, AX

found:
	TZCNTL  AX, AX
	ADDQ    DX, AX
	CMPQ    AX, BX
	CMOVQLT AX, BX
	VZEROUPPER

none:
	MOVQ BX, ret+40(FP)
	RET

portable:
	JMP ·indexPortable(SB)

// MEMBERS gives the mask of the window's bytes that are in the set at DI+at.
#define MEMBERS(at) \
	VBROADCASTI128 at(DI), Y10; \
	OUTSIDE(Y0, Y1, Y10, AX); \
	OUTSIDE(Y2, Y3, Y10, CX); \
	SHLQ  $32, CX; \
	ORQ   CX, AX; \
	ANDNQ R10, AX, AX

// func classify(text string, from int, cl *Classifier) (a, b, c, d uint64)
TEXT ·classify(SB), NOSPLIT, $0-64
	CMPB    ·hasAVX2(SB), $0
	JEQ     portable
	MOVQ    text_base+0(FP), SI
	MOVQ    text_len+8(FP), R8
	MOVQ    from+16(FP), DX
	MOVQ    cl+24(FP), DI
	CMPQ    DX, R8
	JAE     portable
	MOVQ    R8, BX
	SUBQ    DX, BX
	MOVQ    $64, AX
	CMPQ    BX, AX
	CMOVQGT AX, BX
	MOVQ    $-1, R10
	BZHIQ   BX, R10, R10            // the bits that stand for bytes of the text
	CONSTANTS
	VPXOR   X11, X11, X11
	SUBQ    $16, R8
	JLT     under16
	LEAQ    slide<>(SB), R9
	CHUNK(0, X0)
	CHUNK(16, X1)
	CHUNK(32, X2)
	CHUNK(48, X3)
	VINSERTI128 $1, X1, Y0, Y0
	VINSERTI128 $1, X3, Y2, Y2

loaded:
	BITS(Y0, Y1)
	BITS(Y2, Y3)
	MEMBERS(0)
	MOVQ AX, a+32(FP)
	MEMBERS(16)
	MOVQ AX, b+40(FP)
	MEMBERS(32)
	MOVQ AX, c+48(FP)
	MEMBERS(48)
	MOVQ AX, d+56(FP)
	VZEROUPPER
	RET

under16:
	ADDQ DX, SI
	SHORT(loaded)

portable:
	JMP ·classifyPortable(SB)
