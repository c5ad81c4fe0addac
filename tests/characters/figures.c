/* What each rival asks of a pupil. It prints the wins with its idea and without, and the moves. */
#include <stdio.h>

#include "modes/rivals/challenge.h"
#include "support/check.h"
#include "support/idea_pupil.h"

enum { CHALLENGES = 400, ERRS_ONCE_IN = 5 };

typedef struct {
    unsigned won; /* per cent of challenges */
    double moves; /* of the pupil's, in a game */
} Showing;

static Showing measure(const Rival *rival, IdeaPupil pupil) {
    Seating seating = {.contest = &challenge_contest};
    rival_seat(&seating, rival);
    Random random = {rival->index};
    unsigned won = 0;
    size_t games = 0;
    size_t moves = 0;
    for (; seating.seed < CHALLENGES; seating.seed++) {
        Match match;
        challenge_begin(&match, &seating);
        for (bool goes_on = true; goes_on; games++) {
            idea_pupil_play(pupil, &match, &random);
            moves += (match.history.played + 1) / 2;
            Match last = match;
            goes_on = match_has_sequel(&last);
            if (goes_on) {
                challenge_next(&match, &last);
            }
            won += !goes_on && match_winner(&last) == SEAT_ONE ? 1 : 0;
            match_finish(&last);
        }
    }
    return (Showing){(100 * won + CHALLENGES / 2) / CHALLENGES, (double)moves / (double)games};
}

TEST(each_rival_needs_its_own_idea_and_no_more) {
    assert_int_equal(rival_count(), HAS_FIBONACCI_GROUPS);
    for (unsigned i = 0; i < rival_count(); i++) {
        const Rival *rival = rival_at(i);
        const Showing with = measure(rival, (IdeaPupil){i + 1, 0});
        const Showing without =
            measure(rival, (IdeaPupil){i, i + 1 == HAS_CARE ? ERRS_ONCE_IN : 0});
        printf("| %s | %u%% | %u%% | %.1f |\n", rival->character.name, with.won, without.won,
               with.moves);
        assert_between(with.won, 95, 100);
        assert_between(without.won, i == 0 ? 50 : 0, i == 0 ? 90 : 25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rival_needs_its_own_idea_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
