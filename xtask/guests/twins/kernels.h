/* Twins in plain C of the kernels in src/bin/kernels/. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint-gcc.h>

#define NOINLINE __attribute__((noinline))

enum { KEEPS = 462 };

struct input {
    uint16_t with_face[KEEPS][6];
    uint8_t random[4096];
    uint8_t text[256];
};

typedef uint32_t kernel(const struct input *);
kernel run_tricks, run_dice, run_net, run_moves, run_text, run_checksum;
