#pragma once

#include <stdint.h>

/* From no particular moment, and never backward. */
int64_t clock_now_ms(void);
