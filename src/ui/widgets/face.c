#include "ui/widgets/face.h"

#include <string.h>

#include "base/assets.h"
#include "ui/terminal/paint.h"

enum { PIXEL_ROWS = 2 * FACE_ROWS, SKETCH_COLUMN = FACE_WIDTH + 2 };

/* Where the parts of a mood stand in its two lines of assets/moods.txt. */
enum { MOOD_LINES = 2, SKETCH_EYE = 11, SKETCH_MOUTH = 13 };
static const struct {
    char mark;
    int column;
    int width;
} features[] = {{'E', 0, 3}, {'M', 5, 4}};

typedef struct {
    char at[PIXEL_ROWS][FACE_WIDTH];
} Pixels;

static const char *line_of(const char *text, int line) {
    for (; line > 0; line--) {
        text = strchr(text, '\n') + 1;
    }
    return text;
}

static const char *mood_line(Mood mood, int line) {
    return line_of(asset_moods, (int)mood * MOOD_LINES + line);
}

static void stamp(Pixels *pixels, Mood mood, size_t feature, int x, int y) {
    for (int row = 0; row < MOOD_LINES && y + row < PIXEL_ROWS; row++) {
        const char *part = mood_line(mood, row) + features[feature].column;
        for (int i = 0; i < features[feature].width && x + i < FACE_WIDTH; i++) {
            if (part[i] != '.') {
                pixels->at[y + row][x + i] = part[i];
            }
        }
    }
}

/* Under the mark of an eye or a mouth lies the colour to its right. */
static Pixels pixels_of(const Rival *rival, Mood mood) {
    Pixels pixels;
    for (int y = PIXEL_ROWS - 1; y >= 0; y--) {
        const char *line = line_of(rival->drawing, y);
        memcpy(pixels.at[y], line, FACE_WIDTH);
        for (int x = 0; x < FACE_WIDTH; x++) {
            for (size_t i = 0; i < COUNT_OF(features); i++) {
                if (line[x] == features[i].mark) {
                    pixels.at[y][x] = line[x + 1];
                    stamp(&pixels, mood, i, x, y);
                }
            }
        }
    }
    return pixels;
}

static void draw_pixels(const Pixels *pixels, int x, int y, int scale) {
    for (int row = 0; row < FACE_ROWS * scale; row++) {
        for (int column = 0; column < FACE_WIDTH * scale; column++) {
            const Tile tile = theme_tile(pixels->at[2 * row / scale][column / scale],
                                         pixels->at[(2 * row + 1) / scale][column / scale]);
            paint_text(x + column, y + row, tile.style, tile.glyph);
        }
    }
}

static void draw_sketch(const Rival *rival, Mood mood, int x, int y) {
    for (int row = 0; row < FACE_ROWS; row++) {
        const char *line = line_of(rival->drawing, row) + SKETCH_COLUMN;
        char *sketch = phrase_of(line, strcspn(line, "\n"));
        for (char *mark = sketch; (mark = strpbrk(mark, "EM")) != NULL; mark++) {
            *mark = mood_line(mood, 0)[*mark == 'E' ? SKETCH_EYE : SKETCH_MOUTH];
        }
        paint_text(x, y + row, ROLE_SEAT_TWO, sketch);
    }
}

int face_scale(int wanted) {
    return theme_has_tiles() ? wanted : 1;
}

void face_draw(const Rival *rival, Mood mood, int x, int y, int scale) {
    if (theme_has_tiles()) {
        const Pixels pixels = pixels_of(rival, mood);
        draw_pixels(&pixels, x, y, scale);
    } else {
        draw_sketch(rival, mood, x, y);
    }
}

const char *face_in_a_line(Mood mood) {
    const char *line = mood_line(mood, 0);
    return phrase("(%c%c%c)", line[SKETCH_EYE], line[SKETCH_MOUTH], line[SKETCH_EYE]);
}
