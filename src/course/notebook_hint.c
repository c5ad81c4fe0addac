#include "course/notebook_hint.h"

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/phrase.h"

enum { LISTED_MOVES = 5 };

static char right_note(const Notebook *notebook, uint64_t size) {
    const uint64_t worth = analysis_worth(&(Position){.rules = notebook->daily.rules}, 0, size);
    return (char)(NOTE_LOST + worth);
}

static bool is_wrong(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    const char right = right_note(notebook, size);
    return note == NOTE_WON ? right == NOTE_LOST : note != NOTE_BLANK && note != right;
}

uint64_t notebook_next_fault(const Notebook *notebook, uint64_t largest) {
    const uint64_t gap = notebook_first_gap(notebook);
    for (uint64_t size = 1; size <= largest; size++) {
        if (size == gap || is_wrong(notebook, size)) {
            return size;
        }
    }
    return 0;
}

/* The smaller sizes all have their right notes by now. */
static const char *say_method(const Notebook *notebook, const Reach *reach, uint64_t size,
                              bool worths) {
    if (reach->count == 0) {
        return phrase(_("Is there any move from a heap of %s? Whoever cannot move loses."),
                      digits(size));
    }
    if (!worths) {
        return PARAGRAPH(
            notebook_say_moves(notebook, size),
            _("A size is won if some move leaves a lost one. If no move does, it is lost."));
    }
    return PARAGRAPH(reach->count <= LISTED_MOVES
                         ? notebook_say_moves(notebook, size)
                         : phrase(_("A move from %1$s leaves something worth %2$s."), digits(size),
                                  reach_say_worths(reach, list_with_or)),
                     _("Count up from 0. The first worth that no move leaves is this heap's own."));
}

static const char *say_answer(const Reach *reach, uint64_t size, char note, bool worths) {
    if (reach->count == 0) {
        return phrase(worths ? _("A heap of %s has no move, so it is lost, and worth 0.")
                             : _("A heap of %s has no move, so it is lost."),
                      digits(size));
    }
    if (worths) {
        return phrase(_("A heap of %1$s is worth %2$c. Its moves leave something worth %3$s, and "
                        "%4$c is the first worth that is missing."),
                      digits(size), note, reach_say_worths(reach, list_with_or), note);
    }
    for (size_t i = 0; i < reach->count; i++) {
        if (reach->items[i].worth == 0) {
            return phrase(_("A heap of %1$s is won, because you can leave %2$s, which is lost for "
                            "the other player."),
                          digits(size), digits(reach->items[i].parts[0]));
        }
    }
    return phrase(
        _("A heap of %s is lost, because every move leaves the other player a size that is won."),
        digits(size));
}

const char *notebook_hint(Notebook *notebook, uint64_t size) {
    const bool worths = notebook_asks_worths(notebook);
    const char right = right_note(notebook, size);
    Reach reach;
    reach_init_at(&reach, &notebook->daily.rules, size);
    const char *text = NULL;
    if (notebook->hinted != size) {
        text = PARAGRAPH(is_wrong(notebook, size)
                             ? phrase(_("Your note for %s is not right."), digits(size))
                             : "",
                         say_method(notebook, &reach, size, worths));
    } else {
        text =
            PARAGRAPH(say_answer(&reach, size, right, worths), _("That is now in your notebook."));
        notebook->log.notes[size - 1] = (char)(worths || right == NOTE_LOST ? right : NOTE_WON);
    }
    reach_finish(&reach);
    notebook->cell = size;
    notebook->hinted = notebook->hinted != size ? size : 0;
    return text;
}
