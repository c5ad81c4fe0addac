/* The reasons that need no groups: what to look at, the idea, and what a move has left. */
#include "games/nim/ladder.h"

static bool is_odd(uint64_t count) {
    return count % 2 == 1;
}

static uint64_t worth(const Ladder *ladder, size_t which) {
    return analysis_worth_at(ladder->analysis->board, ladder->heaps[which]);
}

static const char *stones(const Ladder *ladder) {
    return digits(ladder->analysis->board->piles[ladder->heaps[0]]);
}

static const char *look_fixed(const Ladder *ladder, Hint *hint) {
    (void)hint;
    return PARAGRAPH(
        ladder->rung == RUNG_FIXED
            ? "Every move takes exactly one stone, so the result is fixed."
            : "Only single stones remain, so every move takes one, and the result is fixed.",
        phrase("Count the moves left: %s.", digits(ladder->count)));
}

static const char *idea_fixed(const Ladder *ladder, Hint *hint) {
    return PARAGRAPH(is_odd(ladder->count)
                         ? phrase("You take turns, and %s is odd, so the last stone falls to you.",
                                  digits(ladder->count))
                         : phrase("You take turns, and %s is even, so the last stone falls to %s.",
                                  digits(ladder->count), hint->rival_within),
                     ladder->misere ? "Whoever takes it loses." : "Whoever takes it wins.");
}

static const char *leaving_fixed(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *things = ladder->rung == RUNG_FIXED ? "stone"
                         : ladder->fixed            ? "single stone"
                                                    : "single leftover";
    if (ladder->count == 2 && ladder->rung == RUNG_SINGLES && ladder->fixed && !ladder->misere) {
        return "two equal heaps";
    }
    if (ladder->count == 1) {
        return phrase("just one %s", ladder->fixed ? "stone" : "stone over");
    }
    return phrase(is_odd(ladder->count) ? "%s, an odd number" : "%s, an even number",
                  counted(ladder->count, things));
}

static const char *look_singles(const Ladder *ladder, Hint *hint) {
    return ladder->fixed
               ? look_fixed(ladder, hint)
               : phrase("No heap has more than one stone left over. Count those leftovers: %s.",
                        digits(ladder->count));
}

static const char *idea_singles(const Ladder *ladder, Hint *hint) {
    const char *count = digits(ladder->count);
    if (ladder->fixed) {
        return idea_fixed(ladder, hint);
    }
    if (ladder->misere) {
        return phrase(ladder->won ? "%s is even. Leave an odd number of single leftovers on every "
                                    "turn, and %s must take the last stone."
                                  : "%s is odd. Whatever you take, %s can hand you an odd number "
                                    "again, until you must take the last stone.",
                      count, hint->rival_within);
    }
    return phrase(ladder->won ? "%s is odd. Take one, and the rest pair off. Then you can answer "
                                "every move that %s makes, and take the last stone."
                              : "%s is even, so they pair off. Whatever you take, %s can hand you "
                                "an even number again, and so take the last stone.",
                  count, hint->rival_within);
}

static const char *look_one_heap(const Ladder *ladder, Hint *hint) {
    (void)hint;
    return ladder->analysis->board->count == 1
               ? "There is only one heap."
               : phrase("Only heap %zu has stones.", ladder->heaps[0] + 1);
}

static const char *idea_one_heap(const Ladder *ladder, Hint *hint) {
    return ladder->misere
               ? phrase("The last stone loses, so take all but one, and leave that one to %s.",
                        hint->rival_within)
               : "The last stone wins, and nothing stops you from reaching it: take it all.";
}

static const char *leaving_one_heap(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    return ladder->misere ? "one heap that can be cut down to a single stone"
                          : "one heap that can be taken whole";
}

static const char *look_rounds(const Ladder *ladder, Hint *hint) {
    (void)hint;
    return phrase("The %s stones make groups of %s, with %s left over.", stones(ladder),
                  digits(ladder->round), worth(ladder, 0) > 0 ? digits(worth(ladder, 0)) : "none");
}

static const char *say_target(const Ladder *ladder) {
    return phrase(ladder->misere ? "one more than a multiple of %s" : "a multiple of %s",
                  digits(ladder->round));
}

static const char *idea_rounds(const Ladder *ladder, Hint *hint) {
    const char *round = digits(ladder->round);
    if (ladder->won) {
        return PARAGRAPH(phrase("Leave %s.", say_target(ladder)),
                         phrase("Then, whatever %s takes, take enough to make %s between you.",
                                hint->rival_within, round),
                         ladder->misere ? "They will be left with the last stone."
                                        : "The last stone will be yours.");
    }
    return PARAGRAPH(phrase("%s is %s.", stones(ladder), say_target(ladder)),
                     phrase("Whatever you take, %s can take enough to make %s between you.",
                            hint->rival_within, round),
                     ladder->misere ? "You will be left with the last stone."
                                    : "The last stone will be theirs.");
}

static const char *leaving_rounds(const Ladder *ladder, Vocabulary vocabulary) {
    if (vocabulary == VOCABULARY_PLAIN) { /* the first lesson has yet to find the rule */
        return phrase("%s stones", stones(ladder));
    }
    return phrase(ladder->won ? "%s, not %s" : "%s, %s", stones(ladder), say_target(ladder));
}

static const char *look_endgame(const Ladder *ladder, Hint *hint) {
    (void)hint;
    return phrase(ladder->round > 0 ? "Only heap %zu has more than one stone left over."
                                    : "Only heap %zu has more than one stone.",
                  ladder->heaps[0] + 1);
}

static const char *singles(const Ladder *ladder) {
    return ladder->round > 0 ? "single leftovers" : "single stones";
}

static const char *idea_endgame(const Ladder *ladder, Hint *hint) {
    return phrase("The last stone loses, so cut heap %zu down to leave an odd number of %s, and no "
                  "more. They go in turn, and the last falls to %s.",
                  ladder->heaps[0] + 1, singles(ladder), hint->rival_within);
}

static const char *leaving_endgame(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    return phrase("one heap that can be cut down to leave an odd number of %s", singles(ladder));
}

static const char *look_leftover(const Ladder *ladder, Hint *hint) {
    (void)hint;
    return ladder->won ? phrase("Only heap %zu has anything left over.", ladder->heaps[0] + 1)
                       : "No heap has anything left over.";
}

static const char *idea_leftover(const Ladder *ladder, Hint *hint) {
    return phrase(ladder->won ? "Take what is left over, so that every heap is a multiple of %s. "
                                "Then finish each group that %s starts, down to the last stone."
                              : "Every heap is a multiple of %s. Whatever you take, %s can finish "
                                "that group, and so on down to the last stone.",
                  digits(ladder->round), hint->rival_within);
}

static const char *leaving_leftover(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    return ladder->won ? phrase("only heap %zu with anything left over", ladder->heaps[0] + 1)
                       : phrase("every heap a multiple of %s", digits(ladder->round));
}

/* What equal heaps let a player do. A leftover can grow, so copying is not quite the word. */
static const char *say_copying(const Ladder *ladder, const char *whose) {
    const char *verb = ladder->round > 0 ? "answer" : "copy";
    return ladder->misere ? phrase("%s %s until near the end, then leave an odd number of %s", verb,
                                   whose, singles(ladder))
                          : phrase("%s %s, and take the last stone", verb, whose);
}

static const char *say_you_could(const Ladder *ladder, const Hint *hint) {
    return say_copying(ladder, phrase("every move that %s makes", hint->rival_within));
}

static const char *look_two_heaps(const Ladder *ladder, Hint *hint) {
    (void)hint;
    if (ladder->round > 0) {
        return phrase("Compare the two leftovers: %s in heap %zu, and %s in heap %zu.",
                      digits(worth(ladder, 0)), ladder->heaps[0] + 1, digits(worth(ladder, 1)),
                      ladder->heaps[1] + 1);
    }
    return ladder->won ? "Compare the two heaps." : "The two heaps are equal.";
}

static const char *idea_two_heaps(const Ladder *ladder, Hint *hint) {
    const char *things = ladder->round > 0 ? "leftovers" : "heaps";
    return ladder->won
               ? phrase("If the %s were equal, you could %s.", things, say_you_could(ladder, hint))
               : phrase("With equal %s, %s can %s.", things, hint->rival_within,
                        say_copying(ladder, "every move of yours"));
}

static const char *leaving_two_heaps(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    return phrase(ladder->won ? "two unequal %s" : "two equal %s",
                  ladder->round > 0 ? "leftovers" : "heaps");
}

static const char *look_twins(const Ladder *ladder, Hint *hint) {
    (void)hint;
    const char *cancelling =
        "Equal heaps are twins, and cancel: a move in one can be copied in the other.";
    if (ladder->round > 0) {
        cancelling = "Equal leftovers are twins, and cancel too.";
    } else if (ladder->twin_pairs == 1) {
        cancelling = phrase(
            "Heaps %zu and %zu are twins, and cancel: a move in one can be copied in the other.",
            ladder->twins[0] + 1, ladder->twins[1] + 1);
    }
    if (ladder->heap_count == 2) {
        return PARAGRAPH(cancelling, phrase("Compare heaps %zu and %zu.", ladder->heaps[0] + 1,
                                            ladder->heaps[1] + 1));
    }
    return PARAGRAPH(cancelling, ladder->won ? phrase("Look at heap %zu.", ladder->heaps[0] + 1)
                                             : "Every one has a twin.");
}

static const char *idea_twins(const Ladder *ladder, Hint *hint) {
    const size_t heap = ladder->heaps[0] + 1;
    if (!ladder->won) {
        return phrase("With nothing but twins, %s can %s.", hint->rival_within,
                      say_copying(ladder, "every move of yours"));
    }
    if (ladder->heap_count == 2) {
        return phrase(ladder->round > 0
                          ? "If the leftovers in heaps %zu and %zu were equal too, you could %s."
                          : "If heaps %zu and %zu were equal too, you could %s.",
                      heap, ladder->heaps[1] + 1, say_you_could(ladder, hint));
    }
    return phrase(ladder->round > 0
                      ? "The leftover in heap %zu has no twin. Without it, you could %s."
                      : "Heap %zu has no twin. Without it, you could %s.",
                  heap, say_you_could(ladder, hint));
}

/* Whole heaps go by their sizes. This is also said of the Nim that hides in another game, whose
 * heaps have no numbers that a player has seen. */
static const char *leaving_twins(const Ladder *ladder, Vocabulary vocabulary) {
    (void)vocabulary;
    if (!ladder->won) {
        return phrase("every %s with a twin", ladder->round > 0 ? "leftover" : "heap");
    }
    if (ladder->round == 0) {
        return ladder->heap_count == 2
                   ? phrase("heaps of %s and %s without twins", digits(worth(ladder, 0)),
                            digits(worth(ladder, 1)))
                   : phrase("a heap of %s without a twin", digits(worth(ladder, 0)));
    }
    const char *lone = ladder->heap_count == 2
                           ? phrase("heaps %zu and %zu", ladder->heaps[0] + 1, ladder->heaps[1] + 1)
                           : phrase("heap %zu", ladder->heaps[0] + 1);
    return phrase("what is over in %s without a twin", lone);
}

const RungWords simple_rung_words[RUNG_GROUPS] = {
    [RUNG_FIXED] = {look_fixed, idea_fixed, leaving_fixed},
    [RUNG_ONE_HEAP] = {look_one_heap, idea_one_heap, leaving_one_heap},
    [RUNG_ROUNDS] = {look_rounds, idea_rounds, leaving_rounds},
    [RUNG_SINGLES] = {look_singles, idea_singles, leaving_fixed},
    [RUNG_ENDGAME] = {look_endgame, idea_endgame, leaving_endgame},
    [RUNG_LEFTOVER] = {look_leftover, idea_leftover, leaving_leftover},
    [RUNG_TWO_HEAPS] = {look_two_heaps, idea_two_heaps, leaving_two_heaps},
    [RUNG_TWINS] = {look_twins, idea_twins, leaving_twins},
};
