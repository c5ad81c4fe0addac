#include "ui/widgets/stone.h"

#include <stdlib.h>
#include <string.h>

#include "base/utf8.h"
#include "ui/terminal/paint.h"

/* One bowling pin. It takes a stone's sizes and looks. */

typedef struct {
    int width;
    int rows;
    int neck;  /* the row with the stripe, or -1 */
    int belly; /* the row with the number, or -1 */
    const char *lines[LARGEST_STONE];
} Shape;

static const Shape pin_shapes[] = {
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
                                          : &pin_shapes[COUNT_OF(pin_shapes) - 1];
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

int stone_width(int size) {
    return size == STONE_DOT ? 1 : 2 * size;
}

/* A pebble has half a blank column on either side. */
int stone_least_gap(int size) {
    return size == STONE_PEBBLE && !theme_is_ascii() ? 0 : 1 + size / 5;
}

int stone_most_size(Rect screen) {
    return theme_is_ascii() ? STONE_PEBBLE
                            : clamp_int(screen.height / 7, STONE_BALL, LARGEST_STONE);
}

static bool is_within(const Stone *stone, int dx, int dy, int across) {
    return stone->kind == KIND_PRETEND ? abs(dx) + abs(dy) <= across
                                       : dx * dx + dy * dy <= across * across;
}

/* With a cross in it, since a bare ring beside a large number reads as a 0. */
static bool is_on_ring(const Stone *stone, int dx, int dy) {
    const bool on_cross = stone->kind == KIND_STONE && abs(dx) == abs(dy);
    return on_cross || !is_within(stone, dx, dy, 2 * stone->size - (stone->size > 4 ? 3 : 2));
}

/* Lit from the upper left. A cell is one pixel wide and two high. */
static Shade shade_at(const Stone *stone, int x, int y) {
    const int across = 2 * stone->size;
    const int dx = 2 * x + 1 - across;
    const int dy = 2 * y + 1 - across;
    if (!is_within(stone, dx, dy, across) ||
        (stone->look == STONE_HOLLOW && !is_on_ring(stone, dx, dy))) {
        return SHADE_NONE;
    }
    if (stone->look == STONE_HOLLOW || stone->kind != KIND_STONE ||
        !theme_has_shades(stone->style)) {
        return SHADE_BODY;
    }
    const int gx = 5 * dx + 2 * across;
    const int gy = 5 * dy + 2 * across;
    const int lit = (5 * dx + across) * (5 * dx + across) + (5 * dy + across) * (5 * dy + across);
    if (gx * gx + gy * gy <= 3 * across * across) {
        return SHADE_LIGHT;
    }
    return lit > 25 * across * across ? SHADE_DARK : SHADE_BODY;
}

static bool is_hatched(const Stone *stone) {
    return stone->look == STONE_DIM && !theme_has_shades(stone->style);
}

static void draw_cell(const Stone *stone, int column, int row) {
    const Shade top = shade_at(stone, column, 2 * row);
    const Shade bottom = shade_at(stone, column, 2 * row + 1);
    const Rect cell = {stone->x + column, stone->y + row, 1, 1};
    if (top == SHADE_NONE && bottom == SHADE_NONE) {
        return;
    }
    const char *block = top == bottom ? "█" : top == SHADE_NONE ? "▄" : "▀";
    if (is_hatched(stone)) {
        paint_fill(cell, stone->style, top == bottom ? "░" : block);
    } else if (!theme_has_shades(stone->style)) {
        paint_fill(cell, stone->style | STYLE_SOLID, block);
    } else if (top == SHADE_NONE) {
        paint_fill(cell, theme_shaded(stone->style, bottom, SHADE_NONE), block);
    } else {
        paint_fill(cell, theme_shaded(stone->style, top, bottom), block);
    }
}

static void draw_in_pixels(const Stone *stone) {
    for (int row = 0; row < stone->size; row++) {
        for (int column = 0; column < 2 * stone->size; column++) {
            draw_cell(stone, column, row);
        }
    }
}

/* At two or three rows, half blocks make a cross or a square. Eighths are rounder; they only stand
 * on a cell's floor, so the lower edge is what an inverted one leaves. */
static void draw_in_eighths(const Stone *stone) {
    static const struct {
        const char *disc[STONE_BALL];
        const char *ring[STONE_BALL];
    } shapes[] = {
        [STONE_PEBBLE] = {{"▗▆▆▖", "▝▂▂▘"}, {"▗▀▀▖", "▝▄▄▘"}},
        [STONE_BALL] = {{"▗▆██▆▖", "██████", "▝▂██▂▘"}, {"▗▞▀▀▚▖", "▌    ▐", "▝▚▄▄▞▘"}},
    };
    const char *const *lines =
        stone->look == STONE_HOLLOW ? shapes[stone->size].ring : shapes[stone->size].disc;
    for (int row = 0; row < STONE_BALL && lines[row] != NULL; row++) {
        const char *line = lines[row];
        for (Rect cell = {stone->x, stone->y + row, 1, 1}; *line != '\0'; cell.x++) {
            const Rune rune = utf8_decode(line);
            const bool is_corner = rune.code != L'█' && rune.code != L'▆' && rune.code != L'▂';
            if (is_hatched(stone)) {
                paint_fill(cell, stone->style, is_corner ? " " : "░");
            } else {
                paint_fill(cell, stone->style | (rune.code == L'▂' ? STYLE_INVERSE : STYLE_SOLID),
                           phrase_of(line, rune.size));
            }
            line += rune.size;
        }
    }
}

static void draw_in_ascii(const Stone *stone) {
    static const char *const shapes[][2] = {
        {"/##\\", "\\##/"}, {".--.", "'--'"}, {"/::\\", "\\::/"}};
    for (int row = 0; row < STONE_PEBBLE; row++) {
        paint_text(stone->x, stone->y + row, stone->style, shapes[stone->look][row]);
    }
}

void stone_draw(Stone stone) {
    static const char *const dots[][3] = {[KIND_STONE] = {"●", "○", "•"},
                                          [KIND_PRETEND] = {"◆", "◇", "◆"},
                                          [KIND_LAMP] = {"●", "○", "•"}};
    if (stone.kind == KIND_PIN) {
        pin_draw(stone, 0);
    } else if (stone.size == STONE_DOT) {
        paint_text(stone.x, stone.y, stone.style, dots[stone.kind][stone.look]);
    } else if (theme_is_ascii()) {
        draw_in_ascii(&stone);
    } else if (stone.size > STONE_BALL || stone.kind == KIND_PRETEND) {
        draw_in_pixels(&stone);
    } else {
        draw_in_eighths(&stone);
    }
}
