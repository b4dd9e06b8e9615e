| Where the puppet's patches of system functions lead.

| Entered with the value of a failure, the original function and the caller's address on the stack.
	.section .text.failing_hook,"ax"
	.globl	failing_hook
failing_hook:
	movem.l	%d0-%d1/%a0-%a1,-(%sp)
	move.l	24(%sp),-(%sp)
	jsr	puppet_should_fail
	addq.l	#4,%sp
	tst.l	%d0
	movem.l	(%sp)+,%d0-%d1/%a0-%a1
	bne.s	1f
	addq.l	#4,%sp
	rts				| to the original
1:	move.l	(%sp),%d0
	addq.l	#8,%sp
	rts

| Entered likewise, in place of a call that is timed.
	.section .text.timing_hook,"ax"
	.globl	timing_hook
timing_hook:
	move.l	%a1,-(%sp)
	pea	1f
	move.l	12(%sp),-(%sp)
	rts				| to the original
1:	move.l	%d0,8(%sp)
	move.l	12(%sp),-(%sp)		| the caller
	move.l	8(%sp),-(%sp)		| which call it is
	move.l	8(%sp),-(%sp)		| a1
	jsr	puppet_timed
	lea	20(%sp),%sp
	move.l	(%sp)+,%d0
	rts

| Entered likewise, as a function of a library or device that the puppet has made.
	.section .text.stand_in_hook,"ax"
	.globl	stand_in_hook
stand_in_hook:
	movem.l	%d0-%d1/%a0-%a1/%a6,-(%sp)
	link	%a5,#0
	move.l	%sp,%d0
	and.w	#-8,%d0			| Rust counts on an aligned stack
	move.l	%d0,%sp
	subq.l	#4,%sp
	pea	4(%a5)
	jsr	puppet_stand_in
	unlk	%a5
	lea	28(%sp),%sp
	rts

| Entered likewise, in place of a call that gives null if it fails.
	.section .text.weighing_hook,"ax"
	.globl	weighing_hook
weighing_hook:
	movem.l	%d0-%d1/%a0-%a1,-(%sp)
	jsr	puppet_free_memory
	move.l	%d0,16(%sp)
	movem.l	(%sp)+,%d0-%d1/%a0-%a1
	pea	1f
	move.l	8(%sp),-(%sp)
	rts				| to the original
1:	tst.l	%d0
	bne.s	2f
	move.l	8(%sp),-(%sp)		| the caller
	move.l	4(%sp),-(%sp)		| the free memory before
	jsr	puppet_call_failed
	addq.l	#8,%sp
	moveq	#0,%d0
2:	addq.l	#8,%sp
	rts

| Entered likewise, in place of Enqueue, which it runs without interrupts. Disable and Enable would not do, as they
| may switch tasks.
	.section .text.enqueue_hook,"ax"
	.globl	enqueue_hook
enqueue_hook:
	move.w	0xdff01c,(%sp)		| INTENAR
	move.w	#0x4000,0xdff09a	| INTENA: all off
	pea	1f
	move.l	8(%sp),-(%sp)
	rts				| to the original
1:	btst	#6,(%sp)		| were they on?
	beq.s	2f
	move.w	#0xc000,0xdff09a
2:	addq.l	#8,%sp
	rts

| Entered likewise, in place of AllocMiscResource.
	.section .text.claim_hook,"ax"
	.globl	claim_hook
claim_hook:
	move.l	%a1,%a0
	addq.l	#4,%sp
	rts				| to the original
