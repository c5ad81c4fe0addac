#include "support/claims.h"

#include "games/nim/nim.h"
#include "state/notation.h"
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

static bool unbalanced(const Said *said) {
    return !balanced(said);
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

static uint64_t worth_of(const Said *said, size_t which) {
    return oracle_worth(said->board, (size_t)said->at[which] - 1);
}

static bool heap_has_column(const Said *said) {
    return column_is_highest(said) && (worth_of(said, 1) & said->at[0]) != 0;
}

static bool is_worth_that(const Said *said) {
    return worth_of(said, 0) == said->at[1];
}

static bool some_heap_is_that(const Said *said) {
    uint64_t total = 0;
    for (size_t i = 0; i < said->count; i++) {
        total += said->at[i];
    }
    return count_worths(said, total, total) > 0;
}

static bool xor_is_right(const Said *said) {
    return (said->at[0] ^ said->at[1]) == said->at[2];
}

static uint64_t count_stones(const Said *said) {
    uint64_t stones = 0;
    for (size_t i = 0; i < said->board->count; i++) {
        stones += said->board->piles[i];
    }
    return stones;
}

static bool no_stones(const Said *said) {
    return count_stones(said) == 0;
}

static bool stones_number(const Said *said) {
    return count_stones(said) == said->at[0];
}

static bool sizes_are_these(const Said *said) {
    bool all = said->at[0] + said->at[1] + said->at[2] == count_stones(said);
    for (size_t i = 0; i < said->count; i++) {
        all = all && position_find(said->board, said->at[i]) != NO_INDEX;
    }
    return all;
}

static bool is_odd(const Said *said) {
    return said->at[0] % 2 == 1;
}

static bool is_even(const Said *said) {
    return !is_odd(said);
}

static bool is_misere(const Said *said) {
    return said->board->rules.game == &nim_game && said->board->rules.misere;
}

static bool is_normal(const Said *said) {
    return !is_misere(said);
}

static bool last_stone_is_movers(const Said *said) {
    return won(said) != is_misere(said);
}

static bool last_stone_is_rivals(const Said *said) {
    return !last_stone_is_movers(said);
}

static bool can_go_wrong(const Said *said) {
    return oracle_can_slip(said->board, true);
}

static bool is_fixed(const Said *said) {
    return !oracle_can_slip(said->board, true) && !oracle_can_slip(said->board, false);
}

static bool one_heap(const Said *said) {
    return count_stones(said) > 0 && count_stones(said) == position_largest(said->board);
}

static bool that_heap_only(const Said *said) {
    return said->board->piles[said->at[0] - 1] == count_stones(said);
}

static bool is_round(const Said *said) {
    return said->at[said->count - 1] == nim_limit(&said->board->rules) + 1;
}

static bool rounds_are_right(const Said *said) {
    return stones_number(said) && said->at[1] == nim_limit(&said->board->rules) + 1 &&
           said->at[0] % said->at[1] == said->at[2];
}

static bool is_multiple(const Said *said) {
    return stones_number(said) && is_round(said) && said->at[0] % said->at[1] == 0;
}

static bool is_multiple_and_one(const Said *said) {
    return stones_number(said) && is_round(said) && said->at[0] % said->at[1] == 1;
}

static bool nothing_over(const Said *said) {
    return count_worths(said, 1, UINT64_MAX) == 0;
}

static bool only_that_is_over(const Said *said) {
    return count_worths(said, 1, UINT64_MAX) == 1 && worth_of(said, 0) > 0;
}

static bool only_that_is_big(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 1 && worth_of(said, 0) > 1;
}

static bool singles_number(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 0 && count_worths(said, 1, 1) == said->at[0];
}

static bool two_equal(const Said *said) {
    return count_worths(said, 1, UINT64_MAX) == 2 && balanced(said);
}

static bool two_unequal(const Said *said) {
    return count_worths(said, 1, UINT64_MAX) == 2 && !balanced(said);
}

static bool leftovers_are_right(const Said *said) {
    return worth_of(said, 1) == said->at[0] && worth_of(said, 3) == said->at[2];
}

static bool are_twins(const Said *said) {
    return said->at[0] != said->at[1] && worth_of(said, 0) == worth_of(said, 1);
}

/* Every heap pairs off with an equal one, but for those named, which differ. */
static bool rest_are_twins(const Said *said) {
    bool all = said->count < 2 || !are_twins(said);
    for (size_t i = 0; i < said->board->count; i++) {
        const uint64_t worth = oracle_worth(said->board, i);
        uint64_t alike = count_worths(said, worth, worth);
        for (size_t named = 0; named < said->count; named++) {
            alike -= worth_of(said, named) == worth ? 1 : 0;
        }
        all = all && (worth == 0 || alike % 2 == 0);
    }
    return all;
}

static bool only_these_sizes_lack_twins(const Said *said) {
    Said by_place = *said;
    for (size_t i = 0; i < said->count; i++) {
        size_t place = 0;
        while (place < said->board->count && oracle_worth(said->board, place) != said->at[i]) {
            place++;
        }
        if (place == said->board->count) {
            return false;
        }
        by_place.at[i] = place + 1;
    }
    return rest_are_twins(&by_place);
}

static bool copying_wins(const Said *said) {
    uint64_t unpaired = 0;
    for (size_t i = 0; i < said->board->count; i++) {
        unpaired ^= bit_value((int)said->board->piles[i]);
    }
    return unpaired <= 1 && is_normal(said);
}

static bool bundling_wins(const Said *said) {
    return nothing_over(said) && is_normal(said);
}

static bool twins_do_not_settle_it(const Said *said) {
    Move moves[ORACLE_MOST_MOVES];
    bool found = false;
    for (size_t i = oracle_moves(said->board, false, moves); i-- > 0;) {
        Position after;
        position_copy_after(&after, said->board, moves[i]);
        found = found || rest_are_twins(&(Said){.board = &after});
        position_finish(&after);
    }
    return !found;
}

static bool a_whole_heap_wins(const Said *said) {
    const uint64_t sum = oracle_nim_sum(said->board);
    return count_worths(said, sum, sum) > 0;
}

static bool one_is_big(const Said *said) {
    return count_worths(said, 2, UINT64_MAX) == 1 && won(said);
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

static bool none_is_fatal(const Said *said) {
    return position_find(said->board, oracle_nim_sum(said->board)) == NO_INDEX;
}

static bool number_is_fatal(const Said *said) {
    return add_up_to_sum(said) && !none_is_fatal(said);
}

static bool all_are_fatal(const Said *said) {
    const uint64_t sum = oracle_nim_sum(said->board);
    return count_worths(said, sum, sum) == count_worths(said, 0, UINT64_MAX);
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
    return oracle_count_wins(said->board) == said->at[0];
}

static bool other_wins_number(const Said *said) {
    return oracle_count_wins(said->board) == said->at[0] + 1;
}

static bool game_is_lost(const Said *said) {
    Move moves[ORACLE_MOST_MOVES];
    return oracle_moves(said->board, false, moves) == 0 && won(said);
}

/* In a pattern, '#' is a number, '*' a list of numbers, columns or moves, and '~' the words "That
 * leaves ". */
static const struct {
    const char *pattern;
    bool after_move;
    bool (*holds)(const Said *said);
} claims[] = {
    {"You can win", false, won},
    {"You will win", false, won},
    {"position is won", false, won},
    {"position is lost", false, lost},
    {"plays well, you lose", false, lost},
    {"You cannot", false, lost},
    {"No move wins", false, lost},
    {"No move here leaves only twins", false, twins_do_not_settle_it},
    {"In the other heaps, every group already has a partner", false, a_whole_heap_wins},
    {"has an answer that leaves you trapped again.", false, lost},
    {"result is fixed", false, is_fixed},
    {"comes to the same", false, is_fixed},
    {"could still go wrong", false, can_go_wrong},
    {"moves left: #", false, stones_number},
    {"# is odd", false, is_odd},
    {"# is even", false, is_even},
    {"it loses", false, is_misere},
    {"stone loses", false, is_misere},
    {"until near the end", false, is_misere},
    {"it wins", false, is_normal},
    {"stone wins", false, is_normal},
    {"down to the last stone", false, is_normal},
    {", and take the last stone", false, is_normal},
    {"so you will take the last stone", false, last_stone_is_movers},
    {"will be yours", false, last_stone_is_movers},
    {"computer will take the last stone", false, last_stone_is_rivals},
    {"computer will have to take the last", false, last_stone_is_rivals},
    {"until you have to take the last", false, last_stone_is_movers},
    {"will be theirs", false, last_stone_is_rivals},
    {"They will be left", false, last_stone_is_rivals},
    {"You will be left", false, last_stone_is_movers},
    {"is only one heap", false, one_heap},
    {"Only heap # has stones", false, that_heap_only},
    {"The # stones make bundles of #, with #", false, rounds_are_right},
    {"Set aside bundles of #", false, is_round},
    {"two moves add up to #", false, is_round},
    {"a multiple of #", false, is_round},
    {"# is a multiple of #", false, is_multiple},
    {"# is one more than a multiple of #", false, is_multiple_and_one},
    {"No heap has anything", false, nothing_over},
    {"Only heap # has anything", false, only_that_is_over},
    {"Only heap # has more", false, only_that_is_big},
    {"those leftovers: #", false, singles_number},
    {"Compare the two heaps", false, two_unequal},
    {"were equal, you", false, two_unequal},
    {"two heaps are equal", false, two_equal},
    {"With equal ", false, two_equal},
    {"leftovers: # in heap #, and # in heap #", false, leftovers_are_right},
    {"Heaps # and # are twins", false, are_twins},
    {"Compare heaps # and #", false, rest_are_twins},
    {"heaps # and # were equal too", false, rest_are_twins},
    {"Look at heap #", false, rest_are_twins},
    {"# has no twin", false, rest_are_twins},
    {"Here every one has a twin", false, rest_are_twins},
    {"only have to copy", false, copying_wins},
    {"only have to finish each bundle", false, bundling_wins},
    {"nothing but twins", false, rest_are_twins},
    {"Here every group has a partner", false, balanced},
    {"Here * has no partner", false, add_up_to_sum},
    {"Here * have no partners", false, add_up_to_sum},
    {"with no partner is the # in heap #", false, heap_has_column},
    {"biggest odd column is the #s, and heap #", false, heap_has_column},
    {"The * column has an odd number of 1s", false, add_up_to_sum},
    {"The * columns have an odd number of 1s", false, add_up_to_sum},
    {"has an odd number of 1s, so the nim-sum is #", false, add_up_to_sum},
    {"have an odd number of 1s, so the nim-sum is #", false, add_up_to_sum},
    {"Only * has no partner", false, add_up_to_sum},
    {"Every group has a partner, so", false, balanced},
    {"the answer is #.", false, add_up_to_sum},
    {"the answer is * =", false, add_up_to_sum},
    {"Every column has an even number", false, balanced},
    {"Heap # must become #", true, is_worth_that},
    {"in heap # must become #", true, is_worth_that},
    {"need * to pair up with. ", true, some_heap_is_that},
    {"one of the #s has no partner", false, column_is_odd},
    {"the #s all have partners", false, column_is_even},
    {"the XOR of the rest is #, which", true, add_up_to_sum},
    {"nim-sum: # XOR # = #.", false, xor_is_right},
    {"and that leaves lamp # lit", false, add_up_to_sum},
    {"and that leaves lamps * lit", false, add_up_to_sum},
    {"So the XOR is #", false, add_up_to_sum},
    {"There are # numbers, which is an even", false, count_is_even},
    {"choose from # numbers, which is an odd", false, count_is_odd},
    {"Erasing # would", false, number_is_fatal},
    {"so none is fatal", false, none_is_fatal},
    {"every number left is fatal", false, all_are_fatal},
    {"erase #. That is safe", false, number_is_safe},
    {"So take *", false, moves_win},
    {"So erase #", false, moves_win},

    {"The way to win was to *.", false, moves_win},
    {"There is # other", false, other_wins_number},
    {"There are # other", false, other_wins_number},
    {", and win", true, no_stones},
    {"Every column is then even", true, balanced},
    {"~no stones", true, no_stones},
    {"~one heap, and the next", true, one_heap},
    {"~# stones", true, stones_number},
    {"~#, which is a multiple of #", true, is_multiple},
    {"~#, which is one more than a multiple of #", true, is_multiple_and_one},
    {"~#, which is not", true, won},
    {"~# single", true, singles_number},
    {"~just # stone", true, singles_number},
    {"~one heap that the next player can cut down", true, one_is_big},
    {"~nothing but full bundles", true, nothing_over},
    {"~only heap # with", true, only_that_is_over},
    {"~two equal", true, two_equal},
    {"~two heaps of different", true, two_unequal},
    {"~two leftovers of different", true, two_unequal},
    {"~every heap with a twin", true, rest_are_twins},
    {"~every leftover with a twin", true, rest_are_twins},
    {"~a heap of # with no twin", true, only_these_sizes_lack_twins},
    {"~heaps of # and # with no twins", true, only_these_sizes_lack_twins},
    {"~a leftover of # with no twin", true, only_these_sizes_lack_twins},
    {"~leftovers of # and # with no twins", true, only_these_sizes_lack_twins},
    {"~an even number of 1s in every column", true, balanced},
    {"~every group with a partner", true, balanced},
    {"~an odd number of 1s in the * column", true, add_up_to_sum},
    {"column, so the nim-sum is #", true, add_up_to_sum},
    {"columns, so the nim-sum is #", true, add_up_to_sum},
    {"~* with no partner", true, add_up_to_sum},
    {"with an XOR of #", true, add_up_to_sum},
    {"That makes the XOR 0", true, balanced},
    {"That puts all the lamps out", true, balanced},
    {"with some lamps still lit", true, unbalanced},
    {"which is a trap", true, lost},
    {"which is not a trap", true, won},
    {"~#-#-#, which", true, sizes_are_these},
    {"makes the # fatal", true, number_is_fatal},
    {"can then win by *.", true, moves_win},
    {"Then only # repl", true, winning_moves_number},
    {"loses on the spot", true, game_is_lost},
    {"can now win by *.", true, moves_win},
    {"Count the #s again: none", false, column_is_even},
    {"Count the #s again: they do not", false, column_is_odd},
    {"Pairing off the groups leaves * with", false, add_up_to_sum},
    {"Every group has a partner.", false, balanced},
};

static bool met[COUNT_OF(claims)];

static const char *read_number(const char *text, Said *said) {
    static const char *const words[] = {"one ", "two ", "three ", "four ", "five ", "six "};
    assert_between(said->count, 0, MOST_NUMBERS - 1);
    if (is_digit(*text)) {
        char *end = NULL;
        said->at[said->count++] = strtoull(text, &end, 10);
        return end;
    }
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (*text == *words[i] && strncmp(text, words[i], strlen(words[i])) == 0) {
            said->at[said->count++] = i + 1;
            return text + strlen(words[i]) - 1;
        }
    }
    return NULL;
}

static const char *read_leaving(const char *text) {
    static const char words[] = "That leaves ";
    return *text == *words && strncmp(text, words, strlen(words)) == 0 ? text + strlen(words)
                                                                       : NULL;
}

static const char *read_list(const char *text, Said *said) {
    static const char *const joints[] = {"s",           ", ",       " and ", " or ",
                                         " from heap ", " + ",      "an ",   "a ",
                                         "taking ",     "erasing ", "take ", "erase "};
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
            text = read_number(text, said);
        } else if (*pattern == '~') {
            text = read_leaving(text);
        } else {
            text = *text == *pattern ? text + 1 : NULL;
        }
    }
    return text != NULL;
}

static void check_claim(size_t index, const char *text, const char *at, const Position *board) {
    Said said;
    said.board = board;
    said.count = 0;
    if (matches(at, claims[index].pattern, &said)) {
        if (board == NULL || !claims[index].holds(&said)) {
            FAIL("\"%s\" is false of %s in: %s", claims[index].pattern,
                 board != NULL ? notation_board(board) : "no move", text);
        }
        met[index] = true;
    }
}

/* A claim begins with a word or a comma. A million texts are read, so claims are found by their
 * first letter. */
void claims_check(const char *text, const Position *board, const Position *after) {
    static char firsts[COUNT_OF(claims) + 1];
    if (board->rules.game != &nim_game && board->rules.game != &chalkboard_game) {
        claims_check_disguised(text, board, after);
        return;
    }
    for (size_t i = strlen(firsts); i < COUNT_OF(claims); i++) {
        firsts[i] = claims[i].pattern[0];
    }
    for (const char *at = text; *at != '\0'; at++) {
        if (at > text && at[-1] != ' ' && *at != ',') {
            continue;
        }
        const char *first = is_digit(*at) ? "#" : read_leaving(at) != NULL ? "~" : at;
        for (const char *found = firsts; (found = strchr(found, *first)) != NULL; found++) {
            const size_t index = (size_t)(found - firsts);
            check_claim(index, text, at, claims[index].after_move ? after : board);
        }
    }
}

void claims_check_words(const char *text, TableMode table, Vocabulary vocabulary) {
    static const char *const jargon[] = {"binary", "table", "column", "nim-sum", "XOR"};
    for (size_t i = 0; vocabulary != VOCABULARY_BINARY && i < COUNT_OF(jargon); i++) {
        assert_lacks(text, jargon[i]);
    }
    assert_true(vocabulary == VOCABULARY_BINARY || !table_has_digits(table));
}

void claims_assert_all_met(void) {
    for (size_t i = 0; i < COUNT_OF(claims); i++) {
        if (!met[i]) {
            FAIL("nothing said \"%s\"", claims[i].pattern);
        }
    }
}

void claims_check_correction(const char *text, const Position *board, Move wrong, Move right) {
    const char *better = strstr(text, "The way to win");
    assert_non_null(better);
    claims_check_move(phrase_of(text, (size_t)(better - text)), board, wrong);
    claims_check_move(better, board, right);
    assert_has(better, phrase("to %s.", notation_move(board, FORM_ORDER, right)));
    assert_true(oracle_move_wins(board, right));
}

void claims_check_move(const char *text, const Position *board, Move move) {
    Position after = {0};
    if (move_exists(move)) {
        position_copy_after(&after, board, move);
    }
    claims_check(text, board, move_exists(move) ? &after : NULL);
    position_finish(&after);
}
