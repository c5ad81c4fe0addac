#include "ui/widgets/stone.h"

#include <stdlib.h>
#include <string.h>

#include "app/board.h"
#include "base/memory.h"
#include "base/utf8.h"

/* One bowling pin. It takes a stone's sizes and looks. */

typedef struct {
    int width;
    int rows;
    int neck;  /* the row with the stripe, or -1 */
    int belly; /* the row with the number, or -1 */
    const char *lines[LARGEST_STONE];
} Shape;

static const Shape pin_shapes[] = {
    {1, 1, -1, -1, {"♝"}},
    {3, 2, -1, 1, {" ● ", "▐█▌"}},
    {3, 3, -1, 2, {" ● ", "▗█▖", "▐█▌"}},
    {6, 7, 2, 5, {"  ▄▄  ", " ▐██▌ ", "  ██  ", " ▟██▙ ", "▐████▌", "▐████▌", " ▜██▛ "}},
};

static const Shape ascii_shapes[] = {
    {1, 1, -1, -1, {"♝"}},
    {3, 2, -1, 1, {" o ", "(#)"}},
    {3, 3, 1, 2, {" o ", "/#\\", "(#)"}},
};

static const Shape *shape_of(int size) {
    const Shape *shape = theme_is_ascii() ? &ascii_shapes[COUNT_OF(ascii_shapes) - 1]
                                          : &pin_shapes[COUNT_OF(pin_shapes) - 1];
    while (shape->rows > size) {
        shape--;
    }
    return shape;
}

int pin_width(int size) {
    return shape_of(size)->width;
}

int pin_rows(int size) {
    return shape_of(size)->rows;
}

/* A marked pin is told from the rest without colour too. */
static const char *veil(const Stone *pin, const char *glyph) {
    static const char *const marked[][2] = {
        {"█", "░"}, {"●", "○"}, {"♝", "♗"}, {"#", "x"}, {"o", "x"}};
    for (size_t i = 0; pin->look == STONE_HOLLOW && i < COUNT_OF(marked); i++) {
        if (strcmp(glyph, marked[i][0]) == 0) {
            return marked[i][1];
        }
    }
    return glyph;
}

static void draw_line(const Stone *pin, int x, int y, Style style, const char *line) {
    for (; *line != '\0'; x++) {
        const char *glyph = phrase_of(line, utf8_decode(line).size);
        line += utf8_decode(line).size;
        if (*glyph != ' ') {
            paint_fill((Rect){x, y, 1, 1}, style | STYLE_SOLID, veil(pin, glyph));
        }
    }
}

/* `fall` goes from 0, upright, to MOTION_WHOLE, flat on the floor. It tips about its foot: the
 * higher a row, the further it swings out and down. */
static void draw_pin(Stone pin, int fall) {
    const Shape *shape = shape_of(pin.size);
    for (int row = shape->rows; row-- > 0;) {
        const int height = shape->rows - 1 - row;
        const bool striped = row == shape->neck && pin.style == ROLE_STONE;
        draw_line(&pin, pin.x + 2 * height * fall / MOTION_WHOLE,
                  pin.y + row +
                      (height * fall * fall + MOTION_WHOLE * MOTION_WHOLE / 2) /
                          (MOTION_WHOLE * MOTION_WHOLE),
                  striped ? ROLE_BAD : pin.style, shape->lines[row]);
    }
    if (fall == 0 && shape->belly >= 0) {
        paint_centred(pin.x, pin.y + shape->belly, shape->width,
                      pin.style | (theme_is_ascii() ? 0U : STYLE_INVERSE),
                      digits((uint64_t)pin.number));
    }
}

/* One stone. */

int stone_width(int size) {
    return size == STONE_DOT ? 1 : 2 * size;
}

/* A pebble has half a blank column on either side. */
int stone_least_gap(int size) {
    return size == STONE_PEBBLE && !theme_is_ascii() ? 0 : 1 + size / 5;
}

int stone_most_size(Rect screen) {
    return theme_is_ascii() ? STONE_PEBBLE
                            : clamp_int(screen.height / 7, STONE_BALL, LARGEST_STONE);
}

static bool is_within(const Stone *stone, int dx, int dy, int across) {
    return stone->kind == KIND_PRETEND ? abs(dx) + abs(dy) <= across
                                       : dx * dx + dy * dy <= across * across;
}

/* With a cross in it, since a bare ring beside a large number reads as a 0. */
static bool is_on_ring(const Stone *stone, int dx, int dy) {
    const bool on_cross = stone->kind == KIND_STONE && abs(dx) == abs(dy);
    return on_cross || !is_within(stone, dx, dy, 2 * stone->size - (stone->size > 4 ? 3 : 2));
}

/* Lit from the upper left. A cell is one pixel wide and two high. */
static Shade shade_at(const Stone *stone, int x, int y) {
    const int across = 2 * stone->size;
    const int dx = 2 * x + 1 - across;
    const int dy = 2 * y + 1 - across;
    if (!is_within(stone, dx, dy, across) ||
        (stone->look == STONE_HOLLOW && !is_on_ring(stone, dx, dy))) {
        return SHADE_NONE;
    }
    if (stone->look == STONE_HOLLOW || stone->kind != KIND_STONE ||
        !theme_has_shades(stone->style)) {
        return SHADE_BODY;
    }
    const int gx = 5 * dx + 2 * across;
    const int gy = 5 * dy + 2 * across;
    const int lit = (5 * dx + across) * (5 * dx + across) + (5 * dy + across) * (5 * dy + across);
    if (gx * gx + gy * gy <= 3 * across * across) {
        return SHADE_LIGHT;
    }
    return lit > 25 * across * across ? SHADE_DARK : SHADE_BODY;
}

static bool is_hatched(const Stone *stone) {
    return stone->look == STONE_DIM && !theme_has_shades(stone->style);
}

static void draw_cell(const Stone *stone, int column, int row) {
    const Shade top = shade_at(stone, column, 2 * row);
    const Shade bottom = shade_at(stone, column, 2 * row + 1);
    const Rect cell = {stone->x + column, stone->y + row, 1, 1};
    if (top == SHADE_NONE && bottom == SHADE_NONE) {
        return;
    }
    const char *block = top == bottom ? "█" : top == SHADE_NONE ? "▄" : "▀";
    if (is_hatched(stone)) {
        paint_fill(cell, stone->style, top == bottom ? "░" : block);
    } else if (!theme_has_shades(stone->style)) {
        paint_fill(cell, stone->style | STYLE_SOLID, block);
    } else if (top == SHADE_NONE) {
        paint_fill(cell, theme_shaded(stone->style, bottom, SHADE_NONE), block);
    } else {
        paint_fill(cell, theme_shaded(stone->style, top, bottom), block);
    }
}

static void draw_in_pixels(const Stone *stone) {
    for (int row = 0; row < stone->size; row++) {
        for (int column = 0; column < 2 * stone->size; column++) {
            draw_cell(stone, column, row);
        }
    }
}

/* At two or three rows, half blocks make a cross or a square. Eighths are rounder; they only stand
 * on a cell's floor, so the lower edge is what an inverted one leaves. */
static void draw_in_eighths(const Stone *stone) {
    static const struct {
        const char *disc[STONE_BALL];
        const char *ring[STONE_BALL];
    } shapes[] = {
        [STONE_PEBBLE] = {{"▗▆▆▖", "▝▂▂▘"}, {"▗▀▀▖", "▝▄▄▘"}},
        [STONE_BALL] = {{"▗▆██▆▖", "██████", "▝▂██▂▘"}, {"▗▞▀▀▚▖", "▌    ▐", "▝▚▄▄▞▘"}},
    };
    const char *const *lines =
        stone->look == STONE_HOLLOW ? shapes[stone->size].ring : shapes[stone->size].disc;
    for (int row = 0; row < STONE_BALL && lines[row] != NULL; row++) {
        const char *line = lines[row];
        for (Rect cell = {stone->x, stone->y + row, 1, 1}; *line != '\0'; cell.x++) {
            const Rune rune = utf8_decode(line);
            const bool is_corner = rune.code != L'█' && rune.code != L'▆' && rune.code != L'▂';
            if (is_hatched(stone)) {
                paint_fill(cell, stone->style, is_corner ? " " : "░");
            } else {
                paint_fill(cell, stone->style | (rune.code == L'▂' ? STYLE_INVERSE : STYLE_SOLID),
                           phrase_of(line, rune.size));
            }
            line += rune.size;
        }
    }
}

static void draw_in_ascii(const Stone *stone) {
    static const char *const shapes[][2] = {
        {"/##\\", "\\##/"}, {".--.", "'--'"}, {"/::\\", "\\::/"}};
    for (int row = 0; row < STONE_PEBBLE; row++) {
        paint_text(stone->x, stone->y + row, stone->style, shapes[stone->look][row]);
    }
}

void stone_draw(Stone stone) {
    static const char *const dots[][3] = {[KIND_STONE] = {"●", "○", "•"},
                                          [KIND_PRETEND] = {"◆", "◇", "◆"},
                                          [KIND_LAMP] = {"●", "○", "•"}};
    if (stone.kind == KIND_PIN) {
        draw_pin(stone, 0);
    } else if (stone.size == STONE_DOT) {
        paint_text(stone.x, stone.y, stone.style, dots[stone.kind][stone.look]);
    } else if (theme_is_ascii()) {
        draw_in_ascii(&stone);
    } else if (stone.size > STONE_BALL || stone.kind == KIND_PRETEND) {
        draw_in_pixels(&stone);
    } else {
        draw_in_eighths(&stone);
    }
}

/* Stones in motion. */

void motion_finish(Motion *motion) {
    free(motion->from.items);
    free(motion->to.items);
    *motion = (Motion){0};
}

void motion_tick(Motion *motion, int64_t now_ms) {
    motion->now_ms = now_ms;
    motion->running = motion->running && now_ms - motion->began_ms < MOTION_MS;
}

void motion_stop(Motion *motion) {
    motion->running = false;
}

int motion_wait_ms(const Motion *motion) {
    return min_int(MOTION_STEP_MS, MOTION_MS - (int)(motion->now_ms - motion->began_ms));
}

void motion_follow(Motion *motion, const Scene *scene) {
    const BoardScene *board = &scene->board;
    const Pose was = motion->pose;
    Pose pose = {0};
    if (scene_shows_position(scene) || scene_is_at(scene, STAGE_OUTCOME)) {
        pose = (Pose){board->match, board->match->history.played, board_table(board),
                      board->hint_step};
    }
    const bool moved = pose.played == was.played + 1;
    const bool rearranged =
        pose.played == was.played && (pose.table != was.table || pose.hint_step != was.hint_step);
    if (motion->enabled && pose.match != NULL && pose.match == was.match && (moved || rearranged) &&
        (motion->to.count > 0 || (moved && board_lamps(board) != LAMPS_NONE) ||
         board->stage == STAGE_RESULT || board->stage == STAGE_OUTCOME)) {
        const PlacedStones spare = motion->from;
        motion->from = motion->to;
        motion->to = spare;
        motion->running = true;
        motion->after_move = moved;
        motion->began_ms = motion->now_ms - MOTION_STEP_MS; /* the first frame shows a change */
    }
    motion->pose = pose;
    motion->to.count = 0;
}

int motion_progress(const Motion *motion) {
    return motion->running ? (int)(motion->now_ms - motion->began_ms) * MOTION_WHOLE / MOTION_MS
                           : MOTION_WHOLE;
}

/* Fast at first, then settling. */
static int eased(const Motion *motion, int from, int to) {
    const int left = MOTION_WHOLE - motion_progress(motion);
    return to + (from - to) * (left * left / MOTION_WHOLE) / MOTION_WHOLE;
}

Stone motion_place(Motion *motion, PlacedStone placed) {
    PlacedStones *to = &motion->to;
    to->items = memory_reserve(to->items, &to->capacity, to->count + 1, sizeof placed);
    to->items[to->count++] = placed;
    for (size_t i = 0; motion->running && i < motion->from.count; i++) {
        const PlacedStone *was = &motion->from.items[i];
        if (was->place + (motion->after_move ? (size_t)was->shift : 0) == placed.place &&
            (motion->after_move ? was->rank : was->index) == placed.index) {
            placed.stone.x = eased(motion, was->stone.x, placed.stone.x);
            placed.stone.y = eased(motion, was->stone.y, placed.stone.y);
            break;
        }
    }
    return placed.stone;
}

void motion_draw_stone(Motion *motion, PlacedStone placed) {
    stone_draw(motion_place(motion, placed));
}

static void draw_leaver(Stone stone, int progress) {
    const int width = stone_width(stone.size);
    stone.look = STONE_SOLID;
    if (stone.kind == KIND_PIN) {
        draw_pin(stone, progress);
        return;
    }
    stone.size -= stone.size * progress / MOTION_WHOLE;
    stone.x += (width - stone_width(stone.size)) / 2;
    stone.y -= 2 * progress / MOTION_WHOLE;
    stone_draw(stone);
}

void motion_draw_leavers(const Motion *motion) {
    for (size_t i = 0; motion->running && motion->after_move && i < motion->from.count; i++) {
        if (motion->from.items[i].rank < 0) {
            draw_leaver(motion->from.items[i].stone, motion_progress(motion));
        }
    }
}
