#include "coach/sentences.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/clock.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/utf8.h"
#include "state/game.h"
#include "state/notation.h"

enum { LEAST_NAME_ROOM = 24, MOST_NAME_ROOM = 64, NAME_TAIL = 5, BESIDE_NAMES = 32 };
enum { BOARD_LONGEST = 26, LISTED_BITS = 5 };

static int name_room = MOST_NAME_ROOM;

/* Two names must fit on one line. */
void say_names_for_width(int columns) {
    name_room = clamp_int((columns - BESIDE_NAMES) / SEAT_COUNT, LEAST_NAME_ROOM, MOST_NAME_ROOM);
}

static size_t skip_characters(const char *text, int count) {
    size_t size = 0;
    for (; count > 0 && text[size] != '\0'; count--) {
        size += utf8_decode(text + size).size;
    }
    return size;
}

/* The middle goes, since long names often differ only at the end. */
static const char *say_short_name(const char *name) {
    size_t tail = strlen(name);
    if (skip_characters(name, name_room) == tail) {
        return phrase("%s", name);
    }
    for (int i = 0; i < NAME_TAIL; i++) {
        tail = utf8_previous(name, tail);
    }
    const int head = name_room - NAME_TAIL - (int)sizeof "...";
    return phrase("%.*s...%s", (int)skip_characters(name, head), name, name + tail);
}

const char *say_usual_name(const Seating *seating, Seat seat) {
    return C_("name", seating_usual_name(seating, seat));
}

const char *say_level(Level level) {
    return C_("level", level_names[level]);
}

const char *say_name(const Seating *seating, Seat seat) {
    return say_short_name(seating_has_usual_name(seating, seat) ? say_usual_name(seating, seat)
                                                                : seating_name(seating, seat));
}

const char *say_time_left(const Match *match, Seat seat) {
    const unsigned seconds = (unsigned)((match_ms_left(match, seat) + SECOND_MS - 1) / SECOND_MS);
    return match_is_timed(match, seat) ? phrase("%u:%02u", seconds / 60, seconds % 60) : "";
}

const char *say_seat(const Seating *seating, Seat seat) {
    if (seat == SEAT_ONE || seating->opponent == LEVEL_HUMAN || seating->character != NULL) {
        return say_name(seating, seat);
    }
    return with_aside(say_name(seating, seat), say_level(seating->opponent));
}

/* A matter of grammar: anyone may take the name "You". */
static bool is_you(const Seating *seating, Seat seat) {
    return strcasecmp(seating_name(seating, seat), "You") == 0;
}

const char *say_name_within(const Match *match, Seat seat) {
    const Seating *seating = &match->seating;
    if (!match_is_computer(match, seat) || !seating_has_usual_name(seating, seat)) {
        return say_name(seating, seat);
    }
    return seating->character != NULL ? _(seating->character->within) : _("the computer");
}

const char *say_about(const Seating *seating, Seat seat, const char *named, const char *to_you) {
    return is_you(seating, seat) ? to_you : with_slot(named, "{name}", say_name(seating, seat));
}

const char *say_about_within(const Match *match, Seat seat, const char *named, const char *to_you) {
    return is_you(&match->seating, seat) ? to_you
                                         : with_slot(named, "{name}", say_name_within(match, seat));
}

const char *say_wins(const Seating *seating, Seat seat) {
    return say_about(seating, seat, _("{name} wins"), _("You win"));
}

const char *say_starts(const Seating *seating, Seat seat) {
    return say_about(seating, seat, _("{name} starts"), _("You start"));
}

const char *say_turn(const Seating *seating, Seat seat) {
    /* TRANSLATORS: It is that player's turn. */
    return say_about(seating, seat, _("{name} to move"), _("Your move"));
}

const char *say_game_in_english(const Rules *rules) {
    return words_of_rules(rules).title;
}

const char *say_game(const Rules *rules) {
    return typeset(_(say_game_in_english(rules)));
}

const char *say_game_as_object(const Game *game) {
    return game->words->as_object != NULL ? _(game->words->as_object)
                                          : say_game(&(Rules){.game = game});
}

static const char *say_standing_rule(const Rules *rules) {
    return rules->game->words->rule_is_new ? words_of_rules(rules).brief : "";
}

const char *say_brief_rule(const Position *board) {
    return notation_is_lone(board) && words_of(board)->lone_brief != NULL
               ? words_of(board)->lone_brief(&board->rules)
               : words_of_rules(&board->rules).brief;
}

const char *say_rule_aside(const Rules *rules) {
    const char *rule = say_standing_rule(rules);
    /* TRANSLATORS: A game's rule, in brackets after other sentences. */
    return *rule != '\0' ? phrase(C_("aside", "(%s)"), rule) : "";
}

const char *say_game_in_lines(const Rules *rules) {
    const char *title = phrase(typeset("%s · %s"), say_game(rules), words_of_rules(rules).goal);
    return joined((const char *[]){title, say_standing_rule(rules)}, 2, "\n", "\n");
}

const char *say_rule_in(const Match *match) {
    return match->seating.day != 0 ? say_brief_rule(match_position(match))
                                   : say_standing_rule(match_rules(match));
}

/* The usual goal would show the code of a day's rule. */
Banner say_banner(const Match *match) {
    const Date day = match->seating.day;
    return day != 0
               ? (Banner){_(match->seating.contest->title), date_say(day)}
               : (Banner){say_game(match_rules(match)), words_of_rules(match_rules(match)).goal};
}

const char *say_heading(const Match *match, const char *corner) {
    const Banner banner = say_banner(match);
    return phrase(typeset("%s · %s · %s"), banner.title, banner.goal, corner);
}

const char *say_game_of_match(const Match *match) {
    if (match_is_decider(match)) {
        return _("The deciding game");
    }
    return phrase(_("Game %1$s of %2$s"), digits(match->earlier_games + 1),
                  digits(2 * match->seating.rounds));
}

const char *say_ran_out(const Match *match) {
    return say_about(&match->seating, match_turn(match), _("{name} ran out of time."),
                     _("You ran out of time."));
}

const char *say_seats(const Match *match) {
    return phrase(_("%1$s vs %2$s"), say_name(&match->seating, SEAT_ONE),
                  say_seat(&match->seating, SEAT_TWO));
}

const char *say_winner_line(const Match *match) {
    if (!match_is_over(match)) {
        return "";
    }
    const Seating *seating = &match->seating;
    const Seat seat = match_winner(match);
    const char *name =
        seating_has_usual_name(seating, seat) ? say_name(seating, seat) : seating->names[seat];
    /* TRANSLATORS: The slot is a name, or "You". */
    return phrase("%s\n", phrase(_("Winner: %s"), name));
}

const char *say_order(const Position *board, Move move) {
    return notation_move(board, FORM_ORDER, move);
}

const char *say_gerund(const Position *board, Move move) {
    return notation_move(board, FORM_GERUND, move);
}

const char *say_marked(const Position *board, Move move) {
    return notation_move(board, FORM_MARKED, move);
}

const char *say_values(const Rules *rules, uint64_t largest) {
    const Coach *coach = rules->game->coach;
    return coach->values != NULL ? coach->values(rules, largest) : "";
}

const char *say_of_last_mover(const Match *match, const char *named, const char *to_you) {
    return say_about(&match->seating, seat_other(match_turn(match)), named, to_you);
}

const char *say_ending(const Match *match) {
    const Position *board = match_position(match);
    const Words *words = words_of(board);
    if (words->ending != NULL) {
        return words->ending(match);
    }
    if (words->last_move[0] != NULL) {
        return say_of_last_mover(match, _(words->last_move[0]), _(words->last_move[1]));
    }
    return PARAGRAPH(
        board->rules.misere
            ? say_of_last_mover(match,
                                typeset(_("{name} made the last move, and in misère that loses.")),
                                typeset(_("You made the last move, and in misère that loses.")))
            : say_of_last_mover(match, _("{name} made the last move."),
                                _("You made the last move.")),
        position_largest(board) > 0 && !move_exists(position_seek(board, 0, 1))
            ? _("The rule allows no move on the stones that are left.")
            : "");
}

const char *say_of_last_board(const Match *match, SayOfLast say) {
    const History *history = &match->history;
    if (history->played == 0) {
        return "";
    }
    Position board;
    position_copy(&board, &history->now);
    position_unplay(&board, &history->turns[history->played - 1].edit);
    const Analysis before = analyse(&board);
    const char *said = say(match, &before);
    position_finish(&board);
    return said;
}

const char *say_why_ended(const Match *match) {
    const Position *board = match_position(match);
    return words_of(board)->why_ended != NULL && position_is_over(board)
               ? say_of_last_board(match, words_of(board)->why_ended)
               : "";
}

const char *say_hope(const Hint *hint, size_t right_replies) {
    const char *order = say_order(hint->analysis->board, hint->move);
    return PARAGRAPH(phrase(_("No move wins, but %s could still go wrong."), hint->rival_within),
                     phrase(ngettext("Your best try is to %s. Then only one reply beats you.",
                                     "Your best try is to %1$s. Then only %2$s replies beat you.",
                                     right_replies),
                            order, say_count(right_replies)));
}

const char *say_played(const Match *match, size_t played) {
    const Turn *turn = &match->history.turns[played];
    return say_about(&match->seating, match_seat_at(match, played),
                     notation_turn(match_position(match), FORM_PLAYED, turn),
                     notation_turn(match_position(match), FORM_YOU_PLAYED, turn));
}

const char *say_column(int bit) {
    /* TRANSLATORS: All the groups of one size, or their column in the binary table: "the 4s". The
     * number alone will do. */
    return bit <= 10 ? phrase(C_("column", "%ss"), digits(bit_value(bit))) : phrase("2^%d", bit);
}

/* Highest first, as that kind of list. Of a great many, only the first is named, in `shortened`. */
static const char *say_bits(uint64_t bits, const char *(*name)(int bit),
                            const char *(*list)(const char *const *, size_t),
                            const char *shortened) {
    const char *names[64] = {""};
    size_t count = 0;
    for (int bit = highest_bit(bits); bit >= 0; bit--) {
        if (has_bit(bits, bit)) {
            names[count++] = name(bit);
        }
    }
    return count > LISTED_BITS ? with_slot(with_slot(shortened, "{largest}", names[0]), "{count}",
                                           digits(count - 1))
                               : list(names, count);
}

static const char *say_size(int bit) {
    return digits(bit_value(bit));
}

static const char *list_as_sum(const char *const *items, size_t count) {
    return joined(items, count, " + ", " + ");
}

static const char *say_group(int bit) {
    /* TRANSLATORS: One group of that size: "an 8", "a 4". */
    return phrase(*say_size(bit) == '8' ? C_("group", "an %s") : C_("group", "a %s"),
                  say_size(bit));
}

const char *say_columns(uint64_t bits) {
    return say_bits(bits, say_column, list_with_and, _("{largest} and {count} smaller"));
}

const char *say_groups(uint64_t bits) {
    return say_bits(bits, say_group, list_with_and, _("{largest} and {count} smaller groups"));
}

const char *say_split(uint64_t bits) {
    return say_bits(bits, say_size, list_as_sum, _("{largest} + {count} smaller groups"));
}

const char *say_bit_values(uint64_t bits) {
    return say_bits(bits, say_size, list_with_and, _("{largest} and {count} smaller ones"));
}

const char *say_count(size_t count) {
    /* TRANSLATORS: As in "two groups" or "two moves". Digits will do. */
    static const char *const words[] = {[2] = NC_("count", "two"), NC_("count", "three"),
                                        NC_("count", "four"),      NC_("count", "five"),
                                        NC_("count", "six"),       NC_("count", "seven"),
                                        NC_("count", "eight"),     NC_("count", "nine")};
    return count > 1 && count < COUNT_OF(words) ? C_("count", words[count]) : digits(count);
}

const char *say_hints(uint64_t count) {
    return phrase(ngettext("%s hint", "%s hints", count), digits(count));
}

const char *say_board_line(const Position *board) {
    const Notation *notation = notation_of(board);
    return notation->say_board != NULL ? notation->say_board(board)
                                       : PARAGRAPH(_(notation->board_label), notation_board(board));
}

const char *say_board(const Position *board) {
    const char *whole = PARAGRAPH(say_game(&board->rules), notation_board(board));
    if (strlen(whole) <= BOARD_LONGEST) {
        return whole;
    }
    int size = BOARD_LONGEST;
    while (size > 0 && whole[size] != ' ') {
        size--;
    }
    return phrase("%.*s ...", size, whole);
}

/* Moves that are typed alike, such as erasing one 6 or another, count once. */
const char *say_other_wins(const Analysis *analysis) {
    const WinList wins = analysis_list_wins(analysis, analysis_most_wins(analysis));
    size_t count = 0;
    for (size_t i = 0; i < wins.count && !wins.more; i++) {
        count += position_is_first_of_its_like(analysis->board, wins.moves[i]) ? 1 : 0;
    }
    free(wins.moves);
    if (wins.more) {
        return _("There are very many other winning moves.");
    }
    return count <= 1 ? ""
                      : phrase(ngettext("There is one other winning move.",
                                        "There are %s other winning moves.", count - 1),
                               say_count(count - 1));
}

/* The shell commands that recreate a position. */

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
