| The tag by which Exec finds the device, and the ways from its registers into Rust.

	.section .text.entry,"ax"
	.globl	_start, device_name, device_id
_start:
	moveq	#-1,%d0			| for whoever runs it as a program
	rts

tag:	.short	0x4AFC
	.long	tag, tag_end
	.byte	0x80, 39, 3, 0		| RTF_AUTOINIT, version, NT_DEVICE, priority
	.long	device_name, device_id, table
tag_end:
table:	.long	36, vectors, 0, init	| the base is a bare Library
vectors:
	.long	open, close, expunge, nothing, begin_io, abort_io, -1

device_name:
	.asciz	"parlourserial.device"
	.ascii	"$VER: "
device_id:
	.asciz	"parlourserial 39.1 (25.12.2026)\r\n"
	.balign	2

| Calls a function with registers as its arguments, on the aligned stack that Rust counts on.
	.macro	bridge name, function, last_first:vararg
\name:	link	%a5,#0
	move.l	%sp,-(%sp)
	and.w	#-8,2(%sp)
	move.l	(%sp),%sp
	.ifnb	\last_first
	.irp	register,\last_first
	move.l	\register,-(%sp)
	.endr
	.endif
	jsr	\function
	unlk	%a5
	.endm

	bridge	init, device_init, %a0, %d0
	rts
	bridge	open, device_open, %d1, %d0, %a1, %a6
	rts
	bridge	close, device_close, %a1, %a6
	rts
	bridge	expunge, device_expunge, %a6, %a6
	rts
	bridge	begin_io, device_begin_io, %a1, %a1
	rts
	bridge	abort_io, device_abort_io, %a1, %a1
	rts

	.globl	on_byte_received, on_room_to_send, on_frame
	bridge	on_byte_received, receive_byte
	rts
	bridge	on_room_to_send, send_byte
	rts
	bridge	on_frame, wake_sender
nothing:
	moveq	#0,%d0			| which also lets the next interrupt server run
	rts
