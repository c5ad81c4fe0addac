/* Line mode's loop, and the signals that end it. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/clock.h"
#include "base/language.h"
#include "base/long_work.h"
#include "ui/line/printed.h"
#include "ui/line/typed.h"
#include "ui/session.h"
#include "ui/terminal/terminal.h"

static volatile sig_atomic_t caught;

/* The input ends and the output fails, so line mode returns even if it is blocked on either. */
static void cut_off(int number) {
    const int code = errno;
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    caught = number;
    interrupt_note(number);
    if (nothing < 0 || dup2(nothing, STDIN_FILENO) < 0 || dup2(nothing, STDOUT_FILENO) < 0) {
        (void)raise(number);
    }
    errno = code;
}

static void suspend(int number) {
    const int code = errno;
    const int64_t before = clock_now_ms();
    signals_raise_default(number);
    clock_forget_since(before);
    errno = code;
}

void line_catch_signals(void) {
    static const int fatal[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
    signals_catch(fatal, COUNT_OF(fatal), cut_off, (int)SA_RESETHAND);
    signals_catch((const int[]){SIGTSTP}, 1, suspend, SA_NODEFER);
}

int line_signal(void) {
    return caught;
}

enum { LINE_MAX_BYTES = 16384 }; /* holds the largest board, typed into Free play */

enum { INPUT_CHUNK = 4096, INPUT_ENDED = -1 };

/* Standard input, buffered here so that the wait for more can be broken off for a clock. */
typedef struct {
    App *app;
    char bytes[INPUT_CHUNK];
    size_t at;
    size_t size;
    bool ended;
    int error; /* errno of a failed read */
} Keyboard;

static int next_byte(Keyboard *keyboard) {
    if (keyboard->at == keyboard->size && !keyboard->ended) {
        while (app_tick(keyboard->app) && signals_wait(SECOND_MS) != WAIT_INPUT) {
        }
        const ptrdiff_t got =
            source_read_descriptor(&(int){STDIN_FILENO}, keyboard->bytes, INPUT_CHUNK);
        keyboard->error = got < 0 ? errno : 0;
        keyboard->ended = got <= 0;
        keyboard->size = got > 0 ? (size_t)got : 0;
        keyboard->at = 0;
    }
    return keyboard->ended ? INPUT_ENDED : (unsigned char)keyboard->bytes[keyboard->at++];
}

/* Runs of spaces are squeezed as they arrive, and a line past the limit is read but not kept.
 * NULL at the end of the input. */
static const char *read_line(Keyboard *keyboard) {
    Text raw = {0};
    int c = 0;
    for (int last = ' '; (c = next_byte(keyboard)) != INPUT_ENDED && c != '\n'; last = c) {
        c = c == '\t' || c == '\r' ? ' ' : c;
        if (raw.length <= LINE_MAX_BYTES && (c != ' ' || last != ' ')) {
            text_add_bytes(&raw, c == '\0' ? "\x7F" : &(char){(char)c}, 1);
        }
    }
    return c == INPUT_ENDED && raw.length == 0 ? NULL : phrase_take(&raw);
}

static void obey(App *app, Scene *scene, const char *line) {
    Error error = NULL;
    if (strlen(line) > LINE_MAX_BYTES) {
        text_set(&scene->refusal,
                 phrase(_("That line is too long; the limit is %d bytes."), LINE_MAX_BYTES));
    } else if (!error_unless_printable(squeezed(line), &error) ||
               !line_obey(app, squeezed(line), &error)) {
        scene_refuse(scene, error);
    }
}

void line_report_notice(App *app) {
    if (app->notice.length > 0) {
        output_error(STATUS_DONE, app->notice.data);
        text_clear(&app->notice);
    }
}

/* A game or review that was the whole command ends the program when nothing is left to do, so
 * that "Winner: NAME" is the last line. A review piped into a pager must not wait either. */
static bool is_finished(const App *app) {
    const bool paged =
        scene_is_at(app_scene(app), STAGE_REVIEW) && isatty(STDIN_FILENO) && !isatty(STDOUT_FILENO);
    return app_ends_with(app->top) && (paged || scene_question(app_scene(app))->may_end);
}

/* Prints, and takes every step that needs no answer. Returns the scene that does, or NULL. */
static Scene *advance(App *app) {
    for (Scene *scene = app_scene(app); scene != NULL && !output_failed(); scene = app_scene(app)) {
        if (scene->working) {
            dispatch_command(app, &command_work);
            continue;
        }
        line_print_news(scene, app->tables_as_sentences);
        line_report_notice(app);
        if (scene_goes_on_by_itself(scene)) {
            dispatch_proceed(app);
        } else if (scene_question(scene)->only_paces) {
            dispatch_command(app, scene_question(scene)->choices[0].command);
        } else if (scene->kind == SCENE_HELP) {
            dispatch_command(app, &command_back);
        } else {
            return is_finished(app) ? NULL : scene;
        }
    }
    return NULL;
}

/* A line that was meant for a game whose clock has run out must not go to the next. */
static bool comes_too_late(App *app, const Scene *scene) {
    if (scene->wakes_at == 0) {
        return false;
    }
    dispatch_command(app, &command_work);
    return scene->wakes_at == 0;
}

static bool converse(Keyboard *keyboard, Scene *scene) {
    App *app = keyboard->app;
    const bool at_keyboard = isatty(STDIN_FILENO) && isatty(STDOUT_FILENO);
    if (at_keyboard || !scene_is_at(scene, STAGE_REVIEW)) {
        output_write_line(line_prompt(scene));
    }
    output_write(at_keyboard ? "> " : "");
    const char *line = output_flush() ? read_line(keyboard) : NULL;
    if (line != NULL && !comes_too_late(app, scene)) {
        obey(app, scene, line);
    } else if (line == NULL && at_keyboard) {
        output_write("\n");
    }
    return line != NULL;
}

Status line_run(App *app) {
    Keyboard keyboard = {.app = app};
    app->plain = true;
    const size_t mark = phrase_mark();
    for (Scene *scene = advance(app); scene != NULL && converse(&keyboard, scene);) {
        phrase_release(mark);
        scene = advance(app);
    }
    const int code = keyboard.error;
    line_report_notice(app);
    /* A closed input is no worse than an empty one. */
    if (code != 0 && code != EBADF) {
        output_word_errors();
        return output_error(STATUS_SYSTEM, phrase(_("cannot read the input: %s"), strerror(code)));
    }
    return STATUS_DONE;
}
