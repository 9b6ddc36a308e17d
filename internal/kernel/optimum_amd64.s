#include "textflag.h"

// The set bits of each of the 16 nibbles.
DATA nibbleBits<>+0(SB)/8, $0x0302020102010100
DATA nibbleBits<>+8(SB)/8, $0x0403030203020201
GLOBL nibbleBits<>(SB), RODATA|NOPTR, $16

// improveAVX2 is improve for four boards at a time, each in a 64-bit lane.
TEXT ·improveAVX2(SB), NOSPLIT, $0-64
	MOVQ presses+0(FP), SI
	MOVQ boards+8(FP), CX
	MOVQ patterns+24(FP), DI
	MOVQ count+32(FP), DX
	MOVQ least+40(FP), R8
	MOVQ ties+48(FP), R9
	MOVQ best+56(FP), R10

	MOVQ           $0x0F0F0F0F0F0F0F0F, AX
	VMOVQ          AX, X14
	VPBROADCASTQ   X14, Y14
	VBROADCASTI128 nibbleBits<>(SB), Y13
	MOVQ           high+16(FP), AX
	VMOVQ          AX, X12
	VPBROADCASTQ   X12, Y12
	VPXOR          Y11, Y11, Y11
	XORQ           AX, AX

boards:
	VPXOR     (SI)(AX*8), Y12, Y0
	VPMOVZXDQ (R8)(AX*4), Y1  // fewest
	VPMOVZXDQ (R9)(AX*4), Y2  // tied
	VMOVDQU   (R10)(AX*8), Y3 // kept
	XORQ      BX, BX

patterns:
	VPBROADCASTQ (DI)(BX*8), Y4
	VPXOR        Y0, Y4, Y4 // the solution

	// Look up each nibble's bits, and add up each lane's bytes.
	VPSRLQ  $4, Y4, Y6
	VPAND   Y14, Y4, Y5
	VPAND   Y14, Y6, Y6
	VPSHUFB Y5, Y13, Y5
	VPSHUFB Y6, Y13, Y6
	VPADDB  Y5, Y6, Y5
	VPSADBW Y11, Y5, Y5

	// Where the count is fewer, keep the solution and forget the ties. Where it is now the fewest, count one.
	VPCMPGTQ  Y5, Y1, Y6
	VPBLENDVB Y6, Y4, Y3, Y3
	VPANDN    Y2, Y6, Y2
	VPMINUD   Y5, Y1, Y1
	VPCMPEQQ  Y5, Y1, Y6
	VPSUBQ    Y6, Y2, Y2

	INCQ BX
	CMPQ BX, DX
	JLT  patterns

	// Gather the low halves of the lanes: the four counts, then the four ties.
	VSHUFPS      $0x88, Y2, Y1, Y1
	VPERMQ       $0xD8, Y1, Y1
	VMOVDQU      X1, (R8)(AX*4)
	VEXTRACTI128 $1, Y1, (R9)(AX*4)
	VMOVDQU      Y3, (R10)(AX*8)

	ADDQ $4, AX
	CMPQ AX, CX
	JLT  boards

	VZEROUPPER
	RET
