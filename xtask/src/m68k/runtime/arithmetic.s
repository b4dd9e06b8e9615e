| The 32-bit arithmetic that a 68000 lacks. As in C, arguments are on the stack, the result is in d0,
| and d0, d1, a0 and a1 are scratch.

	routine	__mulsi3
	move.w	4(%sp),%d0
	mulu.w	10(%sp),%d0
	move.w	6(%sp),%d1
	mulu.w	8(%sp),%d1
	add.w	%d1,%d0
	swap	%d0
	clr.w	%d0
	move.w	6(%sp),%d1
	mulu.w	10(%sp),%d1
	add.l	%d1,%d0
	rts

| Divides d0 by d1, unsigned. The quotient is in d0 and the remainder in d1.
	routine	__divide
	cmp.l	#0xffff,%d1
	bhi.s	2f
	divu.w	%d1,%d0
	bvs.s	1f
	move.l	%d0,%d1
	clr.w	%d1
	swap	%d1
	and.l	#0xffff,%d0
	rts
1:	move.l	%d2,%a0			| a long quotient, a word at a time
	move.l	%d0,%d2
	clr.w	%d2
	swap	%d2
	divu.w	%d1,%d2
	swap	%d0
	move.w	%d2,%d0
	swap	%d0
	move.w	%d0,%d2
	divu.w	%d1,%d2
	move.w	%d2,%d0
	swap	%d2
	move.w	%d2,%d1
	move.l	%a0,%d2
	rts
2:	move.l	%d2,%a0			| a long divisor leaves a quotient of 16 bits
	move.l	%d1,%a1
	move.l	%d0,%d1
	clr.w	%d1
	swap	%d1
	swap	%d0
	clr.w	%d0
	moveq	#15,%d2
3:	add.l	%d0,%d0
	addx.l	%d1,%d1
	cmp.l	%a1,%d1
	bcs.s	4f
	sub.l	%a1,%d1
	addq.w	#1,%d0
4:	dbra	%d2,3b
	move.l	%a0,%d2
	rts

| Divides the magnitude of d0 by that of d1.
	routine	__divide_magnitudes
	tst.l	%d0
	bpl.s	1f
	neg.l	%d0
1:	tst.l	%d1
	bpl.s	2f
	neg.l	%d1
2:	jmp	__divide

	routine	__udivsi3
	movem.l	4(%sp),%d0-%d1
	jmp	__divide

	routine	__umodsi3
	movem.l	4(%sp),%d0-%d1
	jsr	__divide
	move.l	%d1,%d0
	rts

	routine	__divsi3
	movem.l	4(%sp),%d0-%d1
	jsr	__divide_magnitudes
	tst.b	4(%sp)
	bpl.s	1f
	neg.l	%d0
1:	tst.b	8(%sp)
	bpl.s	2f
	neg.l	%d0
2:	rts

	routine	__modsi3
	movem.l	4(%sp),%d0-%d1
	jsr	__divide_magnitudes
	move.l	%d1,%d0
	tst.b	4(%sp)
	bpl.s	1f
	neg.l	%d0
1:	rts

