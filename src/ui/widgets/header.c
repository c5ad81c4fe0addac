/* The top two rows: the rules in force, and who is playing. */
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { GAP = 3, NARROW = 60, PILL_PADDING = 2 };

typedef struct {
    const char *names[SEAT_COUNT];
    int widths[SEAT_COUNT];
    const char *times[SEAT_COUNT]; /* with a space before, or "" */
    const char *score;
    int width;
} Seats;

/* The longer name gives way first. */
static Seats measure_seats(const Match *match, int room) {
    const uint64_t one = match_score(match, SEAT_ONE);
    const uint64_t two = match_score(match, SEAT_TWO);
    Seats seats = {
        .score = one + two > 0 ? phrase(" %s : %s ", digits(one), digits(two))
                               : phrase(" %s ", C_("between two names", "vs")),
    };
    int fixed = paint_width(seats.score) + SEAT_COUNT * PILL_PADDING;
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        seats.names[seat] = say_seat(&match->seating, seat);
        seats.widths[seat] = paint_width(seats.names[seat]);
        seats.times[seat] =
            match_is_timed(match, seat) ? phrase(" %s", say_time_left(match, seat)) : "";
        fixed += paint_width(seats.times[seat]);
    }
    while (fixed + seats.widths[0] + seats.widths[1] > room) {
        seats.widths[seats.widths[0] > seats.widths[1] ? 0 : 1]--;
    }
    seats.width = fixed + seats.widths[0] + seats.widths[1];
    return seats;
}

static void draw_seats(const BoardScene *scene, const Seats *seats, int x, int y) {
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        const bool to_move = board_is_turn(scene) && match_turn(scene->match) == seat;
        const Style style = theme_seat(seat) | (to_move ? STYLE_INVERSE | STYLE_BOLD : 0U);
        const int width = seats->widths[seat] + paint_width(seats->times[seat]) + PILL_PADDING;
        paint_fill((Rect){x, y, width, 1}, style, " ");
        paint_fit(x + 1, y, seats->widths[seat], style, seats->names[seat]);
        paint_right(x + width - 1, y, style, seats->times[seat]);
        x = paint_text(x + width, y, ROLE_PLAIN, seat == SEAT_ONE ? seats->score : "");
    }
}

/* Where room is short the game's name goes, never a rule. Returns the room that is left. */
static int draw_rules(Rect row, Banner banner) {
    const char *goal = banner.goal;
    int x = row.x;
    if (paint_width(banner.title) + GAP + paint_width(goal) <= row.width) {
        x = paint_text(x, row.y, ROLE_STONE | STYLE_BOLD, banner.title);
        x = paint_text(x, row.y, ROLE_FAINT, typeset(" · "));
    }
    return row.x + row.width - GAP -
           paint_fit(x, row.y, row.x + row.width + 1 - x, ROLE_PLAIN, goal);
}

/* What does not fit beside the rules sits on the line below them. */
static void draw_corner(const Scene *scene, Rect row, int room) {
    const int end = row.x + row.width;
    if (board_shows_seats(&scene->board)) {
        const Seats seats = measure_seats(scene->board.match, row.width);
        draw_seats(&scene->board, &seats, end - seats.width, row.y + (seats.width > room ? 1 : 0));
    } else if (paint_width(text_str(&scene->title)) <= room) {
        paint_right(end, row.y, ROLE_STRONG, text_str(&scene->title));
    } else {
        paint_right(end, row.y + 1, ROLE_STRONG, phrase(" %s", text_str(&scene->title)));
    }
}

/* What a game is part of. The players' names have taken the title's corner. */
static const char *say_occasion(const Scene *scene) {
    if (scene->kind != SCENE_BOARD || !board_shows_seats(&scene->board)) {
        return "";
    }
    const Match *match = scene->board.match;
    if (match->seating.rounds == 0) {
        return text_str(&scene->title);
    }
    return with_aside(say_round(match),
                      phrase(_("game %1$s of %2$s"), digits(match->earlier_games + 1),
                             digits(2 * match->seating.rounds)));
}

static bool shows_clock(const Scene *scene) {
    return board_shows_seats(&scene->board) && scene->board.match->seating.clock_seconds > 0;
}

void header_draw(Frame *frame, Rect *area, bool unsaved) {
    const Scene *scene = frame->scene;
    const Rect row = rect_cut_top(area, 1);
    /* On a low screen an open note needs the second row more, unless a clock is there. */
    const bool ruled = frame_is_roomy(frame) || scene->kind != SCENE_BOARD ||
                       scene->board.note.body.length == 0 || shows_clock(scene);
    const Rect rule = rect_cut_top(area, ruled ? 1 : 0);
    const Rect clip = paint_clip((Rect){.y = row.y, .height = 1 + rule.height});
    paint_fill(rule, ROLE_FAINT, "─");
    if (unsaved) {
        paint_text(rule.x + 1, rule.y, ROLE_BAD, phrase(" %s ", _("not saved")));
    } else if (*say_occasion(scene) != '\0' && rule.width > NARROW) {
        paint_text(rule.x + 1, rule.y, ROLE_PLAIN, phrase(" %s ", say_occasion(scene)));
    }
    if (scene_has_board(scene)) {
        draw_corner(scene, row, draw_rules(row, say_banner(scene->board.match)));
    } else {
        paint_text(row.x, row.y, ROLE_STONE | STYLE_BOLD, text_str(&scene->title));
        paint_right(row.x + row.width, row.y, ROLE_PLAIN,
                    scene->kind == SCENE_GALLERY ? text_str(&scene->list.caption) : "");
    }
    paint_clip(clip);
}
