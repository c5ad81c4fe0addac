#include "coach/table.h"

#include <string.h>

#include "coach/wording.h"

enum { MOST_ROWS = 20, SPELLED_COLUMNS = 8, LABEL_WIDTH = 10 };

typedef struct {
    int columns;
    int value_width;
    int worth_width; /* 0 when there are no remainders */
} Shape;

bool table_has_remainders(const Position *position) {
    return position->rules.max_take > 0 && position_largest(position) > position->rules.max_take;
}

int table_columns(const Position *position) {
    const uint64_t largest = rules_most_take(&position->rules, position_largest(position));
    return max_int(highest_bit(largest) + 1, 1);
}

const char *table_singles(const Position *position) {
    return table_has_remainders(position) ? "remainders of 1" : "single stones";
}

const char *table_caption(const Position *position) {
    if (position->rules.misere && position->tally.big <= 1 && position->tally.filled > 0) {
        return phrase("misère: leave an odd number of %s", table_singles(position));
    }
    if (table_has_remainders(position)) {
        return phrase("remainders after dividing by %s", digits(position->rules.max_take + 1));
    }
    return "";
}

static void add_bits(Text *out, const Shape *shape, uint64_t value) {
    const bool spelled = shape->columns <= SPELLED_COLUMNS;
    text_add(out, spelled ? "" : " ");
    for (int bit = shape->columns - 1; bit >= 0; bit--) {
        const bool opens_group = bit % 4 == 3 || bit == shape->columns - 1;
        text_addf(out, "%*c", spelled ? 4 : opens_group ? 2 : 1, has_bit(value, bit) ? '1' : '0');
    }
}

static void add_heading(Text *out, const Shape *shape) {
    text_addf(out, "%*s%*s", LABEL_WIDTH + shape->value_width, "", shape->worth_width,
              shape->worth_width > 0 ? "remainder" : "");
    if (shape->columns > SPELLED_COLUMNS) {
        text_addf(out, "  columns from 2^%d down to 1", shape->columns - 1);
    }
    for (int bit = shape->columns - 1; shape->columns <= SPELLED_COLUMNS && bit >= 0; bit--) {
        text_addf(out, "%4u", 1U << bit);
    }
    text_add(out, "\n");
}

static void add_row(Text *out, const Shape *shape, const Position *position, size_t index) {
    const uint64_t worth = position_worth(position, index);
    const char *place = wording_of(position->rules.game)->place_label;
    const char *label = place != NULL ? phrase("%s %zu", place, index + 1) : "";
    text_addf(out, "%-*s%*s%*s", LABEL_WIDTH, label, shape->value_width,
              digits(position->values[index]), shape->worth_width,
              shape->worth_width > 0 ? digits(worth) : "");
    add_bits(out, shape, worth);
}

static void add_digit_rows(Text *out, const Shape *shape, const Position *position, bool fatal) {
    size_t rows = 0;
    add_heading(out, shape);
    for (size_t i = 0; i < position->count && rows < MOST_ROWS; i++) {
        if (position->erased[i]) {
            continue;
        }
        const uint64_t left = position->tally.sum ^ position->values[i];
        add_row(out, shape, position, i);
        if (fatal) {
            text_addf(out, "   leaves %s%s", digits(left), left == 0 ? ": fatal" : "");
        }
        text_add(out, "\n");
        rows++;
    }
    if (rows < position->tally.count) {
        text_addf(out, "... and %s\n", counted(position->tally.count - rows, "more row"));
    }
}

static void add_group_row(Text *out, const Position *position, size_t index) {
    const uint64_t heap = position->values[index];
    const uint64_t worth = position_worth(position, index);
    const char *joint = " = ";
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

void table_add_text(Text *out, const Position *position, TableMode mode, bool fatal) {
    if (mode == TABLE_GROUPS) {
        for (size_t i = 0; i < min_size(position->count, MOST_ROWS); i++) {
            add_group_row(out, position, i);
        }
        return;
    }
    const uint64_t sum = position->tally.sum;
    const int width = (int)strlen(digits(max_u64(position_largest(position), sum)));
    const Shape shape = {table_columns(position), width,
                         table_has_remainders(position) ? max_int(width, 9) + 2 : 0};
    add_digit_rows(out, &shape, position, fatal);
    if (mode == TABLE_FULL) {
        const char *caption = table_caption(position);
        text_addf(out, "%-*s%*s", LABEL_WIDTH, wording_of(position->rules.game)->sum_name,
                  shape.value_width + shape.worth_width, digits(sum));
        add_bits(out, &shape, sum);
        text_addf(out, caption[0] != '\0' ? "   (%s)\n" : "%s\n", caption);
    }
}
