/* Numbers from a file or standard input, for `solve` and `judge`. */
#pragma once

#include "base/reader.h"
#include "cli/output.h"

/* Must stay where it is while open. */
typedef struct {
    const char *name;
    int descriptor;
    Reader reader;
} Input;

/* A path that is NULL or "-" means standard input. Reports its own failure. */
Status input_open(Input *input, const char *path);
void input_close(Input *input);

/* Reports the reader's error with its place. */
Status input_fail(Input *input);

/* Says which titles with a digit were skipped, if any. */
void input_report_skipped(const Skipped *skipped);
