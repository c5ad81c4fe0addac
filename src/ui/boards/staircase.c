/* A staircase that rises from the floor at the left, with each stair's stones stacked on it. */
#include "ui/boards/pile_line.h"
#include "ui/screens/draw.h"

enum {
    LEAST_TREAD = 6,
    WIDEST_TREAD = 34,
    LARGEST_STONE = 5,
    SPARE_STONES = 4,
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
} Flight;

static uint64_t stones_on(const Flight *flight, int step) {
    return flight->scene->analysis.board->piles[flight->first + step];
}

static int stone_pitch(const Flight *flight) {
    return stone_width(flight->size) + 1;
}

static int per_line(const Flight *flight) {
    return max_int((flight->tread - 1) / stone_pitch(flight), 1);
}

static int tread_y(const Flight *flight, int step) {
    return flight->area.y + flight->area.height - flight->base - step * flight->rise;
}

static uint64_t room_on(const Flight *flight, int step) {
    const int lines = max_int(tread_y(flight, step) - flight->area.y, 0) / stone_rows(flight->size);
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
                     .rise = area.height > TALL && count <= LOW_FLIGHT ? 4 : 1};
    flight.shown =
        clamp_int(min_int((area.width - 2) / least, area.height - flight.base), 1, count);
    flight.first = clamp_int(focus - flight.shown / 2, 0, count - flight.shown);
    flight.tread = min_int((area.width - 2) / flight.shown, WIDEST_TREAD);
    flight.area = rect_centred(area, flight.shown * flight.tread, area.height);
    frame->page = flight.shown;
    flight.size = theme_is_ascii() || area.height <= TALL ? 2 : LARGEST_STONE;
    while (flight.size > STONE_DOT && !holds_stones(&flight)) {
        flight.size--;
    }
    return flight;
}

/* The top stones go first. Of more than there is room for, only the top ones are drawn. */
static void draw_stones(const Flight *flight, int step) {
    const size_t place = (size_t)flight->first + (size_t)step;
    const uint64_t stones = stones_on(flight, step);
    const uint64_t drawn = min_u64(stones, room_on(flight, step));
    const int across = per_line(flight);
    const int left = flight->area.x + step * flight->tread +
                     (flight->tread - across * stone_pitch(flight) + 1) / 2;
    const int rows = stone_rows(flight->size);
    const Move mark = board_mark(flight->scene);
    for (int i = 0; i < (int)drawn; i++) {
        const Rect area = {left + i % across * stone_pitch(flight),
                           tread_y(flight, step) - (i / across + 1) * rows,
                           stone_width(flight->size), rows};
        const Move move = move_taking(place, drawn - (uint64_t)i);
        Stone stone = {area.x,
                       area.y,
                       flight->size,
                       place > 0 ? ROLE_STONE : ROLE_FAINT,
                       place > 0 ? STONE_SOLID : STONE_DIM,
                       false};
        if (drawn == stones) {
            pile_line_put(flight->frame, stone, place, i);
        } else if (mark.place == place && move.amount <= mark.amount) {
            stone_draw((Stone){area.x, area.y, flight->size,
                               theme_seat(match_turn(flight->scene->match)), STONE_HOLLOW, false});
        } else {
            stone_draw(stone);
        }
        if (place > 0) {
            pile_line_offer(flight->frame, area, move, false);
        }
    }
}

static void draw_step(const Flight *flight, int step) {
    const BoardScene *scene = flight->scene;
    const size_t place = (size_t)flight->first + (size_t)step;
    const Move mark = board_mark(scene);
    const int y = tread_y(flight, step);
    const Rect riser = {flight->area.x + step * flight->tread, y, flight->tread,
                        flight->area.y + flight->area.height - y};
    const char *name = phrase(flight->tread > 10 ? "Stair %zu" : "#%zu", place + 1);
    const Style face = ROLE_WOOD | STYLE_INVERSE;
    const Style style = mark.place == place
                            ? theme_seat(match_turn(scene->match)) | STYLE_INVERSE | STYLE_BOLD
                            : face;
    const char *count = digits(stones_on(flight, step));
    paint_fill(riser, face, " ");
    paint_centred(riser.x, y, riser.width, style,
                  flight->base > 1 ? phrase(mark.place == place ? "❯ %s " : "%s", name)
                                   : phrase(mark.place == place ? "❯%s" : "%s", count));
    if (flight->base > 1) {
        paint_centred(riser.x, y + 1, riser.width, face,
                      place == 0 && flight->tread > 16 ? phrase("%s on the floor", count) : count);
    }
    if (stones_on(flight, step) > 0 ? place > 0 : scene->stage == STAGE_EXPLORE) {
        frame_add_hit(flight->frame,
                      (Hit){.area = riser,
                            .kind = HIT_MOVE,
                            .move = mark.place == place ? mark : move_taking(place, 1)});
    }
}

void staircase_draw(Frame *frame, Rect area) {
    area.height = min_int(area.height, frame->steady_rows);
    const Flight flight = lay_out(frame, area);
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
