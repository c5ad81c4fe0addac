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

static int pixel_at(const Sprite *sprite, int x, int y) {
    return y < sprite->height ? sprite->pixels[y * sprite->stride + x] : '.';
}

/* Its 'o' pixels are in `accent`. */
static void draw_sprite(const Sprite *sprite, Rect at, int scale, Style style, Style accent) {
    static const char *const blocks[2][2] = {{" ", "▄"}, {"▀", "█"}};
    for (int row = 0; 2 * row < sprite->height * scale; row++) {
        for (int x = 0; x < sprite->width; x++) {
            const int upper = pixel_at(sprite, x, 2 * row / scale);
            const int lower = pixel_at(sprite, x, (2 * row + 1) / scale);
            if (upper != '.' || lower != '.') {
                paint_fill((Rect){at.x + x * scale, at.y + row, scale, 1},
                           (upper == 'o' || lower == 'o' ? accent : style) | STYLE_SOLID,
                           blocks[upper != '.'][lower != '.']);
            }
        }
    }
}

static Sprite whole_picture(const char *picture) {
    const int width = (int)strcspn(picture, "\n");
    return (Sprite){picture, width + 1, width, (int)strlen(picture) / (width + 1)};
}

Rect pixels_picture_size(const char *picture, int scale) {
    const Sprite sprite = whole_picture(picture);
    return (Rect){.width = sprite.width * scale, .height = (sprite.height * scale + 1) / 2};
}

void pixels_picture(const char *picture, int x, int y, int scale, Style style, Style accent) {
    const Sprite sprite = whole_picture(picture);
    draw_sprite(&sprite, (Rect){.x = x, .y = y}, scale, style, accent);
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

/* Three rows are too few for blocks to be read, but enough for strokes. */
static void draw_strokes(int x, int y, Style style, int digit) {
    static const char *const strokes[][3] = {
        {"┏━┓", "┃ ┃", "┗━┛"}, {"╺┓ ", " ┃ ", "╺┻╸"}, {"╺━┓", "┏━┛", "┗━╸"}, {"╺━┓", "╺━┫", "╺━┛"},
        {"╻ ╻", "┗━┫", "  ╹"}, {"┏━╸", "┗━┓", "╺━┛"}, {"┏━╸", "┣━┓", "┗━┛"}, {"╺━┓", "  ┃", "  ╹"},
        {"┏━┓", "┣━┫", "┗━┛"}, {"┏━┓", "┗━┫", "╺━┛"},
    };
    for (int row = 0; row < 3; row++) {
        paint_text(x, y + row, style, strokes[digit][row]);
    }
}

void pixels_text(int x, int y, int scale, Style style, const char *text) {
    for (; *text != '\0'; text++, x += GLYPH_PITCH * scale) {
        if (scale == 1 && is_digit(*text) && !theme_is_ascii()) {
            draw_strokes(x, y, style, *text - '0');
            continue;
        }
        const Sprite glyph = font_glyph(*text == ':' ? COLON_GLYPH : *text - '0', GLYPH_WIDTH);
        draw_sprite(&glyph, (Rect){.x = x, .y = y}, scale, style, style);
    }
}

void pixels_crown(int x, int y, int scale, Style style) {
    const Sprite crown = font_glyph(CROWN_GLYPH, 2 * GLYPH_PITCH - 1);
    draw_sprite(&crown, (Rect){.x = x, .y = y}, scale, style, style);
}
