/* What releases have stored or seeded. These values are promises: never change one. */
#include "support/boards.h"
#include "support/check.h"
#include "support/home.h"
#include "support/shell.h"

/* The hash steers the computer's guesses, and is stored in progress.txt. */
TEST(a_position_keeps_its_hash) {
    static const struct {
        const char *rules;
        const char *board;
        uint64_t hash;
    } cases[] = {
        {"nim", "3 4 5", UINT64_C(9143292310585901583)},
        {"nim", "5 4 3 0", UINT64_C(1642100318450499162)},
        {"nim, misere", "3 4 5", UINT64_C(1315570593173147226)},
        {"nim, max-take 3", "3 4 5", UINT64_C(14350173720784637573)},
        {"nim, misere, max-take 3", "21", UINT64_C(5903627902759189465)},
        {"chalkboard", "3 4 5", UINT64_C(13749311339200024024)},
        {"chalkboard", "0 1000000000", UINT64_C(11974656647200717908)},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = board_from(cases[i].rules, cases[i].board);
        assert_int_equal(position_hash(&position), cases[i].hash);
        position_finish(&position);
    }
}

static void add_boards(Text *out, const char *output) {
    for (const char *line = output; *line != '\0'; line += strcspn(line, "\n") + 1) {
        const char *label = phrase_of(line, strcspn(line, " \n"));
        if (*label != '\0' &&
            strstr(" Heaps: Board: Rows: Stairs: ", phrase(" %s ", label)) != NULL) {
            const char *numbers = line + strlen(label) + strspn(line + strlen(label), " ");
            text_addf(out, "%s%.*s", out->length > 0 ? ";" : " ", (int)strcspn(numbers, "\n"),
                      numbers);
        }
    }
}

/* With no HOME nothing is stored, so that each game meets the same menu. */
static void replay(char *line) {
    char *unread = NULL;
    const char *arguments = strtok_r(line, "|", &unread);
    const char *typed = strtok_r(NULL, "|", &unread);
    Text script = {0};
    Text boards = {0};
    text_addf(&script, "unset HOME; echo '%s' | tr ';' '\\n' | nimsum %s", typed, arguments);
    add_boards(&boards, shell(script.data).out);
    if (strcmp(text_str(&boards), unread) != 0) {
        FAIL("nimsum %s gave\n%s\ninstead of\n%s", arguments, text_str(&boards), unread);
    }
    text_finish(&script);
    text_finish(&boards);
}

TEST(a_seed_keeps_its_boards_and_computer_moves) {
    Text games = {0};
    text_set(&games, shell("grep -hv '^#' \"$NIMSUM_SOURCE\"/tests/data/version-*/seeds.txt").out);
    assert_int_equal(count_in(text_str(&games), "\n"), 143 + 28 + 64);
    char *unread = NULL;
    for (char *line = strtok_r(games.data, "\n", &unread); line != NULL;
         line = strtok_r(NULL, "\n", &unread)) {
        replay(line);
    }
    text_finish(&games);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_keeps_its_hash),
        HOME_TEST(a_seed_keeps_its_boards_and_computer_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
