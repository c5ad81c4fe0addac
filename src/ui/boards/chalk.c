/* One number on a slate: its digits, its lamps, its brackets and what is said under it. */
#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "ui/boards/slate.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/stone.h"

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
