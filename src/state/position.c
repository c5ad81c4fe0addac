#include "state/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/interrupt.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/util.h"

static const GameRules *rules_of(const Position *position) {
    return position->rules.game->rules;
}

void position_init(Position *position, const Rules *rules, const uint64_t *piles, size_t count) {
    *position = (Position){*rules, count, memory_new(count, sizeof *piles),
                           memory_new(count, sizeof(bool)), count};
    for (size_t i = 0; i < count; i++) {
        position->piles[i] = piles[i];
    }
}

void position_copy(Position *copy, const Position *position) {
    position_init(copy, &position->rules, position->piles, position->count);
    for (size_t i = 0; i < position->count; i++) {
        copy->vacant[i] = position->vacant[i];
    }
}

void position_copy_after(Position *copy, const Position *position, Move move) {
    position_copy(copy, position);
    position_play(copy, move);
}

void position_finish(Position *position) {
    free(position->piles);
    free(position->vacant);
    *position = (Position){0};
}

Outcome position_outcome(const Position *position) {
    return rules_of(position)->outcome(position);
}

bool position_is_over(const Position *position) {
    return position_outcome(position) != OUTCOME_OPEN;
}

Outcome position_last_move_wins(const Position *position) {
    return move_exists(position_seek(position, 0, 1)) ? OUTCOME_OPEN : OUTCOME_MOVER_LOST;
}

static bool allows_while_open(const Position *position, Move move) {
    return move.place < position->count && !position->vacant[move.place] &&
           rules_of(position)->allows(position, move);
}

/* Where only the lack of a move ends the game, this one saves a look along the whole board. */
bool position_allows(const Position *position, Move move) {
    return allows_while_open(position, move) &&
           (rules_of(position)->outcome == position_last_move_wins || !position_is_over(position));
}

Move position_nudge(const Position *position, Move move, Nudge nudge) {
    return rules_of(position)->nudge(position, move, nudge);
}

bool position_aim(const Position *position, Move *move) {
    return rules_of(position)->aim(position, move);
}

bool position_is_first_of_its_like(const Position *position, Move move) {
    Move typed = move;
    return position_aim(position, &typed) && move_equals(typed, move);
}

Edit position_edit(const Position *position, Move move) {
    return rules_of(position)->edit(position, move);
}

/* Moves the piles from `from` on, so that they begin at `to`. */
static void shift(Position *position, size_t from, size_t to) {
    const size_t rest = position->count - from;
    if (to + rest > position->capacity) {
        position->piles =
            memory_reserve(position->piles, &position->capacity, to + rest, sizeof(uint64_t));
        position->vacant = memory_resize(position->vacant, position->capacity, sizeof(bool));
    }
    memmove(position->piles + to, position->piles + from, rest * sizeof(uint64_t));
    memmove(position->vacant + to, position->vacant + from, rest * sizeof(bool));
    position->count = to + rest;
}

static void replace(Position *position, size_t place, size_t old_count, const uint64_t *piles,
                    size_t count) {
    interrupt_check(); /* every replay and every search passes through here */
    const size_t old_places = old_count > 0 ? old_count : count;
    const size_t places = count > 0 ? count : old_count;
    if (places != old_places) {
        shift(position, place + old_places, place + places);
    }
    for (size_t i = 0; i < places; i++) {
        position->piles[place + i] = i < count ? piles[i] : 0;
        position->vacant[place + i] = i >= count;
    }
}

void position_apply(Position *position, const Edit *edit) {
    replace(position, edit->place, edit->before_count, edit->after, edit->after_count);
}

Edit position_play(Position *position, Move move) {
    const Edit edit = position_edit(position, move);
    position_apply(position, &edit);
    return edit;
}

void position_unplay(Position *position, const Edit *edit) {
    replace(position, edit->place, edit->after_count, edit->before, edit->before_count);
}

Move position_least_at(const Position *position, size_t place) {
    const Move move = position_nudge(position, (Move){.place = place}, NUDGE_LEAST);
    return allows_while_open(position, move) ? move : NO_MOVE;
}

Move position_seek(const Position *position, size_t place, int step) {
    Move move = NO_MOVE;
    /* Stepping below 0 wraps to a huge place, which ends the loop too. */
    for (; place < position->count && !move_exists(move); place += (size_t)step) {
        move = position_least_at(position, place);
    }
    return move;
}

Move position_nearest(const Position *position, size_t place, int step) {
    place = min_size(place, position->count - 1);
    const Move ahead = position_seek(position, place, step);
    return move_exists(ahead) ? ahead : position_seek(position, place, -step);
}

Move position_next_move(const Position *position, Move last) {
    const Move more = move_exists(last) ? position_nudge(position, last, NUDGE_MORE) : last;
    return move_equals(more, last) ? position_seek(position, last.place + 1, 1) : more;
}

size_t position_find(const Position *position, uint64_t size) {
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i] && position->piles[i] == size) {
            return i;
        }
    }
    return NO_INDEX;
}

uint64_t position_largest(const Position *position) {
    uint64_t largest = 0;
    for (size_t i = 0; i < position->count; i++) {
        largest = max_u64(largest, position->piles[i]);
    }
    return largest;
}

static uint64_t hash_of_rules(const Rules *rules) {
    const Game *game = rules->game;
    if (game->hash != NULL) {
        return game->hash(rules);
    }
    return game->id > 0 ? random_mix(random_mix(game->id, 0), 0) : random_mix_text(0, game->name);
}

uint64_t position_hash(const Position *position) {
    uint64_t hash = hash_of_rules(&position->rules);
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i]) {
            hash = random_mix(hash, position->piles[i]);
        }
    }
    return hash;
}

uint64_t position_fingerprint(const Position *position) {
    return rules_of(position)->fingerprint(position);
}

/* An empty pile counts only where it can still be played. */
uint64_t position_in_any_order(const Position *position) {
    uint64_t total = 0;
    for (size_t i = 0; i < position->count; i++) {
        const bool counts = position->piles[i] > 0 || move_exists(position_least_at(position, i));
        total += counts ? random_mix(1, position->piles[i]) : 0;
    }
    return total;
}

Move position_nudge_amount(Move move, Nudge nudge, uint64_t most) {
    const uint64_t amounts[] = {
        [NUDGE_LEAST] = 1,
        [NUDGE_FEWER] = max_u64(move.amount, 2) - 1,
        [NUDGE_MORE] = min_u64(move.amount, UINT64_MAX - 1) + 1,
        [NUDGE_MOST] = most,
    };
    return move_taking(move.place, min_u64(amounts[nudge], most));
}

/* With one pile left to play, the amount says it all. */
bool position_aim_at_only_pile(const Position *position, Move *move) {
    const Move first = position_seek(position, 0, 1);
    if (!move_exists(*move) && !move_exists(position_seek(position, first.place + 1, 1))) {
        move->place = move_exists(first) ? first.place : 0;
    }
    return move_exists(*move);
}
