/* Phrases, and JSON's strings. */
#include "base/text.h"
#include "support/check.h"

TEST(a_phrase_is_never_cut) {
    const char *wide = phrase("%5000s", "end");
    assert_int_equal(strlen(PARAGRAPH(wide, "", wide)), 10001);
    assert_string_equal(squeezed(wide), "end");
}

TEST(a_json_string_is_escaped) {
    assert_string_equal(json_string("a \"b\" \\ \n è"), "\"a \\\"b\\\" \\\\ \\u000A è\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_phrase_is_never_cut),
        cmocka_unit_test(a_json_string_is_escaped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
