#include "coach/review.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/critique.h"
#include "coach/sentences.h"
#include "coach/table.h"

void review_init(Review *review, const Match *match) {
    const History *history = &match->history;
    *review = (Review){
        .moves = history->played,
        .vocabulary = VOCABULARY_GROUPS,
        .holders = memory_new(history->played + 1, sizeof(Seat)),
        .used_ms = {match->used_ms[SEAT_ONE], match->used_ms[SEAT_TWO]},
        .fools_rival = memory_new(history->played, sizeof(bool)),
        .turned = NO_INDEX,
        .trick = NO_MOVE,
    };
    Position board;
    position_copy(&board, &history->start);
    Analysis analysis = analyse(&board);
    review->holders[0] = analysis.won ? match->seating.first : seat_other(match->seating.first);
    for (size_t played = 0; played < review->moves; played++) {
        const Move move = history->turns[played].move;
        const Seat mover = match_seat_at(match, played);
        review->holders[played + 1] =
            analysis_move_wins(&analysis, move) ? mover : seat_other(mover);
        /* Only the totals are needed, and they can follow a long game at no cost for its size. */
        analysis.tally = analysis_tally_after(&analysis, move);
        position_play(&board, move);
    }
    position_finish(&board);
}

void review_finish(Review *review) {
    free(review->holders);
    free(review->fools_rival);
    *review = (Review){0};
}

void review_seek(const Review *review, Match *match, size_t played) {
    history_seek(&match->history, played);
    for (Seat seat = 0; seat < SEAT_COUNT; seat++) {
        match->used_ms[seat] = played >= review->moves ? review->used_ms[seat] : 0;
    }
}

bool review_is_mistake(const Review *review, size_t played) {
    return played < review->moves && review->holders[played] != review->holders[played + 1] &&
           !review->fools_rival[played];
}

size_t review_next_mistake(const Review *review, size_t played) {
    for (; played < review->moves; played++) {
        if (review_is_mistake(review, played)) {
            return played;
        }
    }
    return NO_INDEX;
}

static size_t count_mistakes(const Review *review, Seat seat) {
    size_t count = 0;
    for (size_t played = 0; played < review->moves; played++) {
        count += review_is_mistake(review, played) && review->holders[played] == seat ? 1 : 0;
    }
    return count;
}

bool review_finds_mistake_by(const Match *match, Seat seat) {
    Review review;
    review_init(&review, match);
    const size_t count = count_mistakes(&review, seat);
    review_finish(&review);
    return count > 0;
}

static const char *say_judgement(const Review *review, const Match *match) {
    const size_t played = match->history.played;
    if (review_is_mistake(review, played)) {
        return _("A mistake.");
    }
    if (review->fools_rival[played]) {
        return phrase(
            _("That would lose to a perfect player, but you can still be sure of beating %s."),
            _(match->seating.character->within));
    }
    if (review->holders[played] == match_turn(match)) {
        return _("A winning move.");
    }
    return match->seating.character != NULL
               ? _("No move here would have beaten a perfect player.")
               : _("The position was already lost, so no move would have won.");
}

static bool has_reason(const Review *review, const Match *match) {
    const size_t played = match->history.played;
    return review->holders[played] == match_turn(match) && !review->fools_rival[played];
}

static bool leaves_groups(const Position *before, Move move) {
    Position board;
    position_copy_after(&board, before, move);
    const Analysis after = analyse(&board);
    const bool needs =
        !position_is_over(&board) && has_table(&board) &&
        coach_of(&board)->picture(&after, VOCABULARY_GROUPS).picture == PICTURE_GROUPS;
    position_finish(&board);
    return needs;
}

bool review_speaks_of_groups(const Review *review, const Match *match) {
    if (review->vocabulary != VOCABULARY_GROUPS || !has_reason(review, match)) {
        return false;
    }
    const Analysis before = analyse(match_position(match));
    return leaves_groups(before.board, match->history.turns[match->history.played].move) ||
           (review_is_mistake(review, match->history.played) &&
            leaves_groups(before.board, hint_move(&before)));
}

static const char *say_what_groups_are(const Position *board) {
    const uint64_t sizes = 2 * bit_value(table_columns(board) - 1) - 1;
    return phrase(C_("aside", "(%s)"),
                  PARAGRAPH(phrase(_("Split each heap into groups of %s, biggest first."),
                                   say_bit_values(sizes)),
                            _("Two groups of the same size are partners.")));
}

static const char *say_reason(const Review *review, const Match *match) {
    const size_t played = match->history.played;
    const Position *before = match_position(match);
    const Move move = match->history.turns[played].move;
    if (!has_reason(review, match)) {
        return "";
    }
    return PARAGRAPH(review->explains_groups && review_speaks_of_groups(review, match)
                         ? say_what_groups_are(before)
                         : "",
                     (review_is_mistake(review, played) ? critique_mistake : critique_effect)(
                         before, move, review->vocabulary));
}

const char *review_comment(const Review *review, const Match *match) {
    const size_t played = match->history.played;
    if (played == review->turned && !review_is_mistake(review, played)) {
        return phrase(_("You could not have beaten a perfect player from here, but you could have "
                        "fooled %1$s. One way was to %2$s."),
                      _(match->seating.character->within),
                      say_order(match_position(match), review->trick));
    }
    return PARAGRAPH(say_judgement(review, match), say_reason(review, match));
}

static const char *say_mistakes(const Review *review, const Match *match, Seat seat) {
    const size_t count = count_mistakes(review, seat);
    if (count == 0) {
        return say_about(&match->seating, seat, _("{name} made no mistakes."),
                         _("You made no mistakes."));
    }
    return say_about(
        &match->seating, seat,
        phrase(ngettext("{name} made %zu mistake.", "{name} made %zu mistakes.", count), count),
        phrase(ngettext("You made %zu mistake.", "You made %zu mistakes.", count), count));
}

static const char *say_turning(const Review *review) {
    if (review->turned == NO_INDEX) {
        return "";
    }
    return phrase(move_exists(review->trick)
                      ? _("But at move %zu there was still a way to fool your rival.")
                      : _("The game turned on move %zu."),
                  review->turned + 1);
}

const char *review_summary(const Review *review, const Match *match) {
    const char *why = say_why_ended(match);
    const char *faultless =
        *why != '\0' ? _("Nobody threw a win away.") : _("Nobody made a mistake.");
    return PARAGRAPH(why,
                     say_about(&match->seating, review->holders[0],
                               _("{name} had the winning side at the start."),
                               _("You had the winning side at the start.")),
                     review_next_mistake(review, 0) == NO_INDEX
                         ? faultless
                         : PARAGRAPH(say_mistakes(review, match, SEAT_ONE),
                                     say_mistakes(review, match, SEAT_TWO)),
                     say_turning(review), match_ran_out(match) ? say_ran_out(match) : "");
}

/* "??" must mean a mistake and nothing else, even if someone has it in their name. */
static const char *without_marks(const char *text) {
    Text out = {0};
    for (; *text != '\0'; text++) {
        text_add_bytes(&out, text, 1);
        text_add(&out, text[0] == '?' && text[1] == '?' ? " " : "");
    }
    return phrase_take(&out);
}

/* A reason takes as long as the board is wide, and splits can widen one with every move. */
static const char *say_line(const Review *review, const Match *match) {
    const size_t played = match->history.played;
    const bool is_wide = match_position(match)->count > PLAY_MAX_COUNT;
    const char *move = without_marks(phrase("%zu. %s", played + 1, say_played(match, played)));
    if (review_is_mistake(review, played)) {
        return PARAGRAPH(move, "??", _("A mistake."), is_wide ? "" : say_reason(review, match));
    }
    return PARAGRAPH(move, (is_wide ? say_judgement : review_comment)(review, match));
}

void review_tell(const Review *review, const Match *reviewed, void (*print)(const char *lines)) {
    Review rest = *review; /* which explains groups only once */
    Match match;
    match_copy_rewound(&match, reviewed, review->moves);
    print(without_marks(phrase("%s\n%s\n%s\n", say_heading(&match, say_seats(&match)),
                               phrase(_("The board before move %zu:"), (size_t)1),
                               say_board_line(&match.history.start))));
    for (size_t played = 0, mark = phrase_mark(); played < review->moves; played++) {
        history_seek(&match.history, played);
        print(phrase("%s\n", say_line(&rest, &match)));
        rest.explains_groups = rest.explains_groups &&
                               match_position(&match)->count <= PLAY_MAX_COUNT &&
                               !review_speaks_of_groups(review, &match);
        phrase_release(mark);
    }
    review_seek(review, &match, review->moves);
    print(without_marks(phrase("%s\n%s", review_summary(review, &match), say_winner_line(&match))));
    match_finish(&match);
}
