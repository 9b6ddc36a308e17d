#include "textflag.h"

// func addTimesAVX2(v, other *uint64, words int, multiples *[16]byte, states int)
//
// It looks up the multiples of 32 digits at once. A sum that is below the states wraps round when they are taken away,
// so the lesser of the two is the remainder.
TEXT ·addTimesAVX2(SB), NOSPLIT, $0-40
	MOVQ           v+0(FP), DI
	MOVQ           other+8(FP), SI
	MOVQ           words+16(FP), CX
	MOVQ           multiples+24(FP), AX
	VBROADCASTI128 (AX), Y0
	MOVQ           states+32(FP), AX
	VMOVQ          AX, X1
	VPBROADCASTB   X1, Y1
	XORQ           AX, AX

next:
	VPSHUFB (SI)(AX*8), Y0, Y2
	VPADDB  (DI)(AX*8), Y2, Y2
	VPSUBB  Y1, Y2, Y3
	VPMINUB Y2, Y3, Y2
	VMOVDQU Y2, (DI)(AX*8)
	ADDQ    $4, AX
	CMPQ    AX, CX
	JB      next

	VZEROUPPER
	RET
