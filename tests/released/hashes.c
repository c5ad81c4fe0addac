/* Progress files key their `solved:` lines by these values, so never change one. */
#include "support/boards.h"
#include "support/check.h"

TEST(a_position_keeps_its_hash) {
    static const struct {
        const char *rules;
        const char *board;
        uint64_t hash;
    } cases[] = {
        {"nim", "3 4 5", UINT64_C(9143292310585901583)},
        {"nim", "5 4 3 0", UINT64_C(1642100318450499162)},
        {"nim, misere", "3 4 5", UINT64_C(1315570593173147226)},
        {"nim, max-take 3", "3 4 5", UINT64_C(14350173720784637573)},
        {"nim, misere, max-take 3", "21", UINT64_C(5903627902759189465)},
        {"chalkboard", "3 4 5", UINT64_C(13749311339200024024)},
        {"chalkboard", "0 1000000000", UINT64_C(11974656647200717908)},
        {"nim, take 1 3 4", "3 4 5", UINT64_C(9815854285269073624)},
        {"nim, take 2-500", "3 4 5", UINT64_C(1604793011907667874)},
        {"kayles", "3 4 5", UINT64_C(8974016015681668995)},
        {"stairs", "3 4 5", UINT64_C(9320717585935204521)},
        {"chalkboard, ends", "3 4 5", UINT64_C(18314604160428526262)},
        {"nim, rule grundy", "3 4 5", UINT64_C(1743536819113116505)},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = board_from(cases[i].rules, cases[i].board);
        assert_int_equal(position_hash(&position), cases[i].hash);
        position_finish(&position);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_keeps_its_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
