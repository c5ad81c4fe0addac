/* The names and rules of staircase Nim, and why only its even stairs count. */
#include "coach/sentences.h"
#include "games/stairs/stairs.h"

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        "Stairs", "last move wins",
        "Move stones down one stair. On the floor they stay. The last move wins.",
        "Take turns. On yours, choose one stair and move as many of its stones as you like, at "
        "least one, down to the next. Stair 1 is the floor, where stones stay. Whoever moves the "
        "last stone there wins."};
}

static const char *marked(const Position *board, Move move) {
    return phrase("%s, leaving %s there", say_order(board, move),
                  digits(board->piles[move.place] - move.amount));
}

static const char *ending(const Match *match, Emphasis *emphasis) {
    (void)emphasis;
    return phrase("%s moved the last stone to the floor.",
                  say_name(&match->seating, seat_other(match_turn(match))));
}

static const char *hint_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *heaps = disguise_list(board, true);
    hint->emphasis = disguise_bare(board);
    return PARAGRAPH(
        disguise_say_verdict(hint),
        "Odd stairs do not count: whatever is moved down from one can be moved straight on.",
        heaps == NULL ? "Each even stair plays as a Nim heap."
                      : phrase(board->count < 4 ? "Stair 2 plays as a Nim heap of %s."
                                                : "The even stairs play as Nim heaps of %s.",
                               heaps));
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(position_is_over(analysis->board)
                         ? "Stair 1 is the floor, and no stone is above it."
                         : "Each even stair plays as a Nim heap of its stones, and each odd one "
                           "has the value 0, since what comes down from it can be passed on.",
                     disguise_reason(analysis));
}

static const char *lesson(const Analysis *analysis) {
    (void)analysis;
    return "stairs";
}

const Words stairs_words = {
    DISGUISE_WORDS,
    .command = "[STONES...]",
    .help = "play staircase Nim, floor first",
    .as_object = "stairs",
    .menu_about = "move stones down to the floor",
    .form_about = "move stones down to the floor",
    .pile = "Stair",
    .order = "move {amount} down from stair {place}",
    .past = "moved {amount} down from stair {place}",
    .gerund = "moving {amount} down from stair {place}",
    .rules = say_rules,
    .marked = marked,
    .ending = ending,
    .reason = reason,
    .leaving = disguise_leaving,
    .lesson = lesson,
    .picture = disguise_picture,
    .lead = disguise_lead,
    .hints = {hint_look, disguise_hint_idea, disguise_hint_move},
};
