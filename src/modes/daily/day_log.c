#include "modes/daily/day_log.h"

#include <stdlib.h>
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "coach/sentences.h"

/* A line has the date, the full board's effort, the notes, and then the efforts of the other two.
 * In version 3 of the progress file, it ends at the notes. */
enum {
    EFFORT_PARTS = 3,
    NOTES_PART = 1 + EFFORT_PARTS,
    LINE_PARTS = NOTES_PART + 1 + 2 * EFFORT_PARTS
};

static bool is_solved(const Effort *effort) {
    return strchr(effort->marks, '*') != NULL;
}

unsigned day_log_stars(const DayLog *log) {
    unsigned stars = 0;
    for (RiddleKind kind = 0; kind < RIDDLE_COUNT; kind++) {
        stars |= is_solved(&log->efforts[kind]) ? 1U << kind : 0;
    }
    return stars;
}

RiddleKind day_log_first_unsolved(const DayLog *log) {
    RiddleKind kind = 0;
    while (kind < RIDDLE_COUNT && is_solved(&log->efforts[kind])) {
        kind++;
    }
    return kind;
}

/* The oldest tries make way, whole. */
static void add_try(Effort *effort, size_t right_moves, bool won) {
    Text marks = {0};
    text_addf(&marks, *effort->marks != '\0' ? "%s " : "%s", effort->marks);
    for (size_t i = 0; i < min_size(right_moves, MOST_MARKS - 1); i++) {
        text_add(&marks, "o");
    }
    text_add(&marks, won ? "*" : "x");
    const char *kept = phrase_take(&marks);
    while (strlen(kept) > MOST_MARKS) {
        next_item(&kept, " ");
    }
    memcpy(effort->marks, kept, strlen(kept) + 1);
    effort->tries++;
}

/* "2 tries, 1 hint". */
static const char *say_effort(const Effort *effort) {
    return list_with_commas(
        (const char *[]){
            phrase(ngettext("%s try", "%s tries", effort->tries), digits(effort->tries)),
            effort->hints == 0 ? _("no hints") : say_hints(effort->hints)},
        2);
}

static const char *say_marks(const Effort *effort) {
    Text strip = {0};
    for (const char *mark = effort->marks; *mark != '\0'; mark++) {
        text_add(&strip, typeset(*mark == 'o'   ? "●"
                                 : *mark == 'x' ? "✗"
                                 : *mark == '*' ? "★"
                                                : " "));
    }
    return phrase_take(&strip);
}

void day_log_add_share(Text *out, const DayLog *log) {
    text_addf(out, "nimsum daily %s\n", date_text(log->date));
    for (RiddleKind kind = 0; kind < RIDDLE_COUNT; kind++) {
        const Effort *effort = &log->efforts[kind];
        const char *marks = *effort->marks != '\0' ? say_marks(effort) : _("not tried yet");
        text_add_line(
            out, with_label(riddle_say_kind(kind),
                            effort->tries > 0 ? with_aside(marks, say_effort(effort)) : marks));
    }
}

static const char *effort_text(const Effort *effort) {
    return phrase("%s / %s / %s", digits(effort->tries), digits(effort->hints), effort->marks);
}

static const char *day_log_text(const DayLog *log) {
    int noted = NOTEBOOK_SIZES;
    while (noted > 0 && log->notes[noted - 1] == NOTE_BLANK) {
        noted--;
    }
    return squeezed(phrase("%s / %s / %.*s / %s / %s", date_text(log->date),
                           effort_text(&log->efforts[RIDDLE_FULL_BOARD]), noted, log->notes,
                           effort_text(&log->efforts[RIDDLE_ONE_HEAP]),
                           effort_text(&log->efforts[RIDDLE_TWO_HEAPS])));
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

static bool read_effort(Effort *effort, const char *const parts[EFFORT_PARTS], Error *error) {
    return number_read(parts[0], UINT32_MAX, &effort->tries, error) &&
           number_read(parts[1], UINT32_MAX, &effort->hints, error) &&
           read_letters(effort->marks, MOST_MARKS, parts[2], "ox* ", error);
}

static bool parse(DayLog *log, const char *text, Error *error) {
    const char *parts[LINE_PARTS];
    const char *rest = text;
    size_t count = 0;
    bool has_more = true;
    for (; has_more && count < LINE_PARTS; count++) {
        has_more = strchr(rest, '/') != NULL;
        parts[count] = next_part(&rest);
    }
    if (has_more || (count != LINE_PARTS && count != NOTES_PART + 1)) {
        return error_set(error,
                         _("%s should be a date, tries, hints, marks and notes, with / between"),
                         quoted(text));
    }
    Effort *efforts = log->efforts;
    bool is_read =
        date_parse(parts[0], &log->date, error) &&
        read_effort(&efforts[RIDDLE_FULL_BOARD], parts + 1, error) &&
        read_letters(log->notes, NOTEBOOK_SIZES, parts[NOTES_PART], "-w0123456789", error);
    for (size_t kind = 0; is_read && kind != RIDDLE_FULL_BOARD; kind++) {
        if (count == LINE_PARTS) {
            is_read =
                read_effort(&efforts[kind], parts + NOTES_PART + 1 + kind * EFFORT_PARTS, error);
        } else if (is_solved(&efforts[RIDDLE_FULL_BOARD])) {
            efforts[kind].marks[0] = '*'; /* the whole day was solved, when it had one riddle */
        }
    }
    return is_read;
}

static void store(DayLogs *logs, const DayLog *log) {
    size_t place = logs->count;
    if (!hash_map_get(&logs->places, (uint64_t)log->date, &place)) {
        logs->items = memory_reserve(logs->items, &logs->capacity, ++logs->count, sizeof *log);
        hash_map_set(&logs->places, (uint64_t)log->date, place);
    }
    logs->items[place] = *log;
}

static Effort fuller(const Effort *earlier, const Effort *later) {
    if (is_solved(earlier)) {
        return *earlier;
    }
    Effort effort = earlier->tries > later->tries && !is_solved(later) ? *earlier : *later;
    effort.hints = max_u64(earlier->hints, later->hints);
    return effort;
}

/* Of two lines for one day, the later has the notes. */
static bool read_line(void *kept, const char *text, Error *error) {
    DayLogs *logs = kept;
    DayLog log = day_logs_get(logs, 0);
    if (!parse(&log, text, error)) {
        return false;
    }
    const DayLog before = day_logs_get(logs, log.date);
    for (RiddleKind kind = 0; kind < RIDDLE_COUNT; kind++) {
        log.efforts[kind] = fuller(&before.efforts[kind], &log.efforts[kind]);
    }
    store(logs, &log);
    return true;
}

static void apply(void *kept, const void *payload) {
    DayLogs *logs = kept;
    const DayChange *change = payload;
    DayLog log = day_logs_get(logs, change->date);
    Effort *effort = &log.efforts[change->riddle];
    if (change->kind == DAY_NOTE) {
        log.notes[change->size - 1] = change->note;
    } else if (change->kind == DAY_HINT && !is_solved(effort) && effort->hints < UINT32_MAX) {
        effort->hints++;
    } else if (change->kind == DAY_TRY && !is_solved(effort) && effort->tries < UINT32_MAX) {
        add_try(effort, change->right_moves, change->won);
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

bool day_logs_have_solved(const Progress *progress, RiddleKind kind) {
    const DayLogs *logs = progress_part(progress, &day_logs_part);
    for (size_t i = 0; logs != NULL && i < logs->count; i++) {
        if (logs->items[i].efforts[kind].tries > 0 && is_solved(&logs->items[i].efforts[kind])) {
            return true;
        }
    }
    return false;
}
