/* A slate whose numbers stand in one row and go from its ends, over a button for each move. */
#include "base/grammar.h"
#include "base/language.h"
#include "state/notation.h"
#include "ui/boards/slate.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { REACH = 2, BUTTONS = 2 * REACH, GAP_WIDTH = 3, WORDY_WIDTH = 68, UNDER_ROWS = 2 };

/* A row that is too long loses its smudges first, then the lamps that are out of reach, and then
 * its middle. */
typedef struct {
    Chalk chalk;
    size_t first; /* place */
    int count;
    int inner; /* the width of a number that is out of reach */
    int head;  /* how many are shown from the left, and from the right */
    int tail;
    Rect area;
} Row;

/* From left to right. Any may be NO_MOVE. */
static void list_buttons(const Position *board, Move buttons[BUTTONS]) {
    const Move left = position_seek(board, 0, 1);
    const Move right = position_seek(board, board->count - 1, -1);
    const bool has_two = left.place != right.place;
    buttons[0] = left;
    buttons[1] = has_two ? position_nudge(board, left, NUDGE_MORE) : NO_MOVE;
    buttons[2] = has_two ? position_nudge(board, right, NUDGE_MORE) : NO_MOVE;
    buttons[3] = has_two ? right : NO_MOVE;
}

Move slate_step_along_row(const Frame *frame, Move from, Steer arrow) {
    const int step = arrow == STEER_LEFT ? -1 : 1;
    Move buttons[BUTTONS];
    list_buttons(frame->scene->board.analysis.board, buttons);
    int next = step < 0 ? 0 : BUTTONS - 1;
    for (int i = 0; i < BUTTONS && move_exists(from); i++) {
        next = move_equals(buttons[i], from) ? clamp_int(i + step, 0, BUTTONS - 1) : next;
    }
    return move_exists(buttons[next]) ? buttons[next] : buttons[0];
}

/* Of so many numbers, counted from either end. */
static int span_of(const Row *row, int count) {
    return min_int(count, REACH) * row->chalk.pitch + max_int(count - REACH, 0) * row->inner;
}

static bool has_gap(const Row *row) {
    return row->head + row->tail < row->count;
}

static int width_of(const Row *row) {
    return span_of(row, row->head) + span_of(row, row->tail) + (has_gap(row) ? GAP_WIDTH : 0);
}

static Row row_of(Chalk chalk, size_t first, size_t count) {
    return (Row){chalk, first, (int)count, chalk.pitch, (int)count / 2, ((int)count + 1) / 2, {0}};
}

static Row shortened_row(const Slate *slate) {
    const Position *board = &slate->lighting.board;
    const size_t first = position_seek(board, 0, 1).place;
    Row row = row_of(chalk_of(slate, 0, true), first, (size_t)slate->lighting.analysis.tally.count);
    row.inner = width_of(&row) <= slate->room.width ? row.inner : row.chalk.width + 1;
    while (width_of(&row) > slate->room.width && row.tail + row.head > 2) {
        *(row.tail > row.head ? &row.tail : &row.head) -= 1;
    }
    return row;
}

static Row choose_row(const Slate *slate) {
    const size_t count = slate->lighting.board.count;
    for (int scale = theme_is_ascii() ? 0 : CHALK_MOST_SCALE; scale >= 0; scale--) {
        for (int tight = 0; tight <= 1; tight++) {
            Chalk chalk = chalk_of(slate, scale, tight == 1);
            const int most = slate->room.width / (int)count;
            if (chalk.pitch <= most &&
                (scale == 0 || chalk.height + UNDER_ROWS < slate->room.height)) {
                chalk.pitch = min_int(most, chalk.pitch * 3 / 2);
                return row_of(chalk, 0, count);
            }
        }
    }
    return shortened_row(slate);
}

/* A number that is left out has the gap for its cell. */
static Rect cell_of(const Row *row, size_t place) {
    const int index = (int)(place - row->first);
    const int back = row->count - 1 - index;
    Rect cell = {row->area.x + span_of(row, row->head), row->area.y, GAP_WIDTH, row->chalk.height};
    if (index < row->head) {
        cell.x = row->area.x + span_of(row, index);
        cell.width = span_of(row, index + 1) - span_of(row, index);
    } else if (back < row->tail) {
        cell.x = row->area.x + row->area.width - span_of(row, back + 1);
        cell.width = span_of(row, back + 1) - span_of(row, back);
    }
    return cell;
}

/* The least move that would erase this number. */
static Move move_through(const Slate *slate, const Move buttons[BUTTONS], size_t place) {
    static const int order[BUTTONS] = {0, 3, 1, 2};
    const Position *board = &slate->lighting.board;
    for (int i = 0; i < BUTTONS; i++) {
        if (move_exists(buttons[order[i]]) && lighting_covers(board, buttons[order[i]], place)) {
            return buttons[order[i]];
        }
    }
    return NO_MOVE;
}

static void draw_numbers(const Slate *slate, const Row *row, const Move buttons[BUTTONS]) {
    const Lighting *lighting = &slate->lighting;
    const bool has_lost = move_exists(lighting->fatal);
    const Move mark = has_lost ? lighting->fatal : lighting->mark;
    const Role role = has_lost ? ROLE_CHALK_FATAL : ROLE_CHALK_MARK;
    Rect marked[2] = {{0}, {0}}; /* the first cell and the last */
    for (int index = 0; index < row->count; index++) {
        const size_t place = row->first + (size_t)index;
        const Rect cell = cell_of(row, place);
        const bool is_marked = move_exists(mark) && lighting_covers(&lighting->board, mark, place);
        const bool is_shown = index < row->head || index >= row->count - row->tail;
        marked[0] = is_marked && marked[0].width == 0 ? cell : marked[0];
        marked[1] = is_marked ? cell : marked[1];
        if (is_shown) {
            chalk_draw(slate, &row->chalk, cell, place, is_marked ? role : ROLE_CHALK);
            frame_add_hit(
                slate->frame,
                (Hit){.area = cell, .kind = HIT_MOVE, .move = move_through(slate, buttons, place)});
        } else if (index == row->head) {
            paint_centred(cell.x, cell.y, cell.width, ROLE_CHALK_FAINT, "…");
        }
    }
    if (marked[0].width > 0) {
        chalk_draw_brackets(&row->chalk, marked[0], marked[1], role);
    }
}

static void draw_wall(const Row *row, const Emphasis *emphasis, int y) {
    const Rect first = cell_of(row, emphasis->wall_start);
    const Rect last = cell_of(row, emphasis->wall_start + emphasis->wall_count - 1);
    const int width = last.x + last.width - first.x;
    paint_fill((Rect){first.x, y, width, 1}, ROLE_CHALK_FATAL, "═");
    paint_text(first.x, y, ROLE_CHALK_FATAL, "╚");
    paint_text(first.x + width - 1, y, ROLE_CHALK_FATAL, "╝");
    const char *wall = phrase(" %s ", C_("in Ends", "wall"));
    if (width > paint_width(wall)) {
        paint_centred(first.x, y, width, ROLE_CHALK_FATAL | STYLE_BOLD, wall);
    }
}

typedef enum { WORDING_FULL, WORDING_SHORT, WORDING_BARE } Wording;

static const char *say_button(const Slate *slate, Move move, Wording wording) {
    const Caption caption = chalk_caption(slate, move, 0);
    const char *name = notation_move(&slate->lighting.board, FORM_BRIEF, move);
    if (wording == WORDING_FULL) {
        return phrase("[%s]", *caption.words != '\0' ? with_label(name, caption.words) : name);
    }
    const Position *board = &slate->lighting.board;
    const bool is_left = move.place == position_seek(board, 0, 1).place;
    const char *bare =
        phrase(is_left ? "[← %s]" : "[%s →]", digits(position_edit(board, move).count));
    return phrase("%s%s", wording == WORDING_SHORT ? name : bare, caption.sign);
}

static int buttons_width(const Slate *slate, const Move buttons[BUTTONS], Wording wording) {
    int width = -1;
    for (int i = 0; i < BUTTONS; i++) {
        width +=
            move_exists(buttons[i]) ? paint_width(say_button(slate, buttons[i], wording)) + 1 : 0;
    }
    return width;
}

static Wording choose_wording(const Slate *slate, const Move buttons[BUTTONS], int room) {
    if (room >= WORDY_WIDTH && buttons_width(slate, buttons, WORDING_FULL) <= room) {
        return WORDING_FULL;
    }
    return buttons_width(slate, buttons, WORDING_SHORT) <= room ? WORDING_SHORT : WORDING_BARE;
}

/* Each pair stands at its own end. The count goes between them, if there is room. */
static void draw_buttons(const Slate *slate, const Move buttons[BUTTONS], Rect line) {
    static const int order[BUTTONS] = {0, 1, 3, 2};
    const Lighting *lighting = &slate->lighting;
    const Wording wording = choose_wording(slate, buttons, line.width);
    for (int i = 0; i < BUTTONS; i++) {
        const Move move = buttons[order[i]];
        if (!move_exists(move)) {
            continue;
        }
        const Caption caption = chalk_caption(slate, move, 0);
        const char *label = say_button(slate, move, wording);
        const int width = paint_width(label);
        const Rect button = {i < REACH ? line.x : line.x + line.width - width, line.y, width, 1};
        const bool marked = move_equals(move, lighting->mark) || move_equals(move, lighting->fatal);
        paint_text(button.x, line.y, caption.role | (marked ? STYLE_INVERSE | STYLE_BOLD : 0U),
                   label);
        frame_add_hit(slate->frame, (Hit){.area = button, .kind = HIT_MOVE, .move = move});
        line.x += i < REACH ? width + 1 : 0;
        line.width -= width + 1;
    }
    const char *count = phrase(ngettext("%s number", "%s numbers", lighting->analysis.tally.count),
                               digits(lighting->analysis.tally.count));
    if (paint_width(count) <= line.width) {
        paint_centred(line.x, line.y, line.width, ROLE_CHALK_FAINT, count);
    }
}

static void draw_row(const Slate *slate) {
    const Emphasis *emphasis = &slate->frame->scene->board.emphasis;
    Row row = choose_row(slate);
    const int spare = max_int(slate->room.height - row.chalk.height, 0);
    const int top = spare > UNDER_ROWS ? 1 : 0;
    const int under = min_int(spare, UNDER_ROWS);
    const int width =
        min_int(max_int(width_of(&row), WORDY_WIDTH + GAP_WIDTH * REACH), slate->room.width);
    const Rect inside = slate_put_up(slate, width, top + row.chalk.height + under);
    const int below = inside.y + top + row.chalk.height;
    row.area = (Rect){rect_centred(inside, width_of(&row), 1).x, inside.y + top, width_of(&row), 1};

    Move buttons[BUTTONS];
    list_buttons(&slate->lighting.board, buttons);
    draw_numbers(slate, &row, buttons);
    const bool has_wall = emphasis->wall_count > 0 && under > 0;
    if (has_wall) {
        draw_wall(&row, emphasis, below);
    }
    if (under > (has_wall ? 1 : 0) && slate->lighting.is_open) {
        draw_buttons(slate, buttons, (Rect){inside.x, below + under - 1, inside.width, 1});
    }
}

void slate_draw_row(Frame *frame, Rect area) {
    slate_draw_with(frame, area, draw_row);
}
