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

static const char *unquoted(const char *string) {
    const size_t size = strlen(string);
    if (size < 2 || string[0] != '"' || string[size - 1] != '"') {
        return string;
    }
    Text value = {0};
    for (size_t i = 1; i + 1 < size; i++) {
        i += string[i] == '\\' && i + 2 < size ? 1 : 0;
        text_add_bytes(&value, string + i, 1);
    }
    return phrase_take(&value);
}

static void split_field(Field *field, bool is_prose) {
    const char *colon = strchr(field->whole, ':');
    field->has_key = colon != NULL && colon > field->whole;
    field->key = field->whole;
    field->value = colon == NULL ? field->whole : colon + (colon[1] == ' ' ? 2 : 1);
    field->value = is_prose ? field->value : unquoted(field->value);
    if (field->has_key) {
        char *key =
            phrase_of(field->whole, (size_t)(colon - field->whole) - (colon[-1] == ' ' ? 1 : 0));
        for (field->key = key; *key != '\0'; key++) {
            *key = (char)(*key >= 'A' && *key <= 'Z' ? *key - 'A' + 'a' : *key);
        }
    }
}

static bool read_field(Field *field, const char *line, size_t size, bool is_prose, Error *error) {
    const size_t content = !is_prose ? content_size(line, size) : line[0] == '#' ? 0 : size;
    field->whole = squeezed(phrase_of(line, content));
    field->indented = line[0] == ' ' || line[0] == '\t';
    split_field(field, is_prose);
    return memchr(line, '\0', content) != NULL
               ? error_set(error, "%s is binary data, not text", quoted_bytes(line, size))
               : error_unless_printable(field->whole, error);
}

static bool check_header(const FieldFormat *format, const char *line, Error *error) {
    const char *start = phrase("nimsum %s ", format->kind);
    const size_t size = strlen(start);
    uint64_t version = 0;
    if (strncasecmp(line, start, size) != 0 ||
        !number_read(line + size, UINT64_MAX, &version, error) || version == 0) {
        return error_set(error, "expected '%s%u' but found %s", start, format->version,
                         *line == '\0' ? "nothing" : quoted(line));
    }
    return version <= format->version ||
           error_set(error,
                     "format version %s is newer than this nimsum reads (%u); upgrade nimsum",
                     digits(version), format->version);
}

static bool parse_lines(Bytes text, const FieldFormat *format, void *context, Field *field,
                        Error *error) {
    bool needs_header = format->kind != NULL;
    const size_t mark = phrase_mark();
    const char *end = text.at + text.size;
    for (const char *at = text.at; at < end; phrase_release(mark)) {
        const char *line = at;
        while (at < end && *at != '\n' && *at != '\r') {
            at++;
        }
        field->line++;
        if (!read_field(field, line, (size_t)(at - line), format->is_prose, error)) {
            return false;
        }
        at += lexical_line_end(at);
        const bool blank = *field->whole == '\0';
        if (!blank && (needs_header ? !check_header(format, field->whole, error)
                                    : !format->handle(context, field, error))) {
            return false;
        }
        needs_header = needs_header && blank;
    }
    return needs_header ? check_header(format, "", error)
                        : format->complete == NULL || format->complete(context, error);
}

bool fields_parse(Bytes text, const FieldFormat *format, void *context, Error *error) {
    Field field = {0};
    return parse_lines(text, format, context, &field, error) ||
           error_locate(error, phrase("line %zu", field.line > 0 ? field.line : 1));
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

bool fields_choose(const char *value, const char *const *words, size_t count, int *index,
                   Error *error) {
    for (size_t i = 0; i < count; i++) {
        if (strcasecmp(value, words[i]) == 0) {
            *index = (int)i;
            return true;
        }
    }
    return error_set(error, "%s is not known here; use %s", quoted(value),
                     joined(words, count, ", ", " or "));
}
