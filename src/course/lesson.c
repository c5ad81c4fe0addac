#include "course/lesson.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "ai/analysis.h"
#include "ai/dealer.h"
#include "base/fields.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "course/lesson_text.h"
#include "course/quiz.h"
#include "course/size_list.h"
#include "course/step.h"
#include "games/registry.h"
#include "state/notation.h"

/* Holds what a lesson's author claims against the board. */

enum { LISTED_MOVES = 5 };

static bool moves_win(const Analysis *analysis, const char *list) {
    for (; *list != '\0'; list += strcspn(list, ";"), list += strspn(list, "; ")) {
        Move move;
        if (!notation_parse_move(analysis->board, squeezed(phrase_of(list, strcspn(list, ";"))),
                                 &move, NULL) ||
            !position_allows(analysis->board, move) || !analysis_move_wins(analysis, move)) {
            return false;
        }
    }
    return true;
}

static const char *say_wins(const Analysis *analysis) {
    const char *moves[LISTED_MOVES];
    size_t count = 0;
    for (Move move = NO_MOVE;
         count < LISTED_MOVES && move_exists(move = analysis_next_win(analysis, move));) {
        moves[count++] = notation_fixed_move(analysis->board, FORM_EXACT, move);
    }
    return joined(moves, count, "; ", "; ");
}

/* NULL if the claim holds. */
static const char *correct(const Task *task, const char *claim) {
    const Analysis analysis = analyse(&task->position);
    const Quiz *quiz = quiz_of(task->kind);
    if (task->kind == TASK_LIST) {
        uint64_t sizes = 0;
        const bool read = size_list_read(&task->position, claim, &sizes, NULL);
        return read && sizes == size_list_lost(&task->position)
                   ? NULL
                   : size_list_say_lost(&task->position);
    }
    if (task->kind == TASK_DECIDE && !analysis.verdict.won) {
        return strcasecmp(claim, "none") == 0 || strcasecmp(claim, "lost") == 0
                   ? NULL
                   /* TRANSLATORS: The slot is the right answer, as a lesson file has it. */
                   : phrase(_("It is: %s"), "none");
    }
    if (task->kind == TASK_MOVE || task->kind == TASK_DECIDE) {
        return moves_win(&analysis, claim) ? NULL : phrase(_("It is: %s"), say_wins(&analysis));
    }
    if (quiz != NULL) {
        uint64_t number = 0;
        const bool read = number_read(quiz->wants_groups ? quiz_run_together(claim) : claim,
                                      UINT64_MAX, &number, NULL);
        return read && quiz->slip(&analysis, number) == NULL ? NULL : quiz->working(&analysis);
    }
    const char *verdict = analysis.verdict.won ? "won" : "lost";
    return strcasecmp(claim, verdict) == 0 ? NULL : phrase(_("It is: %s"), verdict);
}

static uint64_t count_moves(const Position *board, uint64_t most) {
    uint64_t count = 0;
    for (Move move = NO_MOVE;
         count < most && move_exists(move = position_next_move(board, move));) {
        count++;
    }
    return count;
}

/* Checks `answer` and `times`, as far as the step has been read. An error gives the right value. */
static bool answer_key_check(const Step *step, Error *error) {
    if (step->task.position.count == 0) {
        return true;
    }
    const uint64_t most =
        step->task.kind == TASK_EXPLORE ? count_moves(&step->task.position, STEP_MOST_TIMES) : 1;
    if (step->times > most) {
        return error_set(error, _("'times:' can be %s at most on this board"), digits(most));
    }
    const char *right = step->answer.length > 0 ? correct(&step->task, step->answer.data) : NULL;
    return right == NULL ||
           /* TRANSLATORS: The second slot is a sentence that gives the right answer. */
           error_set(error, _("%1$s is not the answer. %2$s"), quoted(step->answer.data), right);
}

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
               answer_key_check(last_step(parser), error);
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
    LessonText text;
    *lesson = (Lesson){0};
    const bool parsed = lesson_text_read(&text, file, error) && read_entries(lesson, &text, error);
    lesson_text_finish(&text);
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
