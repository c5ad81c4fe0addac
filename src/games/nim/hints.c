/* Nim's three hints, by the simplest reason that fits: what to look at, the idea, the move. */
#include "ai/analysis.h"
#include "ai/grundy.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/nim/nim.h"
#include "games/nim/reason.h"

/* The reason that fits any board: groups and partners, or for those who know them, columns. A
 * lesson that has taught neither yet can only ask the player to think ahead. */

enum { NAMED_SIZES = 5, LARGEST_NAMED = 99 };

static uint64_t sum_of(const Reason *reason) {
    return reason->analysis->tally.sum;
}

static const char *say_how_to_split(const Reason *reason) {
    const Position *board = reason->analysis->board;
    const char *sizes[NAMED_SIZES] = {0};
    uint64_t all = 0;
    for (size_t i = 0; i < board->count; i++) {
        all |= analysis_worth_at(board, i);
    }
    const int top = highest_bit(all);
    if (top >= NAMED_SIZES) {
        return reason->round > 0
                   ? _("Split each leftover into groups of 1, 2, 4 and so on, biggest first.")
                   : _("Split each heap into groups of 1, 2, 4 and so on, biggest first.");
    }
    for (int bit = top; bit >= 0; bit--) {
        sizes[top - bit] = digits(bit_value(bit));
    }
    return phrase(reason->round > 0 ? _("Split each leftover into groups of %s, biggest first.")
                                    : _("Split each heap into groups of %s, biggest first."),
                  list_with_and(sizes, (size_t)top + 1));
}

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return _("Every column has an even number of 1s, so the nim-sum is 0.");
    }
    return phrase(count_bits(sum) > 1
                      ? _("The %1$s columns have an odd number of 1s, so the nim-sum is %2$s.")
                      : _("The %1$s column has an odd number of 1s, so the nim-sum is %2$s."),
                  say_columns(sum), digits(sum));
}

static const char *say_lone_groups(uint64_t sum) {
    if (sum == 0) {
        return _("Here every group has a partner.");
    }
    return phrase(count_bits(sum) == 1 ? _("Here %s has no partner.")
                                       : _("Here %s have no partners."),
                  say_groups(sum));
}

static const char *look(const Reason *reason, Hint *hint) {
    if (hint->vocabulary == VOCABULARY_PLAIN) {
        return _("No move here leaves only twins, so look for another trap that you know.");
    }
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(reason->round > 0 ? _("The table shows the leftovers in binary.")
                                           : _("The table shows each heap in binary."),
                         say_odd_columns(sum_of(reason)));
    }
    return PARAGRAPH(say_how_to_split(reason), _("Two groups of the same size are partners."),
                     say_lone_groups(sum_of(reason)));
}

static const char *idea_if_lost(const Reason *reason, const Hint *hint) {
    const bool binary = hint->vocabulary == VOCABULARY_BINARY;
    return PARAGRAPH(
        binary
            ? _("You can change only one heap, so any move gives some column an odd number of 1s.")
            : _("You can change only one heap, so any move leaves some group with no partner."),
        phrase(reason->misere ? _("From there, %s can win.")
               : binary ? _("Then %s can make every column even again, and keep that up down to "
                            "the last stone.")
                        : _("Then %s can give every group a partner again, and keep that up down "
                            "to the last stone."),
               hint->rival_within));
}

static const char *idea(const Reason *reason, Hint *hint) {
    const int bit = highest_bit(sum_of(reason));
    const size_t place = reason->analysis->move.place;
    if (hint->vocabulary == VOCABULARY_PLAIN) {
        return reason->won
                   ? _("Look for a move that leaves a trap that you already know.")
                   : phrase(_("Whatever you take, %s has an answer that leaves you trapped again."),
                            hint->rival_within);
    }
    if (!reason->won) {
        return idea_if_lost(reason, hint);
    }
    hint->emphasis.column = bit_value(bit);
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return phrase(_("You win by leaving an even number of 1s in every column. The biggest odd "
                        "column is the %1$s, and heap %2$zu has a 1 there. In each odd column, "
                        "change that heap's 1 to a 0, or its 0 to a 1."),
                      say_column(bit), place + 1);
    }
    hint->emphasis.covers = true;
    hint->emphasis.covered = place;
    return phrase(_("You win by leaving every group with a partner. The biggest group with no "
                    "partner is the %1$s in heap %2$zu, so change that heap. It is hidden for now. "
                    "Which groups in the other heaps need partners?"),
                  digits(bit_value(bit)), place + 1);
}

static const char *groups_say_move(const Reason *reason, Hint *hint) {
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
                                digits(worth), digits(sum_of(reason)), digits(target)),
                         order, _("Every column is then even."));
    }
    return PARAGRAPH(
        target == 0 ? _("In the other heaps, every group already has a partner.")
                    : phrase(_("The other heaps need %s to pair up with."), say_groups(target)),
        change, order,
        phrase(_("Then %s has to break a pair, and you can mend it."), hint->rival_within));
}

/* "1-2-3", smallest first, as the lessons name their traps. */
static const char *say_heaps(const Position *board) {
    const uint64_t largest = position_largest(board);
    const char *sizes[NAMED_SIZES] = {0};
    size_t count = 0;
    for (uint64_t size = 1; size <= min_u64(largest, LARGEST_NAMED); size++) {
        for (size_t i = 0; i < board->count; i++) {
            if (board->piles[i] == size && count++ < NAMED_SIZES) {
                sizes[count - 1] = digits(size);
            }
        }
    }
    /* TRANSLATORS: In place of a list of heaps that would be too long. */
    return count > NAMED_SIZES || largest > LARGEST_NAMED ? _("this board")
                                                          : joined(sizes, count, "-", "-");
}

static const char *leaving(const Reason *reason, Vocabulary vocabulary) {
    const uint64_t sum = sum_of(reason);
    if (vocabulary == VOCABULARY_PLAIN) {
        return phrase(reason->won
                          ? _("That leaves %s, which is not a trap.")
                          : _("That leaves %s, which is a trap: whoever has to move there loses."),
                      say_heaps(reason->analysis->board));
    }
    if (sum == 0) {
        return vocabulary == VOCABULARY_GROUPS
                   ? _("That leaves every group with a partner.")
                   : _("That leaves an even number of 1s in every column, so the nim-sum is 0.");
    }
    if (vocabulary == VOCABULARY_GROUPS) {
        return phrase(count_bits(sum) == 1 ? _("That leaves %s with no partner.")
                                           : _("That leaves %s with no partners."),
                      say_groups(sum));
    }
    return phrase(
        count_bits(sum) == 1
            ? _("That leaves an odd number of 1s in the %1$s column, so the nim-sum is %2$s.")
            : _("That leaves an odd number of 1s in the %1$s columns, so the nim-sum is %2$s."),
        say_columns(sum), digits(sum));
}

static const ReasonWords groups_reason_words = {look, idea, leaving};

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

const char *nim_false_rules(const Analysis *before, Move move, Vocabulary vocabulary) {
    const Position *board = before->board;
    if (simplest_reason(before).kind != REASON_GROUPS || board->rules.misere ||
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

static const ReasonWords *words_for(const Reason *reason) {
    return reason->kind == REASON_GROUPS ? &groups_reason_words
                                         : &simple_reason_words[reason->kind];
}

static const char *say_verdict(const Reason *reason, const Hint *hint) {
    if (reason->fixed && !hint->keeps_verdict) {
        return reason->won ? _("You will win.") : _("You cannot win.");
    }
    return hint_say_verdict(hint);
}

const char *nim_hint_look(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    const bool sets_aside =
        reason.round > 0 && reason.kind != REASON_FIXED && reason.kind != REASON_ROUNDS;
    return PARAGRAPH(say_verdict(&reason, hint),
                     sets_aside ? phrase(_("Set aside bundles of %s, because if one player takes "
                                           "from a bundle, the other can take the rest of it."),
                                         digits(reason.round))
                                : "",
                     words_for(&reason)->look(&reason, hint));
}

const char *nim_hint_idea(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    return words_for(&reason)->idea(&reason, hint);
}

const char *nim_leaving(const Analysis *after, Vocabulary vocabulary) {
    if (after->tally.filled == 0) {
        return _("That leaves no stones.");
    }
    const Reason reason = simplest_reason(after);
    return words_for(&reason)->leaving(&reason, vocabulary);
}

const char *nim_easy_finish(const Analysis *lost) {
    const Reason reason = simplest_reason(lost);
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

const char *nim_hint_move(Hint *hint) {
    const Reason reason = simplest_reason(hint->analysis);
    if (reason.fixed) {
        return phrase(hint->analysis->tally.filled == 1 ? _("There is only one move: %s.")
                                                        : _("Every move comes to the same, so %s."),
                      say_order(hint->analysis->board, hint->move));
    }
    if (reason.won) {
        const bool by_groups = reason.kind == REASON_GROUPS && hint->vocabulary != VOCABULARY_PLAIN;
        return PARAGRAPH(by_groups ? groups_say_move(&reason, hint) : hint_say_plain_move(hint),
                         say_other_wins(hint->analysis));
    }
    /* The result is not fixed, so some heap still offers two amounts, and one of them is wrong. */
    return say_hope(hint, grundy_replies(hint->analysis->board, hint->move).right);
}
