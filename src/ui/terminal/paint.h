/* Putting text on the screen: measured by its true width, clipped, and never as control codes. */
#pragma once

#include "app/scene.h"

/* Colours by role, and stand-ins for the shapes that a terminal cannot draw, in theme.c. */

typedef enum {
    ROLE_PLAIN,
    ROLE_STRONG,
    ROLE_FAINT,
    ROLE_STONE, /* also keys and titles */
    ROLE_SEAT_ONE,
    ROLE_SEAT_TWO,
    ROLE_HINT,
    ROLE_GOOD,
    ROLE_BAD,
    ROLE_WOOD,
    ROLE_CHALK,
    ROLE_CHALK_FAINT,
    ROLE_CHALK_MARK,
    ROLE_CHALK_FATAL,
    ROLE_COUNT
} Role;

/* A role, with any of these added. */
typedef unsigned Style;
enum {
    STYLE_ROLE = 0xFF, /* the bits that hold the role */
    STYLE_BOLD = 1 << 8,
    STYLE_INVERSE = 1 << 9,
    STYLE_SOLID = 1 << 10, /* paper the colour of the ink: many fonts leave seams round a block */
};

typedef enum { SHADE_NONE, SHADE_LIGHT, SHADE_BODY, SHADE_DARK } Shade;

void theme_init(bool color, bool ascii);
void theme_use(Style style);
bool theme_is_ascii(void);

/* Ink and paper in shades of a role's colour. A role that has none stays as it is. */
bool theme_has_shades(Style style);
Style theme_shaded(Style style, Shade ink, Shade paper);

/* A cell that shows two pixels of a face, one above the other. */
typedef struct {
    Style style;
    const char *glyph;
} Tile;

/* A pixel is the letter of a pigment, or anything else for none. */
bool theme_has_tiles(void);
Tile theme_tile(char upper, char lower);

/* What to draw for a character: itself, its ASCII stand-in, or '?' if it cannot be shown. */
uint32_t theme_glyph(uint32_t code);

Role theme_seat(Seat seat);
Role theme_mover(const BoardScene *board); /* of the seat whose turn it is */
Role theme_tone(Tone tone);

/* Areas of the screen, in cells. */

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Rect;

/* These cut a strip off `area`, as far as it has rows to give, and return the strip. */
Rect rect_cut_top(Rect *area, int height);
Rect rect_cut_bottom(Rect *area, int height);

/* No larger than `area`. */
Rect rect_centred(Rect area, int width, int height);
bool rect_contains(Rect area, int x, int y);

Rect paint_screen(void);

/* Blanks the screen, and returns it. */
Rect paint_begin(void);

/* Nothing is painted outside these rows. Returns the clip that was in force. */
Rect paint_clip(Rect rows);
bool paint_is_visible(int y);

int paint_width(const char *text);

/* Each returns the column after the text. Text too wide for `room` ends in an ellipsis. */
int paint_text(int x, int y, Style style, const char *text);
int paint_fit(int x, int y, int room, Style style, const char *text);
void paint_right(int end, int y, Style style, const char *text);
void paint_centred(int x, int y, int room, Style style, const char *text);

/* STYLE_SOLID takes effect on the full block only. */
void paint_fill(Rect area, Style style, const char *glyph);

/* Wraps where Unicode allows, and at a line end. Paints the lines from `skip` on that fit, and
 * returns how many there are. */
int paint_wrapped(Rect area, int skip, Style style, const char *text);
int paint_count_lines(int width, const char *text);

void paint_box(Rect area, Style style, bool doubled);
