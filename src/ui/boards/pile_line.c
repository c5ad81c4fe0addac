#include "ui/boards/pile_line.h"

#include "app/board.h"
#include "base/grammar.h"
#include "coach/who_wins.h"
#include "state/notation.h"
#include "ui/steering/cursor.h"

/* Where each stone stands in its heap. */

enum { MOST_DRAWN = 255, BUNCH = 5, MOST_AT_A_GLANCE = 7, LEAST_GAP = 2, WORD_GAP = 5 };

static int line_pitch(const StoneLayout *stones) {
    return stones->size + (stones->size > STONE_DOT ? 1 : 0);
}

static int run_width(const StoneLayout *stones, int count) {
    return (count - 1) * stones->pitch + stone_width(stones->size);
}

static int run_rows(const StoneLayout *stones, int lines) {
    return (lines - 1) * line_pitch(stones) + stones->size;
}

int stones_heap_rows(const StoneLayout *stones) {
    return run_rows(stones, stones->lines);
}

static int most_rest(const StoneLayout *stones) {
    return (int)(stones->round > 0 ? min_u64(stones->round - 1, stones->largest) : stones->largest);
}

int stones_top_bit(const StoneLayout *stones) {
    return highest_bit((uint64_t)most_rest(stones));
}

static int rounds_per_line(const StoneLayout *stones) {
    const int rounds = stones->round > 0 ? (int)(stones->largest / stones->round) : 0;
    return (rounds + stones->lines - 1) / stones->lines;
}

Rect stones_round(const StoneLayout *stones, int index) {
    const int width = run_width(stones, (int)stones->round);
    const int across = max_int(rounds_per_line(stones), 1);
    return (Rect){index % across * (width + stones->group_gap), index / across * line_pitch(stones),
                  width, stones->size};
}

int stones_rest_x(const StoneLayout *stones) {
    const int across = rounds_per_line(stones);
    return across > 0 ? across * (stones_round(stones, 0).width + stones->group_gap) + 1 : 0;
}

/* Where a heap has several lines, its groups are stacked into blocks no taller than wide. */
static int group_columns(const StoneLayout *stones, int bit) {
    const int stacked = min_int(highest_bit((uint64_t)stones->lines), bit / 2);
    return max_int((int)bit_value(bit - stacked), 1);
}

Rect stones_group(const StoneLayout *stones, int bit) {
    int x = stones_rest_x(stones);
    for (int higher = stones_top_bit(stones); stones->grouped && higher > bit; higher--) {
        x += run_width(stones, group_columns(stones, higher)) + stones->group_gap;
    }
    const int columns = group_columns(stones, bit);
    return (Rect){x, 0, run_width(stones, columns),
                  run_rows(stones, (int)bit_value(bit) / columns)};
}

static Rect within(const StoneLayout *stones, Rect block, int columns, int index) {
    return (Rect){block.x + index % columns * stones->pitch,
                  block.y + index / columns * line_pitch(stones), stone_width(stones->size),
                  stones->size};
}

/* What is left over from the rounds fills their lines too. */
static int line_length(const StoneLayout *stones) {
    return stones->round > 0 && stones->lines > 1
               ? max_int((most_rest(stones) + stones->lines - 1) / stones->lines, 1)
               : stones->per_line;
}

/* A long line is counted in fives. */
static Rect in_line(const StoneLayout *stones, int index) {
    Rect place = within(stones, (Rect){.x = stones_rest_x(stones)}, line_length(stones), index);
    if (stones->largest > MOST_AT_A_GLANCE) {
        place.x += index % line_length(stones) / BUNCH * LEAST_GAP;
    }
    return place;
}

static StonePlace in_groups(const StoneLayout *stones, uint64_t groups, int index) {
    int bit = highest_bit(groups);
    for (; bit > 0 && (!has_bit(groups, bit) || index >= (int)bit_value(bit)); bit--) {
        index -= has_bit(groups, bit) ? (int)bit_value(bit) : 0;
    }
    bit = max_int(bit, 0);
    return (StonePlace){
        within(stones, stones_group(stones, bit), group_columns(stones, bit), index),
        bit_value(bit)};
}

/* The places that the rest leaves free, from that of the largest group which the move breaks. */
static uint64_t vacancies(const HeapFigure *heap) {
    int bit = highest_bit(heap->rest + heap->taken);
    while (bit > 0 && has_bit(heap->rest + heap->taken, bit) == has_bit(heap->rest, bit)) {
        bit--;
    }
    return (2 * bit_value(bit) - 1) & ~heap->rest;
}

StonePlace stones_place(const StoneLayout *stones, const HeapFigure *heap, int index) {
    const int round = (int)stones->round;
    const int past_rounds = index - (int)heap->rounds * round;
    const int past_rest = past_rounds - (int)heap->rest;
    if (round > 0 && past_rounds < 0) {
        return (StonePlace){
            within(stones, stones_round(stones, index / round), round, index % round), 0};
    }
    if (round > 0 && past_rest >= 0 && heap->rest + heap->taken >= stones->round) {
        return (StonePlace){
            within(stones, stones_round(stones, (int)heap->rounds), round, past_rest), 0};
    }
    if (!stones->grouped) {
        return (StonePlace){in_line(stones, past_rounds), 0};
    }
    return past_rest < 0 ? in_groups(stones, heap->rest, past_rounds)
                         : (StonePlace){in_groups(stones, vacancies(heap), past_rest).area, 0};
}

static int stones_width(const StoneLayout *stones) {
    const Rect last = stones->grouped
                          ? stones_group(stones, 0)
                          : in_line(stones, min_int(most_rest(stones), line_length(stones)) - 1);
    return last.x + last.width;
}

bool stones_arrange(StoneLayout *stones, bool grouped, uint64_t round, int room) {
    const int width = stone_width(stones->size);
    const int least_space = stones->may_touch ? 0 : stone_least_gap(stones->size);
    stones->grouped = grouped;
    stones->round = round > 0 ? min_u64(round, stones->largest + 1) : 0;
    if (stones->largest == 0 || stones->largest > MOST_DRAWN) {
        return false;
    }
    for (int space = stones->size > STONE_PEBBLE && !grouped && round == 0 ? 2 : 1;
         space >= least_space; space--) {
        stones->pitch = width + space;
        for (int gap = max_int(WORD_GAP, width * 3 / 4);
             gap >= min_int(LEAST_GAP, stones->pitch) + space; gap--) {
            stones->group_gap = gap;
            stones->width = stones_width(stones);
            if (stones->width <= room) {
                return true;
            }
        }
    }
    return false;
}

/* Drawing a pile. */

enum { LONGEST_BAR = 60, NARROW = 60, PROJECTOR = 120 };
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

const char *pile_say_name(const Position *board, size_t place, bool narrow) {
    return notation_is_lone(board) ? ""
           : narrow                ? phrase("#%zu", place + 1)
                                   : notation_place(board, place);
}

PileLine pile_line_of(Frame *frame, StoneKind kind) {
    const BoardScene *scene = &frame->scene->board;
    return (PileLine){frame, scene, kind, .largest = max_u64(board_largest(scene), 1),
                      .edit = board_marked_edit(scene)};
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
    line->size = STONE_DOT;
    line->pitch = 0;
    line->width = clamp_int(room, 0, LONGEST_BAR);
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

void pile_line_label_wins(Frame *frame, size_t place, Rect room) {
    const BoardScene *scene = &frame->scene->board;
    const Move win = scene->stage == STAGE_EXPLORE ? who_wins_at(&scene->analysis, place) : NO_MOVE;
    if (move_exists(win)) {
        const char *label = phrase("✓ %s", notation_move(scene->analysis.board, FORM_BRIEF, win));
        paint_text(room.x, room.y, ROLE_GOOD | STYLE_BOLD,
                   paint_width(label) <= room.width ? label : "✓");
    }
}

static Cut shown_cut(const PileLine *line, size_t place) {
    return line->frame->hides_mark ? (Cut){.place = place} : edit_cut(&line->edit, place);
}

int pile_line_cut(const PileLine *line, size_t place) {
    return line->kind == KIND_PIN ? 0 : (int)shown_cut(line, place).kept;
}

static const Change *find_gain(const Edit *edit) {
    for (const Change *change = edit->changes; change < edit->changes + edit->count; change++) {
        if (change_left(change) > change->before) {
            return change;
        }
    }
    return NULL;
}

/* Follows the marked move's edit: a split pile pushes the later ones on, and what leaves one pile
 * for another lands on top of it. */
static PlacedStone destiny(const Edit *edit, size_t place, int index, uint64_t first) {
    PlacedStone placed = {.place = place, .index = index, .rank = index};
    for (size_t i = 0; i < edit->count && edit->changes[i].place < place; i++) {
        placed.shift += edit->changes[i].parts == 2 ? 1 : 0;
    }
    const Change *own = edit_at(edit, place);
    const Change *gain = find_gain(edit);
    const uint64_t past = (uint64_t)index - first;
    const uint64_t count = edit_cut(edit, place).count;
    if (own == NULL || (uint64_t)index < first) {
        return placed;
    }
    if (past >= count) {
        placed.shift += own->parts == 2 ? 1 : 0;
        placed.rank = (int)(past - count + (own->parts == 2 ? 0 : first));
    } else if (gain != NULL && past < change_left(gain) - gain->before) {
        placed.shift = (int)gain->place - (int)place;
        placed.rank = (int)min_u64(gain->before + past, INT16_MAX);
    } else {
        placed.rank = -1;
    }
    return placed;
}

void pile_line_put(const PileLine *line, Stone stone, size_t place, int index, uint64_t first) {
    PlacedStone placed = destiny(&line->edit, place, index, first);
    const bool is_taken =
        (uint64_t)index >= first && (uint64_t)index - first < shown_cut(line, place).count;
    stone.look = is_taken ? STONE_HOLLOW : stone.look;
    stone.style =
        is_taken || index < pile_line_cut(line, place) ? theme_mover(line->scene) : stone.style;
    placed.stone = stone;
    /* Motion must not take a pretend heap for the real pile at its place. */
    placed.place = stone.kind == KIND_PRETEND ? ~place : place;
    motion_draw_stone(&line->frame->motion, placed);
}

void pile_line_offer(const PileLine *line, Rect area, Move move) {
    if (line->kind != KIND_PRETEND && move_exists(move)) {
        frame_add_move(line->frame, area, move);
    }
}

/* A click on a marked pin plays the mark, and one beside a single marked pin marks both. */
static Cut click_on_pin(const PileLine *line, size_t place, uint64_t pin) {
    const Cut marked = shown_cut(line, place);
    if (pin >= marked.kept && pin - marked.kept < marked.count) {
        return marked;
    }
    const bool is_beside = pin + 1 == marked.kept || pin == marked.kept + 1;
    return line->scene->question.aimed && marked.count == 1 && is_beside
               ? (Cut){place, 2, min_u64(pin, marked.kept)}
               : (Cut){place, 1, pin};
}

static void offer_pin(const PileLine *line, size_t place, uint64_t pin, Rect area) {
    const Position *board = board_of(line);
    const Rect gap = {area.x + area.width, area.y, line->pitch - area.width, area.height};
    pile_line_offer(line, area, position_move_for(board, click_on_pin(line, place, pin)));
    if (pin + 1 < board->piles[place]) {
        pile_line_offer(line, gap, position_move_for(board, (Cut){place, 2, pin}));
    }
    /* The smallest pins cannot wear their numbers. */
    if (line->has_row_below && pile_line_rows(line) == 1 && board_focus(line->scene) == place &&
        (pin < 9 || pin % 5 == 4)) {
        paint_text(area.x, area.y + 1, ROLE_FAINT, digits(pin + 1));
    }
}

static int cut_gap(const PileLine *line) {
    return line->stones != NULL ? SPLIT_GAP : 0;
}

/* A stone is the last to be taken. The gap after it is where to split, and so is its mark below,
 * which is the wider. */
static void offer_stone(const PileLine *line, size_t place, int stone, Rect area) {
    const bool is_cut = pile_line_cut(line, place) == stone + 1;
    const Move split = is_cut ? board_mark(line->scene)
                              : cursor_split_after(board_of(line), place, (uint64_t)stone + 1);
    const Rect gap = {area.x + area.width, area.y,
                      line->pitch - area.width + (is_cut ? cut_gap(line) : 0), area.height};
    const int reach = line->size > STONE_DOT ? 1 : 0;
    area.width = line->pitch;
    pile_line_offer(line, area, cursor_on_stone(line->scene, place, (uint64_t)stone));
    pile_line_offer(line, gap, split);
    if (line->has_split_marks) {
        pile_line_offer(line, (Rect){gap.x - reach, gap.y + gap.height, gap.width + 2 * reach, 1},
                        split);
    }
}

/* A marked cell stands for the marked move, so that a click there plays it: any of a pin's, and of
 * stones the last. */
static void draw_bar(const PileLine *line, size_t place, Rect bar, Role role) {
    const Position *board = board_of(line);
    const bool pins = line->kind == KIND_PIN;
    const uint64_t pile = board->piles[place];
    const uint64_t length = max_u64(pile * (uint64_t)line->width / line->largest, 1);
    const Cut cut = edit_cut(&line->edit, place);
    const uint64_t from = pins ? cut.kept * length / pile : 0;
    const uint64_t to = ((cut.kept + cut.count) * length + pile - 1) / pile;
    bar.x += pins ? (line->width - (int)length) / 2 : 0;
    for (uint64_t cell = 0; cell < length; cell++, bar.x++) {
        const bool taken = cell >= from && cell < to;
        const Move move =
            pins ? position_move_for(board, (Cut){place, 1, pile * cell / length})
                 : cursor_take_or_split(board, place, max_u64(pile * (cell + 1) / length, 1));
        paint_fill(bar, taken ? theme_mover(line->scene) : role, taken ? "░" : "■");
        pile_line_offer(line, bar,
                        taken && (pins || cell + 1 == to) ? board_mark(line->scene) : move);
    }
}

/* From the top left of its pile. */
static Rect area_of(const PileLine *line, size_t place, int index) {
    const int cut = pile_line_cut(line, place);
    const int spare = (int)(line->largest - board_of(line)->piles[place]) * line->pitch;
    Rect area = {index * line->pitch + (line->kind == KIND_PIN ? spare / 2 : 0), 0,
                 item_width(line), pile_line_rows(line)};
    if (line->stones != NULL) {
        area = stones_place(line->stones, &(HeapFigure){.rest = line->largest}, index).area;
    }
    area.x += cut > 0 && index >= cut ? cut_gap(line) : 0;
    return area;
}

static void draw_thing(const PileLine *line, size_t place, int index, Rect area, bool dim) {
    const Role role = dim ? ROLE_FAINT : line->kind == KIND_PRETEND ? ROLE_PLAIN : ROLE_STONE;
    pile_line_put(line,
                  (Stone){area.x, area.y, line->size, role, dim ? STONE_DIM : STONE_SOLID,
                          line->kind, index + 1},
                  place, index, edit_cut(&line->edit, place).kept);
    if (index > 0 && index == pile_line_cut(line, place) &&
        line->pitch + cut_gap(line) > area.width) {
        paint_fill((Rect){area.x - max_int(cut_gap(line), 1), area.y, 1, area.height},
                   theme_mover(line->scene), "│");
    }
    if (line->kind == KIND_PIN) {
        offer_pin(line, place, (uint64_t)index, area);
    } else {
        offer_stone(line, place, index, area);
    }
}

/* Stones are marked from the left, the way that the Right key goes. Each that the marked move
 * would bring is a plus sign. */
void pile_line_draw(const PileLine *line, size_t place, int x, int y, bool dim) {
    const uint64_t pile = board_of(line)->piles[place];
    if (line->pitch == 0) {
        if (pile > 0 && line->width > 0) {
            draw_bar(line, place, (Rect){x, y, 1, 1}, dim ? ROLE_FAINT : ROLE_STONE);
        }
        return;
    }
    const Change *change = edit_at(&line->edit, place);
    const uint64_t coming = change != NULL ? min_u64(change_left(change), line->largest) : 0;
    const uint64_t former = line->stones != NULL ? board_first_size(line->scene, place) : 0;
    for (int i = (int)max_u64(pile, max_u64(coming, former)); i-- > 0;) {
        Rect area = area_of(line, place, i);
        area = (Rect){x + area.x, y + area.y, area.width, area.height};
        if ((uint64_t)i < pile) {
            draw_thing(line, place, i, area, dim);
        } else if ((uint64_t)i < coming) {
            paint_centred(area.x, area.y + area.height / 2, area.width,
                          theme_mover(line->scene) | STYLE_BOLD, "+");
        } else {
            paint_centred(area.x, area.y + area.height / 2, area.width, ROLE_FAINT, typeset("·"));
        }
    }
}

int pile_line_name_width(const PileLine *line, bool narrow) {
    return (narrow ? 5 : paint_width(pile_say_name(board_of(line), 0, false)) + 5) +
           paint_width(digits(board_of(line)->count)) + paint_width(digits(line->largest));
}

void pile_line_draw_name(const PileLine *line, size_t place, Rect label, bool narrow) {
    const BoardScene *scene = line->scene;
    const Move mark = board_mark(scene);
    const Move least = position_nudge(board_of(line), (Move){.place = place}, NUDGE_LEAST);
    const bool playable = position_allows(board_of(line), least);
    if (playable) {
        frame_add_move(line->frame, label, mark.place == place ? mark : least);
    }
    paint_text(label.x, label.y, theme_mover(scene), mark.place == place ? "❯" : "");
    paint_text(label.x + 2, label.y, playable ? ROLE_PLAIN : ROLE_FAINT,
               pile_say_name(board_of(line), place, narrow));
    paint_right(label.x + label.width - (narrow ? 1 : 2), label.y,
                playable ? ROLE_STRONG : ROLE_FAINT, digits(board_of(line)->piles[place]));
    pile_line_label_wins(line->frame, place,
                         line->has_row_below ? (Rect){label.x, label.y + 1, label.width - 1, 1}
                                             : (Rect){label.x + 1, label.y, 1, 1});
}
