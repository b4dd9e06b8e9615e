| What Rust cannot say: the first instruction, a change of stacks, and calls through vectors that no crate knows.

	.section .text.entry,"ax"
	.globl	_start
_start:
	bra.s	1f
	.weak	parlour_launched
	jmp	parlour_launched	| where the launcher comes in
1:	movem.l	%d2-%d7/%a2-%a6,-(%sp)
	move.l	%sp,%a0
	move.l	%a0,%d0
	and.w	#-8,%d0			| Rust counts on an aligned stack
	move.l	%d0,%sp
	move.l	%a0,-(%sp)
	subq.l	#4,%sp
	jsr	parlour_start
	move.l	4(%sp),%sp
	movem.l	(%sp)+,%d2-%d7/%a2-%a6
	rts

| on_own_stack(stack: *mut StackSwapStruct) -> i32 calls parlour_run.
| leave_own_stack(code) makes it return from any depth.
	.section .text.on_own_stack,"ax"
	.globl	on_own_stack, leave_own_stack
on_own_stack:
	movem.l	%d2-%d7/%a2-%a6,-(%sp)
	move.l	48(%sp),%a0
	move.l	%a0,swap
	move.l	4.w,%a6
	jsr	-732(%a6)		| StackSwap
	move.l	%sp,top
	jsr	parlour_run
	move.l	%d0,%d2
	bra.s	1f
leave_own_stack:
	move.l	4(%sp),%d2
	move.l	top,%sp
1:	move.l	swap,%a0
	move.l	4.w,%a6
	jsr	-732(%a6)
	move.l	%d2,%d0
	movem.l	(%sp)+,%d2-%d7/%a2-%a6
	rts

| begin_io(request) is SendIO without clearing the request's flags.
	.section .text.begin_io,"ax"
	.globl	begin_io
begin_io:
	move.l	4(%sp),%a1
	move.l	%a6,-(%sp)
	move.l	20(%a1),%a6		| io_Device
	jsr	-30(%a6)
	move.l	(%sp)+,%a6
	rts

| call_library(base, offset, registers) loads d0 to d3 and a0 to a3 from eight long words, and calls that function.
	.section .text.call_library,"ax"
	.globl	call_library
call_library:
	movem.l	%d2-%d3/%a2-%a4/%a6,-(%sp)
	move.l	28(%sp),%a6
	move.l	32(%sp),%a4
	add.l	%a6,%a4
	move.l	36(%sp),%a0
	movem.l	(%a0),%d0-%d3/%a0-%a3
	jsr	(%a4)
	movem.l	(%sp)+,%d2-%d3/%a2-%a4/%a6
	rts

	.section .bss.start,"aw",@nobits
	.balign	4
swap:	.skip	4
top:	.skip	4
