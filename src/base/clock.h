#pragma once

#include <stdint.h>

enum { SECOND_MS = 1000 };

/* From no particular moment, and not counting the time that the program was suspended. */
int64_t clock_now_ms(void);

/* Takes the time since then off the clock, for a suspend. Safe in a signal handler. */
void clock_forget_since(int64_t then_ms);
