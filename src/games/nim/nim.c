/* Nim: take stones from one heap. The last stone wins, or in misère loses. */
#include "games/nim/nim.h"

#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "coach/sentences.h"
#include "games/heap_game.h"
#include "games/moves.h"

static bool allows(const Position *board, Move move) {
    return move.detail == 0 && move.amount > 0 &&
           move.amount <= nim_most_take(&board->rules, board->piles[move.place]);
}

static Edit edit(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    return (Edit){1, {{move.place, heap, 1, .after = {heap - move.amount}}}};
}

static Move nudge(const Position *board, Move move, Nudge way) {
    return moves_nudge_amount(move, way, nim_most_take(&board->rules, board->piles[move.place]));
}

static const GameRules game_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .aim = moves_aim_at_only_pile,
    .fingerprint = moves_fingerprint,
};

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
               : heap_say_too_few(board, move.place);
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Heaps:"),
    .pile = &heap_names,
    .operands = NC_("argument", "[HEAP...]"),
    .answers = {"A", "B"},
    .dead_start = N_("there are no stones at all; give a heap of 1 or more"),
    .typed = (const char *const[]){HEAP_TAKES_TYPED, NULL},
    .forms_for = heap_forms,
    .lone = &lone_heap_words,
    .typing = {HEAP_TYPING},
    .refusal = refusal,
};

static bool read_limit(const char *value, Rules *rules, Error *error) {
    uint64_t limit = 0;
    if (!number_read(value, UINT64_MAX, &limit, error)) {
        return false;
    }
    options_keep(rules, &limit, sizeof limit);
    return limit > 0 || error_set(error, _("%s allows no move; use 1 or more"), quoted(value));
}

static const char *write_limit(const Rules *rules) {
    return nim_limit(rules) > 0 ? digits(nim_limit(rules)) : NULL;
}

static const char *example_limit(size_t index) {
    static const char *const limits[] = {"", "2", "3", "4", "5", NULL};
    return limits[index];
}

static const RuleOption limit_option = {
    .name = "max-take",
    .value = "K",
    .help = N_("Nim: take at most K stones a move"),
    .read = read_limit,
    .write = write_limit,
    .field = {"max-take", N_("Take at most"), .about = {N_("no limit")}, example_limit,
              NC_("command", "limit")},
};

static uint64_t hash(const Rules *rules) {
    return random_mix(random_mix(rules->game->id, rules->misere), nim_limit(rules));
}

static const char *say_amounts(const Rules *rules) {
    return nim_limit(rules) > 1 ? amounts_say_run(1, nim_limit(rules)) : digits(1);
}

static const char *say_last_stone(const Rules *rules) {
    return rules->misere ? _("The last stone loses.") : _("The last stone wins.");
}

static const char *say_lone_brief(const Rules *rules) {
    return PARAGRAPH(nim_limit(rules) > 0
                         ? phrase(ngettext("Take %s stone.", "Take %s stones.", nim_limit(rules)),
                                  say_amounts(rules))
                         : _("Take any number of stones."),
                     say_last_stone(rules));
}

static RuleWords say_rules(const Rules *rules) {
    const char *goal = rules->misere ? _("last stone loses") : _("last stone wins");
    const char *turn =
        _("On yours, choose one heap and take as many of its stones as you like, at least one.");
    const char *brief = _("Take any number of stones, all from one heap.");
    if (nim_limit(rules) > 0) {
        const char *amounts = say_amounts(rules);
        goal = phrase(typeset(rules->misere ? _("last stone loses · take %s")
                                            : _("last stone wins · take %s")),
                      amounts);
        brief = phrase(ngettext("Take %s stone from any one heap.",
                                "Take %s stones from any one heap.", nim_limit(rules)),
                       amounts);
        turn = phrase(ngettext("On yours, choose one heap and take %s stone from it.",
                               "On yours, choose one heap and take %s stones from it.",
                               nim_limit(rules)),
                      amounts);
    }
    return (RuleWords){.title = rules->misere ? N_("Misère Nim") : N_("Nim"),
                       .goal = goal,
                       .brief = PARAGRAPH(brief, say_last_stone(rules)),
                       .full = PARAGRAPH(_("Take turns."), turn,
                                         rules->misere ? _("Whoever takes the last stone loses.")
                                                       : _("Whoever takes the last stone wins."))};
}

static const char *ending(const Match *match) {
    return match_rules(match)->misere
               ? say_of_last_mover(
                     match, typeset(_("{name} took the last stone, and in misère that loses.")),
                     typeset(_("You took the last stone, and in misère that loses.")))
               : say_of_last_mover(match, _("{name} took the last stone."),
                                   _("You took the last stone."));
}

static const Words words = {
    .help = N_("play Nim against the computer"),
    .about = N_("take stones from heaps"),
    .rules = say_rules,
    .lone_brief = say_lone_brief,
    .ending = ending,
    .counts_in_groups = true,
};

const Game nim_game = {
    .id = 0,
    .name = "nim",
    .look = &plain_heap_look,
    .usual_opponent = LEVEL_PERFECT,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &nim_strategy,
    .dealing = &nim_dealing,
    .coach = &nim_coach,
    .words = &words,
    .options = {&misere_option, &limit_option},
    .hash = hash,
};
