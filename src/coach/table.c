#include "coach/table.h"

#include <string.h>

#include "ai/analysis.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "coach/sentences.h"
#include "state/notation.h"

enum { MOST_ROWS = 20, SPELLED_COLUMNS = 8, LABEL_WIDTH = 10, WORTH_WIDTH = 9 };

typedef struct {
    int columns;
    int label_width;
    int value_width;
    int worth_width; /* 0 where each pile is worth its size */
    const char *worth_name;
} TableShape;

uint64_t table_round(const Position *position) {
    return coach_of(position)->round != NULL ? coach_of(position)->round(position) : 0;
}

const char *table_caption(const Analysis *analysis) {
    const Coach *coach = coach_of(analysis->board);
    return coach->caption != NULL ? coach->caption(analysis) : "";
}

int table_columns(const Position *position) {
    uint64_t largest = max_u64(table_round(position), 1) - 1;
    for (size_t i = 0; i < position->count; i++) {
        largest = max_u64(largest, analysis_worth_at(position, i));
    }
    return max_int(highest_bit(largest) + 1, 1);
}

TablePreview table_preview(const Analysis *analysis, Move move) {
    const Edit edit = position_edit(analysis->board, move);
    const Change *change = analysis_change_of_worth(analysis->board, &edit);
    return (TablePreview){change_left(change), analysis_worth_after(analysis->board, change),
                          analysis_tally_after(analysis, move).sum};
}

static void add_bits(Text *out, const TableShape *shape, uint64_t value) {
    const bool spelled = shape->columns <= SPELLED_COLUMNS;
    text_add(out, spelled ? "" : " ");
    for (int bit = shape->columns - 1; bit >= 0; bit--) {
        const bool opens_group = bit % 4 == 3 || bit == shape->columns - 1;
        text_addf(out, "%*c", spelled ? 4 : opens_group ? 2 : 1, has_bit(value, bit) ? '1' : '0');
    }
}

static void add_heading(Text *out, const TableShape *shape) {
    text_add(out, letters_flush_right(shape->worth_name, shape->label_width + shape->value_width +
                                                             shape->worth_width));
    if (shape->columns > SPELLED_COLUMNS) {
        text_addf(out, "  %s", phrase(_("columns from 2^%d down to 1"), shape->columns - 1));
    }
    for (int bit = shape->columns - 1; shape->columns <= SPELLED_COLUMNS && bit >= 0; bit--) {
        text_addf(out, "%4u", 1U << bit);
    }
    text_add(out, "\n");
}

static void add_row(Text *out, const TableShape *shape, const Position *position, size_t index) {
    const uint64_t worth = analysis_worth_at(position, index);
    text_addf(out, "%s%*s%*s",
              letters_flush_left(notation_place(position, index), shape->label_width),
              shape->value_width, digits(position->piles[index]), shape->worth_width,
              shape->worth_width > 0 ? digits(worth) : "");
    add_bits(out, shape, worth);
}

/* The sum after the least move at a place that has one. */
static uint64_t sum_left_by(const Analysis *analysis, size_t place) {
    return table_preview(analysis, position_least_at(analysis->board, place)).sum;
}

static bool tells_outcome(const Analysis *analysis, const Emphasis *emphasis, size_t place) {
    return emphasis->outcomes && move_exists(position_least_at(analysis->board, place));
}

static const char *say_outcome(const Analysis *analysis, size_t place) {
    const uint64_t left = sum_left_by(analysis, place);
    return phrase(left == 0 ? _("leaves %s: fatal") : _("leaves %s"), digits(left));
}

static const char *say_playing(const Analysis *analysis, size_t place) {
    const uint64_t left = sum_left_by(analysis, place);
    return phrase(left == 0 ? _("Playing it leaves %s: fatal.") : _("Playing it leaves %s."),
                  digits(left));
}

static void add_omission(Text *out, const Analysis *analysis) {
    if (analysis->tally.count > MOST_ROWS) {
        const uint64_t more = analysis->tally.count - MOST_ROWS;
        text_add_line(out, phrase(ngettext("... and %s more row", "... and %s more rows", more),
                                  digits(more)));
    }
}

static void add_digit_rows(Text *out, const TableShape *shape, const Analysis *analysis,
                           const Emphasis *emphasis) {
    const Position *position = analysis->board;
    size_t rows = 0;
    add_heading(out, shape);
    for (size_t i = 0; i < position->count && rows < MOST_ROWS; i++) {
        if (position->vacant[i]) {
            continue;
        }
        add_row(out, shape, position, i);
        if (tells_outcome(analysis, emphasis, i)) {
            text_addf(out, "   %s", say_outcome(analysis, i));
        } else if (emphasis->picture == PICTURE_GROUPS && analysis_worth_at(position, i) > 0) {
            text_addf(out, "   %s", say_split(analysis_worth_at(position, i)));
        }
        text_add(out, "\n");
        rows++;
    }
    add_omission(out, analysis);
}

static const char *worth_name(const Position *board) {
    return table_round(board) > 0 ? C_("heading", "remainder") : "";
}

static const char *say_group_row(const Position *board, size_t place) {
    const uint64_t heap = board->piles[place];
    const uint64_t worth = analysis_worth_at(board, place);
    const uint64_t round = table_round(board);
    Text row = {0};
    text_add(&row, with_label(notation_place(board, place), digits(heap)));
    if (round > 0 && heap >= round) {
        text_addf(&row, " = %s",
                  phrase(ngettext("%1$s bundle of %2$s, and %3$s left over",
                                  "%1$s bundles of %2$s, and %3$s left over", heap / round),
                         digits(heap / round), digits(round), digits(worth)));
    }
    for (int bit = highest_bit(heap); worth == heap && bit >= 0; bit--) {
        if (has_bit(heap, bit)) {
            text_addf(&row, bit == highest_bit(heap) ? " = %s" : " + %s", digits(bit_value(bit)));
        }
    }
    return phrase_take(&row);
}

static const char *say_row(const Position *board, size_t place) {
    const uint64_t pile = board->piles[place];
    const uint64_t worth = analysis_worth_at(board, place);
    const char *subject = notation_subject(board, place);
    if (worth == 0) {
        return pile == 0
                   ? phrase(_("Heap %zu is empty."), place + 1)
                   : phrase(_("%1$s has %2$s, with nothing left over."), subject, digits(pile));
    }
    if (worth == pile && count_bits(pile) == 1) {
        return phrase(_("%1$s has %2$s, in one group."), subject, digits(pile));
    }
    return phrase(worth == pile ? _("%1$s has %2$s, made of %3$s.")
                                : _("%1$s has %2$s, with %3$s left over."),
                  subject, digits(pile), say_groups(worth));
}

const TableWords table_of_groups = {worth_name, say_group_row, say_row};

static void add_group_rows(Text *out, const Analysis *analysis, const Emphasis *emphasis) {
    const Position *board = analysis->board;
    for (size_t i = 0, rows = 0; i < board->count && rows < MOST_ROWS; i++) {
        if (emphasis->covers && emphasis->covered == i) {
            text_add_line(out, phrase(_("%s is covered."), notation_subject(board, i)));
        } else if (!board->vacant[i]) {
            const bool is_fatal =
                tells_outcome(analysis, emphasis, i) && sum_left_by(analysis, i) == 0;
            text_add_line(out, PARAGRAPH(coach_of(board)->table->split(board, i),
                                         is_fatal ? _("It is fatal.") : ""));
        }
        rows += board->vacant[i] ? 0 : 1;
    }
    add_omission(out, analysis);
}

void table_add_text(Text *out, const Analysis *analysis, TableMode mode, const Emphasis *emphasis) {
    const Position *position = analysis->board;
    const TableWords *words = coach_of(position)->table;
    if (words == NULL) {
        return;
    }
    if (mode == TABLE_GROUPS) {
        add_group_rows(out, analysis, emphasis);
        return;
    }
    const uint64_t sum = analysis->tally.sum;
    const int width = (int)strlen(digits(max_u64(position_largest(position), sum)));
    const char *name = words->worth_name(position);
    const char *sum_name = _(coach_of(position)->sum_name);
    const size_t labels = (size_t)max_u64(letters_width(sum_name),
                                          letters_width(notation_place(position, MOST_ROWS)));
    const TableShape shape = {
        table_columns(position), max_int((int)labels + 1, LABEL_WIDTH), width,
        *name != '\0' ? max_int(max_int(width, WORTH_WIDTH), (int)letters_width(name)) + 2 : 0,
        name};
    add_digit_rows(out, &shape, analysis, emphasis);
    if (mode == TABLE_FULL) {
        const char *caption = table_caption(analysis);
        text_addf(out, "%s%*s", letters_flush_left(sum_name, shape.label_width),
                  shape.value_width + shape.worth_width, digits(sum));
        add_bits(out, &shape, sum);
        text_addf(out, caption[0] != '\0' ? "   (%s)\n" : "%s\n", caption);
    }
}

void table_add_sentences(Text *out, const Analysis *analysis, TableMode mode,
                         const Emphasis *emphasis) {
    const Position *board = analysis->board;
    const uint64_t sum = analysis->tally.sum;
    for (size_t i = 0, rows = 0; i < board->count && rows < MOST_ROWS; i++) {
        if (!board->vacant[i]) {
            text_add_line(
                out,
                PARAGRAPH(coach_of(board)->table->sentence(board, i),
                          tells_outcome(analysis, emphasis, i) ? say_playing(analysis, i) : ""));
            rows++;
        }
    }
    add_omission(out, analysis);
    if (mode == TABLE_FULL) {
        const char *sum_name = _(coach_of(board)->sum_name);
        text_add_line(out, sum == 0
                               ? phrase(_("Every group has a partner, so the %s is 0."), sum_name)
                               : phrase(_("Pairing off leaves %1$s, so the %2$s is %3$s."),
                                        say_groups(sum), sum_name, digits(sum)));
    }
}
