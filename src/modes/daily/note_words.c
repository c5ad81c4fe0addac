#include "modes/daily/note_words.h"

#include <stdlib.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/memory.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "modes/daily/results.h"

enum { MOST_LISTED = NOTEBOOK_SIZES + 1 };

static const char *say_use(const Position *board, Likeness likeness) {
    if (likeness == ALIKE_BY_WORTH && board->count > 2) {
        return _("Leave heaps whose worths cancel out. Two of the same worth cancel, as twins do. "
                 "So do 1, 2 and 3, because 3 counts as a 2 and a 1. In the same way, 5 counts as "
                 "a 4 and a 1.");
    }
    if (likeness == ALIKE_BY_WORTH) {
        return _("Leave two heaps of the same worth, every time. They are as good as twins, and a "
                 "heap that is worth 0 does not count.");
    }
    if (pairing_can_split(board)) {
        return _("Leave only lost sizes or twins, every time. A size is lost if whoever moves "
                 "there loses.");
    }
    return board->count > 1
               ? _("Leave only lost sizes, every time. A size is lost if whoever moves there "
                   "loses.")
               : _("Leave a lost size, every time. A size is lost if whoever moves there loses.");
}

const char *note_words_say_use(const Riddle *riddle) {
    Position start;
    position_init(&start, &riddle->rules, riddle->heaps, riddle->count);
    const char *use = say_use(&start, pairing_needed(&start));
    position_finish(&start);
    return use;
}

/* Of the heaps that are not empty: their sizes or their worths. */
typedef struct {
    const char *list;
    size_t count;
} Heaps;

static Heaps list_heaps(const Position *board, Likeness likeness) {
    const char **items = (const char **)memory_new(board->count, sizeof(const char *));
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (board->piles[i] > 0) {
            items[count++] =
                digits(likeness == ALIKE_BY_WORTH ? analysis_worth_at(board, i) : board->piles[i]);
        }
    }
    const Heaps heaps = {list_with_and(items, count), count};
    free((void *)items);
    return heaps;
}

static const char *leaving_worths(const Analysis *after, Vocabulary vocabulary) {
    (void)vocabulary;
    const Heaps worths = list_heaps(after->board, ALIKE_BY_WORTH);
    if (position_is_over(after->board)) {
        return _("That leaves the other player no move.");
    }
    if (worths.count == 1) {
        return phrase(after->verdict.won
                          ? _("That leaves one heap, which is worth %s, and so is won.")
                          : _("That leaves one heap, which is worth %s, and so is lost."),
                      worths.list);
    }
    return phrase(after->verdict.won ? _("That leaves heaps worth %s, which do not cancel out.")
                                     : _("That leaves heaps worth %s, which cancel out."),
                  worths.list);
}

static const char *leaving_sizes(const Analysis *after, Vocabulary vocabulary) {
    const Heaps sizes = list_heaps(after->board, ALIKE_BY_SIZE);
    const bool won = after->verdict.won;
    if (position_is_over(after->board)) {
        return leaving_worths(after, vocabulary);
    }
    if (sizes.count == 1) {
        return phrase(won ? _("That leaves %s, which is a won size.")
                          : _("That leaves %s, which is a lost size."),
                      sizes.list);
    }
    if (won || !pairing_is_whole(after->board, ALIKE_BY_SIZE)) {
        return phrase(won ? _("That leaves %s, where a won size has no twin.")
                          : _("That leaves %s, which are as good as twins."),
                      sizes.list);
    }
    return phrase(analysis_count_won_piles(after->board) == 0
                      ? _("That leaves %s, which are lost sizes.")
                      : _("That leaves %s, where each won size has a twin."),
                  sizes.list);
}

/* The plainest win that there is. */
static Move lead(const Analysis *won) {
    Move move = pairing_move(won->board, ALIKE_BY_SIZE);
    move = move_exists(move) ? move : pairing_move(won->board, ALIKE_BY_WORTH);
    return move_exists(move) ? move : won->move;
}

static const char *aim_at_sizes(Hint *hint) {
    return PARAGRAPH(hint_say_verdict(hint), say_use(hint->analysis->board, ALIKE_BY_SIZE));
}

static const char *aim_at_worths(Hint *hint) {
    return PARAGRAPH(hint_say_verdict(hint), say_use(hint->analysis->board, ALIKE_BY_WORTH));
}

static const char *tell_lost_sizes(Hint *hint) {
    const Position *board = hint->analysis->board;
    const uint64_t sizes = pairing_sizes_in_play(board);
    const char *lost[MOST_LISTED];
    for (uint64_t size = 0; size < MOST_LISTED; size++) {
        const bool matters = size == 0 || has_bit(sizes, (int)size);
        lost[size] = matters && analysis_worth(board, 0, size) == 0 ? digits(size) : "";
    }
    return PARAGRAPH(
        phrase(_("These sizes are lost: %s."), list_with_and(lost, MOST_LISTED)),
        pairing_can_split(board) ? _("Twins are lost too, since you can copy every move.") : "");
}

static const char *tell_worths(Hint *hint) {
    const Position *board = hint->analysis->board;
    const char *worths =
        phrase(_("In order, the worths are: %s."), list_heaps(board, ALIKE_BY_WORTH).list);
    if (!hint->analysis->verdict.won) {
        return PARAGRAPH(worths, _("They cancel out already, and any move spoils that."));
    }
    const Change change = position_edit(board, lead(hint->analysis)).changes[0];
    return PARAGRAPH(worths,
                     phrase(_("Find a move in heap %1$zu that leaves it worth %2$s."),
                            change.place + 1, digits(analysis_worth_after(board, &change))));
}

static const char *tell_move(Hint *hint) {
    return hint->analysis->verdict.won
               ? hint_say_plain_move(hint)
               : phrase(_("This try is lost, but the next is free. To play it out, %s."),
                        say_order(hint->analysis->board, hint->move));
}

static Emphasis no_picture(const Analysis *analysis, Vocabulary vocabulary) {
    (void)analysis, (void)vocabulary;
    return (Emphasis){0};
}

const Coach *note_words_of(Likeness likeness) {
    static const char task[] = N_("Find a winning move.");
    static const Coach coaches[] = {
        [ALIKE_BY_SIZE] = {task, .leaving = leaving_sizes, .picture = no_picture, .lead = lead,
                           .hints = {aim_at_sizes, tell_lost_sizes, tell_move}},
        [ALIKE_BY_WORTH] = {task, .leaving = leaving_worths, .picture = no_picture, .lead = lead,
                            .hints = {aim_at_worths, tell_worths, tell_move}},
    };
    return &coaches[likeness];
}

const Coach *note_words_for(const Position *start, Date day) {
    const Rules rules = riddle_rules(day);
    const bool is_covered = rules_equal(&start->rules, &rules) &&
                            start->count <= DAILY_MOST_HEAPS &&
                            position_largest(start) <= NOTEBOOK_SIZES;
    return is_covered ? note_words_of(pairing_needed(start)) : NULL;
}
