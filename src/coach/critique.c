#include "coach/critique.h"

#include "coach/hint.h"
#include "coach/sentences.h"
#include "coach/table.h"

enum { PLAYED_OUT_MOVES = 4, RECITED_PILES = 6 };

/* What a move leads to, in words that outlast the board. */
typedef struct {
    const char *leaving;
    const char *recital; /* "" if the board is empty or long */
    const char *reply;   /* that wins, or NULL */
} Consequence;

static const char *recital(const Position *board) {
    const Analysis analysis = analyse(board);
    return board->count <= RECITED_PILES ? words_of(board)->recital(&analysis) : "";
}

static Consequence foresee(const Position *before, Move move, Vocabulary vocabulary) {
    Position board;
    position_copy_after(&board, before, move);
    const Analysis after = analyse(&board);
    const Consequence consequence = {
        words_of(&board)->leaving(&after, vocabulary),
        after.tally.filled > 0 ? recital(&board) : "",
        move_exists(after.move) ? say_gerund(&board, hint_move(&after)) : NULL,
    };
    position_finish(&board);
    return consequence;
}

const char *critique_effect(const Position *before, Move move, Vocabulary vocabulary) {
    return phrase("That left %s.", foresee(before, move, vocabulary).leaving);
}

const char *critique_mistake(const Position *before, Move move, Vocabulary vocabulary) {
    const Analysis analysis = analyse(before);
    const Move better = hint_move(&analysis);
    const Consequence after = foresee(before, move, vocabulary);
    return PARAGRAPH(phrase("That left %s.", after.leaving),
                     after.reply != NULL ? phrase("The reply that punishes it is %s.", after.reply)
                                         : "It lost on the spot.",
                     phrase("The way to win was %s, leaving %s.", say_gerund(before, better),
                            foresee(before, better, vocabulary).leaving),
                     say_other_wins(&analysis));
}

const char *critique_try(const Position *before, Move move, Vocabulary vocabulary) {
    const Consequence after = foresee(before, move, vocabulary);
    return *after.recital != '\0'
               ? phrase("Your move, to %s, left %s.", after.recital, after.leaving)
               : phrase("Your move left %s.", after.leaving);
}

const char *critique_reply(const Position *after, Move reply, Vocabulary vocabulary) {
    const Analysis analysis = analyse(after);
    return position_is_over(after)
               ? phrase("The computer answered by %s, and won.", say_gerund(after, reply))
               : phrase("The computer answered by %s, which left %s.", say_gerund(after, reply),
                        words_of(after)->leaving(&analysis, vocabulary));
}

const char *critique_play_out(const Position *board) {
    const char *turns[PLAYED_OUT_MOVES];
    size_t count = 0;
    Position rest;
    position_copy(&rest, board);
    while (count < PLAYED_OUT_MOVES && !position_is_over(&rest) && *recital(&rest) != '\0') {
        const Analysis analysis = analyse(&rest);
        const bool yours = count % 2 == 0;
        position_play(&rest, analysis_best_move(&analysis));
        if (position_is_over(&rest)) {
            turns[count++] = yours ? "you must take the last stone" : "it takes the last stone";
        } else {
            turns[count++] = phrase(yours ? "you leave %s" : "it leaves %s", recital(&rest));
        }
    }
    const bool ended = position_is_over(&rest);
    position_finish(&rest);
    return ended
               ? phrase("From here you lose, like this: %s.", joined(turns, count, "; ", "; then "))
               : "From here you lose, whatever you do.";
}

const char *critique_verdict(const Analysis *analysis, Vocabulary vocabulary) {
    Hint hint = hint_about(analysis, vocabulary);
    hint.keeps_verdict = true;
    const char *look = hint_say(&hint, 1);
    if (!analysis->verdict.won) {
        return PARAGRAPH("This position is lost.", look, hint_say(&hint, 2));
    }
    const Move move = hint_move(analysis);
    return PARAGRAPH("This position is won.", look,
                     phrase("You win by %s, leaving %s.", say_gerund(analysis->board, move),
                            foresee(analysis->board, move, vocabulary).leaving));
}

static const char *say_slip(const Analysis *analysis, uint64_t answer) {
    const Position *board = analysis->board;
    const int bit = highest_bit(analysis->tally.sum ^ answer);
    uint64_t total = 0;
    for (size_t i = 0; i < board->count; i++) {
        total += analysis_worth(board, i, board->piles[i]);
    }
    if (answer == total) {
        return phrase("%s is the ordinary sum, but here two 1s in a column cancel.",
                      digits(answer));
    }
    if (bit >= table_columns(board)) {
        return phrase("Not %s: that is more than all the columns together.", digits(answer));
    }
    return phrase(has_bit(analysis->tally.sum, bit)
                      ? "Not %s: the %s column holds an odd number of 1s, so it counts."
                      : "Not %s: the %s column holds an even number of 1s, so it cancels.",
                  digits(answer), say_column(bit));
}

const char *critique_sum(const Analysis *analysis, uint64_t answer, Vocabulary vocabulary) {
    const uint64_t sum = analysis->tally.sum;
    const char *slip = answer != sum ? say_slip(analysis, answer) : "";
    if (vocabulary != VOCABULARY_BINARY) {
        return PARAGRAPH(slip, "Only an odd column has a group with no partner.");
    }
    return PARAGRAPH(slip, sum == 0 ? "No column is odd, so the answer is 0."
                                    : phrase("Odd columns: the %s. That makes %s.",
                                             say_columns(sum), digits(sum)));
}
