/* The real binary, run by the shell as a script would run it. */
#pragma once

#include <stdbool.h>

/* Valid until the next run. */
typedef struct {
    int status;
    const char *out;
    const char *err;
} Result;

/* `nimsum` in the script is the binary under test. Needs the scratch HOME. */
Result shell(const char *script);

/* Runs `nimsum ARGUMENTS` with `input` on a pipe. */
Result run(const char *arguments, const char *input);

/* Checks for one line of error that holds `cause`, the status, and no other output. */
void assert_refused(Result result, int status, const char *cause);

/* False where the arguments begin with a command of a mode that has been taken out. */
bool can_run(const char *arguments);

/* Ends the test as skipped in that case. */
void need_command(const char *command);
