/* What is claimed of a game in disguise. Where a text has a sentence's opening words, it must have
 * the whole of it as the oracle would fill it in. */
#include <stdlib.h>

#include "state/notation.h"
#include "support/check.h"
#include "support/claims.h"
#include "support/oracle.h"

typedef struct {
    const char *text;
    const Position *board;
    const Position *after; /* may be NULL */
} Claim;

static bool says(const Claim *claim, const char *words) {
    return strstr(claim->text, words) != NULL;
}

static void hold(const Claim *claim, const char *words, bool truth) {
    if (says(claim, words) && !truth) {
        FAIL("\"%s\" is false of %s in: %s", words, notation_board(claim->board), claim->text);
    }
}

static uint64_t number_after(const Claim *claim, const char *words) {
    return strtoull(strstr(claim->text, words) + strlen(words), NULL, 10);
}

static Position nim_of(const Position *board) {
    Position nim;
    position_init(&nim, &(Rules){.game = &nim_game}, board->piles, board->count);
    for (size_t i = 0; i < board->count; i++) {
        nim.piles[i] = oracle_worth(board, i);
    }
    return nim;
}

static const char *list(const Position *board, bool worths) {
    const char *items[ORACLE_MOST] = {0};
    for (size_t i = 0; i < board->count; i++) {
        const bool counts = board->rules.game == &stairs_game ? i % 2 == 1 : board->piles[i] > 0;
        items[i] = counts ? digits(worths ? oracle_worth(board, i) : board->piles[i]) : "";
    }
    return joined(items, board->count, ", ", " and ");
}

static uint64_t worth_alone(const Position *board, uint64_t size) {
    return oracle_worth(&(Position){board->rules, 1, &size, &(bool){false}, 1}, 0);
}

/* The rows that are left once equal ones cancel, as a bit for each length. */
static uint64_t unpaired(const Position *board) {
    uint64_t lengths = 0;
    for (size_t i = 0; i < board->count; i++) {
        lengths ^= bit_value((int)board->piles[i]);
    }
    return lengths & ~UINT64_C(1);
}

static bool is_lone_row(const Claim *claim, const Position *board, const char *words) {
    return has_bit(unpaired(board), (int)board->piles[number_after(claim, words) - 1]);
}

static void check_traps(const Claim *claim) {
    const uint64_t every = number_after(claim, "repeating every ");
    Text traps = {0};
    for (uint64_t size = 0; size < 60; size++) {
        const bool lost = worth_alone(claim->board, size) == 0;
        assert_int_equal(lost, worth_alone(claim->board, size + every) == 0);
        text_add(&traps,
                 lost && size < 2 * every ? phrase(size > 0 ? ", %s" : "%s", digits(size)) : "");
    }
    assert_has(claim->text, phrase("The traps are %s and so on", phrase_take(&traps)));
}

/* Its words are Nim's own, and so are held against the Nim that the oracle finds in the board. */
static void check_hidden_nim(const Claim *claim) {
    Position nim = nim_of(claim->board);
    Position cut = nim_of(claim->board);
    if (says(claim, "Cut ")) {
        const char *named = strstr(claim->text, "Cut ");
        const size_t heap = (size_t)strtoull(named + strcspn(named, "123456789"), NULL, 10) - 1;
        const char *order =
            phrase(" %zu's Nim heap from %s to ", heap + 1, digits(nim.piles[heap]));
        assert_has(claim->text, order);
        cut.piles[heap] = number_after(claim, order);
        assert_true(cut.piles[heap] < nim.piles[heap] && !oracle_mover_wins(&cut));
    }
    const char *now = strstr(claim->text, "The hidden Nim has ") + strlen("The hidden Nim has ");
    claims_check(phrase("That left %.*s.", (int)strcspn(now, "."), now), &nim, &nim);
    claims_check(now + strcspn(now, "."), &nim, &cut);
    position_finish(&nim);
    position_finish(&cut);
}

static void check_board(const Claim *claim) {
    const Position *board = claim->board;
    const bool won = oracle_mover_wins(board);
    static const char *const winning[] = {"You can win",        "position is won",
                                          " is not a trap, so", "you could mirror",
                                          "you can mirror",     "can clear that row"};
    static const char *const losing[] = {
        "you lose",    "position is lost",    "No move wins",
        " is a trap.", "upsets that balance", "can mirror every move of yours"};
    for (size_t i = 0; i < COUNT_OF(winning); i++) {
        hold(claim, winning[i], won);
        hold(claim, losing[i], !won);
    }
    hold(claim, " as Nim heaps of ",
         says(claim, phrase(" as Nim heaps of %s.", list(board, true))));
    hold(claim, " as a Nim heap of ",
         says(claim, phrase(" as a Nim heap of %s.", list(board, true))));
    hold(claim, "The rows of ", says(claim, phrase("The rows of %s play", list(board, false))));
    hold(claim, "The heaps of ", says(claim, phrase("The heaps of %s play", list(board, false))));
    hold(claim, "Every Nim heap is empty",
         strspn(list(board, true), "0, and") == strlen(list(board, true)));
    hold(claim, "Every row has a twin", unpaired(board) == 0);
    hold(claim, "Compare the two rows", count_bits(unpaired(board)) == 2);
    if (says(claim, "middle of row ")) {
        assert_true(count_bits(unpaired(board)) == 1 &&
                    is_lone_row(claim, board, "middle of row "));
    }
    if (says(claim, "The traps are")) {
        check_traps(claim);
    }
    if (says(claim, "The hidden Nim has ")) {
        check_hidden_nim(claim);
    }
}

static void check_nim_left(const Claim *claim) {
    const char *words = strstr(claim->text, "(in Nim, ") + strlen("(in Nim, ");
    Position nim = nim_of(claim->after);
    assert_has(claim->text, phrase("a board that plays as %s (", list(claim->after, true)));
    claims_check(phrase("That left %.*s", (int)strcspn(words, "."), words), &nim, &nim);
    position_finish(&nim);
}

static void check_result(const Claim *claim) {
    const Position *after = claim->after;
    Move moves[ORACLE_MOST_MOVES];
    const size_t legal = oracle_moves(after, false, moves);
    const size_t wins = oracle_moves(after, true, moves);
    hold(claim, ", and win.", legal == 0);
    hold(claim, "a board where everything plays as 0",
         strspn(list(after, true), "0, and") == strlen(list(after, true)));
    hold(claim, "no move to make", legal == 0);
    hold(claim, ", a trap", wins == 0);
    hold(claim, ", which is not a trap", wins > 0);
    hold(claim, "every row with a twin", unpaired(after) == 0);
    hold(claim, "one move can make twins", count_bits(unpaired(after)) == 2 && wins > 0);
    hold(claim, "could still go wrong", wins < legal);
    hold(claim, "then only ", says(claim, phrase("then only %s repl", say_count(wins))));
    hold(claim, "the computer can win", wins > 0);
    if (says(claim, "left row ")) {
        assert_true(is_lone_row(claim, after, "left row "));
    }
    if (says(claim, "(in Nim, ")) {
        check_nim_left(claim);
    }
    bool named = false;
    for (size_t i = 0; i < wins; i++) {
        named = named || says(claim, phrase(" %s.", say_gerund(after, moves[i])));
    }
    hold(claim, "punishes it is", named);
    hold(claim, "would answer by", named);
}

/* They are listed without the empty ones, so a number would point at the wrong one. */
static void assert_hidden_heaps_have_no_numbers(const char *text, const char *lead) {
    for (const char *at = text; (at = strstr(at, lead)) != NULL; at++) {
        const char *heap = strstr(phrase_of(at, strcspn(at, ".)")), "heap");
        if (heap != NULL && is_digit(heap[strspn(heap, "heaps ")])) {
            FAIL("a hidden heap is numbered in: %s", text);
        }
    }
}

void claims_check_disguised(const char *text, const Position *board, const Position *after) {
    const Claim claim = {text, board, after};
    assert_hidden_heaps_have_no_numbers(text, "(in Nim, ");
    assert_hidden_heaps_have_no_numbers(text, "The hidden Nim has ");
    check_board(&claim);
    if (after != NULL) {
        check_result(&claim);
    }
}
