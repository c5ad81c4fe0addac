#include "course/game_stats.h"

#include <string.h>
#include <strings.h>

#include "base/letters.h"
#include "rivals/challenge.h"

static Accuracy measure(const Match *match, bool assisted) {
    Accuracy accuracy = {.assisted = assisted};
    Review review;
    challenge_review(&review, match);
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
static size_t find_named(const GameStats *stats, const Seating *seating, Seat seat) {
    const char *name = seating_name(seating, seat);
    const bool is_shared = letters_match(name, seating_name(seating, seat_other(seat)));
    size_t found = stats->named_count;
    for (size_t at = stats->named_count; at-- > 0;) {
        if (strcasecmp(stats->named[at].name, name) == 0) {
            return at;
        }
        found = !is_shared && letters_match(stats->named[at].name, name) ? at : found;
    }
    return found;
}

static void add_named(GameStats *stats, const Seating *seating, Seat seat, bool won) {
    const char *name = seating_name(seating, seat);
    const size_t at = find_named(stats, seating, seat);
    if (at == STATS_NAMES) {
        return;
    }
    if (at == stats->named_count) {
        memcpy(stats->named[stats->named_count++].name, name, strlen(name) + 1);
    }
    *(won ? &stats->named[at].results.won : &stats->named[at].results.lost) += 1;
}

void stats_add(GameStats *stats, const Match *match) {
    if (!match_is_over(match)) {
        return;
    }
    if (match->seating.opponent == LEVEL_HUMAN) {
        stats->hot_seat_games++;
        for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
            add_named(stats, &match->seating, seat, match_winner(match) == seat);
        }
        return;
    }
    const bool assisted = match_had_help(match);
    Results *results = match->seating.character != NULL
                           ? &stats->against_rivals[assisted]
                           : &stats->results[match->seating.opponent][assisted];
    *(match_winner(match) == SEAT_ONE ? &results->won : &results->lost) += 1;
    if (stats->recent_count < STATS_RECENT && analysis_is_quick(&match->history.start)) {
        const Accuracy accuracy = measure(match, assisted);
        if (accuracy.chances > 0) {
            stats->recent[stats->recent_count++] = accuracy;
        }
    }
}

unsigned stats_percent(const Accuracy *accuracy) {
    return (unsigned)(100 * accuracy->found / accuracy->chances);
}
