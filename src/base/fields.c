#include "base/fields.h"

#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"

enum { TAB_STOP = 8, END_OF_DOS_FILE = 0x1A };

static bool refuse_encoding(Error *error, const char *fault) {
    return error_set(error, _("%s; save the file as plain text, with the encoding UTF-8"), fault);
}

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

/* A Chinese or Japanese keyboard types the colon full-width. */
static const char *find_colon(const char *line) {
    const char *plain = strchr(line, ':');
    const char *wide = strstr(line, "：");
    return wide != NULL && (plain == NULL || wide < plain) ? wide : plain;
}

static void split_field(Field *field, bool is_prose) {
    const char *colon = find_colon(field->whole);
    field->has_key = colon != NULL && colon > field->whole;
    field->key = field->whole;
    field->value = colon == NULL ? field->whole : squeezed(colon + utf8_decode(colon).size);
    field->value = is_prose ? field->value : unquoted(field->value);
    if (field->has_key) {
        char *key =
            phrase_of(field->whole, (size_t)(colon - field->whole) - (colon[-1] == ' ' ? 1 : 0));
        for (field->key = key; *key != '\0'; key++) {
            *key = (char)(*key >= 'A' && *key <= 'Z' ? *key - 'A' + 'a' : *key);
        }
    }
}

/* Returns what follows the indent. */
static const char *measure_indent(const char *line, size_t *columns) {
    *columns = 0;
    for (Rune rune; utf8_is_space((rune = utf8_decode(line)).code); line += rune.size) {
        const bool unseen = rune.code == 0x200B || rune.code == 0xFEFF;
        *columns += rune.code == '\t' ? TAB_STOP - *columns % TAB_STOP : unseen ? 0 : 1;
    }
    return line;
}

/* An indented "#1" may be the text going on, which only the handler can tell. */
static bool is_remark(const char *start, size_t indent) {
    return lexical_fence(start) > 0 || (*start == '#' && (indent == 0 || !is_digit(start[1])));
}

static bool read_field(Field *field, const char *line, size_t size, bool is_prose, Error *error) {
    const char *start = measure_indent(line, &field->indent);
    const size_t content = !is_prose                         ? content_size(line, size)
                           : is_remark(start, field->indent) ? 0
                                                             : size;
    field->whole = squeezed(phrase_of(line, content));
    split_field(field, is_prose);
    if (memchr(line, '\0', content) != NULL) {
        return refuse_encoding(error,
                               phrase(_("%s is binary data, not text"), quoted_bytes(line, size)));
    }
    const char *fault = error_why_unprintable(field->whole);
    return fault == NULL || refuse_encoding(error, fault);
}

static bool check_header(const FieldFormat *format, const char *line, uint64_t *version,
                         Error *error) {
    const char *start = phrase("nimsum %s ", format->kind);
    const size_t size = strlen(start);

    if (strncasecmp(line, start, size) != 0 ||
        !number_read(line + size, UINT64_MAX, version, error) || *version == 0) {
        const char *wanted = quoted(phrase("%s%u", start, format->version));
        return *line == '\0'
                   ? error_set(error,
                               _("expected %s but found nothing; begin with that line, and save "
                                 "the file as plain text, with the encoding UTF-8"),
                               wanted)
                   : error_set(error,
                               _("expected %1$s but found %2$s; begin with that line, and save the "
                                 "file as plain text, with the encoding UTF-8"),
                               wanted, quoted(line));
    }
    return *version <= format->version ||
           error_set(
               error,
               _("format version %1$s is newer than this nimsum reads (%2$u); upgrade nimsum"),
               digits(*version), format->version);
}

static bool parse_lines(Bytes text, const FieldFormat *format, void *context, Field *field,
                        Error *error) {
    bool needs_header = format->kind != NULL;
    const size_t mark = phrase_mark();
    const char *end = text.at + text.size;
    end -= text.size > 0 && end[-1] == END_OF_DOS_FILE ? 1 : 0;
    for (const char *at = text.at; at < end; phrase_release(mark)) {
        const char *line = at;
        while (at < end && ((*at >= ' ' && *at <= '~') || lexical_line_end(at) == 0)) {
            at++;
        }
        field->line++;
        if (!read_field(field, line, (size_t)(at - line), format->is_prose, error)) {
            return false;
        }
        at += lexical_line_end(at);
        const bool blank = *field->whole == '\0';
        if (!blank && (needs_header ? !check_header(format, field->whole, &field->version, error)
                                    : !format->handle(context, field, error))) {
            return false;
        }
        needs_header = needs_header && blank;
    }
    return needs_header ? check_header(format, "", &field->version, error)
                        : format->complete == NULL || format->complete(context, error);
}

bool fields_parse(Bytes text, const FieldFormat *format, void *context, Error *error) {
    Field field = {0};
    return parse_lines(text, format, context, &field, error) ||
           error_at_line(error, field.line > 0 ? field.line : 1);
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
    return error != NULL && error_set(error, _("%1$s is not known here; use %2$s"), quoted(value),
                                      list_with_or(words, count));
}
