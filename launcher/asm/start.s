| The launcher's first instruction.

	.section .text.entry,"ax"
	.globl	_start
_start:
	link	%a5,#0
	move.l	%sp,%d0
	and.w	#-8,%d0			| Rust counts on an aligned stack
	move.l	%d0,%sp
	jsr	launcher_main
	unlk	%a5
	rts
