/* The review's strip: a row for each seat, filled wherever that seat held the win. */
#include "base/language.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"

enum { GAP = 2, WIDEST_CELL = 4 };

/* The widest marker that fits: the present step, a mistake, or both. Empty for neither. */
static const char *marker(bool current, bool mistake, const char *pointer, int width) {
    const char *both = phrase("%s%s", current ? pointer : "", mistake ? "??" : "");
    return paint_width(both) <= width ? both : phrase("%s", current ? pointer : "?");
}

/* Where there is no third row, the marker takes the row of the seat that did not hold the win. */
static void draw_step(Frame *frame, Rect cell, size_t played) {
    const Review *review = frame->scene->board.review;
    const bool current = played == frame->scene->board.match->history.played;
    const bool mistake = review_is_mistake(review, played);
    const int width = max_int(cell.width - 1, 1);
    const Seat holder = review->holders[played];
    const int other_row = (int)seat_other(holder);
    const int marker_row = cell.height > SEAT_COUNT ? SEAT_COUNT : other_row;
    paint_fill((Rect){cell.x, cell.y + (int)holder, width, 1}, theme_seat(holder), "■");
    paint_centred(cell.x, cell.y + other_row, width, ROLE_FAINT, typeset("·"));
    paint_centred(cell.x, cell.y + marker_row, width, mistake ? ROLE_BAD : ROLE_STRONG,
                  marker(current, mistake, marker_row == 0 ? "▼" : "▲", width));
    frame_add_hit(frame, (Hit){.area = cell, .kind = HIT_GO_TO, .index = played});
}

void strip_draw(Frame *frame, Rect area) {
    const Match *match = frame->scene->board.match;
    const int indent = area.height > SEAT_COUNT ? 2 : 0;
    const char *suffix =
        /* TRANSLATORS: After a player's name, which may be "You". It labels the turns on which that
           player could force a win. */
        area.width >= 60 ? phrase(" %s", _("can win")) : "";
    const int steps = (int)frame->scene->board.review->moves + 1;
    const int spare = area.width - indent - paint_width(suffix) - GAP - steps * WIDEST_CELL;
    int names = 0;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const int y = area.y + (int)seat;
        const int end = paint_fit(area.x + indent, y, max_int(spare, area.width / 4),
                                  theme_seat(seat), say_name(&match->seating, seat));
        names = max_int(names, paint_text(end, y, ROLE_FAINT, suffix) + GAP - area.x);
    }
    const int pitch = clamp_int((area.width - names) / steps, 1, WIDEST_CELL);
    const int shown = min_int(steps, (area.width - names) / pitch);
    const int first = clamp_int((int)match->history.played - shown / 2, 0, steps - shown);
    for (int i = 0; i < shown; i++) {
        draw_step(frame, (Rect){area.x + names + i * pitch, area.y, pitch, area.height},
                  (size_t)first + (size_t)i);
    }
}
