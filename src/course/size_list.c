#include "course/size_list.h"

#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"
#include "coach/reach.h"
#include "state/notation.h"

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
    return analyse(&heap).verdict.won;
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
    if (!analysis.verdict.won) {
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
