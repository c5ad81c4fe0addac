#include "course/lesson.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/assets.h"
#include "base/fields.h"
#include "base/memory.h"
#include "base/number.h"
#include "coach/review.h"
#include "games/registry.h"

typedef enum {
    KEY_TITLE,
    KEY_ABOUT,
    KEY_RULES,
    KEY_WORDS,
    KEY_STEP,
    KEY_BOARD, /* from here on, keys belong to a step */
    KEY_SHOW,
    KEY_TIMES,
    KEY_SAY,
    KEY_TIP,
    KEY_THEN,
    KEY_ANSWER,
} LessonKey;

static const char *const keys[] = {"title", "about", "rules", "words", "step", "board",
                                   "show",  "times", "say",   "tip",   "then", "answer"};
static const char *const vocabularies[] = {"plain", "groups", "binary"};
static const char *const tables[] = {"nothing", "groups", "bits", "table"};

/* `rules` and `words` hold for the steps that follow them. */
typedef struct {
    Lesson *lesson;
    Rules rules;
    Vocabulary vocabulary;
    Text *open_text; /* what an indented line continues */
} LessonParser;

static const char *missing_key(const Step *step) {
    const bool exam = step->task.kind == TASK_EXAM;
    if (step->say.length == 0 || step->then.length == 0) {
        return step->say.length == 0 ? "say" : "then";
    }
    if (!exam && step->task.position.count == 0) {
        return "board";
    }
    if (!exam && (step->answer.length == 0 || step->tip.length == 0)) {
        return step->answer.length == 0 ? "answer" : "tip";
    }
    return NULL;
}

static bool check_last_step(const Lesson *lesson, Error *error) {
    const Step *step = lesson->count > 0 ? &lesson->steps[lesson->count - 1] : NULL;
    const char *missing = step != NULL ? missing_key(step) : NULL;
    return missing == NULL ||
           error_set(error, "the step that begins at line %zu has no '%s:'", step->line, missing);
}

static bool begin_step(LessonParser *parser, const Field *field, Error *error) {
    Lesson *lesson = parser->lesson;
    int kind = 0;
    if (!check_last_step(lesson, error) ||
        !fields_choose(field->value, task_kind_names, TASK_KIND_COUNT, &kind, error)) {
        return false;
    }
    lesson->steps =
        memory_reserve(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof(Step));
    lesson->steps[lesson->count++] = (Step){
        .task = {.kind = (TaskKind)kind, .position = {.rules = parser->rules}},
        .vocabulary = parser->vocabulary,
        .times = 1,
        .line = field->line,
    };
    return true;
}

static bool open_text(LessonParser *parser, Text *text, const char *value) {
    parser->open_text = text;
    text_set(text, value);
    return true;
}

static bool set_step_field(LessonParser *parser, LessonKey key, const char *value, Error *error) {
    Step *step = &parser->lesson->steps[parser->lesson->count - 1];
    Text *const texts[] = {&step->say, &step->tip, &step->then, &step->answer};
    int table = 0;
    switch (key) {
    case KEY_BOARD:
        task_finish(&step->task);
        return task_init(&step->task, step->task.kind, &parser->rules, value, error);
    case KEY_SHOW:
        if (!fields_choose(value, tables, COUNT_OF(tables), &table, error)) {
            return false;
        }
        step->show = (TableMode)table;
        return true;
    case KEY_TIMES:
        return number_read(value, STEP_MOST_TIMES, &step->times, error) &&
               (step->times > 0 || error_set(error, "'times:' must be 1 or more"));
    default:
        return open_text(parser, texts[key - KEY_SAY], value);
    }
}

static bool set_field(LessonParser *parser, LessonKey key, const Field *field, Error *error) {
    const char *value = field->value;
    int vocabulary = 0;
    switch (key) {
    case KEY_TITLE:
        return open_text(parser, &parser->lesson->title, value);
    case KEY_ABOUT:
        return open_text(parser, &parser->lesson->about, value);
    case KEY_RULES:
        return registry_parse_rules(value, &parser->rules, error);
    case KEY_WORDS:
        if (!fields_choose(value, vocabularies, COUNT_OF(vocabularies), &vocabulary, error)) {
            return false;
        }
        parser->vocabulary = (Vocabulary)vocabulary;
        return true;
    case KEY_STEP:
        return begin_step(parser, field, error);
    default:
        return parser->lesson->count > 0
                   ? set_step_field(parser, key, value, error)
                   : error_set(error, "'%s:' comes before any 'step:'", keys[key]);
    }
}

static bool handle_field(void *context, const Field *field, Error *error) {
    LessonParser *parser = context;
    if (field->indented && parser->open_text != NULL) {
        text_addf(parser->open_text, " %s", field->whole);
        return true;
    }
    parser->open_text = NULL;
    int key = 0;
    return fields_choose(field->key, keys, COUNT_OF(keys), &key, error) &&
           set_field(parser, (LessonKey)key, field, error);
}

static bool check_lesson(void *context, Error *error) {
    const Lesson *lesson = ((const LessonParser *)context)->lesson;
    if (lesson->title.length == 0 || lesson->about.length == 0 || lesson->count == 0) {
        return error_set(error, "a lesson needs a 'title:', an 'about:' and at least one 'step:'");
    }
    return check_last_step(lesson, error);
}

bool lesson_parse(Lesson *lesson, const char *text, Error *error) {
    static const FieldFormat format = {.handle = handle_field, .complete = check_lesson};
    *lesson = (Lesson){0};
    LessonParser parser = {.lesson = lesson, .rules = {.game = &nim_game}};
    return fields_parse((Bytes){text, strlen(text)}, &format, &parser, error);
}

void step_from_task(Step *step, const Task *task, const char *origin, Vocabulary vocabulary) {
    *step = (Step){.task = *task,
                   .vocabulary = task->kind == TASK_SUM ? VOCABULARY_BINARY : vocabulary};
    const char *question = words_of(&task->position)->task;
    if (task->kind == TASK_VERDICT) {
        question =
            "It is your move, and both sides will play their best. Is the position won or lost?";
    } else if (task->kind == TASK_SUM) {
        question = "What is the nim-sum of these heaps?";
        text_add(&step->tip, "Find the columns of the table with an odd number of 1s, and add up "
                             "the sizes that stand over them. Lesson 5 explains why.");
    }
    text_add(&step->say, PARAGRAPH(origin, question));
}

void step_finish(Step *step) {
    task_finish(&step->task);
    text_finish(&step->say);
    text_finish(&step->tip);
    text_finish(&step->then);
    text_finish(&step->answer);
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

const char *lesson_id(size_t index) {
    const char *name = asset_lessons[index].name;
    return name + strspn(name, "0123456789-");
}

size_t lesson_find(const char *name) {
    uint64_t number = 0;
    if (number_parse(name, strlen(name), asset_lesson_count, &number) == NUMBER_OK) {
        return number > 0 ? (size_t)number - 1 : NO_INDEX;
    }
    for (size_t i = 0; i < asset_lesson_count; i++) {
        if (strcasecmp(name, lesson_id(i)) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

size_t lesson_for_loss(const Match *match) {
    Review review;
    review_init(&review, match);
    size_t last = 0;
    for (size_t played = 0; played < review.moves; played++) {
        last = review_is_mistake(&review, played) ? played : last;
    }
    review_finish(&review);
    Match then;
    match_copy(&then, match, last);
    const Analysis analysis = analyse(match_position(&then));
    const size_t index = lesson_find(words_of(analysis.board)->lesson(&analysis));
    match_finish(&then);
    return index;
}

const char *lesson_title(size_t index) {
    Lesson lesson;
    lesson_parse(&lesson, asset_lessons[index].text, NULL);
    const char *title = phrase_take(&lesson.title);
    lesson_finish(&lesson);
    return title;
}
