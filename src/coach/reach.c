#include "coach/reach.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/memory.h"

static bool is_listed(const Reach *reach, const Reached *reached) {
    for (size_t i = 0; i < reach->count; i++) {
        const uint64_t *parts = reach->items[i].change.after;
        if (parts[0] + parts[1] == reached->change.after[0] + reached->change.after[1] &&
            (parts[0] == reached->change.after[0] || parts[0] == reached->change.after[1])) {
            return true;
        }
    }
    return false;
}

void reach_init(Reach *reach, const Analysis *analysis) {
    const Position *board = analysis->board;
    *reach = (Reach){0};
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        const Change change = position_edit(board, move).changes[0];
        Reached reached = {change, .worth = analysis_worth_after(board, &change)};
        for (size_t i = 0; i < change.parts; i++) {
            reached.worths[i] = analysis_worth(board, 0, change.after[i]);
        }
        if (!is_listed(reach, &reached)) {
            reach->items =
                memory_reserve(reach->items, &reach->capacity, reach->count + 1, sizeof reached);
            reach->items[reach->count++] = reached;
        }
    }
}

void reach_init_at(Reach *reach, const Rules *rules, uint64_t size) {
    const Position board = POSITION_OF_ONE(*rules, &size);
    const Analysis analysis = analyse(&board);
    reach_init(reach, &analysis);
}

void reach_finish(Reach *reach) {
    free(reach->items);
}

bool reach_has(const Reach *reach, uint64_t worth) {
    bool found = false;
    for (size_t i = 0; i < reach->count; i++) {
        found = found || reach->items[i].worth == worth;
    }
    return found;
}

const char *reach_say_worths(const Reach *reach, const char *(*list)(const char *const *, size_t)) {
    size_t count = 1;
    for (size_t i = 0; i < reach->count; i++) {
        count = (size_t)max_u64(count, reach->items[i].worth + 1);
    }
    const char **worths = (const char **)memory_new(count, sizeof(const char *));
    for (size_t worth = 0; worth < count; worth++) {
        worths[worth] = reach_has(reach, worth) ? digits(worth) : "";
    }
    const char *said = list(worths, count);
    free((void *)worths);
    return said;
}

const char *reach_say_sizes(const uint64_t *parts, size_t count) {
    return count > 1 ? both_numbers(parts[0], parts[1]) : digits(parts[0]);
}

const char *reach_say_parts(const Reached *reached) {
    return phrase(_("leaves %s"), reach_say_sizes(reached->change.after, reached->change.parts));
}

const char *reach_say_worth(const Reached *reached) {
    return reached->change.parts == 1
               ? phrase(_("worth %s"), digits(reached->worth))
               : phrase(_("worth %1$s and %2$s, together %3$s"), digits(reached->worths[0]),
                        digits(reached->worths[1]), digits(reached->worth));
}

static const char *say_move(const Reached *reached, bool with_worths) {
    const char *parts = reach_say_sizes(reached->change.after, reached->change.parts);
    if (!with_worths) {
        return phrase(_("One move leaves %s."), parts);
    }
    return reached->change.parts == 1
               ? phrase(_("One move leaves %1$s, worth %2$s."), parts, digits(reached->worth))
               : phrase(_("One move leaves %1$s, worth %2$s and %3$s, together %4$s."), parts,
                        digits(reached->worths[0]), digits(reached->worths[1]),
                        digits(reached->worth));
}

void reach_add_text(Text *out, const Analysis *analysis, bool with_worths) {
    Reach reach;
    reach_init(&reach, analysis);
    for (const Reached *reached = reach.items; reached < reach.items + reach.count; reached++) {
        text_add_line(out, say_move(reached, with_worths));
    }
    reach_finish(&reach);
}
