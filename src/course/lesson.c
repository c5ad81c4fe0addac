#include "course/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "base/fields.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/reading/lexical.h"
#include "base/utf8.h"
#include "course/quiz.h"
#include "games/registry.h"

typedef enum {
    LESSON_TITLE,
    LESSON_ABOUT,
    LESSON_RULES,
    LESSON_WORDS,
    LESSON_STEP,
    LESSON_BOARD,
    LESSON_SHOW,
    LESSON_HEAPS,
    LESSON_LARGEST,
    LESSON_UPTO,
    LESSON_TIMES,
    LESSON_GAMES,
    LESSON_SAY,
    LESSON_TIP,
    LESSON_MISS,
    LESSON_THEN,
    LESSON_ANSWER,
    LESSON_KEY_COUNT,
} LessonKey;

static const char *const lesson_keys[LESSON_KEY_COUNT] = {
    "title", "about", "rules", "words", "step", "board", "show", "heaps", "largest",
    "upto",  "times", "games", "say",   "tip",  "miss",  "then", "answer"};

typedef struct {
    LessonKey key;
    size_t line;
    Text value; /* with the lines that continue it */
} LessonEntry;

typedef struct {
    LessonEntry *entries;
    size_t count;
    size_t capacity;
} LessonText;

/* The first pass turns lines into entries: some begin with a key, and some continue a text. */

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
    return !file->ends_in_stray || error_set(error, "%s", ""); /* refuse_line words it */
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

static bool read_text(LessonText *text, Bytes file, Error *error) {
    static const FieldFormat format = {
        .kind = "lesson", .version = 2, .handle = gather_line, .is_prose = true};
    Lines lines = {0};
    Error cause = NULL;
    /* Only joining can word the refusal of a stray line, since that depends on what is above it. */
    const bool gathered = fields_parse(file, &format, &lines, &cause) || lines.ends_in_stray;
    const bool read = gathered && join_lines(text, &lines, &cause);
    free(lines.lines);
    text_finish(&lines.strings);
    return read || error_set(error, "%s", cause);
}

/* The second pass turns entries into steps. */

static const char *const vocabularies[] = {"plain", "groups", "binary"};
static const char *const tables[] = {"nothing", "groups", "bits", "table"};

typedef struct {
    Lesson *lesson;
    Rules rules; /* these two hold until they are given again */
    Vocabulary vocabulary;
    size_t lines[LESSON_KEY_COUNT]; /* where this step has each key, or 0 */
} LessonParser;

static const char *missing_key(const Step *step) {
    const TaskKind kind = step->task.kind;
    if (step->say.length == 0 || (step->then.length == 0 && kind != TASK_TEXT)) {
        return step->say.length == 0 ? "say" : "then";
    }
    if (step->heaps.count > 0) {
        return step->largest.count == 0 ? "largest" : NULL;
    }
    if (step->largest.count > 0 && kind != TASK_EXAM) {
        return "heaps";
    }
    if (kind == TASK_EXAM || kind == TASK_TEXT || step->task.position.count > 0) {
        return NULL;
    }
    return kind == TASK_LIST ? "upto" : "board";
}

static Step *last_step(const LessonParser *parser) {
    return &parser->lesson->steps[parser->lesson->count - 1];
}

static bool begin_step(LessonParser *parser, const LessonEntry *entry, Error *error) {
    Lesson *lesson = parser->lesson;
    int kind = 0;
    if (!fields_choose(text_str(&entry->value), task_kind_names, TASK_KIND_COUNT, &kind, error)) {
        return false;
    }
    if (lesson->count == MOST_LESSON_STEPS) {
        return error_set(error, _("a lesson can have %d steps at most"), MOST_LESSON_STEPS);
    }
    lesson->steps =
        memory_reserve(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof(Step));
    lesson->steps[lesson->count++] = (Step){
        .task = {.kind = (TaskKind)kind, .position = {.rules = parser->rules}},
        .vocabulary = parser->vocabulary,
        .times = 1,
        .line = entry->line,
    };
    return true;
}

/* A list of numbers up to `most` or, if that is 0, of ways to show the table. */
static bool read_stages(Stages *stages, const char *list, uint64_t most, Error *error) {
    stages->count = 0;
    do {
        const char *word = next_item(&list, ", ");
        int table = 0;
        uint64_t value = 0;
        if (stages->count == STEP_MOST_TIMES) {
            return error_set(error, _("a list can have %d entries at most"), STEP_MOST_TIMES);
        }
        if (most > 0 ? !number_read(word, most, &value, error)
                     : !fields_choose(word, tables, COUNT_OF(tables), &table, error)) {
            return false;
        }
        stages->values[stages->count++] = most > 0 ? value : (uint64_t)table;
    } while (*list != '\0');
    return true;
}

static bool reaches(const Stages *stages, uint64_t least, Error *error) {
    for (size_t i = 0; i < stages->count; i++) {
        if (stages->values[i] < least) {
            return error_set(error, _("each number here must be %s or more"), digits(least));
        }
    }
    return true;
}

static bool read_heaps(Step *step, const char *list, Error *error) {
    const TaskKind kind = step->task.kind;
    const Teaching teaching = teaching_of(&step->task.position.rules);
    const bool single = kind == TASK_SPLIT || kind == TASK_VALUE;
    const bool is_about_play =
        kind == TASK_MOVE || kind == TASK_VERDICT || kind == TASK_DECIDE || kind == TASK_PLAY;
    const bool dealt = is_about_play        ? teaching.fewest_dealt > 0
                       : kind == TASK_VALUE ? teaching.asks_values
                                            : teaching.asks_groups && quiz_of(kind) != NULL;
    if (!dealt) {
        return error_set(error,
                         _("'%s' steps cannot deal their own boards under these rules; give a "
                           "'board:' in place of 'heaps:'"),
                         task_kind_names[kind]);
    }
    return read_stages(&step->heaps, list, single ? 1 : DEALER_MOST_PILES, error) &&
           reaches(&step->heaps,
                   is_about_play ? teaching.fewest_dealt
                   : single      ? 1
                                 : 2,
                   error);
}

static bool read_upto(Step *step, const char *value, Error *error) {
    const Rules rules = step->task.position.rules;
    Stages upto = {.count = 1};
    if (!number_read(value, SIZE_LIST_MOST, &upto.values[0], error) || !reaches(&upto, 2, error)) {
        return false;
    }
    task_finish(&step->task);
    return task_init(&step->task, TASK_LIST, &rules, digits(upto.values[0]), error);
}

static bool read_games(Step *step, const char *list, Error *error) {
    if (step->task.kind != TASK_EXAM) {
        return error_set(error, _("only an exam takes 'games:'"));
    }
    do {
        if (step->game_count == STEP_MOST_TIMES) {
            return error_set(error, _("a list can have %d entries at most"), STEP_MOST_TIMES);
        }
        if (!rule_text_parse(squeezed(next_item(&list, ";")), &step->games[step->game_count++],
                             error)) {
            return false;
        }
        list += strspn(list, "; ");
    } while (*list != '\0');
    return true;
}

static bool set_step_field(LessonParser *parser, LessonKey key, const char *value, Error *error) {
    Step *step = last_step(parser);
    Text *const texts[] = {[LESSON_SAY] = &step->say,
                           [LESSON_TIP] = &step->tip,
                           [LESSON_MISS] = &step->miss,
                           [LESSON_THEN] = &step->then,
                           [LESSON_ANSWER] = &step->answer};
    switch (key) {
    case LESSON_BOARD:
        task_finish(&step->task);
        return task_init(&step->task, step->task.kind, &parser->rules, value, error);
    case LESSON_SHOW:
        return read_stages(&step->shows, value, 0, error);
    case LESSON_HEAPS:
        return read_heaps(step, value, error);
    case LESSON_UPTO:
        return read_upto(step, value, error);
    case LESSON_GAMES:
        return read_games(step, value, error);
    case LESSON_LARGEST:
        return read_stages(&step->largest, value, QUIZ_LARGEST_HEAP, error) &&
               reaches(&step->largest, 3, error);
    case LESSON_TIMES:
        return number_read(value, STEP_MOST_TIMES, &step->times, error) &&
               (step->times > 0 || error_set(error, _("'times:' must be 1 or more")));
    default:
        text_set(texts[key], value);
        step->has_own_tip |= key == LESSON_TIP;
        return true;
    }
}

static bool note_once(LessonParser *parser, const LessonEntry *entry, Error *error) {
    const bool is_first = parser->lines[entry->key] == 0;
    parser->lines[entry->key] = entry->line;
    return is_first ||
           error_set(error, _("'%s:' is given twice in one step"), lesson_keys[entry->key]);
}

static bool check_fit(TaskKind kind, LessonKey key, Error *error) {
    const bool gives_board = key == LESSON_BOARD || key == LESSON_HEAPS || key == LESSON_LARGEST;
    if (kind == TASK_TEXT) {
        return key == LESSON_SAY || key == LESSON_THEN || key == LESSON_BOARD ||
               key == LESSON_SHOW ||
               error_set(error, _("a 'text' step asks nothing, so it takes no '%s:'"),
                         lesson_keys[key]);
    }
    if (kind == TASK_LIST) {
        return !gives_board || error_set(error, _("a 'list' step takes 'upto:' in place of '%s:'"),
                                         lesson_keys[key]);
    }
    return key != LESSON_UPTO || error_set(error, _("only a 'list' step takes 'upto:'"));
}

static bool check_place(LessonParser *parser, const LessonEntry *entry, Error *error) {
    if (parser->lesson->count == 0) {
        return error_set(error, _("'%s:' comes before any 'step:'"), lesson_keys[entry->key]);
    }
    if (!note_once(parser, entry, error) ||
        !check_fit(last_step(parser)->task.kind, entry->key, error)) {
        return false;
    }
    const size_t *lines = parser->lines;
    const bool fixed = lines[LESSON_BOARD] > 0 || lines[LESSON_ANSWER] > 0;
    const bool dealt = lines[LESSON_HEAPS] > 0 || lines[LESSON_LARGEST] > 0 ||
                       last_step(parser)->task.kind == TASK_EXAM;
    return !fixed || !dealt ||
           error_set(error, _("a step that deals its own boards takes no 'board:' or 'answer:'"));
}

static bool set_field(LessonParser *parser, const LessonEntry *entry, Error *error) {
    const char *value = text_str(&entry->value);
    int vocabulary = 0;
    switch (entry->key) {
    case LESSON_TITLE:
    case LESSON_ABOUT:
        text_set(entry->key == LESSON_TITLE ? &parser->lesson->title : &parser->lesson->about,
                 value);
        return true;
    case LESSON_RULES:
        return rule_text_parse(value, &parser->rules, error);
    case LESSON_WORDS:
        if (!fields_choose(value, vocabularies, COUNT_OF(vocabularies), &vocabulary, error)) {
            return false;
        }
        parser->vocabulary = (Vocabulary)vocabulary;
        return true;
    case LESSON_STEP:
        return begin_step(parser, entry, error);
    default:
        return check_place(parser, entry, error) &&
               set_step_field(parser, entry->key, value, error) &&
               step_check_claims(last_step(parser), error);
    }
}

static bool check_step(const LessonParser *parser, Error *error) {
    const Step *step = last_step(parser);
    const char *missing = missing_key(step);
    if (missing != NULL) {
        error_set(error, _("the step that begins at line %1$zu has no '%2$s:'"), step->line,
                  missing);
        return error_at_line(error, step->line);
    }
    return !step_is_dealt(step) || step_can_deal(step, error) ||
           error_at_line(error, (size_t)max_u64(parser->lines[LESSON_LARGEST], step->line));
}

static bool is_setting(const LessonEntry *entry) {
    return entry->key == LESSON_RULES || entry->key == LESSON_WORDS;
}

static bool repeats_earlier(const LessonEntry *entry, const LessonEntry *first) {
    while (first->key != entry->key) {
        first++;
    }
    return first < entry && strcmp(text_str(&first->value), text_str(&entry->value)) == 0;
}

/* The settings among a step's keys hold for all of it, so they are read first. */
static bool read_step(LessonParser *parser, const LessonEntry *entries, size_t count,
                      Error *error) {
    memset(parser->lines, 0, sizeof parser->lines);
    for (const LessonEntry *entry = entries; entry < entries + count; entry++) {
        if (is_setting(entry) && !repeats_earlier(entry, entries) &&
            !(note_once(parser, entry, error) && set_field(parser, entry, error))) {
            return error_at_line(error, entry->line);
        }
    }
    for (const LessonEntry *entry = entries; entry < entries + count; entry++) {
        if (!is_setting(entry) && !set_field(parser, entry, error)) {
            return error_at_line(error, entry->line);
        }
    }
    return check_step(parser, error);
}

static bool belongs_to_step(const LessonEntry *entry) {
    return !is_setting(entry) && entry->key != LESSON_TITLE && entry->key != LESSON_ABOUT;
}

/* From `step:` to the last of that step's own keys. A setting after those is for the next step, if
 * there is one. */
static size_t step_size(const LessonText *text, size_t first) {
    size_t last = first;
    for (size_t i = first + 1; i < text->count; i++) {
        if (text->entries[i].key == LESSON_STEP) {
            return last - first + 1;
        }
        last = belongs_to_step(&text->entries[i]) ? i : last;
    }
    return text->count - first;
}

static bool read_entries(Lesson *lesson, const LessonText *text, Error *error) {
    LessonParser parser = {.lesson = lesson, .rules = {.game = &nim_game}};
    for (size_t at = 0, size = 0; at < text->count; at += size) {
        const LessonEntry *entry = &text->entries[at];
        size = entry->key == LESSON_STEP ? step_size(text, at) : 1;
        if (entry->key == LESSON_STEP) {
            if (!read_step(&parser, entry, size, error)) {
                return false;
            }
        } else if (!set_field(&parser, entry, error)) {
            return error_at_line(error, entry->line);
        }
    }
    if (lesson->title.length == 0 || lesson->count == 0) {
        error_set(error, _("a lesson needs a 'title:' and at least one 'step:'"));
        return error_at_line(error, text->count > 0 ? text->entries[text->count - 1].line : 1);
    }
    return true;
}

bool lesson_parse(Lesson *lesson, Bytes file, Error *error) {
    LessonText text = {0};
    *lesson = (Lesson){0};
    const bool parsed = read_text(&text, file, error) && read_entries(lesson, &text, error);
    for (size_t i = 0; i < text.count; i++) {
        text_finish(&text.entries[i].value);
    }
    free(text.entries);
    return parsed;
}

void lesson_note_boards(const Lesson *lesson, SeenBoards *seen) {
    for (size_t i = 0; i < lesson->count; i++) {
        drill_note(seen, &lesson->steps[i].task.position);
    }
}

void lesson_finish(Lesson *lesson) {
    for (size_t i = 0; i < lesson->count; i++) {
        step_finish(&lesson->steps[i]);
    }
    free(lesson->steps);
    text_finish(&lesson->title);
    text_finish(&lesson->about);
    *lesson = (Lesson){0};
}
