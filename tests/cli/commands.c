/* Every command with every game, with and without numbers. */
#include "games/registry.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

/* The limit is there only to end a hang. */
static Result run_briefly(const char *arguments) {
    return shell(
        phrase("printf '[1,2,4,5]\\n' | timeout -s KILL 60 \"$NIMSUM\" %s --seed 1", arguments));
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

static void check_every_command(const char *game) {
    static const char *const numbers[] = {"", "1 2 4 5", "0 1 9"};
    const char *commands =
        phrase("%s", shell("nimsum --complete '' | cut -f 1 | xargs printf '%s '").out);
    assert_has(commands, " explore ");
    for (Bytes word; (word = text_next_word(&commands)).size > 0;) {
        const char *command = phrase_of(word.at, word.size);
        for (size_t i = 0; registry_find(command) == NULL && i < COUNT_OF(numbers); i++) {
            check(command, game, numbers[i]);
        }
    }
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        check("", game, numbers[i]);
    }
    assert_has(run_briefly(PARAGRAPH("explore", game)).out, "First player wins");
    check("", game, "--rounds 1");
    check("", game, "--second --opponent easy");
}

TEST(every_command_ends_with_every_game) {
    static const char *const variants[] = {"--misere",     "--max-take 1", "--misere --max-take 1",
                                           "--max-take 3", "--take 2",     "--take 1,3,4"};
    const Commands games = registry_commands();
    for (size_t i = 0; i < games.count; i++) {
        check_every_command(games.names[i]);
    }
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        check_every_command(PARAGRAPH("nim", variants[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(every_command_ends_with_every_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
