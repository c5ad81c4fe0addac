#include "flow/game_clock.h"

void game_clock_charge(GameClock *clock, Match *match, const App *app) {
    if (clock->running) {
        const int64_t now = app->clock();
        const Seat seat = match_turn(match);
        match->used_ms[seat] += min_u64((uint64_t)(now - clock->since), match_ms_left(match, seat));
        clock->since = now;
    }
}

void game_clock_set(GameClock *clock, const Match *match, Activity *activity, bool wanted) {
    const Seat seat = match_turn(match);
    clock->running = wanted && match_is_timed(match, seat) && !match_is_over(match);
    clock->since = activity->app->clock();
    activity->scene.wakes_at =
        clock->running ? clock->since + (int64_t)((match_ms_left(match, seat) - 1) % SECOND_MS + 1)
                       : 0;
}
