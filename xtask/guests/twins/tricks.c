#include "kernels.h"

static const uint8_t points[10] = {0, 0, 0, 0, 0, 2, 3, 4, 10, 11};

struct layout {
    uint8_t trump, hands[2][3];
    size_t held;
};

static uint8_t best_lead(struct layout *layout, size_t leader);

static uint8_t min(uint8_t a, uint8_t b) { return a < b ? a : b; }
static uint8_t max(uint8_t a, uint8_t b) { return a > b ? a : b; }

static bool kills(uint8_t reply, uint8_t lead, uint8_t trump)
{
    return reply >> 4 == lead >> 4 ? (reply & 15) > (lead & 15) : reply >> 4 == trump;
}

static uint8_t after_trick(struct layout *layout, size_t leader, size_t lead_place, size_t reply_place)
{
    size_t replier = leader ^ 1;
    uint8_t lead = layout->hands[leader][lead_place], reply = layout->hands[replier][reply_place];
    size_t winner = kills(reply, lead, layout->trump) ? replier : leader;
    uint8_t gained = winner == 0 ? points[lead & 15] + points[reply & 15] : 0;
    if (layout->held == 1)
        return gained;
    layout->held--;
    layout->hands[leader][lead_place] = layout->hands[leader][layout->held];
    layout->hands[replier][reply_place] = layout->hands[replier][layout->held];
    uint8_t later = best_lead(layout, winner);
    layout->hands[leader][lead_place] = lead;
    layout->hands[replier][reply_place] = reply;
    layout->held++;
    return gained + later;
}

static uint8_t after_lead(struct layout *layout, size_t leader, size_t lead, uint8_t rival)
{
    uint8_t best = leader == 0 ? 255 : 0;
    for (size_t reply = 0, held = layout->held; reply < held; reply++) {
        uint8_t gained = after_trick(layout, leader, lead, reply);
        if (leader == 0 ? gained <= rival : gained >= rival)
            return gained;
        best = leader == 0 ? min(best, gained) : max(best, gained);
    }
    return best;
}

static uint8_t best_lead(struct layout *layout, size_t leader)
{
    uint8_t best = leader == 0 ? 0 : 255;
    for (size_t lead = 0, held = layout->held; lead < held; lead++) {
        uint8_t gained = after_lead(layout, leader, lead, best);
        best = leader == 0 ? max(best, gained) : min(best, gained);
    }
    return best;
}

uint32_t run_tricks(const struct input *input)
{
    uint32_t sum = 0;
    for (const uint8_t *bytes = input->random; bytes < input->random + 8 * 16; bytes += 8) {
        struct layout layout;
        layout.trump = bytes[6] & 3;
        layout.held = 3;
        for (int side = 0; side < 2; side++)
            for (int place = 0; place < 3; place++) {
                uint8_t byte = bytes[3 * side + place];
                layout.hands[side][place] = (byte & 0x37) + (byte >> 7 << 1);
            }
        sum += best_lead(&layout, bytes[7] & 1);
    }
    return sum;
}
