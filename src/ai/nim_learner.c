/* Nim as people play it while they learn: they steer for the lost positions that they know by
 * sight, and otherwise guess. Every such position is reached by a winning move, so it is enough
 * to look for them among those. */
#include "ai/pairs.h"
#include "ai/strategy.h"

enum {
    GUESSES = 12,    /* moves looked at before one is played regardless */
    KNOWN_HEAPS = 3, /* medium knows small positions such as 1-2-3 and 1-4-5 */
    KNOWN_STONES = 10,
    KNOWN_ROUNDS = 3, /* and counts back this many rounds under a take limit */
};

static uint64_t total_stones(const Position *position) {
    uint64_t total = 0;
    for (size_t i = 0; i < position->count; i++) {
        total += position->values[i];
    }
    return total;
}

/* What one round takes from a lost position that is about to end, and the misère stone over. */
static uint64_t stones_in_rounds(const Rules *rules, uint64_t rounds) {
    const uint64_t limit = min_u64(rules->max_take, UINT32_MAX);
    return rounds * (limit == 0 ? 2 : limit + 1) + (rules->misere ? 1 : 0);
}

static bool knows(const Position *position, const Pairs *pairs, uint64_t stones, Level level,
                  Move move) {
    const Rules *rules = &position->rules;
    const uint64_t left = stones - move.amount;
    const uint64_t heaps = position_tally_after(position, move).filled;
    /* With 2 2 or less on the table, the end is two moves away at most. */
    if (left <= 4 || (heaps <= 2 && left <= stones_in_rounds(rules, 1))) {
        return true;
    }
    if (level == LEVEL_EASY) {
        return false;
    }
    const uint64_t heap = position->values[move.index];
    return pairs_unpaired_after(pairs, heap, heap - move.amount) == 0 ||
           (heaps <= KNOWN_HEAPS &&
            left <= max_u64(KNOWN_STONES, stones_in_rounds(rules, KNOWN_ROUNDS)));
}

static bool find_known_move(const Position *position, Level level, Move *move) {
    const uint64_t stones = total_stones(position);
    Pairs pairs;
    pairs_init(&pairs, position);
    bool found = false;
    for (size_t from = 0; !found && verdict_winning_move(position, from, move);
         from = move->index + 1) {
        found = knows(position, &pairs, stones, level, *move);
    }
    pairs_finish(&pairs);
    return found;
}

static bool looks_safe(const Position *position, Level level, Move move) {
    Position after;
    position_copy_after(&after, position, move);
    Move reply;
    const bool safe =
        position_outcome(&after) != OUTCOME_MOVER_WON && !find_known_move(&after, level, &reply);
    position_finish(&after);
    return safe;
}

Move nim_learner_move(const Position *position, Level level, Random *random) {
    Move move = {0};
    if (find_known_move(position, level, &move)) {
        return move;
    }
    for (int guess = 0; guess < GUESSES; guess++) {
        move.index = opponent_random_place(position, random);
        const uint64_t most = rules_most_take(&position->rules, position->values[move.index]);
        move.amount = random_between(random, 1, most);
        if (looks_safe(position, level, move)) {
            break;
        }
    }
    return move;
}
