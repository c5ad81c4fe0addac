/* The font's first line names each glyph above its left edge, and a '|' ends each glyph. */
#include "ui/widgets/lettering.h"

#include <string.h>

#include "base/assets.h"
#include "base/typeset.h"
#include "ui/widgets/pixels.h"

enum { GLYPH_HEIGHT = 5, MOST_SCALE = 2, ROWS_PER_SCALE = 40 };

int lettering_scale(Rect screen) {
    return theme_is_ascii() ? 0 : min_int(screen.height / ROWS_PER_SCALE, MOST_SCALE);
}

int lettering_height(int scale) {
    return max_int((GLYPH_HEIGHT * scale + 1) / 2, 1);
}

static const char *find_glyph(char letter) {
    const int capital = letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : letter;
    return letter == '|' ? NULL : memchr(asset_letters, capital, strcspn(asset_letters, "\n"));
}

static int glyph_width(const char *glyph) {
    return (int)strcspn(glyph, "|");
}

/* 0 if the font cannot spell it. The capitals have no room for accents. */
static int pixel_width(const char *text) {
    int width = 0;
    for (const char *at = typeset_plainly(text); *at != '\0'; at++) {
        const char *glyph = find_glyph(*at);
        if (glyph == NULL) {
            return 0;
        }
        width += glyph_width(glyph) + (width > 0 ? 1 : 0);
    }
    return width;
}

int lettering_scale_for(Rect screen, const ListScene *list) {
    for (const Item *item = list->items; item < list->items + list->count; item++) {
        if (item->english.length > 0 && pixel_width(text_str(&item->label)) == 0) {
            return 0;
        }
    }
    return lettering_scale(screen);
}

int lettering_width(int scale, const char *text) {
    const int width = scale > 0 ? scale * pixel_width(text) : 0;
    return width > 0 ? width : paint_width(text);
}

void lettering_paint(Rect area, int scale, Style style, const char *text) {
    const int width = scale > 0 ? scale * pixel_width(text) : 0;
    if (width == 0 || width > area.width) {
        paint_fit(area.x, area.y + lettering_height(scale) / 2, area.width, style, text);
        return;
    }
    for (const char *at = typeset_plainly(text); *at != '\0'; at++) {
        const char *glyph = find_glyph(*at);
        const int stride = (int)strcspn(asset_letters, "\n") + 1;
        const Sprite sprite = {glyph + stride, stride, glyph_width(glyph), GLYPH_HEIGHT};
        pixels_sprite(&sprite, area, scale, style & ~(Style)STYLE_BOLD, style);
        area.x += (glyph_width(glyph) + 1) * scale;
    }
}
