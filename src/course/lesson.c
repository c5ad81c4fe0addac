#include "course/lesson.h"

#include <stdlib.h>
#include <string.h>

#include "ai/dealer.h"
#include "base/fields.h"
#include "base/memory.h"
#include "base/number.h"
#include "course/answer_key.h"
#include "course/quiz.h"
#include "games/registry.h"
#include "games/rule_text.h"

typedef enum {
    KEY_TITLE,
    KEY_ABOUT,
    KEY_RULES,
    KEY_WORDS,
    KEY_STEP,
    KEY_BOARD, /* from here on, keys belong to a step */
    KEY_SHOW,
    KEY_HEAPS,
    KEY_LARGEST,
    KEY_TIMES,
    KEY_GAMES,
    KEY_SAY,
    KEY_TIP,
    KEY_MISS,
    KEY_THEN,
    KEY_ANSWER,
} LessonKey;

static const char *const keys[] = {"title", "about", "rules",   "words", "step",  "board",
                                   "show",  "heaps", "largest", "times", "games", "say",
                                   "tip",   "miss",  "then",    "answer"};
static const char *const vocabularies[] = {"plain", "groups", "binary"};
static const char *const tables[] = {"nothing", "groups", "bits", "table"};

enum { MOST_STEPS = 200, TEXT_MAX_BYTES = 2000 };

/* `rules` and `words` hold for the steps that follow them. */
typedef struct {
    Lesson *lesson;
    Rules rules;
    Vocabulary vocabulary;
    unsigned seen;   /* a bit for each key of this step */
    Text *open_text; /* what an indented line continues */
} LessonParser;

static const char *missing_key(const Step *step) {
    const bool exam = step->task.kind == TASK_EXAM;
    if (step->say.length == 0 || step->then.length == 0) {
        return step->say.length == 0 ? "say" : "then";
    }
    if (step_is_dealt(step)) {
        return step->largest.count == 0 ? "largest" : NULL;
    }
    return !exam && step->task.position.count == 0 ? "board" : NULL;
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
    if (lesson->count == MOST_STEPS) {
        return error_set(error, "a lesson can have %d steps at most", MOST_STEPS);
    }
    parser->seen = 0;
    lesson->steps =
        memory_reserve(lesson->steps, &lesson->capacity, lesson->count + 1, sizeof(Step));
    lesson->steps[lesson->count++] = (Step){
        .task = {.kind = (TaskKind)kind, .position = {.rules = parser->rules}},
        .vocabulary = parser->vocabulary,
        .in_lesson = true,
        .is_retried = true,
        .times = 1,
        .line = field->line,
    };
    const Quiz *quiz = quiz_of((TaskKind)kind);
    text_set(&lesson->steps[lesson->count - 1].tip, quiz != NULL ? quiz->tip : "");
    return true;
}

static bool open_text(LessonParser *parser, Text *text, const char *value) {
    parser->open_text = text;
    text_set(text, value);
    return true;
}

/* A list of numbers up to `most` or, if that is 0, of ways to show the table. */
static bool read_stages(Stages *stages, const char *list, uint64_t most, Error *error) {
    stages->count = 0;
    do {
        const char *word = phrase_of(list, strcspn(list, ", "));
        int table = 0;
        uint64_t value = 0;
        if (stages->count == STEP_MOST_TIMES) {
            return error_set(error, "a list can have %d entries at most", STEP_MOST_TIMES);
        }
        if (most > 0 ? !number_read(word, most, &value, error)
                     : !fields_choose(word, tables, COUNT_OF(tables), &table, error)) {
            return false;
        }
        stages->values[stages->count++] = most > 0 ? value : (uint64_t)table;
        list += strlen(word);
        list += strspn(list, ", ");
    } while (*list != '\0');
    return true;
}

static bool reaches(const Stages *stages, uint64_t least, Error *error) {
    for (size_t i = 0; i < stages->count; i++) {
        if (stages->values[i] < least) {
            return error_set(error, "each number here must be %s or more", digits(least));
        }
    }
    return true;
}

/* Within these bounds the dealer can always find both a won board and a lost one. */
static bool read_heaps(Step *step, const char *list, Error *error) {
    const TaskKind kind = step->task.kind;
    const Game *game = step->task.position.rules.game;
    const bool single = kind == TASK_SPLIT || kind == TASK_VALUE;
    const bool dealt = kind == TASK_VALUE ? task_has_values(&step->task)
                       : game->plays_as != NULL
                           ? kind == TASK_MOVE || kind == TASK_VERDICT
                           : kind < TASK_PLAY && task_is_plain_nim(&step->task);
    if (!dealt) {
        return error_set(error, "boards are dealt only for a single question about plain Nim, or "
                                "for a move, verdict or value in a game that is Nim in disguise");
    }
    return read_stages(&step->heaps, list, single ? 1 : DEALER_MOST_PILES, error) &&
           reaches(&step->heaps,
                   single                ? 1
                   : game->places_matter ? 4
                                         : 2,
                   error);
}

static bool read_games(Step *step, const char *list, Error *error) {
    if (step->task.kind != TASK_EXAM) {
        return error_set(error, "only an exam takes 'games:'");
    }
    do {
        if (step->game_count == STEP_MOST_TIMES) {
            return error_set(error, "a list can have %d entries at most", STEP_MOST_TIMES);
        }
        const char *rules = phrase_of(list, strcspn(list, ";"));
        if (!rule_text_parse(squeezed(rules), &step->games[step->game_count++], error)) {
            return false;
        }
        list += strlen(rules);
        list += strspn(list, "; ");
    } while (*list != '\0');
    return true;
}

static bool set_step_field(LessonParser *parser, LessonKey key, const char *value, Error *error) {
    Step *step = &parser->lesson->steps[parser->lesson->count - 1];
    Text *const texts[] = {&step->say, &step->tip, &step->miss, &step->then, &step->answer};
    switch (key) {
    case KEY_BOARD:
        task_finish(&step->task);
        return task_init(&step->task, step->task.kind, &parser->rules, value, error);
    case KEY_SHOW:
        return read_stages(&step->shows, value, 0, error);
    case KEY_HEAPS:
        return read_heaps(step, value, error);
    case KEY_GAMES:
        return read_games(step, value, error);
    case KEY_LARGEST:
        return read_stages(&step->largest, value, QUIZ_LARGEST_HEAP, error) &&
               reaches(&step->largest, 3, error);
    case KEY_TIMES:
        return number_read(value, STEP_MOST_TIMES, &step->times, error) &&
               (step->times > 0 || error_set(error, "'times:' must be 1 or more"));
    default:
        return open_text(parser, texts[key - KEY_SAY], value);
    }
}

static bool check_place(LessonParser *parser, LessonKey key, Error *error) {
    const unsigned fixed = 1U << KEY_BOARD | 1U << KEY_ANSWER;
    const unsigned dealt = 1U << KEY_HEAPS | 1U << KEY_LARGEST;
    if (parser->lesson->count == 0) {
        return error_set(error, "'%s:' comes before any 'step:'", keys[key]);
    }
    if (has_bit(parser->seen, (int)key)) {
        return error_set(error, "'%s:' is given twice in one step", keys[key]);
    }
    parser->seen |= 1U << key;
    const bool is_exam = parser->lesson->steps[parser->lesson->count - 1].task.kind == TASK_EXAM;
    return (parser->seen & fixed) == 0 || ((parser->seen & dealt) == 0 && !is_exam) ||
           error_set(error, "a step that deals its own boards takes no 'board:' or 'answer:'");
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
        return rule_text_parse(value, &parser->rules, error);
    case KEY_WORDS:
        if (!fields_choose(value, vocabularies, COUNT_OF(vocabularies), &vocabulary, error)) {
            return false;
        }
        parser->vocabulary = (Vocabulary)vocabulary;
        return true;
    case KEY_STEP:
        return begin_step(parser, field, error);
    default:
        return check_place(parser, key, error) && set_step_field(parser, key, value, error) &&
               answer_key_check(&parser->lesson->steps[parser->lesson->count - 1], error);
    }
}

/* An indented line continues a text, unless it begins with a key. */
static bool handle_field(void *context, const Field *field, Error *error) {
    LessonParser *parser = context;
    int key = 0;
    const bool keyed =
        field->has_key && fields_choose(field->key, keys, COUNT_OF(keys), &key, NULL);
    if (field->indented && !keyed && parser->open_text != NULL) {
        text_addf(parser->open_text, parser->open_text->length > 0 ? " %s" : "%s", field->whole);
        if (parser->lesson->count > 0 &&
            !answer_key_check(&parser->lesson->steps[parser->lesson->count - 1], error)) {
            return false;
        }
    } else {
        parser->open_text = NULL;
        if (!fields_choose(field->key, keys, COUNT_OF(keys), &key, error) ||
            !set_field(parser, (LessonKey)key, field, error)) {
            return false;
        }
    }
    return parser->open_text == NULL || parser->open_text->length <= TEXT_MAX_BYTES ||
           error_set(error, "a text can have %d bytes at most", TEXT_MAX_BYTES);
}

static bool check_lesson(void *context, Error *error) {
    const Lesson *lesson = ((const LessonParser *)context)->lesson;
    if (lesson->title.length == 0 || lesson->count == 0) {
        return error_set(error, "a lesson needs a 'title:' and at least one 'step:'");
    }
    return check_last_step(lesson, error);
}

bool lesson_parse(Lesson *lesson, Bytes text, Error *error) {
    static const FieldFormat format = {"lesson", 1, handle_field, check_lesson, true};
    *lesson = (Lesson){0};
    LessonParser parser = {.lesson = lesson, .rules = {.game = &nim_game}};
    return fields_parse(text, &format, &parser, error);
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
