#include "textflag.h"

// func walshHadamardAVX2(to, from *uint64, words int)
//
// The passes are those of walshHadamardInWords, on four words at once.
TEXT ·walshHadamardAVX2(SB), NOSPLIT, $0-24
	MOVQ to+0(FP), DI
	MOVQ from+8(FP), SI
	MOVQ words+16(FP), CX
	SHLQ $3, CX                  // in bytes, as is the stride
	XORQ AX, AX

	// The first pass is within each vector: a word meets its neighbour, and then a pair the other pair.
within:
	VMOVDQU  (SI)(AX*1), Y0
	VPSHUFD  $0x4E, Y0, Y1
	VPADDQ   Y0, Y1, Y2
	VPSUBQ   Y0, Y1, Y3
	VPBLENDD $0xCC, Y3, Y2, Y0   // sums in words 0 and 2, differences in 1 and 3
	VPERMQ   $0x4E, Y0, Y1
	VPADDQ   Y0, Y1, Y2
	VPSUBQ   Y0, Y1, Y3
	VPBLENDD $0xF0, Y3, Y2, Y0   // sums in words 0 and 1, differences in 2 and 3
	VMOVDQU  Y0, (DI)(AX*1)
	ADDQ     $32, AX
	CMPQ     AX, CX
	JB       within

	LEAQ (DI)(CX*1), R8          // the end
	MOVQ $32, BX                 // the stride

pass:
	LEAQ (BX)(BX*2), DX          // three strides
	MOVQ DI, AX

group:
	LEAQ (AX)(BX*1), R9          // the end of the group's first quarter

butterfly:
	VMOVDQU (AX), Y0
	VMOVDQU (AX)(BX*1), Y1
	VMOVDQU (AX)(BX*2), Y2
	VMOVDQU (AX)(DX*1), Y3
	VPADDQ  Y1, Y0, Y4
	VPSUBQ  Y1, Y0, Y5
	VPADDQ  Y3, Y2, Y6
	VPSUBQ  Y3, Y2, Y7
	VPADDQ  Y6, Y4, Y0
	VPADDQ  Y7, Y5, Y1
	VPSUBQ  Y6, Y4, Y2
	VPSUBQ  Y7, Y5, Y3
	VMOVDQU Y0, (AX)
	VMOVDQU Y1, (AX)(BX*1)
	VMOVDQU Y2, (AX)(BX*2)
	VMOVDQU Y3, (AX)(DX*1)
	ADDQ    $32, AX
	CMPQ    AX, R9
	JB      butterfly

	ADDQ DX, AX
	CMPQ AX, R8
	JB   group

	SHLQ $2, BX
	CMPQ BX, CX
	JB   pass

	VZEROUPPER
	RET

// func skipAVX2(scores *uint64, words int, lift uint64) int
//
// It takes sixteen words at a time, and lifts the highest score of each lane.
TEXT ·skipAVX2(SB), NOSPLIT, $0-32
	MOVQ         scores+0(FP), SI
	MOVQ         words+8(FP), CX
	MOVQ         lift+16(FP), AX
	VMOVQ        AX, X1
	VPBROADCASTQ X1, Y1
	XORQ         AX, AX

next:
	VMOVDQU   (SI)(AX*8), Y0
	VPMAXUW   32(SI)(AX*8), Y0, Y0
	VPMAXUW   64(SI)(AX*8), Y0, Y0
	VPMAXUW   96(SI)(AX*8), Y0, Y0
	VPADDW    Y1, Y0, Y0
	VPMOVMSKB Y0, DX
	TESTL     $0xAAAAAAAA, DX    // the top bit of each lane's high byte
	JNZ       done
	ADDQ      $16, AX
	CMPQ      AX, CX
	JB        next

done:
	MOVQ AX, ret+24(FP)
	VZEROUPPER
	RET
