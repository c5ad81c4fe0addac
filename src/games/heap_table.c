#include "games/heap_table.h"

#include <stdlib.h>
#include <string.h>

#include "base/long_work.h"
#include "base/memory.h"

/* A table ends once it has done this much work: some seconds, and the same sizes on any machine.
 * Asking an irregular rule about every move is slow, so that ends within a fraction of a second. */
static const uint64_t most_work = UINT64_C(12000000000);
enum { IRREGULAR_MOVE_WORK = 240 };
enum { FIRST_CHECK = 256, KEPT_TABLES = 8 };

/* An amount, and what taking it may leave. */
typedef struct Take {
    uint32_t amount;
    bool nothing;
    bool one_heap;
    bool two_heaps;
    bool twins;
} Take;

/* Under a take set nearly every size is worth little. Those have a bit for their value, so that
 * what a long move reaches can be ORed in for a whole block of sizes at once. */
typedef uint32_t LowBits;
enum { BLOCK = 32, LOW_VALUES = 32 };

typedef struct LowValues {
    LowBits block[BLOCK];
    size_t first_take; /* the takes from this to `end_take` are in the block */
    size_t end_take;
    LowBits sizes[];
} LowValues;

static bool is_regular(const HeapRule *rule) {
    return rule->is_octal || rule->regular_up_to > 0;
}

static HeapTable *new_table(const Rules *rules) {
    const HeapRule *rule = heap_rule_of(rules);
    HeapTable *table = memory_new(1, sizeof *table);
    *table = (HeapTable){*rules, rule, .next_take = rule->least_take(rules, TABLE_MOST_SIZE, 0)};
    const size_t most = rule->regular_up_to > 0 ? (size_t)rule->regular_up_to
                        : rule->is_take_set     ? TAKE_SET_MOST_SIZE
                                                : TABLE_MOST_SIZE;
    splits_init(&table->sizes, most);
    if (rule->is_take_set && is_regular(rule)) {
        table->low = memory_new(1, sizeof(LowValues) + (most + BLOCK) * sizeof(LowBits));
    }
    return table;
}

static void free_table(HeapTable *table) {
    if (table != NULL) {
        splits_finish(&table->sizes);
        free(table->takes);
        free(table->low);
        free(table);
    }
}

static bool is_for(const HeapTable *table, const Rules *rules) {
    return table != NULL && table->rules.game == rules->game &&
           table->rules.options == rules->options;
}

HeapTable *heap_table_of(const Rules *rules) {
    static HeapTable *tables[KEPT_TABLES]; /* from the latest to be used */
    size_t at = 0;
    while (at < KEPT_TABLES - 1 && !is_for(tables[at], rules)) {
        at++;
    }
    HeapTable *table = tables[at];
    if (!is_for(table, rules)) {
        free_table(table);
        table = new_table(rules);
    }
    for (; at > 0; at--) {
        tables[at] = tables[at - 1];
    }
    return tables[0] = table;
}

/* Small heaps stand for all, since the rule is regular. */
static void add_next_take(HeapTable *table) {
    const Rules *rules = &table->rules;
    const uint64_t amount = table->next_take;
    const Take take = {(uint32_t)amount, heap_may_leave(rules, amount, 0, 0),
                       heap_may_leave(rules, amount, 0, 1), heap_may_leave(rules, amount, 1, 2),
                       heap_may_leave(rules, amount, 1, 1)};
    table->takes =
        memory_reserve(table->takes, &table->take_capacity, table->take_count + 1, sizeof take);
    table->takes[table->take_count++] = take;
    table->split_parities |= take.two_heaps ? 1U << amount % 2 : 0;
    table->next_take = table->rule->least_take(rules, TABLE_MOST_SIZE, amount + 1);
}

static bool leaves_twins(const Take *take, size_t rest) {
    return take->twins && rest > 0 && rest % 2 == 0;
}

static void mark_regular_moves(HeapTable *table, size_t heap, bool *reached) {
    const uint16_t *values = table->sizes.values;
    const Take *end = table->takes + table->take_count;
    for (const Take *take = table->takes; take < end; take++) {
        const size_t rest = heap - take->amount;
        if (rest > 0 ? take->one_heap : take->nothing) {
            reached[values[rest]] = true;
        }
        if (take->two_heaps) {
            splits_mark(&table->sizes, rest, reached);
            reached[0] = reached[0] || leaves_twins(take, rest);
        }
    }
    table->sizes.work += table->take_count;
}

static void mark_every_move(HeapTable *table, size_t heap, bool *reached) {
    const Rules *rules = &table->rules;
    const uint16_t *values = table->sizes.values;
    for (uint64_t take = 0; (take = table->rule->least_take(rules, heap, take)) <= heap; take++) {
        const uint64_t most_left = heap_can_split(rules) ? (heap - take) / 2 : 0;
        for (uint64_t left = 0; left <= most_left; left++) {
            if (heap_may_leave(rules, take, left, heap - take - left)) {
                reached[values[left] ^ values[heap - take - left]] = true;
            }
        }
        table->sizes.work += (most_left + 1) * IRREGULAR_MOVE_WORK;
    }
}

static bool reaches_unmarked(HeapTable *table, size_t heap, unsigned value) {
    for (size_t i = 0; table->split_parities != 0 && i < table->take_count; i++) {
        if (table->takes[i].two_heaps &&
            splits_reach_unmarked(&table->sizes, heap - table->takes[i].amount, value)) {
            return true;
        }
    }
    return false;
}

static void gather_block(const HeapTable *table, size_t start) {
    LowValues *low = table->low;
    LowBits block[BLOCK] = {0};
    low->end_take = table->take_count;
    while (low->first_take < low->end_take && table->takes[low->first_take].amount < BLOCK) {
        low->first_take++;
    }
    for (size_t take = low->first_take; take < low->end_take; take++) {
        const LowBits *left = low->sizes + start - table->takes[take].amount;
#pragma GCC unroll 32
        for (size_t i = 0; i < BLOCK; i++) {
            block[i] |= left[i];
        }
    }
    memcpy(low->block, block, sizeof block);
}

/* The least value that no move reaches, or LOW_VALUES if that is not a low one. */
static uint16_t find_low_value(const HeapTable *table, size_t heap) {
    LowValues *low = table->low;
    if (heap % BLOCK == 0) {
        gather_block(table, heap);
    }
    uint64_t reached = low->block[heap % BLOCK];
    for (size_t take = 0; take < low->first_take; take++) {
        reached |= low->sizes[heap - table->takes[take].amount];
    }
    for (size_t take = low->end_take; take < table->take_count; take++) {
        reached |= low->sizes[heap - table->takes[take].amount];
    }
    low->sizes[heap] = (LowBits)(~reached & (reached + 1));
    return (uint16_t)__builtin_ctzll(~reached);
}

static uint16_t find_value(HeapTable *table, size_t heap) {
    static bool reached[SPLITS_MOST_VALUE + 2];
    memset(reached, 0, (size_t)bit_value(highest_bit(table->sizes.all_bits) + 1) + 1);
    if (heap > 0) {
        (is_regular(table->rule) ? mark_regular_moves : mark_every_move)(table, heap, reached);
    }
    uint16_t value = 0;
    while (reached[value] || reaches_unmarked(table, heap, value)) {
        value++;
    }
    return value;
}

static void add_size(HeapTable *table) {
    const size_t heap = table->sizes.count;
    if (table->next_take == heap && is_regular(table->rule)) {
        add_next_take(table);
    }
    const uint16_t low = table->low != NULL ? find_low_value(table, heap) : LOW_VALUES;
    splits_add(&table->sizes, low < LOW_VALUES ? low : find_value(table, heap));
}

uint64_t heap_table_most_taken(const HeapTable *table) {
    return table->take_count > 0 ? table->takes[table->take_count - 1].amount : 0;
}

/* A period p from size n on, where n is at least 1 and no move takes more than t, holds for ever
 * once it holds for t sizes if heaps never split, and for n + p + t sizes if they do. */
static bool is_proved(const HeapTable *table, Period period) {
    const uint64_t first_round = max_u64(period.from, 1) + period.length;
    return (heap_can_split(&table->rules) ? 2 * first_round + 1 : first_round) +
               heap_table_most_taken(table) <=
           table->sizes.count;
}

/* How far back each length holds is found by the Z algorithm, which reuses what the match that has
 * reached furthest says of the lengths within it. Long runs would otherwise take quadratic time. */
static Period prove_period(const HeapTable *table) {
    const size_t count = table->sizes.count;
    const uint16_t *backwards = table->sizes.reversed + table->sizes.most + 1 - count;
    const size_t least_run = (size_t)heap_table_most_taken(table);
    uint32_t *runs = memory_new(count, sizeof *runs);
    Period period = {0};
    size_t furthest = 0;
    for (size_t length = 1; length < count && period.length == 0; length++) {
        const size_t known = furthest + runs[furthest];
        size_t run = length < known ? min_size(known - length, runs[length - furthest]) : 0;
        while (length + run < count && backwards[run] == backwards[length + run]) {
            run++;
        }
        runs[length] = (uint32_t)run;
        furthest = length + run > known ? length : furthest;
        const Period found = {length, count - length - run};
        period = run >= least_run && is_proved(table, found) ? found : period;
    }
    free(runs);
    return period;
}

/* So that the smaller parts of its last sizes run through a whole period, and can stand for those
 * of any larger heap. */
static void repeat_period(HeapTable *table) {
    Splits *sizes = &table->sizes;
    const Period period = table->period;
    const uint64_t wanted =
        2 * (period.from + period.length + 1) + heap_table_most_taken(table) + period.length;
    while (period.length > 0 && table->split_parities != 0 &&
           sizes->count <= min_u64(wanted, sizes->most)) {
        splits_add(sizes, sizes->values[sizes->count - period.length]);
    }
}

void heap_table_seek_period(HeapTable *table) {
    if (table->rule->is_octal && table->next_take == NO_TAKE && table->period.length == 0 &&
        table->sought_at < table->sizes.count) {
        table->sought_at = table->sizes.count;
        table->period = prove_period(table);
        repeat_period(table);
    }
}

static bool can_grow(const Splits *sizes) {
    return sizes->count <= sizes->most && sizes->work < most_work &&
           sizes->all_bits <= SPLITS_MOST_VALUE;
}

bool heap_table_extend(HeapTable *table, uint64_t heap) {
    Splits *sizes = &table->sizes;
    LongWork work = {.through = THROUGH_SIZES};
    while (heap >= sizes->count && table->period.length == 0 && can_grow(sizes)) {
        if (table->low == NULL || sizes->count % BLOCK == 0) {
            interrupt_check();
            long_work_note(&work, sizes->count, min_u64(heap, sizes->most));
        }
        add_size(table);
        const bool has_doubled = (sizes->count & (sizes->count - 1)) == 0;
        if ((has_doubled && sizes->count >= FIRST_CHECK) || !can_grow(sizes)) {
            heap_table_seek_period(table);
            splits_choose_mask(sizes, table->split_parities);
        }
    }
    long_work_end(&work);
    return heap < sizes->count || table->period.length > 0;
}

static uint64_t find_split(const HeapTable *table, size_t heap, size_t from, uint64_t value) {
    size_t least = heap;
    for (size_t i = 0; i < table->take_count && table->takes[i].amount < heap; i++) {
        const Take *take = &table->takes[i];
        const size_t rest = heap - take->amount;
        size_t part = take->two_heaps ? splits_find(&table->sizes, rest, from, (unsigned)value) : 0;
        if (part == 0 && value == 0 && leaves_twins(take, rest) && rest / 2 >= from) {
            part = rest / 2;
        }
        least = part > 0 ? min_size(least, part) : least;
    }
    return least;
}

/* What moves reach repeats only from later on than values do, so the table's last period is used.
 */
static size_t stand_in(const HeapTable *table, uint64_t heap) {
    const uint64_t length = table->period.length;
    return (size_t)period_reduce((Period){length, table->sizes.count - length}, heap);
}

bool heap_table_reaches(const HeapTable *table, uint64_t heap, uint64_t value) {
    const size_t size = stand_in(table, heap);
    for (size_t i = 0; i < table->take_count && table->takes[i].amount <= size; i++) {
        const size_t rest = size - table->takes[i].amount;
        if ((rest > 0 ? table->takes[i].one_heap : table->takes[i].nothing) &&
            table->sizes.values[rest] == value) {
            return true;
        }
    }
    return !is_regular(table->rule) ||
           (value <= UINT16_MAX && find_split(table, size, 1, value) < size);
}

uint64_t heap_table_next_split(const HeapTable *table, uint64_t heap, uint64_t from,
                               uint64_t value) {
    if (!is_regular(table->rule) || table->rule->is_in_a_row) {
        return from;
    }
    if (heap < table->sizes.count) {
        return find_split(table, (size_t)heap, (size_t)from, value);
    }
    /* The stand-in speaks only for parts up to half its own size. */
    const size_t size = stand_in(table, heap);
    const size_t half = (size - (size_t)heap_table_most_taken(table)) / 2;
    const size_t part = (size_t)period_reduce(table->period, from);
    return part < half ? from + min_size(find_split(table, size, part, value), half) - part : from;
}
