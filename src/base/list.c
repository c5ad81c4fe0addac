#include "base/list.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

typedef enum { SHAPE_NONE, SHAPE_BARE, SHAPE_OPEN, SHAPE_CLOSED } Shape;

static void list_add(NumberList *list, uint64_t value) {
    list->values = memory_reserve(list->values, &list->capacity, list->count + 1, sizeof value);
    list->values[list->count++] = value;
}

void list_finish(NumberList *list) {
    free(list->values);
    *list = (NumberList){0};
}

static bool follow_shape(Shape *shape, Token token, uint64_t value, Text *error) {
    if (token == TOKEN_OPEN && *shape != SHAPE_NONE) {
        return text_fail(error, "'[' begins a second list; give one list");
    }
    if (token == TOKEN_NUMBERS && *shape == SHAPE_CLOSED) {
        return text_fail(error, "'%s' comes after the list's ']'; give one list", digits(value).s);
    }
    if (token != TOKEN_NUMBERS) {
        *shape = token == TOKEN_OPEN ? SHAPE_OPEN : SHAPE_CLOSED;
    } else if (*shape == SHAPE_NONE) {
        *shape = SHAPE_BARE;
    }
    return true;
}

bool list_read(NumberList *list, Reader *reader, size_t most) {
    Shape shape = SHAPE_NONE;
    uint64_t first_lines[2] = {0};
    uint64_t value = 0;
    size_t count = 0;
    for (Token token; (token = reader_next(reader, &value, 1, &count)) != TOKEN_END;) {
        if (token == TOKEN_ERROR || !follow_shape(&shape, token, value, &reader->error)) {
            return false;
        }
        if (token != TOKEN_NUMBERS) {
            continue;
        }
        if (list->count == most) {
            return text_fail(&reader->error, "'%s' is one number too many; the limit is %s",
                             digits(value).s, counted(most, "number").s);
        }
        if (list->count < COUNT_OF(first_lines)) {
            first_lines[list->count] = reader->line;
        }
        list_add(list, value);
    }
    list->looks_counted = shape == SHAPE_BARE && first_lines[1] > first_lines[0] &&
                          list->values[0] == list->count - 1;
    return true;
}

bool list_parse(NumberList *list, const char *string, size_t most, uint64_t largest, Text *error) {
    Bytes bytes = {string, strlen(string)};
    Reader reader;
    reader_init(&reader, source_read_bytes, &bytes, largest);
    const bool read = list_read(list, &reader, most);
    if (!read) {
        text_set(error, text_str(&reader.error));
    }
    reader_finish(&reader);
    return read;
}
