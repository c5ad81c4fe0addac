#include "state/notation.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"

typedef enum { FIT_NONE, FIT_BAD_NUMBER, FIT_WHOLE } Fit;

typedef enum {
    PLACE,
    AMOUNT,
    FIRST,
    LAST,
    LEFT,
    RIGHT,
    PARTS,
    END,
    COUNT,
    NUMBER,
    OTHER,
    SLOT_COUNT
} Slot;

/* The slots that hold a word, for the numbers 0, 1 and 2. */
enum { MOST_WORDS = 3 };
static const char *const slot_words[SLOT_COUNT][MOST_WORDS] = {

    /* TRANSLATORS: One word, which may be typed for that end of the row, as in "left 2". */
    [END] = {NC_("typed", "left"), NC_("typed", "right"), ""},
    [COUNT] = {"", "one", "two"}};

/* What has been typed into a form. */
typedef struct {
    uint64_t numbers[SLOT_COUNT];
    bool has[SLOT_COUNT];
} Filling;

/* SLOT_COUNT if it is none of these. */
static Slot slot_at(const char *form) {
    static const char *const names[SLOT_COUNT] = {
        [PLACE] = "{place}", [AMOUNT] = "{amount}", [FIRST] = "{first}", [LAST] = "{last}",
        [LEFT] = "{left}",   [RIGHT] = "{right}",   [PARTS] = "{parts}", [END] = "{end}",
        [COUNT] = "{count}", [NUMBER] = "{number}", [OTHER] = "{other}"};
    Slot slot = 0;
    while (slot < SLOT_COUNT && strncmp(form, names[slot], strlen(names[slot])) != 0) {
        slot++;
    }
    return slot;
}

static NumberFault read_slot(Slot slot, Bytes word, uint64_t *number) {
    if (slot_words[slot][0] == NULL) {
        return number_parse(word.at, word.size, SIZE_MAX, number);
    }
    for (*number = 0; *number < MOST_WORDS; ++*number) {
        const char *typed = phrase_of(word.at, word.size);
        const char *own = slot_words[slot][*number];
        if (strcasecmp(typed, own) == 0 || letters_spell(typed, C_("typed", own))) {
            return NUMBER_OK;
        }
    }
    return NUMBER_WORD;
}

static Fit fit_form(const char *form, const char *string, Filling *filling, Error *error) {
    Fit fit = FIT_WHOLE;
    for (;;) {
        const Bytes wanted = text_next_word(&form);
        const Bytes word = text_next_word(&string);
        if (wanted.size == 0 || word.size == 0) {
            return wanted.size == word.size ? fit : FIT_NONE;
        }
        const Slot slot = *wanted.at == '{' ? slot_at(wanted.at) : SLOT_COUNT;
        if (slot == SLOT_COUNT) {
            if (word.size != wanted.size || strncasecmp(word.at, wanted.at, word.size) != 0) {
                return FIT_NONE;
            }
            continue;
        }
        const NumberFault fault = read_slot(slot, word, &filling->numbers[slot]);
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
    const uint64_t first =
        filling->has[FIRST] ? numbers[FIRST] - 1 : numbers[filling->has[END] ? END : LEFT];
    const uint64_t implied = filling->has[LAST]    ? numbers[LAST] - first
                             : filling->has[COUNT] ? numbers[COUNT]
                                                   : 1;
    return (Move){(size_t)numbers[PLACE] - 1, filling->has[AMOUNT] ? numbers[AMOUNT] : implied,
                  first};
}

/* A split takes what its two parts leave over. */
static bool settle_split(const Position *position, const Filling *filling, Move *move,
                         Error *error) {
    const uint64_t pile = position->piles[move->place];
    const uint64_t right = filling->numbers[RIGHT];
    if (move->first == 0 || right == 0) {
        return error_set(error, _("A split leaves two parts, and neither can be 0"));
    }
    const bool fits = move->first <= pile && right <= pile - move->first;
    move->amount = filling->has[AMOUNT] ? move->amount : pile - move->first - right;
    return (fits && move->amount == pile - move->first - right) ||
           error_set(error, _("Those numbers do not add up to the %s that are there"),
                     digits(pile));
}

enum { SPELLINGS = 3 };

/* English comes first, since it is what records hold. */
static const char *spell_form(const char *form, int spelling) {
    return spelling == 0 ? form : spelling == 1 ? _(form) : letters_unaccented(_(form));
}

bool notation_parse_move(const Position *position, const char *string, Move *move, Error *error) {
    const Notation *notation = notation_of(position);
    for (int spelling = 0; spelling < SPELLINGS; spelling++) {
        for (const char *const *form = notation->typed; *form != NULL; form++) {
            Filling filling = {0};
            const Fit fit = fit_form(spell_form(*form, spelling), string, &filling, error);
            *move = move_of(&filling);
            if (fit == FIT_BAD_NUMBER) {
                return false;
            }
            if (fit == FIT_WHOLE && (filling.has[PLACE] || position_aim(position, move))) {
                return !filling.has[RIGHT] || move->place >= position->count ||
                       settle_split(position, &filling, move, error);
            }
        }
    }
    /* TRANSLATORS: The second slot is advice, as "give one number from the board". */
    return error_set(error, _("%1$s is not a move; %2$s"), quoted(string),
                     notation_typing(&position->rules).example);
}

static const char *write_slot(Slot slot, const Turn *turn) {
    const Move move = turn->move;
    const Edit *edit = &turn->edit;
    const uint64_t right = edit->before[move.place - edit->place] - move.first - move.amount;
    const uint64_t numbers[SLOT_COUNT] = {
        [PLACE] = move.place + 1,          [AMOUNT] = move.amount,     [FIRST] = move.first + 1,
        [LAST] = move.first + move.amount, [LEFT] = move.first,        [RIGHT] = right,
        [PARTS] = move.first + right,      [NUMBER] = edit->before[0], [OTHER] = edit->before[1]};
    return slot == PARTS && move.first > 0 && right > 0 ? both_numbers(move.first, right)
                                                        : digits(numbers[slot]);
}

static const char *form_of(const Rules *rules, Form kind, Move move) {
    const Notation *notation = rules->game->notation;
    const char *const *forms =
        notation->forms_for != NULL ? notation->forms_for(move) : notation->forms;
    return forms[kind] != NULL ? forms[kind] : forms[FORM_ORDER];
}

/* A {name} is left for the caller. */
static const char *fill_form(const char *form, const Turn *turn) {
    Text out = {0};
    for (const char *at; (at = strchr(form, '{')) != NULL;) {
        const Slot slot = slot_at(at);
        text_add_bytes(&out, form, (size_t)(at - form));
        text_add(&out, slot != SLOT_COUNT ? write_slot(slot, turn) : "{");
        form = at + 1 + (slot != SLOT_COUNT ? strcspn(at, "}") : 0);
    }
    text_add(&out, form);
    return phrase_take(&out);
}

const char *notation_fixed_turn(const Rules *rules, Form kind, const Turn *turn) {
    return fill_form(form_of(rules, kind, turn->move), turn);
}

const char *notation_fixed_move(const Position *position, Form kind, Move move) {
    return notation_fixed_turn(&position->rules, kind,
                               &(Turn){move, position_edit(position, move)});
}

const char *notation_turn(const Rules *rules, Form kind, const Turn *turn) {
    return fill_form(_(form_of(rules, kind, turn->move)), turn);
}

const char *notation_move(const Position *position, Form kind, Move move) {
    return notation_turn(&position->rules, kind, &(Turn){move, position_edit(position, move)});
}

static const char *at_place(const char *text, size_t place) {
    return with_slot(text, "{place}", digits(place + 1));
}

const char *notation_place(const Position *position, size_t place) {
    const PileNames *pile = notation_of(position)->pile;
    return pile != NULL ? at_place(_(pile->name), place) : "";
}

const char *notation_subject(const Position *position, size_t place) {
    const PileNames *pile = notation_of(position)->pile;
    return pile != NULL ? at_place(C_("begins a sentence", pile->subject), place) : "";
}

const char *notation_no_such_place(const Position *position, Move move) {
    const PileNames *pile = notation_of(position)->pile;
    return with_slot(at_place(_(position->count == 1 ? pile->only_one : pile->missing), move.place),
                     "{last}", digits(position->count));
}

const char *notation_refusal(const History *history, Move move) {
    if (position_is_over(&history->now)) {
        return _("The game is over.");
    }
    return history->played == PLAY_MAX_MOVES
               ? phrase(_("The game has reached the limit of %d moves."), PLAY_MAX_MOVES)
               : history->now.rules.game->notation->refusal(&history->now, move);
}

bool notation_parse_board(NumberList *board, const char *string, Error *error) {
    return list_parse(board, string, PLAY_MAX_COUNT, PLAY_MAX_VALUE, error) &&
           (board->count > 0 ||
            error_set(error, _("the board is empty; give numbers such as 3 4 5")));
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
