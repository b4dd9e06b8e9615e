| unpack(packed, start, end) undoes xtask/src/package/packed/, which describes the format.
| a0 reads, a1 writes up to a3, d1 holds unread bits above a 1, and d2 is the last distance, negated.

| Shifts the next bit into the carry and X.
	.macro	bit
	add.b	%d1,%d1
	bne.s	.Lhave\@
	move.b	(%a0)+,%d1
	addx.b	%d1,%d1
.Lhave\@:
	.endm

| Reads a number of 1 or more into d0.
	.macro	number
	moveq	#1,%d0
	bit
	bcc.s	.Ldone\@
.Lmore\@:
	bit
	addx.w	%d0,%d0
	bit
	bcs.s	.Lmore\@
.Ldone\@:
	.endm

	routine	unpack
	movem.l	%d2/%a2-%a3,-(%sp)
	movem.l	16(%sp),%a0-%a1/%a3
	moveq	#-128,%d1
	moveq	#-1,%d2

literals:
	number
	subq.w	#1,%d0
1:	move.b	(%a0)+,(%a1)+
	dbra	%d0,1b
	cmp.l	%a3,%a1
	bcc	done
	bit
	bcs.s	new_distance
	number
	subq.w	#1,%d0
	bra.s	copy

new_distance:
	number
	neg.b	%d0
	move.b	%d0,-(%sp)		| a quick way to the high byte
	move.w	(%sp)+,%d2
	move.b	(%a0)+,%d2
	number
copy:
	lea	(%a1,%d2.l),%a2
2:	move.b	(%a2)+,(%a1)+
	dbra	%d0,2b
	cmp.l	%a3,%a1
	bcc.s	done
	bit
	bcs.s	new_distance
	bra	literals

done:
	movem.l	(%sp)+,%d2/%a2-%a3
	rts
