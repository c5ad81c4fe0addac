#include "flow/day_book.h"

#include "base/language.h"
#include "base/phrase.h"
#include "course/notebook_hint.h"
#include "flow/board.h"

void day_book_open(Notebook *notebook, App *app, const Daily *daily) {
    *notebook = notebook_of(daily, day_logs_get(&app_progress(app)->days, daily->date));
}

void day_book_save(const Notebook *notebook, App *app) {
    app_record(app,
               (ProgressChange){.kind = PROGRESS_DAY, .subject = day_log_text(&notebook->log)});
}

bool day_book_write(Notebook *notebook, Activity *activity, const char *text) {
    Error error = NULL;
    if (!notebook_write(notebook, text, &error)) {
        scene_refuse(&activity->scene, error);
        return false;
    }
    day_book_save(notebook, activity->app);
    activity->scene.fresh |= FRESH_NOTEBOOK;
    return true;
}

void day_book_count_hint(Notebook *notebook, App *app) {
    if (!day_log_is_solved(&notebook->log) && notebook->log.hints < UINT32_MAX) {
        notebook->log.hints++;
        day_book_save(notebook, app);
    }
}

/* The two steps about one cell count as one hint. */
bool day_book_hint(Notebook *notebook, Activity *activity, uint64_t largest) {
    const uint64_t size = notebook_next_fault(notebook, largest);
    if (size == 0) {
        return false;
    }
    board_note(&activity->scene, TONE_HINT, phrase(_("Hint for size %s"), digits(size)),
               notebook_hint(notebook, size));
    text_addf(&activity->scene.board.note.stated, "Hint for size %s", digits(size));
    if (notebook->hinted != 0) {
        day_book_count_hint(notebook, activity->app);
    } else {
        day_book_save(notebook, activity->app);
        activity->scene.fresh |= FRESH_NOTEBOOK;
    }
    return true;
}

const char *day_book_say_use(bool with_worths) {
    return with_worths
               ? _("To win, leave heaps whose worths cancel out. Think of each worth as made of 4, "
                   "2 and 1, so that 3 is 2 + 1. Two of the same number cancel.")
               : _("To win, make sure that every heap is a lost size after each of your moves.");
}

void day_book_leave_result(const Notebook *notebook, App *app) {
    text_clear(&app->farewell);
    if (day_log_is_solved(&notebook->log)) {
        day_log_add_share(&app->farewell, &notebook->log);
    }
}
