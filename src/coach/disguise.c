#include "coach/disguise.h"

#include <ctype.h>

#include "ai/grundy.h"
#include "ai/pairs.h"
#include "coach/sentences.h"
#include "coach/table.h"

enum { LISTED_PILES = 5 };

static void copy_as_nim(Position *nim, const Position *board) {
    position_init(nim, &(Rules){.game = board->rules.game->plays_as}, board->piles, board->count);
}

void disguise_remove(Position *nim, const Position *board) {
    copy_as_nim(nim, board);
    for (size_t i = 0; i < board->count; i++) {
        nim->piles[i] = analysis_worth_at(board, i);
    }
}

Move disguise_nim_move(const Analysis *won) {
    Position nim;
    disguise_remove(&nim, won->board);
    const Analysis plain = analyse(&nim);
    const Move move = words_of(&nim)->lead(&plain);
    position_finish(&nim);
    return move;
}

/* Every winning move at that place brings its pile to the same worth. */
Move disguise_lead(const Analysis *won) {
    return analysis_win_at(won, disguise_nim_move(won).place);
}

/* There is no explaining a disguise without groups. */
static Vocabulary at_least_groups(Vocabulary vocabulary) {
    return vocabulary == VOCABULARY_PLAIN ? VOCABULARY_GROUPS : vocabulary;
}

static const char *pile_name(const Position *board) {
    const char *pile = words_of(board)->pile;
    return phrase("%c%s", tolower((unsigned char)*pile), pile + 1);
}

const char *disguise_say_verdict(const Hint *hint) {
    if (hint->keeps_verdict) {
        return "";
    }
    return hint->analysis->verdict.won ? "You can win."
                                       : phrase("If %s plays well, you lose.", hint->rival_within);
}

bool disguise_counts(const Position *board, size_t place) {
    return board->rules.game->places_matter ? analysis_worth(board, place, 1) > 0
                                            : board->piles[place] > 0;
}

static size_t count_listed(const Position *board) {
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        count += disguise_counts(board, i) ? 1 : 0;
    }
    return count;
}

const char *disguise_list(const Position *board, bool as_worths) {
    const char *items[LISTED_PILES] = {0};
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (disguise_counts(board, i) && count++ < LISTED_PILES) {
            items[count - 1] = digits(as_worths ? analysis_worth_at(board, i) : board->piles[i]);
        }
    }
    return count <= LISTED_PILES ? joined(items, count, ", ", " and ") : NULL;
}

const char *disguise_say_values(const Rules *rules, uint64_t largest) {
    const Position board = {.rules = *rules};
    if (!is_disguised(&board) || rules->game->places_matter || largest > DISGUISE_LONGEST_TABLE) {
        return "";
    }
    const char *values[DISGUISE_LONGEST_TABLE + 1];
    for (uint64_t size = 0; size <= largest; size++) {
        values[size] = digits(analysis_worth(&board, 0, size));
    }
    return phrase("From size 0 to %s, %ss play as %s.", digits(largest), pile_name(&board),
                  joined(values, (size_t)largest + 1, ", ", ", "));
}

static const char *say_worths(const Position *board) {
    const char *sizes = disguise_list(board, false);
    if (sizes == NULL) {
        return phrase("Each %s plays as a Nim heap.", pile_name(board));
    }
    return phrase(count_listed(board) == 1 ? "The %s of %s plays as a Nim heap of %s."
                                           : "The %ss of %s play as Nim heaps of %s.",
                  pile_name(board), sizes, disguise_list(board, true));
}

/* What a sentence cannot list, line mode shows as a table. */
Emphasis disguise_bare(const Position *board) {
    return (Emphasis){.unmasks = true,
                      .table = count_listed(board) > LISTED_PILES ? TABLE_GROUPS : TABLE_CLOSED};
}

const char *disguise_hint_look(Hint *hint) {
    hint->emphasis = disguise_bare(hint->analysis->board);
    return PARAGRAPH(disguise_say_verdict(hint), say_worths(hint->analysis->board),
                     "Each move in that hidden Nim has a real one to match.");
}

/* In Nim's own words, which give the simplest reason that fits. */
static const char *say_nim(const Position *nim, Vocabulary vocabulary) {
    const Analysis plain = analyse(nim);
    return words_of(nim)->leaving(&plain, at_least_groups(vocabulary));
}

static const char *say_cut(Position *nim, const Hint *hint) {
    const Move move = disguise_nim_move(hint->analysis);
    const Edit edit = position_play(nim, move);
    return phrase("Cut %s %zu's Nim heap from %s to %s, leaving %s.",
                  pile_name(hint->analysis->board), move.place + 1, digits(edit.before[0]),
                  digits(edit.after[0]), say_nim(nim, hint->vocabulary));
}

static bool has_no_stones(const Analysis *analysis) {
    Position nim;
    disguise_remove(&nim, analysis->board);
    const bool empty = position_is_over(&nim);
    position_finish(&nim);
    return empty;
}

const char *disguise_hint_idea(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    if (has_no_stones(analysis)) {
        return phrase(
            "Every Nim heap is empty. Any move makes one grow, and %s can cut it back to nothing.",
            hint->rival_within);
    }
    Position nim;
    disguise_remove(&nim, analysis->board);
    const char *now = phrase("The hidden Nim has %s.", say_nim(&nim, hint->vocabulary));
    const char *then =
        analysis->verdict.won
            ? say_cut(&nim, hint)
            : phrase("Any move upsets that balance, and %s can restore it.", hint->rival_within);
    hint->emphasis.cuts = analysis->verdict.won;
    hint->emphasis.column = bit_value(highest_bit(analysis->tally.sum));
    position_finish(&nim);
    return PARAGRAPH(now, then);
}

static const char *say_best_try(const Hint *hint) {
    const char *order = say_order(hint->analysis->board, hint->move);
    const Replies replies = grundy_replies(hint->analysis->board, hint->move);
    if (!replies.can_err || replies.right >= WINS_COUNTED) {
        return phrase("No move wins. To play on, %s.", order);
    }
    return say_hope(hint, replies.right);
}

/* Why the move leaves its pile worth `target`. */
static const char *say_working(const Position *board, Move move, uint64_t target) {
    const Edit edit = position_edit(board, move);
    if (edit.before_count > 1) {
        return "";
    }
    if (edit.after_count == 1) {
        return edit.after[0] > 0 ? phrase("A %s of %s plays as %s.", pile_name(board),
                                          digits(edit.after[0]), digits(target))
                                 : "";
    }
    return phrase("Together those play as %s XOR %s = %s.",
                  digits(analysis_worth(board, move.place, edit.after[0])),
                  digits(analysis_worth(board, move.place, edit.after[1])), digits(target));
}

/* Where the game has given a simpler reason than its Nim. */
static const char *say_simple_move(const Hint *hint) {
    const char *order = say_order(hint->analysis->board, hint->move);
    Position next;
    position_copy_after(&next, hint->analysis->board, hint->move);
    const Analysis after = analyse(&next);
    const char *text = position_is_over(&next)
                           ? phrase("So %s, and win.", order)
                           : phrase("So %s. That leaves %s.", order,
                                    words_of(&next)->leaving(&after, hint->vocabulary));
    position_finish(&next);
    return text;
}

const char *disguise_hint_move(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Position *board = analysis->board;
    if (!analysis->verdict.won) {
        return say_best_try(hint);
    }
    const char *order = words_of(board)->marked(board, hint->move);
    if (!hint->emphasis.unmasks) {
        return PARAGRAPH(say_simple_move(hint), say_other_wins(analysis));
    }
    const uint64_t target = analysis_worth_at(board, hint->move.place) ^ analysis->tally.sum;
    return PARAGRAPH(phrase("%s %zu must play as %s.", words_of(board)->pile, hint->move.place + 1,
                            digits(target)),
                     phrase("So %s.", order), say_working(board, hint->move, target),
                     say_other_wins(analysis));
}

Emphasis disguise_picture(const Analysis *analysis, Vocabulary vocabulary) {
    Position nim;
    disguise_remove(&nim, analysis->board);
    const Analysis plain = analyse(&nim);
    Emphasis emphasis = words_of(&nim)->picture(&plain, at_least_groups(vocabulary));
    emphasis.unmasks = true;
    position_finish(&nim);
    return emphasis;
}

const char *disguise_leaving(const Analysis *after, Vocabulary vocabulary) {
    if (has_no_stones(after)) {
        return position_is_over(after->board) ? "no move to make"
                                              : "a board where everything plays as 0";
    }
    Position nim;
    disguise_remove(&nim, after->board);
    const char *left = say_nim(&nim, vocabulary);
    const char *worths = disguise_list(after->board, true);
    position_finish(&nim);
    return worths != NULL ? phrase("a board that plays as %s (in Nim, %s)", worths, left)
                          : phrase("a board that plays as Nim (%s)", left);
}

const char *disguise_who_starts(const Rules *rules) {
    return phrase("Work out the Nim heap that each %s plays as. If their nim-sum is 0, let the "
                  "computer start; if not, start yourself.",
                  pile_name(&(Position){.rules = *rules}));
}

const char *disguise_reason(const Analysis *analysis) {
    const Position *board = analysis->board;
    if (position_is_over(board)) {
        return "No move is possible, and whoever cannot move loses.";
    }
    return PARAGRAPH(
        board->rules.game->places_matter
            ? ""
            : phrase("Each %s plays as a Nim heap the size of its Grundy value: the least value "
                     "that no move from it reaches.",
                     pile_name(board)),
        analysis->verdict.won
            ? phrase("The XOR of the values is %s, not 0.", digits(analysis->tally.sum))
            : "The XOR of the values is 0.");
}
