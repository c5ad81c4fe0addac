/* The program on a system whose iconv knows few names, or none. This file's iconv_open stands in
 * for the library's. */
#include <dlfcn.h>
#include <iconv.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/utf8.h"
#include "support/check.h"
#include "support/home.h"

static const char *known_names;

static bool is_known(const char *name) {
    return strstr(known_names, phrase(" %s ", name)) != NULL;
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): libc's are reserved. */
iconv_t iconv_open(const char *to, const char *from) {
    iconv_t (*real)(const char *, const char *) = NULL;
    void *found = dlsym(RTLD_NEXT, "iconv_open");
    memcpy(&real, &found, sizeof real);
    return is_known(to) && is_known(from) ? real(to, from) : real("no such name", from);
}

/* In a child, since converters are kept and a failure ends the program. */
static int status_of_converting(const char *names) {
    const pid_t child = fork();
    if (child == 0) {
        char bytes[UTF8_MAX_BYTES + 1] = {0};
        known_names = names;
        const bool right = freopen("errors", "w", stderr) != NULL &&
                           utf8_decode("è").code == 0xE8 && utf8_encode(0x4E00, bytes) == 3 &&
                           strcmp(bytes, "一") == 0;
        _exit(right ? 0 : 2);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    return WEXITSTATUS(status);
}

TEST(the_names_that_android_knows_are_enough) {
    assert_int_equal(status_of_converting(" UTF-8 UTF-16BE UTF-16LE UTF-32BE UTF-32LE "), 0);
}

TEST(a_missing_converter_is_named) {
    assert_int_equal(status_of_converting(""), 1);
    assert_string_equal(home_read("errors"),
                        "nimsum: this system's iconv cannot convert between UTF-8 and UTF-32\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HOME_TEST(the_names_that_android_knows_are_enough),
        HOME_TEST(a_missing_converter_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
