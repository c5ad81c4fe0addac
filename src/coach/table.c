#include "coach/table.h"

#include <string.h>

#include "coach/disguise.h"
#include "coach/sentences.h"

enum { MOST_ROWS = 20, SPELLED_COLUMNS = 8, LABEL_WIDTH = 10 };

typedef struct {
    int columns;
    int value_width;
    int worth_width; /* 0 where each pile is worth its size */
    const char *worth_name;
} TableShape;

bool table_has_remainders(const Position *position) {
    return position->rules.max_take > 0 && position_largest(position) > position->rules.max_take;
}

int table_columns(const Position *position) {
    uint64_t largest = table_has_remainders(position) ? position->rules.max_take : 0;
    for (size_t i = 0; i < position->count; i++) {
        largest = max_u64(largest, analysis_worth_at(position, i));
    }
    return max_int(highest_bit(largest) + 1, 1);
}

TablePreview table_preview(const Analysis *analysis, Move move) {
    const Edit edit = position_edit(analysis->board, move);
    return (TablePreview){edit.after[0], analysis_worth(analysis->board, edit.place, edit.after[0]),
                          analysis_tally_after(analysis, move).sum};
}

uint64_t table_outcome(const Analysis *analysis, size_t place) {
    return table_preview(analysis, position_seek(analysis->board, place, 1)).sum;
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
    text_addf(out, "%*s%*s", LABEL_WIDTH + shape->value_width, "", shape->worth_width,
              shape->worth_width > 0 ? shape->worth_name : "");
    if (shape->columns > SPELLED_COLUMNS) {
        text_addf(out, "  columns from 2^%d down to 1", shape->columns - 1);
    }
    for (int bit = shape->columns - 1; shape->columns <= SPELLED_COLUMNS && bit >= 0; bit--) {
        text_addf(out, "%4u", 1U << bit);
    }
    text_add(out, "\n");
}

static void add_row(Text *out, const TableShape *shape, const Position *position, size_t index) {
    const uint64_t worth = analysis_worth_at(position, index);
    const char *place = words_of(position)->pile;
    const char *label = *place != '\0' ? phrase("%s %zu", place, index + 1) : "";
    text_addf(out, "%-*s%*s%*s", LABEL_WIDTH, label, shape->value_width,
              digits(position->piles[index]), shape->worth_width,
              shape->worth_width > 0 ? digits(worth) : "");
    add_bits(out, shape, worth);
}

static const char *say_outcome(const Analysis *analysis, size_t place) {
    const uint64_t left = table_outcome(analysis, place);
    return phrase(left == 0 ? "leaves %s: fatal" : "leaves %s", digits(left));
}

static void add_omission(Text *out, const Analysis *analysis) {
    if (analysis->tally.count > MOST_ROWS) {
        text_addf(out, "... and %s\n", counted(analysis->tally.count - MOST_ROWS, "more row"));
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
        if (emphasis->outcomes) {
            text_addf(out, "   %s", say_outcome(analysis, i));
        } else if (emphasis->picture == PICTURE_GROUPS && analysis_worth_at(position, i) > 0) {
            text_addf(out, "   %s", say_split(analysis_worth_at(position, i)));
        }
        text_add(out, "\n");
        rows++;
    }
    add_omission(out, analysis);
}

static void add_group_row(Text *out, const Position *position, size_t index) {
    const uint64_t heap = position->piles[index];
    const uint64_t worth = analysis_worth_at(position, index);
    const char *joint = " = ";
    if (is_disguised(position)) {
        text_addf(out, "%s %zu: %s plays as %s\n", words_of(position)->pile, index + 1,
                  digits(heap), digits(worth));
        return;
    }
    text_addf(out, "Heap %zu: %s", index + 1, digits(heap));
    if (worth != heap) {
        const uint64_t round = position->rules.max_take + 1;
        text_addf(out, " = %s of %s, and %s over", counted(heap / round, "group"), digits(round),
                  digits(worth));
    }
    for (int bit = highest_bit(heap); worth == heap && bit >= 0; bit--) {
        if (has_bit(heap, bit)) {
            text_addf(out, "%s%s", joint, digits(bit_value(bit)));
            joint = " + ";
        }
    }
    text_add(out, "\n");
}

void table_add_text(Text *out, const Analysis *analysis, TableMode mode, const Emphasis *emphasis) {
    const Position *position = analysis->board;
    if (mode == TABLE_GROUPS) {
        for (size_t i = 0; i < min_size(position->count, MOST_ROWS); i++) {
            add_group_row(out, position, i);
        }
        return;
    }
    const uint64_t sum = analysis->tally.sum;
    const int width = (int)strlen(digits(max_u64(position_largest(position), sum)));
    const TableShape shape = {
        table_columns(position), width,
        table_has_remainders(position) || is_disguised(position) ? max_int(width, 9) + 2 : 0,
        is_disguised(position) ? "plays as" : "remainder"};
    add_digit_rows(out, &shape, analysis, emphasis);
    if (mode == TABLE_FULL) {
        const char *caption = words_of(position)->caption(analysis);
        text_addf(out, "%-*s%*s", LABEL_WIDTH, words_of(position)->sum_name,
                  shape.value_width + shape.worth_width, digits(sum));
        add_bits(out, &shape, sum);
        text_addf(out, caption[0] != '\0' ? "   (%s)\n" : "%s\n", caption);
    }
}

static const char *say_row(const Position *board, size_t place) {
    const uint64_t pile = board->piles[place];
    const uint64_t worth = analysis_worth_at(board, place);
    const char *groups = worth > 0 ? say_groups(worth) : "nothing";
    const bool whole = worth == pile && count_bits(pile) == 1;
    if (*words_of(board)->pile == '\0') {
        return whole ? phrase("%s is one group.", digits(pile))
                     : phrase("%s is made of %s.", digits(pile), groups);
    }
    if (is_disguised(board)) {
        return phrase("%s %zu has %s, and plays as %s.", words_of(board)->pile, place + 1,
                      digits(pile), digits(worth));
    }
    if (whole) {
        return phrase("%s %zu has %s, in one group.", words_of(board)->pile, place + 1,
                      digits(pile));
    }
    return phrase(worth == pile ? "%s %zu has %s, made of %s."
                                : "%s %zu has %s, with %s left over.",
                  words_of(board)->pile, place + 1, digits(pile), groups);
}

void table_add_sentences(Text *out, const Analysis *analysis, TableMode mode,
                         const Emphasis *emphasis) {
    const Position *board = analysis->board;
    const uint64_t sum = analysis->tally.sum;
    for (size_t i = 0, rows = 0; i < board->count && rows < MOST_ROWS; i++) {
        if (!board->vacant[i]) {
            text_addf(out, "%s\n",
                      PARAGRAPH(say_row(board, i),
                                emphasis->outcomes
                                    ? phrase("Playing it %s.", say_outcome(analysis, i))
                                    : ""));
            rows++;
        }
    }
    add_omission(out, analysis);
    if (mode == TABLE_FULL) {
        text_addf(out, "%s, so the %s is %s.\n",
                  sum == 0 ? "Every group has a partner"
                           : phrase("Pairing off leaves %s", say_groups(sum)),
                  words_of(board)->sum_name, digits(sum));
    }
}
