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

| Entered likewise, in place of a blit.
	.section .text.timing_hook,"ax"
	.globl	timing_hook
timing_hook:
	move.l	%a2,(%sp)
	move.l	4(%sp),%a2
	jsr	(%a2)
	move.l	(%sp),%a2
	addq.l	#8,%sp
	move.l	%d0,-(%sp)
	move.l	4(%sp),-(%sp)
	jsr	puppet_blitted
	addq.l	#4,%sp
	move.l	(%sp)+,%d0
	rts

| A server of the vertical blank, which must leave the Z flag set.
	.section .text.watchdog_hook,"ax"
	.globl	watchdog_hook
watchdog_hook:
	jsr	puppet_look_for_lost_tasks
	moveq	#0,%d0
	rts
