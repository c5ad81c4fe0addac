/* Letters of any language. No locale is set here, since none may matter. */
#include "base/letters.h"
#include "support/check.h"

TEST(an_accent_is_the_same_as_one_character_or_as_two) {
    assert_true(letters_match("Jos\u00E9", "JOSE\u0301"));
    assert_true(letters_match("\uD55C", "\u1112\u1161\u11AB"));
    assert_false(letters_match("Jos\u00E9", "Jose"));
    assert_false(letters_match("Weiß", "Weiss"));
    assert_string_equal(letters_key("Leccio\u0301N"), "lecci\u00F3n");
}

TEST(any_accent_may_be_left_out) {
    assert_string_equal(letters_unaccented("Leçon à Dvořák, você"), "lecon a dvorak, voce");
    assert_true(letters_spell("demarrer", "Démarrer"));
    assert_false(letters_spell("démarrer", "demarrer"));
}

TEST(only_full_width_forms_are_narrowed) {
    assert_string_equal(narrowed("？ｈ２～【３、４】"), "?h2~[3,4]");
    assert_string_equal(narrowed("2² ½ ① ﬁ 石。\xFF"), "2² ½ ① ﬁ 石。\xFF");
}

TEST(width_is_in_columns) {
    assert_int_equal(letters_width("Jose\u0301 石子 ●"), 11);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_accent_is_the_same_as_one_character_or_as_two),
        cmocka_unit_test(any_accent_may_be_left_out),
        cmocka_unit_test(only_full_width_forms_are_narrowed),
        cmocka_unit_test(width_is_in_columns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
