#include "ui/boards/styles.h"

#include "base/language.h"
#include "ui/paper/svg.h"
#include "ui/screens/draw.h"

static Request in_a_grid(Request key) {
    return key;
}

static Request in_rows(Request key) {
    return key == REQUEST_LEFT ? REQUEST_FEWER : key == REQUEST_RIGHT ? REQUEST_MORE : key;
}

static Request along_a_row(Request key) {
    return key == REQUEST_UP ? REQUEST_MORE : key == REQUEST_DOWN ? REQUEST_FEWER : key;
}

static Request from_the_bottom(Request key) {
    static const Request opposites[REQUEST_COUNT] = {
        [REQUEST_UP] = REQUEST_DOWN,
        [REQUEST_DOWN] = REQUEST_UP,
        [REQUEST_PAGE_UP] = REQUEST_PAGE_DOWN,
        [REQUEST_PAGE_DOWN] = REQUEST_PAGE_UP,
    };
    return opposites[key] != REQUEST_NONE ? opposites[key] : in_rows(key);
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
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
        /* TRANSLATORS: A key's help: mark one stone more. */
        {{REQUEST_MORE}, NULL, N_("one more")},
        {{REQUEST_FEWER}, NULL, N_("one fewer")},
        {{REQUEST_ALL}, NULL, N_("all that is allowed")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type the amount")},
        {{REQUEST_CONFIRM}, NC_("key bar", "take"), N_("take the marked stones")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("first, last heap")},
        {{REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, N_("a page of heaps")},
    }};

static const Keymap split_keys = {
    .guides = {
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "move"), N_("choose a move there")},
        {{REQUEST_SPLIT}, NC_("key bar", "split"), N_("split, or only take")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type a take, or a part")},
        {{REQUEST_CONFIRM}, NC_("key bar", "play"), N_("play the marked move")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("first, last heap")},
        {{REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, N_("a page of heaps")},
    }};

static const Keymap slate_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT},
         NC_("key bar", "choose"),
         N_("choose a number")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type the number")},
        {{REQUEST_CONFIRM}, NC_("key bar", "erase"), N_("erase the marked number")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("first, last number")},
        {{REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, N_("a page of numbers")},
    }};

static const Keymap row_keys = {
    .guides = {
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "choose"), N_("choose a move")},
        {{REQUEST_UP, REQUEST_DOWN}, NULL, N_("two numbers, or one")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type 1 or 2")},
        {{REQUEST_CONFIRM}, NC_("key bar", "erase"), N_("erase what is marked")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("left end, right end")},
    }};

static const Keymap pin_keys = {
    .guides = {
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "row"), N_("choose a row")},
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "pin, pair"), N_("next pin, or next pair")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type the pin's number")},
        {{REQUEST_CONFIRM}, NC_("key bar", "knock"), N_("knock down the marked")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("first, last row")},
        {{REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, N_("a page of rows")},
    }};

static const Keymap stair_keys = {
    .guides = {
        {{REQUEST_UP, REQUEST_DOWN}, NC_("key bar", "stair"), N_("choose a stair")},
        {{REQUEST_LEFT, REQUEST_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},
        {{REQUEST_MORE}, NULL, N_("one more")},
        {{REQUEST_FEWER}, NULL, N_("one fewer")},
        {{REQUEST_ALL}, NULL, N_("all on this stair")},
        {{REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, N_("type the amount")},
        {{REQUEST_CONFIRM}, NC_("key bar", "move"), N_("move the marked down")},
        {{REQUEST_HOME, REQUEST_END}, NULL, N_("lowest, highest stair")},
        {{REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, N_("a flight up or down")},
    }};

static const StyleRow styles[] = {
    [BOARD_STONES] = {heaps_draw_numbered, heaps_draw_unmasked, result_draw, in_rows, by_amount,
                      &heap_keys, .kind = KIND_STONE, .print = svg_add_heaps},
    [BOARD_SPLITS] = {heaps_draw_splitting, heaps_draw_split_unmasked, result_draw, in_rows,
                      by_stones, &split_keys, .kind = KIND_STONE, .print = svg_add_heaps},
    [BOARD_GROUPS] = {heaps_draw, heaps_draw, result_draw, in_rows, by_amount, &heap_keys,
                      .kind = KIND_STONE, .print = svg_add_heaps},
    [BOARD_SLATE] = {slate_draw_grid, slate_draw_grid, slate_draw_grid, in_a_grid, by_amount,
                     &slate_keys, .kind = KIND_STONE, .print = svg_add_numbers},
    [BOARD_PINS] = {alley_draw, alley_draw_unmasked, result_draw, in_rows, by_pin, &pin_keys,
                    .kind = KIND_PIN, .print = svg_add_pins},
    [BOARD_STAIRCASE] = {staircase_draw, staircase_draw, result_draw, from_the_bottom, by_amount,
                         &stair_keys, .kind = KIND_STONE, .print = svg_add_stairs},
    [BOARD_SLATE_ROW] = {slate_draw_row, slate_draw_row, slate_draw_row, along_a_row, by_amount,
                         &row_keys, KIND_STONE, slate_step_along_row, svg_add_numbers},
};
_Static_assert(COUNT_OF(styles) == BOARD_STYLE_COUNT, "a row for every style");

const StyleRow *style_of(const BoardScene *board) {
    return style_of_rules(match_rules(board->match));
}

const StyleRow *style_of_rules(const Rules *rules) {
    return &styles[rules->game->style_for != NULL ? rules->game->style_for(rules)
                                                  : rules->game->style];
}
