/* The stage: its fixed places, its stones, and words that fit the board. */
#include "characters/rival.h"
#include "games/registry.h"
#include "support/keys.h"
#include "support/shell.h"

static Term *start_on(const Rival *rival, const char *board, const char *flags) {
    Term *term = term_start(80, 24,
                            phrase("nim %s %s --opponent %s --no-animation %s", board,
                                   rule_flags_of(&rival->rules), rival->character.id, flags));
    term_expect(term, "Your move");
    return term;
}

/* In a challenge, so that its hints are the stage's own. */
static void check_stones(const Rival *rival, const char *board) {
    home_write("game.txt", phrase("nimsum record 3\nrules: %s\nopponent: %s\nchallenge: best of "
                                  "three\nstart: %s\nmoves:\n",
                                  rule_text_of(&rival->rules), rival->character.id, board));
    Term *term = term_start(80, 24, "resume game.txt --no-animation");
    term_expect(term, "h hint");
    const bool is_large = strstr(term_screen(term), "██████") != NULL;
    for (int step = 0; step <= HINT_STEPS; step++) {
        const char *screen = term_screen(term);
        if (strstr(screen, "●") != NULL || strstr(screen, "Tab: more") != NULL ||
            (step == 1 && (strstr(screen, "██████") != NULL) != is_large)) {
            FAIL("after %d hints:\n%s", step, screen);
        }
        keys_press(term, "h");
    }
    term_quit(term);
}

TEST(no_rival_has_dots_for_stones_or_a_hint_that_needs_a_second_page) {
    for (size_t i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        for (RivalText kind = RIVAL_GAME_ONE;
             rival->rules.game == &nim_game && kind != RIVAL_KEEPSAKE; kind++) {
            for (size_t at = 0; at < rival->texts[kind].count; at++) {
                check_stones(rival, rival->texts[kind].items[at].data);
            }
        }
    }
}

TEST(one_voice_speaks_at_a_time_and_the_rest_holds_still) {
    Term *term = start_on(rival_find("fox", NULL), "3 5 7", "--ascii");
    const size_t heap = term_row_of(term, "Heap 3");
    const size_t status = term_row_of(term, "Your move");
    const size_t nose = term_row_of(term, "\\@/");
    assert_has(term_screen(term), "Charmed.");
    for (const char *const *keys = (const char *const[]){"h", "h", "h", "Enter", "u", "u", NULL};
         *keys != NULL; keys++) {
        keys_press(term, *keys);
        assert_int_equal(term_row_of(term, "Heap 3  "), heap);
        assert_int_equal(term_row_of(term, "Your move"), status);
        assert_int_equal(term_row_of(term, "\\@/"), nose);
        assert_true(**keys == 'u' || strstr(term_screen(term), "Charmed.") == NULL);
    }
    assert_has(term_screen(term), "There is nothing to undo.");
    assert_lacks(term_screen(term), "Charmed.");
    term_quit(term);
}

TEST(a_lone_heap_has_no_number_except_in_the_move_that_a_script_reads) {
    Term *term = term_start(80, 24, "rivals hare --seed 0 --no-animation");
    term_expect(term, "Your move");
    for (const char *const *keys = (const char *const[]){"h", "h", "h", "Enter", "9", NULL};
         *keys != NULL; keys++) {
        assert_lacks(term_screen(term), "eap");
        keys_press(term, *keys);
    }
    term_quit(term);
    const char *said = run("nim 9 --max-take 3", "hint\nhint\nhint\n1\n").out;
    assert_has(said, "Hint 3 of 3: So take 1 from heap 1.");
    assert_has(said, "You took 1.\nHeaps: 8\n");
    assert_int_equal(count_in(said, "heap"), 1);
    run("nim 5 --max-take 3", "2\n");
    assert_has(run("practice limit", "").out, "one of your games. Take 1 to 3 stones. The last");
}

TEST(groups_stay_laid_out_and_tell_nothing) {
    Term *term = term_start(80, 24, "rivals badger --seed 0 --no-animation --ascii");
    term_press(term, "g", "8s");
    keys_press(term, "Down Enter");
    assert_has(term_screen(term), "4s");
    assert_lacks(term_screen(term), "alone");
    assert_lacks(term_screen(term), "has a partner");
    keys_press(term, "g");
    assert_lacks(term_screen(term), "4s");
    term_quit(term);
    assert_has(home_read(home_only_game()), "\nhints: 0\n");
    assert_lacks(run("nim 1 1 5 --misere --opponent bat", "groups\n").out, "odd number");
}

TEST(groups_are_kept_from_a_player_who_has_still_to_find_them) {
    assert_has(run("rivals fox", "groups\n").out, "not on offer");
    assert_has(run("rivals beaver --seed 0", "groups\n").out, "not on offer");
    assert_lacks(run("rivals beaver --seed 0", "hint\ngroups\n").out, "not on offer");
    home_write(DATA_FOLDER "/progress.txt", "nimsum progress 4\nstar: beaver won\n");
    assert_has(run("rivals fox --seed 0", "groups\n").out, "Heap 3: 5 = 4 + 1\n");
    assert_has(run("rivals tortoise", "groups\n").out, "not on offer");
}

TEST(the_smallest_screen_shows_five_heaps_to_one_who_must_choose_who_starts) {
    home_write("game.txt", "nimsum record 3\nrules: nim\nopponent: owl\nchallenge: best of "
                           "three\nstart: 2 4 5 9 10\nmoves:\n");
    Term *term = term_start(40, 12, "resume game.txt");
    term_expect(term, "Who should start?");
    for (int step = 0; step <= HINT_STEPS; step++) {
        assert_int_equal(term_row_of(term, " 10  ") - term_row_of(term, " 2  "), 4);
        keys_press(term, "h");
    }
    term_quit(term);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(no_rival_has_dots_for_stones_or_a_hint_that_needs_a_second_page),
        HOME_TEST(one_voice_speaks_at_a_time_and_the_rest_holds_still),
        HOME_TEST(a_lone_heap_has_no_number_except_in_the_move_that_a_script_reads),
        HOME_TEST(groups_stay_laid_out_and_tell_nothing),
        HOME_TEST(groups_are_kept_from_a_player_who_has_still_to_find_them),
        HOME_TEST(the_smallest_screen_shows_five_heaps_to_one_who_must_choose_who_starts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
