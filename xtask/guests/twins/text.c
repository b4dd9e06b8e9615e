#include "kernels.h"

enum { ROWS = 9 };

typedef uint16_t glyph[ROWS + 1];

static uint32_t decode(const uint8_t **text)
{
    uint32_t first = *(*text)++;
    if (first < 0x80)
        return first;
    uint32_t rest = *(*text)++ & 0x3f;
    if (first < 0xe0)
        return (first & 0x1f) << 6 | rest;
    rest = rest << 6 | (*(*text)++ & 0x3f);
    if (first < 0xf0)
        return (first & 0x0f) << 12 | rest;
    return (first & 7) << 18 | rest << 6 | (*(*text)++ & 0x3f);
}

static uint8_t index_of(uint32_t character)
{
    if (character >= ' ' && character <= '~')
        return character - ' ';
    return character >= 0xa0 && character <= 0xff ? character - 0xa0 + 95 : '?' - ' ';
}

static NOINLINE void gather(uint16_t *gathered, const uint16_t *rows, uint16_t shift)
{
    for (int row = 0; row < ROWS; row++)
        gathered[row] |= rows[row] >> (shift & 15);
}

static NOINLINE uint16_t flush(uint16_t *gathered, const uint16_t *rows, uint16_t shift, uint16_t hash)
{
    for (int row = 0; row < ROWS; row++) {
        hash = (hash + hash) ^ gathered[row];
        gathered[row] = rows[row] << (~shift & 15);
    }
    return hash;
}

static NOINLINE uint32_t write(const uint8_t *text, const uint8_t *end, const glyph *glyphs)
{
    uint16_t gathered[ROWS] = {0}, x = 0, hash = 0;
    while (text != end) {
        const uint16_t *rows = glyphs[index_of(decode(&text))];
        uint16_t shift = x & 15, advance = (rows[ROWS] & 3) + 5;
        x += advance;
        gather(gathered, rows, shift);
        if (shift + advance >= 16)
            hash = flush(gathered, rows, shift, hash);
    }
    return (uint32_t)x << 16 | hash;
}

uint32_t run_text(const struct input *input)
{
    return write(input->text, input->text + sizeof input->text, (const glyph *)input->with_face);
}
