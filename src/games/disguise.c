#include "games/disguise.h"

#include <ctype.h>

#include "ai/grundy.h"
#include "coach/hint.h"
#include "games/registry.h"
#include "state/notation.h"

enum { LISTED_PILES = 5, LONGEST_TABLE = 20 };

/* NULL unless the game has one that fits. */
static const Shortcut *shortcut_for(const Analysis *analysis) {
    const Shortcut *shortcut = words_of(analysis->board)->shortcut;
    return shortcut != NULL && shortcut->fits(analysis) ? shortcut : NULL;
}

void disguise_remove(Position *nim, const Position *board) {
    position_init(nim, &(Rules){.game = &nim_game}, board->piles, board->count);
    for (size_t i = 0; i < board->count; i++) {
        nim->piles[i] = analysis_worth_at(board, i);
    }
}

Move disguise_nim_move(const Analysis *won) {
    Position nim;
    disguise_remove(&nim, won->board);
    const Analysis plain = analyse(&nim);
    const Move move = coach_of(&nim)->lead(&plain);
    position_finish(&nim);
    return move;
}

/* Every winning move at that place brings its pile to the same worth. */
Move disguise_lead(const Analysis *won) {
    const Shortcut *shortcut = shortcut_for(won);
    return shortcut != NULL && shortcut->lead != NULL
               ? shortcut->lead(won)
               : analysis_win_at(won, disguise_nim_move(won).place);
}

/* There is no explaining a disguise without groups. */
static Vocabulary at_least_groups(Vocabulary vocabulary) {
    return vocabulary == VOCABULARY_PLAIN ? VOCABULARY_GROUPS : vocabulary;
}

static const char *pile_name(const Position *board) {
    const char *pile = notation_of(board)->pile;
    return phrase("%c%s", tolower((unsigned char)*pile), pile + 1);
}

static const char *say_verdict(const Hint *hint) {
    if (hint->keeps_verdict) {
        return "";
    }
    return hint->analysis->verdict.won ? "You can win."
                                       : phrase("If %s plays well, you lose.", hint->rival_within);
}

bool disguise_counts(const Position *board, size_t place) {
    const Coach *coach = coach_of(board);
    return coach->speaks_of != NULL ? coach->speaks_of(board, place) : board->piles[place] > 0;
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

static const char *list_values(const Rules *rules, uint64_t largest) {
    const Position board = {.rules = *rules};
    if (largest > LONGEST_TABLE) {
        return "";
    }
    const char *values[LONGEST_TABLE + 1];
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
const char *disguise_look(Hint *hint, const char *text) {
    const bool lists = count_listed(hint->analysis->board) <= LISTED_PILES;
    hint->emphasis = (Emphasis){.unmasks = true, .table = lists ? TABLE_CLOSED : TABLE_GROUPS};
    return PARAGRAPH(say_verdict(hint), text);
}

static const char *hint_look(Hint *hint) {
    const Shortcut *shortcut = shortcut_for(hint->analysis);
    if (shortcut != NULL) {
        return PARAGRAPH(say_verdict(hint), shortcut->look(hint));
    }
    return disguise_look(hint, PARAGRAPH(say_worths(hint->analysis->board),
                                         "Each move in that hidden Nim has a real one to match."));
}

/* In Nim's own words, which give the simplest reason that fits. */
static const char *say_nim(const Position *nim, Vocabulary vocabulary) {
    const Analysis plain = analyse(nim);
    return coach_of(nim)->leaving(&plain, at_least_groups(vocabulary));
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
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL) {
        return shortcut->idea(hint);
    }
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

const char *disguise_hint_move(Hint *hint) {
    const Analysis *analysis = hint->analysis;
    const Position *board = analysis->board;
    if (!analysis->verdict.won) {
        return say_best_try(hint);
    }
    if (!hint->emphasis.unmasks) {
        return PARAGRAPH(hint_say_plain_move(hint), say_other_wins(analysis));
    }
    const uint64_t target = analysis_worth_at(board, hint->move.place) ^ analysis->tally.sum;
    return PARAGRAPH(phrase("%s %zu must play as %s.", notation_of(board)->pile,
                            hint->move.place + 1, digits(target)),
                     phrase("So %s.", say_marked(board, hint->move)),
                     say_working(board, hint->move, target), say_other_wins(analysis));
}

Emphasis disguise_picture(const Analysis *analysis, Vocabulary vocabulary) {
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL) {
        return (Emphasis){.picture = shortcut->picture};
    }
    Position nim;
    disguise_remove(&nim, analysis->board);
    const Analysis plain = analyse(&nim);
    Emphasis emphasis = coach_of(&nim)->picture(&plain, at_least_groups(vocabulary));
    emphasis.unmasks = true;
    position_finish(&nim);
    return emphasis;
}

const char *disguise_leaving(const Analysis *after, Vocabulary vocabulary) {
    const Shortcut *shortcut = shortcut_for(after);
    if (shortcut != NULL && !position_is_over(after->board)) {
        return shortcut->leaving(after);
    }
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

const char *disguise_lesson(const Analysis *analysis) {
    const Shortcut *shortcut = shortcut_for(analysis);
    if (shortcut != NULL && shortcut->lesson != NULL) {
        return shortcut->lesson;
    }
    const char *own = words_of(analysis->board)->lesson;
    return own != NULL ? own : "values";
}

const char *disguise_say_sum(const Analysis *analysis) {
    if (position_is_over(analysis->board)) {
        return "No move is possible, and whoever cannot move loses.";
    }
    return analysis->verdict.won
               ? phrase("The XOR of the values is %s, not 0.", digits(analysis->tally.sum))
               : "The XOR of the values is 0.";
}

static const char *reason(const Analysis *analysis) {
    return PARAGRAPH(
        position_is_over(analysis->board)
            ? ""
            : phrase("Each %s plays as a Nim heap the size of its Grundy value: the least value "
                     "that no move from it reaches.",
                     pile_name(analysis->board)),
        disguise_say_sum(analysis));
}

static const char *worth_name(const Position *board) {
    (void)board;
    return "plays as";
}

static const char *say_table_row(const Position *board, size_t place) {
    return phrase("%s %zu: %s plays as %s", notation_of(board)->pile, place + 1,
                  digits(board->piles[place]), digits(analysis_worth_at(board, place)));
}

static const char *say_table_sentence(const Position *board, size_t place) {
    return phrase("%s %zu has %s, and plays as %s.", notation_of(board)->pile, place + 1,
                  digits(board->piles[place]), digits(analysis_worth_at(board, place)));
}

const TableWords table_of_values = {worth_name, say_table_row, say_table_sentence};

static Teaching teaching(const Rules *rules) {
    (void)rules;
    return (Teaching){.skill = "value", .asks_values = true, .fewest_dealt = 2};
}

const Coach disguise_coach = {
    DISGUISE_COACH(hint_look),
    .teaching = teaching,
    .reason = reason,
    .values = list_values,
};
