/* The reason that fits any board: groups and partners, or for those who know them, columns. A
 * lesson that has taught neither yet can only ask the player to think ahead. */
#include "coach/sentences.h"
#include "games/nim/reason.h"

enum { NAMED_SIZES = 5, LARGEST_NAMED = 99 };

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
        return "Every column has an even number of 1s, so the nim-sum is 0.";
    }
    return phrase(count_bits(sum) > 1
                      ? "The %s columns have an odd number of 1s, so the nim-sum is %s."
                      : "The %s column has an odd number of 1s, so the nim-sum is %s.",
                  say_columns(sum), digits(sum));
}

static const char *say_lone_groups(uint64_t sum) {
    if (sum == 0) {
        return "Here every group has a partner.";
    }
    return phrase(count_bits(sum) == 1 ? "Here %s has no partner." : "Here %s have no partners.",
                  say_groups(sum));
}

static const char *look(const Reason *reason, Hint *hint) {
    if (hint->vocabulary == VOCABULARY_PLAIN) {
        return "No move here leaves only twins, so look for another trap that you know.";
    }
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(reason->round > 0 ? "The table shows the leftovers in binary."
                                           : "The table shows each heap in binary.",
                         say_odd_columns(sum_of(reason)));
    }
    return PARAGRAPH(phrase(reason->round > 0
                                ? "Split each leftover into groups of %s, biggest first."
                                : "Split each heap into groups of %s, biggest first.",
                            say_sizes(reason)),
                     "Two groups of the same size are partners.", say_lone_groups(sum_of(reason)));
}

static const char *idea_if_lost(const Reason *reason, const Hint *hint) {
    const bool binary = hint->vocabulary == VOCABULARY_BINARY;
    return PARAGRAPH(
        binary ? "You can change only one heap, so any move gives some column an odd number of 1s."
               : "You can change only one heap, so any move leaves some group with no partner.",
        phrase(reason->misere ? "From there, %s can win."
               : binary ? "Then %s can make every column even again, and keep that up down to the "
                          "last stone."
                        : "Then %s can give every group a partner again, and keep that up down to "
                          "the last stone.",
               hint->rival_within));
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
        return phrase("You win by leaving an even number of 1s in every column. The biggest odd "
                      "column is the %s, and heap %zu has a 1 there. In each odd column, change "
                      "that heap's 1 to a 0, or its 0 to a 1.",
                      say_column(bit), place + 1);
    }
    hint->emphasis.covers = true;
    hint->emphasis.covered = place;
    return phrase("You win by leaving every group with a partner. The biggest group with no "
                  "partner is the %s in heap %zu, so change that heap. It is hidden for now. Which "
                  "groups in the other heaps need partners?",
                  digits(bit_value(bit)), place + 1);
}

const char *groups_say_move(const Reason *reason, Hint *hint) {
    const Position *board = reason->analysis->board;
    const size_t heap = hint->move.place + 1;
    const uint64_t worth = analysis_worth_at(board, hint->move.place);
    const uint64_t target = worth - hint->move.amount;
    const char *change = phrase(reason->round > 0 ? "The leftover in heap %zu must become %s."
                                                  : "Heap %zu must become %s.",
                                heap, digits(target));
    const char *order = phrase("So %s.", say_order(board, hint->move));
    if (hint->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(change,
                         phrase("That is its old size XOR the nim-sum: %s XOR %s = %s.",
                                digits(worth), digits(sum_of(reason)), digits(target)),
                         order, "Every column is then even.");
    }
    return PARAGRAPH(
        target == 0 ? "In the other heaps, every group already has a partner."
                    : phrase("The other heaps need %s to pair up with.", say_groups(target)),
        change, order,
        phrase("Then %s has to break a pair, and you can mend it.", hint->rival_within));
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
    return count > NAMED_SIZES || largest > LARGEST_NAMED ? "this board"
                                                          : joined(sizes, count, "-", "-");
}

static const char *leaving(const Reason *reason, Vocabulary vocabulary) {
    const uint64_t sum = sum_of(reason);
    if (vocabulary == VOCABULARY_PLAIN) {
        return phrase(reason->won
                          ? "That leaves %s, which is not a trap."
                          : "That leaves %s, which is a trap: whoever has to move there loses.",
                      say_heaps(reason->analysis->board));
    }
    if (sum == 0) {
        return vocabulary == VOCABULARY_GROUPS
                   ? "That leaves every group with a partner."
                   : "That leaves an even number of 1s in every column, so the nim-sum is 0.";
    }
    if (vocabulary == VOCABULARY_GROUPS) {
        return phrase(count_bits(sum) == 1 ? "That leaves %s with no partner."
                                           : "That leaves %s with no partners.",
                      say_groups(sum));
    }
    return phrase(count_bits(sum) == 1
                      ? "That leaves an odd number of 1s in the %s column, so the nim-sum is %s."
                      : "That leaves an odd number of 1s in the %s columns, so the nim-sum is %s.",
                  say_columns(sum), digits(sum));
}

const ReasonWords groups_reason_words = {look, idea, leaving};
