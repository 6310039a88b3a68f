//go:build !purego

#include "textflag.h"

// These are the kernels for AVX-512, where a mask keeps a load inside the text.
// They use only registers from Z16 up, which need no VZEROUPPER.

// For each high half of a byte, its bit in an element of a Set.
DATA bitOf<>+0(SB)/8, $0x8040201008040201
GLOBL bitOf<>(SB), RODATA|NOPTR, $8

// WINDOW loads up to 64 of the BX bytes at SI+DX into Z16, and their bits into Z17.
// K1 and R9 are the mask of those that it loaded.
#define WINDOW \
	MOVL         $64, CX; \
	CMPQ         BX, CX; \
	CMOVQLT      BX, CX; \
	MOVQ         $-1, R9; \
	BZHIQ        CX, R9, R9; \
	KMOVQ        R9, K1; \
	VMOVDQU8.Z   (SI)(DX*1), K1, Z16; \
	VPBROADCASTQ bitOf<>(SB), Z18; \
	VPSRLW       $4, Z16, Z17; \
	VPERMB       Z18, Z17, Z17

// MEMBERS gives the window's mask for the set at DI+at. A shuffle finds no element
// for a byte above 0x7F.
#define MEMBERS(at, result) \
	VBROADCASTI32X4 at(DI), Z18; \
	VPSHUFB         Z16, Z18, Z18; \
	VPTESTMB        Z17, Z18, K1, K2; \
	KMOVQ           K2, result

// func index(text string, from int, set *Set, member bool) int
TEXT ·index(SB), NOSPLIT, $0-48
	CMPB    ·hasAVX512(SB), $0
	JEQ     narrower
	MOVQ    text_base+0(FP), SI
	MOVQ    text_len+8(FP), R8
	MOVQ    from+16(FP), DX
	MOVQ    set+24(FP), DI
	MOVBLZX member+32(FP), R10
	DECQ    R10                     // flips a mask of members into one of outsiders

next:
	MOVQ   R8, BX
	SUBQ   DX, BX
	JLE    none
	WINDOW
	MEMBERS(0, AX)
	XORQ   R10, AX
	NOTQ   R9
	ORQ    R9, AX                   // the end counts as found
	JZ     further
	TZCNTQ AX, AX
	ADDQ   DX, AX
	MOVQ   AX, ret+40(FP)
	RET

further:
	ADDQ $64, DX
	JMP  next

none:
	MOVQ R8, ret+40(FP)
	RET

narrower:
	JMP ·indexAVX2(SB)

// func classify(text string, from int, cl *Classifier) (a, b, c uint64)
TEXT ·classify(SB), NOSPLIT, $0-56
	CMPB ·hasAVX512(SB), $0
	JEQ  narrower
	MOVQ text_base+0(FP), SI
	MOVQ text_len+8(FP), BX
	MOVQ from+16(FP), DX
	MOVQ cl+24(FP), DI
	SUBQ DX, BX
	JLE  narrower
	WINDOW
	MEMBERS(0, AX)
	MEMBERS(16, BX)
	MEMBERS(32, CX)
	MOVQ AX, a+32(FP)
	MOVQ BX, b+40(FP)
	MOVQ CX, c+48(FP)
	RET

narrower:
	JMP ·classifyAVX2(SB)
