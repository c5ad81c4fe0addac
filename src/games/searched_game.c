#include "games/searched_game.h"

#include <string.h>

#include "coach/hint.h"

const Look searched_look = {
    .style = BOARD_HEAPS,
    .keys.guides =
        {
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "move"), N_("choose a move there")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
            {{STEER_CONFIRM}, NC_("key bar", "play"), N_("play the marked move")},
            {{STEER_HOME, STEER_END}, NULL, N_("first, last heap")},
        },
};

/* A mark that is no move has the largest detail, and so names no second pile. */
const char *searched_refusal(const Position *board, Move move) {
    bool names_two = false;
    for (const char *const *form = notation_of(board)->typed; *form != NULL; form++) {
        names_two = names_two || strstr(*form, "{to}") != NULL;
    }
    if (move.place < board->count && names_two && move.detail != UINT64_MAX) {
        move.place = (size_t)move.detail;
    }
    return move.place >= board->count ? notation_no_such_place(board, move)
                                      : words_of_rules(&board->rules).refusal;
}

static const char *hint_look(Hint *hint) {
    return PARAGRAPH(hint_say_verdict(hint),
                     _("Some boards are traps: whoever has to move there loses. To find them, work "
                       "backwards from the end of the game."));
}

static const char *hint_idea(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    if (!analysis->won) {
        return phrase(_("This board is a trap. Whatever you do, %s can win from there."),
                      hint->rival_within);
    }
    const char *pile = notation_subject(analysis->board, analysis->move.place);
    return PARAGRAPH(_("Look for a move that leaves a trap."),
                     *pile != '\0' ? phrase(_("%s has such a move."),
                                            notation_subject(analysis->board, analysis->move.place))
                                   : "");
}

static const char *leaving(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    return hint_say_if_trap(after, notation_board(after->board));
}

static const char *reason(const Analysis *analysis) {
    if (position_is_over(analysis->board)) {
        return _("The game is over already.");
    }
    return analysis->won ? _("A search through every line of play finds a move after which "
                             "the other player loses.")
                         : _("A search through every line of play finds that each move "
                             "lets the other player win.");
}

static Emphasis picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){0};
}

const Coach searched_coach = {
    .task = N_("Find a winning move."),
    .reason = reason,
    .leaving = leaving,
    .picture = picture,
    .lead = analysis_best_move,
    .hints = {hint_look, hint_idea, hint_say_last_step},
};
