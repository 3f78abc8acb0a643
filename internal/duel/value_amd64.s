//go:build !purego

// These do the sums of lookUpInGo and runInGo in value.go, in the same order; lookUpFoursAVX does four at once.
// A test holds them equal, bit for bit.

#include "go_asm.h"
#include "textflag.h"

// LOAD loads the outcome at offset(SI): its chance into Y8, and where its loss leads into AX, in bytes.
#define LOAD(offset) \
	MOVLQSX      (offset+outcome_loss)(SI), AX; \
	MOVL         (R8)(AX*4), AX;             \
	SHLQ         $5, AX;                     \
	VBROADCASTSD (offset+outcome_chance)(SI), Y8

// ADD adds that outcome to a total, for the stored node whose first value a register points at.
#define ADD(node, total) \
	VMULPD (node)(AX*1), Y8, Y9; \
	VADDPD Y9, total, total

// NODE points a register at the first value of the stored node of the nth lookup from BX.
#define NODE(n, register) \
	MOVLQSX (n*lookup__size+lookup_offset)(BX), register; \
	SHLQ    $5, register;                           \
	ADDQ    table_base+88(FP), register

// ENTER skips the lookup at BX if it cannot happen. Otherwise it points SI at its outcomes, and counts them in CX.
#define ENTER(skip) \
	MOVQ    life_0+48(FP), AX;    \
	CMPL    AX, lookup_maxLife(BX);     \
	JGT     skip;                 \
	MOVQ    life_1+56(FP), AX;    \
	CMPL    AX, (lookup_maxLife+4)(BX); \
	JGT     skip;                 \
	MOVLQSX lookup_first(BX), SI;   \
	MOVLQSX lookup_end(BX), CX;     \
	SUBQ    SI, CX;               \
	IMULQ   $outcome__size, SI;      \
	ADDQ    outcomes_base+24(FP), SI

// STORE writes the value and the advantage of the nth lookup from BX.
#define STORE(n, even, odd) \
	VADDPD  odd, even, Y9;            \
	VMOVUPD Y9, (n*value__size)(R10); \
	VMOVSD  X9, (n*8)(R11)

// func lookUpAVX(lookups []lookup, outcomes []outcome, life [2]int, targets []int32, table, values []value, advantages []float64)
TEXT ·lookUpAVX(SB), NOSPLIT, $0-160
	MOVQ lookups_base+0(FP), BX
	MOVQ lookups_len+8(FP), DX
	MOVQ targets_base+64(FP), R8
	MOVQ values_base+112(FP), R10
	MOVQ advantages_base+136(FP), R11
	JMP  anyLookups

lookup:
	ENTER(nextLookup)
	NODE(0, R9)
	VXORPD Y0, Y0, Y0 // even
	VXORPD Y1, Y1, Y1 // odd
	JMP    anyPairs

pair:
	LOAD(0)
	ADD(R9, Y0)
	LOAD(outcome__size)
	ADD(R9, Y1)
	ADDQ $(2*outcome__size), SI
	SUBQ $2, CX

anyPairs:
	CMPQ  CX, $2
	JGE   pair
	TESTQ CX, CX
	JZ    store
	LOAD(0)
	ADD(R9, Y0)

store:
	STORE(0, Y0, Y1)

nextLookup:
	ADDQ $lookup__size, BX
	ADDQ $value__size, R10
	ADDQ $8, R11

anyLookups:
	DECQ DX
	JGE  lookup
	VZEROUPPER
	RET

#define ADDFOUR(a, b, c, d) \
	ADD(R9, a);  \
	ADD(R12, b); \
	ADD(R13, c); \
	ADD(DI, d)

// func lookUpFoursAVX(lookups []lookup, outcomes []outcome, life [2]int, targets []int32, table, values []value, advantages []float64)
TEXT ·lookUpFoursAVX(SB), NOSPLIT, $0-160
	MOVQ lookups_base+0(FP), BX
	MOVQ lookups_len+8(FP), DX
	MOVQ targets_base+64(FP), R8
	MOVQ values_base+112(FP), R10
	MOVQ advantages_base+136(FP), R11
	JMP  anyFours

four:
	ENTER(nextFour)
	NODE(0, R9)
	NODE(1, R12)
	NODE(2, R13)
	NODE(3, DI)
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
	LOAD(0)
	ADDFOUR(Y0, Y1, Y2, Y3)
	LOAD(outcome__size)
	ADDFOUR(Y4, Y5, Y6, Y7)
	ADDQ $(2*outcome__size), SI
	SUBQ $2, CX

anyPairs:
	CMPQ  CX, $2
	JGE   pair
	TESTQ CX, CX
	JZ    store
	LOAD(0)
	ADDFOUR(Y0, Y1, Y2, Y3)

store:
	STORE(0, Y0, Y4)
	STORE(1, Y1, Y5)
	STORE(2, Y2, Y6)
	STORE(3, Y3, Y7)

nextFour:
	ADDQ $(4*lookup__size), BX
	ADDQ $(4*value__size), R10
	ADDQ $(4*8), R11

anyFours:
	SUBQ $4, DX
	JGE  four
	VZEROUPPER
	RET

// func runAVX(sums []sum, terms []term, values []value, advantages []float64)
TEXT ·runAVX(SB), NOSPLIT, $0-96
	MOVQ sums_base+0(FP), BX
	MOVQ sums_len+8(FP), DX
	MOVQ terms_base+24(FP), SI
	MOVQ values_base+48(FP), R10
	MOVQ advantages_base+72(FP), R11
	JMP  anySums

sum:
	MOVLQSX sum_terms(BX), CX
	VXORPD  Y0, Y0, Y0
	JMP     anyTerms

term:
	MOVLQSX      term_index(SI), AX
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
