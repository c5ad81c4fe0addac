#include "ui/boards/binary_table.h"

#include <string.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/lamps.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"
#include "ui/widgets/pixels.h"

enum { GROUP = 4, WIDE_PITCH = 4, WIDE_COLUMNS = 10, MARGIN = 2 };

/* Each column has its weight over it; otherwise columns go in fours, each four with its power. */
static bool is_spelled(const BitsLayout *bits) {
    return bits->lamp_size > 0 || bits->pitch >= WIDE_PITCH ||
           (bits->pitch > 1 && bits->columns <= GROUP);
}

static int column_offset(const BitsLayout *bits, int bit) {
    const int gaps = is_spelled(bits) ? 0 : bits->top / GROUP - bit / GROUP;
    const int sizes = bits->value_width + bits->worth_width;
    const int lead = bits->pitch == 1 ? MARGIN : min_int(sizes, 1);
    return sizes + lead + (bits->top - bit + 1) * bits->pitch - 1 + gaps;
}

static int measure(const BitsLayout *bits) {
    return column_offset(bits, bits->low) + 2 + bits->scale + bits->lamp_size;
}

void bits_narrow_to(BitsLayout *bits, int room) {
    const int odd = highest_bit(bits->scene->analysis.tally.sum);
    while (measure(bits) > room && bits->top > bits->low) {
        if (odd >= 0 && bits->top > odd) {
            bits->top--;
        } else {
            bits->low++;
        }
    }
    bits->width = measure(bits);
}

/* Enough for the board as it began, and as it is. */
static int bits_columns(const BoardScene *scene) {
    return max_int(table_columns(&scene->match->history.start),
                   table_columns(scene->analysis.board));
}

/* The widest that fits. If even the tightest does not, it shows a window of columns round the
 * highest odd one. */
static BitsLayout bits_layout(const BoardScene *scene, int room) {
    const Position *start = &scene->match->history.start;
    const int columns = bits_columns(scene);
    const uint64_t largest = max_u64(board_largest(scene), bit_value(columns) - 1);
    BitsLayout bits = {
        .scene = scene,
        .value_width = paint_width(digits(largest)),
        .top = columns - 1,
        .columns = columns,
        .pitch = columns <= WIDE_COLUMNS ? WIDE_PITCH : 2,
    };
    if (table_round(start) > 0) {
        bits.worth_width = paint_width(digits(bit_value(columns) - 1)) + 3;
    }
    while (bits.pitch > 1 && measure(&bits) > room) {
        bits.pitch /= 2;
    }
    bits_narrow_to(&bits, room);
    return bits;
}

BitsLayout bits_layout_bare(const BoardScene *scene, int room, int scale) {
    BitsLayout bits = bits_layout(scene, INT16_MAX);
    const int tightest = bits.columns <= GROUP ? 2 : 1;
    bits.value_width = 0;
    bits.scale = scale;
    bits.pitch = scale > 0 ? pixels_text_size(1, scale).width + 2 : bits.pitch;
    while (scale == 0 && bits.pitch > tightest && measure(&bits) > room) {
        bits.pitch /= 2;
    }
    bits.width = measure(&bits);
    return bits;
}

void bits_draw_heading(const BitsLayout *bits, int y) {
    for (int bit = bits->top; bit >= bits->low; bit--) {
        const int end = bits->x + column_offset(bits, bit) + 1;
        if (is_spelled(bits)) {
            paint_right(end, y,
                        has_bit(bits->scene->emphasis.column, bit) ? ROLE_HINT | STYLE_BOLD
                                                                   : ROLE_FAINT,
                        digits(bit_value(bit)));
        } else if (bit % GROUP == 0) {
            paint_right(end, y, ROLE_FAINT, bit <= 8 ? digits(bit_value(bit)) : say_column(bit));
        }
    }
}

static void draw_large_digit(const BitsLayout *bits, int x, int y, bool set, Style style) {
    const Rect size = pixels_text_size(1, bits->scale);
    if (set) {
        pixels_text(x - size.width / 2, y, bits->scale, style & STYLE_ROLE, "1");
    } else {
        paint_text(x, y + size.height / 2, ROLE_FAINT, "•");
    }
}

/* Text stands this far below the top of a row. */
static int text_offset(const BitsLayout *bits) {
    return bits->scale + max_int(bits->lamp_size - 1, 0) / 2;
}

static void draw_digits(const BitsLayout *bits, int y, uint64_t value, Style ones,
                        uint64_t inverted) {
    for (int bit = bits->top; bit >= bits->low; bit--) {
        const bool set = has_bit(value, bit);
        const Style style = has_bit(inverted, bit) ? ROLE_HINT | STYLE_INVERSE | STYLE_BOLD : ones;
        const int x = bits->x + column_offset(bits, bit);
        if (bits->lamp_size > 0 && set) {
            stone_draw((Stone){x - stone_width(bits->lamp_size) / 2, y, bits->lamp_size, ROLE_HINT,
                               STONE_SOLID, .kind = KIND_LAMP});
        } else if (bits->scale > 0) {
            draw_large_digit(bits, x, y, set, style == ROLE_STRONG ? ROLE_PLAIN : style);
        } else {
            paint_fill((Rect){x, y + text_offset(bits), 1, 1}, set ? style : ROLE_FAINT,
                       set ? "1" : typeset("·"));
        }
    }
    if (bits->top + 1 < bits->columns) {
        paint_text(bits->x + column_offset(bits, bits->top) - 1, y, ROLE_FAINT, "…");
    }
    if (bits->low > 0) {
        paint_text(bits->x + column_offset(bits, bits->low) + 1, y, ROLE_FAINT, "…");
    }
}

static void draw_value(const BitsLayout *bits, int y, uint64_t value, uint64_t worth, Style style,
                       uint64_t inverted) {
    const int end = bits->x + bits->value_width;
    paint_right(end, y + text_offset(bits), style, bits->value_width > 0 ? digits(value) : "");
    if (bits->worth_width > 0) {
        paint_text(end + 1, y + text_offset(bits), ROLE_FAINT, "→");
        paint_right(end + bits->worth_width, y + text_offset(bits), style, digits(worth));
    }
    draw_digits(bits, y, worth, style, inverted);
}

void bits_draw_row(const BitsLayout *bits, int y, size_t index, bool marked) {
    const Position *board = match_position(bits->scene->match);
    draw_value(bits, y, board->piles[index], analysis_worth_at(board, index),
               marked ? ROLE_STRONG : ROLE_PLAIN, bits->scene->emphasis.column);
}

static bool has_legal_mark(const BoardScene *scene) {
    return position_allows(match_position(scene->match), board_mark(scene));
}

void bits_draw_preview(const BitsLayout *bits, int y) {
    const BoardScene *scene = bits->scene;
    if (has_legal_mark(scene) && board_table(scene) == TABLE_FULL) {
        const TablePreview after = table_preview(&scene->analysis, board_mark(scene));
        draw_value(bits, y, after.pile, after.worth, theme_mover(scene), 0);
    }
}

int bits_draw_total(const BitsLayout *bits, Rect footer, bool tried) {
    const BoardScene *scene = bits->scene;
    const uint64_t sum = scene->analysis.tally.sum;
    const uint64_t after = tried ? table_preview(&scene->analysis, board_mark(scene)).sum : sum;
    const Style style = (tried ? theme_mover(scene) : ROLE_HINT) | STYLE_BOLD;
    const char *name = _(coach_of(scene->analysis.board)->sum_name);
    const char *value = tried ? phrase("%s → %s", digits(sum), digits(after)) : digits(sum);
    const int y = footer.y + (footer.height > 1 ? 1 : 0);
    const int end = bits->x + bits->worth_width + (bits->value_width > 0 ? bits->value_width : -1);
    const int x = end - paint_width(value);
    if (footer.height > 1) {
        paint_fill((Rect){bits->x + 1, footer.y, bits->width - 1, 1}, ROLE_FAINT, "─");
    }
    draw_digits(bits, y, after, style, 0);
    if (x >= footer.x) {
        paint_text(x, y + text_offset(bits), style, value);
    }
    if (x - 1 - paint_width(name) >= footer.x) {
        paint_right(x - 1, y + text_offset(bits), ROLE_FAINT, name);
    }
    return x - 1 - paint_width(name);
}

/* A table with rows of its own. */

enum { LEAST_BOARD = 22, NAME_MARGIN = 6, LARGEST_LAMP = 4, DOT_PITCH = 3 };
enum { LEAST_ROWS = 4 }; /* before it may have a heading and a rule */

static bool has_row(const Position *board, size_t place) {
    const Coach *coach = coach_of(board);
    return !board->vacant[place] && (coach->speaks_of == NULL || coach->speaks_of(board, place));
}

static int count_rows(const Position *board, size_t end) {
    int count = 0;
    for (size_t i = 0; i < min_size(end, board->count); i++) {
        count += has_row(board, i) ? 1 : 0;
    }
    return count;
}

static int row_height(const BitsLayout *bits) {
    return max_int(bits->lamp_size, 1);
}

static void draw_row(Frame *frame, const BitsLayout *bits, int y, size_t place, const char *more) {
    const BoardScene *scene = &frame->scene->board;
    const char *pile = notation_place(scene->analysis.board, place);
    const char *name = *pile != '\0' ? phrase("%s ", pile) : "";
    const int x = bits->x - paint_width(name);
    const bool marked = lighting_covers(scene->analysis.board, board_mark(scene), place);
    const int middle = y + text_offset(bits);
    paint_text(x - 4, middle, ROLE_FAINT, more);
    paint_text(x - 2, middle, theme_mover(scene), marked ? "❯" : "");
    paint_text(x, middle, ROLE_FAINT, name);
    bits_draw_row(bits, y, place, marked);
    frame_add_move(frame, (Rect){x - 2, y, bits->x - x + bits->width + 2, row_height(bits)},
                   position_least_at(scene->analysis.board, place));
}

/* A table too long for its room keeps the marked number in the middle. */
static void draw_rows(Frame *frame, const BitsLayout *bits, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const Position *board = scene->analysis.board;
    const int count = count_rows(board, board->count);
    const int pitch = row_height(bits);
    const int spare = area.height - min_int(count, LEAST_ROWS);
    const int footer = board_table(scene) == TABLE_FULL ? pitch + (spare > 2 ? 1 : 0) : 0;
    const int heading = spare > footer ? 1 : 0;
    const int shown = min_int(count, (area.height - heading - footer) / pitch);
    const int first =
        clamp_int(count_rows(board, board_focus(scene)) - shown / 2, 0, count - shown);
    const int top = rect_centred(area, area.width, heading + shown * pitch + footer).y + heading;
    if (heading > 0) {
        bits_draw_heading(bits, top - 1);
    }
    int row = -first;
    for (size_t i = 0; i < board->count && row < shown; i++) {
        if (has_row(board, i) && row++ >= 0) {
            const bool below = row == shown && first + shown < count;
            draw_row(frame, bits, top + (row - 1) * pitch, i,
                     below                   ? "↓"
                     : row == 1 && first > 0 ? "↑"
                                             : "");
        }
    }
    if (footer > 0) {
        bits_draw_total(bits, (Rect){area.x, top + shown * pitch, area.width, footer},
                        has_legal_mark(scene) && !board_is_idle(scene));
    }
}

/* The largest that fit. They are sized for the board as it began, so that they hold still. */
static void light_lamps(BitsLayout *bits, Rect room) {
    BitsLayout lamps = *bits;
    const int rows = (int)bits->scene->analysis.board->count + 1;
    for (lamps.lamp_size = theme_is_ascii() ? STONE_DOT : LARGEST_LAMP; lamps.lamp_size > 0;
         lamps.lamp_size--) {
        const bool is_dot = lamps.lamp_size == STONE_DOT;
        lamps.pitch = is_dot ? DOT_PITCH : stone_width(lamps.lamp_size) + 2;
        lamps.width = measure(&lamps);
        if (lamps.width <= room.width && (is_dot || rows * lamps.lamp_size + 2 <= room.height)) {
            *bits = lamps;
            return;
        }
    }
}

/* Left of the sizes: their names, or the sum's with what it was before the marked move. */
static int labels_width(const BoardScene *scene) {
    const Position *board = scene->analysis.board;
    const char *sum = phrase("%s %s → ", _(coach_of(board)->sum_name),
                             digits(bit_value(min_int(bits_columns(scene), MOST_LAMPS)) - 1));
    return max_int(paint_width(sum), paint_width(notation_place(board, 0)) + NAME_MARGIN);
}

Rect table_draw_beside(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const int labels = labels_width(scene);
    BitsLayout bits = bits_layout(scene, area.width - labels - LEAST_BOARD);
    const bool alone = bits.top - bits.low + 1 < bits.columns;
    if (alone) {
        bits = bits_layout(scene, area.width - labels);
    } else if (match_has_lamps(scene->match) && bits.columns <= MOST_LAMPS) {
        light_lamps(&bits, (Rect){0, 0, min_int(area.width / 2, area.width - LEAST_BOARD) - labels,
                                  area.height});
    }
    const int width = bits.width + labels;
    const Rect table = alone ? rect_centred(area, width, area.height)
                             : (Rect){area.x + area.width - width, area.y, width, area.height};
    bits.x = table.x + labels;
    draw_rows(frame, &bits, table);
    area.width = alone ? 0 : area.width - width;
    return area;
}

/* The lamps of the whole board, over its slate. After a loss they are shown before and after. */

enum { LAMP_GAP = 2, ARROW_WIDTH = 3 };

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

static int lamp_row_width(const LampRow *row) {
    return row->sets * (row->lighting->columns * row->pitch + ARROW_WIDTH) - ARROW_WIDTH;
}

/* A lamp of even size would have no middle row for its number. */
static LampRow lay_out_lamps(const Frame *frame, const Lighting *lighting, Rect area) {
    const Motion *motion = &frame->motion;
    LampRow row = {lighting, .sets = move_exists(lighting->fatal) ? 2 : 1,
                   .progress = motion->after_move ? motion_progress(motion) : MOTION_WHOLE};
    const int largest = theme_is_ascii() ? STONE_DOT : min_int(area.height, LARGEST_STONE);
    for (row.size = largest - 1 + largest % 2; row.size > STONE_DOT; row.size -= 2) {
        row.pitch = stone_width(row.size) + LAMP_GAP;
        if (lamp_row_width(&row) <= area.width) {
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
    if (large.width + 2 * LAMP_GAP < face.width) {
        const Rect middle = rect_centred(face, large.width, large.height);
        pixels_text(middle.x, middle.y, 1, style, name);
    } else {
        paint_centred(x, y + row->size / 2, face.width, style, name);
    }
}

static void draw_lamps(const LampRow *row, int x, int y, uint64_t lit, uint64_t flipping) {
    for (int bit = row->lighting->columns - 1; bit >= 0; bit--, x += row->pitch) {
        const int reached = has_bit(flipping, bit) ? row->progress : MOTION_WHOLE;
        draw_lamp(row, x, y, bit, has_bit(lit, bit) ? reached : MOTION_WHOLE - reached);
        if (row->has_row_below && has_bit(row->lighting->pointed, bit)) {
            paint_centred(x, y + row->size, row->pitch - LAMP_GAP, ROLE_STRONG, "▲");
        }
    }
}

static void draw_lamp_labels(const LampRow *row, Rect area, Rect block, int y) {
    const char *label =
        row->sets == 1 ? _("The board's lamps") :
                       /* TRANSLATORS: Beside the lamps as they were before the last move. */
            _("Before");
    if (paint_width(label) + LAMP_GAP <= block.x - area.x) {
        paint_right(block.x - LAMP_GAP, y, ROLE_PLAIN, label);
        paint_text(block.x + block.width, y, ROLE_BAD | STYLE_BOLD,
                   /* TRANSLATORS: Beside the lamps, when none is lit. */
                   row->sets == 1 ? "" : _("All out"));
    }
}

void lamp_row_draw(const Frame *frame, const Lighting *lighting, Rect area) {
    LampRow row = lay_out_lamps(frame, lighting, area);
    row.has_row_below = area.height > row.size;
    const uint64_t lit = lighting->analysis.tally.sum;
    const int top = area.y + max_int(area.height - row.size - 1, 0);
    const int middle = top + row.size / 2;
    if (lamp_row_width(&row) > area.width + 1) {
        paint_centred(
            area.x, middle, area.width, ROLE_HINT,
            phrase(row.sets == 1 ? _("The XOR is %s.") : _("The XOR was %s."), digits(lit)));
        return;
    }
    const Rect block = rect_centred(area, lamp_row_width(&row), 1);
    draw_lamp_labels(&row, area, block, middle);
    draw_lamps(&row, block.x, top, lit, row.sets == 1 ? lighting->flipped : 0);
    if (row.sets == 2) {
        const int arrow = block.x + lighting->columns * row.pitch;
        paint_text(arrow, middle, ROLE_STRONG, "→");
        draw_lamps(&row, arrow + ARROW_WIDTH, top, 0, lit);
    }
}
