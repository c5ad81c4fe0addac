#include "ui/boards/bits.h"

#include "ai/analysis.h"
#include "app/board.h"
#include "base/language.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"

enum { GROUP = 4, WIDE_PITCH = 4, WIDE_COLUMNS = 10, MARGIN = 2 };

/* Each column has its weight over it; otherwise columns go in fours, each four with its power. */
static bool is_spelled(const BitsLayout *bits) {
    return bits->pitch >= WIDE_PITCH || (bits->pitch > 1 && bits->columns <= GROUP);
}

static int column_offset(const BitsLayout *bits, int bit) {
    const int gaps = is_spelled(bits) ? 0 : bits->top / GROUP - bit / GROUP;
    const int bare = bits->value_width + bits->worth_width == 0 ? -1 : 0;
    const int lead = bits->pitch == 1 ? MARGIN : 1 + bare;
    return bits->value_width + bits->worth_width + lead + (bits->top - bit + 1) * bits->pitch - 1 +
           gaps;
}

static int measure(const BitsLayout *bits) {
    return column_offset(bits, bits->low) + 2 + bits->scale;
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

static void fit_rows(BitsLayout *bits, int spare_rows) {
    const bool full = board_table(bits->scene) == TABLE_FULL;
    const int wanted = board_has_mark(bits->scene) ? 3 : 2;
    bits->has_heading = spare_rows >= (full ? 2 : 1);
    bits->footer_rows = full ? clamp_int(spare_rows - 1, 1, wanted) : 0;
}

int bits_columns(const BoardScene *scene) {
    return max_int(table_columns(&scene->match->history.start),
                   table_columns(scene->analysis.board));
}

BitsLayout bits_layout(const BoardScene *scene, int room, int spare_rows) {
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
    fit_rows(&bits, spare_rows);
    return bits;
}

BitsLayout bits_layout_bare(const BoardScene *scene, int room, int scale) {
    BitsLayout bits = bits_layout(scene, INT16_MAX, 0);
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

bool bits_is_whole(const BitsLayout *bits) {
    return bits->top - bits->low + 1 == bits->columns;
}

static bool is_pointed_at(const BitsLayout *bits, int bit) {
    return has_bit(bits->scene->emphasis.column, bit);
}

void bits_draw_heading(const BitsLayout *bits, int y) {
    for (int bit = bits->top; bits->has_heading && bit >= bits->low; bit--) {
        const int end = bits->x + column_offset(bits, bit) + 1;
        if (is_spelled(bits)) {
            paint_right(end, y, is_pointed_at(bits, bit) ? ROLE_HINT | STYLE_BOLD : ROLE_FAINT,
                        digits(bit_value(bit)));
        } else if (bit % GROUP == 0) {
            paint_right(end, y, ROLE_FAINT, bit <= 8 ? digits(bit_value(bit)) : say_column(bit));
        }
    }
}

static void draw_large_digit(const BitsLayout *bits, int x, int y, bool set, Style style) {
    const Rect size = pixels_text_size(1, bits->scale);
    if (set) {
        pixels_text(x - size.width / 2, y, bits->scale, style & UINT8_MAX, "1");
    } else {
        paint_text(x, y + size.height / 2, ROLE_FAINT, "•");
    }
}

static void draw_digits(const BitsLayout *bits, int y, uint64_t value, Style ones,
                        uint64_t inverted) {
    for (int bit = bits->top; bit >= bits->low; bit--) {
        const bool set = has_bit(value, bit);
        const Style style = has_bit(inverted, bit) ? ROLE_HINT | STYLE_INVERSE | STYLE_BOLD : ones;
        const int x = bits->x + column_offset(bits, bit);
        if (bits->scale > 0) {
            draw_large_digit(bits, x, y, set, style == ROLE_STRONG ? ROLE_PLAIN : style);
        } else {
            paint_fill((Rect){x, y, 1, 1}, set ? style : ROLE_FAINT, set ? "1" : typeset("·"));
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
    paint_right(end, y, style, bits->value_width > 0 ? digits(value) : "");
    if (bits->worth_width > 0) {
        paint_text(end + 1, y + bits->scale, ROLE_FAINT, "→");
        paint_right(end + bits->worth_width, y + bits->scale, style, digits(worth));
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
        const Role role = theme_seat(match_turn(scene->match));
        draw_value(bits, y, after.pile, after.worth, role, 0);
    }
}

static void draw_rule(const BitsLayout *bits, int left, int y) {
    const BoardScene *scene = bits->scene;
    paint_fill((Rect){bits->x, y, bits->width, 1}, ROLE_FAINT, "─");
    for (int bit = bits->top; bit >= bits->low; bit--) {
        if (has_bit(scene->analysis.tally.sum, bit)) {

            /* TRANSLATORS: Under a column with an odd number of 1s. With more than three columns of
             * its own, it gives way to an arrow. */
            const char *odd = _("odd");
            const bool wide = bits->pitch >= WIDE_PITCH && paint_width(odd) < bits->pitch;
            paint_text(bits->x + column_offset(bits, bit) - (wide ? paint_width(odd) / 2 : 0), y,
                       ROLE_HINT, wide ? odd : "▼");
        }
    }
    const char *caption = table_caption(&scene->analysis);
    if (paint_width(caption) + MARGIN <= bits->x - left) {
        paint_right(bits->x - MARGIN, y, ROLE_HINT, caption);
    }
}

static void draw_sum(const BitsLayout *bits, int y, const char *label, uint64_t sum, Style style,
                     bool inverted) {
    paint_right(bits->x - 1, y, ROLE_FAINT, label);
    paint_right(bits->x + bits->value_width + bits->worth_width, y, style, digits(sum));
    draw_digits(bits, y, sum, style, inverted ? sum : 0);
}

void bits_draw_footer(const BitsLayout *bits, int left, int y) {
    const BoardScene *scene = bits->scene;
    const Position *position = match_position(scene->match);
    const int room = bits->x - 1 - left;
    const bool ruled = bits->footer_rows == (board_has_mark(scene) ? 3 : 2);
    const char *name = _(coach_of(position)->sum_name);
    if (bits->footer_rows == 0) {
        return;
    }
    if (ruled) {
        draw_rule(bits, left, y++);
    }
    draw_sum(bits, y, room >= paint_width(name) ? name : C_("short for nim-sum", "sum"),
             scene->analysis.tally.sum, ROLE_HINT | STYLE_BOLD, !ruled);
    if (bits->footer_rows > 1 && has_legal_mark(scene)) {
        draw_sum(bits, y + 1, C_("the marked move", "after"),
                 table_preview(&scene->analysis, board_mark(scene)).sum,
                 theme_seat(match_turn(scene->match)) | STYLE_BOLD, false);
    }
}

int bits_draw_total(const BitsLayout *bits, Rect footer, bool tried) {
    const BoardScene *scene = bits->scene;
    const uint64_t sum = scene->analysis.tally.sum;
    const uint64_t after = tried ? table_preview(&scene->analysis, board_mark(scene)).sum : sum;
    const Style style = (tried ? theme_seat(match_turn(scene->match)) : ROLE_HINT) | STYLE_BOLD;
    const char *name = _(coach_of(scene->analysis.board)->sum_name);
    const char *value = tried ? phrase("%s → %s", digits(sum), digits(after)) : digits(sum);
    const int y = footer.y + (footer.height > 1 ? 1 : 0);
    const int end = bits->x + bits->worth_width - 1;
    const int x = end - paint_width(value);
    if (footer.height > 1) {
        paint_fill((Rect){bits->x + 1, footer.y, bits->width - 1, 1}, ROLE_FAINT, "─");
    }
    draw_digits(bits, y, after, style, 0);
    if (x >= footer.x) {
        paint_text(x, y + bits->scale, style, value);
    }
    if (x - 1 - paint_width(name) >= footer.x) {
        paint_right(x - 1, y + bits->scale, ROLE_FAINT, name);
    }
    return x - 1 - paint_width(name);
}
