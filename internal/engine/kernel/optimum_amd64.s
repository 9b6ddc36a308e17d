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

// optimiseNarrowAVX2 takes eight boards at a time, each in a 32-bit lane.
TEXT ·optimiseNarrowAVX2(SB), NOSPLIT, $0-56
	MOVQ presses+0(FP), SI
	MOVQ boards+8(FP), CX
	MOVQ patterns+16(FP), DI
	MOVQ count+24(FP), DX
	MOVQ least+32(FP), R8
	MOVQ ties+40(FP), R9
	MOVQ best+48(FP), R10

	VBROADCASTI128 nibbleBits<>(SB), Y13
	VPCMPEQD       Y11, Y11, Y11
	VPSRLD         $26, Y11, Y10 // 63, which is more than any solution has
	VPABSW         Y11, Y12      // 1 in each 16 bits
	VPABSB         Y11, Y11      // 1 in each byte
	VPSLLW         $4, Y11, Y14
	VPSUBB         Y11, Y14, Y14 // the low nibbles
	VPXOR          Y9, Y9, Y9
	XORQ           AX, AX

boards:
	// The low halves, in the order 0 1 4 5 2 3 6 7.
	VMOVDQU (SI)(AX*8), Y0
	VSHUFPS $0x88, 32(SI)(AX*8), Y0, Y0
	VMOVDQA Y10, Y1    // fewest
	VPXOR   Y2, Y2, Y2 // tied
	XORQ    BX, BX

patterns:
	VPBROADCASTD (DI)(BX*8), Y4
	VPXOR        Y0, Y4, Y4 // the solution

	VPSRLD     $4, Y4, Y6
	VPAND      Y14, Y4, Y5
	VPAND      Y14, Y6, Y6
	VPSHUFB    Y5, Y13, Y5
	VPSHUFB    Y6, Y13, Y6
	VPADDB     Y5, Y6, Y5
	VPMADDUBSW Y11, Y5, Y5
	VPMADDWD   Y12, Y5, Y5

	VPCMPGTD  Y5, Y1, Y6
	VPBLENDVB Y6, Y4, Y3, Y3
	VPANDN    Y2, Y6, Y2
	VPMINUD   Y5, Y1, Y1
	VPCMPEQD  Y5, Y1, Y6
	VPSUBD    Y6, Y2, Y2

	INCQ BX
	CMPQ BX, DX
	JLT  patterns

	VPERMQ     $0xD8, Y1, Y1
	VPERMQ     $0xD8, Y2, Y2
	VPUNPCKLDQ Y9, Y3, Y4
	VPUNPCKHDQ Y9, Y3, Y5
	VMOVDQU    Y1, (R8)(AX*4)
	VMOVDQU    Y2, (R9)(AX*4)
	VMOVDQU    Y4, (R10)(AX*8)
	VMOVDQU    Y5, 32(R10)(AX*8)

	ADDQ $8, AX
	CMPQ AX, CX
	JLT  boards

	VZEROUPPER
	RET
