#include "modes/daily/results.h"

#include <stdlib.h>
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "coach/sentences.h"

enum { LINE_PARTS = 5 };

bool day_log_is_solved(const DayLog *log) {
    return strchr(log->marks, '*') != NULL;
}

/* The oldest tries make way, whole. */
static void add_try(DayLog *log, size_t right_moves, bool won) {
    Text marks = {0};
    text_addf(&marks, *log->marks != '\0' ? "%s " : "%s", log->marks);
    for (size_t i = 0; i < min_size(right_moves, MOST_MARKS - 1); i++) {
        text_add(&marks, "o");
    }
    text_add(&marks, won ? "*" : "x");
    const char *kept = phrase_take(&marks);
    while (strlen(kept) > MOST_MARKS) {
        next_item(&kept, " ");
    }
    memcpy(log->marks, kept, strlen(kept) + 1);
    log->tries++;
}

static const char *say_effort(const DayLog *log) {
    const char *tries = phrase(ngettext("%s try", "%s tries", log->tries), digits(log->tries));
    const char *hints = log->hints == 0 ? _("no hints") : say_hints(log->hints);
    if (day_log_is_solved(log)) {
        /* TRANSLATORS: The slots are "2 tries", and "1 hint" or "no hints". */
        return phrase(_("Solved in %1$s, with %2$s"), tries, hints);
    }
    /* TRANSLATORS: The slots are "2 tries", and "1 hint" or "no hints". */
    return phrase(_("Unsolved after %1$s and %2$s"), tries, hints);
}

const char *day_log_share(const DayLog *log, int line) {
    if (line < SHARE_LINES - 1) {
        return line == 0 ? phrase("nimsum daily %s", date_text(log->date)) : say_effort(log);
    }
    Text strip = {0};
    for (const char *mark = log->marks; *mark != '\0'; mark++) {
        text_add(&strip, typeset(*mark == 'o'   ? "●"
                                 : *mark == 'x' ? "✗"
                                 : *mark == '*' ? "★"
                                                : " "));
    }
    return phrase_take(&strip);
}

void day_log_add_share(Text *out, const DayLog *log) {
    for (int line = 0; line < SHARE_LINES; line++) {
        text_add_line(out, day_log_share(log, line));
    }
}

/* As progress stores it: "2026-12-29 / 2 / 1 / oox ooo* / 10ww". */
static const char *day_log_text(const DayLog *log) {
    int noted = NOTEBOOK_SIZES;
    while (noted > 0 && log->notes[noted - 1] == NOTE_BLANK) {
        noted--;
    }
    return squeezed(phrase("%s / %s / %s / %s / %.*s", date_text(log->date), digits(log->tries),
                           digits(log->hints), log->marks, noted, log->notes));
}

typedef struct {
    DayLog *items;
    size_t count;
    size_t capacity;
    HashMap places; /* by date */
} DayLogs;

static DayLog day_logs_get(const DayLogs *logs, Date date) {
    size_t place = 0;
    if (logs != NULL && hash_map_get(&logs->places, (uint64_t)date, &place)) {
        return logs->items[place];
    }
    DayLog log = {.date = date};
    memset(log.notes, NOTE_BLANK, NOTEBOOK_SIZES);
    return log;
}

static bool read_letters(char *out, size_t most, const char *text, const char *allowed,
                         Error *error) {
    text = letters_recased(text, false);
    if (strlen(text) > most || text[strspn(text, allowed)] != '\0') {
        return error_set(error, _("%1$s should be at most %2$zu of the characters '%3$s'"),
                         quoted(text), most, allowed);
    }
    for (; *text != '\0'; text++) {
        *out++ = *text;
    }
    return true;
}

static bool parse(DayLog *log, const char *text, Error *error) {
    const char *parts[LINE_PARTS];
    const char *rest = text;
    for (size_t i = 0; i < LINE_PARTS; i++) {
        if ((strchr(rest, '/') != NULL) != (i + 1 < LINE_PARTS)) {
            return error_set(
                error, _("%s should be a date, tries, hints, marks and notes, with / between"),
                quoted(text));
        }
        parts[i] = next_part(&rest);
    }
    return date_parse(parts[0], &log->date, error) &&
           number_read(parts[1], UINT32_MAX, &log->tries, error) &&
           number_read(parts[2], UINT32_MAX, &log->hints, error) &&
           read_letters(log->marks, MOST_MARKS, parts[3], "ox* ", error) &&
           read_letters(log->notes, NOTEBOOK_SIZES, parts[4], "-w0123456789", error);
}

static void store(DayLogs *logs, const DayLog *log) {
    size_t place = logs->count;
    if (!hash_map_get(&logs->places, (uint64_t)log->date, &place)) {
        logs->items = memory_reserve(logs->items, &logs->capacity, ++logs->count, sizeof *log);
        hash_map_set(&logs->places, (uint64_t)log->date, place);
    }
    logs->items[place] = *log;
}

/* Of two lines for one day, the later has the notes, and the fuller the result. */
static bool read_line(void *kept, const char *text, Error *error) {
    DayLogs *logs = kept;
    DayLog log = day_logs_get(logs, 0);
    if (!parse(&log, text, error)) {
        return false;
    }
    const DayLog before = day_logs_get(logs, log.date);
    if (day_log_is_solved(&before) || (before.tries > log.tries && !day_log_is_solved(&log))) {
        memcpy(log.marks, before.marks, sizeof log.marks);
        log.tries = before.tries;
    }
    log.hints = day_log_is_solved(&before) ? before.hints : max_u64(before.hints, log.hints);
    store(logs, &log);
    return true;
}

static void apply(void *kept, const void *payload) {
    DayLogs *logs = kept;
    const DayChange *change = payload;
    DayLog log = day_logs_get(logs, change->date);
    const bool is_open = !day_log_is_solved(&log);
    if (change->kind == DAY_NOTE) {
        log.notes[change->size - 1] = change->note;
    } else if (change->kind == DAY_HINT && is_open && log.hints < UINT32_MAX) {
        log.hints++;
    } else if (change->kind == DAY_TRY && is_open && log.tries < UINT32_MAX) {
        add_try(&log, change->right_moves, change->won);
    }
    store(logs, &log);
}

static void write_lines(Text *out, const void *kept) {
    const DayLogs *logs = kept;
    for (size_t i = 0; i < logs->count; i++) {
        fields_add(out, day_logs_part.key, day_log_text(&logs->items[i]));
    }
}

static void finish(void *kept) {
    DayLogs *logs = kept;
    free(logs->items);
    hash_map_finish(&logs->places);
}

const ProgressPart day_logs_part = {
    "day", sizeof(DayLogs), sizeof(DayChange), read_line, write_lines, apply, finish};

DayLog day_log_of(const Progress *progress, Date date) {
    return day_logs_get(progress_part(progress, &day_logs_part), date);
}
