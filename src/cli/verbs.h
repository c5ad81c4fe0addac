/* What each command does. They report their own errors. */
#pragma once

#include "cli/options.h"
#include "cli/output.h"

Status run_solve(const Options *options);
Status run_judge(const Options *options);
Status run_table(const Options *options);
Status run_complete(char *const *words, size_t count);

/* Everything else: opens the first activity, on the screen or in line mode. */
Status run_interactive(const Options *options);
