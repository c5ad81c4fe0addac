/* The Grundy values of a rule on heaps: worked out for small sizes, and by a proved period beyond.
 */
#include <stdlib.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "games/heap_game.h"

/* A table ends at this size, or once it has tried this many moves: a fraction of a second. */
enum { MOST_SIZES = 1000000, MOST_WORK = 50000000, FIRST_CHECK = 256 };

typedef struct {
    uint64_t value;
    uint64_t reached;
} Size;

typedef struct Table {
    Rules rules;
    Size *sizes;
    size_t count;
    size_t capacity;
    uint64_t work;
    uint64_t all_bits; /* of its values */
    uint64_t most_taken;
    Period period;
    struct Table *next;
} Table;

static Table *table_for(const Rules *rules) {
    static Table *tables;
    Table **link = &tables;
    while (*link != NULL &&
           ((*link)->rules.game != rules->game || (*link)->rules.options != rules->options)) {
        link = &(*link)->next;
    }
    if (*link == NULL) {
        *link = memory_new(1, sizeof(Table));
        (*link)->rules = *rules;
    }
    return *link;
}

/* Marks the value of each position that is one move from a heap of this size. */
static void try_moves(Table *table, uint64_t heap, bool *reached) {
    const Rules *rules = &table->rules;
    const HeapRule *rule = rules->game->heap_rule;
    for (uint64_t take = 0; (take = rule->least_take(rules, heap, take)) <= heap; take++) {
        const uint64_t most_left = rule->may_leave != NULL ? (heap - take) / 2 : 0;
        for (uint64_t left = 0; left <= most_left; left++) {
            if (heap_may_leave(rules, take, left, heap - take - left)) {
                reached[table->sizes[left].value ^ table->sizes[heap - take - left].value] = true;
            }
        }
        table->work += most_left + 1;
        table->most_taken = max_u64(table->most_taken, take);
    }
}

static void add_size(Table *table) {
    const size_t values = (size_t)bit_value(highest_bit(table->all_bits) + 1) + 1;
    bool *reached = memory_new(values, sizeof *reached);
    Size size = {0};
    try_moves(table, table->count, reached);
    while (reached[size.value]) {
        size.value++;
    }
    for (size_t value = 0; value < min_size(values, 64); value++) {
        size.reached |= reached[value] ? bit_value((int)value) : 0;
    }
    free(reached);
    table->sizes = memory_reserve(table->sizes, &table->capacity, table->count + 1, sizeof size);
    table->sizes[table->count++] = size;
    table->all_bits |= size.value;
}

/* A period p from size n on holds for ever once it holds for sizes n to 2n + p + t, where no move
 * takes more than t and n is at least 1. */
static Period prove_period(const Table *table) {
    const HeapRule *rule = table->rules.game->heap_rule;
    if (!rule->is_octal ||
        rule->least_take(&table->rules, UINT64_MAX, table->most_taken + 1) != NO_TAKE) {
        return (Period){0};
    }
    for (size_t length = 1; 2 * length < table->count; length++) {
        size_t from = table->count - length;
        while (from > 0 && table->sizes[from - 1].value == table->sizes[from - 1 + length].value) {
            from--;
        }
        if (2 * max_u64(from, 1) + 2 * length + table->most_taken < table->count) {
            return (Period){length, from};
        }
    }
    return (Period){0};
}

/* Returns whether the table now tells this size. A period is looked for each time that it doubles.
 */
static bool extend(Table *table, uint64_t heap) {
    while (heap >= table->count && table->period.length == 0 && table->count <= MOST_SIZES &&
           table->work < MOST_WORK) {
        interrupt_check();
        add_size(table);
        if (table->count >= FIRST_CHECK && count_bits(table->count) == 1) {
            table->period = prove_period(table);
        }
    }
    return heap < table->count || table->period.length > 0;
}

/* What moves reach repeats only from later on than values do, so the table's last period is used.
 */
static Size look_up(Table *table, uint64_t heap) {
    if (heap >= table->count && table->period.length == 0 && !extend(table, heap)) {
        memory_give_up("a heap is beyond its table of values");
    }
    const uint64_t length = table->period.length;
    return table->sizes[period_reduce((Period){length, table->count - length}, heap)];
}

uint64_t heap_value(const Rules *rules, uint64_t place, uint64_t heap) {
    (void)place;
    return look_up(table_for(rules), heap).value;
}

HeapFacts heap_facts(const Rules *rules, uint64_t heap) {
    Table *table = table_for(rules);
    const Size size = look_up(table, heap);
    return (HeapFacts){size.reached, table->period, table->most_taken};
}

bool heap_admits(const Rules *rules, const uint64_t *heaps, size_t count, Error *error) {
    Table *table = table_for(rules);
    for (size_t i = 0; i < count; i++) {
        if (!extend(table, heaps[i])) {
            return error_set(error,
                             "a heap of %s is too large for this game: its values are worked out "
                             "up to %zu, and prove no period by then",
                             digits(heaps[i]), table->count - 1);
        }
    }
    return true;
}

bool heap_find_period(const Rules *rules, Period *period, Error *error) {
    (void)error;
    Table *table = table_for(rules);
    extend(table, rules->game->heap_rule->is_octal ? UINT64_MAX : 0);
    *period = table->period;
    return true;
}
