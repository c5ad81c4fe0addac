#include "play/notation.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/source.h"
#include "state/game.h"
#include "state/history.h"

enum { MOST_WORDS = 8, MOST_FORMS = 4 };

/* In a pattern, "#" is the amount and "@" the heap or place, counted from 1. */
typedef struct {
    const char *patterns[MOST_FORMS]; /* the first is the one that is written */
    const char *form;
    const char *example;
} Notation;

static const Notation notations[GAME_COUNT] = {
    [GAME_NIM] = {{"take # from heap @", "@ #", "take # from @", "#"},
                  "HEAP TAKE",
                  "give the heap and then how many, such as 1 2"},
    [GAME_CHALKBOARD] = {{"erase # at place @", "#", "erase #"},
                         "NUMBER",
                         "give one number from the board"},
};

typedef struct {
    Bytes at[MOST_WORDS];
    size_t count;
} Words;

/* A count of MOST_WORDS stands for "too many": no form is that long. */
static Words split_words(const char *string) {
    Words words = {0};
    while (*string != '\0' && words.count < MOST_WORDS) {
        size_t size = 0;
        while (string[size] != '\0' && string[size] != ' ' && string[size] != ',') {
            size++;
        }
        if (size > 0) {
            words.at[words.count++] = (Bytes){string, size};
        }
        string += size > 0 ? size : 1;
    }
    return words;
}

static bool same_word(Bytes a, Bytes b) {
    return a.size == b.size && strncasecmp(a.at, b.at, a.size) == 0;
}

static bool is_word(Bytes word, const char *string) {
    return same_word(word, (Bytes){string, strlen(string)});
}

typedef enum { FIT_NONE, FIT_BAD_NUMBER, FIT_WHOLE } Fit;

static Fit fit_pattern(const char *pattern, const Words *words, Move *move, Text *error) {
    const Words wanted = split_words(pattern);
    if (wanted.count != words->count) {
        return FIT_NONE;
    }
    for (size_t i = 0; i < wanted.count; i++) {
        const Bytes word = words->at[i];
        const char slot = wanted.at[i].at[0];
        if (slot != '#' && slot != '@') {
            if (!same_word(word, wanted.at[i])) {
                return FIT_NONE;
            }
            continue;
        }
        uint64_t number = 0;
        const NumberFault fault = number_parse(word.at, word.size, SIZE_MAX, &number);
        if (fault != NUMBER_OK) {
            number_explain(error, fault, word.at, word.size, PLAY_MAX_VALUE);
            return fault == NUMBER_WORD ? FIT_NONE : FIT_BAD_NUMBER;
        }
        if (slot == '#') {
            move->amount = number;
        } else {
            move->index = (size_t)number - 1;
        }
    }
    return FIT_WHOLE;
}

/* A move that names no place means the first such number, or the only heap. */
static bool find_place(const Position *position, Move *move) {
    const bool erases = game_rules(position->rules.game)->erases;
    move->index = erases ? position_find(position, move->amount) : 0;
    return erases || position->count == 1;
}

bool notation_parse_move(const Position *position, const char *string, Move *move, Text *error) {
    const Notation *notation = &notations[position->rules.game];
    const Words words = split_words(string);
    for (size_t i = 0; i < MOST_FORMS && notation->patterns[i] != NULL; i++) {
        const char *pattern = notation->patterns[i];
        const Fit fit = fit_pattern(pattern, &words, move, error);
        if (fit == FIT_BAD_NUMBER) {
            return false;
        }
        if (fit == FIT_WHOLE && (strchr(pattern, '@') != NULL || find_place(position, move))) {
            return true;
        }
    }
    return text_fail(error, "%s is not a move; %s", quoted(string), notation->example);
}

void notation_add_move(Text *out, Game game, Move move) {
    for (const char *at = notations[game].patterns[0]; *at != '\0';) {
        const size_t size = strcspn(at, "#@");
        text_add_bytes(out, at, size);
        at += size;
        if (*at != '\0') {
            text_add(out, digits(*at++ == '#' ? move.amount : move.index + 1));
        }
    }
}

const char *notation_move_form(Game game) {
    return notations[game].form;
}

void notation_add_board(Text *out, const Position *position) {
    const char *gap = "";
    for (size_t i = 0; i < position->count; i++) {
        if (!position->erased[i]) {
            text_add(out, gap);
            text_add(out, digits(position->values[i]));
            gap = " ";
        }
    }
}

bool notation_parse_max_take(const char *string, uint64_t *max_take, Text *error) {
    return number_read(string, UINT64_MAX, max_take, error) &&
           (*max_take > 0 || text_fail(error, "%s allows no move; use 1 or more", quoted(string)));
}

static bool parse_variants(const Words *words, Rules *rules) {
    for (size_t i = 1; i < words->count; i++) {
        if (is_word(words->at[i], "misere") || is_word(words->at[i], "misère")) {
            rules->misere = true;
            continue;
        }
        if (!is_word(words->at[i], "max-take") || ++i == words->count ||
            number_parse(words->at[i].at, words->at[i].size, UINT64_MAX, &rules->max_take) !=
                NUMBER_OK ||
            rules->max_take == 0) {
            return false;
        }
    }
    return words->count == 1 || (game_rules(rules->game)->has_variants && words->count <= 4);
}

bool notation_parse_rules(const char *string, Rules *rules, Text *error) {
    const Words words = split_words(string);
    for (int game = 0; game < GAME_COUNT && words.count > 0; game++) {
        *rules = (Rules){.game = (Game)game};
        if (is_word(words.at[0], game_names[game]) && parse_variants(&words, rules)) {
            return true;
        }
    }
    return text_fail(error,
                     "%s is not a set of rules; use 'chalkboard', or 'nim' with any of 'misere' "
                     "and 'max-take K'",
                     quoted(string));
}

void notation_add_rules(Text *out, const Rules *rules) {
    text_addf(out, "%s%s", game_names[rules->game], rules->misere ? ", misere" : "");
    if (rules->max_take > 0) {
        text_addf(out, ", max-take %s", digits(rules->max_take));
    }
}
