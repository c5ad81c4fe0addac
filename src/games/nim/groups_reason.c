/* The reason that fits any board: groups and partners, or for those who know them, columns. A
 * lesson that has taught neither yet can only ask the player to think ahead. */
#include "coach/sentences.h"
#include "games/nim/reason.h"

enum { NAMED_SIZES = 5 };

static uint64_t sum_of(const Reason *reason) {
    return reason->analysis->tally.sum;
}

/* "8, 4, 2 and 1" */
static const char *say_sizes(const Reason *reason) {
    const Position *board = reason->analysis->board;
    const char *sizes[NAMED_SIZES] = {0};
    uint64_t all = 0;
    for (size_t i = 0; i < board->count; i++) {
        all |= analysis_worth_at(board, i);
    }
    const int top = highest_bit(all);
    for (int bit = top; top < NAMED_SIZES && bit >= 0; bit--) {
        sizes[top - bit] = digits(bit_value(bit));
    }
    return top < NAMED_SIZES ? joined(sizes, (size_t)top + 1, ", ", " and ") : "1, 2, 4 and so on";
}

static const char *say_odd_columns(uint64_t sum) {
    if (sum == 0) {
        return "Every column is even, so the nim-sum is 0.";
    }
    return phrase(count_bits(sum) > 1 ? "The %s columns are odd, so the nim-sum is %s."
                                      : "The %s column is odd, so the nim-sum is %s.",
                  say_columns(sum), digits(sum));
}

static const char *look(const Reason *reason, Hint *hint) {
    const size_t lone = count_bits(sum_of(reason));
    if (hint->vocabulary == VOCABULARY_PLAIN) {
        return "Twins do not settle this board, so think ahead.";
    }
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(reason->round > 0 ? "The table shows the leftovers."
                                           : "The table shows each heap in binary.",
                         say_odd_columns(sum_of(reason)));
    }
    const char *alone =
        lone == 0 ? "every one has a partner"
                  : phrase(lone == 1 ? "%s has no partner" : "%s have no partner", say_count(lone));
    return reason->round > 0
               ? phrase("Leftovers split into %s. Like sizes pair off, and %s.", say_sizes(reason),
                        alone)
               : phrase(
                     "Each heap is split into groups of %s. Groups of one size pair off, and %s.",
                     say_sizes(reason), alone);
}

static const char *idea_if_lost(const Reason *reason, const Hint *hint) {
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return phrase(reason->misere
                          ? "A move changes one heap only, so some column turns odd, and from "
                            "there %s can win."
                          : "A move changes one heap only, so some column turns odd. Then %s can "
                            "make them all even again, and so on down to the last stone.",
                      hint->rival_within);
    }
    return phrase(reason->misere
                      ? "A move changes one heap only, so it leaves some group without a partner, "
                        "and from there %s can win."
                      : "A move changes one heap only, so it leaves some group without a partner. "
                        "Then %s can pair them all up again, and so on down to the last stone.",
                  hint->rival_within);
}

static const char *idea(const Reason *reason, Hint *hint) {
    const int bit = highest_bit(sum_of(reason));
    const size_t place = reason->analysis->move.place;
    if (hint->vocabulary == VOCABULARY_PLAIN) {
        return reason->won
                   ? "Look for a move that leaves a trap that you already know."
                   : phrase("Whatever you take, %s has an answer that leaves you trapped again.",
                            hint->rival_within);
    }
    if (!reason->won) {
        return idea_if_lost(reason, hint);
    }
    hint->emphasis.column = bit_value(bit);
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return phrase("You win by leaving every column even. The highest odd column is the %s, and "
                      "heap %zu has a 1 there. Flip that heap in every odd column.",
                      say_column(bit), place + 1);
    }
    hint->emphasis.covers = true;
    hint->emphasis.covered = place;
    return phrase(reason->round > 0
                      ? "You win by leaving every group a partner. Start with the largest lone "
                        "group, the %s. Cover heap %zu, which has it. What must be left over "
                        "there, to give the others their partners?"
                      : "You win by leaving every group a partner. Start with the largest lone "
                        "group, the %s. Cover heap %zu, which has it. What must that heap be, to "
                        "give the others their partners?",
                  digits(bit_value(bit)), place + 1);
}

const char *groups_say_move(const Reason *reason, Hint *hint) {
    const Position *board = reason->analysis->board;
    const uint64_t worth = analysis_worth_at(board, hint->move.place);
    const uint64_t target = worth - hint->move.amount;
    const char *order = say_order(board, hint->move);
    const char *working =
        phrase("%s XOR %s = %s", digits(worth), digits(sum_of(reason)), digits(target));
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return phrase(reason->round > 0 ? "On the leftover, %s, so %s. Every column is then even."
                                        : "%s, so %s. Every column is then even.",
                      working, say_marked(board, hint->move));
    }
    return PARAGRAPH(target == 0
                         ? phrase("The others need no partners, so %s.", order)
                         : phrase("The others need %s, so %s.", say_groups(target),
                                  reason->round > 0 ? order : say_marked(board, hint->move)),
                     phrase("The lone groups total %s, the nim-sum. In short: %s.",
                            digits(sum_of(reason)), working));
}

static const char *leaving(const Reason *reason, Vocabulary vocabulary) {
    const uint64_t sum = sum_of(reason);
    if (vocabulary == VOCABULARY_PLAIN) {
        return reason->won ? "the computer a way out" : "a trap";
    }
    if (sum == 0) {
        return vocabulary == VOCABULARY_GROUPS ? "every group with a partner"
                                               : "every column even (nim-sum 0)";
    }
    if (vocabulary == VOCABULARY_GROUPS) {
        return phrase(count_bits(sum) == 1 ? "%s without a partner" : "%s without partners",
                      say_groups(sum));
    }
    return phrase(count_bits(sum) == 1 ? "the %s column odd (nim-sum %s)"
                                       : "the %s columns odd (nim-sum %s)",
                  say_columns(sum), digits(sum));
}

const ReasonWords groups_reason_words = {look, idea, leaving};
