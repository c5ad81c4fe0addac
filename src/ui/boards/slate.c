#include "ui/boards/slate.h"

#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "ui/boards/binary_table.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/stone.h"

/* One number on a slate: its digits, its lamps, its brackets and what is said under it. */

enum { BRACKETS = 2, LEAST_PITCH = 6 }; /* which leaves room for a caption */

/* Under the largest digits, a dot would be too small for the back of a room. */
static int lamp_size(const Chalk *chalk) {
    return chalk->scale == CHALK_MOST_SCALE ? STONE_PEBBLE : STONE_DOT;
}

static int lamp_pitch(const Chalk *chalk) {
    return stone_width(lamp_size(chalk)) + (chalk->tight || lamp_size(chalk) > STONE_DOT ? 0 : 1);
}

static int lamps_width(const Chalk *chalk) {
    return (chalk->lamps - 1) * lamp_pitch(chalk) + stone_width(lamp_size(chalk));
}

static int digits_width(int scale, const char *text) {
    return scale > 0 ? pixels_text_size(strlen(text), scale).width : (int)strlen(text);
}

Chalk chalk_of(const Slate *slate, int scale, bool tight) {
    const int digits_wide = digits_width(scale, digits(board_largest(&slate->frame->scene->board)));
    Chalk chalk = {scale, tight, slate->lighting.room == LAMPS_ALL ? slate->lighting.columns : 0,
                   .rows = scale > 0 ? pixels_text_size(1, scale).height : 1};
    const int lamps_wide = chalk.lamps > 0 ? lamps_width(&chalk) : 0;
    chalk.height = chalk.rows + (chalk.lamps > 0 ? lamp_size(&chalk) : 0);
    if (scale > 0) {
        chalk.width = max_int(digits_wide + 2 * (scale / 2 + (tight ? 0 : 1)), lamps_wide);
        chalk.pitch = chalk.width + BRACKETS + 1 + (tight ? 0 : scale / 2);
    } else {
        chalk.width = digits_wide + (tight ? 0 : 2);
        chalk.pitch = max_int(max_int(chalk.width + BRACKETS, lamps_wide + (tight ? 1 : 3)),
                              tight ? 0 : LEAST_PITCH);
    }
    return chalk;
}

static void draw_lamps(const Chalk *chalk, Rect cell, uint64_t number) {
    const int left = rect_centred(cell, lamps_width(chalk), 1).x;
    for (int bit = 0; bit < chalk->lamps; bit++) {
        const bool lit = has_bit(number, bit);
        const Stone lamp = {left + (chalk->lamps - 1 - bit) * lamp_pitch(chalk),
                            cell.y + chalk->rows,
                            lamp_size(chalk),
                            lit ? ROLE_CHALK_MARK : ROLE_CHALK_FAINT,
                            lit ? STONE_SOLID : STONE_HOLLOW,
                            .kind = KIND_LAMP};
        if (lamp.size == STONE_DOT) {
            paint_text(lamp.x, lamp.y, lamp.style, lamp_glyph(lit));
        } else {
            stone_draw(lamp);
        }
    }
}

void chalk_draw(const Slate *slate, const Chalk *chalk, Rect cell, size_t place, Role role) {
    const Position *board = &slate->lighting.board;
    const uint64_t number = board->vacant[place]
                                ? board_first_size(&slate->frame->scene->board, place)
                                : board->piles[place];
    const int width = digits_width(chalk->scale, digits(number));
    const int x = rect_centred(cell, width, 1).x;
    if (board->vacant[place]) {
        paint_fill((Rect){x, cell.y, width, chalk->rows}, ROLE_CHALK_FAINT, "░");
        return;
    }
    if (chalk->scale > 0) {
        pixels_text(x, cell.y, chalk->scale, role, digits(number));
    } else {
        paint_text(x, cell.y, role | STYLE_BOLD, digits(number));
    }
    if (slate->lighting.shown == LAMPS_ALL && lamps_width(chalk) < cell.width) {
        draw_lamps(chalk, cell, number);
    }
}

void chalk_draw_brackets(const Chalk *chalk, Rect first, Rect last, Role role) {
    const int xs[] = {rect_centred(first, chalk->width, 1).x - 1,
                      rect_centred(last, chalk->width, 1).x + chalk->width};
    for (int side = 0; side < 2; side++) {
        if (chalk->scale == 0) {
            paint_text(xs[side], first.y, role, side == 0 ? "[" : "]");
            continue;
        }
        paint_fill((Rect){xs[side], first.y, 1, chalk->height}, role, "│");
        paint_text(xs[side], first.y - 1, role, side == 0 ? "╭" : "╮");
        paint_text(xs[side], first.y + chalk->height, role, side == 0 ? "╰" : "╯");
    }
}

Caption chalk_caption(const Slate *slate, Move move, int room) {
    const Lighting *lighting = &slate->lighting;
    if (slate->frame->scene->board.stage == STAGE_EXPLORE) {
        return who_wins_by(&lighting->analysis, move)
                   ? (Caption){C_("under a number", "wins"), "✓", ROLE_CHALK_MARK}
                   : (Caption){C_("under a number", "loses"), "✗", ROLE_CHALK_FATAL};
    }
    if (!lighting->tells_fatal) {
        return (Caption){"", "", ROLE_CHALK};
    }
    const uint64_t left = table_preview(&lighting->analysis, move).sum;
    if (left == 0) {
        return (Caption){C_("under a number", "fatal"), "✗", ROLE_CHALK_FATAL};
    }
    const char *sum = phrase(_("XOR %s"), digits(left));
    return (Caption){lighting->tabled && paint_width(sum) + 2 < room ? sum
                                                                     : C_("under a number", "safe"),
                     "✓", ROLE_CHALK_FAINT};
}

/* The lamps of the whole board, over its slate. After a loss they are shown before and after. */

enum { GAP = 2, ARROW_WIDTH = 3 };

typedef struct {
    const Lighting *lighting;
    int size;
    int pitch;
    int sets;
    int progress; /* of the latest flip */
    bool has_row_below;
} LampRow;

const char *lamp_glyph(bool lit) {
    static const char *const glyphs[2][2] = {{"○", "●"}, {".", "*"}};
    return glyphs[theme_is_ascii()][lit];
}

static int width_of(const LampRow *row) {
    return row->sets * (row->lighting->columns * row->pitch + ARROW_WIDTH) - ARROW_WIDTH;
}

/* A lamp of even size would have no middle row for its number. */
static LampRow lay_out_lamps(const Frame *frame, const Lighting *lighting, Rect area) {
    const Motion *motion = &frame->motion;
    LampRow row = {lighting, .sets = move_exists(lighting->fatal) ? 2 : 1,
                   .progress = motion->after_move ? motion_progress(motion) : MOTION_WHOLE};
    const int largest = theme_is_ascii() ? STONE_DOT : min_int(area.height, LARGEST_STONE);
    for (row.size = largest - 1 + largest % 2; row.size > STONE_DOT; row.size -= 2) {
        row.pitch = stone_width(row.size) + GAP;
        if (width_of(&row) <= area.width) {
            return row;
        }
    }
    row.pitch = paint_width(phrase(" ● %s  ", digits(bit_value(lighting->columns - 1))));
    return row;
}

static void draw_lamp(const LampRow *row, int x, int y, int bit, int glow) {
    const char *name = digits(bit_value(bit));
    const bool lit = 2 * glow > MOTION_WHOLE;
    const Style style = lit ? ROLE_HINT | STYLE_INVERSE | STYLE_BOLD : ROLE_FAINT;
    if (row->size == STONE_DOT) {
        paint_text(x, y, style, phrase(" %s %s ", lamp_glyph(lit), name));
        return;
    }
    const int size = (row->size * glow + MOTION_WHOLE / 2) / MOTION_WHOLE;
    const int inset = (row->size - size) / 2;
    if (size < row->size) {
        stone_draw((Stone){x, y, row->size, ROLE_FAINT, STONE_HOLLOW, .kind = KIND_LAMP});
    }
    if (size > STONE_DOT) {
        stone_draw((Stone){x + row->size - size, y + inset, size, ROLE_HINT, STONE_SOLID,
                           .kind = KIND_LAMP});
    }
    const Rect large = pixels_text_size(strlen(name), 1);
    const Rect face = {x, y, stone_width(row->size), row->size};
    if (large.width + 2 * GAP < face.width) {
        const Rect middle = rect_centred(face, large.width, large.height);
        pixels_text(middle.x, middle.y, 1, style, name);
    } else {
        paint_centred(x, y + row->size / 2, face.width, style, name);
    }
}

static void draw_set(const LampRow *row, int x, int y, uint64_t lit, uint64_t flipping) {
    for (int bit = row->lighting->columns - 1; bit >= 0; bit--, x += row->pitch) {
        const int reached = has_bit(flipping, bit) ? row->progress : MOTION_WHOLE;
        draw_lamp(row, x, y, bit, has_bit(lit, bit) ? reached : MOTION_WHOLE - reached);
        if (row->has_row_below && has_bit(row->lighting->pointed, bit)) {
            paint_centred(x, y + row->size, row->pitch - GAP, ROLE_STRONG, "▲");
        }
    }
}

static void draw_labels(const LampRow *row, Rect area, Rect block, int y) {
    const char *label =
        row->sets == 1 ? _("The board's lamps") :
                       /* TRANSLATORS: Beside the lamps as they were before the last move. */
            _("Before");
    if (paint_width(label) + GAP <= block.x - area.x) {
        paint_right(block.x - GAP, y, ROLE_PLAIN, label);
        paint_text(block.x + block.width, y, ROLE_BAD | STYLE_BOLD,
                   /* TRANSLATORS: Beside the lamps, when none is lit. */
                   row->sets == 1 ? "" : _("All out"));
    }
}

/* At the foot of `area`. */
static void lamp_row_draw(const Frame *frame, const Lighting *lighting, Rect area) {
    LampRow row = lay_out_lamps(frame, lighting, area);
    row.has_row_below = area.height > row.size;
    const uint64_t lit = lighting->analysis.tally.sum;
    const int top = area.y + max_int(area.height - row.size - 1, 0);
    const int middle = top + row.size / 2;
    if (width_of(&row) > area.width + 1) {
        paint_centred(
            area.x, middle, area.width, ROLE_HINT,
            phrase(row.sets == 1 ? _("The XOR is %s.") : _("The XOR was %s."), digits(lit)));
        return;
    }
    const Rect block = rect_centred(area, width_of(&row), 1);
    draw_labels(&row, area, block, middle);
    draw_set(&row, block.x, top, lit, row.sets == 1 ? lighting->flipped : 0);
    if (row.sets == 2) {
        const int arrow = block.x + lighting->columns * row.pitch;
        paint_text(arrow, middle, ROLE_STRONG, "→");
        draw_set(&row, arrow + ARROW_WIDTH, top, 0, lit);
    }
}

void slate_draw_last_lamps(Frame *frame, Rect *area) {
    enum { LEAST_SCORE_ROWS = 5, SCORE_ROWS = 10 };
    const BoardScene *scene = &frame->scene->board;
    if (!match_has_lamps(scene->match) || area->height <= LEAST_SCORE_ROWS) {
        return;
    }
    Lighting lighting;
    lighting_init(&lighting, scene);
    if (move_exists(lighting.fatal)) {
        const int rows =
            clamp_int(area->height - SCORE_ROWS, 1, stone_most_size(frame->screen) + 1);
        lamp_row_draw(frame, &lighting, rect_cut_top(area, rows));
    }
    lighting_finish(&lighting);
}

enum { WIDE = 120, MARGIN = 2, AIRY_ROWS = 10 };

static void lay_out(Slate *slate, Frame *frame, Rect area) {
    const Lighting *lighting = &slate->lighting;
    lighting_init(&slate->lighting, &frame->scene->board);
    int lamp_rows = 0;
    if (lighting->tabled) {
        area = table_draw_beside(
            frame, area.width > WIDE ? rect_centred(area, area.width * 5 / 6, area.height) : area);
    } else if (lighting->room != LAMPS_NONE) {
        area.height = min_int(area.height, frame->steady_rows);
        lamp_rows = area.height >= AIRY_ROWS ? 2 : 1;
    }
    const int inside = 2 + (lighting->tells_fatal ? 2 : 0) + (lighting->room == LAMPS_ALL ? 1 : 0);
    slate->frame = frame;
    slate->area = area;
    slate->border = area.height - lamp_rows >= inside + 2 ? 1 : 0;
    slate->room = (Rect){.width = area.width - 2 * MARGIN,
                         .height = area.height - lamp_rows - 2 * slate->border};
}

void slate_draw_with(Frame *frame, Rect area, void (*draw)(const Slate *slate)) {
    Slate slate;
    lay_out(&slate, frame, area);
    if (slate.area.width > 0) {
        draw(&slate);
    }
    lighting_finish(&slate.lighting);
}

static void draw_name_plate(const BoardScene *scene, Rect board) {
    if (board_shows_seats(scene) && board_is_turn(scene)) {
        const Seat seat = match_turn(scene->match);
        paint_centred(board.x + MARGIN, board.y, board.width - 2 * MARGIN,
                      theme_seat(seat) | STYLE_INVERSE | STYLE_BOLD,
                      phrase("  %s  ", say_turn(&scene->match->seating, seat)));
    }
}

Rect slate_put_up(const Slate *slate, int width, int height) {
    const int rows = height + 2 * slate->border;
    const int lamp_rows =
        slate->lighting.room == LAMPS_NONE
            ? 0
            : clamp_int(slate->area.height - rows, 0, stone_most_size(slate->frame->screen) + 1);
    Rect board = rect_centred(slate->area, max_int(width + 2 * MARGIN, slate->area.width / 2),
                              lamp_rows + rows);
    const Rect above = rect_cut_top(&board, lamp_rows);
    if (lamp_rows > 0 && slate->lighting.shown != LAMPS_NONE) {
        lamp_row_draw(slate->frame, &slate->lighting,
                      (Rect){slate->area.x, above.y, slate->area.width, above.height});
    }
    paint_fill(board, ROLE_CHALK, " ");
    if (slate->border > 0) {
        paint_box(board, ROLE_WOOD, true);
        draw_name_plate(&slate->frame->scene->board, board);
    }
    return (Rect){board.x + MARGIN, board.y + slate->border, board.width - 2 * MARGIN, height};
}
