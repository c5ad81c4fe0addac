/* The whole course on an 80x24 screen, with a wrong answer before each right one. An app in this
 * process is given the same answers, to know each board and what the screen must say. */
#include "base/assets.h"
#include "flow/activities.h"
#include "support/oracle.h"
#include "support/term.h"

typedef struct {
    Term *term;
    App twin;
    bool erred; /* on this step */
    size_t tries;
    size_t misses;
} Pupil;

/* The screen's words in reading order, without the note's frame. */
static bool shows(Term *term, const char *sentences) {
    Text bare = {0};
    Text words = {0};
    for (const char *at = term_screen(term); *at != '\0'; at++) {
        const bool frame = strncmp(at, "│", strlen("│")) == 0;
        text_add_bytes(&bare, frame || *at == '\n' ? " " : at, 1);
        at += frame ? strlen("│") - 1 : 0;
    }
    text_add_squeezed(&words, bare.data);
    const bool found = strstr(text_str(&words), sentences) != NULL;
    text_finish(&bare);
    text_finish(&words);
    return found;
}

static void expect_whole_note(Pupil *pupil) {
    const Note *note = &app_scene(&pupil->twin)->note;
    const double since = clock_ms();
    while (!shows(pupil->term, text_str(&note->body))) {
        term_keep_waiting(pupil->term, since, text_str(&note->body));
    }
}

static void give(Pupil *pupil, Action action, const char *keys) {
    term_send(pupil->term, keys);
    app_act(&pupil->twin, &action);
    while (app_scene(&pupil->twin) != NULL && app_scene(&pupil->twin)->ask == ASK_WAIT) {
        app_act(&pupil->twin, &(Action){.request = REQUEST_PROCEED});
    }
    if (app_scene(&pupil->twin) != NULL) {
        expect_whole_note(pupil);
    }
}

static void press(Pupil *pupil, Request request) {
    give(pupil, (Action){.request = request}, phrase("%c", command_of(request)->keys[0]).s);
}

static void play(Pupil *pupil, const Position *position, Move move) {
    Text keys = {0};
    text_add(&keys, HOME);
    for (size_t i = 0; i < move.index; i++) {
        if (position_is_playable(position, i)) {
            text_add(&keys, position->rules.game == GAME_NIM ? DOWN : RIGHT);
        }
    }
    text_addf(&keys, "%s\r", position->rules.game == GAME_NIM ? digits(move.amount).s : "");
    give(pupil, (Action){.request = REQUEST_MOVE, .move = move}, keys.data);
    text_finish(&keys);
}

static void make_move(Pupil *pupil, const Position *position, bool wrongly) {
    Move moves[ORACLE_MOST_MOVES];
    const size_t count = oracle_moves(position, false, moves);
    size_t chosen = pupil->tries++ % count; /* in a lost position, each move in turn */
    for (size_t i = 0; i < count && oracle_mover_wins(position); i++) {
        chosen = oracle_move_wins(position, moves[i]) != wrongly ? i : chosen;
    }
    play(pupil, position, moves[chosen]);
}

static void answer(Pupil *pupil, const Scene *scene) {
    const Position *position = match_position(scene->match);
    const bool wrongly = !pupil->erred && !scene->shows_seats;
    pupil->erred = true;
    if (wrongly) {
        press(pupil, REQUEST_HINT);
    }
    if (scene->ask == ASK_MOVE) {
        make_move(pupil, position, wrongly);
    } else if (scene->ask == ASK_NUMBER) {
        const uint64_t number = position->tally.sum + (wrongly ? 1 : 0);
        give(pupil, (Action){.request = REQUEST_ANSWER, .number = number},
             phrase("%s\r", digits(number).s).s);
    } else {
        press(pupil, oracle_mover_wins(position) != wrongly ? REQUEST_WON : REQUEST_LOST);
    }
}

static void take_turn(Pupil *pupil, const Scene *scene) {
    const Request first = scene->ask == ASK_CHOICE ? scene->choices[0].request : REQUEST_NONE;
    if (first == REQUEST_FIRST) {
        assert_false(scene_accepts(scene, REQUEST_HINT));
        press(pupil,
              oracle_mover_wins(match_position(scene->match)) ? REQUEST_FIRST : REQUEST_SECOND);
    } else if (first == REQUEST_NONE || first == REQUEST_WON) {
        answer(pupil, scene);
    } else {
        pupil->misses += first == REQUEST_RETRY ? 1 : 0;
        pupil->erred = first == REQUEST_RETRY;
        press(pupil, first);
    }
}

TEST(the_whole_course_can_be_taken_and_nothing_is_cut_off) {
    Pupil pupil = {.term = term_start(80, 24, "learn 1 --seed 3 --no-animation")};
    assert_int_equal(setenv("XDG_DATA_HOME", phrase("%s/twin", getenv("HOME")).s, 1), 0);
    app_init(&pupil.twin, 3);
    lesson_open(&pupil.twin, 0);
    expect_whole_note(&pupil);
    for (size_t turns = 0; app_scene(&pupil.twin) != NULL; turns++) {
        assert_in_range(turns, 0, 2000);
        take_turn(&pupil, app_scene(&pupil.twin));
    }
    assert_in_range(pupil.misses, 40, 200);
    term_click(pupil.term, "Progress", 0);
    term_expect(pupil.term, phrase("%zu of %zu", asset_lesson_count, asset_lesson_count).s);
    term_expect(pupil.term, "perfect       3 : 0");
    term_quit(pupil.term);
    app_finish(&pupil.twin);
}

TEST(a_lost_exam_game_starts_the_run_again) {
    App app;
    app_init(&app, 3);
    lesson_open(&app, asset_lesson_count - 1);
    for (int game = 0; game < 2; game++) {
        app_act(&app, &(Action){.request = REQUEST_PLAY_ON});
        const Scene *scene = app_scene(&app);
        assert_int_equal(match_score(scene->match, SEAT_ONE), game);
        const bool starts = oracle_mover_wins(match_position(scene->match)) == (game == 0);
        app_act(&app, &(Action){.request = starts ? REQUEST_FIRST : REQUEST_SECOND});
        while (!scene->shows_result) {
            Move moves[ORACLE_MOST_MOVES];
            oracle_moves(match_position(scene->match), game == 0, moves);
            app_act(&app, scene->ask == ASK_WAIT
                              ? &(Action){.request = REQUEST_PROCEED}
                              : &(Action){.request = REQUEST_MOVE, .move = moves[0]});
        }
        app_act(&app, &(Action){.request = REQUEST_CONTINUE});
        assert_int_equal(app_scene(&app)->wins, game == 0 ? 1 : 0);
    }
    assert_has(app_scene(&app)->note.body.data, "when you chose who starts");
    app_finish(&app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_whole_course_can_be_taken_and_nothing_is_cut_off),
        HOME_TEST(a_lost_exam_game_starts_the_run_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
