#include "support/claims.h"

#include "support/check.h"
#include "support/oracle.h"

enum { MOST_NUMBERS = 16 };

/* The board that a claim is about, and the numbers that it names, in order. */
typedef struct {
    const Position *board;
    uint64_t at[MOST_NUMBERS];
    size_t count;
} Said;

static bool is_chalkboard(const Said *said) {
    return said->board->rules.game == &chalkboard_game;
}

static uint64_t count_worths(const Said *said, uint64_t least, uint64_t most) {
    uint64_t count = 0;
    for (size_t i = 0; i < said->board->count; i++) {
        const uint64_t worth = oracle_worth(said->board, i);
        count += !said->board->vacant[i] && worth >= least && worth <= most ? 1 : 0;
    }
    return count;
}

static bool won(const Said *said) {
    return oracle_mover_wins(said->board);
}

static bool lost(const Said *said) {
    return !won(said);
}

static bool balanced(const Said *said) {
    return oracle_nim_sum(said->board) == 0;
}

/* The numbers are the sum itself, or the columns that make it up. */
static bool add_up_to_sum(const Said *said) {
    uint64_t total = 0;
    for (size_t i = 0; i < said->count; i++) {
        total += said->at[i];
    }
    return total == oracle_nim_sum(said->board);
}

static bool column_is_odd(const Said *said) {
    return (oracle_nim_sum(said->board) & said->at[0]) != 0;
}

static bool column_is_even(const Said *said) {
    return !column_is_odd(said);
}

static bool column_is_highest(const Said *said) {
    return oracle_nim_sum(said->board) / said->at[0] == 1;
}

/* The heaps named are exactly those on which a move wins by making the heap worth less. */
static bool heaps_can_win(const Said *said) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(said->board, true, moves);
    size_t named = 0;
    for (size_t i = 0; i < count; i++) {
        if (moves[i].amount <= oracle_worth(said->board, moves[i].place) &&
            (named == said->count || said->at[named++] != moves[i].place + 1)) {
            return false;
        }
    }
    return named == said->count;
}

static bool one_is_big(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 1 && won(said);
}

static bool several_are_big(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) >= 2 && won(said) == !balanced(said);
}

static bool singles_are_odd(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 0 && count_worths(said, 1, 1) % 2 == 1 &&
           lost(said);
}

static bool singles_are_even(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 0 && count_worths(said, 1, 1) % 2 == 0 && won(said);
}

static bool even_singles_win(const Said *said) {
    return count_worths(said, 1, 1) == said->at[0] &&
           (said->at[0] % 2 == 0 ? singles_are_even : singles_are_odd)(said);
}

static bool count_is_even(const Said *said) {
    return count_worths(said, 0, UINT64_MAX) == said->at[0] && said->at[0] % 2 == 0 && won(said);
}

static bool count_is_odd(const Said *said) {
    return count_worths(said, 0, UINT64_MAX) == said->at[0] && said->at[0] % 2 == 1 && lost(said);
}

static bool number_is_safe(const Said *said) {
    return !add_up_to_sum(said);
}

/* The numbers are pairs of an amount and a heap, or numbers to erase. */
static bool moves_win(const Said *said) {
    bool all = true;
    for (size_t i = 0; i < said->count; i += is_chalkboard(said) ? 1 : 2) {
        const size_t index = is_chalkboard(said) ? position_find(said->board, said->at[i])
                                                 : (size_t)said->at[i + 1] - 1;
        all = all && oracle_move_wins(said->board, (Move){.place = index, .amount = said->at[i]});
    }
    return all;
}

static bool winning_moves_number(const Said *said) {
    Move moves[ORACLE_MOST_MOVES];
    return oracle_moves(said->board, true, moves) == (said->count > 0 ? said->at[0] : 1);
}

static bool game_is_lost(const Said *said) {
    Move moves[ORACLE_MOST_MOVES];
    return oracle_moves(said->board, false, moves) == 0 && won(said);
}

/* In a pattern, '#' is a number and '*' a list of numbers, columns or moves. */
static const struct {
    const char *pattern;
    bool after_move;
    bool (*holds)(const Said *said);
} claims[] = {
    {"You can win", false, won},
    {"position is won", false, won},
    {"N-position", false, won},
    {"You should win", false, won},
    {"position is lost", false, lost},
    {"P-position", false, lost},
    {"Computer should win", false, lost},
    {"No move helps", false, lost},
    {"No move wins", false, lost},
    {"Every move has an answer", false, lost},
    {"The * column holds an odd number", false, add_up_to_sum},
    {"The * columns hold an odd number", false, add_up_to_sum},
    {"the nim-sum is #", false, add_up_to_sum},
    {"The XOR is #", false, add_up_to_sum},
    {"Odd columns: the *.", false, add_up_to_sum},
    {"That makes #", false, add_up_to_sum},
    {"Every column holds an even number", false, balanced},
    {"No column is odd", false, balanced},
    {"the #s column holds an odd number", false, column_is_odd},
    {"the #s column holds an even number", false, column_is_even},
    {"highest odd column is the #", false, column_is_highest},
    {"Only heap # has a 1", false, heaps_can_win},
    {"Heaps * have a 1", false, heaps_can_win},
    {"Only one ", false, one_is_big},
    {"With two or more ", false, several_are_big},
    {"is even, and lost when odd. Here it is #", false, even_singles_win},
    {"are # numbers, an even count", false, count_is_even},
    {"are # numbers, an odd count", false, count_is_odd},
    {"so # is fatal", false, add_up_to_sum},
    {"# is safe", false, number_is_safe},
    {", so take *, leaving", false, moves_win},
    {"So erase #", false, moves_win},
    {"wins by *.", false, moves_win},
    {"The way to win was *.", false, moves_win},
    {"Every column is then even", true, balanced},
    {"left every column even", true, balanced},
    {"left every group with a partner", true, balanced},
    {"left the * column odd", true, add_up_to_sum},
    {"left the * columns odd", true, add_up_to_sum},
    {"left * without", true, add_up_to_sum},
    {"(nim-sum #)", true, add_up_to_sum},
    {"left XOR #", true, add_up_to_sum},
    {"left just one ", true, one_is_big},
    {"left an odd number", true, singles_are_odd},
    {"For an odd number", true, singles_are_odd},
    {"left an even number", true, singles_are_even},
    {"faces an odd count", true, lost},
    {"punishes it is *.", true, moves_win},
    {"right reply: *.", true, moves_win},
    {"the one right reply", true, winning_moves_number},
    {"one of # replies", true, winning_moves_number},
    {"lost on the spot", true, game_is_lost},
};

static bool met[COUNT_OF(claims)];

static const char *read_number(const char *text, Said *said) {
    char *end = NULL;
    assert_in_range(said->count, 0, MOST_NUMBERS - 1);
    said->at[said->count++] = strtoull(text, &end, 10);
    return end;
}

static const char *read_list(const char *text, Said *said) {
    static const char *const joints[] = {"s",   ", ", " and ",   " or ",    " from heap ",
                                         "an ", "a ", "taking ", "erasing "};
    const char *end = NULL;
    for (size_t i = 0; i < COUNT_OF(joints) || is_digit(*text);) {
        if (is_digit(*text)) {
            text = read_number(text, said);
            end = text + (*text == 's' ? 1 : 0);
            i = 0;
        } else if (strncmp(text, joints[i], strlen(joints[i])) == 0) {
            text += strlen(joints[i]);
            i = 0;
        } else {
            i++;
        }
    }
    return end;
}

static bool matches(const char *text, const char *pattern, Said *said) {
    for (; *pattern != '\0' && text != NULL; pattern++) {
        if (*pattern == '*') {
            text = read_list(text, said);
        } else if (*pattern == '#') {
            text = is_digit(*text) ? read_number(text, said) : NULL;
        } else {
            text = *text == *pattern ? text + 1 : NULL;
        }
    }
    return text != NULL;
}

void claims_check(const char *text, const Position *board, const Position *after) {
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        const char *pattern = claims[i].pattern;
        const char *firsts = *pattern == '#' ? "0123456789" : (char[]){*pattern, '\0'};
        for (const char *at = text; (at = strpbrk(at, firsts)) != NULL; at++) {
            Said said = {.board = claims[i].after_move ? after : board};
            if (!matches(at, pattern, &said)) {
                continue;
            }
            if (said.board == NULL || !claims[i].holds(&said)) {
                FAIL("\"%s\" is false in: %s", pattern, text);
            }
            met[i] = true;
        }
    }
}

void claims_assert_all_met(void) {
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (!met[i]) {
            FAIL("nothing said \"%s\"", claims[i].pattern);
        }
    }
}
