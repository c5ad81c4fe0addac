/* The names and rules of staircase Nim, and why only its even stairs count. */
#include "coach/sentences.h"
#include "games/stairs/stairs.h"

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = "Stairs",
        .goal = "last move wins",
        .brief = "Move stones down one stair. On the floor they stay. The last move wins.",
        .full =
            "Take turns. On yours, choose one stair and move as many of its stones as you like, at "
            "least one, down to the next. Stair 1 is the floor, where stones stay. Whoever moves "
            "the "
            "last stone there wins."};
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    (void)emphasis;
    return phrase("%s moved the last stone to the floor.", say_last_mover(match));
}

static const char *hint_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *heaps = disguise_list(board, true);
    return disguise_look(
        hint,
        PARAGRAPH(
            "Odd stairs do not count: whatever is moved down from one can be moved straight on.",
            heaps == NULL ? "Each even stair plays as a Nim heap."
                          : phrase(board->count < 4 ? "Stair 2 plays as a Nim heap of %s."
                                                    : "The even stairs play as Nim heaps of %s.",
                                   heaps)));
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(position_is_over(analysis->board)
                         ? "Stair 1 is the floor, and no stone is above it."
                         : "Each even stair plays as a Nim heap of its stones, and each odd one "
                           "has the value 0, since what comes down from it can be passed on.",
                     disguise_say_sum(analysis));
}

/* An empty one too, since stones can land on it. */
static bool speaks_of(const Position *board, size_t place) {
    (void)board;
    return stairs_is_even(place);
}

static Teaching teaching(const Rules *rules) {
    (void)rules;
    return (Teaching){.skill = "value", .fewest_dealt = 4};
}

const Words stairs_words = {
    .help = "play staircase Nim, floor first",
    .about = "move stones down to the floor",
    .rules = say_rules,
    .as_object = "stairs",
    .ending = ending,
    .lesson = "stairs",
};

const Coach stairs_coach = {
    DISGUISE_COACH(hint_look),
    .teaching = teaching,
    .reason = reason,
    .speaks_of = speaks_of,
};
