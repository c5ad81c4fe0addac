#include "games/nim/reason.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "ai/pairs.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"
#include "games/nim/nim.h"
#include "state/notation.h"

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

Reason simplest_reason(const Analysis *analysis) {
    const Position *board = analysis->board;
    Reason reason = {
        .analysis = analysis,
        .won = analysis->verdict.won,
        .misere = board->rules.misere,
        .fixed = nim_most_take(&board->rules, position_largest(board)) == 1,
        .round = nim_round(board),
    };
    reason.kind = choose_kind(&reason);
    return reason;
}

/* The highest set bit would lead into a pair of twins, if they had it too. */
Move nim_lead(const Analysis *won) {
    const Reason reason = simplest_reason(won);
    if (reason.kind != REASON_TWINS) {
        return won->move;
    }
    const uint64_t first = analysis_worth_at(won->board, reason.heaps[0]);
    const uint64_t second =
        reason.heap_count == 2 ? analysis_worth_at(won->board, reason.heaps[1]) : 0;
    return first > second ? (Move){.place = reason.heaps[0], .amount = first - second}
                          : (Move){.place = reason.heaps[1], .amount = second - first};
}

Emphasis nim_picture(const Analysis *analysis, Vocabulary vocabulary) {
    static const Picture pictures[REASON_GROUPS] = {
        [REASON_FIXED] = PICTURE_COUNT,
        [REASON_SINGLES] = PICTURE_PAIRS,
        [REASON_TWO_HEAPS] = PICTURE_DIFFERENCE,
    };
    if (analysis->tally.filled == 0) {
        return (Emphasis){0};
    }
    const Reason reason = simplest_reason(analysis);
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

const char *nim_lesson(const Analysis *analysis) {
    const Reason reason = simplest_reason(analysis);
    if (reason.misere && (analysis->tally.big <= 1 || reason.kind == REASON_TWO_HEAPS)) {
        return "misere";
    }
    if (reason.round > 0) {
        return analysis->tally.filled == 1 ? "backward" : "remainders";
    }
    return reason.kind == REASON_GROUPS ? "groups" : "copy";
}

/* What equal heaps let a player do. */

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

static const char *say(const Copying sentences, const Reason *reason, const Hint *hint) {
    const char *text = _(sentences[reason->round > 0][reason->misere]);
    text = with_slot(text, "{place}", digits(reason->heaps[0] + 1));
    text = with_slot(text, "{other}", digits(reason->heaps[1] + 1));
    return with_slot(text, "{name}", hint->rival_within);
}

/* The idea of REASON_TWO_HEAPS, and of REASON_TWINS. */
static const char *copying_two_heaps(const Reason *reason, Hint *hint) {
    return say(reason->won ? if_equal : with_equal, reason, hint);
}

static const char *copying_twins(const Reason *reason, Hint *hint) {
    if (!reason->won) {
        return say(with_twins, reason, hint);
    }
    return say(reason->heap_count == 2 ? if_equal_too : if_gone, reason, hint);
}

/* The reasons that need no groups: what to look at, the idea, and what a move has left. */

static bool is_odd(uint64_t count) {
    return count % 2 == 1;
}

static uint64_t worth(const Reason *reason, size_t which) {
    return analysis_worth_at(reason->analysis->board, reason->heaps[which]);
}

static const char *stones(const Reason *reason) {
    return digits(reason->analysis->board->piles[reason->heaps[0]]);
}

static const char *look_fixed(const Reason *reason, Hint *hint) {
    (void)hint;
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

static const char *leaving_fixed(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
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

static const char *look_singles(const Reason *reason, Hint *hint) {
    return reason->fixed
               ? look_fixed(reason, hint)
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

static const char *look_one_heap(const Reason *reason, Hint *hint) {
    (void)hint;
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

static const char *leaving_one_heap(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    if (notation_is_lone(reason->analysis->board) && !reason->misere) {
        return phrase(_("That leaves %s stones, and the next player can take them all."),
                      stones(reason));
    }
    return reason->misere
               ? _("That leaves one heap, and the next player can take all but its last stone.")
               : _("That leaves one heap, and the next player can take all of it.");
}

static const char *look_rounds(const Reason *reason, Hint *hint) {
    (void)hint;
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

static const char *leaving_rounds(const Reason *reason, Vocabulary vocabulary) {
    if (vocabulary == VOCABULARY_PLAIN) { /* the first lesson has yet to find the rule */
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

static const char *look_endgame(const Reason *reason, Hint *hint) {
    (void)hint;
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

static const char *leaving_endgame(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->round > 0 ? _("That leaves one heap that the next player can cut down, so that "
                                 "an odd number of single leftovers remain.")
                             : _("That leaves one heap that the next player can cut down, so that "
                                 "an odd number of single stones remain.");
}

static const char *look_leftover(const Reason *reason, Hint *hint) {
    (void)hint;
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

static const char *leaving_leftover(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->won
               ? phrase(_("That leaves only heap %zu with stones outside its bundles."),
                        reason->heaps[0] + 1)
               : phrase(_("That leaves nothing but full bundles of %s."), digits(reason->round));
}

static const char *look_two_heaps(const Reason *reason, Hint *hint) {
    (void)hint;
    if (reason->round > 0) {
        return phrase(_("Compare the two leftovers: %1$s in heap %2$zu, and %3$s in heap %4$zu."),
                      digits(worth(reason, 0)), reason->heaps[0] + 1, digits(worth(reason, 1)),
                      reason->heaps[1] + 1);
    }
    return reason->won ? _("Compare the two heaps: they are not the same size.")
                       : _("The two heaps are equal.");
}

static const char *leaving_two_heaps(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    if (reason->round > 0) {
        return reason->won ? _("That leaves two leftovers of different sizes.")
                           : _("That leaves two equal leftovers.");
    }
    return reason->won ? _("That leaves two heaps of different sizes.")
                       : _("That leaves two equal heaps.");
}

static const char *look_twins(const Reason *reason, Hint *hint) {
    (void)hint;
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

/* Heaps go by their sizes, since this is also said of the pretend heaps of a game in disguise. */
static const char *leaving_twins(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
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

const ReasonWords simple_reason_words[REASON_GROUPS] = {
    [REASON_FIXED] = {look_fixed, idea_fixed, leaving_fixed},
    [REASON_ONE_HEAP] = {look_one_heap, idea_one_heap, leaving_one_heap},
    [REASON_ROUNDS] = {look_rounds, idea_rounds, leaving_rounds},
    [REASON_SINGLES] = {look_singles, idea_singles, leaving_fixed},
    [REASON_ENDGAME] = {look_endgame, idea_endgame, leaving_endgame},
    [REASON_LEFTOVER] = {look_leftover, idea_leftover, leaving_leftover},
    [REASON_TWO_HEAPS] = {look_two_heaps, copying_two_heaps, leaving_two_heaps},
    [REASON_TWINS] = {look_twins, copying_twins, leaving_twins},
};
