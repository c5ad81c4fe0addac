#include "flow/day_book.h"

#include "base/language.h"
#include "base/phrase.h"
#include "course/notebook_hint.h"
#include "flow/board.h"

void day_book_open(Notebook *notebook, App *app, const Daily *daily) {
    *notebook = notebook_of(daily, day_logs_get(&app_progress(app)->days, daily->date));
}

/* The save also brings in what another copy has done. */
static void save(Notebook *notebook, App *app, DayChange change) {
    change.date = notebook->daily.date;
    app_record(app, (ProgressChange){.kind = PROGRESS_DAY, .day = change});
    notebook->log = day_logs_get(&app_progress(app)->days, change.date);
}

static void save_note(Notebook *notebook, Activity *activity, uint64_t size) {
    save(notebook, activity->app,
         (DayChange){DAY_NOTE, .size = size, .note = notebook_note(notebook, size)});
    activity->scene.fresh |= FRESH_NOTEBOOK;
}

bool day_book_write(Notebook *notebook, Activity *activity, const char *text) {
    Error error = NULL;
    const uint64_t size = notebook_write(notebook, text, &error);
    if (size == 0) {
        scene_refuse(&activity->scene, error);
        return false;
    }
    save_note(notebook, activity, size);
    return true;
}

void day_book_count_hint(Notebook *notebook, App *app) {
    save(notebook, app, (DayChange){.kind = DAY_HINT});
}

void day_book_count_try(Notebook *notebook, App *app, size_t right_moves, bool won) {
    save(notebook, app, (DayChange){DAY_TRY, .right_moves = right_moves, .won = won});
}

/* The two steps about one cell count as one hint. */
bool day_book_hint(Notebook *notebook, Activity *activity, uint64_t largest) {
    const uint64_t size = notebook_next_fault(notebook, largest);
    if (size == 0) {
        return false;
    }
    board_note(&activity->scene, TONE_HINT, phrase(_("Hint for size %s"), digits(size)),
               notebook_hint(notebook, size));
    if (notebook->hinted != 0) {
        day_book_count_hint(notebook, activity->app);
    } else {
        save_note(notebook, activity, size);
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
