/* Every command with every game, with and without numbers. */
#include "games/registry.h"
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

/* The limit is there only to end a hang. */
static Result run_briefly(const char *arguments) {
    return shell(phrase("cat board | timeout -s KILL 60 \"$NIMSUM\" %s --seed 1", arguments));
}

/* Each either does its work, or says in one line why not. */
static void check(const char *command, const char *game, const char *numbers) {
    const char *arguments = PARAGRAPH(command, game, numbers);
    const Result result = run_briefly(arguments);
    const bool takes_board = *command == '\0' || strcmp(command, "explore") == 0 ||
                             strcmp(command, "solve") == 0 ||
                             (strcmp(command, "judge") == 0 && *numbers == '\0');
    if (result.status > (takes_board ? 0 : 2)) {
        FAIL("nimsum %s: status %d: %s", arguments, result.status, result.err);
    }
    if (result.status == 0) {
        assert_string_not_equal(result.out, "");
    } else {
        assert_refused(result, result.status, "");
    }
}

/* Either they are solved, or all that would need their values refuse them. */
static void check_large_numbers(const char *game) {
    const int status = run(PARAGRAPH("judge", game), "[5, 999999999]").status;
    const Result result = run(PARAGRAPH("explore", game, "5 999999999"), "grow 2\n");
    assert_int_equal(result.status, status);
    if (status != 0) {
        assert_refused(result, 2, "too large");
        assert_refused(run(PARAGRAPH("solve", game, "5 999999999"), ""), 2, "too large");
        assert_refused(run(PARAGRAPH(game, "5 999999999"), ""), 2, "too large");
    }
}

static void check_every_command(const Rules *rules) {
    const char *game = PARAGRAPH(game_command(rules->game), rule_flags_of(rules));
    const char *const numbers[] = {"", numbers_for(rules, "1 2 4 5"), numbers_for(rules, "0 1 9")};
    home_write("board", phrase("[%s]\n", numbers[1]));
    const char *commands =
        phrase("%s", shell("nimsum --complete '' | cut -f 1 | xargs printf '%s '").out);
    assert_has(commands, " explore ");
    for (Bytes word; (word = text_next_word(&commands)).size > 0;) {
        const char *command = phrase_of(word.at, word.size);
        const size_t boards =
            strcmp(command, "report") == 0 ? 1 : COUNT_OF(numbers); /* each is a folder to it */
        for (size_t i = 0; registry_find(command) == NULL && i < boards; i++) {
            check(command, game, numbers[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        check("", game, numbers[i]);
    }
    assert_has(run_briefly(PARAGRAPH("explore", game)).out, "First player wins");
    check("", game, "--rounds 1");
    check("table", game, "--upto 30000");
    if (rules_take(rules, "5 8")) {
        check_large_numbers(game);
    }
    check("", game, "--second --opponent easy");
}

TEST(every_command_ends_with_every_game) {
    const RulesList list = rules_to_test();
    for (const Rules *rules = list.rules; rules < list.rules + list.count; rules++) {
        check_every_command(rules);
    }
    static const char *const narrow[] = {"nim, max-take 1", "nim, misere, max-take 1",
                                         "nim, take 2"};
    for (size_t i = 0; i < COUNT_OF(narrow); i++) {
        const Rules rules = rules_from(narrow[i]);
        check_every_command(&rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_command_ends_with_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
