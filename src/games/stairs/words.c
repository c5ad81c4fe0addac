/* The names and rules of staircase Nim, and why only its even stairs count. */
#include "base/language.h"
#include "coach/sentences.h"
#include "games/disguise.h"
#include "games/stairs/stairs.h"

static RuleWords say_rules(const Rules *rules) {
    (void)rules;
    return (RuleWords){
        .title = N_("Stairs"),
        .goal = _("last move wins"),
        .brief = _("Move stones down one stair. Whoever moves the last to the floor wins."),
        .full = _("Take turns. On yours, choose one stair and move as many of its stones as you "
                  "like, at least one, down to the next. Stones that reach the floor stay there, "
                  "and whoever moves the last stone there wins. The numbers begin at the floor, so "
                  "the lowest stair that you can move from is stair 2.")};
}

static const char *ending(const Match *match) {
    return say_of_last_mover(match, _("{name} moved the last stone to the floor."),
                             _("You moved the last stone to the floor."));
}

static const char *hint_look(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *heaps = disguise_list(board, true);
    return disguise_look(
        hint, PARAGRAPH(_("Stones on the odd stairs are worth nothing: if one player moves some "
                          "down, the other can move the same stones down again."),
                        heaps == NULL ? _("Each even stair is like a heap in Nim.")
                                      : phrase(board->count < 4
                                                   ? _("Stair 2 is like a Nim heap of %s.")
                                                   : _("The even stairs are like Nim heaps of %s."),
                                               heaps)));
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const char *heaps = disguise_list(after->board, true);
    if (position_is_over(after->board)) {
        return _("That leaves no move to make.");
    }
    return PARAGRAPH(heaps == NULL
                         ? _("That changes the even stairs.")
                         : phrase(after->board->count < 4 ? _("That leaves %s on stair 2.")
                                                          : _("That leaves %s on the even stairs."),
                                  heaps),
                     disguise_say_balance(after));
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(position_is_over(analysis->board)
                         ? _("Stair 1 is the floor, and no stone is above it.")
                         : _("Each even stair plays as a Nim heap of its stones, and each odd one "
                             "has the value 0, since what comes down from it can be passed on."),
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
    .help = N_("play staircase Nim, floor first"),
    .about = N_("move stones down to the floor"),
    .rules = say_rules,
    /* TRANSLATORS: The game, in mid-sentence. */
    .as_object = N_("stairs"),
    .ending = ending,
    .lesson = "stairs",
    .keeps_to_groups = true,
};

const Coach stairs_coach = {
    DISGUISE_COACH(hint_look), .teaching = teaching,   .reason = reason,
    .leaving = leaving,        .speaks_of = speaks_of,
};
