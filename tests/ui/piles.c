/* In every game in the registry, the screen shows each pile, however the moves have changed them.
 */
#include <ctype.h>

#include "games/registry.h"
#include "state/notation.h"
#include "store/record.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/keys.h"

/* Not counting the number in a name such as "Heap 2" or "#2". */
static size_t count_shown(const char *picture, uint64_t size) {
    size_t count = 0;
    for (const char *at = picture + 2; (at = strstr(at, digits(size))) != NULL; at++) {
        const bool is_name = at[-1] == '#' || (at[-1] == ' ' && islower((unsigned char)at[-2]) &&
                                               strchr("xo", at[-2]) == NULL);
        count += !is_name && !is_digit(at[-1]) && !is_digit(at[strlen(digits(size))]);
    }
    return count;
}

/* The picture ends where the box of words begins. */
static void check_screen(Term *term, const Match *match) {
    const Position *board = match_position(match);
    const char *screen = strchr(term_screen(term), '\n');
    const char *news = strstr(screen, "\n          +---");
    assert_non_null(news);
    const char *picture = phrase_of(screen, (size_t)(news - screen));
    for (size_t place = 0; place < board->count; place++) {
        size_t copies = 0;
        for (size_t i = 0; i < board->count; i++) {
            copies += board->piles[i] == board->piles[place];
        }
        if (board->piles[place] > 0 && count_shown(picture, board->piles[place]) < copies) {
            FAIL("%s: pile %zu of %s is not on show in:%s", rule_text_of(&board->rules), place + 1,
                 notation_board(board), picture);
        }
    }
}

/* Well into the moves at that place, where a split is likely if there is any. */
static Move choose(const Position *board, size_t place) {
    Move move = position_nearest(board, place, 1);
    for (int i = 0; i < 9; i++) {
        move = position_nudge(board, move, NUDGE_MORE);
    }
    return move;
}

static void check_game(const Game *game, const char *numbers) {
    static const size_t places[] = {3, 1, 0};
    const Rules rules = {.game = game};
    Position start = board_from(rule_text_of(&rules), numbers_for(&rules, numbers));
    Match match = match_on(&start, LEVEL_HUMAN);
    for (size_t i = 0; i < COUNT_OF(places) && !match_is_over(&match); i++) {
        assert_true(history_play(&match.history, choose(match_position(&match), places[i])));
    }
    if (match_is_over(&match)) {
        history_seek(&match.history, match.history.played - 1);
    }
    Text record = {0};
    record_add(&record, &match);
    home_write("game.txt", phrase_take(&record));
    Term *term = term_start(120, 50, "resume game.txt --ascii --no-animation");
    term_expect(term, " to move");
    check_screen(term, &match);
    keys_press(term, "b");
    check_screen(term, &match);
    term_quit(term);
    match_finish(&match);
    position_finish(&start);
}

TEST(every_pile_is_on_show) {
    for (size_t i = 0; i < registry_count; i++) {
        check_game(registry_games[i], "1 23 31 26 45");
        check_game(registry_games[i], "517 523 331 726 945");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {HOME_TEST(every_pile_is_on_show)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
