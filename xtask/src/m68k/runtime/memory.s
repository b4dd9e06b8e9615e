| The C library's memory routines. They move long words wherever both addresses can be made even.

	routine	memcpy
	movem.l	4(%sp),%a0-%a1
	move.l	12(%sp),%d1
	moveq	#8,%d0
	cmp.l	%d0,%d1
	bcs.s	6f
	move.w	%a0,%d0
	sub.w	%a1,%d0
	lsr.b	#1,%d0
	bcs.s	6f
	move.w	%a0,%d0
	lsr.b	#1,%d0
	bcc.s	1f
	move.b	(%a1)+,(%a0)+
	subq.l	#1,%d1
1:	moveq	#16,%d0
	bra.s	3f
2:	.rept	4
	move.l	(%a1)+,(%a0)+
	.endr
3:	sub.l	%d0,%d1
	bcc.s	2b
	lsl.b	#5,%d1			| the low four bits of the count are left
	bcc.s	4f
	move.l	(%a1)+,(%a0)+
	move.l	(%a1)+,(%a0)+
4:	add.b	%d1,%d1
	bcc.s	41f
	move.l	(%a1)+,(%a0)+
41:	add.b	%d1,%d1
	bcc.s	42f
	move.w	(%a1)+,(%a0)+
42:	add.b	%d1,%d1
	bcc.s	7f
	move.b	(%a1)+,(%a0)+
	bra.s	7f
5:	move.b	(%a1)+,(%a0)+
6:	dbra	%d1,5b
	sub.l	#0x10000,%d1
	bcc.s	5b
7:	move.l	4(%sp),%d0
	move.l	%d0,%a0
	rts

	routine	memmove
	movem.l	4(%sp),%a0-%a1
	move.l	12(%sp),%d1
	move.l	%a0,%d0
	sub.l	%a1,%d0
	cmp.l	%d1,%d0
	bcs.s	1f
	jmp	memcpy			| which runs upwards
1:	add.l	%d1,%a0
	add.l	%d1,%a1
	lsr.b	#1,%d0
	bcs.s	5f
	move.w	%a0,%d0
	lsr.b	#1,%d0
	bcc.s	3f
	move.b	-(%a1),-(%a0)
	subq.l	#1,%d1
	bra.s	3f
2:	move.l	-(%a1),-(%a0)
3:	subq.l	#4,%d1
	bcc.s	2b
	addq.l	#4,%d1
	bra.s	5f
4:	move.b	-(%a1),-(%a0)
5:	dbra	%d1,4b
	sub.l	#0x10000,%d1
	bcc.s	4b
	move.l	%a0,%d0
	rts

	routine	memset
	move.l	4(%sp),%a0
	move.l	12(%sp),%d1
	moveq	#16,%d0
	cmp.l	%d0,%d1
	bcs.s	3f
	move.l	%d0,%a1
	move.w	%a0,%d0
	lsr.b	#1,%d0
	bcc.s	1f
	move.b	11(%sp),(%a0)+
	subq.l	#1,%d1
1:	move.b	11(%sp),-(%sp)		| a pushed byte is the high half of a word
	move.w	(%sp)+,%d0
	move.b	11(%sp),%d0
	move.w	%d0,-(%sp)
	swap	%d0
	move.w	(%sp)+,%d0
	bra.s	21f
2:	.rept	4
	move.l	%d0,(%a0)+
	.endr
21:	sub.l	%a1,%d1
	bcc.s	2b
	add.l	%a1,%d1
3:	move.b	11(%sp),%d0
	bra.s	5f
4:	move.b	%d0,(%a0)+
5:	dbra	%d1,4b
	move.l	4(%sp),%d0
	move.l	%d0,%a0
	rts

	routine	memcmp
	.globl	bcmp
bcmp:	movem.l	4(%sp),%a0-%a1
	move.l	12(%sp),%d1
	moveq	#0,%d0
	bra.s	2f
1:	cmpm.b	(%a1)+,(%a0)+
2:	dbne	%d1,1b
	bne.s	3f
	sub.l	#0x10000,%d1
	bcc.s	1b
	rts
3:	bcs.s	4f
	moveq	#1,%d0
	rts
4:	moveq	#-1,%d0
	rts

