#include "ui/boards/pile_line.h"

#include "app/board.h"
#include "coach/who_wins.h"
#include "state/notation.h"
#include "ui/steering/cursor.h"
#include "ui/terminal/paint.h"

enum { MOST_DRAWN = 255, LONGEST_BAR = 60, NARROW = 60, PROJECTOR = 120 };
enum {
    PRETEND_ROOM = 26,
    NARROW_PRETEND_ROOM = 18,
    TABLE_ROOM = 10,
    LEGEND_ROWS = 3,
    LARGE_LEGEND_ROWS = 6 /* where the groups are named in large numbers */
};

static const Position *board_of(const PileLine *line) {
    return line->scene->analysis.board;
}

static int item_width(const PileLine *line) {
    return line->kind == KIND_PIN ? pin_width(line->size) : stone_width(line->size);
}

int pile_line_rows(const PileLine *line) {
    return line->kind == KIND_PIN ? pin_rows(line->size) : line->size;
}

bool pile_names_are_short(Rect area) {
    return area.width < NARROW;
}

PileLine pile_line_of(Frame *frame, StoneKind kind) {
    const BoardScene *scene = &frame->scene->board;
    return (PileLine){frame, scene, kind, .largest = max_u64(board_largest(scene), 1)};
}

bool pile_line_fit(PileLine *line, int size, int room) {
    line->size = size;
    /* Small pins have blank edges of their own. A click in a gap marks the two beside it. */
    const bool pins = line->kind == KIND_PIN;
    const int least = pins ? pin_width(size) != 3 || theme_is_ascii() : stone_least_gap(size);
    for (int gap = size > STONE_PEBBLE ? 2 : 1; gap >= least && line->largest <= MOST_DRAWN;
         gap--) {
        line->pitch = item_width(line) + gap;
        line->width = (int)line->largest * line->pitch - gap;
        if (line->width <= room) {
            return true;
        }
    }
    *line = (PileLine){line->frame,   line->scene, line->kind,
                       line->largest, STONE_DOT,   .width = clamp_int(room, 0, LONGEST_BAR)};
    return false;
}

/* Pins keep room for one split, and do not grow again as rows go. */
static int count_lines(const PileLine *line) {
    int count = 0;
    for (size_t i = 0; i < board_of(line)->count; i++) {
        count += line->kind != KIND_PIN || board_of(line)->piles[i] > 0 ||
                 line->scene->stage == STAGE_EXPLORE;
    }
    return max_int(count, (int)line->scene->match->history.start.count + (line->kind == KIND_PIN));
}

PileLine pile_line_for_hints(Frame *frame, StoneKind kind, Rect area) {
    PileLine line = pile_line_of(frame, kind);
    const bool narrow = pile_names_are_short(area);
    const bool projected = area.width >= PROJECTOR;
    const bool tabled = line.scene->expects_table || table_has_digits(board_table(line.scene));
    const int beside = narrow ? NARROW_PRETEND_ROOM : projected ? area.width / 3 : PRETEND_ROOM;
    const int room =
        area.width - pile_line_name_width(&line, narrow) - beside - (tabled ? TABLE_ROOM : 0);
    const int lines = count_lines(&line);
    const int gaps = kind == KIND_PIN ? -1 : lines - 1;
    const int rows = frame->steady_rows - (projected ? LARGE_LEGEND_ROWS : LEGEND_ROWS) - gaps;
    int size = !frame_is_roomy(frame) ? STONE_DOT
               : kind == KIND_PIN     ? LARGEST_STONE
                                      : stone_most_size(frame->screen);
    while ((!pile_line_fit(&line, size, room) || lines * pile_line_rows(&line) > rows) &&
           size > STONE_DOT) {
        size--;
    }
    return line;
}

uint64_t pile_line_first_taken(Move move, uint64_t pile, StoneKind kind) {
    return kind == KIND_PIN || move.first > 0 ? move.first : pile - move.amount;
}

/* Follows the marked move's edit: a split pile pushes the later ones on, and what leaves one pile
 * for another lands on top of it. */
static PlacedStone destiny(const BoardScene *scene, size_t place, int index, StoneKind kind) {
    const Move mark = board_mark(scene);
    PlacedStone placed = {.place = place, .index = index, .rank = index};
    if (!move_exists(mark) || !position_allows(scene->analysis.board, mark)) {
        return placed;
    }
    const Edit edit = position_edit(scene->analysis.board, mark);
    const bool splits = edit.after_count > edit.before_count;
    const uint64_t first =
        pile_line_first_taken(mark, scene->analysis.board->piles[mark.place], kind);
    if (place != mark.place || (uint64_t)index < first) {
        placed.shift = splits && place > mark.place ? 1 : 0;
    } else if ((uint64_t)index - first >= mark.amount) {
        placed.shift = splits ? 1 : 0;
        placed.rank = index - (int)(first + mark.amount);
    } else if (edit.before_count > 1) {
        placed.shift = -1;
        placed.rank = (int)min_u64(edit.before[0] + (uint64_t)index - first, INT16_MAX);
    } else {
        placed.rank = -1;
    }
    return placed;
}

void pile_line_put(Frame *frame, Stone stone, size_t place, int index) {
    const BoardScene *scene = &frame->scene->board;
    PlacedStone placed = destiny(scene, place, index, stone.kind);
    if ((placed.rank < 0 || placed.shift < 0) && !frame->hides_mark) {
        stone.look = STONE_HOLLOW;
        stone.style = theme_seat(match_turn(scene->match));
    }
    if (stone.kind != KIND_PIN && !frame->hides_mark &&
        (uint64_t)index < board_split_at(scene, place)) {
        stone.style = theme_seat(match_turn(scene->match));
    }
    placed.stone = stone;
    motion_draw_stone(&frame->motion, placed);
}

static void offer(const PileLine *line, Rect area, Move move) {
    frame_add_hit(line->frame, (Hit){.area = area, .kind = HIT_MOVE, .move = move});
}

void pile_line_label_wins(Frame *frame, size_t place, Rect room) {
    const BoardScene *scene = &frame->scene->board;
    const Move win = scene->stage == STAGE_EXPLORE ? who_wins_at(&scene->analysis, place) : NO_MOVE;
    if (move_exists(win)) {
        const char *label = phrase("✓ %s", notation_move(scene->analysis.board, FORM_BRIEF, win));
        paint_text(room.x, room.y, ROLE_GOOD | STYLE_BOLD,
                   paint_width(label) <= room.width ? label : "✓");
    }
}

/* A click on a marked pin plays the mark, and one beside a single marked pin marks both. */
static Move click_on_pin(const PileLine *line, size_t place, uint64_t pin) {
    const Move mark = board_mark(line->scene);
    const bool chosen = mark.place == place && !line->frame->hides_mark;
    if (chosen && pin >= mark.first && pin - mark.first < mark.amount) {
        return mark;
    }
    if (chosen && line->scene->question.aimed && mark.amount == 1 &&
        (pin + 1 == mark.first || pin == mark.first + 1)) {
        return (Move){place, 2, min_u64(pin, mark.first)};
    }
    return (Move){place, 1, pin};
}

static void offer_pin(const PileLine *line, size_t place, uint64_t pin, Rect area) {
    const Rect gap = {area.x + area.width, area.y, line->pitch - area.width, area.height};
    offer(line, area, click_on_pin(line, place, pin));
    if (pin + 1 < board_of(line)->piles[place]) {
        offer(line, gap, (Move){place, 2, pin});
    }
    /* The smallest pins cannot wear their numbers. */
    if (line->has_row_below && pile_line_rows(line) == 1 && board_focus(line->scene) == place &&
        (pin < 9 || pin % 5 == 4)) {
        paint_text(area.x, area.y + 1, ROLE_FAINT, digits(pin + 1));
    }
}

/* A stone is the first to be taken, and the gap after it is where to split. */
static void offer_stone(const PileLine *line, size_t place, uint64_t stone, Rect area) {
    const uint64_t taken = board_of(line)->piles[place] - stone;
    const Move split = cursor_split_after(board_of(line), place, stone + 1);
    offer(line, area, cursor_on_stone(line->scene, place, stone, taken));
    if (move_exists(split)) {
        offer(line, (Rect){area.x + area.width, area.y, line->pitch - area.width, area.height},
              split);
    }
    if (stone + 1 == board_split_at(line->scene, place) && !line->frame->hides_mark) {
        paint_fill((Rect){area.x + area.width, area.y, line->pitch - area.width, area.height},
                   theme_seat(match_turn(line->scene->match)), "│");
    }
}

/* The marked cell stands for the marked move, so that a click there plays it. */
static void draw_bar(const PileLine *line, size_t place, Rect bar, Role role) {
    const uint64_t pile = board_of(line)->piles[place];
    const uint64_t length = max_u64(pile * (uint64_t)line->width / line->largest, 1);
    const Move mark = board_mark(line->scene);
    const bool marked = mark.place == place && position_allows(board_of(line), mark);
    const uint64_t first = pile_line_first_taken(mark, pile, line->kind);
    bar.x += line->kind == KIND_PIN ? (line->width - (int)length) / 2 : 0;
    for (uint64_t cell = 0; cell < length; cell++, bar.x++) {
        const bool taken = marked && cell >= first * length / pile &&
                           cell <= (first + max_u64(mark.amount, 1) - 1) * length / pile;
        const uint64_t at = pile * cell / length;
        const Move move = line->kind == KIND_PIN
                              ? (Move){place, 1, at}
                              : cursor_take_or_split(board_of(line), place, pile - at, at);
        paint_fill(bar, taken ? theme_seat(match_turn(line->scene->match)) : role,
                   taken ? "░" : "■");
        frame_add_hit(line->frame,
                      (Hit){.area = bar, .kind = HIT_MOVE, .move = taken ? mark : move});
    }
}

void pile_line_draw(const PileLine *line, size_t place, int x, int y, bool dim) {
    const uint64_t pile = board_of(line)->piles[place];
    const Role role = dim ? ROLE_FAINT : ROLE_STONE;
    if (line->pitch == 0) {
        if (pile > 0 && line->width > 0) {
            draw_bar(line, place, (Rect){x, y, 1, 1}, role);
        }
        return;
    }
    x += line->kind == KIND_PIN ? (int)(line->largest - pile) * line->pitch / 2 : 0;
    for (int i = 0; i < (int)pile; i++, x += line->pitch) {
        const Rect area = {x, y, item_width(line), pile_line_rows(line)};
        pile_line_put(
            line->frame,
            (Stone){x, y, line->size, role, dim ? STONE_DIM : STONE_SOLID, line->kind, i + 1},
            place, i);
        if (line->kind == KIND_PIN) {
            offer_pin(line, place, (uint64_t)i, area);
        } else {
            offer_stone(line, place, (uint64_t)i, area);
        }
    }
}

int pile_line_name_width(const PileLine *line, bool narrow) {
    return (narrow ? 5 : paint_width(notation_place(board_of(line), 0)) + 5) +
           paint_width(digits(board_of(line)->count)) + paint_width(digits(line->largest));
}

void pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow) {
    const BoardScene *scene = line->scene;
    const Move mark = board_mark(scene);
    const Move least = position_nudge(board_of(line), (Move){.place = place}, NUDGE_LEAST);
    const bool playable = position_allows(board_of(line), least);
    if (playable) {
        frame_add_hit(
            line->frame,
            (Hit){.area = label, .kind = HIT_MOVE, .move = mark.place == place ? mark : least});
    }
    paint_text(label.x, label.y, theme_seat(match_turn(scene->match)),
               mark.place == place ? "❯" : "");
    paint_text(label.x + 2, label.y, playable ? ROLE_PLAIN : ROLE_FAINT,
               narrow ? phrase("#%zu", place + 1) : notation_place(board_of(line), place));
    paint_right(label.x + label.width - (narrow ? 1 : 2), label.y,
                playable ? ROLE_STRONG : ROLE_FAINT, digits(board_of(line)->piles[place]));
    pile_line_label_wins(line->frame, place,
                         line->has_row_below ? (Rect){label.x, label.y + 1, label.width - 1, 1}
                                             : (Rect){label.x + 1, label.y, 1, 1});
}
