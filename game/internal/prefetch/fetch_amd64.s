#include "textflag.h"

TEXT ·fetchEach(SB), NOSPLIT, $0-32
	MOVQ first+0(FP), SI
	MOVQ count+8(FP), DI
	MOVQ stride+16(FP), DX
	MOVQ bytes+24(FP), BX

pointer:
	MOVQ (SI), AX
	MOVQ BX, CX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	SUBQ       $64, CX
	JGT        line
	ADDQ       DX, SI
	DECQ       DI
	JGT        pointer
	RET

TEXT ·fetchSized(SB), NOSPLIT, $0-32
	MOVQ first+0(FP), SI
	MOVQ count+8(FP), DI
	MOVQ stride+16(FP), DX
	MOVQ bytes+24(FP), BX

pointer:
	MOVQ    (SI), AX
	MOVBQZX (BX), CX
	ADDQ    AX, CX
	ANDQ    $-64, AX

line:
	PREFETCHT0 (AX)
	ADDQ       $64, AX
	CMPQ       AX, CX
	JLT        line
	ADDQ       DX, SI
	ADDQ       DX, BX
	DECQ       DI
	JGT        pointer
	RET

TEXT ·fetchTwo(SB), NOSPLIT, $0-8
	MOVQ       p+0(FP), AX
	PREFETCHT0 (AX)
	PREFETCHT0 64(AX)
	RET
