#include "base/long_work.h"

#include "base/clock.h"
#include "base/language.h"
#include "base/phrase.h"

enum { TURNS_PER_LOOK = 256, REFRESH_MS = 200 };

static void (*shows)(const char *line);

void long_work_show_by(void (*show)(const char *line)) {
    shows = show;
}

void long_work_note(LongWork *work, uint64_t size, uint64_t last_size) {
    if (shows == NULL || ++work->turns % TURNS_PER_LOOK != 0) {
        return;
    }
    const int64_t now = clock_now_ms();
    if (work->turns == TURNS_PER_LOOK) {
        work->due_ms = now + SECOND_MS;
    } else if (now >= work->due_ms) {
        work->due_ms = now + REFRESH_MS;
        work->on_show = true;
        shows(phrase(_("Working out heap %1$s of %2$s. Ctrl-C stops."), digits(size),
                     digits(last_size)));
    }
}

void long_work_end(const LongWork *work) {
    if (work->on_show) {
        shows("");
    }
}
