#include "state/position.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "state/game.h"

static const GameRules *const games[GAME_COUNT] = {
    [GAME_NIM] = &nim_rules,
    [GAME_CHALKBOARD] = &chalkboard_rules,
};

const GameRules *game_rules(Game game) {
    return games[game];
}

void position_init(Position *position, const Rules *rules, const uint64_t *values, size_t count) {
    *position = (Position){
        .rules = *rules,
        .count = count,
        .values = memory_new(count, sizeof *values),
        .erased = memory_new(count, sizeof(bool)),
    };
    for (size_t i = 0; i < count; i++) {
        position->values[i] = values[i];
    }
    tally_add(&position->tally, rules, values, count);
}

void position_copy(Position *copy, const Position *position) {
    position_init(copy, &position->rules, position->values, position->count);
    for (size_t i = 0; i < position->count; i++) {
        copy->erased[i] = position->erased[i];
    }
    copy->tally = position->tally;
}

void position_finish(Position *position) {
    free(position->values);
    free(position->erased);
    *position = (Position){0};
}

Outcome tally_outcome(const Tally *tally, const Rules *rules) {
    return games[rules->game]->outcome(tally, rules);
}

Outcome position_outcome(const Position *position) {
    return tally_outcome(&position->tally, &position->rules);
}

MoveFault position_check(const Position *position, Move move) {
    if (position_outcome(position) != OUTCOME_OPEN) {
        return MOVE_GAME_OVER;
    }
    return games[position->rules.game]->check(position, move);
}

Tally position_tally_after(const Position *position, Move move) {
    Tally tally = position->tally;
    const uint64_t value = position->values[move.index];
    tally_remove(&tally, &position->rules, value);
    if (!games[position->rules.game]->erases) {
        const uint64_t left = value - move.amount;
        tally_add(&tally, &position->rules, &left, 1);
    }
    return tally;
}

/* Erasing a number takes all of it, so both games subtract the amount. */
void position_play(Position *position, Move move) {
    position->tally = position_tally_after(position, move);
    position->values[move.index] -= move.amount;
    position->erased[move.index] = games[position->rules.game]->erases;
}

void position_unplay(Position *position, Move move) {
    uint64_t *value = &position->values[move.index];
    if (!position->erased[move.index]) {
        tally_remove(&position->tally, &position->rules, *value);
    }
    *value += move.amount;
    position->erased[move.index] = false;
    tally_add(&position->tally, &position->rules, value, 1);
}

void position_copy_after(Position *copy, const Position *position, Move move) {
    position_copy(copy, position);
    position_play(copy, move);
}

Move position_least_move(const Position *position, size_t index) {
    return (Move){index, games[position->rules.game]->erases ? position->values[index] : 1};
}

bool position_is_playable(const Position *position, size_t index) {
    return index < position->count &&
           position_check(position, position_least_move(position, index)) == MOVE_LEGAL;
}

size_t position_seek(const Position *position, size_t index, int step) {
    /* Stepping below 0 wraps to a huge index, which ends the loop too. */
    for (; index < position->count; index += (size_t)step) {
        if (position_is_playable(position, index)) {
            return index;
        }
    }
    return NO_INDEX;
}

size_t position_nearest(const Position *position, size_t index, int step) {
    index = min_size(index, position->count - 1);
    const size_t ahead = position_seek(position, index, step);
    return ahead != NO_INDEX ? ahead : position_seek(position, index, -step);
}

size_t position_find(const Position *position, uint64_t value) {
    for (size_t i = 0; i < position->count; i++) {
        if (!position->erased[i] && position->values[i] == value) {
            return i;
        }
    }
    return NO_INDEX;
}

uint64_t position_worth(const Position *position, size_t index) {
    return rules_worth(&position->rules, position->values[index]);
}

bool position_wraps(const Position *position, Move move) {
    return move.amount > position_worth(position, move.index);
}

uint64_t position_largest(const Position *position) {
    uint64_t largest = 0;
    for (size_t i = 0; i < position->count; i++) {
        largest = max_u64(largest, position->values[i]);
    }
    return largest;
}

uint64_t position_hash(const Position *position) {
    const Rules *rules = &position->rules;
    uint64_t hash = random_mix(random_mix(rules->game, rules->misere), rules->max_take);
    for (size_t i = 0; i < position->count; i++) {
        if (!position->erased[i]) {
            hash = random_mix(hash, position->values[i]);
        }
    }
    return hash;
}
