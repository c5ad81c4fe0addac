/* One bowling pin. It takes a stone's sizes and looks. */
#include <string.h>

#include "base/utf8.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/stone.h"

typedef struct {
    int width;
    int rows;
    int neck;  /* the row with the stripe, or -1 */
    int belly; /* the row with the number, or -1 */
    const char *lines[LARGEST_STONE];
} Shape;

static const Shape shapes[] = {
    {1, 1, -1, -1, {"♝"}},
    {3, 2, -1, 1, {" ● ", "▐█▌"}},
    {3, 3, -1, 2, {" ● ", "▗█▖", "▐█▌"}},
    {6, 7, 2, 5, {"  ▄▄  ", " ▐██▌ ", "  ██  ", " ▟██▙ ", "▐████▌", "▐████▌", " ▜██▛ "}},
};

static const Shape ascii_shapes[] = {
    {1, 1, -1, -1, {"♝"}},
    {3, 2, -1, 1, {" o ", "(#)"}},
    {3, 3, 1, 2, {" o ", "/#\\", "(#)"}},
};

static const Shape *shape_of(int size) {
    const Shape *shape = theme_is_ascii() ? &ascii_shapes[COUNT_OF(ascii_shapes) - 1]
                                          : &shapes[COUNT_OF(shapes) - 1];
    while (shape->rows > size) {
        shape--;
    }
    return shape;
}

int pin_width(int size) {
    return shape_of(size)->width;
}

int pin_rows(int size) {
    return shape_of(size)->rows;
}

/* A marked pin is told from the rest without colour too. */
static const char *veil(const Stone *pin, const char *glyph) {
    static const char *const marked[][2] = {
        {"█", "░"}, {"●", "○"}, {"♝", "♗"}, {"#", "x"}, {"o", "x"}};
    for (size_t i = 0; pin->look == STONE_HOLLOW && i < COUNT_OF(marked); i++) {
        if (strcmp(glyph, marked[i][0]) == 0) {
            return marked[i][1];
        }
    }
    return glyph;
}

static void draw_line(const Stone *pin, int x, int y, Style style, const char *line) {
    for (; *line != '\0'; x++) {
        const char *glyph = phrase_of(line, utf8_decode(line).size);
        line += utf8_decode(line).size;
        if (*glyph != ' ') {
            paint_fill((Rect){x, y, 1, 1}, style | STYLE_SOLID, veil(pin, glyph));
        }
    }
}

/* It tips about its foot: the higher a row, the further it swings out and down. */
void pin_draw(Stone pin, int fall) {
    const Shape *shape = shape_of(pin.size);
    for (int row = shape->rows; row-- > 0;) {
        const int height = shape->rows - 1 - row;
        const bool striped = row == shape->neck && pin.style == ROLE_STONE;
        draw_line(&pin, pin.x + 2 * height * fall / PIN_FALLEN,
                  pin.y + row +
                      (height * fall * fall + PIN_FALLEN * PIN_FALLEN / 2) /
                          (PIN_FALLEN * PIN_FALLEN),
                  striped ? ROLE_BAD : pin.style, shape->lines[row]);
    }
    if (fall == 0 && shape->belly >= 0) {
        paint_centred(pin.x, pin.y + shape->belly, shape->width,
                      pin.style | (theme_is_ascii() ? 0U : STYLE_INVERSE),
                      digits((uint64_t)pin.number));
    }
}
