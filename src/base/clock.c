#include "base/clock.h"

#include <time.h>

/* Time asleep must not be charged to a player, and macOS's monotonic clock counts it. */
#ifdef __APPLE__
#define WAKING_CLOCK CLOCK_UPTIME_RAW
#else
#define WAKING_CLOCK CLOCK_MONOTONIC
#endif

static _Atomic int64_t forgotten_ms;

int64_t clock_now_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(WAKING_CLOCK, &now);
    return (int64_t)now.tv_sec * SECOND_MS + now.tv_nsec / 1000000 - forgotten_ms;
}

void clock_forget_since(int64_t then_ms) {
    forgotten_ms += clock_now_ms() - then_ms;
}
