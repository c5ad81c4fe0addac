#include "course/quiz.h"

#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/reach.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"

/* The question of what one pile is worth: the least value that no move reaches. */

static const char *ask_value(const Analysis *analysis) {
    const uint64_t size = analysis->board->piles[0];
    return PARAGRAPH(say_values(&analysis->board->rules, size - 1),
                     phrase(_("What is size %s worth?"), digits(size)));
}

static const char *slip_value(const Analysis *analysis, uint64_t answer) {
    if (answer == analysis->tally.sum) {
        return NULL;
    }
    Reach reach;
    reach_init(&reach, analysis);
    const bool reached = reach_has(&reach, answer);
    reach_finish(&reach);
    return phrase(reached ? _("It is not %s, because one of the moves leaves something worth that.")
                          : _("It is not %s, because a smaller number is missing."),
                  digits(answer));
}

static const char *work_value(const Analysis *analysis) {
    Reach reach;
    reach_init(&reach, analysis);
    const char *worths = reach_say_worths(&reach, list_with_and);
    reach_finish(&reach);
    return phrase(_("The moves leave worths of %1$s. Counting up from 0, the first number that is "
                    "missing is %2$s."),
                  worths, digits(analysis->tally.sum));
}

const Quiz value_quiz = {false,
                         N_("Look at what each move leaves, and at what that is worth. Then count "
                            "up from 0. The first number that is missing is the answer."),
                         ask_value, slip_value, work_value};

/* The questions about groups. */

/* Takes one group off the front of the digits. No size of two digits can be read as two sizes. */
static uint64_t next_group(const char **typed) {
    const char *at = *typed;
    const uint64_t first = (uint64_t)(at[0] - '0');
    const bool is_long =
        strncmp(at, "16", 2) == 0 || strncmp(at, "32", 2) == 0 || strncmp(at, "64", 2) == 0;
    *typed += is_long ? 2 : 1;
    return is_long ? 10 * first + (uint64_t)(at[1] - '0') : first;
}

const char *quiz_run_together(const char *groups) {
    Text out = {0};
    for (; *groups != '\0'; groups++) {
        text_add_bytes(&out, groups, strchr(" ,+", *groups) == NULL ? 1 : 0);
    }
    return phrase_take(&out);
}

const char *quiz_spell_groups(const char *typed) {
    Text out = {0};
    while (*typed != '\0') {
        text_addf(&out, out.length > 0 ? " + %s" : "%s", digits(next_group(&typed)));
    }
    return phrase_take(&out);
}

/* Returns what keeps the answer from being a set of groups, or NULL. */
static const char *read_groups(uint64_t answer, uint64_t *groups) {
    *groups = 0;
    for (const char *typed = answer > 0 ? digits(answer) : ""; *typed != '\0';) {
        const uint64_t group = next_group(&typed);
        if (count_bits(group) != 1) {
            return phrase(_("No group has size %s. The sizes are 1, 2, 4, 8 and so on."),
                          digits(group));
        }
        if ((*groups & group) != 0) {
            return phrase(_("You gave %s twice, and no size is needed twice."), digits(group));
        }
        *groups |= group;
    }
    return NULL;
}

static uint64_t count_stones(const Position *board) {
    uint64_t total = 0;
    for (size_t i = 0; i < board->count; i++) {
        total += analysis_worth_at(board, i);
    }
    return total;
}

static const char *ask_split(const Analysis *analysis) {
    return phrase(_("Split %s into groups, and type their sizes."), digits(analysis->tally.sum));
}

static const char *slip_split(const Analysis *analysis, uint64_t answer) {
    uint64_t groups = 0;
    const char *fault = read_groups(answer, &groups);
    return fault != NULL || groups == analysis->tally.sum
               ? fault
               : phrase(_("That makes %1$s, not %2$s."), digits(groups),
                        digits(analysis->tally.sum));
}

static const char *work_split(const Analysis *analysis) {
    return phrase(_("%1$s is %2$s."), digits(analysis->tally.sum), say_split(analysis->tally.sum));
}

static const char *ask_lone(const Analysis *analysis) {
    (void)analysis;
    return _("Which groups have no partner? Type their sizes, or 0 for none.");
}

static const char *slip_lone(const Analysis *analysis, uint64_t answer) {
    uint64_t groups = 0;
    const char *fault = read_groups(answer, &groups);
    if (fault != NULL || groups == analysis->tally.sum) {
        return fault;
    }
    const int bit = highest_bit(groups ^ analysis->tally.sum);
    return phrase(has_bit(groups, bit) ? _("Count the %s again: none is left alone.")
                                       : _("Count the %s again: they do not all pair off."),
                  say_column(bit));
}

static const char *work_lone(const Analysis *analysis) {
    return analysis->tally.sum == 0 ? _("Every group has a partner.")
                                    : phrase(_("Pairing off the groups leaves %s with no partner."),
                                             say_groups(analysis->tally.sum));
}

static const char *ask_sum(const Analysis *analysis) {
    (void)analysis;
    return _("What is the nim-sum of these heaps?");
}

static uint64_t as_binary_digits(uint64_t number) {
    uint64_t written = 0;
    for (int bit = highest_bit(number); bit >= 0; bit--) {
        written = 10 * written + (has_bit(number, bit) ? 1 : 0);
    }
    return written;
}

static const char *slip_sum(const Analysis *analysis, uint64_t answer) {
    if (answer == analysis->tally.sum) {
        return NULL;
    }
    const int bit = highest_bit(analysis->tally.sum ^ answer);
    if (answer == count_stones(analysis->board)) {
        return phrase(_("%s is everything added up. Add only the groups that have no partner."),
                      digits(answer));
    }
    if (analysis->tally.sum <= QUIZ_LARGEST_HEAP &&
        answer == as_binary_digits(analysis->tally.sum)) {
        return _(
            "That is right in binary. Add up those columns' sizes, and give an ordinary number.");
    }
    if (bit >= table_columns(analysis->board)) {
        return phrase(_("It is not %s, because that is more than all the columns together."),
                      digits(answer));
    }
    return phrase(has_bit(analysis->tally.sum, bit)
                      ? _("It is not %1$s: one of the %2$s has no partner, so it counts.")
                      : _("It is not %1$s: the %2$s all have partners, so they do not count."),
                  digits(answer), say_column(bit));
}

static const char *work_sum(const Analysis *analysis) {
    const uint64_t sum = analysis->tally.sum;
    if (count_bits(sum) == 1) {
        return phrase(_("Only %1$s has no partner, so the answer is %2$s."), say_groups(sum),
                      digits(sum));
    }
    return sum == 0 ? _("Every group has a partner, so the answer is 0.")
                    : phrase(_("Add up the groups with no partner, and the answer is %1$s = %2$s."),
                             say_split(sum), digits(sum));
}

static const char *ask_heap(const Analysis *analysis) {
    (void)analysis;
    return _("Which heap has the biggest group with no partner? Type the heap's number.");
}

static const char *slip_heap(const Analysis *analysis, uint64_t answer) {
    const Position *board = analysis->board;
    if (answer == 0 || answer > board->count) {
        return phrase(_("The heaps are numbered 1 to %zu."), board->count);
    }
    const uint64_t heap = board->piles[answer - 1];
    if (has_bit(heap, highest_bit(analysis->tally.sum))) {
        return NULL;
    }
    return PARAGRAPH(
        heap == position_largest(board) ? _("The biggest heap is not always the one to change.")
                                        : "",
        phrase(_("Heap %s does not have the biggest group with no partner."), digits(answer)));
}

static const char *work_heap(const Analysis *analysis) {
    return phrase(_("The biggest group with no partner is the %1$s in heap %2$zu."),
                  digits(bit_value(highest_bit(analysis->tally.sum))), analysis->move.place + 1);
}

static uint64_t covered_heap(const Analysis *analysis) {
    return analysis->board->piles[analysis->move.place];
}

static const char *ask_size(const Analysis *analysis) {
    return phrase(
        _("Heap %zu is covered. How many stones must it have, so that every group gets a partner?"),
        analysis->move.place + 1);
}

static const char *slip_size(const Analysis *analysis, uint64_t answer) {
    const uint64_t heap = covered_heap(analysis);
    const uint64_t lone = analysis->tally.sum ^ heap ^ answer;
    if (lone == 0) {
        return NULL;
    }
    if (answer == count_stones(analysis->board) - heap) {
        return _("Do not add up all the other stones: groups that already have partners need "
                 "nothing more.");
    }
    return phrase(_("With %1$s there, the %2$s would not all have partners."), digits(answer),
                  say_column(highest_bit(lone)));
}

static const char *work_size(const Analysis *analysis) {
    const uint64_t size = analysis->tally.sum ^ covered_heap(analysis);
    return size == 0
               ? _("In the other heaps, every group already has a partner, so this heap must "
                   "become 0.")
               : phrase(
                     _("The other heaps need %1$s to pair up with, so this heap must become %2$s."),
                     say_groups(size), digits(size));
}

const Quiz *quiz_of(TaskKind kind) {
    static const Quiz quizzes[TASK_KIND_COUNT] = {
        [TASK_SUM] = {false,
                      N_("Split each heap into groups, pair off those of one size, and add up the "
                         "groups that are left alone."),
                      ask_sum, slip_sum, work_sum},
        [TASK_SPLIT] = {true,
                        N_("Take out the largest of 1, 2, 4, 8, 16 and so on that fits, and do the "
                           "same with the rest."),
                        ask_split, slip_split, work_split},
        [TASK_LONE] = {true,
                       N_("Take one size at a time, and count the heaps that have it. An odd count "
                          "leaves one alone."),
                       ask_lone, slip_lone, work_lone},
        [TASK_HEAP] = {false,
                       N_("Start with the biggest groups, and stop at the first size that does not "
                          "pair off. Any heap with a group of that size will do."),
                       ask_heap, slip_heap, work_heap},
        [TASK_SIZE] =
            {false,
             N_("Pair off the groups in the other heaps, and add up those that are left alone."),
             ask_size, slip_size, work_size},
    };
    if (kind == TASK_VALUE) {
        return &value_quiz;
    }
    return quizzes[kind].question != NULL ? &quizzes[kind] : NULL;
}

/* The list of lost sizes. */

enum { LISTED_MOVES = 6 };

const char *size_list_tip(const Rules *rules) {
    const Position one = POSITION_OF_ONE(*rules, &(uint64_t){1});
    return PARAGRAPH(_("Work upward from 1. A size is won if one of its moves leaves the "
                       "other player a lost position. If no move does, the size is lost."),
                     rules->misere && position_is_over(&one)
                         ? _("But a size with no move at all is won, because the last move loses.")
                         : "");
}

static bool is_won(const Position *board, uint64_t size) {
    const Position heap = POSITION_OF_ONE(board->rules, &size);
    return analysis_mover_wins(&heap);
}

uint64_t size_list_lost(const Position *board) {
    uint64_t sizes = 0;
    for (uint64_t size = 1; size <= board->piles[0]; size++) {
        sizes |= is_won(board, size) ? 0 : bit_value((int)size);
    }
    return sizes;
}

bool size_list_read(const Position *board, const char *text, uint64_t *sizes, Error *error) {
    NumberList list = {0};
    char *numbers = phrase_of(text, strlen(text));
    respell(numbers, " and ", " ");
    respell(numbers, C_("list", " and "), " ");
    bool read = strcasecmp(text, "none") == 0 || notation_parse_board(&list, numbers, error);
    *sizes = 0;
    for (size_t i = 0; read && i < list.count; i++) {
        read = list.values[i] <= board->piles[0] ||
               error_set(error, _("The list stops at %1$s, so leave out %2$s"),
                         digits(board->piles[0]), digits(list.values[i]));
        *sizes |= read && list.values[i] > 0 ? bit_value((int)list.values[i]) : 0;
    }
    list_finish(&list);
    return read;
}

const char *size_list_say_lost(const Position *board) {
    const uint64_t lost = size_list_lost(board);
    const char *sizes[SIZE_LIST_MOST + 1];
    for (int size = 0; size <= SIZE_LIST_MOST; size++) {
        sizes[size] = has_bit(lost, size) ? digits((uint64_t)size) : "";
    }
    if (lost == 0) {
        return _("None of these sizes is lost.");
    }
    return phrase(count_bits(lost) == 1 ? _("The only lost size is %s.")
                                        : _("The lost sizes are %s."),
                  list_with_and(sizes, COUNT_OF(sizes)));
}

uint64_t size_list_first_slip(const Position *board, uint64_t sizes) {
    const uint64_t wrong = sizes ^ size_list_lost(board);
    return wrong == 0 ? 0 : (uint64_t)__builtin_ctzll(wrong);
}

const char *size_list_say_why(const Position *board, uint64_t size) {
    const Position heap = POSITION_OF_ONE(board->rules, &size);
    const Analysis analysis = analyse(&heap);
    if (!analysis.won) {
        return phrase(
            position_is_over(&heap)
                ? _("Size %s is lost, because there is no move from it.")
                : _("Size %s is lost, because every move from it lets the other player win."),
            digits(size));
    }
    if (position_is_over(&heap)) {
        return phrase(
            _("Size %s is won, because there is no move from it, and the last move loses."),
            digits(size));
    }
    const Change change = position_edit(&heap, analysis.move).changes[0];
    return phrase(
        _("Size %1$s is won, because you can leave %2$s, and then the other player loses."),
        digits(size), reach_say_sizes(change.after, change.parts));
}

const char *size_list_say_moves(const Position *board, uint64_t size) {
    Reach reach;
    reach_init_at(&reach, &board->rules, size);
    const size_t count = reach.count;
    const char *left[LISTED_MOVES] = {0};
    for (size_t i = 0; i < min_size(count, LISTED_MOVES); i++) {
        left[i] = reach_say_sizes(reach.items[i].change.after, reach.items[i].change.parts);
    }
    reach_finish(&reach);
    if (count == 0 || count > LISTED_MOVES) {
        return count == 0 ? phrase(_("There is no move from %s."), digits(size)) : "";
    }
    return phrase(_("A move from %1$s leaves %2$s."), digits(size), list_with_or(left, count));
}
