/* How Nim is explained: by the simplest reason that is true of the board. */
#include <stdlib.h>

#include "ai/analysis.h"
#include "ai/grundy.h"
#include "ai/pairs.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/disguise.h"
#include "games/moves.h"
#include "games/nim/nim.h"

/* Notes the heaps worth at least `least`, but for those that `twins` cancels. */
static void find_heaps(Reason *reason, uint64_t least, const size_t *twins) {
    const Position *board = reason->analysis->board;
    reason->heap_count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (twins != NULL && twins[i] != NO_INDEX) {
            if (i < twins[i] && reason->twin_pairs++ == 0) {
                reason->twins[0] = i;
                reason->twins[1] = twins[i];
            }
        } else if (board->piles[i] > 0 && analysis_worth_at(board, i) >= least &&
                   reason->heap_count++ < COUNT_OF(reason->heaps)) {
            reason->heaps[reason->heap_count - 1] = i;
        }
    }
}

static ReasonKind choose_kind(Reason *reason) {
    const Position *board = reason->analysis->board;
    const Tally *tally = &reason->analysis->tally;
    if (reason->fixed && reason->round > 0) {
        for (size_t i = 0; i < board->count; i++) {
            reason->count += board->piles[i];
        }
        return REASON_FIXED;
    }
    if (tally->filled == 1 && !reason->fixed) {
        find_heaps(reason, 0, NULL);
        return reason->round > 0 ? REASON_ROUNDS : REASON_ONE_HEAP;
    }
    if (reason->misere && tally->big == 1) {
        find_heaps(reason, 2, NULL);
        return REASON_ENDGAME;
    }
    find_heaps(reason, 1, NULL);
    reason->count = reason->heap_count;
    if (tally->big == 0 && (reason->count > 1 || reason->misere || reason->fixed)) {
        return REASON_SINGLES;
    }
    if (reason->heap_count <= 2) {
        return reason->heap_count == 2 ? REASON_TWO_HEAPS : REASON_LEFTOVER;
    }
    size_t *twins = pairs_find_twins(board);
    find_heaps(reason, 1, twins);
    free(twins);
    return reason->heap_count <= 2 ? REASON_TWINS : REASON_GROUPS;
}

/* The board must have stones. */
static Reason simplest_reason(const Analysis *analysis, Vocabulary vocabulary) {
    const Position *board = analysis->board;
    Reason reason = {
        .analysis = analysis,
        .vocabulary = vocabulary,
        .won = analysis->won,
        .misere = board->rules.misere,
        .fixed = nim_most_take(&board->rules, position_largest(board)) == 1,
        .round = nim_round(board),
    };
    reason.kind = choose_kind(&reason);
    return reason;
}

/* The highest set bit would lead into a pair of twins, if they had it too. */
static Move lead(const Analysis *won) {
    const Reason reason = simplest_reason(won, VOCABULARY_GROUPS);
    if (reason.kind != REASON_TWINS) {
        return won->move;
    }
    const uint64_t first = analysis_worth_at(won->board, reason.heaps[0]);
    const uint64_t second =
        reason.heap_count == 2 ? analysis_worth_at(won->board, reason.heaps[1]) : 0;
    return first > second ? move_taking(reason.heaps[0], first - second)
                          : move_taking(reason.heaps[1], second - first);
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    static const Picture pictures[REASON_GROUPS] = {
        [REASON_FIXED] = PICTURE_COUNT,
        [REASON_SINGLES] = PICTURE_PAIRS,
        [REASON_TWO_HEAPS] = PICTURE_DIFFERENCE,
    };
    if (analysis->tally.filled == 0) {
        return (Emphasis){0};
    }
    const Reason reason = simplest_reason(analysis, vocabulary);
    Emphasis emphasis = {.rounds = reason.round > 0 && !reason.fixed,
                         .twins = reason.kind == REASON_TWINS};
    if (reason.kind != REASON_GROUPS) {
        const bool compares = reason.kind == REASON_TWINS && reason.heap_count == 2;
        emphasis.picture = compares ? PICTURE_DIFFERENCE : pictures[reason.kind];
    } else if (vocabulary != VOCABULARY_PLAIN) {
        emphasis.picture = PICTURE_GROUPS;
        emphasis.table = vocabulary == VOCABULARY_BINARY ? TABLE_FULL : TABLE_GROUPS;
    }
    return emphasis;
}

static const char *lesson(const Analysis *analysis) {
    const Reason reason = simplest_reason(analysis, VOCABULARY_GROUPS);
    if (reason.misere && (analysis->tally.big <= 1 || reason.kind == REASON_TWO_HEAPS)) {
        return "misere";
    }
    if (reason.round > 0) {
        return analysis->tally.filled == 1 ? "backward" : "remainders";
    }
    return reason.kind == REASON_GROUPS ? "groups" : "copy";
}

/* The three hints: what to look at, the idea, and the move. */

static const char *say_verdict(const Reason *reason, const Hint *hint) {
    if (reason->fixed && !hint->keeps_verdict) {
        return reason->won ? _("You will win.") : _("You cannot win.");
    }
    return hint_say_verdict(hint);
}

static const char *hint_look(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis, hint->vocabulary);
    const bool sets_aside =
        reason.round > 0 && reason.kind != REASON_FIXED && reason.kind != REASON_ROUNDS;
    return PARAGRAPH(say_verdict(&reason, hint),
                     sets_aside ? phrase(_("Set aside bundles of %s, because if one player takes "
                                           "from a bundle, the other can take the rest of it."),
                                         digits(reason.round))
                                : "",
                     nim_reason_words[reason.kind].look(&reason));
}

static const char *hint_idea(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis, hint->vocabulary);
    return nim_reason_words[reason.kind].idea(&reason, hint);
}

static const char *say_move_by_groups(const Reason *reason, const Hint *hint) {
    const Position *board = reason->analysis->board;
    const size_t heap = hint->move.place + 1;
    const uint64_t worth = analysis_worth_at(board, hint->move.place);
    const uint64_t target = worth - hint->move.amount;
    const char *change =
        phrase(reason->round > 0 ? _("The leftover in heap %1$zu must become %2$s.")
                                 : _("Heap %1$zu must become %2$s."),
               heap, digits(target));
    const char *order = phrase(_("So %s."), say_order(board, hint->move));
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(change,
                         phrase(_("That is its old size XOR the nim-sum: %1$s XOR %2$s = %3$s."),
                                digits(worth), digits(reason->analysis->tally.sum), digits(target)),
                         order, _("Every column is then even."));
    }
    return PARAGRAPH(
        target == 0 ? _("In the other heaps, every group already has a partner.")
                    : phrase(_("The other heaps need %s to pair up with."), say_groups(target)),
        change, order,
        phrase(_("Then %s has to break a pair, and you can mend it."), hint->rival_within));
}

static const char *hint_last_step(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis, hint->vocabulary);
    if (reason.fixed) {
        return phrase(hint->analysis->tally.filled == 1 ? _("There is only one move: %s.")
                                                        : _("Every move comes to the same, so %s."),
                      say_order(hint->analysis->board, hint->move));
    }
    if (reason.won) {
        const bool by_groups = reason.kind == REASON_GROUPS && hint->vocabulary != VOCABULARY_PLAIN;
        return PARAGRAPH(by_groups ? say_move_by_groups(&reason, hint) : hint_say_plain_move(hint),
                         say_other_wins(hint->analysis));
    }
    /* The result is not fixed, so some heap still offers two amounts, and one of them is wrong. */
    return say_hope(hint, grundy_replies(hint->analysis->board, hint->move).right);
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    if (after->tally.filled == 0) {
        return _("That leaves no stones.");
    }
    const Reason reason = simplest_reason(after, vocabulary);
    return nim_reason_words[reason.kind].leaving(&reason);
}

static const char *easy_finish(const Analysis *lost) {
    const Reason reason = simplest_reason(lost, VOCABULARY_GROUPS);
    if (reason.misere || reason.kind == REASON_GROUPS || reason.kind == REASON_FIXED) {
        return "";
    }
    if (reason.round == 0) {
        return _("From here you only have to copy each of the computer's moves.");
    }
    return reason.kind == REASON_ROUNDS || reason.kind == REASON_LEFTOVER
               ? _("From here you only have to finish each bundle that the computer starts.")
               : "";
}

/* The rules that beginners make up for themselves. Each works often enough to be believed. */

typedef struct {
    uint64_t others; /* the stones in the heaps that the move leaves alone */
    uint64_t largest_other;
    uint64_t left;
    bool makes_twin;
} Aftermath;

static Aftermath foresee(const Position *board, Move move) {
    Aftermath after = {.left = board->piles[move.place] - move.amount};
    for (size_t i = 0; i < board->count; i++) {
        if (i != move.place) {
            after.others += board->piles[i];
            after.largest_other = max_u64(after.largest_other, board->piles[i]);
            after.makes_twin =
                after.makes_twin || (after.left > 0 && board->piles[i] == after.left);
        }
    }
    return after;
}

/* A wrong amount from the right heap is another fault. */
static bool trusts_biggest(const Analysis *before, Move move, const Aftermath *after) {
    const uint64_t heap = before->board->piles[move.place];
    const uint64_t target = heap ^ before->tally.sum;
    return heap >= after->largest_other && (target > heap || target == after->left);
}

static const char *false_rules(const Analysis *before, Move move, Vocabulary vocabulary) {
    const Position *board = before->board;
    if (simplest_reason(before, vocabulary).kind != REASON_GROUPS || board->rules.misere ||
        nim_round(board) > 0) {
        return "";
    }
    const Aftermath after = foresee(board, move);
    const bool adds_up = 2 * max_u64(after.left, after.largest_other) == after.left + after.others;
    if (after.makes_twin) {
        return _("Making two heaps equal is not enough while other heaps remain.");
    }
    if (adds_up && after.left > 0) {
        return _("Were you making one heap the sum of the others? That does not always win.");
    }
    if (vocabulary == VOCABULARY_PLAIN) {
        return "";
    }
    if (move.amount == before->tally.sum) {
        return _("Were you taking as many stones as had no partner? That works only in a heap that "
                 "has all those groups.");
    }
    return trusts_biggest(before, move, &after)
               ? _("The biggest heap is not always the one to change.")
               : "";
}

/* The verdict in textbook terms, for `solve`. */

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return _("Every column holds an even number of 1s, so the nim-sum is 0.");
    }
    return phrase(
        count_bits(sum) > 1
            ? _("The %1$s columns hold an odd number of 1s, so the nim-sum is %2$s, not 0.")
            : _("The %1$s column holds an odd number of 1s, so the nim-sum is %2$s, not 0."),
        say_columns(sum), digits(sum));
}

static const char *say_singles(const Position *board) {
    uint64_t singles = 0;
    for (size_t i = 0; i < board->count; i++) {
        singles += analysis_worth_at(board, i);
    }
    return phrase(typeset(nim_round(board) > 0
                              ? _("No remainder is above 1. This is the misère endgame, where the "
                                  "rule flips: it is won when the number of remainders of 1 is "
                                  "even, and lost when odd. Here it is %s.")
                              : _("No heap is above 1. This is the misère endgame, where the rule "
                                  "flips: it is won when the number of single stones is even, and "
                                  "lost when odd. Here it is %s.")),
                  digits(singles));
}

static const char *say_balance(const Analysis *analysis) {
    const bool misere = analysis->board->rules.misere;
    const bool limited = nim_round(analysis->board) > 0;
    const char *usual =
        limited ? _("With two or more remainders above 1, misère follows the usual rule.")
                : _("With two or more heaps above 1, misère follows the usual rule.");
    return PARAGRAPH(
        misere ? typeset(usual) : "",
        limited
            ? _("The table splits the remainders into groups of 1, 2, 4 and so on, which is "
                "binary.")
            : _("The table splits the heaps into groups of 1, 2, 4 and so on, which is binary."),
        say_odd_columns(analysis->tally.sum));
}

static const char *say_proof(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (analysis->tally.filled == 0) {
        return board->rules.misere
                   ? typeset(_("There are no stones, so the other player took the last one, which "
                               "in misère loses."))
                   : _("There are no stones, so the other player took the last one, which wins.");
    }
    if (board->rules.misere && analysis->tally.big == 1) {
        return typeset(
            nim_round(board) > 0
                ? _("Only one remainder is above 1, which is when misère differs from ordinary "
                    "Nim: cutting it down can leave an odd number of remainders of 1, and that "
                    "wins.")
                : _("Only one heap is above 1, which is when misère differs from ordinary Nim: "
                    "cutting it down can leave an odd number of single stones, and that wins."));
    }
    return xor_is_turned(&analysis->tally, board->rules.misere) ? say_singles(board)
                                                                : say_balance(analysis);
}

static const char *textbook_reason(const Analysis *analysis) {
    const uint64_t limit = nim_limit(&analysis->board->rules);
    return PARAGRAPH(
        nim_round(analysis->board) > 0
            ? phrase(_("With at most %1$s a move, only remainders after dividing by %2$s count."),
                     digits(limit), digits(limit + 1))
            : "",
        say_proof(analysis));
}

static const char *caption(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (board->rules.misere && analysis->tally.big <= 1 && analysis->tally.filled > 0) {
        return typeset(nim_round(board) > 0 ? _("misère: leave an odd number of remainders of 1")
                                            : _("misère: leave an odd number of single stones"));
    }
    return nim_round(board) > 0
               ? phrase(_("remainders after dividing by %s"), digits(nim_limit(&board->rules) + 1))
               : "";
}

static Teaching teaching(const Rules *rules) {
    if (!rules->misere && nim_limit(rules) == 0) {
        return (Teaching){.asks_groups = true, .fewest_dealt = 1, .tip_table = TABLE_BITS};
    }
    return (Teaching){.skill = rules->misere ? "misere" : "limit",
                      .asks_values = nim_limit(rules) > 0,
                      .fewest_dealt = 1,
                      .least_largest = nim_limit(rules),
                      .tip_table = TABLE_BITS};
}

const Coach nim_coach = {
    .sum_name = N_("nim-sum"),
    .task = N_("Find a winning move."),
    .table = &table_of_groups,
    .table_about =
        N_("Each 1 in the table stands for a group of that size. A column with an odd number of 1s "
           "has a group with no partner. Those groups add up to the nim-sum, or XOR. Make it 0 on "
           "every turn, and the last stone is yours."),
    .teaching_for = teaching,
    .reason = textbook_reason,
    .leaving = leaving,
    .values = disguise_list_values,
    .lesson = lesson,
    .picture = picture,
    .lead = lead,
    .hints = {hint_look, hint_idea, hint_last_step},
    .caption = caption,
    .round = nim_round,
    .easy_finish = easy_finish,
    .false_rules = false_rules,
};
