#include "ui/boards/styles.h"

#include "base/language.h"
#include "ui/screens/draw.h"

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

static Move by_amount(const Position *board, size_t place, uint64_t number) {
    (void)board;
    return move_taking(place, number);
}

static Move by_stones(const Position *board, size_t place, uint64_t number) {
    return cursor_take_or_split(board, place, number, number);
}

static Move by_pin(const Position *board, size_t place, uint64_t number) {
    (void)board;
    return (Move){place, 1, number - 1};
}

static const Keymap heap_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
        /* TRANSLATORS: A key's help: mark one stone more. */
        {{STEER_MORE}, NULL, N_("one more")},
        {{STEER_FEWER}, NULL, N_("one fewer")},
        {{STEER_ALL}, NULL, N_("all that is allowed")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
        {{STEER_CONFIRM}, NC_("key bar", "take"), N_("take the marked stones")},
        {{STEER_HOME, STEER_END}, NULL, N_("first, last heap")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of heaps")},
    }};

static const Keymap split_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "move"), N_("choose a move there")},
        {{STEER_SPLIT}, NC_("key bar", "split"), N_("split, or only take")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type a take, or a part")},
        {{STEER_CONFIRM}, NC_("key bar", "play"), N_("play the marked move")},
        {{STEER_HOME, STEER_END}, NULL, N_("first, last heap")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of heaps")},
    }};

static const Keymap slate_keys = {
    .guides = {
        {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
         NC_("key bar", "choose"),
         N_("choose a number")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the number")},
        {{STEER_CONFIRM}, NC_("key bar", "erase"), N_("erase the marked number")},
        {{STEER_HOME, STEER_END}, NULL, N_("first, last number")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of numbers")},
    }};

static const Keymap row_keys = {
    .guides = {
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "choose"), N_("choose a move")},
        {{STEER_UP, STEER_DOWN}, NULL, N_("two numbers, or one")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type 1 or 2")},
        {{STEER_CONFIRM}, NC_("key bar", "erase"), N_("erase what is marked")},
        {{STEER_HOME, STEER_END}, NULL, N_("left end, right end")},
    }};

static const Keymap pin_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "row"), N_("choose a row")},
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "pin, pair"), N_("next pin, or next pair")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the pin's number")},
        {{STEER_CONFIRM}, NC_("key bar", "knock"), N_("knock down the marked")},
        {{STEER_HOME, STEER_END}, NULL, N_("first, last row")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of rows")},
    }};

static const Keymap stair_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "stair"), N_("choose a stair")},
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
        {{STEER_MORE}, NULL, N_("one more")},
        {{STEER_FEWER}, NULL, N_("one fewer")},
        {{STEER_ALL}, NULL, N_("all on this stair")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},
        {{STEER_CONFIRM}, NC_("key bar", "move"), N_("move the marked down")},
        {{STEER_HOME, STEER_END}, NULL, N_("lowest, highest stair")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a flight up or down")},
    }};

static const StyleRow styles[] = {
    [BOARD_STONES] = {heaps_draw_numbered, heaps_draw_unmasked, result_draw, in_rows, by_amount,
                      &heap_keys, .kind = KIND_STONE},
    [BOARD_SPLITS] = {heaps_draw_splitting, heaps_draw_split_unmasked, result_draw, in_rows,
                      by_stones, &split_keys, .kind = KIND_STONE},
    [BOARD_GROUPS] = {heaps_draw, heaps_draw, result_draw, in_rows, by_amount, &heap_keys,
                      .kind = KIND_STONE},
    [BOARD_SLATE] = {slate_draw_grid, slate_draw_grid, slate_draw_grid, in_a_grid, by_amount,
                     &slate_keys, .kind = KIND_STONE},
    [BOARD_PINS] = {alley_draw, alley_draw_unmasked, result_draw, in_rows, by_pin, &pin_keys,
                    .kind = KIND_PIN},
    [BOARD_STAIRCASE] = {staircase_draw, staircase_draw, result_draw, from_the_bottom, by_amount,
                         &stair_keys, .kind = KIND_STONE},
    [BOARD_SLATE_ROW] = {slate_draw_row, slate_draw_row, slate_draw_row, along_a_row, by_amount,
                         &row_keys, KIND_STONE, slate_step_along_row},
};
_Static_assert(COUNT_OF(styles) == BOARD_STYLE_COUNT, "a row for every style");

const StyleRow *style_of(const BoardScene *board) {
    return &styles[rules_style(match_rules(board->match))];
}
