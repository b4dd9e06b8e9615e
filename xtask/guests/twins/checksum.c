#include "kernels.h"

/* The CRC is linear, so each entry is the sum of those of its bits. */
#define ENTRY(n) (((n) & 1) * 0x1021 ^ ((n) & 2) * 0x1021 ^ ((n) & 4) * 0x1021 ^ ((n) & 8) * 0x1021 ^ \
                  ((n) >> 4 & 1) * 0x1231 ^ ((n) >> 5 & 1) * 0x2462 ^ ((n) >> 6 & 1) * 0x48c4 ^ ((n) >> 7) * 0x9188)
#define FOUR(n) ENTRY(n), ENTRY(n + 1), ENTRY(n + 2), ENTRY(n + 3)
#define SIXTEEN(n) FOUR(n), FOUR(n + 4), FOUR(n + 8), FOUR(n + 12)
#define SIXTY_FOUR(n) SIXTEEN(n), SIXTEEN(n + 16), SIXTEEN(n + 32), SIXTEEN(n + 48)

static const uint16_t table[256] = {SIXTY_FOUR(0), SIXTY_FOUR(64), SIXTY_FOUR(128), SIXTY_FOUR(192)};

static NOINLINE uint16_t crc(const uint8_t *bytes, size_t length)
{
    uint16_t crc = 0;
    for (size_t at = 0; at < length; at++)
        crc = crc << 8 ^ table[(uint8_t)(crc >> 8) ^ bytes[at]];
    return crc;
}

uint32_t run_checksum(const struct input *input)
{
    uint32_t sum = 0;
    for (const uint8_t *frame = input->random; frame < input->random + 4096; frame += 256)
        sum += crc(frame, frame[0]);
    return sum;
}
