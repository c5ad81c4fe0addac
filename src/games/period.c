/* Guy and Smith's theorem: a period p from size n on holds for ever once it holds for the sizes n
 * to 2n + p + t, where no move takes more than t and n is at least 1. */
#include "games/period.h"

#include "base/memory.h"
#include "base/util.h"

#include <stdlib.h>

/* How far back each length holds is found by the Z algorithm, which reuses what the match that has
 * reached furthest says of the lengths within it. Long runs would otherwise take quadratic time. */
Period period_prove(const uint16_t *backwards, size_t count, size_t most_taken) {
    uint32_t *runs = memory_new(count / 2 + 1, sizeof *runs);
    Period period = {0};
    size_t furthest = 0;
    for (size_t length = 1; 2 * length < count && period.length == 0; length++) {
        const size_t known = furthest + runs[furthest];
        size_t run = length < known ? min_size(known - length, runs[length - furthest]) : 0;
        while (length + run < count && backwards[run] == backwards[length + run]) {
            run++;
        }
        runs[length] = (uint32_t)run;
        furthest = length + run > known ? length : furthest;
        const size_t from = count - length - run;
        if (2 * max_u64(from, 1) + 2 * length + most_taken < count) {
            period = (Period){length, from};
        }
    }
    free(runs);
    return period;
}
