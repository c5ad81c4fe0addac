/* The model of the picture: groups, partners, twins and differences. */
#include "coach/picture.h"

#include "ai/analysis.h"
#include "support/boards.h"
#include "support/check.h"

static const Emphasis groups = {.picture = PICTURE_GROUPS};

static Figure figure_of(const char *rules, const char *heaps, Emphasis emphasis, TableMode table,
                        Move tried) {
    Position board = board_from(rules, heaps);
    const Analysis analysis = analyse(&board);
    Figure figure;
    figure_init(&figure, &analysis, emphasis, table, tried);
    position_finish(&board);
    return figure;
}

static void check_joins(const Figure *figure, size_t count, uint64_t sum) {
    uint64_t open = 0;
    uint64_t lone = 0;
    for (size_t i = 0; i < count; i++) {
        const HeapFigure *heap = &figure->heaps[i];
        assert_int_equal(heap->paired + heap->lone, heap->rest);
        assert_int_equal(heap->lone & (open | lone), 0);
        open ^= heap->paired;
        lone |= heap->lone;
        assert_int_equal(heap->open, open);
    }
    assert_int_equal(open, 0);
    assert_int_equal(lone, sum);
    assert_int_equal(figure->lone, sum);
}

TEST(every_join_has_two_ends_and_the_lone_groups_are_the_nim_sum) {
    for (unsigned code = 1; code < 8 * 8 * 8 * 8; code++) {
        const unsigned heaps[] = {code & 7, code >> 3 & 7, code >> 6 & 7, code >> 9};
        const char *board = phrase("%u %u %u %u", heaps[0], heaps[1], heaps[2], heaps[3]);
        Figure figure = figure_of("nim", board, groups, TABLE_CLOSED, NO_MOVE);
        check_joins(&figure, 4, heaps[0] ^ heaps[1] ^ heaps[2] ^ heaps[3]);
        figure_finish(&figure);
    }
}

TEST(a_tried_move_regroups_its_heap_and_tells_what_changes) {
    Figure figure = figure_of("nim", "3 5 8", groups, TABLE_FULL, (Move){.place = 2, .amount = 3});
    assert_int_equal(figure.heaps[2].rest, 5);
    assert_int_equal(figure.heaps[2].taken, 3);
    assert_int_equal(figure.gained, 8 + 4);
    assert_int_equal(figure.lost, 1);
    check_joins(&figure, 3, 3);
    figure_finish(&figure);
    figure = figure_of("nim", "3 5 8", groups, TABLE_FULL, (Move){.place = 0, .amount = 4});
    assert_false(figure.tries_move);
    figure_finish(&figure);
}

TEST(partners_are_not_shown_where_they_are_the_question_or_not_the_goal) {
    Figure figure = figure_of("nim", "3 5 8", (Emphasis){0}, TABLE_BITS, NO_MOVE);
    assert_int_equal(figure.picture, PICTURE_GROUPS);
    assert_false(figure.pairs_off);
    figure_finish(&figure);
    figure = figure_of("nim, misere", "1 1 5", groups, TABLE_FULL, NO_MOVE);
    assert_false(figure.pairs_off);
    figure_finish(&figure);
}

TEST(a_covered_heap_leaves_the_others_wanting_what_it_must_become) {
    const Emphasis covered = {.picture = PICTURE_GROUPS, .covers = true, .covered = 2};
    Figure figure = figure_of("nim", "3 5 8", covered, TABLE_FULL, NO_MOVE);
    assert_int_equal(figure.lone, 6);
    figure_finish(&figure);
}

TEST(the_stones_that_stand_out_are_those_of_the_lone_groups) {
    const HeapFigure heap = {.rest = 8 + 4 + 1, .lone = 4};
    for (uint64_t stone = 0; stone < 15; stone++) {
        assert_int_equal(figure_stands_out(&heap, stone), stone >= 8 && stone < 12);
    }
}

TEST(a_difference_is_of_the_heaps_without_twins) {
    const Emphasis difference = {.picture = PICTURE_DIFFERENCE, .twins = true};
    Figure figure = figure_of("nim", "3 4 3 7", difference, TABLE_CLOSED, NO_MOVE);
    assert_int_equal(figure.heaps[0].twin, 2);
    assert_int_equal(figure.heaps[1].excess, 0);
    assert_int_equal(figure.heaps[3].excess, 3);
    figure_finish(&figure);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_join_has_two_ends_and_the_lone_groups_are_the_nim_sum),
        cmocka_unit_test(a_tried_move_regroups_its_heap_and_tells_what_changes),
        cmocka_unit_test(partners_are_not_shown_where_they_are_the_question_or_not_the_goal),
        cmocka_unit_test(a_covered_heap_leaves_the_others_wanting_what_it_must_become),
        cmocka_unit_test(the_stones_that_stand_out_are_those_of_the_lone_groups),
        cmocka_unit_test(a_difference_is_of_the_heaps_without_twins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
