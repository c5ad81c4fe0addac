#include "coach/sentences.h"

#include <string.h>
#include <strings.h>

#include "ai/verdict.h"
#include "base/utf8.h"
#include "coach/wording.h"
#include "play/notation.h"
#include "state/game.h"

enum { NAME_LONGEST = 24, NAME_HEAD = 15, NAME_TAIL = 5, BOARD_LONGEST = 26 };
enum { LISTED_COLUMNS = 5, LISTED_MOVES = 3 };

const Wording *wording_of(Game game) {
    static const Wording *const wordings[GAME_COUNT] = {
        [GAME_NIM] = &nim_wording,
        [GAME_CHALKBOARD] = &chalkboard_wording,
    };
    return wordings[game];
}

static size_t skip_characters(const char *text, int count) {
    size_t size = 0;
    for (; count > 0 && text[size] != '\0'; count--) {
        size += utf8_decode(text + size).size;
    }
    return size;
}

/* The middle goes, since long names often differ only at the end. */
const char *say_name(const Seating *seating, Seat seat) {
    const char *name = seating_name(seating, seat);
    size_t tail = strlen(name);
    if (skip_characters(name, NAME_LONGEST) == tail) {
        return phrase("%s", name);
    }
    for (int i = 0; i < NAME_TAIL; i++) {
        tail = utf8_previous(name, tail);
    }
    return phrase("%.*s...%s", (int)skip_characters(name, NAME_HEAD), name, name + tail);
}

const char *say_seat(const Seating *seating, Seat seat) {
    if (seat == SEAT_ONE || seating->opponent == LEVEL_HUMAN) {
        return say_name(seating, seat);
    }
    return phrase("%s (%s)", say_name(seating, seat), level_names[seating->opponent]);
}

static bool is_you(const Seating *seating, Seat seat) {
    return strcasecmp(seating_name(seating, seat), "You") == 0;
}

const char *say_does(const Seating *seating, Seat seat, const char *verb) {
    return phrase("%s %s%s", say_name(seating, seat), verb, is_you(seating, seat) ? "" : "s");
}

const char *say_turn(const Seating *seating, Seat seat) {
    return is_you(seating, seat) ? "Your move" : phrase("%s to move", say_name(seating, seat));
}

const char *say_game(const Rules *rules) {
    return wording_of(rules->game)->name(rules);
}

const char *say_goal(const Rules *rules) {
    return wording_of(rules->game)->goal(rules);
}

const char *say_move(Game game, Move move, Tense tense) {
    const Wording *wording = wording_of(game);
    return phrase("%s %s", wording->verbs[tense], wording->object(move));
}

const char *say_marked(const Position *position, Move move) {
    const char *order = say_move(position->rules.game, move, TENSE_ORDER);
    if (game_rules(position->rules.game)->erases) {
        return order;
    }
    return phrase("%s, leaving %s", order, digits(position->values[move.index] - move.amount));
}

const char *say_played(const Match *match, size_t played) {
    return phrase("%s %s.", say_name(&match->seating, match_seat_at(match, played)),
                  say_move(match->seating.rules.game, match->history.moves[played], TENSE_PAST));
}

const char *say_refusal(const Position *position, Move move, MoveFault fault) {
    const size_t heap = move.index + 1;
    switch (fault) {
    case MOVE_NO_SUCH_HEAP:
        return position->count == 1
                   ? phrase("There is no heap %zu: heap 1 is the only one.", heap)
                   : phrase("There is no heap %zu: choose from 1 to %zu.", heap, position->count);
    case MOVE_EMPTY_HEAP:
        return phrase("Heap %zu is empty.", heap);
    case MOVE_TAKES_NOTHING:
        return "A move must take at least 1 stone.";
    case MOVE_OVER_HEAP:
        return phrase("Heap %zu has only %s.", heap,
                      counted(position->values[move.index], "stone"));
    case MOVE_OVER_LIMIT:
        return phrase("A move may take at most %s.", counted(position->rules.max_take, "stone"));
    case MOVE_NOT_ON_BOARD:
        return phrase("%s is not %s.", digits(move.amount),
                      position_find(position, move.amount) == NO_INDEX ? "on the board"
                                                                       : "at that place");
    case MOVE_GAME_TOO_LONG:
        return phrase("The game has reached the limit of %d moves.", PLAY_MAX_MOVES);
    default:
        return "The game is over.";
    }
}

const char *say_column(int bit) {
    return bit <= 10 ? phrase("%ss", digits(bit_value(bit))) : phrase("2^%d", bit);
}

void say_columns(Text *out, uint64_t bits) {
    const size_t count = (size_t)__builtin_popcountll(bits);
    if (count > LISTED_COLUMNS) {
        text_addf(out, "%s column and %zu lower", say_column(highest_bit(bits)), count - 1);
        return;
    }
    size_t listed = 0;
    for (int bit = highest_bit(bits); bit >= 0; bit--) {
        if (has_bit(bits, bit)) {
            text_addf(out, "%s%s", list_separator(listed++, count, " and "), say_column(bit));
        }
    }
}

void say_heaps(Text *out, const Position *position) {
    if (position->count == 1) {
        text_add(out, counted(position->values[0], "stone"));
        return;
    }
    for (size_t i = 0; i < position->count; i++) {
        text_add(out, i == 0 ? "" : position->count == 2 ? " and " : "-");
        text_add(out, digits(position->values[i]));
    }
}

void say_board(Text *out, const Position *position) {
    const size_t limit = out->length + BOARD_LONGEST;
    text_add(out, say_game(&position->rules));
    for (size_t i = 0; i < position->count; i++) {
        const char *number = digits(position->values[i]);
        if (position->erased[i]) {
            continue;
        }
        if (out->length + strlen(number) >= limit) {
            text_add(out, " ...");
            return;
        }
        text_addf(out, " %s", number);
    }
}

void say_reason(Text *out, const Position *position) {
    wording_of(position->rules.game)->add_reason(out, position);
}

/* Erasing one 6 or another reads the same, so it is said once. */
static bool repeats_earlier(const Position *position, Move move) {
    return game_rules(position->rules.game)->erases &&
           position_find(position, move.amount) != move.index;
}

void say_winning_moves(Text *out, const Position *position) {
    Move listed[LISTED_MOVES + 1];
    size_t count = 0;
    Move move;
    for (size_t from = 0; verdict_winning_move(position, from, &move); from = move.index + 1) {
        if (!repeats_earlier(position, move)) {
            listed[min_size(count++, LISTED_MOVES)] = move;
        }
    }
    const size_t items = min_size(count, LISTED_MOVES + 1);
    const Wording *wording = wording_of(position->rules.game);
    text_addf(out, "%s ", wording->verbs[TENSE_GERUND]);
    for (size_t i = 0; i < items; i++) {
        text_add(out, list_separator(i, items, " or "));
        text_add(out, i == LISTED_MOVES && count > items
                          ? phrase("one of %zu others", count - LISTED_MOVES)
                          : wording->object(listed[i]));
    }
}

static void add_shell_quoted(Text *out, const char *text) {
    for (; *text != '\0'; text++) {
        text_add_bytes(out, *text == '\'' ? "'\\''" : text, *text == '\'' ? 4 : 1);
    }
}

static void add_names_option(Text *out, const Seating *seating) {
    bool usual = true;
    bool expressible = true;
    for (Seat seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        const char *name = seating_name(seating, seat);
        usual = usual && strcmp(name, seating_usual_name(seating->opponent, seat)) == 0;
        expressible = expressible && strchr(name, ',') == NULL;
    }
    if (!usual && expressible) {
        text_add(out, " --names '");
        add_shell_quoted(out, seating_name(seating, SEAT_ONE));
        text_add(out, ",");
        add_shell_quoted(out, seating_name(seating, SEAT_TWO));
        text_add(out, "'");
    }
}

/* A finished game has no position to play from, so its start is given instead. */
void say_command_line(Text *out, const Match *match) {
    const Seating *seating = &match->seating;
    const bool over = match_is_over(match);
    text_addf(out, "nimsum %s ", game_names[seating->rules.game]);
    notation_add_board(out, over ? &match->history.start : match_position(match));
    text_add(out, seating->rules.misere ? " --misere" : "");
    if (seating->rules.max_take > 0) {
        text_addf(out, " --max-take %s", digits(seating->rules.max_take));
    }
    if (seating->opponent != seating_default(seating->rules.game).opponent) {
        text_addf(out, " --opponent %s", level_names[seating->opponent]);
    }
    if (seating->opponent == LEVEL_EASY || seating->opponent == LEVEL_MEDIUM) {
        text_addf(out, " --seed %s", digits(seating->seed));
    }
    text_add(out, (over ? seating->first : match_turn(match)) == SEAT_TWO ? " --second" : "");
    add_names_option(out, seating);
}
