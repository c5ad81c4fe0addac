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
    position_init(&nim, &(Rules){&nim_game, .misere = board->rules.misere}, board->piles,
                  board->count);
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

static bool is_lost_alone(const Position *board, uint64_t size) {
    return !oracle_mover_wins(&POSITION_OF_ONE(board->rules, &size));
}

/* The rows that are left once equal ones cancel, as a bit for each length. */
static uint64_t unpaired(const Position *board) {
    uint64_t lengths = 0;
    for (size_t i = 0; i < board->count; i++) {
        lengths ^= bit_value((int)board->piles[i]);
    }
    return lengths & ~UINT64_C(1);
}

static bool is_lone_row(const Claim *claim, const char *words) {
    return has_bit(unpaired(claim->board),
                   (int)claim->board->piles[number_after(claim, words) - 1]);
}

static void check_traps(const Claim *claim) {
    const uint64_t every = number_after(claim, "repeating every ");
    Text traps = {0};
    for (uint64_t size = 0; size < 60; size++) {
        const bool lost = is_lost_alone(claim->board, size);
        assert_int_equal(lost, is_lost_alone(claim->board, size + every));
        text_add(&traps, lost && size < 2 * every
                             ? phrase(traps.length > 0 ? ", %s" : "%s", digits(size))
                             : "");
    }
    assert_has(claim->text, phrase("The traps are %s and so on", phrase_take(&traps)));
}

/* Its words are Nim's own, and so are held against the Nim that the oracle finds in the board. */
static void check_hidden_nim(const Claim *claim) {
    Position nim = nim_of(claim->board);
    Position cut = nim_of(claim->board);
    hold(claim, " of Nim with heaps of ",
         says(claim, phrase("with heaps of %s.", list(claim->board, true))));
    hold(claim, " of Nim with one heap of ",
         says(claim, phrase("one heap of %s.", list(claim->board, true))));
    if (says(claim, "cutting the ")) {
        const size_t heap = position_find(&nim, number_after(claim, "cutting the "));
        assert_between(heap, 0, nim.count - 1);
        cut.piles[heap] = number_after(claim, " down to ");
        assert_true(cut.piles[heap] < nim.piles[heap] && !oracle_mover_wins(&cut));
    }
    hold(claim, "Then everything is worth 0", position_largest(&cut) == 0);
    hold(claim, "Every heap has a twin", unpaired(&nim) == 0);
    claims_check(strstr(claim->text, "Think of a game"), &nim, &cut);
    position_finish(&nim);
    position_finish(&cut);
}

static void check_board(const Claim *claim) {
    const Position *board = claim->board;
    const bool won = oracle_mover_wins(board);
    static const char *const winning[] = {
        "You can win",  "position is won",    " is not a trap, so", "you could copy",
        "you can copy", "can clear that row", "You would win",      "Make one heap worth 1"};
    static const char *const losing[] = {"you lose",
                                         "position is lost",
                                         "No move wins",
                                         " is a trap. No move",
                                         " is a trap. Whatever",
                                         "spoils that",
                                         "0, and that is a trap",
                                         "can copy every move of yours"};
    for (size_t i = 0; i < COUNT_OF(winning); i++) {
        hold(claim, winning[i], won);
        hold(claim, losing[i], !won);
    }
    hold(claim, " like Nim heaps of ",
         says(claim, phrase(" like Nim heaps of %s.", list(board, true))));
    hold(claim, " like a Nim heap of ",
         says(claim, phrase(" like a Nim heap of %s.", list(board, true))));
    const char *const leads[] = {"The rows of ", "The heaps of ", "The row of ", "The heap of "};
    for (size_t i = 0; i < COUNT_OF(leads); i++) {
        hold(claim, leads[i],
             says(claim, phrase("%s%s %s worth %s.", leads[i], list(board, false),
                                i < 2 ? "are" : "is", list(board, true))));
    }
    hold(claim, "but everything is worth 0",
         strspn(list(board, true), "0, and") == strlen(list(board, true)));
    hold(claim, "Every row has a twin", unpaired(board) == 0);
    hold(claim, "only have to copy", unpaired(board) == 0);
    hold(claim, "Compare the two rows", count_bits(unpaired(board)) == 2);
    if (says(claim, "middle of row ")) {
        assert_true(count_bits(unpaired(board)) == 1 && is_lone_row(claim, "middle of row "));
    }
    if (says(claim, "The traps are")) {
        check_traps(claim);
    }
    if (says(claim, "Think of a game of Nim")) {
        check_hidden_nim(claim);
    }
}

static void check_worths_left(const Claim *claim) {
    const char *sizes = list(claim->after, false);
    const char *worths = list(claim->after, true);
    hold(claim, ", which are worth ",
         says(claim, phrase("s of %s, which are worth %s.", sizes, worths)));
    hold(claim, ", which is worth ",
         says(claim, phrase(" of %s, which is worth %s.", sizes, worths)));
    hold(claim, " on the even stairs.",
         says(claim, phrase("leaves %s on the even stairs.", worths)));
    hold(claim, " on stair 2.", says(claim, phrase("leaves %s on stair 2.", worths)));
    if (says(claim, " with no twin.")) {
        assert_true(
            has_bit(unpaired(claim->after), (int)number_after(claim, "That leaves a row of ")));
    }
}

static void check_result(const Claim *claim) {
    const Position *after = claim->after;
    Move moves[ORACLE_MOST_MOVES];
    const size_t legal = oracle_moves(after, false, moves);
    const size_t wins = oracle_moves(after, true, moves);
    hold(claim, ", and win.", legal == 0 && !after->rules.misere);
    if (says(claim, "That leaves ")) {
        hold(claim, "loses, that is a trap", wins == 0 && legal > 0);
        hold(claim, "the number of 1s is odd", oracle_nim_sum(after) == 1);
        hold(claim, "the number of 1s is even", oracle_nim_sum(after) == 0);
    }
    hold(claim, "no move to make", legal == 0);
    hold(claim, "which is a trap", wins == 0);
    hold(claim, "In Nim, that is a trap", wins == 0);
    hold(claim, ", which is not a trap", wins > 0);
    hold(claim, "that is not a trap", wins > 0);
    hold(claim, "every row with a twin", unpaired(after) == 0);
    hold(claim, "can make into twins", count_bits(unpaired(after)) == 2 && wins > 0);
    hold(claim, "could still go wrong", wins < legal);
    hold(claim, "Then only ",
         says(claim,
              wins == 1 ? "Then only one reply" : phrase("Then only %s replies", say_count(wins))));
    hold(claim, "like an empty board in Nim, so",
         strspn(list(after, true), "0, and") == strlen(list(after, true)));
    check_worths_left(claim);
    bool named = false;
    for (size_t i = 0; i < wins; i++) {
        named = named || says(claim, phrase(" %s.", say_gerund(after, moves[i])));
    }
    hold(claim, "can then win by", named);
    hold(claim, "can now win by", named);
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
    assert_hidden_heaps_have_no_numbers(text, "That leaves ");
    check_board(&claim);
    if (after != NULL) {
        check_result(&claim);
    }
}
