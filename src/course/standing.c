#include "course/standing.h"

#include <string.h>
#include <strings.h>

#include "base/letters.h"
#include "coach/review.h"

static Accuracy measure(const Match *match, bool assisted) {
    Accuracy accuracy = {.assisted = assisted};
    Review review;
    review_init(&review, match);
    for (size_t played = 0; played < review.moves; played++) {
        if (match_seat_at(match, played) == SEAT_ONE && review.holders[played] == SEAT_ONE) {
            accuracy.chances++;
            accuracy.found += review_is_mistake(&review, played) ? 0 : 1;
        }
    }
    review_finish(&review);
    return accuracy;
}

/* Releases let two people share a name in different cases. Such a pair keeps two rows. */
static size_t find_named(const Standing *standing, const Seating *seating, Seat seat) {
    const char *name = seating_name(seating, seat);
    const bool is_shared = letters_match(name, seating_name(seating, seat_other(seat)));
    size_t found = standing->named_count;
    for (size_t at = standing->named_count; at-- > 0;) {
        if (strcasecmp(standing->named[at].name, name) == 0) {
            return at;
        }
        found = !is_shared && letters_match(standing->named[at].name, name) ? at : found;
    }
    return found;
}

static void add_named(Standing *standing, const Seating *seating, Seat seat, bool won) {
    const char *name = seating_name(seating, seat);
    const size_t at = find_named(standing, seating, seat);
    if (at == STANDING_NAMES) {
        return;
    }
    if (at == standing->named_count) {
        memcpy(standing->named[standing->named_count++].name, name, strlen(name) + 1);
    }
    *(won ? &standing->named[at].results.won : &standing->named[at].results.lost) += 1;
}

void standing_add(Standing *standing, const Match *match) {
    if (!match_is_over(match)) {
        return;
    }
    if (match->seating.opponent == LEVEL_HUMAN) {
        standing->hot_seat_games++;
        for (Seat seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
            add_named(standing, &match->seating, seat, match_winner(match) == seat);
        }
        return;
    }
    const bool assisted = match->hints > 0 || match->undos > 0;
    Results *results = &standing->results[match->seating.opponent][assisted];
    *(match_winner(match) == SEAT_ONE ? &results->won : &results->lost) += 1;
    if (standing->recent_count < STANDING_RECENT) {
        const Accuracy accuracy = measure(match, assisted);
        if (accuracy.chances > 0) {
            standing->recent[standing->recent_count++] = accuracy;
        }
    }
}

unsigned standing_percent(const Accuracy *accuracy) {
    return (unsigned)(100 * accuracy->found / accuracy->chances);
}
