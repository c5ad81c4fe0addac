#include "games/moves.h"

#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"
#include "base/random.h"
#include "state/notation.h"

Move moves_nudge_amount(Move move, Nudge nudge, uint64_t most) {
    const uint64_t amounts[] = {
        [NUDGE_LEAST] = 1,
        [NUDGE_FEWER] = max_u64(move.amount, 2) - 1,
        [NUDGE_MORE] = min_u64(move.amount, UINT64_MAX - 1) + 1,
        [NUDGE_MOST] = most,
    };
    return move_taking(move.place, min_u64(amounts[nudge], most));
}

/* With one pile left to play, the amount says it all. */
bool moves_aim_at_only_pile(const Position *position, Move *move) {
    const Move first = position_seek(position, 0, 1);
    if (!move_exists(*move) && !move_exists(position_seek(position, first.place + 1, 1))) {
        move->place = move_exists(first) ? first.place : 0;
    }
    return move_exists(*move);
}

Move moves_for_cut(const Position *board, Cut cut) {
    (void)board;
    return (Move){cut.place, cut.count, cut.kept};
}

uint64_t moves_fingerprint(const Position *position) {
    uint64_t total = 0;
    for (size_t i = 0; i < position->count; i++) {
        total += position->piles[i] > 0 ? random_mix(1, position->piles[i]) : 0;
    }
    return total;
}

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
    TO,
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
        [COUNT] = "{count}", [NUMBER] = "{number}", [OTHER] = "{other}", [TO] = "{to}"};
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
    const Slot from_one = filling->has[TO] ? TO : FIRST;
    const uint64_t first =
        filling->has[from_one] ? numbers[from_one] - 1 : numbers[filling->has[END] ? END : LEFT];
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
    if (move->detail == 0 || right == 0) {
        return error_set(error, _("A split leaves two parts, and neither can be 0"));
    }
    const bool fits = move->detail <= pile && right <= pile - move->detail;
    move->amount = filling->has[AMOUNT] ? move->amount : pile - move->detail - right;
    return (fits && move->amount == pile - move->detail - right) ||
           error_set(error, _("Those numbers do not add up to the %s that are there"),
                     digits(pile));
}

enum { SPELLINGS = 3 };

/* English comes first, since it is what records hold. */
static const char *spell_form(const char *form, int spelling) {
    return spelling == 0 ? form : spelling == 1 ? _(form) : letters_unaccented(_(form));
}

bool moves_parse(const Position *position, const char *string, Move *move, Error *error) {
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
    const Change *own = edit_at(edit, move.place);
    const uint64_t right = (own != NULL ? own->before : 0) - move.detail - move.amount;
    const uint64_t numbers[SLOT_COUNT] = {[PLACE] = move.place + 1,
                                          [AMOUNT] = move.amount,
                                          [FIRST] = move.detail + 1,
                                          [LAST] = move.detail + move.amount,
                                          [LEFT] = move.detail,
                                          [RIGHT] = right,
                                          [PARTS] = move.detail + right,
                                          [NUMBER] = edit->changes[0].before,
                                          [OTHER] = edit->changes[1].before,
                                          [TO] = move.detail + 1};
    return slot == PARTS && move.detail > 0 && right > 0 ? both_numbers(move.detail, right)
                                                         : digits(numbers[slot]);
}

const char *moves_fill(const char *form, const Turn *turn) {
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
