/* The shell commands that recreate a position. */
#include "coach/sentences.h"

#include <string.h>

#include "base/phrase.h"
#include "state/notation.h"
#include "state/rule_option.h"

/* A name with a comma, or an old record's two that match, cannot be given on the command line. */
static const char *names_option(const Seating *seating) {
    const char *names =
        phrase("%s,%s", seating_name(seating, SEAT_ONE), seating_name(seating, SEAT_TWO));
    if (strchr(names, ',') != strrchr(names, ',') || !seating_check_names(seating, NULL) ||
        (seating_has_usual_name(seating, SEAT_ONE) && seating_has_usual_name(seating, SEAT_TWO))) {
        return "";
    }
    Text out = {0};
    for (; *names != '\0'; names++) {
        text_add_bytes(&out, *names == '\'' ? "'\\''" : names, *names == '\'' ? 4 : 1);
    }
    return phrase("--names '%s'", phrase_take(&out));
}

static const char *lamps_option(const Match *match) {
    const Lamps *lamps = match->seating.lamps;
    return match_has_own_lamps(match)
               ? phrase("--lamps %s,%s", lamp_names[lamps[SEAT_ONE]], lamp_names[lamps[SEAT_TWO]])
               : "";
}

const char *say_arguments(const Position *board) {
    return PARAGRAPH(game_command(board->rules.game), notation_board(board),
                     rule_flags_of(&board->rules));
}

/* A finished game has no position to play from, so its start is given instead. */
const char *say_command_line(const Match *match) {
    const Seating *seating = &match->seating;
    if (seating->day != 0) {
        return PARAGRAPH("nimsum", seating->contest->verb, date_text(seating->day));
    }
    const Level level = seating->opponent;
    const bool over = match_is_over(match);
    const bool guesses = level == LEVEL_EASY || level == LEVEL_MEDIUM || seating->character != NULL;
    return PARAGRAPH("nimsum", say_arguments(over ? &match->history.start : match_position(match)),
                     guesses || level != match_rules(match)->game->usual_opponent
                         ? phrase("--opponent %s", seating_opponent(seating))
                         : "",
                     guesses ? phrase("--seed %s", digits(seating->seed)) : "",
                     (over ? seating->first : match_turn(match)) == SEAT_TWO ? "--second" : "",
                     names_option(seating), lamps_option(match));
}
