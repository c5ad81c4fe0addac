#include "state/notation.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/phrase.h"

typedef enum { FIT_NONE, FIT_BAD_NUMBER, FIT_WHOLE } Fit;

static const char alternative[] = " | ";

/* Slots are told apart by their first letters. */
static void fill_slot(Move *move, const char *slot, uint64_t number) {
    if (slot[1] == 'p') {
        move->place = (size_t)number - 1;
    } else if (slot[1] == 'f') {
        move->first = number - 1;
    } else {
        move->amount = number - (slot[1] == 'l' ? move->first : 0);
    }
}

static uint64_t slot_value(Move move, const char *slot) {
    if (slot[1] == 'p' || slot[1] == 'f') {
        return (slot[1] == 'p' ? move.place : move.first) + 1;
    }
    return move.amount + (slot[1] == 'l' ? move.first : 0);
}

static const char *form_for(const char *form, bool one) {
    const char *bar = strstr(form, alternative);
    if (bar == NULL) {
        return form;
    }
    return one ? phrase_of(form, (size_t)(bar - form)) : bar + strlen(alternative);
}

static Fit fit_form(const char *form, const char *string, Move *move, Error *error) {
    Fit fit = FIT_WHOLE;
    *move = move_taking(NO_INDEX, 1);
    for (;;) {
        const Bytes wanted = text_next_word(&form);
        const Bytes word = text_next_word(&string);
        if (wanted.size == 0 || word.size == 0) {
            return wanted.size == word.size ? fit : FIT_NONE;
        }
        if (*wanted.at != '{') {
            if (word.size != wanted.size || strncasecmp(word.at, wanted.at, word.size) != 0) {
                return FIT_NONE;
            }
            continue;
        }
        uint64_t number = 0;
        const NumberFault fault = number_parse(word.at, word.size, SIZE_MAX, &number);
        if (fault == NUMBER_WORD) {
            return FIT_NONE;
        }
        if (fault != NUMBER_OK && fit == FIT_WHOLE) {
            number_explain(error, fault, word.at, word.size, PLAY_MAX_VALUE);
            fit = FIT_BAD_NUMBER;
        }
        fill_slot(move, wanted.at, number);
    }
}

bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error) {
    const Notation *notation = position->rules.game->notation;
    for (size_t i = 0; i < NOTATION_FORMS && notation->forms[i] != NULL; i++) {
        Fit fit = fit_form(form_for(notation->forms[i], true), string, move, error);
        if (fit == FIT_NONE) {
            fit = fit_form(form_for(notation->forms[i], false), string, move, error);
        }
        if (fit == FIT_BAD_NUMBER) {
            return false;
        }
        if (fit == FIT_WHOLE &&
            (strstr(notation->forms[i], "{place}") != NULL || position_aim(position, move))) {
            return true;
        }
    }
    return error_set(error, "%s is not a move; %s", quoted(string), notation->not_a_move);
}

void notation_add_move(Text *out, const char *form, Move move) {
    form = form_for(form, move.amount == 1);
    for (const char *slot; (slot = strchr(form, '{')) != NULL; form = strchr(slot, '}') + 1) {
        text_add_bytes(out, form, (size_t)(slot - form));
        text_addf(out, "%" PRIu64, slot_value(move, slot));
    }
    text_add(out, form);
}

const char *notation_move(const char *form, Move move) {
    Text text = {0};
    notation_add_move(&text, form, move);
    return phrase_take(&text);
}

const char *notation_no_such_place(const Position *position, const char *pile, Move move) {
    return position->count == 1
               ? phrase("There is no %s %zu: %s 1 is the only one.", pile, move.place + 1, pile)
               : phrase("There is no %s %zu: choose from 1 to %zu.", pile, move.place + 1,
                        position->count);
}

const char *notation_refusal(const History *history, Move move) {
    if (position_is_over(&history->now)) {
        return "The game is over.";
    }
    return history->played == PLAY_MAX_MOVES
               ? phrase("The game has reached the limit of %d moves.", PLAY_MAX_MOVES)
               : history->now.rules.game->notation->refusal(&history->now, move);
}

bool notation_parse_board(NumberList *board, const char *string, Error *error) {
    /* A game takes over the screen, where a note of the skipped digits would go unseen. */
    return list_parse(board, string, PLAY_MAX_COUNT, PLAY_MAX_VALUE, error) &&
           (board->skipped.count == 0 ||
            error_set(error, "%s may be a title or hold a number of the board; leave it out",
                      board->skipped.first)) &&
           (board->count > 0 || error_set(error, "the board is empty; give numbers such as 3 4 5"));
}

bool notation_check_start(const NumberList *board, const Rules *rules, Error *error) {
    const char *dead_start = rules->game->notation->dead_start;
    Position start;
    position_init(&start, rules, board->values, board->count);
    const bool dead = *dead_start != '\0' && position_is_over(&start);
    position_finish(&start);
    return dead ? error_set(error, "%s", dead_start)
                : rules->game->rules->admits(rules, board->values, board->count, error);
}

const char *notation_board(const Position *position) {
    Text text = {0};
    for (size_t i = 0; i < position->count; i++) {
        if (!position->vacant[i]) {
            text_addf(&text, "%s%" PRIu64, text.length > 0 ? " " : "", position->piles[i]);
        }
    }
    return phrase_take(&text);
}

const char *notation_board_line(const Position *position) {
    return PARAGRAPH(position->rules.game->notation->board_label, notation_board(position));
}
