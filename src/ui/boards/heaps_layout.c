#include "ui/boards/heaps_layout.h"

#include <stdlib.h>

#include "app/board.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/table.h"
#include "state/notation.h"
#include "ui/widgets/pixels.h"

enum { LEAST_BAR = 6, TABLE_GAP = 3, LEAST_HEAP_ROWS = 3, FOOTER_ROWS = 2 };
enum { FEW_HEAPS = 4, FEW_STONES = 10, LEAST_ROWS_IN_PLAY = 5 };
enum { SHORT_LINE = 5, LINE_STEP = 10, LONGEST_LINE = 50 }; /* in stones */
enum { PROJECTOR_ROWS = 36, PROJECTOR_WIDTH = 120 };

static int count_of(const HeapsLayout *heaps) {
    return (int)heaps->lines[heaps->scene->analysis.board->count];
}

static void number_lines(HeapsLayout *heaps) {
    const Position *board = heaps->scene->analysis.board;
    const bool skips = heaps->marks_splits && board->count > FEW_HEAPS &&
                       heaps->scene->stage != STAGE_EXPLORE && position_largest(board) > 0;
    heaps->lines = memory_new(board->count + 1, sizeof(size_t));
    for (size_t place = 0; place < board->count; place++) {
        heaps->lines[place + 1] = heaps->lines[place] + (skips && board->piles[place] == 0 ? 0 : 1);
    }
}

bool heaps_has_line(const HeapsLayout *heaps, size_t place) {
    return heaps->lines[place + 1] > heaps->lines[place];
}

static size_t place_on_line(const HeapsLayout *heaps, int line) {
    size_t place = 0;
    while (heaps->lines[place + 1] <= (size_t)line) {
        place++;
    }
    return place;
}

void heaps_finish(HeapsLayout *heaps) {
    figure_finish(&heaps->figure);
    free(heaps->lines);
}

const char *heaps_say_count(uint64_t stones) {
    return stones > 0 ? phrase(ngettext("%s stone", "%s stones", stones), digits(stones))
                      : C_("heap", "empty");
}

bool heaps_is_bare(const HeapsLayout *heaps) {
    const Stage stage = heaps->scene->stage;
    return notation_is_lone(heaps->scene->analysis.board) && !heaps->is_pretend &&
           !heaps->marks_splits && !heaps->tabled && heaps->digit_scale == 0 &&
           heaps->footer_rows >= FOOTER_ROWS && heaps->stones.size > STONE_DOT &&
           stage != STAGE_EXPLORE;
}

/* The count stands under the name where a heap has two rows, and otherwise beside it. */
static int label_width(const HeapsLayout *heaps) {
    if (heaps->is_pretend || heaps_is_bare(heaps)) {
        return heaps->margin;
    }
    const Position *board = heaps->scene->analysis.board;
    const int name = 2 + paint_width(pile_say_name(board, board->count - 1, heaps->narrow));
    const int count = paint_width(digits(heaps->stones.largest));
    if (heaps->digit_scale > 0) {
        return name + pixels_text_size((size_t)count, heaps->digit_scale).width + 10;
    }
    if (stones_heap_rows(&heaps->stones) == 1) {
        return name + count + (heaps->narrow ? 3 : count + 6);
    }
    if (heaps->terse) {
        return max_int(name, 2 * count + 5) + 2;
    }
    const int words = paint_width(heaps_say_count(max_u64(heaps->stones.largest, 2)));
    return max_int(name, heaps->narrow ? 2 * count + 5 : max_int(words, count + 7)) + 4 +
           stone_least_gap(heaps->stones.size);
}

static int heading_rows(const HeapsLayout *heaps) {
    return heaps->enlarged ? pixels_text_size(1, 1).height + 1 : 1;
}

/* The binary table has its sum there. */
static int footer_rows(const HeapsLayout *heaps) {
    return FOOTER_ROWS + pixels_text_size(1, heaps->digit_scale).height;
}

static int block_rows(const StoneLayout *stones, int count) {
    const int heap_rows = min_int(stones_heap_rows(stones), INT16_MAX); /* past any screen */
    return count * (heap_rows + stones->gap) - stones->gap;
}

static bool arrange_figure(HeapsLayout *heaps, int room) {
    return stones_arrange(&heaps->stones, heaps->figure.picture == PICTURE_GROUPS,
                          heaps->figure.round, room);
}

/* Room for the stones beside the tightest table, if there is to be one. */
static int stones_room(const HeapsLayout *heaps, Rect area, bool tabled) {
    const int table = bits_layout_bare(heaps->scene, 0, heaps->digit_scale).width;
    return area.width - label_width(heaps) - (tabled ? table + TABLE_GAP - 1 : 0);
}

/* A lone heap under a limit is only ever shown in its bundles. */
static bool keeps_room_for_groups(const HeapsLayout *heaps, uint64_t round) {
    const BoardScene *scene = heaps->scene;
    const bool may_come =
        !scene->hints_are_plain && (round == 0 || scene->analysis.board->count > 1);
    return (heaps->most_size == 0 || heaps->is_pretend) && scene->stage != STAGE_SET_UP &&
           has_table(scene->analysis.board) &&
           (may_come || scene->expects_table || board_table(scene) != TABLE_CLOSED);
}

static bool fits_every_picture(const HeapsLayout *heaps, Rect area) {
    const uint64_t round = table_round(&heaps->scene->match->history.start);
    const bool tabled = heaps->tabled || heaps->scene->expects_table;
    StoneLayout stones = heaps->stones;
    return block_rows(&stones, count_of(heaps)) + heaps->heading_rows + heaps->footer_rows <=
               area.height &&
           (!keeps_room_for_groups(heaps, round) ||
            stones_arrange(&stones, true, round, stones_room(heaps, area, tabled))) &&
           (heaps->scene->hints_are_plain ||
            stones_arrange(&stones, false, round, stones_room(heaps, area, false))) &&
           stones_arrange(&stones, false, 0, stones_room(heaps, area, false));
}

static void set_size(HeapsLayout *heaps, int size, int per_line) {
    StoneLayout *stones = &heaps->stones;
    stones->size = size;
    stones->per_line = per_line;
    stones->lines = (int)((stones->largest + (uint64_t)per_line - 1) / (uint64_t)per_line);
    stones->gap = stones->lines > 1 && size > STONE_DOT ? 2 : 1;
    const int rows = stones_heap_rows(stones);
    heaps->digit_scale = heaps->enlarged && rows >= STONE_BALL && !heaps->is_pretend
                             ? min_int((rows + 1) / 3, 2)
                             : 0;
}

static int whole_line(const HeapsLayout *heaps) {
    return (int)max_u64(heaps->stones.largest, 1);
}

/* In one line if it can, and else in lines of some tens, or for a lone heap of five. */
static bool try_size(HeapsLayout *heaps, Rect area, int size) {
    const int whole = whole_line(heaps);
    for (int line = whole > LONGEST_LINE ? LINE_STEP : 0; line < min_int(whole, LONGEST_LINE + 1);
         line += line < LINE_STEP && count_of(heaps) == 1 && !heaps->marks_splits ? SHORT_LINE
                                                                                  : LINE_STEP) {
        set_size(heaps, size, line > 0 ? line : whole);
        heaps->heading_rows = heading_rows(heaps);
        heaps->footer_rows = footer_rows(heaps);
        if (fits_every_picture(heaps, area)) {
            return true;
        }
    }
    return false;
}

/* Before the stones shrink to dots, the labels are cut short, and then in a game the rows round and
 * between the heaps go. */
static bool try_tight_pebbles(HeapsLayout *heaps, Rect area) {
    heaps->terse = heaps->stones.may_touch = true;
    if (try_size(heaps, area, STONE_PEBBLE)) {
        return true;
    }
    set_size(heaps, STONE_PEBBLE, whole_line(heaps));
    heaps->stones.gap = block_rows(&heaps->stones, count_of(heaps)) <= area.height ? 1 : 0;
    const int spare = area.height - block_rows(&heaps->stones, count_of(heaps));
    heaps->heading_rows = spare > 0 ? heading_rows(heaps) : 0;
    heaps->footer_rows = spare > 1 ? 1 : 0;
    const bool fits = heaps->scene->stage == STAGE_PLAY && !heaps->tabled &&
                      !heaps->scene->expects_table && fits_every_picture(heaps, area);
    heaps->terse = heaps->stones.may_touch = fits;
    return fits;
}

static bool choose_steady_size(HeapsLayout *heaps, Rect area) {
    const int most =
        heaps->most_size > 0 ? heaps->most_size : stone_most_size(heaps->frame->screen);
    for (int size = most; size > STONE_DOT;
         size -= heaps->is_pretend && size == STONE_BALL ? 2 : 1) {
        if (try_size(heaps, area, size)) {
            return true;
        }
    }
    return (heaps->most_size == 0 && try_tight_pebbles(heaps, area)) ||
           try_size(heaps, area, STONE_DOT);
}

/* With no room to spare, a plain board may still have better than dots. */
static void choose_passing_size(HeapsLayout *heaps, Rect area) {
    const int count = count_of(heaps);
    /* In a game, the heaps themselves matter more than what is written round them. */
    const int spare =
        area.height -
        min_int(count, heaps->scene->stage == STAGE_PLAY ? LEAST_ROWS_IN_PLAY : LEAST_HEAP_ROWS);
    const bool full = board_table(heaps->scene) == TABLE_FULL;
    const bool arranged = figure_is_arranged(&heaps->figure);
    heaps->footer_rows = clamp_int(spare - 1, full ? 1 : 0, arranged ? FOOTER_ROWS : 0);
    heaps->heading_rows = arranged && spare > heaps->footer_rows ? 1 : 0;
    const int rows = area.height - heaps->heading_rows - heaps->footer_rows;
    const bool is_crowded = heaps->marks_splits && count + 1 + FOOTER_ROWS > area.height;
    if (frame_is_roomy(heaps->frame) && !is_crowded) {
        if (area.height > LEAST_HEAP_ROWS + FOOTER_ROWS) {
            heaps->heading_rows = 1;
            heaps->footer_rows = FOOTER_ROWS;
        }
    } else if (!arranged && heaps->most_size == 0) {
        set_size(heaps, STONE_PEBBLE, whole_line(heaps));
        if (block_rows(&heaps->stones, count) <= rows &&
            arrange_figure(heaps, stones_room(heaps, area, false))) {
            return;
        }
    }
    set_size(heaps, STONE_DOT, whole_line(heaps));
    heaps->stones.may_touch = true;
    const int left = area.height - heaps->heading_rows - heaps->footer_rows;
    heaps->stones.gap = block_rows(&heaps->stones, count) <= left ? 1 : 0;
}

/* The stones come first, and the table widens into what they leave. A bar gives way to it. */
static void place_across(HeapsLayout *heaps, Rect area) {
    const int label = label_width(heaps);
    const int room = area.width - label;
    heaps->barred = !arrange_figure(heaps, stones_room(heaps, area, heaps->tabled));
    int beside = 0;
    if (heaps->tabled) {
        const int used = heaps->barred ? LEAST_BAR : heaps->stones.width;
        heaps->bits = bits_layout_bare(heaps->scene, room - used - TABLE_GAP, heaps->digit_scale);
        bits_narrow_to(&heaps->bits, room);
        beside = heaps->bits.width + TABLE_GAP - 1;
    }
    if (heaps->barred) {
        heaps->stones.width = max_int(room - beside - 1, 0);
    }
    const int width = min_int(label + heaps->stones.width + beside, area.width);
    heaps->x = rect_centred(area, width, 1).x;
    heaps->stones_x = heaps->x + label;
    heaps->end = heaps->x + width;
    heaps->bits.x = heaps->end - heaps->bits.width;
}

static void place_down(HeapsLayout *heaps, Rect area) {
    StoneLayout *stones = &heaps->stones;
    const int count = count_of(heaps);
    rect_cut_top(&area, heaps->heading_rows);
    rect_cut_bottom(&area, heaps->footer_rows);
    stones->gap = max_int(stones->gap, heaps->least_pitch - stones_heap_rows(stones));
    /* Longer joins are easier to see. */
    const int spare = (area.height - block_rows(stones, count)) / count;
    stones->gap += clamp_int(spare, 0, stones->size > 3 ? 2 : 1);
    heaps->pitch = stones_heap_rows(stones) + stones->gap;
    const int shown = clamp_int((area.height + stones->gap) / heaps->pitch, 1, count);
    const int mark =
        (int)heaps->lines[min_size(board_focus(heaps->scene), heaps->scene->analysis.board->count)];
    const int top = frame_scroll(heaps->frame, count, shown, mark, mark);
    heaps->first = place_on_line(heaps, top);
    heaps->shown = place_on_line(heaps, top + shown - 1) + 1 - heaps->first;
    const int rows = block_rows(stones, shown);
    heaps->block =
        (Rect){area.x, area.y + max_int(area.height - rows + 1, 0) / 2, area.width, rows};
}

void heaps_lay_out(HeapsLayout *heaps, Rect area) {
    const Rect screen = heaps->frame->screen;
    number_lines(heaps);
    heaps->stones.largest = max_u64(heaps->stones.largest, board_largest(heaps->scene));
    heaps->tabled = table_has_digits(board_table(heaps->scene));
    heaps->narrow = pile_names_are_short(area);
    heaps->enlarged =
        screen.height >= PROJECTOR_ROWS && screen.width >= PROJECTOR_WIDTH && !theme_is_ascii();
    const bool has_few_stones = !heaps->tabled && heaps->stones.largest <= FEW_STONES;
    if (frame_is_roomy(heaps->frame) && choose_steady_size(heaps, area)) {
        heaps->narrow = heaps->narrow && !(has_few_stones && heaps->stones.size == STONE_DOT);
    } else {
        heaps->narrow = heaps->narrow && !has_few_stones;
        heaps->enlarged = false;
        choose_passing_size(heaps, area);
    }
    place_across(heaps, area);
    place_down(heaps, area);
}

int heaps_row(const HeapsLayout *heaps, size_t place) {
    return heaps->block.y + (int)(heaps->lines[place] - heaps->lines[heaps->first]) * heaps->pitch;
}

int heaps_number_row(const HeapsLayout *heaps, size_t place) {
    const int rows = heaps->digit_scale > 0 ? pixels_text_size(1, heaps->digit_scale).height : 1;
    return heaps_row(heaps, place) + max_int(heaps->stones.size - rows, 0) / 2;
}
