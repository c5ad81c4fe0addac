/* Nim: take stones from one heap. The last stone wins, or in misère loses. */
#include "base/language.h"
#include "games/heap_game.h"
#include "games/nim/nim.h"

static Outcome outcome(const Position *board) {
    for (size_t i = 0; i < board->count; i++) {
        if (board->piles[i] > 0) {
            return OUTCOME_OPEN;
        }
    }
    return nim_is_misere(&board->rules) ? OUTCOME_MOVER_WON : OUTCOME_MOVER_LOST;
}

static bool allows(const Position *board, Move move) {
    return move.amount > 0 && move.amount <= nim_most_take(&board->rules, board->piles[move.place]);
}

static Edit edit(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    return (Edit){move.place, 1, 1, {heap}, {heap - move.amount}};
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return position_nudge_amount(move, way, nim_most_take(&board->rules, board->piles[move.place]));
}

static const char *refusal(const Position *board, Move move) {
    const size_t heap = move.place + 1;
    if (move.place >= board->count) {
        return notation_no_such_place(board, move);
    }
    const uint64_t stones = board->piles[move.place];
    if (stones == 0 || move.amount == 0) {
        return stones == 0 ? phrase(_("Heap %zu is empty."), heap)
                           : _("A move must take at least 1 stone.");
    }
    return nim_most_take(&board->rules, stones) < stones
               ? phrase(ngettext("A move may take at most %s stone.",
                                 "A move may take at most %s stones.", nim_limit(&board->rules)),
                        digits(nim_limit(&board->rules)))
               : phrase(ngettext("Heap %1$zu has only %2$s stone.",
                                 "Heap %1$zu has only %2$s stones.", stones),
                        heap, digits(stones));
}

static uint64_t hash(const Rules *rules) {
    return random_mix(random_mix(rules->game->id, nim_is_misere(rules)), nim_limit(rules));
}

static const GameRules game_rules = {
    .outcome = outcome,
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .aim = position_aim_at_only_pile,
    .fingerprint = position_in_any_order,
};

static const Notation notation = {
    .board_label = N_("Heaps:"),
    .pile = &heap_names,
    .operands = NC_("argument", "[HEAP...]"),
    .answers = {"A", "B"},
    .dead_start = N_("there are no stones at all; give a heap of 1 or more"),
    .typed = (const char *const[]){HEAP_TAKES_TYPED, NULL},
    .forms_for = heap_forms,
    .typing = {HEAP_TYPING},
    .refusal = refusal,
};

const Game nim_game = {
    .id = 0,
    .name = "nim",
    .style = BOARD_GROUPS,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &nim_strategy,
    .dealing = &nim_dealing,
    .coach = &nim_coach,
    .words = &nim_words,
    .options = nim_options,
    .option_count = NIM_OPTION_COUNT,
    .hash = hash,
};
