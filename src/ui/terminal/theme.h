/* Colours by role, and stand-ins for the shapes that a terminal cannot draw. */
#pragma once

#include "app/scene.h"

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
Role theme_tone(Tone tone);
