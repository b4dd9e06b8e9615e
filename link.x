/* Each output section becomes one hunk, which the Amiga loads wherever it finds room. */
SECTIONS
{
    . = 0x10000;

    .text : {
        *(.text.entry .text.entry.*)    /* AmigaDOS starts a program at its first byte */
        KEEP(*(.text.keep))             /* found by scanning, like a version string */
        *(.text .text.*)
    }
    .rodata : ALIGN(8) { *(.rodata .rodata.*) }
    .data : ALIGN(8) { *(.data .data.*) }
    .bss : ALIGN(8) { *(.bss .bss.* COMMON) }

    /* The sections .part.NAME follow by themselves. They become files, not hunks. */

    /DISCARD/ : { *(.eh_frame*) *(.note*) *(.comment) }
}
