#include "base/fields.h"

#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "base/reading/lexical.h"

/* The size of the line up to its comment. A # inside quotes is text. */
static size_t content_size(const char *line, size_t size) {
    bool in_quotes = false;
    for (size_t i = 0; i < size; i++) {
        if (line[i] == '#' && !in_quotes) {
            return i;
        }
        if (line[i] == '\\' && in_quotes) {
            i++;
        } else if (line[i] == '"') {
            in_quotes = !in_quotes;
        }
    }
    return size;
}

static void set_unquoted(Text *value, const char *string) {
    const size_t size = strlen(string);
    if (size < 2 || string[0] != '"' || string[size - 1] != '"') {
        text_set(value, string);
        return;
    }
    text_clear(value);
    for (size_t i = 1; i + 1 < size; i++) {
        i += string[i] == '\\' && i + 2 < size ? 1 : 0;
        text_add_bytes(value, string + i, 1);
    }
}

static void split_field(Field *field) {
    const char *whole = text_str(&field->whole);
    const char *colon = strchr(whole, ':');
    text_clear(&field->key);
    for (const char *at = whole; colon != NULL && at < colon; at++) {
        const char lower = (char)(*at >= 'A' && *at <= 'Z' ? *at - 'A' + 'a' : *at);
        text_add_bytes(&field->key, &lower, *at == ' ' && at + 1 == colon ? 0 : 1);
    }
    set_unquoted(&field->value, colon == NULL ? whole : colon + (colon[1] == ' ' ? 2 : 1));
}

static bool read_field(Field *field, const char *line, size_t size, Text *error) {
    Text *scratch = &field->value;
    text_clear(scratch);
    text_add_bytes(scratch, line, content_size(line, size));
    if (memchr(scratch->data, '\0', scratch->length) != NULL) {
        return text_fail(error, "%s is binary data, not text", quoted_bytes(line, size));
    }
    text_clear(&field->whole);
    text_add_squeezed(&field->whole, text_str(scratch));
    if (!text_check_printable(text_str(&field->whole), error)) {
        return false;
    }
    field->indented = line[0] == ' ' || line[0] == '\t';
    split_field(field);
    return true;
}

static bool check_header(const FieldFormat *format, const char *line, Text *error) {
    const char *start = phrase("nimsum %s ", format->kind);
    const size_t size = strlen(start);
    uint64_t version = 0;
    if (strncasecmp(line, start, size) != 0 ||
        !number_read(line + size, UINT64_MAX, &version, error) || version == 0) {
        return text_fail(error, "expected '%s%u' but found %s", start, format->version,
                         *line == '\0' ? "nothing" : quoted(line));
    }
    return version <= format->version ||
           text_fail(error,
                     "format version %s is newer than this nimsum reads (%u); upgrade nimsum",
                     digits(version), format->version);
}

static bool parse_lines(Bytes text, const FieldFormat *format, void *context, Field *field,
                        Text *error) {
    bool needs_header = format->kind != NULL;
    const size_t mark = phrase_mark();
    const char *end = text.at + text.size;
    for (const char *at = text.at; at < end;) {
        const char *line = at;
        while (at < end && *at != '\n' && *at != '\r') {
            at++;
        }
        field->line++;
        if (!read_field(field, line, (size_t)(at - line), error)) {
            return false;
        }
        at += lexical_line_end(at);
        if (field->whole.length == 0) {
            continue;
        }
        if (needs_header ? !check_header(format, text_str(&field->whole), error)
                         : !format->handle(context, field, error)) {
            return false;
        }
        needs_header = false;
        phrase_release(mark);
    }
    if (needs_header) {
        return check_header(format, "", error);
    }
    return format->complete == NULL || format->complete(context, error);
}

bool fields_parse(Bytes text, const FieldFormat *format, void *context, Text *error) {
    Field field = {0};
    const bool parsed = parse_lines(text, format, context, &field, error);
    if (!parsed) {
        text_locate(error, phrase("line %zu", field.line > 0 ? field.line : 1));
    }
    text_finish(&field.key);
    text_finish(&field.value);
    text_finish(&field.whole);
    return parsed;
}

void fields_add_header(Text *out, const FieldFormat *format) {
    text_addf(out, "nimsum %s %u\n", format->kind, format->version);
}

void fields_add(Text *out, const char *key, const char *value) {
    if (strpbrk(value, "#\"") == NULL) {
        text_addf(out, "%s:%s%s\n", key, *value == '\0' ? "" : " ", value);
        return;
    }
    text_addf(out, "%s: \"", key);
    for (; *value != '\0'; value++) {
        text_add(out, *value == '"' || *value == '\\' ? "\\" : "");
        text_add_bytes(out, value, 1);
    }
    text_add(out, "\"\n");
}

const char *fields_key(const Field *field) {
    return field->key.length > 0 ? field->key.data : text_str(&field->whole);
}

bool fields_choose(const char *value, const char *const *words, size_t count, int *index,
                   Text *error) {
    const int found = word_index(value, words, count);
    if (found >= 0) {
        *index = found;
        return true;
    }
    return text_fail(error, "%s is not known here; use %s", quoted(value),
                     joined(words, count, ", ", " or "));
}
