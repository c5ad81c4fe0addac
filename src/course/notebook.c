#include "course/notebook.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/phrase.h"
#include "coach/reach.h"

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

bool notebook_can_split(const Notebook *notebook, uint64_t size) {
    Reach reach;
    reach_init_at(&reach, &notebook->daily.rules, size);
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
                 {NC_("command", "blank"), NOTE_BLANK}};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(word, words[i].word) == 0 ||
            letters_spell(word, C_("command", words[i].word))) {
            *note = words[i].note;
            return true;
        }
    }
    uint64_t worth = 0;
    const bool read = number_read(word, MOST_NOTED_WORTH, &worth, NULL);
    *note = (char)(NOTE_LOST + worth);
    return read;
}

uint64_t notebook_write(Notebook *notebook, const char *text, Error *error) {
    uint64_t size = 0;
    char note = NOTE_BLANK;
    if (!number_read(next_item(&text, " ,"), NOTEBOOK_SIZES, &size, NULL) || size == 0 ||
        !read_note(text, &note)) {
        error_set(
            error,
            _("A note is a size from 1 to %1$d, and then won, lost, blank or a worth up to %2$d"),
            NOTEBOOK_SIZES, MOST_NOTED_WORTH);
        return 0;
    }
    notebook->log.notes[size - 1] = note;
    uint64_t next = find_gap(notebook, size + 1);
    next = next == 0 && size == notebook_needed(notebook) ? notebook_first_gap(notebook) : next;
    notebook->cell = note == NOTE_BLANK ? size
                     : next > 0         ? next
                                        : min_u64(size + 1, NOTEBOOK_SIZES);
    return size;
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
        return note == NOTE_WON ? _("a won size") : _("no note yet");
    }
    if (reached->part_count > 1) {
        return phrase(_("together worth %d"), note - NOTE_LOST);
    }
    return note == NOTE_LOST && !notebook_asks_worths(notebook)
               ? _("a lost size")
               /* TRANSLATORS: After a heap's size: its Grundy value. */
               : phrase(_("worth %d"), note - NOTE_LOST);
}

const char *notebook_say_moves(const Notebook *notebook, uint64_t size) {
    Reach reach;
    reach_init_at(&reach, &notebook->daily.rules, size);
    const char **moves = (const char **)memory_new(reach.count, sizeof(const char *));
    for (size_t i = 0; i < reach.count; i++) {
        const Reached *reached = &reach.items[i];
        moves[i] = with_aside(reach_say_sizes(reached->parts, reached->part_count),
                              notebook_say_reached(notebook, reached));
    }
    const char *sizes = list_with_or(moves, reach.count);
    free((void *)moves);
    reach_finish(&reach);
    return *sizes == '\0' ? phrase(_("A heap of %s has no move."), digits(size))
                          : phrase(_("A move from %1$s leaves %2$s."), digits(size), sizes);
}

void notebook_add_text(Text *out, const Notebook *notebook) {
    const char *labels[] = {C_("notebook", "Size:"), C_("notebook", "Note:")};
    const int width = (int)max_u64(letters_width(labels[0]), letters_width(labels[1]));
    text_add(out, letters_flush_left(labels[0], width));
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        text_addf(out, "%3s", digits(size));
    }
    text_addf(out, "\n%s", letters_flush_left(labels[1], width));
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        const char *sign = notebook_sign(notebook, size);
        text_addf(out, "%3s", *sign != '\0' ? sign : ".");
    }
    text_add(out, "\n");
}
