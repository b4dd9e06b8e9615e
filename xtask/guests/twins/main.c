#include "kernels.h"

__attribute__((section(".text.entry"))) uint32_t _start(size_t number, const struct input *input)
{
    static kernel *const kernels[] = {run_tricks, run_dice, run_net, run_moves, run_text, run_checksum};
    return kernels[number](input);
}
