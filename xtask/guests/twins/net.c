#include "kernels.h"

enum { FEATURES = 24, FIRST = 64, SECOND = 32 };
enum { SECOND_START = FEATURES * FIRST, OUTPUT_START = SECOND_START + FIRST * SECOND };

static NOINLINE void add_input(int16_t *first, const int8_t *weights, uint8_t feature, int16_t amount)
{
    const int8_t *row = weights + feature * FIRST;
    for (int unit = 0; unit < FIRST; unit++)
        first[unit] += amount * row[unit];
}

static NOINLINE void add_unit(int32_t *second, const int8_t *weights, size_t unit, int16_t activity)
{
    const int8_t *row = weights + SECOND_START + unit * SECOND;
    for (int next = 0; next < SECOND; next++)
        second[next] += activity * row[next];
}

uint32_t run_net(const struct input *input)
{
    const int8_t *weights = (const int8_t *)input->random;
    int16_t first[FIRST] = {0};
    int32_t second[SECOND] = {0}, output = 0;
    for (uint8_t feature = 0; feature < FEATURES; feature++)
        add_input(first, weights, feature, weights[4000 + feature] & 7);
    for (size_t unit = 0; unit < FIRST; unit++)
        if (first[unit] > 0)
            add_unit(second, weights, unit, first[unit]);
    for (size_t unit = 0; unit < SECOND; unit++)
        if (second[unit] > 0)
            output += (second[unit] >> 6) * weights[OUTPUT_START + unit];
    return output;
}
