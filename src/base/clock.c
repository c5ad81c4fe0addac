#include "base/clock.h"

#include <time.h>

static _Atomic int64_t forgotten_ms;

int64_t clock_now_ms(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * SECOND_MS + now.tv_nsec / 1000000 - forgotten_ms;
}

void clock_forget_since(int64_t then_ms) {
    forgotten_ms += clock_now_ms() - then_ms;
}
