#include "coach/critique.h"

#include "ai/verdict.h"
#include "coach/wording.h"

enum { PLAYED_OUT_MOVES = 6 };

static void add_effect(Text *out, const Position *before, Move move, Vocabulary vocabulary) {
    Position after;
    position_copy_after(&after, before, move);
    wording_of(after.rules.game)->add_effect(out, &after, vocabulary);
    position_finish(&after);
}

void critique_effect(Text *out, const Position *before, Move move, Vocabulary vocabulary) {
    text_add(out, "That ");
    add_effect(out, before, move, vocabulary);
    text_add(out, ".");
}

/* False when the move has ended the game. */
static bool find_reply(const Position *before, Move move, Move *reply) {
    Position after;
    position_copy_after(&after, before, move);
    const bool found = verdict_winning_move(&after, 0, reply);
    position_finish(&after);
    return found;
}

void critique_mistake(Text *out, const Position *before, Move move) {
    Move reply;
    critique_effect(out, before, move, VOCABULARY_BINARY);
    if (find_reply(before, move, &reply)) {
        text_addf(out, " The reply that punishes it is %s.",
                  say_move(before->rules.game, reply, TENSE_GERUND).s);
    } else {
        text_add(out, " It lost on the spot.");
    }
    text_add(out, " The way to win was ");
    say_winning_moves(out, before, TENSE_GERUND);
    text_add(out, ".");
}

void critique_play_out(Text *out, const Position *position) {
    Position board;
    position_copy(&board, position);
    text_add(out, " Your best from here: ");
    for (int moves = 0; position_outcome(&board) == OUTCOME_OPEN; moves++) {
        if (moves == PLAYED_OUT_MOVES) {
            text_add(out, ", and so on until it wins");
            break;
        }
        position_play(&board, verdict_best_move(&board));
        const bool yours = moves % 2 == 0;
        text_add(out, moves == 0 ? "" : board.tally.filled == 0 ? ", and " : ", ");
        if (board.tally.filled == 0) {
            text_add(out, yours ? "you take the last stone" : "it takes the last stone");
        } else {
            text_add(out, yours ? "you leave " : "it leaves ");
            say_heaps(out, &board);
        }
    }
    text_add(out, ".");
    position_finish(&board);
}

void critique_verdict(Text *out, const Position *position, Vocabulary vocabulary) {
    const bool won = verdict_of(position).mover_wins;
    const Game game = position->rules.game;
    const Move move = verdict_best_move(position);
    Move reply;
    text_addf(out, "This position is %s. ", won ? "won" : "lost");
    if (vocabulary == VOCABULARY_BINARY) {
        say_reason(out, position);
        text_add(out, " ");
    }
    if (won) {
        text_addf(out, "The player to move wins by %s.", say_move(game, move, TENSE_GERUND).s);
    } else if (find_reply(position, move, &reply)) {
        text_addf(out, "Every move has an answer: %s, say, is met by %s.",
                  say_move(game, move, TENSE_GERUND).s, say_move(game, reply, TENSE_GERUND).s);
    } else {
        text_add(out, "Any move loses on the spot.");
    }
}

void critique_sum(Text *out, const Position *position, uint64_t answer, Vocabulary vocabulary) {
    const uint64_t sum = position->tally.sum;
    uint64_t total = 0;
    uint64_t ones = 0;
    const int bit = highest_bit(sum ^ answer);
    for (size_t i = 0; i < position->count; i++) {
        total += position_worth(position, i);
        ones += has_bit(position_worth(position, i), bit) ? 1 : 0;
    }
    if (answer != sum && answer == total && vocabulary == VOCABULARY_BINARY) {
        text_addf(out,
                  "%s is the ordinary sum, but the nim-sum has no carries: two 1s in a column "
                  "cancel. ",
                  digits(answer).s);
    } else if (answer != sum) {
        text_addf(out, "Not %s: look at the %s column, where the number of 1s is %s, which is %s. ",
                  digits(answer).s, say_column(bit).s, digits(ones).s,
                  ones % 2 == 0 ? "even" : "odd");
    }
    if (vocabulary == VOCABULARY_BINARY) {
        say_reason(out, position);
    } else {
        text_add(out, "Only an odd column has a group with no partner.");
    }
}
