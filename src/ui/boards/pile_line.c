#include "ui/boards/pile_line.h"

#include "coach/who_wins.h"
#include "flow/cursor.h"
#include "state/notation.h"

enum { MOST_DRAWN = 255, LONGEST_BAR = 60 };

static const Position *board_of(const PileLine *line) {
    return line->scene->analysis.board;
}

static int item_width(const PileLine *line) {
    return line->has_pins ? pin_width(line->size) : stone_width(line->size);
}

int pile_line_rows(const PileLine *line) {
    return line->has_pins ? pin_rows(line->size) : stone_rows(line->size);
}

PileLine pile_line_of(Frame *frame, bool has_pins) {
    const BoardScene *scene = &frame->scene->board;
    return (PileLine){frame, scene, has_pins, .largest = max_u64(board_largest(scene), 1)};
}

bool pile_line_fit(PileLine *line, int size, int room) {
    line->size = size;
    /* Pins need a gap, where a click marks the two beside it. An even pitch keeps rows centred. */
    const int least = line->has_pins || size > STONE_PEBBLE ? 1 : 0;
    for (int gap = line->has_pins && size > 0 ? 2 : 1; gap >= least && line->largest <= MOST_DRAWN;
         gap--) {
        line->pitch = item_width(line) + gap;
        line->width = (int)line->largest * line->pitch - gap;
        if (line->width <= room) {
            return true;
        }
    }
    *line = (PileLine){line->frame, line->scene, line->has_pins, line->largest,
                       .width = clamp_int(room, 0, LONGEST_BAR)};
    return false;
}

/* Stones go from the far end, unless the move splits their pile. */
static uint64_t first_taken(Move move, uint64_t pile, bool is_pin) {
    return is_pin || move.first > 0 ? move.first : pile - move.amount;
}

/* Follows the marked move's edit: a split pile pushes the later ones on, and what leaves one pile
 * for another lands on top of it. */
static PlacedStone destiny(const BoardScene *scene, size_t place, int index, bool is_pin) {
    const Move mark = board_mark(scene);
    PlacedStone placed = {.place = place, .index = index, .rank = index};
    if (!move_exists(mark) || !position_allows(scene->analysis.board, mark)) {
        return placed;
    }
    const Edit edit = position_edit(scene->analysis.board, mark);
    const bool splits = edit.after_count > edit.before_count;
    const uint64_t first = first_taken(mark, scene->analysis.board->piles[mark.place], is_pin);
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
    PlacedStone placed = destiny(scene, place, index, stone.is_pin);
    if ((placed.rank < 0 || placed.shift < 0) && !frame->hides_mark) {
        stone.look = STONE_HOLLOW;
        stone.style = theme_seat(match_turn(scene->match));
    }
    if (!stone.is_pin && !frame->hides_mark && (uint64_t)index < board_split_at(scene, place)) {
        stone.style = theme_seat(match_turn(scene->match));
    }
    placed.stone = stone;
    motion_draw_stone(&frame->motion, placed);
}

void pile_line_offer(Frame *frame, Rect area, Move move, bool on_pin) {
    const BoardScene *scene = &frame->scene->board;
    frame_add_hit(frame, (Hit){.area = area, .kind = HIT_MOVE, .move = move});
    if (scene->stage != STAGE_EXPLORE || !position_allows(scene->analysis.board, move)) {
        return;
    }
    const int y = on_pin ? area.y : area.y + area.height / 2; /* a pin keeps its body */
    if (who_wins_by(&scene->analysis, move)) {
        paint_centred(area.x, y, area.width, ROLE_GOOD | STYLE_INVERSE | STYLE_BOLD,
                      area.width >= 3 ? " ✓ " : "✓");
    } else if (area.height > 1 || (!on_pin && !move_equals(move, board_mark(scene)))) {
        paint_centred(area.x, y, area.width, ROLE_BAD | STYLE_BOLD, "✗");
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
    pile_line_offer(line->frame, area, (Move){place, 1, pin}, true);
    frame_add_hit(line->frame,
                  (Hit){.area = area, .kind = HIT_MOVE, .move = click_on_pin(line, place, pin)});
    if (pin + 1 < board_of(line)->piles[place]) {
        pile_line_offer(line->frame, gap, (Move){place, 2, pin}, true);
    }
}

/* A stone is the first to be taken, or else the last of the left part of a split. */
static void offer_stone(const PileLine *line, size_t place, uint64_t stone, Rect area) {
    const uint64_t taken = board_of(line)->piles[place] - stone;
    pile_line_offer(line->frame, area,
                    cursor_take_or_split(board_of(line), place, taken, stone + 1), false);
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
    const uint64_t first = first_taken(mark, pile, line->has_pins);
    bar.x += line->has_pins ? (line->width - (int)length) / 2 : 0;
    for (uint64_t cell = 0; cell < length; cell++, bar.x++) {
        const bool taken = marked && cell >= first * length / pile &&
                           cell <= (first + max_u64(mark.amount, 1) - 1) * length / pile;
        const uint64_t at = pile * cell / length;
        const Move move = line->has_pins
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
    x += line->has_pins ? (int)(line->largest - pile) * line->pitch / 2 : 0;
    for (int i = 0; i < (int)pile; i++, x += line->pitch) {
        const Rect area = {x, y, item_width(line), pile_line_rows(line)};
        pile_line_put(
            line->frame,
            (Stone){x, y, line->size, role, dim ? STONE_DIM : STONE_SOLID, line->has_pins}, place,
            i);
        if (line->has_pins) {
            offer_pin(line, place, (uint64_t)i, area);
        } else {
            offer_stone(line, place, (uint64_t)i, area);
        }
    }
}

int pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow) {
    const BoardScene *scene = line->scene;
    const Move mark = board_mark(scene);
    const Move least = position_nudge(board_of(line), (Move){.place = place}, NUDGE_LEAST);
    const bool playable = position_allows(board_of(line), least);
    if (playable || scene->stage == STAGE_EXPLORE) {
        frame_add_hit(
            line->frame,
            (Hit){.area = label, .kind = HIT_MOVE, .move = mark.place == place ? mark : least});
    }
    paint_text(label.x, label.y, theme_seat(match_turn(scene->match)),
               mark.place == place ? "❯" : "");
    return paint_text(label.x + 2, label.y, playable ? ROLE_PLAIN : ROLE_FAINT,
                      narrow ? phrase("#%zu", place + 1)
                             : phrase("%s %zu", notation_of(board_of(line))->pile, place + 1));
}
