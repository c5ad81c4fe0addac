/* A numbered strip of squares, with coins that slide along it or are turned over. An explanation
 * stands a pretend Nim heap under each pair of coins, or each head. */
#include "app/board.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "coach/who_wins.h"
#include "ui/boards/styles.h"

enum { LARGEST_COIN = 6, HEAP_WIDTH = 4, HEAP_ROWS = 8, MOST_DRAWN_WORTH = 31, MARGIN = 4 };

typedef struct {
    Frame *frame;
    const BoardScene *scene;
    const Position *board;
    Position marked; /* as the marked move would leave it */
    bool turns;      /* every square has a coin, and the piles are the heads */
    uint64_t first;  /* square in view */
    int shown;
    int size; /* of a coin */
    int pitch;
    Rect row; /* of the coins */
} Strip;

static bool is_taken(const Position *board, uint64_t square) {
    return position_find(board, square) != NO_INDEX;
}

static Move move_to(const Position *board, size_t place, uint64_t square) {
    return position_move_for(board, (Cut){place, .count = board->piles[place] - square});
}

/* The square that a move changes besides its own; failing that, its own. */
static uint64_t target_of(const Position *board, Move move) {
    const Edit edit = position_edit_if_legal(board, move);
    const Change *change = edit.changes;
    if (edit.count == 0) {
        return board->piles[min_size(move.place, board->count - 1)];
    }
    return change->parts > 0 ? change->after[0] : change->before;
}

/* Steering. Left and right go square by square, and up and down from coin to coin. */

Move coin_row_step(const Frame *frame, Move from, Steer arrow) {
    const Position *board = frame->scene->board.analysis.board;
    const int step = arrow == STEER_LEFT || arrow == STEER_DOWN ? -1 : 1;
    if (!move_exists(from)) {
        return position_nearest(board, 0, 1);
    }
    const Move along = position_nudge(board, from, step < 0 ? NUDGE_MORE : NUDGE_FEWER);
    if ((arrow == STEER_LEFT || arrow == STEER_RIGHT) && !move_equals(along, from) &&
        position_allows(board, along)) {
        return along;
    }
    const Move next = position_seek(board, from.place + (size_t)step, step);
    if (!move_exists(next) || arrow == STEER_UP || arrow == STEER_DOWN) {
        return move_exists(next) ? next : from;
    }
    const Move furthest = position_nudge(board, next, NUDGE_MOST);
    if (arrow == STEER_LEFT) {
        return target_of(board, next) < target_of(board, from) ? next : from;
    }
    return target_of(board, furthest) > target_of(board, from) ? furthest : next;
}

/* An empty square is reached by just one coin. A coin's own square chooses that coin. */
Move coin_row_slide_to(const Position *board, Move mark, uint64_t square) {
    (void)mark;
    const size_t place = min_size(position_seek_size(board, square), board->count - 1);
    return move_to(board, place, board->piles[place] == square ? square - 1 : square);
}

/* A coin to the left of the marked head is its second. Any other needs a head of its own. */
Move coin_row_turn_also(const Position *board, Move mark, uint64_t square) {
    const bool is_second = move_exists(mark) && square < board->piles[mark.place];
    const size_t place = is_second ? mark.place : position_seek_size(board, square);
    if (place == board->count) {
        return mark;
    }
    return move_to(board, place, board->piles[place] == square ? 0 : square);
}

/* A head is only taken for a second coin once the player has chosen a first. */
static Move click_on(const Strip *strip, uint64_t square) {
    const Move mark = board_mark(strip->scene);
    const bool is_coin = is_taken(strip->board, square);
    if (is_coin && position_find(strip->board, square) == mark.place) {
        return mark;
    }
    const bool chooses = is_coin && board_is_idle(strip->scene);
    return (strip->turns ? coin_row_turn_also
                         : coin_row_slide_to)(strip->board, chooses ? NO_MOVE : mark, square);
}

/* The strip is as long as it began. Of one that is too long, the part round the mark is shown. */
static void lay_out(Strip *strip, Rect area) {
    const uint64_t length = max_u64(board_largest(strip->scene), 1);
    const int room = area.width - MARGIN;
    const int least = paint_width(digits(length)) + 1;
    strip->size =
        min_int(min_int(stone_most_size(strip->frame->screen), LARGEST_COIN),
                max_int(area.height - HEAP_ROWS - 2, area.height > 8 ? STONE_PEBBLE : STONE_DOT));
    while (strip->size > STONE_DOT &&
           length * (uint64_t)(stone_width(strip->size) + stone_least_gap(strip->size)) >
               (uint64_t)room) {
        strip->size--;
    }
    const int widest = stone_width(strip->size) + (strip->size > STONE_DOT ? 2 : 3);
    strip->pitch =
        max_int((int)min_u64((uint64_t)room / length, (uint64_t)widest), max_int(least, 3));
    strip->shown = (int)min_u64(length, (uint64_t)max_int(room / strip->pitch, 1));
    const Move mark = board_mark(strip->scene);
    const Move followed = move_exists(mark) ? mark : (Move){.place = strip->scene->last_place};
    const uint64_t focus = strip->board->count == 0 ? 1 : target_of(strip->board, followed);
    strip->first = min_u64(focus - min_u64(focus, (uint64_t)strip->shown / 2 + 1),
                           length - (uint64_t)strip->shown) +
                   1;
    strip->row = rect_centred(area, strip->shown * strip->pitch, strip->size + HEAP_ROWS);
    strip->row.y =
        max_int(strip->row.y + 1, area.y + min_int((area.height - strip->size - 1) / 2, 2));
    strip->row.y -= area.height > strip->size + 2 ? 0 : 1;
    strip->row.height = strip->size;
}

/* A square that is out of view is just past that end. */
static Rect cell_of(const Strip *strip, uint64_t square) {
    const int index =
        square < strip->first ? -1 : (int)min_u64(square - strip->first, (uint64_t)strip->shown);
    return (Rect){strip->row.x + index * strip->pitch, strip->row.y, strip->pitch, strip->size};
}

static Stone coin_on(const Strip *strip, uint64_t square, Style style, StoneLook look) {
    const Rect cell = cell_of(strip, square);
    return (Stone){cell.x + (cell.width - stone_width(strip->size)) / 2,
                   cell.y,
                   strip->size,
                   style,
                   look,
                   .kind = KIND_LAMP};
}

static void draw_sliding(const Strip *strip, uint64_t square, Style style, bool changes) {
    const size_t place = position_find(strip->board, square);
    if (place != NO_INDEX) {
        motion_draw_stone(
            &strip->frame->motion,
            (PlacedStone){coin_on(strip, square, changes ? style : ROLE_STONE, STONE_SOLID),
                          .place = place});
    } else if (changes) {
        stone_draw(coin_on(strip, square, style, STONE_HOLLOW));
    }
}

static bool has_just_turned(const Strip *strip, uint64_t square) {
    const History *history = &strip->scene->match->history;
    const Motion *motion = &strip->frame->motion;
    if (!motion->running || !motion->after_move || history->played == 0) {
        return false;
    }
    const Edit *edit = &history->turns[history->played - 1].edit;
    bool turned = false;
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        turned = turned || (change->parts < 2 && change->before == square) ||
                 (change->parts > 0 && change->after[0] == square);
    }
    return turned;
}

/* A coin that turns shows its old face, then its edge, and then the new one. */
static void draw_turning(const Strip *strip, uint64_t square, Style style, bool changes) {
    const int third = has_just_turned(strip, square)
                          ? 3 * motion_progress(&strip->frame->motion) / MOTION_WHOLE
                          : 2;
    const bool is_head = is_taken(strip->board, square) == (third > 0);
    const Rect cell = cell_of(strip, square);
    const Style face = changes ? style : is_head ? ROLE_STONE : ROLE_FAINT;
    const char *letter = is_head ? C_("heads", "H") : C_("tails", "T");
    const int middle = cell.x + (cell.width - 1) / 2;
    const Stone resting = coin_on(strip, square, face, is_head ? STONE_SOLID : STONE_HOLLOW);
    const Stone coin =
        motion_place(&strip->frame->motion, (PlacedStone){resting, .place = (size_t)square});
    if (third == 1) {
        paint_fill((Rect){middle, cell.y, 1, cell.height}, ROLE_HINT, "┃");
    } else if (strip->size == STONE_DOT) {
        paint_text(middle, cell.y, face | (is_head ? STYLE_INVERSE : 0U), letter);
    } else {
        stone_draw(coin);
        /* A pebble has no middle to write in. */
        const bool is_inside = strip->size > STONE_PEBBLE;
        paint_text(middle, is_inside ? cell.y + (cell.height - 1) / 2 : cell.y - 1,
                   face | (is_head && is_inside ? STYLE_INVERSE | STYLE_BOLD : 0U), letter);
    }
}

/* Its number chooses a head afresh. Where who wins is shown, a tick stands over each coin that has
 * a winning move. */
static void draw_square(const Strip *strip, uint64_t square) {
    const BoardScene *scene = strip->scene;
    const Role mover = theme_mover(scene);
    const bool is_coin = is_taken(strip->board, square);
    const bool changes = is_coin != is_taken(&strip->marked, square);
    const size_t place = position_seek_size(strip->board, square);
    const Rect cell = cell_of(strip, square);
    const Rect label = {cell.x, cell.y + cell.height, cell.width, 1};
    const Style wood = strip->turns ? (is_coin ? ROLE_STRONG : ROLE_FAINT)
                                    : (square % 2 == 0 ? ROLE_WOOD : ROLE_FAINT) | STYLE_INVERSE;
    const Style style = changes ? mover | STYLE_INVERSE | STYLE_BOLD : wood;
    const bool wins = scene->stage == STAGE_EXPLORE && is_coin &&
                      move_exists(who_wins_at(&scene->analysis, place));
    (strip->turns ? draw_turning : draw_sliding)(strip, square, mover, changes);
    paint_fill(label, style, " ");
    paint_centred(label.x, label.y, label.width, style, digits(square));
    paint_centred(cell.x, cell.y - 1, cell.width, wins ? ROLE_GOOD : mover,
                  wins                                   ? "✓"
                  : changes && (is_coin || strip->turns) ? "▼"
                                                         : "");
    if (place < strip->board->count) {
        const Move move = click_on(strip, square);
        frame_add_move(strip->frame, cell, move);
        frame_add_move(strip->frame, label,
                       strip->turns && is_coin ? position_least_at(strip->board, place) : move);
    }
}

/* Where the pretend heaps stand. Each size of group has its own lines, so partners are side by
 * side. */
typedef struct {
    Rect area;
    int across; /* stones in a line; 0 where a group is only a number */
    int gap;
    int top_bit;
} Shelves;

static int shelf_y(const Shelves *shelves, int bit) {
    int y = shelves->area.y;
    for (int higher = shelves->top_bit; higher > bit; higher--) {
        y += (shelves->across > 0 ? ((int)bit_value(higher) - 1) / shelves->across : 0) + 1 +
             shelves->gap;
    }
    return y;
}

static bool shelves_fit(const Shelves *shelves) {
    return shelf_y(shelves, -1) - shelves->gap <= shelves->area.y + shelves->area.height;
}

static Shelves put_up_shelves(const Strip *strip, const Position *board, Rect area) {
    uint64_t largest = strip->turns ? board_largest(strip->scene) : 0;
    for (size_t place = 0; place < board->count; place++) {
        largest = max_u64(largest, analysis_worth_at(board, place));
    }
    const int across = strip->pitch > HEAP_WIDTH || !strip->turns ? HEAP_WIDTH : 2;
    Shelves shelves = {area, largest <= MOST_DRAWN_WORTH ? across : 0, 1, highest_bit(largest)};
    shelves.gap = shelves_fit(&shelves) ? 1 : 0;
    shelves.across = shelves_fit(&shelves) ? shelves.across : 0;
    return shelves;
}

static void draw_pretend(const Strip *strip, size_t place, int index, int x, int y, Role role) {
    motion_draw_stone(
        &strip->frame->motion,
        (PlacedStone){
            {x, y, STONE_DOT, role, .kind = KIND_PRETEND}, ~place, index, .rank = INT16_MAX});
}

/* `lone` has the sizes of the groups that have no partner. */
static void draw_heap(const Strip *strip, const Shelves *shelves, size_t place, Rect span,
                      uint64_t worth, uint64_t lone) {
    const int x = span.x + (span.width - shelves->across) / 2;
    for (int bit = shelves->top_bit, index = 0; bit >= 0; bit--) {
        const Role role = has_bit(lone, bit) ? ROLE_HINT : ROLE_PLAIN;
        const int y = shelf_y(shelves, bit);
        if (has_bit(worth, bit) && shelves->across == 0) {
            paint_centred(span.x, y, span.width, role | (has_bit(lone, bit) ? STYLE_INVERSE : 0U),
                          digits(bit_value(bit)));
        }
        for (int i = 0; has_bit(worth, bit) && shelves->across > 0 && i < (int)bit_value(bit);
             i++) {
            draw_pretend(strip, place, index++, x + i % shelves->across, y + i / shelves->across,
                         role);
        }
    }
}

/* Before they are in groups, a pair's stones lie in its gap, and a head's in a block under it. */
static void draw_loose(const Strip *strip, const Shelves *shelves, size_t place, uint64_t square,
                       uint64_t worth) {
    for (int i = 0; shelves->across > 0 && i < (int)worth; i++) {
        const Rect cell = cell_of(strip, strip->turns ? square : square - 1 - (uint64_t)i);
        if (strip->turns) {
            draw_pretend(strip, place, i,
                         cell.x + (cell.width - shelves->across) / 2 + i % shelves->across,
                         shelves->area.y + i / shelves->across, ROLE_HINT);
        } else if (rect_contains(strip->row, cell.x, cell.y)) {
            draw_pretend(strip, place, i, cell.x + (cell.width - 1) / 2, cell.y + cell.height / 2,
                         ROLE_HINT);
        }
    }
}

/* Joins a pair under its numbers, and returns what it spans of the view. */
static Rect draw_pair(const Strip *strip, uint64_t square, uint64_t gap, int y) {
    const int left = cell_of(strip, square - gap - 1).x + strip->pitch / 2;
    const int right = cell_of(strip, square).x + strip->pitch / 2;
    const int x = max_int(left, strip->row.x - 1);
    const Rect span = {x, y, min_int(right, strip->row.x + strip->row.width) + 1 - x, 1};
    paint_fill(span, ROLE_HINT, "─");
    paint_text(x, y, ROLE_HINT, left == x || square - gap == strip->first ? "╰" : "");
    paint_text(right, y, ROLE_HINT, right < x + span.width ? "╯" : "");
    paint_centred(x, y, span.width, ROLE_HINT | STYLE_BOLD, span.width > 2 ? digits(gap) : "");
    return span;
}

/* Once the player has marked a move, the heaps are those that it would leave. */
static void draw_heaps(const Strip *strip, Rect area) {
    const Position *board = &strip->marked;
    const Rect pairs = rect_cut_top(&area, strip->turns ? 0 : 1);
    const Shelves shelves = put_up_shelves(strip, board, area);
    const bool is_loose = strip->scene->emphasis.begins;
    const uint64_t sum = analysis_tally(board).sum;
    uint64_t lone = sum;
    for (size_t place = board->count; place-- > 0;) {
        const uint64_t worth = analysis_worth_at(board, place);
        const uint64_t square = board->piles[place];
        const uint64_t from = strip->turns ? square : square - worth - 1;
        if (coach_speaks_of(board, place) && square >= strip->first &&
            from < strip->first + (uint64_t)strip->shown) {
            const Rect span =
                strip->turns ? cell_of(strip, square) : draw_pair(strip, square, worth, pairs.y);
            if (is_loose) {
                draw_loose(strip, &shelves, place, square, worth);
            } else if (shelves_fit(&shelves)) {
                draw_heap(strip, &shelves, place, span, worth, lone);
            }
        }
        lone &= ~worth;
    }
    for (int bit = shelves.top_bit; !is_loose && shelves.across > 0 && bit >= 0; bit--) {
        paint_right(strip->row.x, shelf_y(&shelves, bit),
                    has_bit(sum, bit) ? ROLE_HINT | STYLE_INVERSE : ROLE_FAINT,
                    digits(bit_value(bit)));
    }
}

static void draw_strip(Frame *frame, Rect area, bool turns) {
    const BoardScene *scene = &frame->scene->board;
    Strip strip = {frame, scene, scene->analysis.board, .turns = turns};
    frame->hides_mark = board_is_idle(scene) && scene->emphasis.unmasks;
    const Edit edit = frame->hides_mark ? (Edit){0} : board_marked_edit(scene);
    position_copy(&strip.marked, strip.board);
    position_apply(&strip.marked, &edit);
    area.height = min_int(area.height, frame->steady_rows);
    lay_out(&strip, area);
    if ((uint64_t)strip.shown < board_largest(scene)) {
        const bool goes_on = strip.first + (uint64_t)strip.shown <= board_largest(scene);
        paint_text(strip.row.x - 1, strip.row.y + strip.size, ROLE_FAINT,
                   strip.first > 1 ? "…" : "");
        paint_text(strip.row.x + strip.row.width, strip.row.y + strip.size, ROLE_FAINT,
                   goes_on ? "…" : "");
        if (!scene->emphasis.unmasks || area.height > strip.size + 3) {
            paint_centred(area.x, rect_cut_bottom(&area, 1).y, area.width, ROLE_PLAIN,
                          say_board_line(strip.board));
        }
        motion_stop(&frame->motion);
    }
    if (!turns && strip.first == 1) {
        paint_fill((Rect){strip.row.x - 1, strip.row.y, 1, strip.size + 1}, ROLE_WOOD | STYLE_SOLID,
                   "█");
    }
    for (int i = 0; i < strip.shown; i++) {
        draw_square(&strip, strip.first + (uint64_t)i);
    }
    if (scene->emphasis.unmasks && edit.count > 0 && area.y < strip.row.y - 1) {
        paint_centred(area.x, area.y, area.width, ROLE_FAINT,
                      _("The heaps below are what the marked move leaves."));
    }
    rect_cut_top(&area, strip.row.y + strip.size + 1 - area.y);
    if (scene->emphasis.unmasks) {
        draw_heaps(&strip, area);
    }
    position_finish(&strip.marked);
}

void coin_row_draw_coins(Frame *frame, Rect area) {
    draw_strip(frame, area, false);
}

void coin_row_draw_heads(Frame *frame, Rect area) {
    draw_strip(frame, area, true);
}
