/* Nim's three hints: the verdict, where to look, and the move. */
#include "ai/verdict.h"
#include "coach/table.h"
#include "coach/wording.h"

enum { LISTED_HEAPS = 5 };

static void add_verdict(Text *out, const Position *position, const Voice *voice) {
    if (verdict_of(position).mover_wins) {
        text_add(out, "You can win: this position is won (an N-position). ");
    } else {
        text_addf(out, "This position is lost (a P-position), unless %s slips. ",
                  voice->rival_within);
    }
    nim_add_reason(out, position);
}

static void add_heaps_with(Text *out, const Position *position, int bit) {
    size_t count = 0;
    for (size_t i = 0; i < position->count; i++) {
        count += has_bit(position_worth(position, i), bit) ? 1 : 0;
    }
    const size_t items = count > LISTED_HEAPS ? LISTED_HEAPS - 1 : count;
    text_add(out, count == 1 ? "Only heap " : "Heaps ");
    for (size_t i = 0, listed = 0; listed < items; i++) {
        if (has_bit(position_worth(position, i), bit)) {
            text_addf(out, "%s%zu", list_separator(listed++, count, " and "), i + 1);
        }
    }
    if (items < count) {
        text_addf(out, " and %zu more", count - items);
    }
    text_addf(out, " %s a 1", count == 1 ? "has" : "have");
}

static void add_where_to_look(Text *out, const Position *position, Pointing *pointing) {
    const Reason reason = verdict_of(position).reason;
    const Move move = verdict_best_move(position);
    const int bit = highest_bit(position->tally.sum);
    if (reason == REASON_EVEN_SINGLES) {
        text_addf(out,
                  "Here the nim-sum is no guide. Leave an odd number of %s, and keep doing so: "
                  "the very last stone then falls to the other side.",
                  table_singles(position));
    } else if (reason == REASON_LAST_BIG) {
        pointing->column = bit_value(bit);
        add_heaps_with(out, position, bit);
        text_addf(out,
                  " in the %s column, so it is the big one. Bring it down to 1 or to 0, whichever "
                  "leaves an odd number of %s.",
                  say_column(bit), table_singles(position));
    } else {
        pointing->column = bit_value(bit);
        text_addf(out, "The highest odd column is the %s. ", say_column(bit));
        add_heaps_with(out, position, bit);
        text_add(out, " there. Shrinking such a heap can switch that 1 off, and set every lower "
                      "column as you need it.");
    }
    if (position_wraps(position, move)) {
        text_addf(out, " Or use the limit: taking more than heap %zu's remainder raises it.",
                  move.index + 1);
    }
}

static void add_winning_move(Text *out, const Position *position, const Voice *voice,
                             Pointing *pointing) {
    const Rules *rules = &position->rules;
    const Move move = pointing->move;
    const uint64_t heap = position->values[move.index];
    const uint64_t worth = rules_worth(rules, heap);
    const char *target = digits(rules_worth(rules, heap - move.amount));
    const char *order = say_marked(position, move);
    const Tally after = position_tally_after(position, move);
    const Reason left = verdict_of_tally(&after, rules).reason;
    if (left == REASON_ODD_SINGLES) {
        text_addf(out,
                  "For an odd number of %s, heap %zu must %s %s, so %s. From then on, every "
                  "move by %s lets you leave an odd number again, down to the last stone.",
                  table_singles(position), move.index + 1,
                  worth == heap ? "become" : "get remainder", target, order, voice->rival_within);
        return;
    }
    pointing->column = bit_value(highest_bit(position->tally.sum));
    text_addf(out, "Flip heap %zu%s in every odd column: %s XOR %s = %s, so %s", move.index + 1,
              worth == heap ? "" : "'s remainder", digits(worth), digits(position->tally.sum),
              target, order);
    if (worth != heap) {
        text_addf(out, " (remainder %s)", target);
    }
    if (left == REASON_NO_STONES) {
        text_add(out, ". That takes the last stone, and wins.");
    } else {
        text_addf(out, ". Every column is then even, and whatever %s does will make one odd again.",
                  voice->rival_within);
    }
}

static void add_why_nothing_helps(Text *out, const Position *position, const Voice *voice) {
    const char *rival = voice->rival_within;
    if (verdict_of(position).reason == REASON_ODD_SINGLES) {
        text_addf(out,
                  "No move helps. Whatever you take, %s can again leave you an odd number of %s, "
                  "until the last stone is yours.",
                  rival, table_singles(position));
        return;
    }
    text_addf(out,
              "No move helps. A move changes one heap only, so at least one column turns "
              "odd, and %s can then %s. Mark any move, and the table shows it.",
              rival, position->rules.misere ? "answer with a winning move" : "even them out again");
}

static void add_best_try(Text *out, const Position *position, const Voice *voice, Move move) {
    Position after;
    position_copy_after(&after, position, move);
    text_addf(out, "No move wins. Your best try is to %s. ", say_marked(position, move));
    if (position_outcome(&after) != OUTCOME_OPEN) {
        text_add(out, "It is the last stone, and there is no other move.");
    } else {
        const size_t replies = verdict_count_winning_moves(&after);
        text_addf(out, "To keep the win, %s must then find %s: ", voice->rival_within,
                  replies == 1 ? "the one right reply" : phrase("one of %zu replies", replies));
        say_winning_moves(out, &after);
        text_add(out, ".");
    }
    position_finish(&after);
}

void nim_hint(Text *out, const Position *position, int step, const Voice *voice,
              Pointing *pointing) {
    const bool won = verdict_of(position).mover_wins;
    pointing->table = TABLE_FULL;
    if (step == 1) {
        add_verdict(out, position, voice);
    } else if (step == 2 && won) {
        add_where_to_look(out, position, pointing);
    } else if (step == 2) {
        add_why_nothing_helps(out, position, voice);
    } else if (won) {
        add_winning_move(out, position, voice, pointing);
    } else {
        add_best_try(out, position, voice, pointing->move);
    }
}
