/* The whole course on an 80x24 screen. It is given the answers of the lessons' transcripts, and
 * must show each of their notes whole. */
#include <glob.h>

#include "app/commands.h"
#include "app/mode.h"
#include "base/assets.h"
#include "base/grammar.h"
#include "support/keys.h"
#include "support/oracle.h"
#include "support/shell.h"

/* The screen's words in reading order, without the note's frame. */
static bool shows(Term *term, const char *sentences) {
    Text bare = {0};
    for (const char *at = term_screen(term); *at != '\0'; at++) {
        const bool frame = strncmp(at, "│", strlen("│")) == 0;
        text_add_bytes(&bare, frame || *at == '\n' ? " " : at, 1);
        at += frame ? strlen("│") - 1 : 0;
    }
    const bool found = strstr(squeezed(bare.data), sentences) != NULL;
    text_finish(&bare);
    return found;
}

static bool begins(const char *line, const char *start) {
    return strncmp(line, start, strlen(start)) == 0;
}

/* A note is "TITLE: SENTENCES". A board or a row of a table ends in a digit or a word. */
static const char *note_in(const char *line) {
    const char *colon = strstr(line, ": ");
    const bool sentences = colon != NULL && strchr(".?", line[strlen(line) - 1]) != NULL;
    const char *way = strstr(line, ", or type ");
    if (!sentences || strstr(line, "Type ") != NULL) {
        return NULL;
    }
    return way != NULL ? phrase_of(colon + 2, (size_t)(way - colon) - 2) : colon + 2;
}

static void go_to_pile(Term *term, const char *number) {
    const bool climbs = strstr(term_screen(term), "Stairs ·") != NULL;
    const bool bowls = strstr(term_screen(term), "Kayles ·") != NULL;
    const char *pointer = phrase("❯ %s %s ", climbs ? "Stair" : bowls ? "Row" : "Heap", number);
    if (!climbs && !bowls && strstr(term_screen(term), "Heap ") == NULL) {
        return;
    }
    keys_press(term, "Home");
    for (int steps = 0; strstr(term_screen(term), pointer) == NULL; steps++) {
        assert_between(steps, 0, ORACLE_MOST);
        keys_press(term, climbs ? "Up" : "Down");
    }
}

static void press_if_named(Term *term, const char *typed, const Command *const *commands) {
    for (; commands != NULL && *commands != NULL; commands++) {
        if (strcmp(typed, (*commands)->word) == 0) {
            keys_press(term, phrase("%c", (*commands)->keys[0]));
        }
    }
}

/* A typed line as keys: a move, a number, or a command's word. */
static void press_for(Term *term, const char *typed) {
    const char *rest = typed;
    const Bytes words[] = {text_next_word(&rest), text_next_word(&rest), text_next_word(&rest)};
    if (strstr(term_screen(term), "Your answer") != NULL && words[1].size > 0) {
        term_send(term, typed);
        keys_press(term, "Enter");
    } else if (begins(typed, "left ") || begins(typed, "right ")) {
        keys_press(term, phrase("%s %s Enter", *typed == 'l' ? "Home" : "End", words[1].at));
    } else if (words[1].size > 0) {
        go_to_pile(term, phrase_of(words[0].at, words[0].size));
        keys_press(term, phrase("%s %s Enter", phrase_of(words[1].at, words[1].size),
                                *words[2].at == '2' ? "Right" : ""));
    } else if (is_digit(*typed)) {
        keys_press(term, phrase("%s Enter", typed));
    }
    press_if_named(term, typed, shared_commands);
    for (size_t i = 0; mode_at(i) != NULL; i++) {
        press_if_named(term, typed, mode_at(i)->commands);
    }
}

/* In line mode a hint numbers even a lone heap, which the screen does not. */
static void expect_note(Term *term, const char *note) {
    if (note != NULL && strstr(term_screen(term), "Heap 1") == NULL) {
        note = with_slot(note, " from heap 1", "");
    }
    for (const double since = clock_ms(); note != NULL && !shows(term, note);) {
        term_keep_waiting(term, since, note);
    }
}

/* Returns the number of notes that were seen. */
static size_t follow(const char *path) {
    Text transcript = {0};
    text_set(&transcript, strstr(home_read(path), "$ nimsum ") + strlen("$ nimsum "));
    char *unread = NULL;
    const char *arguments = strtok_r(transcript.data, "\n", &unread);
    Term *term = term_start(80, 24, phrase("%s --no-animation", arguments));
    const char *note = NULL;
    size_t notes = 0;
    for (const char *line; (line = strtok_r(NULL, "\n", &unread)) != NULL;) {
        if (begins(line, "> ")) {
            expect_note(term, note);
            notes += note != NULL ? 1 : 0;
            press_for(term, line + 2);
            note = NULL;
        } else if (note_in(line) != NULL) {
            if (begins(line, "The winning move: ")) { /* line mode goes on to it unasked */
                expect_note(term, note);
                keys_press(term, "Enter");
            }
            note = note_in(line);
        }
    }
    expect_note(term, note);
    term_quit(term);
    text_finish(&transcript);
    return notes;
}

TEST(the_whole_course_can_be_taken_and_nothing_is_cut_off) {
    glob_t lessons;
    assert_int_equal(
        glob(phrase("%s/tests/golden/lesson-*.txt", getenv("NIMSUM_SOURCE")), 0, NULL, &lessons),
        0);
    assert_int_equal(lessons.gl_pathc, asset_lesson_count);
    for (size_t i = 0; i < lessons.gl_pathc; i++) {
        assert_between(follow(lessons.gl_pathv[i]), 6, 200);
    }
    globfree(&lessons);
    assert_int_equal(count_in(run("learn", "").out, "(done)"), asset_lesson_count);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_whole_course_can_be_taken_and_nothing_is_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
