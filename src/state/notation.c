#include "state/notation.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/number.h"

typedef enum { FIT_NONE, FIT_BAD_NUMBER, FIT_WHOLE } Fit;

typedef enum { PLACE, AMOUNT, FIRST, LAST, LEFT, RIGHT, PARTS, SLOT_COUNT } Slot;

/* What has been typed into a form. */
typedef struct {
    uint64_t numbers[SLOT_COUNT];
    bool has[SLOT_COUNT];
} Filling;

static Slot slot_at(const char *form) {
    static const char *const names[SLOT_COUNT] = {
        [PLACE] = "{place}", [AMOUNT] = "{amount}", [FIRST] = "{first}", [LAST] = "{last}",
        [LEFT] = "{left}",   [RIGHT] = "{right}",   [PARTS] = "{parts}"};
    Slot slot = 0;
    while (slot + 1 < SLOT_COUNT && strncmp(form, names[slot], strlen(names[slot])) != 0) {
        slot++;
    }
    return slot;
}

static Fit fit_form(const char *form, const char *string, Filling *filling, Error *error) {
    Fit fit = FIT_WHOLE;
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
        const Slot slot = slot_at(wanted.at);
        const NumberFault fault =
            number_parse(word.at, word.size, SIZE_MAX, &filling->numbers[slot]);
        if (fault == NUMBER_WORD) {
            return FIT_NONE;
        }
        if (fault != NUMBER_OK && fit == FIT_WHOLE) {
            number_explain(error, fault, word.at, word.size, PLAY_MAX_VALUE);
            fit = FIT_BAD_NUMBER;
        }
        filling->has[slot] = true;
    }
}

static Move move_of(const Filling *filling) {
    const uint64_t *numbers = filling->numbers;
    const uint64_t first = filling->has[FIRST] ? numbers[FIRST] - 1 : numbers[LEFT];
    const uint64_t implied = filling->has[LAST] ? numbers[LAST] - first : 1;
    return (Move){(size_t)numbers[PLACE] - 1, filling->has[AMOUNT] ? numbers[AMOUNT] : implied,
                  first};
}

/* A split takes what its two parts leave over. */
static bool settle_split(const Position *position, const Filling *filling, Move *move,
                         Error *error) {
    const uint64_t pile = position->piles[move->place];
    const uint64_t right = filling->numbers[RIGHT];
    if (move->first == 0 || right == 0) {
        return error_set(error, "A split leaves two parts, and neither can be 0");
    }
    const bool fits = move->first <= pile && right <= pile - move->first;
    move->amount = filling->has[AMOUNT] ? move->amount : pile - move->first - right;
    return (fits && move->amount == pile - move->first - right) ||
           error_set(error, "Those numbers do not add up to the %s that are there", digits(pile));
}

bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error) {
    const Notation *notation = notation_of(position);
    for (const char *const *form = notation->typed; *form != NULL; form++) {
        Filling filling = {0};
        const Fit fit = fit_form(*form, string, &filling, error);
        *move = move_of(&filling);
        if (fit == FIT_BAD_NUMBER) {
            return false;
        }
        if (fit == FIT_WHOLE && (filling.has[PLACE] || position_aim(position, move))) {
            return !filling.has[RIGHT] || move->place >= position->count ||
                   settle_split(position, &filling, move, error);
        }
    }
    return error_set(error, "%s is not a move; %s", quoted(string),
                     notation_typing(&position->rules).example);
}

static const char *write_move(const Notation *notation, Form kind, Move move, uint64_t pile) {
    const char *const *forms =
        notation->forms_for != NULL ? notation->forms_for(move) : notation->forms;
    const char *form = forms[kind] != NULL ? forms[kind] : forms[FORM_ORDER];
    const uint64_t right = pile - move.first - move.amount;
    const uint64_t numbers[SLOT_COUNT] = {
        [PLACE] = move.place + 1,          [AMOUNT] = move.amount, [FIRST] = move.first + 1,
        [LAST] = move.first + move.amount, [LEFT] = move.first,    [RIGHT] = right,
        [PARTS] = move.first + right};
    Text out = {0};
    for (const char *at; (at = strchr(form, '{')) != NULL; form = strchr(at, '}') + 1) {
        text_add_bytes(&out, form, (size_t)(at - form));
        const bool has_two = slot_at(at) == PARTS && move.first > 0 && right > 0;
        text_add(&out, has_two ? phrase("%s and %s", digits(move.first), digits(right))
                               : digits(numbers[slot_at(at)]));
    }
    text_add(&out, form);
    return phrase_take(&out);
}

const char *notation_move(const Position *position, Form form, Move move) {
    return write_move(notation_of(position), form, move, position->piles[move.place]);
}

const char *notation_turn(const Rules *rules, Form form, const Turn *turn) {
    return write_move(rules->game->notation, form, turn->move,
                      turn->edit.before[turn->move.place - turn->edit.place]);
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
