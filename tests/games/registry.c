/* What every game in the registry must do. A new game is tested by being there. */
#include "games/registry.h"

#include "ai/analysis.h"
#include "ai/dealer.h"
#include "ai/opponent.h"
#include "ai/search.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

enum { HELP_ROOM = 41 }; /* what is left of a line of --help */

/* The fields that a part must have are nothing but pointers, so one added later is checked too. */
static void assert_filled(const Game *game, const char *name, const void *part, size_t size) {
    assert_non_null(part);
    for (size_t i = 0; i < size / sizeof(void *); i++) {
        if (memcmp((const char *)part + i * sizeof(void *), &(void *){NULL}, sizeof(void *)) == 0) {
            FAIL("%s: field %zu of its %s is missing", game->name, i + 1, name);
        }
    }
}

TEST(no_part_is_missing) {
    for (size_t i = 0; i < registry_count; i++) {
        const Game *game = registry_games[i];
        const GameRules *own = game->rules;
        assert_non_null(own->edit);
        assert_true(own->list_moves != NULL ||
                    (own->allows != NULL && own->nudge != NULL && own->move_for != NULL));
        assert_true(game->look != NULL || game->look_for != NULL);
        assert_true(game->strategy != &search_strategy || game->largest_pile > 0);
        assert_filled(game, "notation", game->notation, offsetof(Notation, forms));
        assert_filled(game, "strategy", game->strategy, offsetof(Strategy, tally_wins));
        assert_true((game->strategy->tally_wins == NULL) != (game->strategy->board_wins == NULL));
        assert_true(game->strategy->board_wins == NULL || game->most_piles > 0 ||
                    game->usual_piles > 0);
        assert_non_null(game->dealing);
        assert_non_null(game->dealing->is_good_start);
        assert_true(game->strategy->find_period != NULL || game->strategy->no_table != NULL);
        assert_filled(game, "coach", game->coach, offsetof(Coach, table));
        assert_filled(game, "words", game->words, offsetof(Words, as_object));
        Rules rules = {.game = game};
        assert_true(rule_text_parse(rule_text_of(&rules), &rules, NULL));
        assert_ptr_equal(rules.game, game);
        for (size_t option = 0; game->options[option] != NULL; option++) {
            assert_has(run("--help", "").out, phrase("--%s ", game->options[option]->name));
        }
        assert_true(strlen(game->words->help) <= HELP_ROOM);
        for (size_t earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(registry_games[earlier]->name, game->name);
        }
    }
}

/* Plays the hint's moves against the perfect computer, and returns them as line mode takes them. */
static const char *follow_hints(Match *match) {
    Text typed = {0};
    while (!match_is_over(match)) {
        Move move = opponent_reply(match);
        if (match_turn(match) == SEAT_ONE) {
            const Analysis analysis = analyse(match_position(match));
            Hint hint = hint_about(&analysis, VOCABULARY_GROUPS);
            const char *text = hint_say(&hint, HINT_STEPS);
            move = hint.move;
            assert_has(text, say_order(match_position(match), move));
            text_addf(&typed, "hint\nhint\nhint\n%s\n",
                      notation_move(match_position(match), FORM_ORDER, move));
        }
        assert_true(history_play(&match->history, move));
    }
    return phrase_take(&typed);
}

static void check_game(const Game *game) {
    const GameSettings settings = {
        (Rules){.game = game}, {.opponent = LEVEL_PERFECT, .seed = 5}, 0, false};
    const char *name = PARAGRAPH(game_command(game), rule_flags_of(&settings.rules));
    Match match;
    dealer_deal(&settings, NULL, &match);
    const char *board = notation_board(&match.history.start);
    const char *typed = follow_hints(&match);
    assert_has(run(phrase("%s --seed 5 --opponent perfect", name), typed).out, "Winner: You");
    assert_has(run("review", "").out, "You had the winning side at the start. Nobody ");
    const Result solved =
        shell(phrase("nimsum solve %s %s --json | python3 -m json.tool", name, board));
    assert_has(solved.out, "_wins\": true");
    assert_int_equal(strstr(solved.out, "\"xor\": null") == NULL, game->coach->sum_name != NULL);
    assert_string_equal(run(phrase("judge %s", name), phrase("[%s]", board)).out,
                        phrase("%s\n", game->notation->answers[0]));
    assert_has(run("--help", "").out, phrase("nimsum %s ", game_command(game)));
    assert_has(run(name, "help\n").out, game->words->rules(&settings.rules).full);
    assert_int_equal(shell("rm -r " GAMES_FOLDER).status, 0);
    history_seek(&match.history, 0);
    assert_string_equal(notation_board(match_position(&match)), board);
    match_finish(&match);
}

TEST(every_game_plays_hints_saves_and_solves) {
    for (size_t i = 0; i < registry_count; i++) {
        check_game(registry_games[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(no_part_is_missing),
        HOME_TEST(every_game_plays_hints_saves_and_solves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
