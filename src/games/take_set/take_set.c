/* Nim with a take set: only the listed amounts may be taken. Whoever cannot move loses. */
#include "games/take_set/take_set.h"

#include "base/typeset.h"
#include "games/take_set/takes.h"

enum { NAMED_AMOUNTS = 6 };

static uint64_t least_take(const Rules *rules, uint64_t heap, uint64_t from) {
    const TakeSet *takes = takes_of(rules);
    size_t low = 0;
    for (size_t high = takes->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (takes->amounts[middle] < from) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    (void)heap;
    return low < takes->count ? takes->amounts[low] : NO_TAKE;
}

static uint64_t hash(const Rules *rules) {
    uint64_t mixed = random_mix(random_mix(rules->game->id, 0), 0);
    for (size_t i = 0; i < takes_of(rules)->count; i++) {
        mixed = random_mix(mixed, takes_of(rules)->amounts[i]);
    }
    return mixed;
}

/* "1, 3 or 4", or their number if they are many. */
static const char *say_amounts(const TakeSet *takes) {
    return takes->count <= NAMED_AMOUNTS
               ? takes_joined(takes, ", ", " or ")
               : phrase("one of %zu amounts from %s to %s", takes->count, digits(takes->amounts[0]),
                        digits(takes_largest(takes)));
}

static RuleWords say_rules(const Rules *rules) {
    const char *amounts = say_amounts(takes_of(rules));
    return (RuleWords){
        .title = "Take set",
        .goal = phrase(typeset("last move wins · take %s"), amounts),
        .brief = phrase("Take exactly %s from any one heap. Whoever cannot move loses.", amounts),
        .full = phrase("Take turns. On yours, choose one heap and take exactly %s from it. Whoever "
                       "cannot move loses, even if stones are left.",
                       takes_joined(takes_of(rules), ", ", " or ")),
        .refusal = phrase("A move must take %s.", amounts),
    };
}

static const Words words = {
    .help = "",
    .about = "take only 1, 3 or 4",
    .rules = say_rules,
    .form_about = "only some amounts may be taken",
    .shortcut = &take_set_traps,
};

const Game take_set_game = {
    .id = 2,
    .name = "take-set",
    .style = BOARD_STONES,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &heap_rules,
    .notation = &heap_notation,
    .strategy = &take_set_strategy,
    .dealing = &take_set_dealing,
    .coach = &disguise_coach,
    .words = &words,
    .heap_rule = &(const HeapRule){.least_take = least_take},
    .options = &takes_option,
    .option_count = 1,
    .command = "nim",
    .hash = hash,
    .record_version = 2,
};
