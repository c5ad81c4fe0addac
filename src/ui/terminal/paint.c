#include "ui/terminal/paint.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <unilbrk.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/util.h"

Rect rect_cut_top(Rect *area, int height) {
    const Rect strip = {area->x, area->y, area->width, clamp_int(height, 0, area->height)};
    area->y += strip.height;
    area->height -= strip.height;
    return strip;
}

Rect rect_cut_bottom(Rect *area, int height) {
    height = clamp_int(height, 0, area->height);
    area->height -= height;
    return (Rect){area->x, area->y + area->height, area->width, height};
}

Rect rect_centred(Rect area, int width, int height) {
    width = min_int(width, area.width);
    height = min_int(height, area.height);
    return (Rect){area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width,
                  height};
}

bool rect_contains(Rect area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

/* A character as it will be shown. */
typedef struct {
    wchar_t glyph;
    int width;
    size_t size; /* in the text */
} Cell;

static Rect clip;
static bool has_wide; /* somewhere in this frame */

static Cell cell_of(const char *text) {
    const Rune rune = utf8_decode(text);
    const wchar_t glyph = (wchar_t)theme_glyph(rune.code);
    return (Cell){glyph, wcwidth(glyph), rune.size};
}

Rect paint_screen(void) {
    return (Rect){0, 0, COLS, LINES};
}

Rect paint_begin(void) {
    erase();
    has_wide = false;
    clip = paint_screen();
    return clip;
}

Rect paint_clip(Rect rows) {
    const Rect before = clip;
    clip = rows;
    return before;
}

bool paint_is_visible(int y) {
    return y >= clip.y && y < clip.y + clip.height;
}

/* The bytes of `text` that fit in `room` columns, and their width. */
static size_t fitting(const char *text, size_t size, int room, int *width) {
    size_t at = 0;
    for (*width = 0; at < size;) {
        const Cell cell = cell_of(text + at);
        if (*width + cell.width > room) {
            break;
        }
        *width += cell.width;
        at += cell.size;
    }
    return at;
}

int paint_width(const char *text) {
    int width = 0;
    fitting(text, strlen(text), INT16_MAX, &width);
    return width;
}

static bool is_wide_at(int x, int y) {
    cchar_t cell;
    wchar_t glyphs[CCHARW_MAX + 1];
    attr_t attributes = 0;
    short pair = 0;
    return mvin_wch(y, x, &cell) != ERR &&
           getcchar(&cell, glyphs, &attributes, &pair, NULL) != ERR && wcwidth(glyphs[0]) > 1;
}

/* Blanks a wide character that lies across the left edge of this column. If only half of one is
 * painted over, curses loses track of the whole row. */
static void clear_across(int x, int y) {
    int halves = 0;
    while (is_wide_at(x - 1 - halves, y)) {
        halves++;
    }
    if (halves % 2 == 1) {
        mvaddstr(y, x - 1, "  ");
    }
}

static int paint_bytes(int x, int y, Style style, const char *text, size_t size) {
    int width = 0;
    size = fitting(text, size, COLS - x, &width);
    if (has_wide && width > 0 && paint_is_visible(y)) {
        theme_use(ROLE_PLAIN);
        clear_across(x, y);
        clear_across(x + width, y);
    }
    if (paint_is_visible(y) && move(y, x) != ERR) {
        theme_use(style);
        for (const char *end = text + size; text < end;) {
            const Cell cell = cell_of(text);
            addnwstr(&cell.glyph, 1);
            has_wide = has_wide || cell.width > 1;
            text += cell.size;
        }
    }
    return x + width;
}

int paint_text(int x, int y, Style style, const char *text) {
    return paint_bytes(x, y, style, text, strlen(text));
}

int paint_fit(int x, int y, int room, Style style, const char *text) {
    const size_t size = strlen(text);
    int width = 0;
    if (fitting(text, size, room, &width) == size) {
        return paint_bytes(x, y, style, text, size);
    }
    x = paint_bytes(x, y, style, text, fitting(text, size, room - 1, &width));
    return room > 0 ? paint_text(x, y, style, "…") : x;
}

void paint_right(int end, int y, Style style, const char *text) {
    paint_text(end - paint_width(text), y, style, text);
}

void paint_centred(int x, int y, int room, Style style, const char *text) {
    paint_fit(x + max_int(room - paint_width(text), 0) / 2, y, room, style, text);
}

void paint_fill(Rect area, Style style, const char *glyph) {
    style &= cell_of(glyph).glyph == L'█' ? style : ~(Style)STYLE_SOLID;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; paint_is_visible(y) && x < area.x + area.width; x++) {
            paint_text(x, y, style, glyph);
        }
    }
}

/* Within ASCII only a space will do, since Unicode would also break "nim-sum" and "--take 2-5". */
static bool may_break(const char *at, char chance) {
    const bool is_ascii = (signed char)at[-1] > 0 && (signed char)at[0] > 0;
    return is_ascii ? at[-1] == ' ' : chance == UC_BREAK_POSSIBLE;
}

/* `chances` has Unicode's verdict on a break before each byte. A word wider than the line is broken
 * all the same. */
static size_t line_size(const char *text, const char *chances, size_t left, int room) {
    int width = 0;
    const size_t most = fitting(text, left, room, &width);
    size_t size = most + strspn(text + most, " ");
    while (size > 0 && size < left && !may_break(text + size, chances[size])) {
        size--;
    }
    size = size > 0 ? min_size(size, most) : most;
    while (size > 0 && size < left && text[size - 1] == ' ') {
        size--;
    }
    return size > 0 ? size : cell_of(text).size;
}

int paint_wrapped(Rect area, int skip, Style style, const char *text) {
    const size_t length = strlen(text);
    char *chances = memory_new(length + 1, 1);
    u8_possible_linebreaks((const uint8_t *)text, length, "UTF-8", chances);
    int lines = 0;
    for (size_t at = 0; at < length; lines++) {
        const size_t left = 1 + strcspn(text + at + 1, "\n");
        const size_t size = line_size(text + at, chances + at, left, area.width);
        if (lines >= skip && lines - skip < area.height) {
            paint_bytes(area.x, area.y + lines - skip, style, text + at, size);
        }
        at += size + strspn(text + at + size, " \n");
    }
    free(chances);
    return lines;
}

int paint_count_lines(int width, const char *text) {
    return paint_wrapped((Rect){.width = width}, 0, ROLE_PLAIN, text);
}

void paint_box(Rect area, Style style, bool doubled) {
    static const char *const sets[][6] = {{"─", "│", "╭", "╮", "╰", "╯"},
                                          {"═", "║", "╔", "╗", "╚", "╝"}};
    const char *const *parts = sets[doubled];
    const int xs[] = {area.x, area.x + area.width - 1};
    const int ys[] = {area.y, area.y + area.height - 1};
    for (int side = 0; side < 2; side++) {
        paint_fill((Rect){area.x, ys[side], area.width, 1}, style, parts[0]);
        paint_fill((Rect){xs[side], area.y, 1, area.height}, style, parts[1]);
    }
    for (int corner = 0; corner < 4; corner++) {
        paint_text(xs[corner % 2], ys[corner / 2], style, parts[2 + corner]);
    }
}
