#include "kernels.h"

enum { HANDS = 924 };

static uint16_t sixth(uint16_t sum)
{
    return (uint32_t)(uint16_t)(sum + 3) * 10923 >> 16;
}

static NOINLINE void average(uint16_t *worths, const uint16_t (*with_face)[6])
{
    for (int keep = KEEPS - 1; keep >= 0; keep--) {
        const uint16_t *larger = with_face[keep];
        worths[keep] = sixth(worths[larger[0]] + worths[larger[1]] + worths[larger[2]] +
                             worths[larger[3]] + worths[larger[4]] + worths[larger[5]]);
    }
}

static NOINLINE void allow_keeping(uint16_t *worths, const uint16_t (*with_face)[6])
{
    for (int keep = 0; keep < KEEPS; keep++) {
        uint16_t least = worths[keep];
        for (int face = 0; face < 6; face++) {
            uint16_t *worth = &worths[with_face[keep][face]];
            if (*worth < least)
                *worth = least;
        }
    }
}

uint32_t run_dice(const struct input *input)
{
    uint16_t worths[HANDS];
    uint32_t sum = 0;
    for (int hand = 0; hand < HANDS; hand++)
        worths[hand] = input->random[hand] << 5;
    average(worths, input->with_face);
    allow_keeping(worths, input->with_face);
    average(worths, input->with_face);
    for (int hand = 0; hand < HANDS; hand++)
        sum += worths[hand];
    return sum;
}
