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

static void list_add(NumberList *list, ListShape *form, uint64_t value, uint64_t line) {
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
        list_add(list, form, value, reader->line);
    }
    return true;
}

static bool check_layout(NumberList *list, const ListShape *form, Reader *reader) {
    if (form->shape != SHAPE_BARE) {
        return true;
    }
    const Rows rows = {list->values, form->begins_line, list->count};
    list->layout = layout_of(&rows);
    if (!reader->headed || !layout_numbers_its_rows(&rows)) {
        return true;
    }
    reader->line = form->first_line;
    return error_set(&reader->error, _("the first column seems only to count the rows; remove that "
                                       "column, or remove the header if every number is meant"));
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
    const bool read = read_numbers(list, &form, reader, most) &&
                      check_layout(list, &form, reader) && check_one_example(reader);
    list->skipped = reader->skipped;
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
