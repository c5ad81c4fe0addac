#include "course/notebook.h"

#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/number.h"
#include "base/phrase.h"

enum { MOST_NOTED_WORTH = 9 };

Notebook notebook_of(const Daily *daily, DayLog log) {
    Notebook notebook = {*daily, .log = log};
    notebook.has_splits = notebook_can_split(&notebook, NOTEBOOK_SIZES);
    notebook.cell = max_u64(notebook_first_gap(&notebook), 1);
    return notebook;
}

char notebook_note(const Notebook *notebook, uint64_t size) {
    return (char)(size == 0 ? NOTE_LOST : notebook->log.notes[size - 1]);
}

uint64_t notebook_needed(const Notebook *notebook) {
    return notebook->daily.heaps[notebook->daily.count - 1];
}

void notebook_reach(Reach *reach, const Notebook *notebook, uint64_t size) {
    const Position board = POSITION_OF_ONE(notebook->daily.rules, &size);
    const Analysis analysis = analyse(&board);
    reach_init(reach, &analysis);
}

bool notebook_can_split(const Notebook *notebook, uint64_t size) {
    Reach reach;
    notebook_reach(&reach, notebook, size);
    bool splits = false;
    for (size_t i = 0; i < reach.count; i++) {
        splits = splits || reach.items[i].part_count > 1;
    }
    reach_finish(&reach);
    return splits;
}

/* Two heaps together cannot be judged by won and lost alone, so splits need worths from the start.
 */
bool notebook_asks_worths(const Notebook *notebook) {
    const char *notes = notebook->log.notes;
    const size_t needed = (size_t)notebook_needed(notebook);
    const bool has_begun = strcspn(notes, "123456789") < needed;
    return notebook->daily.needs_worths &&
           (has_begun || memchr(notes, NOTE_BLANK, needed) == NULL || notebook->has_splits);
}

static uint64_t find_gap(const Notebook *notebook, uint64_t from) {
    const bool worths = notebook_asks_worths(notebook);
    for (uint64_t size = from; size <= notebook_needed(notebook); size++) {
        const char note = notebook_note(notebook, size);
        if (note == NOTE_BLANK || (note == NOTE_WON && worths)) {
            return size;
        }
    }
    return 0;
}

uint64_t notebook_first_gap(const Notebook *notebook) {
    return find_gap(notebook, 1);
}

static bool read_note(const char *word, char *note) {
    static const struct {
        const char *word;
        char note;
    } words[] = {{"won", NOTE_WON},
                 {"w", NOTE_WON},
                 {"lost", NOTE_LOST},
                 {"l", NOTE_LOST},
                 {"blank", NOTE_BLANK}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(word, words[i].word) == 0) {
            *note = words[i].note;
            return true;
        }
    }
    uint64_t worth = 0;
    const bool read = number_read(word, MOST_NOTED_WORTH, &worth, NULL);
    *note = (char)(NOTE_LOST + worth);
    return read;
}

bool notebook_write(Notebook *notebook, const char *text, Error *error) {
    uint64_t size = 0;
    char note = NOTE_BLANK;
    if (!number_read(next_item(&text, " ,"), NOTEBOOK_SIZES, &size, NULL) || size == 0 ||
        !read_note(text, &note)) {
        return error_set(
            error, "A note is a size from 1 to %d, and then won, lost, blank or a worth up to %d",
            NOTEBOOK_SIZES, MOST_NOTED_WORTH);
    }
    notebook->log.notes[size - 1] = note;
    uint64_t next = find_gap(notebook, size + 1);
    next = next == 0 && size == notebook_needed(notebook) ? notebook_first_gap(notebook) : next;
    notebook->cell = note == NOTE_BLANK ? size
                     : next > 0         ? next
                                        : min_u64(size + 1, NOTEBOOK_SIZES);
    return true;
}

const char *notebook_sign(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    if (note == NOTE_BLANK || note == NOTE_WON) {
        return note == NOTE_WON ? "W" : "";
    }
    return note == NOTE_LOST && !notebook_asks_worths(notebook) ? "L" : phrase_of(&note, 1);
}

/* A lost part makes no difference to the other, and twins cancel whatever they are worth. */
static char note_of_parts(const Notebook *notebook, const Reached *reached) {
    const char left = notebook_note(notebook, reached->parts[0]);
    const char right = notebook_note(notebook, reached->part_count > 1 ? reached->parts[1] : 0);
    if (reached->part_count > 1 && reached->parts[0] == reached->parts[1]) {
        return NOTE_LOST;
    }
    if (left == NOTE_LOST || right == NOTE_LOST) {
        return (char)(left == NOTE_LOST ? right : left);
    }
    return (char)(is_digit(left) && is_digit(right) ? NOTE_LOST + ((left - '0') ^ (right - '0'))
                                                    : NOTE_BLANK);
}

const char *notebook_say_reached(const Notebook *notebook, const Reached *reached) {
    const char note = note_of_parts(notebook, reached);
    if (note == NOTE_BLANK || note == NOTE_WON) {
        return note == NOTE_WON ? "a won size" : "no note yet";
    }
    if (reached->part_count > 1) {
        return phrase("together worth %d", note - NOTE_LOST);
    }
    return note == NOTE_LOST && !notebook_asks_worths(notebook)
               ? "a lost size"
               : phrase("worth %d", note - NOTE_LOST);
}

const char *notebook_say_moves(const Notebook *notebook, uint64_t size) {
    Reach reach;
    notebook_reach(&reach, notebook, size);
    Text list = {0};
    for (size_t i = 0; i < reach.count; i++) {
        const Reached *reached = &reach.items[i];
        text_add(&list, i == 0 ? "" : i + 1 < reach.count ? ", " : " or ");
        text_addf(&list, reached->part_count > 1 ? "%s and %s" : "%s", digits(reached->parts[0]),
                  digits(reached->parts[1]));
        text_addf(&list, " (%s)", notebook_say_reached(notebook, reached));
    }
    reach_finish(&reach);
    return list.length == 0 ? phrase("A heap of %s has no move.", digits(size))
                            : phrase("A move from %s leaves %s.", digits(size), phrase_take(&list));
}

void notebook_add_text(Text *out, const Notebook *notebook) {
    text_add(out, "Size:");
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        text_addf(out, "%3s", digits(size));
    }
    text_add(out, "\nNote:");
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        const char *sign = notebook_sign(notebook, size);
        text_addf(out, "%3s", *sign != '\0' ? sign : ".");
    }
    text_add(out, "\n");
}
