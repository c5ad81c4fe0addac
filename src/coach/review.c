#include "coach/review.h"

#include <stdlib.h>

#include "ai/verdict.h"
#include "base/memory.h"
#include "coach/critique.h"

void review_init(Review *review, const Match *match) {
    const History *history = &match->history;
    *review = (Review){history->played, memory_new(history->played + 1, sizeof(Seat))};
    Position board;
    position_copy(&board, &history->start);
    for (size_t played = 0; played <= review->moves; played++) {
        const Seat mover = match_seat_at(match, played);
        review->holders[played] = verdict_of(&board).mover_wins ? mover : seat_other(mover);
        if (played < review->moves) {
            position_play(&board, history->moves[played]);
        }
    }
    position_finish(&board);
}

void review_finish(Review *review) {
    free(review->holders);
    *review = (Review){0};
}

bool review_is_mistake(const Review *review, size_t played) {
    return played < review->moves && review->holders[played] != review->holders[played + 1];
}

size_t review_next_mistake(const Review *review, size_t played) {
    for (; played < review->moves; played++) {
        if (review_is_mistake(review, played)) {
            return played;
        }
    }
    return NO_INDEX;
}

static size_t count_mistakes(const Review *review, const Match *match, Seat seat) {
    size_t count = 0;
    for (size_t played = 0; played < review->moves; played++) {
        count += review_is_mistake(review, played) && match_seat_at(match, played) == seat ? 1 : 0;
    }
    return count;
}

void review_comment(Text *out, const Review *review, const Match *match) {
    const size_t played = match->history.played;
    const Position *before = match_position(match);
    const Move move = match->history.moves[played];
    if (review_is_mistake(review, played)) {
        critique_mistake(out, before, move);
    } else if (review->holders[played] == match_turn(match)) {
        text_add(out, "A winning move. ");
        critique_effect(out, before, move, VOCABULARY_BINARY);
    } else {
        text_add(out, "The position was already lost: no move would have won.");
    }
}

void review_summary(Text *out, const Review *review, const Match *match) {
    const Seating *seating = &match->seating;
    text_addf(out, "%s held the win at the start.", say_name(seating, review->holders[0]));
    if (review_next_mistake(review, 0) == NO_INDEX) {
        text_add(out, " Nobody made a mistake, so it never changed hands.");
        return;
    }
    for (Seat seat = SEAT_ONE; seat <= SEAT_TWO; seat++) {
        const size_t count = count_mistakes(review, match, seat);
        text_addf(out, " %s made %s.", say_name(seating, seat),
                  count == 0 ? "no mistakes" : counted(count, "mistake"));
    }
}
