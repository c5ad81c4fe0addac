/* Colours by role, and stand-ins for the shapes that a terminal cannot draw. */
#include <curses.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/utf8.h"
#include "ui/terminal/paint.h"

enum { OWN = -1, SLATE = 23 };
enum { SHADES = 4, SHADE_PAIRS = SHADES * (SHADES - 1), SHADE_SHIFT = 11 };
enum { PAIR_SHIFT = 16 }; /* a tile's style is the number of its pair */
enum { CUBE_START = 16, CUBE_SIDE = 6, GREYS_START = 232, DIRECT_COLORS = 1 << 24 };

#if NCURSES_VERSION_PATCH < 20170401 /* macOS's, which cannot load a direct-colour terminal */
#define init_extended_pair init_pair
#endif

/* The 256-colour shades are mid-tones, readable on black and on white alike. Of the basic
 * colours, yellow and blue are not, and go unused. */
static const struct {
    short rich;
    short basic;
    bool on_slate;
    attr_t mono;
} roles[ROLE_COUNT] = {
    [ROLE_PLAIN] = {OWN, OWN, false, A_NORMAL},
    [ROLE_STRONG] = {OWN, OWN, false, A_BOLD},
    [ROLE_FAINT] = {244, OWN, false, A_NORMAL},
    [ROLE_STONE] = {32, COLOR_CYAN, false, A_NORMAL},
    [ROLE_SEAT_ONE] = {166, COLOR_RED, false, A_BOLD},
    [ROLE_SEAT_TWO] = {134, COLOR_MAGENTA, false, A_BOLD},
    [ROLE_HINT] = {136, COLOR_GREEN, false, A_NORMAL},
    [ROLE_GOOD] = {34, COLOR_GREEN, false, A_NORMAL},
    [ROLE_BAD] = {167, COLOR_RED, false, A_BOLD},
    [ROLE_WOOD] = {137, OWN, false, A_NORMAL},
    [ROLE_CHALK] = {255, OWN, true, A_NORMAL},
    [ROLE_CHALK_FAINT] = {109, OWN, true, A_NORMAL},
    [ROLE_CHALK_MARK] = {221, COLOR_CYAN, true, A_BOLD},
    [ROLE_CHALK_FATAL] = {217, COLOR_RED, true, A_BOLD},
};

/* The lit and the shadowed side of a stone. */
static const short sides[ROLE_COUNT][2] = {
    [ROLE_FAINT] = {248, 241},   [ROLE_STONE] = {75, 25}, [ROLE_SEAT_ONE] = {209, 130},
    [ROLE_SEAT_TWO] = {177, 97}, [ROLE_HINT] = {179, 94}, [ROLE_GOOD] = {77, 28},
    [ROLE_BAD] = {210, 131},
};

/* Of the rivals' faces. */
static const struct {
    char letter;
    short colour;
} pigments[] = {
    {'.', OWN}, {'k', 233}, {'w', 253}, {'g', 246}, {'d', 240}, {'b', 94}, {'t', 180},
    {'o', 208}, {'n', 71},  {'r', 160}, {'p', 211}, {'y', 220}, {'v', 97},
};

static const struct {
    wchar_t shape;
    char ascii;
} stand_ins[] = {
    {L'─', '-'}, {L'│', '|'}, {L'╭', '+'}, {L'╮', '+'}, {L'╰', '+'}, {L'╯', '+'}, {L'═', '='},
    {L'║', '|'}, {L'╔', '+'}, {L'╗', '+'}, {L'╚', '+'}, {L'╝', '+'}, {L'█', '#'}, {L'▀', '"'},
    {L'▄', 'o'}, {L'░', ':'}, {L'●', 'O'}, {L'○', 'x'}, {L'❯', '>'}, {L'←', '<'}, {L'→', '>'},
    {L'↑', '^'}, {L'↓', 'v'}, {L'▲', '^'}, {L'▼', 'v'}, {L'‹', '<'}, {L'›', '>'}, {L'…', '~'},
    {L'✓', '*'}, {L'■', '#'}, {L'┃', '|'}, {L'•', ':'}, {L'✗', '!'}, {L'◆', '+'}, {L'◇', 'x'},
    {L'♝', 'A'}, {L'♗', 'x'}, {L'▒', '%'}, {L'★', '*'}, {L'☆', '.'}, {L'┤', '|'}, {L'♛', 'Q'},
    {L'♕', 'x'},
};

static attr_t attributes[2 * ROLE_COUNT]; /* each role, then each role solid */
static bool pales[ROLE_COUNT];            /* bold would brighten its colour past reading on white */
static short first_shades[ROLE_COUNT];    /* the pair at which its shades begin, or 0 */
static int first_tile;                    /* the pair at which the tiles begin, or 0 */
static bool ascii_only;

static int cube_level(int step) {
    return step == 0 ? 0 : 55 + 40 * step;
}

/* A direct-colour terminal takes a colour's number as its red, green and blue. */
static int shade(int index) {
    if (COLORS < DIRECT_COLORS || index < CUBE_START) {
        return index;
    }
    if (index >= GREYS_START) {
        return (8 + 10 * (index - GREYS_START)) * 0x010101;
    }
    const int place = index - CUBE_START;
    return cube_level(place / CUBE_SIDE / CUBE_SIDE) << 16 |
           cube_level(place / CUBE_SIDE % CUBE_SIDE) << 8 | cube_level(place % CUBE_SIDE);
}

/* Returns the first pair that is left. */
static int init_shades(void) {
    int pair = 2 * ROLE_COUNT;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const int inks[SHADES] = {OWN, shade(sides[role][0]), shade(roles[role].rich),
                                  shade(sides[role][1])};
        bool made = sides[role][0] != 0;
        for (int i = 0; made && i < SHADE_PAIRS; i++) {
            made = init_extended_pair(pair + i, inks[1 + i / SHADES], inks[i % SHADES]) == OK;
        }
        first_shades[role] = (short)(made ? pair : 0);
        pair += made ? SHADE_PAIRS : 0;
    }
    return pair;
}

/* A half block can be either way up, so two pigments need only one pair. That keeps within 256. */
static int tile_offset(int ink, int paper) {
    return ink * (ink + 1) / 2 + paper;
}

static void init_tiles(int first) {
    bool made = true;
    for (int ink = 1; ink < (int)COUNT_OF(pigments); ink++) {
        for (int paper = 0; made && paper <= ink; paper++) {
            made = init_extended_pair(first + tile_offset(ink, paper), shade(pigments[ink].colour),
                                      shade(pigments[paper].colour)) == OK;
        }
    }
    first_tile = made ? first : 0;
}

void theme_init(bool color, bool ascii) {
    ascii_only = ascii;
    /* Without the terminal's own colours, curses would force white on black. */
    color = color && has_colors() && start_color() == OK && use_default_colors() == OK;
    const bool rich = color && COLORS >= 256;
    for (int role = 0; role < ROLE_COUNT; role++) {
        const int ink = rich ? shade(roles[role].rich) : roles[role].basic;
        const int paper = rich && roles[role].on_slate ? shade(SLATE) : OWN;
        const int solid = ROLE_COUNT + role;
        const bool paired = color && ink != OWN && init_extended_pair(role, ink, paper) == OK &&
                            init_extended_pair(solid, ink, ink) == OK;
        pales[role] = !rich && (ink == COLOR_CYAN || ink == COLOR_GREEN);
        attributes[role] = paired ? (attr_t)COLOR_PAIR(role) : roles[role].mono;
        attributes[solid] = paired ? (attr_t)COLOR_PAIR(solid) : roles[role].mono;
    }
    if (rich && !ascii) {
        init_tiles(init_shades());
    }
}

bool theme_has_shades(Style style) {
    return first_shades[style & STYLE_ROLE] != 0;
}

Style theme_shaded(Style style, Shade ink, Shade paper) {
    return theme_has_shades(style) ? style | (Style)(ink * SHADES + paper) << SHADE_SHIFT : style;
}

bool theme_has_tiles(void) {
    return first_tile != 0;
}

static int find_pigment(char letter) {
    int index = (int)COUNT_OF(pigments) - 1;
    while (index > 0 && pigments[index].letter != letter) {
        index--;
    }
    return index;
}

Tile theme_tile(char upper, char lower) {
    const int top = find_pigment(upper);
    const int bottom = find_pigment(lower);
    if (top == 0 && bottom == 0) {
        return (Tile){ROLE_PLAIN, " "};
    }
    const int pair = first_tile + tile_offset(max_int(top, bottom), min_int(top, bottom));
    return (Tile){(Style)pair << PAIR_SHIFT, top >= bottom ? "▀" : "▄"};
}

void theme_use(Style style) {
    attr_t chosen =
        attributes[(style & STYLE_ROLE) + ((style & STYLE_SOLID) != 0 ? ROLE_COUNT : 0)];
    if (style >> PAIR_SHIFT != 0) {
        chosen = (attr_t)COLOR_PAIR((int)(style >> PAIR_SHIFT));
    } else if (style >> SHADE_SHIFT != 0) {
        chosen = (attr_t)COLOR_PAIR(first_shades[style & STYLE_ROLE] + (int)(style >> SHADE_SHIFT) -
                                    SHADES);
    }
    if ((style & STYLE_BOLD) != 0) {
        chosen = pales[style & STYLE_ROLE] ? A_BOLD : chosen | A_BOLD;
    }
    chosen |= (style & STYLE_INVERSE) != 0 ? A_REVERSE : A_NORMAL;
    attr_set(chosen & ~A_COLOR, (short)PAIR_NUMBER(chosen), NULL);
}

bool theme_is_ascii(void) {
    return ascii_only;
}

uint32_t theme_glyph(uint32_t code) {
    if (code >= ' ' && code <= '~') {
        return code;
    }
    for (size_t i = 0; ascii_only && i < COUNT_OF(stand_ins); i++) {
        if ((uint32_t)stand_ins[i].shape == code) {
            return (uint32_t)stand_ins[i].ascii;
        }
    }
    return utf8_is_control(code) || MB_CUR_MAX == 1 || wcwidth((wchar_t)code) < 0 ? '?' : code;
}

Role theme_seat(Seat seat) {
    return seat == SEAT_ONE ? ROLE_SEAT_ONE : ROLE_SEAT_TWO;
}

Role theme_mover(const BoardScene *board) {
    return theme_seat(match_turn(board->match));
}

Role theme_tone(Tone tone) {
    static const Role tones[] = {ROLE_STONE, ROLE_HINT, ROLE_GOOD, ROLE_BAD};
    return tones[tone];
}
