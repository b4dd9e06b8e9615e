#include "kernels.h"

enum { STACKS = 5, HIGHEST_STALK = 9 };
enum { TAKE_FRONT, TAKE_BACK, CYCLE, MOVE, FOUR, DISCARD };

typedef void visitor(void *context, uint8_t kind, uint8_t from, uint8_t to);

struct stack {
    uint8_t length, cards[15];
};

static bool fits(uint8_t card, uint8_t top)
{
    return card <= HIGHEST_STALK ? card > top : card >= 14 && top >= 6;
}

static void jack_steps(const uint8_t *cards, size_t length, uint8_t from, uint8_t top, visitor *visit, void *context)
{
    if (length == 0)
        return;
    if (fits(cards[length - 1], top))
        visit(context, TAKE_FRONT, from, 0);
    if (length >= 2) {
        if (fits(cards[0], top))
            visit(context, TAKE_BACK, from, 0);
        visit(context, CYCLE, from, 0);
    }
    for (uint8_t to = 0; to < STACKS; to++)
        if (to != from)
            visit(context, MOVE, from, to);
}

static void giant_steps(const uint8_t *cards, size_t length, uint8_t from, visitor *visit, void *context)
{
    for (size_t index = 0; index < length; index++)
        if (cards[index] <= HIGHEST_STALK)
            visit(context, DISCARD, from, index);
    for (uint8_t to = 0; to < STACKS; to++) {
        if (to == from || length == 0)
            continue;
        visit(context, MOVE, from, to);
        if (length >= 4)
            visit(context, FOUR, from, to);
    }
}

static NOINLINE void steps(const struct stack *castle, bool jack, uint8_t top, visitor *visit, void *context)
{
    for (uint8_t from = 0; from < STACKS; from++) {
        if (jack)
            jack_steps(castle[from].cards, castle[from].length, from, top, visit, context);
        else
            giant_steps(castle[from].cards, castle[from].length, from, visit, context);
    }
}

static void note(void *context, uint8_t kind, uint8_t from, uint8_t to)
{
    uint16_t *hash = context;
    *hash = (uint16_t)(*hash << 1 | *hash >> 15) + (uint8_t)((kind ^ from << 3) + to);
}

uint32_t run_moves(const struct input *input)
{
    struct stack castle[STACKS];
    uint16_t hash = 0;
    visitor *volatile visit = note;
    for (int stack = 0; stack < STACKS; stack++) {
        const uint8_t *bytes = input->random + 16 * stack;
        castle[stack].length = bytes[15] & 15;
        for (int card = 0; card < 15; card++)
            castle[stack].cards[card] = bytes[card] & 15;
    }
    for (uint8_t turn = 0; turn < 20; turn++)
        steps(castle, (turn & 1) == 0, turn >> 1, visit, &hash);
    return hash;
}
