#include "support/shell.h"

#include <sys/wait.h>
#include <unistd.h>

#include "cli/usage.h"
#include "support/check.h"
#include "support/home.h"

Result shell(const char *script) {
    static Text out;
    static Text err;
    Text command = {0};
    text_addf(&command, "nimsum() { \"$NIMSUM\" \"$@\"; }; { %s\n} </dev/null >.out 2>.err",
              script);
    const pid_t child = fork();
    if (child == 0) {
        execl("/bin/sh", "sh", "-c", command.data, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status));
    text_finish(&command);
    text_set(&out, home_read(".out"));
    text_set(&err, home_read(".err"));
    assert_lacks(text_str(&err), "Sanitizer");
    assert_lacks(text_str(&err), "runtime error");
    return (Result){WEXITSTATUS(status), text_str(&out), text_str(&err)};
}

Result run(const char *arguments, const char *input) {
    Text script = {0};
    home_write(".in", input);
    text_addf(&script, "cat .in | nimsum %s", arguments);
    const Result result = shell(script.data);
    text_finish(&script);
    return result;
}

void assert_refused(Result result, int status, const char *cause) {
    assert_has(result.err, cause);
    assert_int_equal(strncmp(result.err, "nimsum: ", strlen("nimsum: ")), 0);
    assert_int_equal(count_in(result.err, "\n"), 1);
    assert_lacks(result.err, "\033");
    assert_string_equal(result.out, "");
    assert_int_equal(result.status, status);
}

bool can_run(const char *arguments) {
    const char *command = phrase_of(arguments, strcspn(arguments, " "));
    return strstr(" daily hand-in report worksheet ", phrase(" %s ", command)) == NULL ||
           usage_find_verb(command) != &no_verb;
}

void need_command(const char *command) {
    if (!can_run(command)) {
        skip();
    }
}
