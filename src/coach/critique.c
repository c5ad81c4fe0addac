#include "coach/critique.h"

#include "ai/verdict.h"
#include "coach/table.h"
#include "coach/wording.h"
#include "state/game.h"

enum { PLAYED_OUT_MOVES = 4, RECITED_HEAPS = 6 };

void critique_effect(Text *out, const Position *before, Move move, Vocabulary vocabulary) {
    Position after;
    position_copy_after(&after, before, move);
    text_add(out, "That ");
    wording_of(after.rules.game)->add_effect(out, &after, vocabulary);
    text_add(out, ".");
    position_finish(&after);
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
                  say_move(before->rules.game, reply, TENSE_GERUND));
    } else {
        text_add(out, " It lost on the spot.");
    }
    text_add(out, " The way to win was ");
    say_winning_moves(out, before);
    text_add(out, ".");
}

void critique_try(Text *out, const Position *before, Move move, Vocabulary vocabulary) {
    Position after;
    position_copy_after(&after, before, move);
    text_add(out, "Your move");
    if (vocabulary != VOCABULARY_PLAIN && after.tally.filled > 0 && after.count <= RECITED_HEAPS &&
        !game_rules(after.rules.game)->erases) {
        text_add(out, ", to ");
        say_heaps(out, &after);
        text_add(out, ",");
    }
    text_add(out, " ");
    wording_of(after.rules.game)->add_effect(out, &after, vocabulary);
    text_add(out, ".");
    position_finish(&after);
}

/* False if the game lasts too long to follow in a sentence. */
static bool add_best_line(Text *out, Position *board) {
    for (int moves = 0; moves < PLAYED_OUT_MOVES; moves++) {
        position_play(board, verdict_best_move(board));
        const bool yours = moves % 2 == 0;
        if (board->tally.filled == 0) {
            text_addf(out, "%s%s the last stone.", moves > 0 ? "then " : "",
                      yours ? "you must take" : "it takes");
            return true;
        }
        text_add(out, yours ? "you leave " : "it leaves ");
        say_heaps(out, board);
        text_add(out, "; ");
    }
    return false;
}

void critique_play_out(Text *out, const Position *position) {
    Position board;
    Text line = {0};
    position_copy(&board, position);
    if (board.count <= RECITED_HEAPS && !game_rules(board.rules.game)->erases &&
        add_best_line(&line, &board)) {
        text_addf(out, " From here you lose, like this: %s", line.data);
    } else {
        text_add(out, " From here you lose, whatever you do.");
    }
    text_finish(&line);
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
        text_addf(out, "The player to move wins by %s.", say_move(game, move, TENSE_GERUND));
    } else if (find_reply(position, move, &reply)) {
        text_addf(out, "Every move has an answer: %s, say, is met by %s.",
                  say_move(game, move, TENSE_GERUND), say_move(game, reply, TENSE_GERUND));
    } else {
        text_add(out, "Any move loses on the spot.");
    }
}

static void add_slip(Text *out, const Position *position, uint64_t answer) {
    const uint64_t sum = position->tally.sum;
    const int bit = highest_bit(sum ^ answer);
    uint64_t total = 0;
    for (size_t i = 0; i < position->count; i++) {
        total += position_worth(position, i);
    }
    if (answer == total) {
        text_addf(out, "%s is the ordinary sum, but here two 1s in a column cancel. ",
                  digits(answer));
    } else if (bit >= table_columns(position)) {
        text_addf(out, "Not %s: that is more than all the columns together. ", digits(answer));
    } else {
        text_addf(out, "Not %s: the %s column holds an %s number of 1s, so it %s. ", digits(answer),
                  say_column(bit), has_bit(sum, bit) ? "odd" : "even",
                  has_bit(sum, bit) ? "counts" : "cancels");
    }
}

void critique_sum(Text *out, const Position *position, uint64_t answer, Vocabulary vocabulary) {
    const uint64_t sum = position->tally.sum;
    if (answer != sum) {
        add_slip(out, position, answer);
    }
    if (vocabulary != VOCABULARY_BINARY) {
        text_add(out, "Only an odd column has a group with no partner.");
    } else if (sum == 0) {
        text_add(out, "No column is odd, so the answer is 0.");
    } else {
        text_add(out, "Odd columns: the ");
        say_columns(out, sum);
        text_addf(out, ". That makes %s.", digits(sum));
    }
}
