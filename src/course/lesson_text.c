#include "course/lesson_text.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"

const char *const lesson_keys[LESSON_KEY_COUNT] = {
    "title", "about", "rules", "words", "step", "board", "show", "heaps", "largest",
    "upto",  "times", "games", "say",   "tip",  "miss",  "then", "answer"};

enum { TEXT_MAX_BYTES = 2000, LONGEST_KEY = 12 };

typedef struct {
    LessonKey key;    /* LESSON_KEY_COUNT if it has none that is known */
    bool seems_keyed; /* it begins with one word and a colon */
    bool begins_step;
    size_t indent;
    size_t number;
    size_t whole; /* these three are places in the `strings` of Lines */
    size_t name;
    size_t value;
} LessonLine;

/* What a line means can depend on the rest of its step, so all are gathered first. */
typedef struct {
    LessonLine *lines;
    size_t count;
    size_t capacity;
    Text strings;
    bool ends_in_stray; /* a line with neither key nor indent, which is sure to be refused */
} Lines;

typedef struct {
    const Lines *file;
    LessonText *text;
    const LessonLine *key_line;            /* of the latest entry */
    size_t least_indent[LESSON_KEY_COUNT]; /* at which this step has each key */
} Joiner;

static bool is_prose(LessonKey key) {
    return key == LESSON_TITLE || key == LESSON_ABOUT || key == LESSON_SAY || key == LESSON_TIP ||
           key == LESSON_MISS || key == LESSON_THEN;
}

static const char *without_full_stop(const char *value) {
    const size_t last = utf8_previous(value, strlen(value));
    const bool stops = strcmp(value + last, ".") == 0 || strcmp(value + last, "。") == 0;
    return stops ? squeezed(phrase_of(value, last)) : value;
}

/* Without what people add to a value that is not prose. The number reader judges a board itself. */
static const char *tidied(LessonKey key, const char *value) {
    if (key == LESSON_BOARD) {
        return without_full_stop(value);
    }
    value = narrowed(value);
    value = without_full_stop(squeezed(phrase_of(value, strcspn(value, "#"))));
    const Bytes inner = lexical_unquote(value, strlen(value));
    return phrase_of(inner.at, inner.size);
}

static size_t keep(Text *strings, const char *string) {
    const size_t place = strings->length;
    text_add_bytes(strings, string, strlen(string) + 1);
    return place;
}

static bool gather_line(void *context, const Field *field, Error *error) {
    Lines *file = context;
    int key = LESSON_KEY_COUNT;
    if (field->has_key) {
        fields_choose(field->key, lesson_keys, LESSON_KEY_COUNT, &key, NULL);
    }
    LessonLine line = {
        .key = (LessonKey)key,
        .seems_keyed = field->has_key && strlen(field->key) <= LONGEST_KEY &&
                       strchr(field->key, ' ') == NULL && !is_digit(*field->key),
        .begins_step = key == LESSON_STEP && strchr(tidied(LESSON_STEP, field->value), ' ') == NULL,
        .indent = field->indent,
        .number = field->line,
    };
    line.whole = keep(&file->strings, field->whole);
    line.name = keep(&file->strings, field->key);
    line.value = keep(&file->strings, field->value);
    file->lines = memory_reserve(file->lines, &file->capacity, file->count + 1, sizeof line);
    file->lines[file->count++] = line;
    file->ends_in_stray = line.key == LESSON_KEY_COUNT && line.indent == 0;
    return !file->ends_in_stray || error_set(error, "%s", "");
}

/* Of the step, or the heading above the first, that begins at this line. */
static void note_indents(Joiner *joiner, size_t first) {
    const LessonLine *lines = joiner->file->lines;
    for (LessonKey key = LESSON_TITLE; key < LESSON_KEY_COUNT; key++) {
        const bool is_lessons_own = key == LESSON_TITLE || key == LESSON_ABOUT;
        joiner->least_indent[key] = is_lessons_own && lines[first].begins_step ? 0 : SIZE_MAX;
    }
    for (size_t i = first; i < joiner->file->count && (i == first || !lines[i].begins_step); i++) {
        if (lines[i].key != LESSON_KEY_COUNT) {
            size_t *least = &joiner->least_indent[lines[i].key];
            *least = min_size(*least, lines[i].indent);
        }
    }
}

/* The text that a further line could continue, or NULL. */
static Text *open_text(const LessonText *text) {
    LessonEntry *last = text->count > 0 ? &text->entries[text->count - 1] : NULL;
    return last != NULL && (is_prose(last->key) || last->key == LESSON_ANSWER) ? &last->value
                                                                               : NULL;
}

static bool is_capitalised(const Lines *file, const LessonLine *line) {
    const char first = file->strings.data[line->whole];
    return first >= 'A' && first <= 'Z';
}

/* Among keys in small letters, "Note:" begins a sentence. */
static bool may_be_key(const Joiner *joiner, const LessonLine *line) {
    return line->key != LESSON_KEY_COUNT ||
           (line->seems_keyed && (!is_capitalised(joiner->file, line) ||
                                  is_capitalised(joiner->file, joiner->key_line)));
}

/* An indented line that is no deeper than its key is taken too, as long as it cannot be a key that
 * is misspelt: released lessons wrap that way. */
static bool continues_text(const Joiner *joiner, const LessonLine *line) {
    if (open_text(joiner->text) == NULL || line->begins_step || line->indent == 0) {
        return false;
    }
    if (line->indent <= joiner->key_line->indent) {
        return !may_be_key(joiner, line) && joiner->file->strings.data[line->whole] != '#';
    }
    return line->key == LESSON_KEY_COUNT ||
           joiner->least_indent[line->key] <= joiner->key_line->indent;
}

static bool is_unspaced(const char *character) {
    const uint32_t code = utf8_decode(character).code;
    return utf8_is_unspaced_letter(code) || utf8_is_wide_mark(code);
}

static void join(Text *text, const char *line) {
    const bool spaced =
        text->length > 0 &&
        !(is_unspaced(line) && is_unspaced(text->data + utf8_previous(text->data, text->length)));
    text_add(text, spaced ? " " : "");
    text_add(text, line);
}

static bool refuse_line(const Joiner *joiner, const LessonLine *line, Error *error) {
    const char *strings = joiner->file->strings.data;
    if (open_text(joiner->text) != NULL && !line->seems_keyed) {
        return error_set(error, _("%s begins with no key; to continue the text above, indent it"),
                         quoted(strings + line->whole));
    }
    fields_choose(strings + line->name, lesson_keys, LESSON_KEY_COUNT, &(int){0}, error);
    return open_text(joiner->text) != NULL &&
           error_set(error,
                     _("%s. To continue the text above, indent this line further than its key"),
                     *error);
}

static bool take_line(Joiner *joiner, const LessonLine *line, Error *error) {
    const char *strings = joiner->file->strings.data;
    LessonText *text = joiner->text;
    if (continues_text(joiner, line)) {
        join(open_text(text), strings + line->whole);
    } else if (line->key != LESSON_KEY_COUNT) {
        text->entries =
            memory_reserve(text->entries, &text->capacity, text->count + 1, sizeof(LessonEntry));
        text->entries[text->count] = (LessonEntry){.key = line->key, .line = line->number};
        text_add(&text->entries[text->count++].value, strings + line->value);
        joiner->key_line = line;
    } else if (strings[line->whole] != '#') {
        return refuse_line(joiner, line, error);
    }
    return open_text(text) == NULL || open_text(text)->length <= TEXT_MAX_BYTES ||
           error_set(error, _("a text can have %d bytes at most"), TEXT_MAX_BYTES);
}

static bool join_lines(LessonText *text, const Lines *file, Error *error) {
    Joiner joiner = {.file = file, .text = text};
    for (size_t i = 0; i < file->count; i++) {
        if (i == 0 || file->lines[i].begins_step) {
            note_indents(&joiner, i);
        }
        if (!take_line(&joiner, &file->lines[i], error)) {
            return error_at_line(error, file->lines[i].number);
        }
    }
    for (size_t i = 0, mark = phrase_mark(); i < text->count; i++, phrase_release(mark)) {
        LessonEntry *entry = &text->entries[i];
        if (!is_prose(entry->key)) {
            text_set(&entry->value, tidied(entry->key, phrase("%s", text_str(&entry->value))));
        }
    }
    return true;
}

bool lesson_text_read(LessonText *text, Bytes file, Error *error) {
    static const FieldFormat format = {
        .kind = "lesson", .version = 2, .handle = gather_line, .is_prose = true};
    Lines lines = {0};
    Error cause = NULL;
    *text = (LessonText){0};
    /* Only joining can word the refusal of a stray line, since that depends on what is above it. */
    const bool gathered = fields_parse(file, &format, &lines, &cause) || lines.ends_in_stray;
    const bool read = gathered && join_lines(text, &lines, &cause);
    free(lines.lines);
    text_finish(&lines.strings);
    return read || error_set(error, "%s", cause);
}

void lesson_text_finish(LessonText *text) {
    for (size_t i = 0; i < text->count; i++) {
        text_finish(&text->entries[i].value);
    }
    free(text->entries);
    *text = (LessonText){0};
}
