#include "ui/widgets/stone.h"

int stone_width(int size) {
    return size <= STONE_PEBBLE ? 2 * size + 1 : 2 * size;
}

int stone_rows(int size) {
    return size <= STONE_PEBBLE ? size + 1 : size;
}

/* Lit from the upper left. A cell is one pixel wide and two high. */
static Shade shade_at(const Stone *stone, int x, int y) {
    const int across = 2 * stone->size;
    const int dx = 2 * x + 1 - across;
    const int dy = 2 * y + 1 - across;
    const int distance = dx * dx + dy * dy;
    const int hole = across - (across > 8 ? 3 : 2);
    if (distance > across * across || (stone->look == STONE_HOLLOW && distance <= hole * hole)) {
        return SHADE_NONE;
    }
    if (stone->look == STONE_HOLLOW || !theme_has_shades(stone->style)) {
        return SHADE_BODY;
    }
    const int gx = 5 * dx + 2 * across;
    const int gy = 5 * dy + 2 * across;
    const int lit = (5 * dx + across) * (5 * dx + across) + (5 * dy + across) * (5 * dy + across);
    /* On a small stone a glint of two rows would take up too much of it. */
    if (gx * gx + gy * gy <= 3 * across * across && (stone->size > 3 || y < 2)) {
        return SHADE_LIGHT;
    }
    return lit > 25 * across * across ? SHADE_DARK : SHADE_BODY;
}

static void draw_cell(const Stone *stone, int column, int row) {
    const Shade top = shade_at(stone, column, 2 * row);
    const Shade bottom = shade_at(stone, column, 2 * row + 1);
    const Rect cell = {stone->x + column, stone->y + row, 1, 1};
    if (top == SHADE_NONE && bottom == SHADE_NONE) {
        return;
    }
    const char *block = top == bottom ? "█" : top == SHADE_NONE ? "▄" : "▀";
    if (stone->look == STONE_HOLLOW) {
        /* A ring has no seams to speak of. */
        paint_fill(cell, stone->style, block);
    } else if (!theme_has_shades(stone->style)) {
        const char *veil = top == bottom ? "░" : " ";
        paint_fill(cell, stone->style | STYLE_SOLID, stone->look == STONE_DIM ? veil : block);
    } else if (top == SHADE_NONE) {
        paint_fill(cell, theme_shaded(stone->style, bottom, SHADE_NONE), block);
    } else {
        paint_fill(cell, theme_shaded(stone->style, top, bottom), block);
    }
}

static void draw_disc(const Stone *stone) {
    for (int row = 0; row < stone->size; row++) {
        for (int column = 0; column < 2 * stone->size; column++) {
            draw_cell(stone, column, row);
        }
    }
}

/* At two rows, half blocks make a cross. Eighths are rounder; they only stand on a cell's floor, so
 * the lower half is what an inverted one leaves. */
static void draw_in_eighths(const Stone *stone) {
    static const char *const outlines[][2][2] = {{{"▄", "▆"}, {"▄", "▂"}},
                                                 {{"▅", "▇"}, {"▃", "▁"}}};
    const bool veiled = stone->look == STONE_DIM && !theme_has_shades(stone->style);
    const int width = stone_width(stone->size);
    for (int column = 0; column < width; column++) {
        const bool inner = column > 0 && column < width - 1;
        const Shade upper = column < 2 ? SHADE_LIGHT : SHADE_BODY;
        const Shade lower = column < 2 ? SHADE_BODY : SHADE_DARK;
        for (int row = 0; row < 2; row++) {
            const Style style = theme_shaded(stone->style, row == 0 ? upper : lower, SHADE_NONE);
            const Rect cell = {stone->x + column, stone->y + row, 1, 1};
            if (veiled && inner) {
                paint_fill(cell, style, "░");
            } else {
                paint_fill(cell, style | (row == 0 ? 0U : STYLE_INVERSE),
                           outlines[stone->size - STONE_PEBBLE][row][inner]);
            }
        }
    }
}

/* Pebbles may touch, and only their shading tells them apart. Without it they are slimmer. */
static void trim_pebble(const Stone *stone) {
    static const char *const corners[] = {"▗", "▖", "▝", "▘"};
    for (int i = 0; i < 4; i++) {
        paint_text(stone->x + i % 2 * 2, stone->y + i / 2, stone->style, corners[i]);
    }
}

static void draw_small_ring(const Stone *stone) {
    const bool pebble = stone->size == STONE_PEBBLE;
    paint_text(stone->x, stone->y, stone->style, pebble ? "╭─╮" : "▄▀▀▄");
    paint_text(stone->x, stone->y + 1, stone->style, pebble ? "╰─╯" : "▀▄▄▀");
}

static void draw_in_ascii(const Stone *stone) {
    static const char *const shapes[][3][2] = {
        {{"/#\\", "\\#/"}, {".-.", "'-'"}, {"/:\\", "\\:/"}},
        {{"/##\\", "\\##/"}, {".--.", "'--'"}, {"/::\\", "\\::/"}},
    };
    for (int row = 0; row < 2; row++) {
        paint_text(stone->x, stone->y + row, stone->style,
                   shapes[stone->size - STONE_PEBBLE][stone->look][row]);
    }
}

void stone_draw(Stone stone) {
    static const char *const dots[] = {"●", "○", "•"};
    if (stone.size == STONE_DOT) {
        paint_text(stone.x, stone.y, stone.style, dots[stone.look]);
    } else if (theme_is_ascii() && stone_rows(stone.size) == 2) {
        draw_in_ascii(&stone);
    } else if (stone_rows(stone.size) == 2 && stone.look == STONE_HOLLOW) {
        draw_small_ring(&stone);
    } else if (stone_rows(stone.size) == 2) {
        draw_in_eighths(&stone);
        if (stone.size == STONE_PEBBLE && !theme_has_shades(stone.style)) {
            trim_pebble(&stone);
        }
    } else {
        draw_disc(&stone);
    }
}
