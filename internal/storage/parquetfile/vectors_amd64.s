#include "textflag.h"

// func bounds32AVX2(values *int32, count int, lows, highs *[8]int32)
//
// It takes sixteen values at a time, and leaves the bounds of each lane.
TEXT ·bounds32AVX2(SB), NOSPLIT, $0-32
	MOVQ    values+0(FP), SI
	MOVQ    count+8(FP), CX
	MOVQ    lows+16(FP), R8
	MOVQ    highs+24(FP), R9
	VMOVDQU (SI), Y0
	VMOVDQU (SI), Y1

next:
	VMOVDQU (SI), Y2
	VPMINSD 32(SI), Y2, Y3
	VPMAXSD 32(SI), Y2, Y4
	VPMINSD Y3, Y0, Y0
	VPMAXSD Y4, Y1, Y1
	ADDQ    $64, SI
	SUBQ    $16, CX
	JNZ     next

	VMOVDQU Y0, (R8)
	VMOVDQU Y1, (R9)
	VZEROUPPER
	RET

// func bounds64AVX2(values *int64, count int, lows, highs *[4]int64)
//
// It takes eight values at a time. Few of them widen the range, so it first only looks for one that does.
TEXT ·bounds64AVX2(SB), NOSPLIT, $0-32
	MOVQ    values+0(FP), SI
	MOVQ    count+8(FP), CX
	MOVQ    lows+16(FP), R8
	MOVQ    highs+24(FP), R9
	VMOVDQU (SI), Y0
	VMOVDQU (SI), Y1

next:
	VMOVDQU  (SI), Y2
	VMOVDQU  32(SI), Y3
	VPCMPGTQ Y2, Y0, Y4
	VPCMPGTQ Y3, Y0, Y5
	VPCMPGTQ Y1, Y2, Y6
	VPCMPGTQ Y1, Y3, Y7
	VPOR     Y4, Y5, Y5
	VPOR     Y6, Y7, Y7
	VPOR     Y5, Y7, Y7
	VPTEST   Y7, Y7
	JZ       within

	VPBLENDVB Y4, Y2, Y0, Y0
	VPBLENDVB Y6, Y2, Y1, Y1
	VPCMPGTQ  Y3, Y0, Y4
	VPCMPGTQ  Y1, Y3, Y6
	VPBLENDVB Y4, Y3, Y0, Y0
	VPBLENDVB Y6, Y3, Y1, Y1

within:
	ADDQ $64, SI
	SUBQ $8, CX
	JNZ  next

	VMOVDQU Y0, (R8)
	VMOVDQU Y1, (R9)
	VZEROUPPER
	RET

// SHIFTED takes the values of the eight rows in one byte of the bitmap, each shifted to its place.
#define SHIFTED(byte, into) \
	MOVBQZX byte(BX), AX;             \
	POPCNTQ AX, R9;                   \
	SHLQ    $5, AX;                   \
	VMOVDQU (SI), into;               \
	VPSLLVD (R8)(AX*1), into, into;   \
	LEAQ    (SI)(R9*4), SI

// func scatterAVX2(out *byte, bitmap *uint64, words int, values *int32, width int, shifts *[256][8]uint32)
//
// It takes 32 rows at a time. Each eight are added up into one lane, which is stored over the spare end of the last.
TEXT ·scatterAVX2(SB), NOSPLIT, $0-48
	MOVQ out+0(FP), DI
	MOVQ bitmap+8(FP), BX
	MOVQ words+16(FP), CX
	MOVQ values+24(FP), SI
	MOVQ width+32(FP), DX
	MOVQ shifts+40(FP), R8
	LEAQ (BX)(CX*8), CX      // the bitmap's end

rows:
	SHIFTED(0, Y0)
	SHIFTED(1, Y1)
	SHIFTED(2, Y2)
	SHIFTED(3, Y3)
	VPHADDD      Y1, Y0, Y0
	VPHADDD      Y3, Y2, Y2
	VPHADDD      Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, (DI)
	VPEXTRD      $1, X0, (DI)(DX*1)
	LEAQ         (DI)(DX*2), DI
	VPEXTRD      $2, X0, (DI)
	VPEXTRD      $3, X0, (DI)(DX*1)
	LEAQ         (DI)(DX*2), DI
	ADDQ         $4, BX
	CMPQ         BX, CX
	JB           rows

	VZEROUPPER
	RET
