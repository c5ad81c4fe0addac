#include "ui/boards/styles.h"

static Steer in_rows(Steer key) {
    return key == STEER_LEFT ? STEER_FEWER : key == STEER_RIGHT ? STEER_MORE : key;
}

static Steer along_a_row(Steer key) {
    return key == STEER_UP ? STEER_MORE : key == STEER_DOWN ? STEER_FEWER : key;
}

static Steer from_the_bottom(Steer key) {
    static const Steer opposites[STEER_COUNT] = {
        [STEER_UP] = STEER_DOWN,
        [STEER_DOWN] = STEER_UP,
        [STEER_PAGE_UP] = STEER_PAGE_DOWN,
        [STEER_PAGE_DOWN] = STEER_PAGE_UP,
    };
    return opposites[key] != STEER_NONE ? opposites[key] : in_rows(key);
}

static Move by_amount(const Position *board, Move mark, uint64_t number) {
    return position_move_for(board, (Cut){.place = mark.place, .count = number});
}

static Move by_take_or_part(const Position *board, Move mark, uint64_t number) {
    return cursor_take_or_split(board, mark.place, number);
}

static Move by_pin(const Position *board, Move mark, uint64_t number) {
    return position_move_for(board, (Cut){mark.place, 1, number - 1});
}

static const StyleRow styles[] = {
    [BOARD_HEAPS] = {heaps_draw, by_amount, .interpret = in_rows},
    [BOARD_STONES] = {heaps_draw_numbered, by_amount, heaps_draw_unmasked, .interpret = in_rows},
    [BOARD_SPLITS] = {heaps_draw_splitting, by_take_or_part, heaps_draw_split_unmasked,
                      .interpret = in_rows},
    [BOARD_SLATE] = {slate_draw_grid, .numbered = by_amount},
    [BOARD_PINS] = {alley_draw, by_pin, alley_draw_unmasked, in_rows, .kind = KIND_PIN},
    [BOARD_STAIRCASE] = {staircase_draw, by_amount, staircase_draw_explained,
                         .interpret = from_the_bottom},
    [BOARD_SLATE_ROW] = {slate_draw_row, by_amount, .interpret = along_a_row,
                         .step = slate_step_along_row},
    [BOARD_COINS] = {coin_row_draw_coins, coin_row_slide_to, .step = coin_row_step},
    [BOARD_HEADS] = {coin_row_draw_heads, coin_row_turn_also, .step = coin_row_step},
    [BOARD_QUEEN] = {queen_draw, queen_go, .step = queen_step},
    [BOARD_RATION] = {ration_draw, by_amount, .interpret = in_rows},
};
_Static_assert(COUNT_OF(styles) == BOARD_STYLE_COUNT, "a row for every style");

const StyleRow *style_of(const BoardScene *board) {
    return &styles[rules_look(match_rules(board->match))->style];
}
