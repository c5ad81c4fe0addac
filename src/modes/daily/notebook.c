#include "modes/daily/notebook.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/text.h"
#include "coach/reach.h"
#include "ui/terminal/paint.h"

enum { MOST_NOTED_WORTH = 9 };

const Command command_notebook = {
    {'n'}, NC_("command", "notebook"), .help = N_("work on your notes")};
const Command command_note = {{0},
                              NC_("command", "note"),
                              .help = N_("followed by a size, and won, lost, blank or a worth"),
                              .takes = TAKES_TEXT};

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
        splits = splits || reach.items[i].change.parts > 1;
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

/* "5 lost", "5 won", "5 2" or "5 blank". Selects the next cell that is worth a look. Returns
 * the size, or 0 on an error. */
static uint64_t notebook_write(Notebook *notebook, const char *text, Error *error) {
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

/* A cell in one character: "L", "W", a digit, or "" if it is blank. */
static const char *notebook_sign(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    if (note == NOTE_BLANK || note == NOTE_WON) {
        return note == NOTE_WON ? "W" : "";
    }
    return note == NOTE_LOST && !notebook_asks_worths(notebook) ? "L" : phrase_of(&note, 1);
}

/* A lost part makes no difference to the other, and twins cancel whatever they are worth. */
static char note_of_parts(const Notebook *notebook, const Reached *reached) {
    const char left = notebook_note(notebook, reached->change.after[0]);
    const char right =
        notebook_note(notebook, reached->change.parts > 1 ? reached->change.after[1] : 0);
    if (reached->change.parts > 1 && reached->change.after[0] == reached->change.after[1]) {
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
    if (reached->change.parts > 1) {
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
        moves[i] = with_aside(reach_say_sizes(reached->change.after, reached->change.parts),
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
                          digits(size), digits(reach->items[i].change.after[0]));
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

void notebook_load(Notebook *notebook, App *app, const Daily *daily) {
    *notebook = notebook_of(daily, day_log_of(app_progress(app), daily->date));
}

/* The save also brings in what another copy has done. */
static void save(Notebook *notebook, App *app, DayChange change) {
    change.date = notebook->daily.date;
    app_record(app,
               (ProgressChange){.kind = PROGRESS_PART, .part = &day_logs_part, .payload = &change});
    notebook->log = day_log_of(app_progress(app), change.date);
}

static void save_note(Notebook *notebook, Activity *activity, uint64_t size) {
    save(notebook, activity->app,
         (DayChange){DAY_NOTE, .size = size, .note = notebook_note(notebook, size)});
    activity->scene.fresh |= FRESH_OWN;
}

bool notebook_take_note(Notebook *notebook, Activity *activity, const char *text) {
    Error error = NULL;
    const uint64_t size = notebook_write(notebook, text, &error);
    if (size == 0) {
        scene_refuse(&activity->scene, error);
        return false;
    }
    save_note(notebook, activity, size);
    return true;
}

void notebook_count_hint(Notebook *notebook, App *app) {
    save(notebook, app, (DayChange){.kind = DAY_HINT});
}

void notebook_count_try(Notebook *notebook, App *app, size_t right_moves, bool won) {
    save(notebook, app, (DayChange){DAY_TRY, .right_moves = right_moves, .won = won});
}

/* The two steps about one cell count as one hint. */
bool notebook_give_hint(Notebook *notebook, Activity *activity, uint64_t largest) {
    const uint64_t size = notebook_next_fault(notebook, largest);
    if (size == 0) {
        return false;
    }
    board_note(&activity->scene, TONE_HINT, phrase(_("Hint for size %s"), digits(size)),
               notebook_hint(notebook, size));
    if (notebook->hinted != 0) {
        notebook_count_hint(notebook, activity->app);
    } else {
        save_note(notebook, activity, size);
    }
    return true;
}

const char *notebook_say_use(bool with_worths) {
    return with_worths
               ? _("To win, leave heaps whose worths cancel out. Think of each worth as made of 4, "
                   "2 and 1, so that 3 is 2 + 1. Two of the same number cancel.")
               : _("To win, make sure that every heap is a lost size after each of your moves.");
}

void notebook_leave_result(const Notebook *notebook, App *app) {
    text_clear(&app->farewell);
    if (day_log_is_solved(&notebook->log)) {
        day_log_add_share(&app->farewell, &notebook->log);
    }
}

enum { CELLS = NOTEBOOK_SIZES + 1, LEAST_PITCH = 3, MOST_PITCH = 5, LABEL_WIDTH = 8, GAP = 2 };

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    const Notebook *notebook;
    bool is_edited;   /* so that its cell is selected */
    uint64_t present; /* a bit for each size that is on the board */
    uint64_t left;    /* and for each that the marked move, or any from the selected size, leaves */
} Strip;

static uint64_t sizes_left_by(const Position *board, Move move) {
    const Change change = position_edit(board, move).changes[0];
    return bit_value((int)change.after[0]) | bit_value((int)change.after[change.parts - 1]);
}

static void find_sizes(Strip *strip) {
    const BoardScene *scene = strip->scene;
    const Position *board = scene->analysis.board;
    for (size_t i = 0; i < board->count; i++) {
        strip->present |= board->piles[i] > 0 ? bit_value((int)board->piles[i]) : 0;
    }
    for (Move move = NO_MOVE;
         strip->is_edited && move_exists(move = position_next_move(board, move));) {
        strip->left |= sizes_left_by(board, move);
    }
    if (position_allows(board, board_mark(scene))) {
        strip->left = sizes_left_by(board, board_mark(scene));
    }
}

static void draw_cell(const Strip *strip, Rect cell, uint64_t size) {
    const Notebook *notebook = strip->notebook;
    const char *sign = notebook_sign(notebook, size);
    const bool is_lost = notebook_note(notebook, size) == NOTE_LOST;
    const Style name = has_bit(strip->left, (int)size) ? ROLE_SEAT_ONE | STYLE_BOLD | STYLE_INVERSE
                       : has_bit(strip->present, (int)size)
                           ? ROLE_STONE | STYLE_BOLD | STYLE_INVERSE
                       : size > notebook_needed(notebook) ? ROLE_FAINT
                                                          : ROLE_PLAIN;
    const int middle = cell.x + cell.width / 2;
    paint_right(middle + 1, cell.y, name, digits(size));
    const int y = cell.y + 1;
    if (*sign == '\0') {
        paint_text(middle, y, ROLE_FAINT, typeset("·"));
    } else {
        paint_text(middle - paint_width(sign) / 2, y, is_lost ? ROLE_HINT : ROLE_STRONG, sign);
    }
    if (strip->is_edited && size == notebook->cell) {
        paint_text(cell.x, y, ROLE_STONE | STYLE_BOLD, "[");
        paint_text(cell.x + cell.width - 1, y, ROLE_STONE | STYLE_BOLD, "]");
    }
    if (size > 0) {
        frame_add_hit(strip->frame,
                      (Hit){cell, strip->scene->stage == STAGE_PLAY ? HIT_KEY : HIT_COMMAND,
                            .command = &command_go_to, .key = command_notebook.keys[0],
                            .index = (size_t)size});
    }
}

/* Where not all fit, those in view end just after the size that is being looked at. */
static int first_in_view(const BoardScene *scene, int shown) {
    const Position *board = scene->analysis.board;
    const uint64_t size = board->piles[min_size(board_focus(scene), board->count - 1)];
    return clamp_int((int)size + 2 - shown, 0, CELLS - shown);
}

void notebook_strip_draw(Frame *frame, Rect *area) {
    const int pitch = area->width >= LABEL_WIDTH + CELLS * MOST_PITCH ? MOST_PITCH : LEAST_PITCH;
    Strip strip = {.frame = frame,
                   .scene = &frame->scene->board,
                   .notebook = frame->scene->subject,
                   .is_edited = scene_asks_own(frame->scene)};
    find_sizes(&strip);
    const int shown = min_int(area->width / pitch, CELLS);
    const int words =
        max_int(paint_width(C_("notebook", "size")), paint_width(C_("notebook", "note"))) + GAP;
    const int label = area->width >= words + CELLS * pitch ? words : 0;
    const int rows = 2;
    const Rect block = rect_centred(rect_cut_top(area, rows), label + shown * pitch, rows);
    if (label > 0) {
        paint_text(block.x, block.y, ROLE_FAINT, C_("notebook", "size"));
        paint_text(block.x, block.y + 1, ROLE_FAINT, C_("notebook", "note"));
    }
    const int first = first_in_view(strip.scene, shown);
    for (int i = 0; i < shown; i++) {
        draw_cell(&strip, (Rect){block.x + label + i * pitch, block.y, pitch, rows},
                  (uint64_t)first + (uint64_t)i);
    }
    rect_cut_top(area, frame_is_roomy(frame) ? 1 : 0);
}

void notebook_print(Text *out, const Scene *scene) {
    if ((scene->fresh & FRESH_OWN) != 0) {
        notebook_add_text(out, scene->subject);
    }
}

const Presenter notebook_presenter = {.draw_above = notebook_strip_draw,
                                      .print_aside = notebook_print};
