#include "modes/daily/note_pictures.h"

#include "base/grammar.h"
#include "base/language.h"
#include "modes/daily/notebook.h"
#include "ui/boards/heaps_layout.h"
#include "ui/screens/draw.h"

enum { GAP = 3, TWO_PANES_FROM = 70, NUMBER_WIDTH = 6, SPACED_UP_TO = 10, LARGE_FROM = 150 };
enum { WORDS_FROM = 50 }; /* columns; with fewer, the stones need the room of "worth" */

typedef const char *(*SayNote)(const Notebook *notebook, uint64_t size);

static Style style_of_note(const Notebook *notebook, uint64_t size) {
    const char note = notebook_note(notebook, size);
    return notebook_is_wrong(notebook, size) ? ROLE_BAD | STYLE_BOLD
           : note == NOTE_BLANK              ? ROLE_FAINT
           : note == NOTE_LOST               ? ROLE_GOOD | STYLE_BOLD
                                             : ROLE_HINT | STYLE_BOLD;
}

/* "→ won, lost". */
static void draw_notes_after(const Notebook *notebook, SayNote say, const Change *change, int x,
                             int y) {
    x = paint_text(x, y, ROLE_FAINT, "→ ");
    if (change->parts > 1 && change->after[0] == change->after[1]) {
        paint_text(x, y, ROLE_GOOD | STYLE_BOLD, C_("note", "twins"));
        return;
    }
    for (size_t i = 0; i < change->parts; i++) {
        x = paint_text(x, y, ROLE_FAINT, i > 0 ? ", " : "");
        x = paint_text(x, y, style_of_note(notebook, change->after[i]),
                       (i > 0 ? notebook_say_briefly : say)(notebook, change->after[i]));
    }
}

/* A heap's note, and those of what the marked move would leave. With one row, only the latter. */
static void draw_note_of_heap(const HeapsLayout *heaps, SayNote say, size_t place, int x) {
    const Notebook *notebook = heaps->frame->scene->subject;
    const uint64_t size = heaps->scene->analysis.board->piles[place];
    const Change *change = edit_at(&heaps->line.edit, place);
    const int y = heaps_row(heaps, place) + max_int(stones_heap_rows(&heaps->stones) - 2, 0) / 2;
    const bool has_two_rows =
        heaps->pitch > 1 && (place + 1 < heaps->first + heaps->shown || heaps->footer_rows > 0 ||
                             heaps->stones.size > STONE_DOT);
    if (size > 0 && (has_two_rows || change == NULL)) {
        paint_text(x, y, style_of_note(notebook, size), say(notebook, size));
    }
    if (change != NULL) {
        draw_notes_after(notebook, say, change, x, y + (has_two_rows ? 1 : 0));
    }
}

static int widest_note(void) {
    return max_int(paint_width(phrase(_("worth %d"), 0)),
                   max_int(paint_width(C_("note", "won")), paint_width(C_("note", "lost")))) +
           1;
}

void notes_draw_beside_heaps(Frame *frame, Rect area) {
    const Notebook *notebook = frame->scene->subject;
    if (notebook_is_blank(notebook)) {
        position_draw(frame, area);
        return;
    }
    const BoardScene *scene = &frame->scene->board;
    const bool splits = rules_look(match_rules(scene->match))->style == BOARD_SPLITS;
    const int gap = (splits ? SPLIT_GAP : 0) + (area.width >= TWO_PANES_FROM ? GAP : 1);
    const bool is_brief = area.width < WORDS_FROM && notebook->likeness == ALIKE_BY_WORTH;
    const int notes =
        paint_width("→ ") + (is_brief ? 1 : widest_note()) + (splits ? paint_width(", ?") : 0);
    HeapsLayout heaps = {
        .frame = frame, .scene = scene, .numbers_takes = !splits, .marks_splits = splits};
    area.width -= gap + notes;
    heaps_paint(&heaps, area);
    for (size_t place = heaps.first; place < heaps.first + heaps.shown; place++) {
        if (heaps_has_line(&heaps, place)) {
            draw_note_of_heap(&heaps, is_brief ? notebook_say_briefly : notebook_say_note, place,
                              heaps.end + gap);
        }
    }
    if (heaps.heading_rows > 0) {
        paint_text(heaps.end + gap, heaps.block.y - 1, ROLE_FAINT, _("your note"));
    }
    motion_draw_leavers(&frame->motion);
    heaps_finish(&heaps);
}

/* The sizes that the riddle needs, each as a row of stones with its note. */
typedef struct {
    Frame *frame;
    const Notebook *notebook;
    uint64_t sizes[NOTEBOOK_SIZES + 1];
    int count;
    int selected;
    int stone_size;
    int pitch;
    int width;
} SizeRows;

static SizeRows measure_sizes(Frame *frame, Rect area) {
    SizeRows rows = {frame, .notebook = frame->scene->subject};
    const uint64_t selected = frame->scene->board.analysis.board->piles[0];
    for (uint64_t size = 0; size <= NOTEBOOK_SIZES; size++) {
        rows.selected = size == selected ? rows.count : rows.selected;
        if (size == 0 || size == selected || has_bit(rows.notebook->needed, (int)size)) {
            rows.sizes[rows.count++] = size;
        }
    }
    const int largest = (int)rows.sizes[rows.count - 1];
    const bool is_large = area.width >= LARGE_FROM;
    rows.stone_size =
        is_large && rows.count * STONE_PEBBLE < area.height ? STONE_PEBBLE : STONE_DOT;
    rows.pitch = stone_width(rows.stone_size) + (is_large || largest <= SPACED_UP_TO ? 1 : 0);
    rows.width = NUMBER_WIDTH + largest * rows.pitch + 1 + widest_note();
    return rows;
}

static void draw_size(const SizeRows *rows, int index, Rect row) {
    const uint64_t size = rows->sizes[index];
    const bool is_selected = index == rows->selected;
    paint_text(row.x, row.y, ROLE_SEAT_ONE, is_selected ? "❯" : "");
    paint_right(row.x + NUMBER_WIDTH - 2, row.y,
                is_selected ? ROLE_SEAT_ONE | STYLE_BOLD : ROLE_PLAIN, digits(size));
    for (int i = 0; i < (int)size; i++) {
        stone_draw((Stone){row.x + NUMBER_WIDTH + i * rows->pitch, row.y, rows->stone_size,
                           is_selected ? ROLE_SEAT_ONE : ROLE_STONE, .kind = KIND_STONE});
    }
    paint_text(row.x + row.width - widest_note(), row.y, style_of_note(rows->notebook, size),
               notebook_say_note(rows->notebook, size));
    if (size > 0) {
        frame_add_hit(rows->frame, (Hit){.area = row,
                                         .kind = HIT_COMMAND,
                                         .command = &command_go_to,
                                         .index = (size_t)size});
    }
}

/* A note depends on the smaller sizes, so as many of those as possible stay in view. */
static void draw_sizes(const SizeRows *rows, Rect area) {
    const int shown = min_int((area.height - 1) / rows->stone_size, rows->count);
    const int first = clamp_int(rows->selected + 2 - shown, 0, rows->count - shown);
    Rect block = rect_centred(area, rows->width, 1 + shown * rows->stone_size);
    paint_text(block.x + 2, rect_cut_top(&block, 1).y, ROLE_FAINT,
               squeezed(with_label(_("Your notes"), "")));
    for (int i = first; i < first + shown; i++) {
        draw_size(rows, i, rect_cut_top(&block, rows->stone_size));
    }
}

static const char *say_reached(const Scene *scene, const Reached *reached, Style *style) {
    const Notebook *notebook = scene->subject;
    const bool is_lost =
        reached->worth == 0 && (notebook->likeness == ALIKE_BY_WORTH || reached->worths[0] == 0 ||
                                reached->change.after[0] == reached->change.after[1]);
    *style = !notebook_covers(notebook, reached) ? ROLE_FAINT
             : is_lost                           ? ROLE_GOOD | STYLE_BOLD
                                                 : *style;
    return notebook_say_reached(notebook, reached);
}

void notes_draw_page(Frame *frame, Rect area) {
    area.height = min_int(area.height, frame->steady_rows - 1);
    const SizeRows rows = measure_sizes(frame, area);
    if (area.width >= TWO_PANES_FROM && area.height > GAP) {
        area = rect_centred(area, rows.width * 5 / 2 + GAP, area.height);
        draw_sizes(&rows, (Rect){area.x, area.y, rows.width, area.height});
        paint_fill((Rect){area.x + rows.width + 1, area.y, 1, area.height}, ROLE_FAINT, "│");
        area.x += rows.width + GAP;
        area.width -= rows.width + GAP;
    }
    move_list_draw(frame, area, say_reached);
}
