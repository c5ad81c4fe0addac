/* Each period is blocks of `least` sizes, which are worth 0, 1, 2 and so on. */
#include "games/take_set/range.h"

#include "base/util.h"

Period range_period(Range range) {
    return (Period){.length =
                        range.most <= UINT64_MAX - range.least ? range.least + range.most : 0};
}

uint64_t range_value(Range range, uint64_t heap) {
    return period_reduce(range_period(range), heap) / range.least;
}

uint64_t range_take_to(Range range, uint64_t heap, uint64_t from, uint64_t value) {
    const Period period = range_period(range);
    const uint64_t last_place = period.length - 1;
    const uint64_t most = min_u64(range.most, heap);
    from = max_u64(from, range.least);
    if (from > most || value > last_place / range.least) {
        return 0;
    }
    const uint64_t start = value * range.least;
    const uint64_t end = start + min_u64(range.least - 1, last_place - start);
    const uint64_t place = period_reduce(period, heap - from);
    if (place >= start && place <= end) {
        return from;
    }
    /* Down to the end of that block, in this period or the one before. */
    const uint64_t more = place > end ? place - end : place + 1 + (last_place - end);
    return more <= most - from ? from + more : 0;
}
