#include "base/reading/number_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/reading/lexical.h"

typedef enum { SHAPE_NONE, SHAPE_BARE, SHAPE_OPEN, SHAPE_CLOSED } Shape;

/* What is known of a list only while it is read. */
typedef struct {
    Shape shape;
    bool *begins_line; /* for each number */
    size_t capacity;
    uint64_t first_line;
    uint64_t last_line;
} ListShape;

void list_push(NumberList *list, uint64_t value) {
    list->values = memory_reserve(list->values, &list->capacity, list->count + 1, sizeof value);
    list->values[list->count++] = value;
}

static void add_on_line(NumberList *list, ListShape *form, uint64_t value, uint64_t line) {
    form->begins_line =
        memory_reserve(form->begins_line, &form->capacity, list->count + 1, sizeof(bool));
    form->begins_line[list->count] = line != form->last_line;
    form->first_line = list->count == 0 ? line : form->first_line;
    form->last_line = line;
    list_push(list, value);
}

void list_finish(NumberList *list) {
    free(list->values);
    *list = (NumberList){0};
}

static bool follow_shape(Shape *shape, Token token, uint64_t value, Reader *reader) {
    Error *error = &reader->error;
    if (token == TOKEN_OPEN && *shape != SHAPE_NONE) {
        return error_set(error, _("'%c' begins a second list; give one list"), reader->opener);
    }
    if (token == TOKEN_NUMBERS && *shape == SHAPE_CLOSED) {
        return error_set(error, _("'%1$s' comes after the list's '%2$c'; give one list"),
                         digits(value), lexical_closer(reader->opener));
    }
    if (token != TOKEN_NUMBERS) {
        *shape = token == TOKEN_OPEN ? SHAPE_OPEN : SHAPE_CLOSED;
    } else if (*shape == SHAPE_NONE) {
        *shape = SHAPE_BARE;
    }
    return true;
}

static bool read_numbers(NumberList *list, ListShape *form, Reader *reader, size_t most) {
    uint64_t value = 0;
    size_t count = 0;
    for (Token token; (token = reader_next(reader, &value, 1, &count)) != TOKEN_END;) {
        if (token == TOKEN_ERROR || !follow_shape(&form->shape, token, value, reader)) {
            return false;
        }
        if (token != TOKEN_NUMBERS) {
            continue;
        }
        if (list->count == most) {
            return error_set(&reader->error,
                             ngettext("'%1$s' is one number too many; the limit is %2$zu number",
                                      "'%1$s' is one number too many; the limit is %2$zu numbers",
                                      most),
                             digits(value), most);
        }
        add_on_line(list, form, value, reader->line);
    }
    return true;
}

/* How many cases fill the list from `at` on, each with its count first on a line; else 0. */
static size_t count_cases(const NumberList *list, const ListShape *form, size_t at) {
    size_t cases = 0;
    for (; at < list->count; at += 1 + (size_t)list->values[at], cases++) {
        if (!form->begins_line[at] || list->values[at] >= list->count - at) {
            return 0;
        }
    }
    return cases;
}

/* Refuses a file whose lines may be a contest's input, in which some numbers are counts. */
static bool check_no_counts(const NumberList *list, const ListShape *form, Reader *reader) {
    if (!reader->is_file || form->shape != SHAPE_BARE || list->count < 2) {
        return true;
    }
    const uint64_t first = list->values[0];
    const bool is_one_case = form->begins_line[1] && first == list->count - 1;
    const bool has_cases = first > 0 && first == count_cases(list, form, 1);
    /* A plain column of small numbers fits this too often by chance. */
    const bool runs_to_end =
        count_cases(list, form, 0) > 1 && memchr(form->begins_line, false, list->count) != NULL;
    if (!is_one_case && !has_cases && !runs_to_end) {
        return true;
    }
    reader->line = form->first_line;
    return error_set(&reader->error,
                     /* TRANSLATORS: The second slot is a command, as "judge --cases". */
                     _("'%1$s' may be a count or one of the numbers; if it is a count, use 'nimsum "
                       "%2$s', and if not, put the numbers in [brackets]"),
                     digits(first),
                     PARAGRAPH("judge", is_one_case ? ""
                                        : has_cases ? "--cases"
                                                    : "--until-end"));
}

static bool check_one_example(Reader *reader) {
    uint64_t value = 0;
    size_t count = 0;
    if (!reader_next_example(reader)) {
        return true;
    }
    return reader_next(reader, &value, 1, &count) != TOKEN_ERROR &&
           error_set(&reader->error,
                     _("a second example begins; give one, or use 'nimsum judge' to answer each"));
}

bool list_read(NumberList *list, Reader *reader, size_t most) {
    ListShape form = {0};
    reader->is_list = true;
    list->count = 0;
    const bool read = read_numbers(list, &form, reader, most) &&
                      check_no_counts(list, &form, reader) && check_one_example(reader);
    free(form.begins_line);
    return read;
}

bool list_parse(NumberList *list, const char *string, size_t most, uint64_t largest, Error *error) {
    Bytes bytes = {string, strlen(string)};
    Reader reader;
    reader_init(&reader, source_read_bytes, &bytes, largest);
    const bool read = list_read(list, &reader, most);
    const Error cause = reader.error;
    reader_finish(&reader);
    return read || error_set(error, "%s", cause);
}
