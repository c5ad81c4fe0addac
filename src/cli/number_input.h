/* Numbers from a file or standard input, for `solve` and `judge`. */
#pragma once

#include "base/reading/reader.h"
#include "cli/output.h"

/* Must stay where it is while open. */
typedef struct {
    const char *name;
    int descriptor;
    Reader reader;
} NumberInput;

/* A path that is NULL or "-" means standard input. Reports its own failure. */
Status input_open(NumberInput *input, const char *path);
void input_close(NumberInput *input);

/* Reports the reader's error with its place. */
Status input_fail(NumberInput *input);
