/* A staircase that rises from the floor at the left, with each stair's stones stacked on it. */
#include "app/board.h"
#include "base/language.h"
#include "coach/picture.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "ui/boards/binary_table.h"
#include "ui/boards/pile_line.h"
#include "ui/boards/styles.h"

enum {
    LEAST_TREAD = 6,
    WIDEST_TREAD = 34,
    LARGEST_ON_STAIRS = 5,
    SPARE_STONES = 4,
    AIRY = 20,
    TALL = 30,
    LOW_FLIGHT = 6
};

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    int first; /* the lowest stair in view */
    int shown;
    int tread;
    int rise;
    int base; /* rows under the lowest tread, which hold its name */
    int size; /* of a stone */
    Rect area;
    const Unmasked *view; /* these two are NULL unless the board is being explained */
    const Figure *figure;
} Flight;

static uint64_t stones_on(const Flight *flight, int step) {
    return flight->scene->analysis.board->piles[flight->first + step];
}

static int stone_pitch(const Flight *flight) {
    return stone_width(flight->size) + stone_least_gap(flight->size);
}

static int per_line(const Flight *flight) {
    return max_int((flight->tread - 1) / stone_pitch(flight), 1);
}

static int tread_y(const Flight *flight, int step) {
    return flight->area.y + flight->area.height - flight->base - step * flight->rise;
}

static uint64_t room_on(const Flight *flight, int step) {
    const int lines = max_int(tread_y(flight, step) - flight->area.y, 0) / flight->size;
    return (uint64_t)lines * (uint64_t)per_line(flight);
}

/* Stones gather as they come down, so each stair above the floor keeps some room to spare. */
static bool holds_stones(const Flight *flight) {
    for (int step = flight->first > 0 ? 0 : 1; step < flight->shown; step++) {
        const uint64_t expected =
            board_first_size(flight->scene, (size_t)flight->first + (size_t)step) +
            (step + 1 < flight->shown ? SPARE_STONES : 0);
        if (max_u64(stones_on(flight, step), expected) > room_on(flight, step)) {
            return false;
        }
    }
    return stone_pitch(flight) < flight->tread;
}

static Flight lay_out(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    const int count = (int)scene->analysis.board->count;
    const int least =
        max_int(paint_width(digits(position_largest(scene->analysis.board))) + 2, LEAST_TREAD);
    const int focus = (int)min_size(board_focus(scene), (size_t)count - 1);
    Flight flight = {frame, scene, .base = area.height > 6 ? 2 : 1,
                     .rise = area.height <= AIRY || count > LOW_FLIGHT ? 1
                             : area.height <= TALL                     ? 2
                                                                       : 4};
    flight.shown =
        clamp_int(min_int((area.width - 2) / least, area.height - flight.base), 1, count);
    flight.first = clamp_int(focus - flight.shown / 2, 0, count - flight.shown);
    flight.tread = min_int((area.width - 2) / flight.shown, WIDEST_TREAD);
    flight.area = rect_centred(area, flight.shown * flight.tread, area.height);
    frame->page = flight.shown;
    flight.size = theme_is_ascii() || area.height <= AIRY ? STONE_PEBBLE : LARGEST_ON_STAIRS;
    while (flight.size > STONE_DOT && !holds_stones(&flight)) {
        flight.size--;
    }
    return flight;
}

static Role role_of(const Flight *flight, size_t place, uint64_t stone) {
    if (flight->view == NULL) {
        return place > 0 ? ROLE_STONE : ROLE_FAINT;
    }
    return !flight->view->counts[place]                              ? ROLE_FAINT
           : figure_stands_out(&flight->figure->heaps[place], stone) ? ROLE_HINT
                                                                     : ROLE_STONE;
}

/* The top stones go first. Of more than there is room for, only the top ones are drawn. */
static void draw_stones(const Flight *flight, int step) {
    const size_t place = (size_t)flight->first + (size_t)step;
    const uint64_t stones = stones_on(flight, step);
    const uint64_t drawn = min_u64(stones, room_on(flight, step));
    const int across = per_line(flight);
    const int left = flight->area.x + step * flight->tread +
                     (flight->tread - across * stone_pitch(flight) + 1) / 2;
    const PileLine line = pile_line_of(flight->frame, KIND_STONE);
    const uint64_t marked = edit_cut(&line.edit, place).count;
    for (int i = 0; i < (int)drawn; i++) {
        const Rect area = {left + i % across * stone_pitch(flight),
                           tread_y(flight, step) - (i / across + 1) * flight->size,
                           stone_width(flight->size), flight->size};
        const Move move = position_move_for(flight->scene->analysis.board,
                                            (Cut){place, .count = drawn - (uint64_t)i});
        const Role role = role_of(flight, place, stones - drawn + (uint64_t)i);
        Stone stone = {area.x,
                       area.y,
                       flight->size,
                       role,
                       role == ROLE_FAINT ? STONE_DIM : STONE_SOLID,
                       .kind = KIND_STONE};
        if (drawn == stones) {
            pile_line_put(&line, stone, place, i, stones - marked);
        } else {
            const bool taken = drawn - (uint64_t)i <= marked;
            stone.style = taken ? theme_mover(flight->scene) : role;
            stone.look = taken ? STONE_HOLLOW : stone.look;
            stone_draw(stone);
        }
        if (place > 0) {
            frame_add_move(flight->frame, area, move);
        }
    }
}

static const char *say_stair(const Flight *flight, size_t place) {
    const Position *board = flight->scene->analysis.board;
    return flight->tread > paint_width(notation_place(board, 1)) + 2 ? notation_place(board, place)
                                                                     : phrase("#%zu", place + 1);
}

/* In an explanation, also what the move makes of it and then its groups, as far as they fit. */
static const char *say_count_on(const Flight *flight, size_t place) {
    const char *count = digits(flight->scene->analysis.board->piles[place]);
    if (flight->view == NULL || !flight->view->counts[place]) {
        return count;
    }
    const uint64_t after = flight->figure->heaps[place].rest;
    const char *change = place == flight->view->changed
                             ? phrase("%s→%s", count, digits(flight->view->worths[1]))
                             : count;
    const char *split = phrase("%s = %s", change, say_split(after));
    const bool splits = flight->figure->picture == PICTURE_GROUPS && count_bits(after) > 1 &&
                        (place != flight->view->changed || after == flight->view->worths[1]);
    return splits && paint_width(split) <= flight->tread ? split
           : paint_width(change) <= flight->tread        ? change
                                                         : count;
}

static const char *say_remark(const Flight *flight, size_t place) {
    const HeapFigure *heap = &flight->figure->heaps[place];
    if (!flight->view->counts[place]) {
        return place > 0 ? _("worth 0") : "";
    }
    if (heap->lone != 0) {
        return phrase(_("%s alone"), say_split(heap->lone));
    }
    return heap->twin != NO_INDEX ? _("has a twin") : "";
}

/* Under the name and the count, on a stair that is high enough. */
static void draw_remark(const Flight *flight, size_t place, Rect riser) {
    const char *remark = flight->view != NULL && flight->scene->stage != STAGE_EXPLORE
                             ? say_remark(flight, place)
                             : "";
    if (paint_width(remark) <= riser.width) {
        paint_centred(riser.x, riser.y + flight->base, riser.width, ROLE_WOOD | STYLE_INVERSE,
                      remark);
    }
    pile_line_label_wins(flight->frame, place,
                         (Rect){riser.x + 1, riser.y + riser.height - 1, riser.width - 1, 1});
}

static void draw_step(const Flight *flight, int step) {
    const BoardScene *scene = flight->scene;
    const size_t place = (size_t)flight->first + (size_t)step;
    const Move mark = board_mark(scene);
    const int y = tread_y(flight, step);
    const Rect riser = {flight->area.x + step * flight->tread, y, flight->tread,
                        flight->area.y + flight->area.height - y};
    const char *name = place == 0 ? _("Floor") : say_stair(flight, place);
    const Style face = ROLE_WOOD | STYLE_INVERSE;
    const Style style =
        mark.place == place ? theme_mover(scene) | STYLE_INVERSE | STYLE_BOLD : face;
    const char *count = say_count_on(flight, place);
    paint_fill(riser, face, " ");
    paint_centred(riser.x, y, riser.width, style,
                  flight->base > 1 ? phrase(mark.place == place ? "❯ %s " : "%s", name)
                                   : phrase(mark.place == place ? "❯%s" : "%s", count));
    if (flight->base > 1) {
        paint_centred(riser.x, y + 1, riser.width, face, count);
    }
    if (stones_on(flight, step) > 0 && place > 0) {
        frame_add_move(flight->frame, riser,
                       mark.place == place ? mark
                                           : position_least_at(scene->analysis.board, place));
    }
    if (riser.height > flight->base) {
        draw_remark(flight, place, riser);
    }
}

static void draw_flight(Frame *frame, Rect area, const Unmasked *view, const Figure *figure) {
    Flight flight = lay_out(frame, area);
    flight.view = view;
    flight.figure = figure;
    const int bottom = area.y + area.height - 1;
    for (int step = 0; step < flight.shown; step++) {
        draw_step(&flight, step);
    }
    for (int step = 0; step < flight.shown; step++) {
        draw_stones(&flight, step);
    }
    const bool goes_on =
        (size_t)flight.first + (size_t)flight.shown < flight.scene->analysis.board->count;
    paint_text(flight.area.x - 1, bottom, ROLE_FAINT, flight.first > 0 ? "…" : "");
    paint_text(flight.area.x + flight.area.width, bottom, ROLE_FAINT, goes_on ? "…" : "");
}

void staircase_draw(Frame *frame, Rect area) {
    area.height = min_int(area.height, frame->steady_rows);
    draw_flight(frame, area, NULL, NULL);
}

/* The even stairs are the Nim heaps themselves, so the picture is drawn on them. */
void staircase_draw_explained(Frame *frame, Rect area) {
    const BoardScene *scene = &frame->scene->board;
    area.height = min_int(area.height, frame->steady_rows);
    if (table_has_digits(board_table(scene))) {
        area = table_draw_beside(frame, area);
    }
    if (area.width == 0) {
        return;
    }
    Unmasked view;
    Figure figure;
    unmasked_init(&view, scene, LINES_FOR_ALL, board_tried_move(scene));
    figure_init(&figure, &view.analysis, scene->emphasis, board_table(scene), view.cut);
    frame->hides_mark = board_is_idle(scene) && scene->hint_step > 0;
    draw_flight(frame, area, &view, &figure);
    if (frame_is_roomy(frame) && figure.pairs_off) {
        paint_fit(area.x + 1, area.y, area.width * 3 / 4, figure.lone == 0 ? ROLE_GOOD : ROLE_HINT,
                  figure_caption(&figure, &view.analysis));
    }
    figure_finish(&figure);
    unmasked_finish(&view);
}
