/* Challenges through the real binary: stated lines, stars, and coming back to one. */
#include "characters/rival.h"
#include "modes/rivals/finale.h"
#include "support/keys.h"
#include "support/shell.h"
#include "support/term.h"

/* With seed 0 the Hare has heaps of 11 and 6, and a swindle of 8. */
#define HARE "rivals hare --seed 0"
#define FIRST_GAME "3\n1\n1\n"
#define SECOND_GAME "2\n1\n"
#define LAST_OWL_GAME                                                                              \
    "nimsum record 3\nrules: nim\nopponent: owl\nchallenge: best of three\nscore: 1 1\n"
#define PROGRESS DATA_FOLDER "/progress.txt"

/* Whoever empties one of the Parrot's two heaps loses at once. Its first heaps are 3 and 7. */
#define PARROT "rivals parrot --seed 0"
#define LOSS "1 3\n1 7\n"

static const char *last_line(const char *text) {
    const char *line = text + strlen(text) - 1;
    while (line > text && line[-1] != '\n') {
        line--;
    }
    return line;
}

static const char *stars(void) {
    return shell("sed -n 's/^star: //p' " PROGRESS " | sort | paste -sd,").out;
}

TEST(a_challenge_has_its_stated_lines) {
    const Result result = run(HARE, FIRST_GAME SECOND_GAME);
    assert_ptr_equal(strstr(result.out, "Rules: nim, max-take 3\n"), result.out);
    assert_has(result.out, "\nWinner: You\nRules: nim, max-take 3\n");
    assert_int_equal(count_in(result.out, "\nWinner: You\n"), 2);
    assert_string_equal(last_line(result.out), "Challenge: won\n");
    assert_int_equal(result.status, 0);
    assert_string_equal(stars(), "hare unaided,hare won\n");
    assert_int_equal(home_count_files(GAMES_FOLDER), 2);
    assert_has(run(HARE " --names Zoë", FIRST_GAME).out, "\nWinner: Zoë\n");
    assert_string_equal(last_line(run(PARROT, LOSS).out), "Challenge: lost\n");
}

/* A player who does what each third hint says. */
static void win_by_hints(const char *arguments) {
    Term *term = term_start(80, 24, phrase("%s --no-animation", arguments));
    term_expect(term, "h hint");
    while (strstr(term_screen(term), "You beat") == NULL) {
        keys_press(term, strstr(term_screen(term), "h hint") != NULL ? "h h h Enter" : "Enter");
        assert_lacks(term_screen(term), "You lost");
    }
    term_quit(term);
}

TEST(every_rival_can_be_beaten_on_the_screen) {
    for (size_t i = 0; i < rival_count(); i++) {
        win_by_hints(phrase("rivals %zu --seed %zu", i + 1, i));
    }
    assert_has(run("rivals", "").out, "You have 17 of 51 stars, and have beaten them all");
}

TEST(each_kind_of_help_costs_the_second_star_in_any_game) {
    static const char *const inputs[] = {
        "hint\n" FIRST_GAME SECOND_GAME,      "binary\nbinary\n" FIRST_GAME SECOND_GAME,
        "1\nundo\n" FIRST_GAME SECOND_GAME,   FIRST_GAME "binary\n" SECOND_GAME,
        FIRST_GAME "sentences\n" SECOND_GAME,
    };
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        assert_has(run(HARE, inputs[i]).out, "You had help");
        assert_string_equal(stars(), "hare won\n");
    }
    run(HARE, "hint\n" FIRST_GAME);
    assert_has(run("resume", SECOND_GAME).out, "You had help");
    run(HARE " --swindle", "hint\n2\n3\n");
    assert_string_equal(stars(), "hare won\n");
    run(HARE " --swindle", "2\n3\n");
    assert_string_equal(stars(), "hare swindle,hare won\n");
}

TEST(a_finished_record_earns_nothing_again) {
    run(HARE, FIRST_GAME SECOND_GAME);
    const Result result =
        shell("for f in " GAMES_FOLDER "/*; do nimsum resume $f --player Ben </dev/null; done;"
              "nimsum rivals --player Ben </dev/null");
    assert_has(result.out, "You have 0 of 51 stars");
}

TEST(stars_belong_to_their_player_and_lead_to_the_next_rival) {
    assert_has(run(HARE " --player Ann", FIRST_GAME SECOND_GAME).out, "\nWinner: Ann\n");
    const Result result = run("--player ann", "rivals\ntortoise\n");
    assert_has(result.out, "you against the Tortoise, with 2 of 51 stars");
    assert_has(result.out, "Hare: 2 of 3 stars");
    assert_has(result.out, "Ann vs Tortoise");
    assert_has(run("rivals", "").out, "You have 0 of 51 stars");
    assert_has(run(HARE " --player hare", "").out, "You vs Hare");
}

TEST(a_challenge_goes_on_where_it_was_left) {
    run(HARE, FIRST_GAME);
    run("nim 3 4", "1 1\n");
    assert_has(run("rivals hare --swindle", "").out, "A perfect player would beat you here");
    assert_has(run("rivals 1", "2\n").out, "Game 2, best of three.");
    assert_string_equal(last_line(run("rivals HARE", "1\n").out), "Challenge: won\n");
    assert_string_equal(stars(), "hare unaided,hare won\n");
    assert_has(run("rivals hare", "").out, "Game 1, best of three.");
}

TEST(each_loss_brings_a_stronger_nudge) {
    const StringSet *nudges = &rival_find("parrot", NULL)->texts[RIVAL_NUDGE];
    home_write(PROGRESS, "nimsum progress 3\nstar: Hare won\nstar: TORTOISE  won\n");
    for (size_t i = 0; i < nudges->count; i++) {
        assert_has(run(PARROT, LOSS).out, nudges->items[i].data);
    }
    assert_has(run(PARROT, LOSS).out, "type hint three times");
}

TEST(beating_the_owl_unaided_proves_the_skills_of_nim) {
    home_write("last.txt", "nimsum record 3\nrules: nim\nopponent: owl\nchallenge: best of three\n"
                           "score: 1 1\nstart: 2\nmoves:\n");
    run("resume last.txt", "hint\nfirst\n2\n");
    assert_lacks(home_read(PROGRESS), "skill:");
    run("resume last.txt", "first\n2\n");
    assert_has(home_read(PROGRESS), "skill: move 20\n");
}

TEST(a_beaten_rival_joins_the_opponents_of_its_rules) {
    run(HARE, FIRST_GAME SECOND_GAME);
    const Result result = run("nim 30 9 --max-take 3", "opponent\n1 1\nopponent\nyes\n");
    assert_has(result.out, "Hare took 3 from heap 1.\n");
    assert_has(result.out, "You vs Computer (easy)");
    assert_lacks(run("nim 30 9", "opponent\n").out, "Hare");
    assert_has(run("nim 40 --max-take 3 --opponent hare", "1\n").out, "Heaps: 36\n");
    assert_has(run("resume", "1\n").out, "Heaps: 32\n");
    assert_string_equal(stars(), "hare unaided,hare won\n");
}

TEST(the_form_offers_the_beaten_rivals_of_its_rules) {
    home_write(PROGRESS, "nimsum progress 3\nstar: hare won\nstar: parrot won\nstar: fox won\n");
    assert_has(run("", "free play\nopponent parrot\nnumbers 9 2 7\nstart\n1 1\n").out,
               "Heaps: 7 2 7\n");
    assert_has(run("", "free play\nopponent hare\nstart\n").out, "You vs Parrot");
    assert_has(run("", "free play\nopponent fox\nlast stone\nstart\n").out,
               "You vs Computer (perfect)");
    assert_has(run("", "free play\nlast stone\nopponent\nopponent\nopponent\nstart\n").out,
               "Radha vs Bob");
    Term *term = term_start(80, 24, "");
    term_click(term, "Free play", 0);
    keys_press(term, "Down Down Down Down Down Left");
    term_expect(term, "‹ Fox");
    term_press(term, LEFT, "‹ Parrot");
    term_press(term, LEFT, "‹ Perfect");
    term_press(term, RIGHT "\r", "vs  Parrot");
    term_quit(term);
}

TEST(a_first_enter_starts_a_game_and_later_ones_open_the_map) {
    static const int sizes[][2] = {{80, 24}, {40, 12}, {200, 50}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Term *term = term_start(sizes[i][0], sizes[i][1], "--seed 0 --no-animation");
        term_expect(term, "Two players");
        term_press(term, "\r", "Take 1 to 3 stones");
        keys_press(term, "3 Enter 1 Enter 1 Enter Enter 2 Enter 1 Enter");
        term_expect(term, "★ Win it with no help");
        term_press(term, "m", "★ 2 of 51 · next: the Tortoise");
        keys_press(term, "Esc Enter Right Enter");
        term_expect(term, "vs  Parrot");
        keys_press(term, "Esc");
        term_click(term, "Magpie", 0);
        term_expect(term, "vs  Magpie");
        term_quit(term);
        shell("rm -r .local");
    }
}

TEST(after_a_loss_one_key_each_shows_why_teaches_and_tries_again) {
    Term *term = term_start(40, 12, PARROT " --no-animation");
    term_expect(term, "Your move");
    keys_press(term, "a Enter Enter a Enter");
    term_expect(term, "You lost to the Parrot");
    term_press(term, "v", "A mistake");
    term_press(term, ESC, "You lost to the Parrot");
    term_press(term, "l", "One heap, then two");
    term_press(term, ESC, "You lost to the Parrot");
    term_press(term, "t", "Game 1, best of three.");
    term_quit(term);
}

TEST(an_idea_that_beat_its_rivals_need_not_be_learnt_again) {
    home_write(DATA_FOLDER "/progress.txt",
               "nimsum progress 3\nstar: tortoise unaided\nstar: parrot unaided\nstar: bat "
               "unaided\nstar: squirrel won\n");
    Term *term = term_start(80, 24, "learn");
    term_expect(term, "you used this against the Tortoise");
    term_expect(term, "❯    2  One heap, then two"); /* which the Magpie needs too */
    term_quit(term);
    const char *drills = shell("yes 'won\n1 1\nc' | head -n 60 | nimsum practice --seed 1").out;
    assert_has(drills, "last stone loses");
    assert_lacks(drills, "take 1 to 3");
    if (can_run("report")) {
        assert_has(run("report --csv", "").out, ",lesson,misere,no,");
    }
}

TEST(a_newcomer_has_one_first_step) {
    Term *term = term_start(80, 24, "");
    term_press(term, "\r", "vs  Hare");
    term_quit(term);
}

TEST(on_a_won_board_the_hint_is_a_winning_move) {
    const char *out = run("rivals hare --seed 12", "hint\nhint\nhint\n").out;
    assert_has(out, "Heaps: 11\n");
    assert_has(out, "Hint 3 of 3: If you take 3 from heap 1,");
}

TEST(a_move_that_fools_the_rival_is_no_mistake_and_no_drill) {
    assert_has(run("rivals hare --swindle --seed 1", "2\n1\n3\n").out, "Challenge: won\n");
    const char *review = run("review", "").out;
    assert_has(review, "3. You took 1. That would lose to a perfect player, but");
    assert_has(review, "You made no mistakes.");
    assert_lacks(run("practice limit --seed 1", "").out, "one of your games");
}

TEST(a_lost_swindle_leads_to_no_lesson_that_calls_its_board_lost) {
    const char *out = run(HARE " --swindle", "2\n1\n").out;
    assert_has(out, "Challenge: lost");
    assert_has(out, "The Hare always grabs");
    assert_lacks(out, "lesson");
}

TEST(a_lesson_leads_to_the_rival_that_its_idea_beats) {
    static const char *const cases[][4] = {
        {"the-move", "", "Challenge the Owl", "You vs Owl"},
        {"stairs", "star: crab won\n", "Challenge the Crab", "You vs Crab"},
        {"copy", "", "Challenge the Parrot", "You vs Parrot"},
        {"copy", "star: parrot won\n", "Challenge the Magpie", "You vs Magpie"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        home_write(PROGRESS, phrase("nimsum progress 3\n%s", cases[i][1]));
        const Result result = shell(phrase(
            "t=$(echo \"$NIMSUM_SOURCE\"/tests/golden/lesson-[0-9][0-9]-%s.txt); { sed -n '/ "
            "is done/q; s/^> //p' \"$t\"; "
            "echo play; } | nimsum $(sed -n 's/^. nimsum //p' \"$t\")",
            cases[i][0]));
        assert_has(result.out, cases[i][2]);
        assert_has(result.out, cases[i][3]);
    }
}

TEST(the_owl_lets_the_player_choose_and_names_a_wrong_choice) {
    const char *said = run("rivals owl --seed 1", "hint\nhint\nhint\nsecond\n").out;
    assert_has(said, "Heaps: 4 7 8 11\n");
    assert_has(said, "Type 'first' (You start) or 'second' (Owl starts).");
    assert_has(said, "Hint 3 of 3: So go second.\n");
    assert_has(run("rivals owl", "").out, "Owl took");
    assert_has(run("rivals owl --seed 0", "hint\nhint\nhint\n").out, "So go first.");
    home_write("last.txt", LAST_OWL_GAME "start: 1 1\nmoves:\n");
    assert_has(run("resume last.txt", "first\n1 1\n").out, "You chose to start, but");
    home_write("last.txt", LAST_OWL_GAME "start: 2\nmoves:\n");
    assert_has(run("resume last.txt", "second\n").out, "You chose to go second, but");
}

TEST(the_finale_names_the_secret_on_the_last_board_and_the_stated_line_stays_last) {
    home_write("last.txt", LAST_OWL_GAME "start: 1 2 7\nmoves:\n3 4\n3 3\n2 1\n1 1\n");
    const char *said = run("resume last.txt", "2 1\n").out;
    const char *finale = strstr(said, "Winner: You\n");
    assert_non_null(finale);
    for (size_t i = 0; i < finale_master()->index; i++) {
        assert_has(finale, rival_say(rival_at(i), RIVAL_RECALLS));
    }
    assert_true(strstr(said, "XOR") > strstr(finale, "Badger says"));
    assert_has(finale, "\n1 XOR 2 XOR 7 = 4\n");
    assert_lacks(finale, "Heaps:");
    assert_lacks(finale, "Rules:");
    assert_string_equal(last_line(said), "Challenge: won\n");
}

TEST(a_lost_game_brings_a_nudge_before_the_challenge_is_lost) {
    const char *said = run("rivals magpie --seed 0", "1 5\n2 2\n4 2\n3 2\n3 1\n2 1\n4 1\n").out;
    assert_has(said, "Twins cancel out");
    assert_true(strstr(said, "Twins cancel out") < strstr(said, "Winner: Magpie"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(a_challenge_has_its_stated_lines),
        HOME_TEST(every_rival_can_be_beaten_on_the_screen),
        HOME_TEST(each_kind_of_help_costs_the_second_star_in_any_game),
        HOME_TEST(a_finished_record_earns_nothing_again),
        HOME_TEST(stars_belong_to_their_player_and_lead_to_the_next_rival),
        HOME_TEST(a_challenge_goes_on_where_it_was_left),
        HOME_TEST(each_loss_brings_a_stronger_nudge),
        HOME_TEST(beating_the_owl_unaided_proves_the_skills_of_nim),
        HOME_TEST(a_beaten_rival_joins_the_opponents_of_its_rules),
        HOME_TEST(the_form_offers_the_beaten_rivals_of_its_rules),
        HOME_TEST(a_first_enter_starts_a_game_and_later_ones_open_the_map),
        HOME_TEST(after_a_loss_one_key_each_shows_why_teaches_and_tries_again),
        HOME_TEST(an_idea_that_beat_its_rivals_need_not_be_learnt_again),
        HOME_TEST(a_newcomer_has_one_first_step),
        HOME_TEST(on_a_won_board_the_hint_is_a_winning_move),
        HOME_TEST(a_move_that_fools_the_rival_is_no_mistake_and_no_drill),
        HOME_TEST(a_lost_swindle_leads_to_no_lesson_that_calls_its_board_lost),
        HOME_TEST(a_lesson_leads_to_the_rival_that_its_idea_beats),
        HOME_TEST(the_owl_lets_the_player_choose_and_names_a_wrong_choice),
        HOME_TEST(the_finale_names_the_secret_on_the_last_board_and_the_stated_line_stays_last),
        HOME_TEST(a_lost_game_brings_a_nudge_before_the_challenge_is_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
