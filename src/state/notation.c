#include "state/notation.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/phrase.h"

typedef enum { FIT_NONE, FIT_BAD_NUMBER, FIT_WHOLE } Fit;

/* Slots are told apart by their first letters. */
static void fill_slot(Move *move, const char *slot, uint64_t number) {
    if (slot[1] == 'p') {
        move->place = (size_t)number - 1;
    } else {
        *(slot[1] == 'a' ? &move->amount : &move->first) = number - (slot[1] == 'f' ? 1 : 0);
    }
}

static uint64_t slot_value(Move move, const char *slot) {
    return slot[1] == 'a' ? move.amount : (slot[1] == 'p' ? move.place : move.first) + 1;
}

static Fit fit_form(const char *form, const char *string, Move *move, Error *error) {
    Fit fit = FIT_WHOLE;
    *move = NO_MOVE;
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
        const Fit fit = fit_form(notation->forms[i], string, move, error);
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
                      board->skipped.first));
}

bool notation_check_start(const NumberList *board, const Rules *rules, Error *error) {
    if (board->count == 0) {
        return error_set(error, "the board is empty; give numbers such as 3 4 5");
    }
    const char *dead_start = rules->game->notation->dead_start;
    Position start;
    position_init(&start, rules, board->values, board->count);
    const bool dead = *dead_start != '\0' && position_is_over(&start);
    position_finish(&start);
    return !dead || error_set(error, "%s", dead_start);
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
