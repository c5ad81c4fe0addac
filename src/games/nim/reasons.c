/* The sentences of each reason: what to look at, the idea, and what a move has left. */
#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "games/nim/nim.h"
#include "state/notation.h"

static bool is_odd(uint64_t count) {
    return count % 2 == 1;
}

static uint64_t worth(const Reason *reason, size_t which) {
    return analysis_worth_at(reason->analysis->board, reason->heaps[which]);
}

static const char *stones(const Reason *reason) {
    return digits(reason->analysis->board->piles[reason->heaps[0]]);
}

static const char *look_fixed(const Reason *reason) {
    return PARAGRAPH(
        reason->kind == REASON_FIXED
            ? _("Every move takes exactly one stone, so the result is fixed.")
            : _("Only single stones remain, so every move takes one, and the result is fixed."),
        phrase(_("Count the moves left: %s."), digits(reason->count)));
}

static const char *idea_fixed(const Reason *reason, Hint *hint) {
    return PARAGRAPH(
        is_odd(reason->count)
            ? phrase(_("You take turns, and %s is odd, so you will take the last stone."),
                     digits(reason->count))
            : phrase(_("You take turns, and %1$s is even, so %2$s will take the last stone."),
                     digits(reason->count), hint->rival_within),
        reason->misere ? _("Whoever takes it loses.") : _("Whoever takes it wins."));
}

static const char *leaving_fixed(const Reason *reason) {
    const bool odd = is_odd(reason->count);
    const char *count = digits(reason->count);
    if (reason->count == 2 && reason->kind == REASON_SINGLES && reason->fixed && !reason->misere) {
        return _("That leaves two equal heaps.");
    }
    if (reason->count == 1) {
        return reason->fixed ? _("That leaves just one stone.")
                             : _("That leaves just one stone outside the bundles.");
    }
    if (reason->kind == REASON_FIXED) {
        return phrase(odd ? _("That leaves %s stones, which is an odd number.")
                          : _("That leaves %s stones, which is an even number."),
                      count);
    }
    if (reason->fixed) {
        return phrase(odd ? _("That leaves %s single stones, which is an odd number.")
                          : _("That leaves %s single stones, which is an even number."),
                      count);
    }
    return phrase(odd ? _("That leaves %s single leftovers, which is an odd number.")
                      : _("That leaves %s single leftovers, which is an even number."),
                  count);
}

static const char *look_singles(const Reason *reason) {
    return reason->fixed
               ? look_fixed(reason)
               : phrase(_("No heap has more than one stone left over. Count those leftovers: %s."),
                        digits(reason->count));
}

static const char *idea_singles(const Reason *reason, Hint *hint) {
    const char *count = digits(reason->count);
    if (reason->fixed) {
        return idea_fixed(reason, hint);
    }
    if (reason->misere) {
        return phrase(reason->won
                          ? _("%1$s is even. Leave an odd number of single leftovers on every "
                              "turn, and %2$s will have to take the last stone.")
                          : _("%1$s is odd. Whatever you take, %2$s can leave you an odd number of "
                              "leftovers again, until you have to take the last stone."),
                      count, hint->rival_within);
    }
    return phrase(reason->won
                      ? _("%1$s is odd. Take one leftover, and the rest pair off. Then you can "
                          "answer every move that %2$s makes, and take the last stone.")
                      : _("%1$s is even, so the leftovers pair off. Whatever you take, %2$s can "
                          "leave you an even number again, and so take the last stone."),
                  count, hint->rival_within);
}

static const char *look_one_heap(const Reason *reason) {
    return reason->analysis->board->count == 1
               ? _("There is only one heap.")
               : phrase(_("Only heap %zu has stones."), reason->heaps[0] + 1);
}

static const char *idea_one_heap(const Reason *reason, Hint *hint) {
    return reason->misere
               ? phrase(_("The last stone loses, so take all but one, and leave that one to %s."),
                        hint->rival_within)
               : _("The last stone wins, and you may take a whole heap in one move.");
}

static const char *leaving_one_heap(const Reason *reason) {
    if (notation_is_lone(reason->analysis->board) && !reason->misere) {
        return phrase(_("That leaves %s stones, and the next player can take them all."),
                      stones(reason));
    }
    return reason->misere
               ? _("That leaves one heap, and the next player can take all but its last stone.")
               : _("That leaves one heap, and the next player can take all of it.");
}

static const char *look_rounds(const Reason *reason) {
    return phrase(worth(reason, 0) > 0
                      ? _("The %1$s stones make bundles of %2$s, with %3$s left over.")
                      : _("The %1$s stones make bundles of %2$s, with none left over."),
                  stones(reason), digits(reason->round), digits(worth(reason, 0)));
}

static const char *idea_rounds(const Reason *reason, Hint *hint) {
    const char *round = digits(reason->round);
    if (reason->won) {
        return PARAGRAPH(
            phrase(reason->misere ? _("Leave one more than a multiple of %s.")
                                  : _("Leave a multiple of %s."),
                   round),
            phrase(
                _("Then, whatever %1$s takes, take enough to make the two moves add up to %2$s."),
                hint->rival_within, round),
            reason->misere ? _("They will be left with the last stone.")
                           : _("The last stone will be yours."));
    }
    return PARAGRAPH(
        phrase(reason->misere ? _("%1$s is one more than a multiple of %2$s.")
                              : _("%1$s is a multiple of %2$s."),
               stones(reason), round),
        phrase(_("Whatever you take, %1$s can take enough to make the two moves add up to %2$s."),
               hint->rival_within, round),
        reason->misere ? _("You will be left with the last stone.")
                       : _("The last stone will be theirs."));
}

static const char *leaving_rounds(const Reason *reason) {
    if (reason->vocabulary == VOCABULARY_PLAIN) { /* the first lesson has yet to find the rule */
        return phrase(_("That leaves %s stones."), stones(reason));
    }
    if (reason->misere) {
        return phrase(reason->won
                          ? _("That leaves %1$s, which is not one more than a multiple of %2$s.")
                          : _("That leaves %1$s, which is one more than a multiple of %2$s."),
                      stones(reason), digits(reason->round));
    }
    return phrase(reason->won ? _("That leaves %1$s, which is not a multiple of %2$s.")
                              : _("That leaves %1$s, which is a multiple of %2$s."),
                  stones(reason), digits(reason->round));
}

static const char *look_endgame(const Reason *reason) {
    return phrase(reason->round > 0 ? _("Only heap %zu has more than one stone left over.")
                                    : _("Only heap %zu has more than one stone."),
                  reason->heaps[0] + 1);
}

static const char *idea_endgame(const Reason *reason, Hint *hint) {
    return phrase(reason->round > 0 ? _("The last stone loses. Cut heap %1$zu down so that only "
                                        "single leftovers remain, and an odd number of them. You "
                                        "will take them in turn, so %2$s will take the last stone.")
                                    : _("The last stone loses. Cut heap %1$zu down so that only "
                                        "single stones remain, and an odd number of them. You will "
                                        "take them in turn, so %2$s will take the last stone."),
                  reason->heaps[0] + 1, hint->rival_within);
}

static const char *leaving_endgame(const Reason *reason) {
    return reason->round > 0 ? _("That leaves one heap that the next player can cut down, so that "
                                 "an odd number of single leftovers remain.")
                             : _("That leaves one heap that the next player can cut down, so that "
                                 "an odd number of single stones remain.");
}

static const char *look_leftover(const Reason *reason) {
    return reason->won ? phrase(_("Only heap %zu has anything left over."), reason->heaps[0] + 1)
                       : _("No heap has anything left over.");
}

static const char *idea_leftover(const Reason *reason, Hint *hint) {
    return phrase(reason->won
                      ? _("Take what is left over, so that every heap is a multiple of %1$s. Then "
                          "finish each bundle that %2$s starts, down to the last stone.")
                      : _("Every heap is a multiple of %1$s. Whatever you take, %2$s can finish "
                          "that bundle, and keep that up down to the last stone."),
                  digits(reason->round), hint->rival_within);
}

static const char *leaving_leftover(const Reason *reason) {
    return reason->won
               ? phrase(_("That leaves only heap %zu with stones outside its bundles."),
                        reason->heaps[0] + 1)
               : phrase(_("That leaves nothing but full bundles of %s."), digits(reason->round));
}

/* The two reasons that rest on copying moves from one heap to an equal one. */

/* For whole heaps and for leftovers; within each, for the usual rule and for misère. A leftover can
 * grow, so copying is not quite the word. */
typedef const char *Copying[2][2];

static const Copying if_equal = {
    {N_("If the heaps were equal, you could copy every move that {name} makes, and take the last "
        "stone."),
     N_("If the heaps were equal, you could copy every move that {name} makes until near the end, "
        "and then leave an odd number of single stones.")},
    {N_("If the leftovers were equal, you could answer every move that {name} makes, and take the "
        "last stone."),
     N_("If the leftovers were equal, you could answer every move that {name} makes until near the "
        "end, and then leave an odd number of single leftovers.")},
};

static const Copying with_equal = {
    {N_("With equal heaps, {name} can copy every move of yours, and take the last stone."),
     N_("With equal heaps, {name} can copy every move of yours until near the end, and then leave "
        "an odd number of single stones.")},
    {N_("With equal leftovers, {name} can answer every move of yours, and take the last stone."),
     N_("With equal leftovers, {name} can answer every move of yours until near the end, and then "
        "leave an odd number of single leftovers.")},
};

static const Copying if_equal_too = {
    {N_("If heaps {place} and {other} were equal too, you could copy every move that {name} makes, "
        "and take the last stone."),
     N_("If heaps {place} and {other} were equal too, you could copy every move that {name} makes "
        "until near the end, and then leave an odd number of single stones.")},
    {N_("If the leftovers in heaps {place} and {other} were equal too, you could answer every move "
        "that {name} makes, and take the last stone."),
     N_("If the leftovers in heaps {place} and {other} were equal too, you could answer every move "
        "that {name} makes until near the end, and then leave an odd number of single leftovers.")},
};

static const Copying if_gone = {
    {N_("Heap {place} has no twin. If it were gone, you could copy every move that {name} makes, "
        "and take the last stone."),
     N_("Heap {place} has no twin. If it were gone, you could copy every move that {name} makes "
        "until near the end, and then leave an odd number of single stones.")},
    {N_("The leftover in heap {place} has no twin. If it were gone, you could answer every move "
        "that {name} makes, and take the last stone."),
     N_("The leftover in heap {place} has no twin. If it were gone, you could answer every move "
        "that {name} makes until near the end, and then leave an odd number of single leftovers.")},
};

static const Copying with_twins = {
    {N_("With nothing but twins, {name} can copy every move of yours, and take the last stone."),
     N_("With nothing but twins, {name} can copy every move of yours until near the end, and then "
        "leave an odd number of single stones.")},
    {N_("With nothing but twins, {name} can answer every move of yours, and take the last stone."),
     N_("With nothing but twins, {name} can answer every move of yours until near the end, and "
        "then leave an odd number of single leftovers.")},
};

static const char *say_copying(const Copying sentences, const Reason *reason, const Hint *hint) {
    const char *text = _(sentences[reason->round > 0][reason->misere]);
    text = with_slot(text, "{place}", digits(reason->heaps[0] + 1));
    text = with_slot(text, "{other}", digits(reason->heaps[1] + 1));
    return with_slot(text, "{name}", hint->rival_within);
}

static const char *look_two_heaps(const Reason *reason) {
    if (reason->round > 0) {
        return phrase(_("Compare the two leftovers: %1$s in heap %2$zu, and %3$s in heap %4$zu."),
                      digits(worth(reason, 0)), reason->heaps[0] + 1, digits(worth(reason, 1)),
                      reason->heaps[1] + 1);
    }
    return reason->won ? _("Compare the two heaps: they are not the same size.")
                       : _("The two heaps are equal.");
}

static const char *idea_two_heaps(const Reason *reason, Hint *hint) {
    return say_copying(reason->won ? if_equal : with_equal, reason, hint);
}

static const char *leaving_two_heaps(const Reason *reason) {
    if (reason->round > 0) {
        return reason->won ? _("That leaves two leftovers of different sizes.")
                           : _("That leaves two equal leftovers.");
    }
    return reason->won ? _("That leaves two heaps of different sizes.")
                       : _("That leaves two equal heaps.");
}

static const char *look_twins(const Reason *reason) {
    const char *cancelling = _("Equal heaps are twins. Twins cancel out, because a move in one can "
                               "be copied in the other.");
    if (reason->round > 0) {
        cancelling = _("Equal leftovers are twins, and they cancel out too.");
    } else if (reason->twin_pairs == 1) {
        cancelling = phrase(_("Heaps %1$zu and %2$zu are twins. They cancel out, because a move in "
                              "one can be copied in the other."),
                            reason->twins[0] + 1, reason->twins[1] + 1);
    }
    if (reason->heap_count == 2) {
        return PARAGRAPH(cancelling, phrase(_("Compare heaps %1$zu and %2$zu."),
                                            reason->heaps[0] + 1, reason->heaps[1] + 1));
    }
    return PARAGRAPH(cancelling, reason->won ? phrase(_("Look at heap %zu."), reason->heaps[0] + 1)
                                             : _("Here every one has a twin."));
}

static const char *idea_twins(const Reason *reason, Hint *hint) {
    if (!reason->won) {
        return say_copying(with_twins, reason, hint);
    }
    return say_copying(reason->heap_count == 2 ? if_equal_too : if_gone, reason, hint);
}

/* Heaps go by their sizes, since this is also said of the pretend heaps of a game in disguise. */
static const char *leaving_twins(const Reason *reason) {
    const bool leftovers = reason->round > 0;
    if (!reason->won) {
        return leftovers ? _("That leaves every leftover with a twin.")
                         : _("That leaves every heap with a twin.");
    }
    return reason->heap_count == 2
               ? phrase(leftovers ? _("That leaves leftovers of %1$s and %2$s with no twins.")
                                  : _("That leaves heaps of %1$s and %2$s with no twins."),
                        digits(worth(reason, 0)), digits(worth(reason, 1)))
               : phrase(leftovers ? _("That leaves a leftover of %s with no twin.")
                                  : _("That leaves a heap of %s with no twin."),
                        digits(worth(reason, 0)));
}

/* The reason that fits any board: groups and partners, or for those who know them, columns. A
 * lesson that has taught neither yet can only ask the player to think ahead. */

enum { NAMED_SIZES = 5, LARGEST_NAMED = 99 };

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

static const char *look_groups(const Reason *reason) {
    if (reason->vocabulary == VOCABULARY_PLAIN) {
        return _("No move here leaves only twins, so look for another trap that you know.");
    }
    if (reason->vocabulary == VOCABULARY_BINARY) {
        return PARAGRAPH(reason->round > 0 ? _("The table shows the leftovers in binary.")
                                           : _("The table shows each heap in binary."),
                         say_odd_columns(reason->analysis->tally.sum));
    }
    return PARAGRAPH(say_how_to_split(reason), _("Two groups of the same size are partners."),
                     say_lone_groups(reason->analysis->tally.sum));
}

static const char *idea_groups_lost(const Reason *reason, const Hint *hint) {
    const bool binary = reason->vocabulary == VOCABULARY_BINARY;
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

static const char *idea_groups(const Reason *reason, Hint *hint) {
    const int bit = highest_bit(reason->analysis->tally.sum);
    const size_t place = reason->analysis->move.place;
    if (reason->vocabulary == VOCABULARY_PLAIN) {
        return reason->won
                   ? _("Look for a move that leaves a trap that you already know.")
                   : phrase(_("Whatever you take, %s has an answer that leaves you trapped again."),
                            hint->rival_within);
    }
    if (!reason->won) {
        return idea_groups_lost(reason, hint);
    }
    hint->emphasis.column = bit_value(bit);
    if (reason->vocabulary == VOCABULARY_BINARY) {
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

static const char *leaving_groups(const Reason *reason) {
    const uint64_t sum = reason->analysis->tally.sum;
    if (reason->vocabulary == VOCABULARY_PLAIN) {
        return hint_say_if_trap(reason->analysis, say_heaps(reason->analysis->board));
    }
    if (sum == 0) {
        return reason->vocabulary == VOCABULARY_GROUPS
                   ? _("That leaves every group with a partner.")
                   : _("That leaves an even number of 1s in every column, so the nim-sum is 0.");
    }
    if (reason->vocabulary == VOCABULARY_GROUPS) {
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

const ReasonWords nim_reason_words[] = {
    [REASON_FIXED] = {look_fixed, idea_fixed, leaving_fixed},
    [REASON_ONE_HEAP] = {look_one_heap, idea_one_heap, leaving_one_heap},
    [REASON_ROUNDS] = {look_rounds, idea_rounds, leaving_rounds},
    [REASON_SINGLES] = {look_singles, idea_singles, leaving_fixed},
    [REASON_ENDGAME] = {look_endgame, idea_endgame, leaving_endgame},
    [REASON_LEFTOVER] = {look_leftover, idea_leftover, leaving_leftover},
    [REASON_TWO_HEAPS] = {look_two_heaps, idea_two_heaps, leaving_two_heaps},
    [REASON_TWINS] = {look_twins, idea_twins, leaving_twins},
    [REASON_GROUPS] = {look_groups, idea_groups, leaving_groups},
};
