#include "ui/boards/styles.h"

static Steer in_a_grid(Steer key) {
    return key;
}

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
    [BOARD_STONES] = {heaps_draw_numbered, heaps_draw_unmasked, in_rows, by_amount,
                      .kind = KIND_STONE},
    [BOARD_SPLITS] = {heaps_draw_splitting, heaps_draw_split_unmasked, in_rows, by_take_or_part,
                      .kind = KIND_STONE},
    [BOARD_HEAPS] = {heaps_draw, heaps_draw, in_rows, by_amount, .kind = KIND_STONE},
    [BOARD_SLATE] = {slate_draw_grid, slate_draw_grid, in_a_grid, by_amount, .kind = KIND_STONE},
    [BOARD_PINS] = {alley_draw, alley_draw_unmasked, in_rows, by_pin, .kind = KIND_PIN},
    [BOARD_STAIRCASE] = {staircase_draw, staircase_draw, from_the_bottom, by_amount,
                         .kind = KIND_STONE},
    [BOARD_SLATE_ROW] = {slate_draw_row, slate_draw_row, along_a_row, by_amount, KIND_STONE,
                         slate_step_along_row},
    [BOARD_COINS] = {coin_row_draw_coins, coin_row_draw_coins, in_a_grid, coin_row_slide_to,
                     KIND_STONE, coin_row_step},
    [BOARD_HEADS] = {coin_row_draw_heads, coin_row_draw_heads, in_a_grid, coin_row_turn_also,
                     KIND_STONE, coin_row_step},
    [BOARD_QUEEN] = {queen_draw, queen_draw, in_a_grid, queen_go, KIND_STONE, queen_step},
    [BOARD_RATION] = {ration_draw, ration_draw, in_rows, by_amount, .kind = KIND_STONE},
};
_Static_assert(COUNT_OF(styles) == BOARD_STYLE_COUNT, "a row for every style");

const StyleRow *style_of(const BoardScene *board) {
    return &styles[rules_look(match_rules(board->match))->style];
}
