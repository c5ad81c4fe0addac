#include "ui/widgets/pixels.h"

#include <string.h>

#include "base/assets.h"

enum { GLYPH_WIDTH = 3, GLYPH_HEIGHT = 5, GLYPH_PITCH = 4, COLON_GLYPH = 10, CROWN_GLYPH = 11 };

/* Part of a picture whose lines are all of one length; '.' is an empty pixel. */
typedef struct {
    const char *pixels;
    int stride;
    int width;
    int height;
} Sprite;

static const char *half_blocks(bool upper, bool lower) {
    static const char *const blocks[] = {" ", "▄", "▀", "█"};
    return blocks[(upper ? 2 : 0) + (lower ? 1 : 0)];
}

static int pixel_at(const Sprite *sprite, int x, int y) {
    return y < sprite->height ? sprite->pixels[y * sprite->stride + x] : '.';
}

static void draw_sprite(const Sprite *sprite, Rect at, int scale, Style style, Style accent) {
    for (int row = 0; 2 * row < sprite->height * scale; row++) {
        for (int x = 0; x < sprite->width; x++) {
            const int upper = pixel_at(sprite, x, 2 * row / scale);
            const int lower = pixel_at(sprite, x, (2 * row + 1) / scale);
            if (upper != '.' || lower != '.') {
                paint_fill((Rect){at.x + x * scale, at.y + row, scale, 1},
                           (upper == 'o' || lower == 'o' ? accent : style) | STYLE_SOLID,
                           half_blocks(upper != '.', lower != '.'));
            }
        }
    }
}

static Sprite whole_picture(const char *picture) {
    const int width = (int)strcspn(picture, "\n");
    return (Sprite){picture, width + 1, width, (int)strlen(picture) / (width + 1)};
}

int pixels_stone_width(int rows) {
    return rows == 1 ? 1 : 2 * rows;
}

static bool in_stone(int x, int y, int size, bool hollow) {
    const int dx = 2 * x + 1 - size;
    const int dy = 2 * y + 1 - size;
    const int distance = dx * dx + dy * dy;
    const int hole = size - (size > 8 ? 3 : 2);
    return distance <= size * size && !(hollow && distance <= hole * hole);
}

static const char *stone_cell(int column, int row, int size, bool hollow) {
    return half_blocks(in_stone(column, 2 * row, size, hollow),
                       in_stone(column, 2 * row + 1, size, hollow));
}

void pixels_stone(int x, int y, int rows, Style style, bool hollow) {
    if (rows == 1) {
        paint_text(x, y, style, hollow ? "○" : "●");
        return;
    }
    if (theme_is_ascii() && rows == 2) {
        paint_text(x, y, style, hollow ? ".--." : "/##\\");
        paint_text(x, y + 1, style, hollow ? "'--'" : "\\##/");
        return;
    }
    /* A ring has no seams to speak of, and each change of colour costs bytes on every key. */
    style |= hollow ? 0U : STYLE_SOLID;
    const int size = 2 * rows;
    for (int row = 0; row < rows; row++) {
        for (int column = 0, end = 0; column < size; column = end) {
            const char *block = stone_cell(column, row, size, hollow);
            while (end < size && stone_cell(end, row, size, hollow) == block) {
                end++;
            }
            paint_fill((Rect){x + column, y + row, *block == ' ' ? 0 : end - column, 1}, style,
                       block);
        }
    }
}

Rect pixels_title_size(int scale) {
    const Sprite title = whole_picture(asset_title);
    return (Rect){.width = title.width * scale, .height = (title.height * scale + 1) / 2};
}

void pixels_title(int x, int y, int scale, Style style, Style accent) {
    const Sprite title = whole_picture(asset_title);
    draw_sprite(&title, (Rect){.x = x, .y = y}, scale, style, accent);
}

Rect pixels_text_size(size_t length, int scale) {
    return (Rect){.width = ((int)length * GLYPH_PITCH - 1) * scale,
                  .height = (GLYPH_HEIGHT * scale + 1) / 2};
}

static Sprite font_glyph(int index, int width) {
    Sprite glyph = whole_picture(asset_digits);
    glyph.pixels += (ptrdiff_t)index * GLYPH_PITCH;
    glyph.width = width;
    return glyph;
}

void pixels_text(int x, int y, int scale, Style style, const char *text) {
    for (; *text != '\0'; text++, x += GLYPH_PITCH * scale) {
        const Sprite glyph = font_glyph(*text == ':' ? COLON_GLYPH : *text - '0', GLYPH_WIDTH);
        draw_sprite(&glyph, (Rect){.x = x, .y = y}, scale, style, style);
    }
}

void pixels_crown(int x, int y, int scale, Style style) {
    const Sprite crown = font_glyph(CROWN_GLYPH, 2 * GLYPH_PITCH - 1);
    draw_sprite(&crown, (Rect){.x = x, .y = y}, scale, style, style);
}
