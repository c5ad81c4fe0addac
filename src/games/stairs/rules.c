/* Staircase Nim: move any number of stones down one stair. Stair 1 is the floor, and out of play.
 */
#include "games/stairs/stairs.h"
#include "state/notation.h"

#define ORDER "move {amount} down from stair {place}"

static uint64_t movable(const Position *board, size_t place) {
    return place > 0 ? board->piles[place] : 0;
}

static bool allows(const Position *board, Move move) {
    return move.amount > 0 && move.amount <= movable(board, move.place);
}

/* Only `solve` can overfill a stair, which then is too full for any search to finish. */
static Edit edit(const Position *board, Move move) {
    const uint64_t below = board->piles[move.place - 1];
    const uint64_t stair = board->piles[move.place];
    return (Edit){move.place - 1,
                  2,
                  2,
                  {below, stair},
                  {below + min_u64(move.amount, UINT64_MAX - below), stair - move.amount}};
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return position_nudge_amount(move, way, movable(board, move.place));
}

static const char *refusal(const Position *board, Move move) {
    const size_t stair = move.place + 1;
    if (move.place >= board->count) {
        return notation_no_such_place(board, "stair", move);
    }
    const uint64_t stones = board->piles[move.place];
    if (move.place == 0 || stones == 0) {
        return move.place == 0 ? "Stair 1 is the floor: its stones are out of play."
                               : phrase("Stair %zu is empty.", stair);
    }
    return move.amount == 0 ? "A move must bring down at least 1 stone."
                            : phrase("Stair %zu has only %s.", stair, counted(stones, "stone"));
}

static const char *const *forms(Move move) {
    static const char *const moving[FORM_COUNT] = {
        [FORM_ORDER] = ORDER,
        [FORM_PAST] = "moved {amount} down from stair {place}",
        [FORM_GERUND] = "moving {amount} down from stair {place}",
        [FORM_JSON] = "\"stair\": {place}, \"take\": {amount}",
        [FORM_MARKED] = "move {amount} down from stair {place}, leaving {parts} there",
    };
    (void)move;
    return moving;
}

static Typing typing(const Rules *rules) {
    (void)rules;
    return (Typing){"STAIR TAKE", "give the stair and then how many, such as 2 1"};
}

static const GameRules game_rules = {
    .outcome = position_last_move_wins,
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .aim = position_aim_at_only_pile,
    .fingerprint = position_hash,
    .first_place = 1,
};

static const Notation notation = {
    .board_label = "Stairs:",
    .pile = "Stair",
    .operands = "[STONES...]",
    .answers = {"A", "B"},
    .dead_start = "stair 1 is the floor, and no stone is above it; give stairs such as 0 2 1",
    .typed = (const char *const[]){ORDER, "{place} {amount}", "take {amount} from stair {place}",
                                   "{amount}", NULL},
    .forms = forms,
    .typing = typing,
    .refusal = refusal,
};

const Game stairs_game = {
    .id = 4,
    .name = "stairs",
    .style = BOARD_STAIRCASE,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &stairs_strategy,
    .dealing = &stairs_dealing,
    .coach = &stairs_coach,
    .words = &stairs_words,
    .record_version = 2,
};
