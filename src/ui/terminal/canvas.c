#include "ui/terminal/canvas.h"

#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "ui/terminal/theme.h"

enum { RUN = 128, SHAPE_SLOTS = 127, FOUR_BYTE_LEAD = 0xF0 };

/* Text, a run of one glyph, or a row of a shape. */
typedef struct {
    Brush brush;    /* NULL for text and runs */
    uint32_t shape; /* the brush's, or the run's glyph; 0 for text */
    uint32_t start; /* in the frame's text */
    uint32_t size;  /* in bytes, or of the run */
    Style style;
    int16_t x;
    int16_t y;
} Stroke;

/* Hashes of a row's strokes. */
typedef struct {
    uint64_t drawn;
    uint64_t shown; /* 0 if that is not known */
} Row;

static struct {
    Stroke *strokes;
    size_t count;
    size_t capacity;
    Text text;
    Row *rows;
    int row_count;
    bool showing; /* so a stroke comes from a brush, and is put at once */
} canvas;

static Cell decode(const char *text) {
    const Rune rune = utf8_decode(text);
    const uint32_t glyph = theme_glyph(rune.code);
    return (Cell){glyph, glyph < 0x7F ? 1 : wcwidth((wchar_t)glyph), rune.size};
}

/* A frame draws the same few shapes hundreds of times, so they are kept by their bytes. */
Cell canvas_decode(const char *text) {
    static struct {
        uint32_t bytes;
        Cell cell;
    } shapes[SHAPE_SLOTS];
    const unsigned char *at = (const unsigned char *)text;
    if (*at < 0x80 || *at >= FOUR_BYTE_LEAD || at[1] == '\0') {
        return decode(text);
    }
    const uint32_t bytes = (uint32_t)at[0] << 16 | (uint32_t)at[1] << 8 | at[2];
    const size_t slot = bytes % SHAPE_SLOTS;
    if (shapes[slot].bytes != bytes) {
        shapes[slot].bytes = bytes;
        shapes[slot].cell = decode(text);
    }
    return shapes[slot].cell;
}

static uint64_t mix(uint64_t hash, uint64_t value) {
    hash = (hash + value) * UINT64_C(0x9E3779B97F4A7C15);
    return hash << 32 | hash >> 32;
}

void canvas_begin(void) {
    if (canvas.row_count != LINES) {
        free(canvas.rows);
        canvas.rows = memory_new((size_t)LINES, sizeof(Row));
        canvas.row_count = LINES;
    }
    for (int y = 0; y < canvas.row_count; y++) {
        canvas.rows[y].drawn = mix(0, (uint64_t)COLS);
    }
    canvas.count = 0;
    text_clear(&canvas.text);
}

static void put_text(const Stroke *stroke) {
    for (size_t at = 0; at < stroke->size;) {
        wchar_t run[RUN];
        int count = 0;
        for (; at < stroke->size && count < RUN; count++) {
            const Cell cell = canvas_cell(canvas.text.data + stroke->start + at);
            run[count] = (wchar_t)cell.glyph;
            at += cell.size;
        }
        addnwstr(run, count); /* ERR only for the lower-right cell, which is still drawn */
    }
}

static void put_run(const Stroke *stroke) {
    attr_t attributes = A_NORMAL;
    short pair = 0;
    cchar_t cell;
    if (attr_get(&attributes, &pair, NULL) != ERR &&
        setcchar(&cell, (wchar_t[]){(wchar_t)stroke->shape, L'\0'}, attributes, pair, NULL) !=
            ERR) {
        hline_set(&cell, (int)stroke->size);
    }
}

static void put(const Stroke *stroke) {
    if (stroke->brush != NULL) {
        stroke->brush(stroke->x, stroke->y, stroke->style, stroke->shape);
    } else if (move(stroke->y, stroke->x) != ERR) {
        theme_use(stroke->style);
        (stroke->shape == 0 ? put_text : put_run)(stroke);
    }
}

static uint64_t mix_stroke(uint64_t hash, const Stroke *stroke) {
    hash = mix(hash, (uint64_t)stroke->x << 32 | stroke->style);
    hash = mix(hash, (uint64_t)stroke->size << 32 | stroke->shape);
    hash = mix(hash, (uintptr_t)stroke->brush);
    for (size_t i = 0; stroke->shape == 0 && i < stroke->size; i++) {
        hash = mix(hash, (unsigned char)canvas.text.data[stroke->start + i]);
    }
    return hash;
}

static void add(int x, int y, Stroke stroke) {
    if (x < 0 || x >= COLS || y < 0 || y >= canvas.row_count) {
        return;
    }
    stroke.x = (int16_t)x;
    stroke.y = (int16_t)y;
    if (canvas.showing) {
        put(&stroke);
        return;
    }
    canvas.strokes =
        memory_reserve(canvas.strokes, &canvas.capacity, canvas.count + 1, sizeof stroke);
    canvas.strokes[canvas.count++] = stroke;
    canvas.rows[y].drawn = mix_stroke(canvas.rows[y].drawn, &stroke);
}

void canvas_text(int x, int y, unsigned style, Bytes text) {
    const uint32_t start = (uint32_t)canvas.text.length;
    text_add_bytes(&canvas.text, text.at, text.size);
    add(x, y, (Stroke){.start = start, .size = (uint32_t)text.size, .style = style});
}

void canvas_run(int x, int y, unsigned style, uint32_t glyph, int width) {
    add(x, y, (Stroke){.shape = glyph, .size = (uint32_t)width, .style = style});
}

void canvas_brush(int x, int y, unsigned style, Brush brush, uint32_t shape) {
    add(x, y, (Stroke){.brush = brush, .shape = shape, .style = style});
}

static bool has_changed(int y) {
    return canvas.rows[y].drawn != canvas.rows[y].shown;
}

void canvas_show(void) {
    for (int y = 0; y < canvas.row_count; y++) {
        if (has_changed(y) && move(y, 0) != ERR) {
            clrtoeol();
        }
    }
    canvas.showing = true;
    for (size_t i = 0; i < canvas.count; i++) {
        if (has_changed(canvas.strokes[i].y)) {
            put(&canvas.strokes[i]);
        }
    }
    canvas.showing = false;
    for (int y = 0; y < canvas.row_count; y++) {
        canvas.rows[y].shown = canvas.rows[y].drawn;
    }
}

void canvas_forget(void) {
    canvas.row_count = 0;
}

void canvas_finish(void) {
    free(canvas.strokes);
    text_finish(&canvas.text);
    free(canvas.rows);
}
