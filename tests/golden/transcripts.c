/* Replays each transcript, here or with the tests of a mode, through the real binary, and compares
 * what comes back. `tests/golden/rewrite` stores it instead. These lines drive a transcript; the
 * rest is output:
 *
 *   # TEXT          a comment
 *   $ COMMAND       a shell command, in which nimsum runs in line mode
 *   > TEXT          a line typed at its prompt
 *   % ARGUMENTS     nimsum on an 80x24 screen; %40x12 gives another size
 *   ~ KEY...        keys pressed on that screen, and then the screen
 *
 * The files here drive the build that lacks the daily game and the classroom, whose transcripts are
 * with their tests. One whose name begins with "trial" drives the build that has tests/trial's
 * games.
 */
#include <glob.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/keys.h"
#include "support/shell.h"

typedef struct {
    Term *term;
    bool on_screen;
    size_t copied; /* bytes of the program's output that are in the transcript */
    Text transcript;
} Replay;

static const char prompt[] = "> ";

/* Without trailing spaces, which editors strip, and with the scratch HOME as "~". */
static void add_lines(Text *out, const char *margin, const char *text, size_t size) {
    const char *home = getenv("HOME");
    if (home == NULL) {
        FAIL("HOME is not set");
    }
    for (const char *end = text + size; text < end; text += strcspn(text, "\n") + 1) {
        size_t length = strcspn(text, "\r\n");
        while (length > 0 && text[length - 1] == ' ') {
            length--;
        }
        text_add(out, margin);
        for (size_t at = 0; at < length;) {
            const bool at_home = strncmp(text + at, home, strlen(home)) == 0;
            text_add_bytes(out, at_home ? "~" : text + at, 1);
            at += at_home ? strlen(home) : 1;
        }
        text_add(out, "\n");
    }
}

static bool is_prompting(const Replay *replay) {
    const char *fresh = text_str(&replay->term->raw) + replay->copied;
    const char *last_break = strrchr(fresh, '\n');
    return strcmp(last_break != NULL ? last_break + 1 : fresh, prompt) == 0;
}

static void copy_until_prompt(Replay *replay) {
    Term *term = replay->term;
    for (const double since = clock_ms(); !is_prompting(replay) && !term->has_status;) {
        term_keep_waiting(term, since, "a prompt");
    }
    const size_t size = term->raw.length - replay->copied;
    add_lines(&replay->transcript, "", text_str(&term->raw) + replay->copied,
              size - (is_prompting(replay) ? strlen(prompt) : 0));
    replay->copied = term->raw.length;
    if (term->has_status && term->status != 0) {
        text_addf(&replay->transcript, "[status %d]\n", WEXITSTATUS(term->status));
    }
}

static void end_command(Replay *replay) {
    Term *term = replay->term;
    if (term != NULL && !replay->on_screen && !term->has_status) {
        replay->copied += strlen("\r\n"); /* the line end that follows Ctrl-D */
        term_send(term, "\004");
        assert_int_equal(term_wait(term), 0);
        add_lines(&replay->transcript, "", text_str(&term->raw) + replay->copied,
                  term->raw.length - replay->copied);
    }
    if (term != NULL) {
        term_close(term);
    }
    *replay = (Replay){.transcript = replay->transcript};
}

static void start_command(Replay *replay, const char *command) {
    Text script = {0};
    text_addf(&script, "stty -echo; nimsum() { \"$NIMSUM\" --plain \"$@\"; }; %s", command);
    replay->term = term_start_script(80, 24, script.data);
    text_finish(&script);
    copy_until_prompt(replay);
}

static void start_screen(Replay *replay, const char *line) {
    char *rest = (char *)line;
    const bool sized = is_digit(*line);
    const long columns = sized ? strtol(line, &rest, 10) : 80;
    const long rows = sized ? strtol(rest + 1, &rest, 10) : 24;
    Text arguments = {0};
    text_addf(&arguments, "--no-animation %s", rest);
    replay->term = term_start((int)columns, (int)rows, arguments.data);
    replay->on_screen = true;
    text_finish(&arguments);
    term_expect(replay->term, "q");
}

static void type_line(Replay *replay, const char *line) {
    if (replay->term == NULL || replay->term->has_status) {
        text_add(&replay->transcript, "[the program has ended]\n");
        return;
    }
    term_send(replay->term, line + (*line == ' ' ? 1 : 0));
    term_send(replay->term, "\n");
    copy_until_prompt(replay);
}

static void press_keys(Replay *replay, const char *names) {
    assert_true(replay->on_screen);
    keys_press(replay->term, names);
    const char *screen = term_screen(replay->term);
    add_lines(&replay->transcript, "|", screen, strlen(screen));
}

static void obey(Replay *replay, const char *line) {
    if (*line == '\0' || strchr("#$>%~", *line) == NULL) {
        return;
    }
    const bool after_comment = replay->term == NULL;
    if (strchr("#$%", *line) != NULL) {
        end_command(replay);
        text_add(&replay->transcript, after_comment ? "" : "\n");
    }
    text_addf(&replay->transcript, "%s\n", line);
    if (*line == '$') {
        start_command(replay, line + 1);
    } else if (*line == '%') {
        start_screen(replay, line + 1);
    } else if (*line == '>') {
        type_line(replay, line + 1);
    } else if (*line == '~') {
        press_keys(replay, line + 1);
    }
}

static void the_transcript_holds(void **state) {
    const char *path = *state;
    Replay replay = {0};
    Text script = {0};
    assert_int_equal(setenv("TZ", "UTC", 1), 0);
    text_set(&script, home_read(path));
    char *unread = NULL;
    for (char *line = strtok_r(script.data, "\n", &unread); line != NULL;
         line = strtok_r(NULL, "\n", &unread)) {
        obey(&replay, line);
    }
    end_command(&replay);
    home_write(".now", text_str(&replay.transcript));
    text_finish(&script);
    text_finish(&replay.transcript);
    assert_int_equal(setenv("GOLDEN", path, 1), 0);
    const Result result = shell(getenv("GOLDEN_REWRITE") != NULL ? "cp .now \"$GOLDEN\""
                                                                 : "diff -u \"$GOLDEN\" .now");
    if (result.status != 0) {
        (void)fprintf(stderr, "%s%s", result.out, result.err);
        FAIL("%s differs; if the change is meant, run tests/golden/rewrite", path);
    }
}

int main(void) {
    const char *source = getenv("NIMSUM_SOURCE");
    glob_t files;
    if (source == NULL || chdir(source) != 0 || glob("tests/*/*.txt", 0, NULL, &files) != 0) {
        return EXIT_FAILURE;
    }
    const char *whole = getenv("NIMSUM");
    int failures = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *program = strstr(files.gl_pathv[i], "/trial") != NULL ? getenv("NIMSUM_TRIAL")
                              : strstr(files.gl_pathv[i], "/golden/") != NULL
                                  ? getenv("NIMSUM_BARE")
                                  : whole;
        failures += program == NULL || setenv("NIMSUM", program, 1) != 0;
        Text path = {0};
        text_addf(&path, "%s/%s", source, files.gl_pathv[i]);
        const struct CMUnitTest tests[] = {
            {files.gl_pathv[i], the_transcript_holds, home_set_up, home_tear_down, path.data}};
        failures += cmocka_run_group_tests(tests, NULL, NULL);
        text_finish(&path);
    }
    globfree(&files);
    return failures > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
