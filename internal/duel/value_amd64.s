//go:build !purego

// These do the sums of weighPlainly and runPlainly in value.go, in the same order; weighFoursAVX does four at once.
// A test holds them equal, bit for bit.

#include "go_asm.h"
#include "textflag.h"

// AIM loads the blow at offset(SI): its chance into Y8, and where its loss leads into AX, in bytes.
#define AIM(offset) \
	MOVLQSX      (offset+blow_loss)(SI), AX; \
	MOVL         (R8)(AX*4), AX;             \
	SHLQ         $5, AX;                     \
	VBROADCASTSD (offset+blow_chance)(SI), Y8

// ADD adds that blow to a total, for the seat whose first value a register points at.
#define ADD(seat, total) \
	VMULPD (seat)(AX*1), Y8, Y9; \
	VADDPD Y9, total, total

// SEAT points a register at the first value of the seat of the nth fall from BX.
#define SEAT(n, register) \
	MOVLQSX (n*fall__size+fall_seat)(BX), register; \
	SHLQ    $5, register;                           \
	ADDQ    past_base+88(FP), register

// ENTER skips the fall at BX if it cannot happen. Otherwise it points SI at its blows, and counts them in CX.
#define ENTER(skip) \
	MOVQ    life0+48(FP), AX;     \
	CMPL    AX, fall_top(BX);     \
	JGT     skip;                 \
	MOVQ    life1+56(FP), AX;     \
	CMPL    AX, (fall_top+4)(BX); \
	JGT     skip;                 \
	MOVLQSX fall_first(BX), SI;   \
	MOVLQSX fall_end(BX), CX;     \
	SUBQ    SI, CX;               \
	IMULQ   $blow__size, SI;      \
	ADDQ    blows_base+24(FP), SI

// STORE writes the value and the edge of the nth fall from BX.
#define STORE(n, even, odd) \
	VADDPD  odd, even, Y9;            \
	VMOVUPD Y9, (n*value__size)(R10); \
	VMOVSD  X9, (n*8)(R11)

// func weighAVX(falls []fall, blows []blow, life0, life1 int, targets []int32, past, values []value, edges []float64)
TEXT ·weighAVX(SB), NOSPLIT, $0-160
	MOVQ falls_base+0(FP), BX
	MOVQ falls_len+8(FP), DX
	MOVQ targets_base+64(FP), R8
	MOVQ values_base+112(FP), R10
	MOVQ edges_base+136(FP), R11
	JMP  anyFalls

fall:
	ENTER(nextFall)
	SEAT(0, R9)
	VXORPD Y0, Y0, Y0 // even
	VXORPD Y1, Y1, Y1 // odd
	JMP    anyPairs

pair:
	AIM(0)
	ADD(R9, Y0)
	AIM(blow__size)
	ADD(R9, Y1)
	ADDQ $(2*blow__size), SI
	SUBQ $2, CX

anyPairs:
	CMPQ  CX, $2
	JGE   pair
	TESTQ CX, CX
	JZ    store
	AIM(0)
	ADD(R9, Y0)

store:
	STORE(0, Y0, Y1)

nextFall:
	ADDQ $fall__size, BX
	ADDQ $value__size, R10
	ADDQ $8, R11

anyFalls:
	DECQ DX
	JGE  fall
	VZEROUPPER
	RET

#define ADDFOUR(a, b, c, d) \
	ADD(R9, a);  \
	ADD(R12, b); \
	ADD(R13, c); \
	ADD(DI, d)

// func weighFoursAVX(falls []fall, blows []blow, life0, life1 int, targets []int32, past, values []value, edges []float64)
TEXT ·weighFoursAVX(SB), NOSPLIT, $0-160
	MOVQ falls_base+0(FP), BX
	MOVQ falls_len+8(FP), DX
	MOVQ targets_base+64(FP), R8
	MOVQ values_base+112(FP), R10
	MOVQ edges_base+136(FP), R11
	JMP  anyFours

four:
	ENTER(nextFour)
	SEAT(0, R9)
	SEAT(1, R12)
	SEAT(2, R13)
	SEAT(3, DI)
	VXORPD Y0, Y0, Y0 // even
	VXORPD Y1, Y1, Y1
	VXORPD Y2, Y2, Y2
	VXORPD Y3, Y3, Y3
	VXORPD Y4, Y4, Y4 // odd
	VXORPD Y5, Y5, Y5
	VXORPD Y6, Y6, Y6
	VXORPD Y7, Y7, Y7
	JMP    anyPairs

pair:
	AIM(0)
	ADDFOUR(Y0, Y1, Y2, Y3)
	AIM(blow__size)
	ADDFOUR(Y4, Y5, Y6, Y7)
	ADDQ $(2*blow__size), SI
	SUBQ $2, CX

anyPairs:
	CMPQ  CX, $2
	JGE   pair
	TESTQ CX, CX
	JZ    store
	AIM(0)
	ADDFOUR(Y0, Y1, Y2, Y3)

store:
	STORE(0, Y0, Y4)
	STORE(1, Y1, Y5)
	STORE(2, Y2, Y6)
	STORE(3, Y3, Y7)

nextFour:
	ADDQ $(4*fall__size), BX
	ADDQ $(4*value__size), R10
	ADDQ $(4*8), R11

anyFours:
	SUBQ $4, DX
	JGE  four
	VZEROUPPER
	RET

// func runAVX(sums []sum, terms []term, values []value, edges []float64)
TEXT ·runAVX(SB), NOSPLIT, $0-96
	MOVQ sums_base+0(FP), BX
	MOVQ sums_len+8(FP), DX
	MOVQ terms_base+24(FP), SI
	MOVQ values_base+48(FP), R10
	MOVQ edges_base+72(FP), R11
	JMP  anySums

sum:
	MOVLQSX sum_terms(BX), CX
	VXORPD  Y0, Y0, Y0
	JMP     anyTerms

term:
	MOVLQSX      term_at(SI), AX
	SHLQ         $5, AX
	VBROADCASTSD term_chance(SI), Y2
	VMULPD       (R10)(AX*1), Y2, Y2
	VADDPD       Y2, Y0, Y0
	ADDQ         $term__size, SI

anyTerms:
	DECQ    CX
	JGE     term
	MOVLQSX sum_into(BX), AX
	VMOVSD  X0, (R11)(AX*8)
	SHLQ    $5, AX
	VMOVUPD Y0, (R10)(AX*1)
	ADDQ    $sum__size, BX

anySums:
	DECQ DX
	JGE  sum
	VZEROUPPER
	RET
