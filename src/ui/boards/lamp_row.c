/* The lamps of the whole board, over its slate. After a loss they are shown before and after. */
#include <string.h>

#include "base/language.h"
#include "ui/boards/slate.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"
#include "ui/widgets/stone.h"

enum { GAP = 2, ARROW_WIDTH = 3 };

typedef struct {
    const Lighting *lighting;
    int size;
    int pitch;
    int sets;
    int progress; /* of the latest flip */
} LampRow;

const char *lamp_glyph(bool lit) {
    static const char *const glyphs[2][2] = {{"○", "●"}, {".", "*"}};
    return glyphs[theme_is_ascii()][lit];
}

static int width_of(const LampRow *row) {
    return row->sets * (row->lighting->columns * row->pitch + ARROW_WIDTH) - ARROW_WIDTH;
}

/* A lamp of even size would have no middle row for its number. */
static LampRow lay_out(const Frame *frame, const Lighting *lighting, Rect area) {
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

void lamp_row_draw(const Frame *frame, const Lighting *lighting, Rect area) {
    const LampRow row = lay_out(frame, lighting, area);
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
