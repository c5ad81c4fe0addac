#include "state/position.h"

#include <stdlib.h>
#include <string.h>

#include "base/long_work.h"
#include "base/memory.h"
#include "base/random.h"

static const GameRules *rules_of(const Position *position) {
    return position->rules.game->rules;
}

bool rules_settle_board(const Rules *rules, NumberList *numbers, Error *error) {
    const GameRules *own = rules->game->rules;
    if (own->settle != NULL) {
        own->settle(numbers);
    }
    return own->check_board == NULL || own->check_board(numbers->values, numbers->count, error);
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
    if (rules_of(position)->outcome != NULL) {
        return rules_of(position)->outcome(position);
    }
    if (move_exists(position_seek(position, 0, 1))) {
        return OUTCOME_OPEN;
    }
    return position->rules.misere ? OUTCOME_MOVER_WON : OUTCOME_MOVER_LOST;
}

bool position_is_over(const Position *position) {
    return position_outcome(position) != OUTCOME_OPEN;
}

void moves_add(MoveList *moves, Move move) {
    moves->items = memory_reserve(moves->items, &moves->capacity, moves->count + 1, sizeof move);
    moves->items[moves->count++] = move;
}

/* Of a game that lists them. They hold until the next call. */
static const MoveList *listed_at(const Position *position, size_t place) {
    static MoveList moves;
    moves.count = 0;
    if (place < position->count && !position->vacant[place]) {
        rules_of(position)->list_moves(position, place, &moves);
    }
    return &moves;
}

/* Their count, if it is none of them. */
static size_t index_among(const MoveList *moves, Move move) {
    size_t at = 0;
    while (at < moves->count && !move_equals(moves->items[at], move)) {
        at++;
    }
    return at;
}

static Move illegal_at(size_t place) {
    return (Move){place, UINT64_MAX, UINT64_MAX};
}

static bool allows_while_open(const Position *position, Move move) {
    if (rules_of(position)->list_moves != NULL) {
        const MoveList *moves = listed_at(position, move.place);
        return index_among(moves, move) < moves->count;
    }
    return move.place < position->count && !position->vacant[move.place] &&
           rules_of(position)->allows(position, move);
}

/* Where only the lack of a move ends the game, this one saves a look along the whole board. */
bool position_allows(const Position *position, Move move) {
    return allows_while_open(position, move) &&
           (rules_of(position)->outcome == NULL || !position_is_over(position));
}

Move position_nudge(const Position *position, Move move, Nudge nudge) {
    if (rules_of(position)->list_moves == NULL) {
        return rules_of(position)->nudge(position, move, nudge);
    }
    const MoveList *moves = listed_at(position, move.place);
    const size_t at = index_among(moves, move);
    const size_t indexes[] = {[NUDGE_FEWER] = at - min_size(at, 1),
                              [NUDGE_MORE] = at < moves->count ? at + 1 : 0,
                              [NUDGE_MOST] = SIZE_MAX};
    return moves->count > 0 ? moves->items[min_size(indexes[nudge], moves->count - 1)]
                            : illegal_at(move.place);
}

Move position_move_for(const Position *position, Cut cut) {
    if (rules_of(position)->list_moves == NULL) {
        return rules_of(position)->move_for(position, cut);
    }
    const MoveList *moves = listed_at(position, cut.place);
    for (size_t i = 0; i < moves->count; i++) {
        const Edit edit = position_edit(position, moves->items[i]);
        const Cut made = edit_cut(&edit, cut.place);
        if (made.count == cut.count && made.kept == cut.kept) {
            return moves->items[i];
        }
    }
    return illegal_at(cut.place);
}

bool position_aim(const Position *position, Move *move) {
    return rules_of(position)->aim != NULL ? rules_of(position)->aim(position, move)
                                           : move_exists(*move);
}

bool position_is_first_of_its_like(const Position *position, Move move) {
    Move typed = move;
    return position_aim(position, &typed) && move_equals(typed, move);
}

Edit position_edit(const Position *position, Move move) {
    return rules_of(position)->edit(position, move);
}

Edit position_edit_if_legal(const Position *position, Move move) {
    return position_allows(position, move) ? position_edit(position, move) : (Edit){0};
}

void edit_set(Edit *edit, const Position *board, size_t place, uint64_t size) {
    size_t at = edit->count++;
    for (; at > 0 && edit->changes[at - 1].place > place; at--) {
        edit->changes[at] = edit->changes[at - 1];
    }
    edit->changes[at] = (Change){place, board->piles[place], 1, .after = {size}};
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

static void set_pile(Position *position, size_t place, uint64_t size, bool is_vacant) {
    position->piles[place] = size;
    position->vacant[place] = is_vacant;
}

/* From the last place back, since a split moves those that follow it. */
void position_apply(Position *position, const Edit *edit) {
    interrupt_check(); /* every replay and every search passes through here */
    for (size_t i = edit->count; i-- > 0;) {
        const Change *change = &edit->changes[i];
        set_pile(position, change->place, change->after[0], change->parts == 0);
        if (change->parts == 2) {
            shift(position, change->place + 1, change->place + 2);
            set_pile(position, change->place + 1, change->after[1], false);
        }
    }
}

Edit position_play(Position *position, Move move) {
    const Edit edit = position_edit(position, move);
    position_apply(position, &edit);
    return edit;
}

void position_unplay(Position *position, const Edit *edit) {
    interrupt_check();
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        set_pile(position, change->place, change->before, false);
        if (change->parts == 2) {
            shift(position, change->place + 2, change->place + 1);
        }
    }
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

void position_list_moves(const Position *position, size_t place, MoveList *moves) {
    if (rules_of(position)->list_moves != NULL) {
        if (!position->vacant[place]) {
            rules_of(position)->list_moves(position, place, moves);
        }
        return;
    }
    for (Move move = position_least_at(position, place); move.place == place;
         move = position_next_move(position, move)) {
        moves_add(moves, move);
    }
}

size_t position_find(const Position *position, uint64_t size) {
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i] && position->piles[i] == size) {
            return i;
        }
    }
    return NO_INDEX;
}

static size_t skip_vacant(const Position *board, size_t place) {
    while (place < board->count && board->vacant[place]) {
        place++;
    }
    return place;
}

size_t position_seek_size(const Position *board, uint64_t size) {
    size_t low = 0;
    for (size_t high = board->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const size_t place = skip_vacant(board, middle);
        if (place < high && board->piles[place] < size) {
            low = place + 1;
        } else {
            high = middle;
        }
    }
    return skip_vacant(board, low);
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
    const Rules given = rules_as_given(&position->rules);
    uint64_t hash = hash_of_rules(&given);
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i]) {
            hash = random_mix(hash, position->piles[i]);
        }
    }
    return hash;
}

uint64_t position_fingerprint(const Position *position) {
    if (rules_of(position)->fingerprint != NULL) {
        return rules_of(position)->fingerprint(position);
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < position->count; i++) {
        hash = random_mix(hash + position->vacant[i], position->piles[i]);
    }
    return hash;
}

uint64_t position_in_any_order(const Position *board) {
    uint64_t total = 0;
    for (size_t i = 0; i < board->count; i++) {
        total += board->vacant[i] ? 0 : random_mix(1, board->piles[i]);
    }
    return total;
}
