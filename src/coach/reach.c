#include "coach/reach.h"

#include "base/memory.h"
#include "coach/sentences.h"

#include <stdlib.h>

static bool is_listed(const Reach *reach, const Reached *reached) {
    for (size_t i = 0; i < reach->count; i++) {
        const uint64_t *parts = reach->items[i].parts;
        if (parts[0] + parts[1] == reached->parts[0] + reached->parts[1] &&
            (parts[0] == reached->parts[0] || parts[0] == reached->parts[1])) {
            return true;
        }
    }
    return false;
}

void reach_init(Reach *reach, const Analysis *analysis) {
    const Position *board = analysis->board;
    *reach = (Reach){0};
    for (Move move = NO_MOVE; move_exists(move = position_next_move(board, move));) {
        const Edit edit = position_edit(board, move);
        Reached reached = {move, edit.after_count,
                           .worth = analysis_tally_after(analysis, move).sum};
        for (size_t i = 0; i < edit.after_count; i++) {
            reached.parts[i] = edit.after[i];
            reached.worths[i] = analysis_worth(board, 0, edit.after[i]);
        }
        if (!is_listed(reach, &reached)) {
            reach->items =
                memory_reserve(reach->items, &reach->capacity, reach->count + 1, sizeof reached);
            reach->items[reach->count++] = reached;
        }
    }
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

const char *reach_say_worths(const Reach *reach, const char *last) {
    size_t count = 1;
    for (size_t i = 0; i < reach->count; i++) {
        count = (size_t)max_u64(count, reach->items[i].worth + 1);
    }
    const char **worths = (const char **)memory_new(count, sizeof(const char *));
    for (size_t worth = 0; worth < count; worth++) {
        worths[worth] = reach_has(reach, worth) ? digits(worth) : "";
    }
    const char *said = joined(worths, count, ", ", last);
    free((void *)worths);
    return said;
}

const char *reach_say_parts(const Reached *reached) {
    return phrase(reached->part_count == 1 ? "leaves %s" : "leaves %s and %s",
                  digits(reached->parts[0]), digits(reached->parts[1]));
}

const char *reach_say_worth(const Reached *reached) {
    return reached->part_count == 1
               ? phrase("worth %s", digits(reached->worth))
               : phrase("worth %s and %s, together %s", digits(reached->worths[0]),
                        digits(reached->worths[1]), digits(reached->worth));
}

void reach_add_text(Text *out, const Analysis *analysis, bool with_worths) {
    Reach reach;
    reach_init(&reach, analysis);
    for (const Reached *reached = reach.items; reached < reach.items + reach.count; reached++) {
        text_addf(out, with_worths ? "One move %s, %s.\n" : "One move %s.\n",
                  reach_say_parts(reached), reach_say_worth(reached));
    }
    reach_finish(&reach);
}
