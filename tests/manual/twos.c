/* Twos: take the same number from two heaps. An example of a searched game, to copy.
 *
 * Whoever cannot move loses, unless the GameRules in state/position.h have an `outcome`. If not
 * every list of numbers is a board, give them a `check_board`. The hints say only what search has
 * found: to teach a real strategy, give the game a Strategy and a Coach of its own. */
#include "games/searched_game.h"

/* A Move is a place, an amount and a detail. Here the detail is the other heap. Each move stands at
 * one place, where the cursor finds it, and the arrow keys go through them in this order. */
static void list_moves(const Position *board, size_t place, MoveList *moves) {
    for (size_t other = place + 1; other < board->count; other++) {
        const uint64_t most = min_u64(board->piles[place], board->piles[other]);
        for (uint64_t amount = 1; amount <= most; amount++) {
            moves_add(moves, (Move){.place = place, .amount = amount, .detail = other});
        }
    }
}

/* The new size of each pile that a legal move changes: four at most, and they may grow. */
static Edit edit(const Position *board, Move move) {
    const size_t other = (size_t)move.detail;
    Edit changes = {0};
    edit_set(&changes, board, move.place, board->piles[move.place] - move.amount);
    edit_set(&changes, board, other, board->piles[other] - move.amount);
    return changes;
}

static const GameRules game_rules = {
    .list_moves = list_moves,
    .edit = edit,
    .fingerprint = position_in_any_order, /* leave it out if the order of the heaps matters */
};

/* {to} is the detail, as a heap's number. games/moves.h has the other slots. */
#define ORDER "take {amount} from heaps {place} and {to}"

static const Notation notation = {
    SEARCHED_HEAPS,
    .forms =
        {
            [FORM_ORDER] = ORDER,
            [FORM_PLAYED] = "{name} took {amount} from heaps {place} and {to}.",
            [FORM_YOU_PLAYED] = "You took {amount} from heaps {place} and {to}.",
            [FORM_GERUND] = "taking {amount} from heaps {place} and {to}",
            [FORM_JSON] = "\"heaps\": [{place}, {to}], \"take\": {amount}",
        },
    /* A record holds FORM_ORDER, so that must be among what can be typed. */
    .typed = (const char *const[]){ORDER, "{place} {to} {amount}", NULL},
    .typing = {"HEAP HEAP TAKE", "give two heaps and then how many, such as 1 2 1"},
};

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Twos",
        .goal = "last move wins",
        .brief = "Take the same number of stones from two heaps.",
        .full = "Take turns. On yours, take the same number of stones from two heaps. Whoever "
                "cannot move loses.",
        .refusal = "Name the earlier heap first, and take no more than either heap has.",
    };
}

static const Words words = {
    .help = "play Twos: take from two heaps",
    .about = "take the same from two heaps",
    .rules = say_rules,
};

const Game twos_game = {
    SEARCHED_GAME,         .name = "twos",     .rules = &game_rules,
    .notation = &notation, .words = &words, /* Small enough for `solve` to answer at once. A larger
                                               board is refused. */
    .most_piles = 5,       .largest_pile = 20,
};
