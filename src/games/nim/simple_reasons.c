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
                         ? phrase("You take turns, and %s is odd, so you will take the last stone.",
                                  digits(reason->count))
                         : phrase("You take turns, and %s is even, so %s will take the last stone.",
                                  digits(reason->count), hint->rival_within),
                     reason->misere ? "Whoever takes it loses." : "Whoever takes it wins.");
}

static const char *leaving_fixed(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *things = reason->kind == REASON_FIXED ? "stone"
                         : reason->fixed              ? "single stone"
                                                      : "single leftover";
    if (reason->count == 2 && reason->kind == REASON_SINGLES && reason->fixed && !reason->misere) {
        return "That leaves two equal heaps.";
    }
    if (reason->count == 1) {
        return reason->fixed ? "That leaves just one stone."
                             : "That leaves just one stone outside the bundles.";
    }
    return phrase(is_odd(reason->count) ? "That leaves %s, which is an odd number."
                                        : "That leaves %s, which is an even number.",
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
                                    "turn, and %s will have to take the last stone."
                                  : "%s is odd. Whatever you take, %s can leave you an odd number "
                                    "of leftovers again, until you have to take the last stone.",
                      count, hint->rival_within);
    }
    return phrase(reason->won ? "%s is odd. Take one leftover, and the rest pair off. Then you can "
                                "answer every move that %s makes, and take the last stone."
                              : "%s is even, so the leftovers pair off. Whatever you take, %s can "
                                "leave you an even number again, and so take the last stone.",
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
               : "The last stone wins, and you may take a whole heap in one move.";
}

static const char *leaving_one_heap(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->misere
               ? "That leaves one heap, and the next player can take all but its last stone."
               : "That leaves one heap, and the next player can take all of it.";
}

static const char *look_rounds(const Reason *reason, Hint *hint) {
    (void)hint;
    return phrase("The %s stones make bundles of %s, with %s left over.", stones(reason),
                  digits(reason->round), worth(reason, 0) > 0 ? digits(worth(reason, 0)) : "none");
}

static const char *say_target(const Reason *reason) {
    return phrase(reason->misere ? "one more than a multiple of %s" : "a multiple of %s",
                  digits(reason->round));
}

static const char *idea_rounds(const Reason *reason, Hint *hint) {
    const char *round = digits(reason->round);
    if (reason->won) {
        return PARAGRAPH(
            phrase("Leave %s.", say_target(reason)),
            phrase("Then, whatever %s takes, take enough to make the two moves add up to %s.",
                   hint->rival_within, round),
            reason->misere ? "They will be left with the last stone."
                           : "The last stone will be yours.");
    }
    return PARAGRAPH(
        phrase("%s is %s.", stones(reason), say_target(reason)),
        phrase("Whatever you take, %s can take enough to make the two moves add up to %s.",
               hint->rival_within, round),
        reason->misere ? "You will be left with the last stone."
                       : "The last stone will be theirs.");
}

static const char *leaving_rounds(const Reason *reason, Vocabulary vocabulary) {
    if (vocabulary == VOCABULARY_PLAIN) { /* the first lesson has yet to find the rule */
        return phrase("That leaves %s stones.", stones(reason));
    }
    return phrase(reason->won ? "That leaves %s, which is not %s." : "That leaves %s, which is %s.",
                  stones(reason), say_target(reason));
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
    return phrase("The last stone loses. Cut heap %zu down so that only %s remain, and an odd "
                  "number of them. You will take them in turn, so %s will take the last stone.",
                  reason->heaps[0] + 1, singles(reason), hint->rival_within);
}

static const char *leaving_endgame(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return phrase("That leaves one heap that the next player can cut down, so that an odd number "
                  "of %s remain.",
                  singles(reason));
}

static const char *look_leftover(const Reason *reason, Hint *hint) {
    (void)hint;
    return reason->won ? phrase("Only heap %zu has anything left over.", reason->heaps[0] + 1)
                       : "No heap has anything left over.";
}

static const char *idea_leftover(const Reason *reason, Hint *hint) {
    return phrase(reason->won ? "Take what is left over, so that every heap is a multiple of %s. "
                                "Then finish each bundle that %s starts, down to the last stone."
                              : "Every heap is a multiple of %s. Whatever you take, %s can finish "
                                "that bundle, and keep that up down to the last stone.",
                  digits(reason->round), hint->rival_within);
}

static const char *leaving_leftover(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    return reason->won
               ? phrase("That leaves only heap %zu with stones outside its bundles.",
                        reason->heaps[0] + 1)
               : phrase("That leaves nothing but full bundles of %s.", digits(reason->round));
}

/* What equal heaps let a player do. A leftover can grow, so copying is not quite the word. */
static const char *say_copying(const Reason *reason, const char *whose) {
    const char *verb = reason->round > 0 ? "answer" : "copy";
    return reason->misere ? phrase("%s %s until near the end, and then leave an odd number of %s",
                                   verb, whose, singles(reason))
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
    return reason->won ? "Compare the two heaps: they are not the same size."
                       : "The two heaps are equal.";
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
    return phrase(reason->won ? "That leaves two %s of different sizes."
                              : "That leaves two equal %s.",
                  reason->round > 0 ? "leftovers" : "heaps");
}

static const char *look_twins(const Reason *reason, Hint *hint) {
    (void)hint;
    const char *cancelling = "Equal heaps are twins. Twins cancel out, because a move in one can "
                             "be copied in the other.";
    if (reason->round > 0) {
        cancelling = "Equal leftovers are twins, and they cancel out too.";
    } else if (reason->twin_pairs == 1) {
        cancelling = phrase("Heaps %zu and %zu are twins. They cancel out, because a move in one "
                            "can be copied in the other.",
                            reason->twins[0] + 1, reason->twins[1] + 1);
    }
    if (reason->heap_count == 2) {
        return PARAGRAPH(cancelling, phrase("Compare heaps %zu and %zu.", reason->heaps[0] + 1,
                                            reason->heaps[1] + 1));
    }
    return PARAGRAPH(cancelling, reason->won ? phrase("Look at heap %zu.", reason->heaps[0] + 1)
                                             : "Here every one has a twin.");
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
                      ? "The leftover in heap %zu has no twin. If it were gone, you could %s."
                      : "Heap %zu has no twin. If it were gone, you could %s.",
                  heap, say_you_could(reason, hint));
}

/* Heaps go by their sizes, since this is also said of the pretend heaps of a game in disguise. */
static const char *leaving_twins(const Reason *reason, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *thing = reason->round > 0 ? "leftover" : "heap";
    if (!reason->won) {
        return phrase("That leaves every %s with a twin.", thing);
    }
    return reason->heap_count == 2
               ? phrase("That leaves %ss of %s and %s with no twins.", thing,
                        digits(worth(reason, 0)), digits(worth(reason, 1)))
               : phrase("That leaves a %s of %s with no twin.", thing, digits(worth(reason, 0)));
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
