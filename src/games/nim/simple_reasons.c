/* The reasons that need no groups: what to look at, the idea, and what a move has left. */
#include "games/nim/reason.h"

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
            ? "Every move takes exactly one stone, so the result is fixed."
            : "Only single stones remain, so every move takes one, and the result is fixed.",
        phrase("Count the moves left: %s.", digits(reason->count)));
}

static const char *idea_fixed(const Reason *reason, Hint *hint) {
    return PARAGRAPH(is_odd(reason->count)
                         ? phrase("You take turns, and %s is odd, so the last stone falls to you.",
                                  digits(reason->count))
                         : phrase("You take turns, and %s is even, so the last stone falls to %s.",
                                  digits(reason->count), hint->rival_within),
                     reason->misere ? "Whoever takes it loses." : "Whoever takes it wins.");
}

static const char *leaving_fixed(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *things = reason->kind == REASON_FIXED ? "stone"
                         : reason->fixed              ? "single stone"
                                                      : "single leftover";
    if (reason->count == 2 && reason->kind == REASON_SINGLES && reason->fixed && !reason->misere) {
        return "two equal heaps";
    }
    if (reason->count == 1) {
        return phrase("just one %s", reason->fixed ? "stone" : "stone over");
    }
    return phrase(is_odd(reason->count) ? "%s, an odd number" : "%s, an even number",
                  counted(reason->count, things));
}

static const char *look_singles(const Reason *reason, Hint *hint) {
    return reason->fixed
               ? look_fixed(reason, hint)
               : phrase("No heap has more than one stone left over. Count those leftovers: %s.",
                        digits(reason->count));
}

static const char *idea_singles(const Reason *reason, Hint *hint) {
    const char *count = digits(reason->count);
    if (reason->fixed) {
        return idea_fixed(reason, hint);
    }
    if (reason->misere) {
        return phrase(reason->won ? "%s is even. Leave an odd number of single leftovers on every "
                                    "turn, and %s must take the last stone."
                                  : "%s is odd. Whatever you take, %s can hand you an odd number "
                                    "again, until you must take the last stone.",
                      count, hint->rival_within);
    }
    return phrase(reason->won ? "%s is odd. Take one, and the rest pair off. Then you can answer "
                                "every move that %s makes, and take the last stone."
                              : "%s is even, so they pair off. Whatever you take, %s can hand you "
                                "an even number again, and so take the last stone.",
                  count, hint->rival_within);
}

static const char *look_one_heap(const Reason *reason, Hint *hint) {
    (void)hint;
    return reason->analysis->board->count == 1
               ? "There is only one heap."
               : phrase("Only heap %zu has stones.", reason->heaps[0] + 1);
}

static const char *idea_one_heap(const Reason *reason, Hint *hint) {
    return reason->misere
               ? phrase("The last stone loses, so take all but one, and leave that one to %s.",
                        hint->rival_within)
               : "The last stone wins, and nothing stops you from reaching it: take it all.";
}

static const char *leaving_one_heap(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->misere ? "one heap that can be cut down to a single stone"
                          : "one heap that can be taken whole";
}

static const char *look_rounds(const Reason *reason, Hint *hint) {
    (void)hint;
    return phrase("The %s stones make groups of %s, with %s left over.", stones(reason),
                  digits(reason->round), worth(reason, 0) > 0 ? digits(worth(reason, 0)) : "none");
}

static const char *say_target(const Reason *reason) {
    return phrase(reason->misere ? "one more than a multiple of %s" : "a multiple of %s",
                  digits(reason->round));
}

static const char *idea_rounds(const Reason *reason, Hint *hint) {
    const char *round = digits(reason->round);
    if (reason->won) {
        return PARAGRAPH(phrase("Leave %s.", say_target(reason)),
                         phrase("Then, whatever %s takes, take enough to make %s between you.",
                                hint->rival_within, round),
                         reason->misere ? "They will be left with the last stone."
                                        : "The last stone will be yours.");
    }
    return PARAGRAPH(phrase("%s is %s.", stones(reason), say_target(reason)),
                     phrase("Whatever you take, %s can take enough to make %s between you.",
                            hint->rival_within, round),
                     reason->misere ? "You will be left with the last stone."
                                    : "The last stone will be theirs.");
}

static const char *leaving_rounds(const Reason *reason, Vocabulary vocabulary) {
    if (vocabulary == VOCABULARY_PLAIN) { /* the first lesson has yet to find the rule */
        return phrase("%s stones", stones(reason));
    }
    return phrase(reason->won ? "%s, not %s" : "%s, %s", stones(reason), say_target(reason));
}

static const char *look_endgame(const Reason *reason, Hint *hint) {
    (void)hint;
    return phrase(reason->round > 0 ? "Only heap %zu has more than one stone left over."
                                    : "Only heap %zu has more than one stone.",
                  reason->heaps[0] + 1);
}

static const char *singles(const Reason *reason) {
    return reason->round > 0 ? "single leftovers" : "single stones";
}

static const char *idea_endgame(const Reason *reason, Hint *hint) {
    return phrase("The last stone loses, so cut heap %zu down to leave an odd number of %s, and no "
                  "more. They go in turn, and the last falls to %s.",
                  reason->heaps[0] + 1, singles(reason), hint->rival_within);
}

static const char *leaving_endgame(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return phrase("one heap that can be cut down to leave an odd number of %s", singles(reason));
}

static const char *look_leftover(const Reason *reason, Hint *hint) {
    (void)hint;
    return reason->won ? phrase("Only heap %zu has anything left over.", reason->heaps[0] + 1)
                       : "No heap has anything left over.";
}

static const char *idea_leftover(const Reason *reason, Hint *hint) {
    return phrase(reason->won ? "Take what is left over, so that every heap is a multiple of %s. "
                                "Then finish each group that %s starts, down to the last stone."
                              : "Every heap is a multiple of %s. Whatever you take, %s can finish "
                                "that group, and so on down to the last stone.",
                  digits(reason->round), hint->rival_within);
}

static const char *leaving_leftover(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->won ? phrase("only heap %zu with anything left over", reason->heaps[0] + 1)
                       : phrase("every heap a multiple of %s", digits(reason->round));
}

/* What equal heaps let a player do. A leftover can grow, so copying is not quite the word. */
static const char *say_copying(const Reason *reason, const char *whose) {
    const char *verb = reason->round > 0 ? "answer" : "copy";
    return reason->misere ? phrase("%s %s until near the end, then leave an odd number of %s", verb,
                                   whose, singles(reason))
                          : phrase("%s %s, and take the last stone", verb, whose);
}

static const char *say_you_could(const Reason *reason, const Hint *hint) {
    return say_copying(reason, phrase("every move that %s makes", hint->rival_within));
}

static const char *look_two_heaps(const Reason *reason, Hint *hint) {
    (void)hint;
    if (reason->round > 0) {
        return phrase("Compare the two leftovers: %s in heap %zu, and %s in heap %zu.",
                      digits(worth(reason, 0)), reason->heaps[0] + 1, digits(worth(reason, 1)),
                      reason->heaps[1] + 1);
    }
    return reason->won ? "Compare the two heaps." : "The two heaps are equal.";
}

static const char *idea_two_heaps(const Reason *reason, Hint *hint) {
    const char *things = reason->round > 0 ? "leftovers" : "heaps";
    return reason->won
               ? phrase("If the %s were equal, you could %s.", things, say_you_could(reason, hint))
               : phrase("With equal %s, %s can %s.", things, hint->rival_within,
                        say_copying(reason, "every move of yours"));
}

static const char *leaving_two_heaps(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return phrase(reason->won ? "two unequal %s" : "two equal %s",
                  reason->round > 0 ? "leftovers" : "heaps");
}

static const char *look_twins(const Reason *reason, Hint *hint) {
    (void)hint;
    const char *cancelling =
        "Equal heaps are twins, and cancel: a move in one can be copied in the other.";
    if (reason->round > 0) {
        cancelling = "Equal leftovers are twins, and cancel too.";
    } else if (reason->twin_pairs == 1) {
        cancelling = phrase(
            "Heaps %zu and %zu are twins, and cancel: a move in one can be copied in the other.",
            reason->twins[0] + 1, reason->twins[1] + 1);
    }
    if (reason->heap_count == 2) {
        return PARAGRAPH(cancelling, phrase("Compare heaps %zu and %zu.", reason->heaps[0] + 1,
                                            reason->heaps[1] + 1));
    }
    return PARAGRAPH(cancelling, reason->won ? phrase("Look at heap %zu.", reason->heaps[0] + 1)
                                             : "Every one has a twin.");
}

static const char *idea_twins(const Reason *reason, Hint *hint) {
    const size_t heap = reason->heaps[0] + 1;
    if (!reason->won) {
        return phrase("With nothing but twins, %s can %s.", hint->rival_within,
                      say_copying(reason, "every move of yours"));
    }
    if (reason->heap_count == 2) {
        return phrase(reason->round > 0
                          ? "If the leftovers in heaps %zu and %zu were equal too, you could %s."
                          : "If heaps %zu and %zu were equal too, you could %s.",
                      heap, reason->heaps[1] + 1, say_you_could(reason, hint));
    }
    return phrase(reason->round > 0
                      ? "The leftover in heap %zu has no twin. Without it, you could %s."
                      : "Heap %zu has no twin. Without it, you could %s.",
                  heap, say_you_could(reason, hint));
}

/* Whole heaps go by their sizes. This is also said of the Nim that hides in another game, whose
 * heaps have no numbers that a player has seen. */
static const char *leaving_twins(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    if (!reason->won) {
        return phrase("every %s with a twin", reason->round > 0 ? "leftover" : "heap");
    }
    if (reason->round == 0) {
        return reason->heap_count == 2
                   ? phrase("heaps of %s and %s without twins", digits(worth(reason, 0)),
                            digits(worth(reason, 1)))
                   : phrase("a heap of %s without a twin", digits(worth(reason, 0)));
    }
    const char *lone = reason->heap_count == 2
                           ? phrase("heaps %zu and %zu", reason->heaps[0] + 1, reason->heaps[1] + 1)
                           : phrase("heap %zu", reason->heaps[0] + 1);
    return phrase("what is over in %s without a twin", lone);
}

const ReasonWords simple_reason_words[REASON_GROUPS] = {
    [REASON_FIXED] = {look_fixed, idea_fixed, leaving_fixed},
    [REASON_ONE_HEAP] = {look_one_heap, idea_one_heap, leaving_one_heap},
    [REASON_ROUNDS] = {look_rounds, idea_rounds, leaving_rounds},
    [REASON_SINGLES] = {look_singles, idea_singles, leaving_fixed},
    [REASON_ENDGAME] = {look_endgame, idea_endgame, leaving_endgame},
    [REASON_LEFTOVER] = {look_leftover, idea_leftover, leaving_leftover},
    [REASON_TWO_HEAPS] = {look_two_heaps, idea_two_heaps, leaving_two_heaps},
    [REASON_TWINS] = {look_twins, idea_twins, leaving_twins},
};
