/* `nimsum report`: what every pupil has done, as a table or as CSV. */
#include <stdlib.h>
#include <string.h>

#include "base/assets.h"
#include "base/fields.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"
#include "characters/stars.h"
#include "course/outline.h"
#include "store/players.h"
#include "tools/classroom/classroom.h"
#include "tools/classroom/roster.h"
#include "ui/line/printed.h"

/* These two are for the kinds that are built in. Lessons are in the order of teaching. */
static size_t standing_count(WorkKind kind) {
    return kind == WORK_LESSON  ? asset_lesson_count
           : kind == WORK_SKILL ? SKILL_COUNT
                                : rival_count();
}

static Standing standing_at(const Progress *progress, WorkKind kind, size_t index) {
    const char *item = kind == WORK_LESSON  ? lesson_id(index)
                       : kind == WORK_SKILL ? skills[index].name
                                            : rival_at(index)->character.id;
    Standing standing = standing_in(progress, marks_name(kind, item));
    standing.item = item;
    if (kind == WORK_SKILL) {
        standing.begun = standing.begun || standing_level(progress, (Skill)index) > 0;
        standing.done = standing_level(progress, (Skill)index) == SKILL_LEVELS;
    } else if (kind == WORK_RIVAL) {
        standing.begun = standing.begun || stars_held(&progress->stars, rival_at(index)) != 0;
        standing.done = stars_has(&progress->stars, rival_at(index), STAR_WON);
    }
    return standing;
}

static void add_line(Scene *page, const char *sentence) {
    scene_add_item(page, ITEM_PARAGRAPH, sentence, "");
}

/* The steps of lessons and homework at which pupils went wrong. */

enum { SHOWN_STEPS = 5 };

typedef struct {
    const char *name; /* these two point into the progress of one pupil who took it */
    const StepMarks *step;
    size_t found;  /* after so many others */
    size_t missed; /* by so many pupils */
    size_t asked;
} SharedStep;

typedef struct {
    SharedStep *items;
    size_t capacity;
    StringSet keys; /* one for each */
} SharedSteps;

static const char *say_task(TaskKind kind, const char *board) {
    static const char *const tasks[TASK_KIND_COUNT] = {
        [TASK_MOVE] = N_("find a winning move"),
        [TASK_VERDICT] = N_("say won or lost"),
        [TASK_SUM] = N_("give the nim-sum"),
        [TASK_VALUE] = N_("give the worth"),
        [TASK_SPLIT] = N_("split into groups"),
        [TASK_LONE] = N_("find the groups with no partner"),
        [TASK_HEAP] = N_("find the heap to change"),
        [TASK_SIZE] = N_("find the heap's new size"),
        [TASK_PLAY] = N_("win a game"),
        [TASK_EXAM] = N_("win whole games"),
        [TASK_DECIDE] = N_("find a winning move or none"),
    };
    if (kind == TASK_LIST && *board != '\0') {
        /* TRANSLATORS: A step's task. The slot is a number. */
        return phrase(_("list the lost sizes up to %s"), board);
    }
    const char *task = tasks[kind] != NULL ? _(tasks[kind]) : task_kind_names[kind];
    /* TRANSLATORS: A step's task, as "find a winning move", and its board, as "3 4 5". */
    return *board != '\0' ? phrase(_("%1$s, on %2$s"), task, board) : task;
}

/* Any rules but plain Nim's are named, as the teacher's file has them. */
static const char *say_question(const char *question) {
    int kind = TASK_TEXT;
    fields_choose(next_part(&question), task_kind_names, TASK_KIND_COUNT, &kind, NULL);
    const char *rules = next_part(&question);
    const char *task = say_task((TaskKind)kind, next_part(&question));
    return *rules == '\0' || strcmp(rules, "nim") == 0 ? task : phrase("%s (%s)", task, rules);
}

static const char *say_step(const HomeworkList *class, const char *name, const StepMarks *step) {
    /* TRANSLATORS: A lesson's title, a step such as 4 or 4b, and that step's task. */
    return phrase(_("\"%1$s\", step %2$s: %3$s."), homework_label(class, name),
                  marks_say_place(step), say_question(step->question));
}

static bool was_missed(const StepMarks *step) {
    return step->number > 0 && step->marks.right < step->marks.asked;
}

static void add_missed_steps(Scene *page, const Progress *progress, const HomeworkList *class) {
    const MarkBook *book = &progress->marks;
    size_t count = 0;
    for (size_t i = 0; i < book->keys.count; i++) {
        for (const StepMarks *step = book->lists[i].steps;
             step < book->lists[i].steps + book->lists[i].count; step++) {
            if (was_missed(step)) {
                if (count++ == 0) {
                    scene_add_item(page, ITEM_HEADING, _("Missed steps"), "");
                }
                add_line(page, say_step(class, book->lists[i].name.data, step));
            }
        }
    }
}

static void count_steps(SharedSteps *shared, const char *work, MarkList list) {
    for (size_t i = 0; i < list.count; i++) {
        const StepMarks *step = &list.steps[i];
        const char *key = phrase("%s\n%zu\n%s", step->question, step->part, work);
        const size_t at = strings_find(&shared->keys, key);
        shared->items =
            memory_reserve(shared->items, &shared->capacity, at + 1, sizeof(SharedStep));
        if (at == shared->keys.count) {
            strings_add(&shared->keys, key);
            shared->items[at] = (SharedStep){list.name.data, step, at, 0, 0};
        }
        if (step->marks.date > shared->items[at].step->marks.date) {
            shared->items[at].step = step; /* whose number is likeliest to be the file's now */
        }
        shared->items[at].missed += was_missed(step) ? 1 : 0;
        shared->items[at].asked += step->marks.asked > 0 ? 1 : 0;
    }
}

/* Of two that as many missed, the one that fewer were asked is the harder. */
static int most_missed_first(const void *left, const void *right) {
    const SharedStep *a = left;
    const SharedStep *b = right;
    if (a->missed != b->missed || a->asked != b->asked) {
        return (a->missed != b->missed ? a->missed > b->missed : a->asked < b->asked) ? -1 : 1;
    }
    const int order = (int)a->step->number - (int)b->step->number;
    return order != 0 ? order : (int)a->found - (int)b->found;
}

static void add_first_few(Scene *page, const SharedSteps *sorted, const HomeworkList *class) {
    for (size_t i = 0; i < min_size(sorted->keys.count, SHOWN_STEPS) && sorted->items[i].missed > 0;
         i++) {
        const SharedStep *step = &sorted->items[i];
        if (i == 0) {
            scene_add_item(page, ITEM_HEADING, _("The steps that most pupils missed"), "");
        }
        /* TRANSLATORS: So many pupils got it wrong. The last slot is a lesson and its step. */
        add_line(page, phrase(_("%1$zu of %2$zu missed %3$s"), step->missed, step->asked,
                              say_step(class, step->name, step->step)));
    }
}

static void add_most_missed(Scene *page, const Roster *roster, const HomeworkList *class) {
    SharedSteps shared = {0};
    for (size_t pupil = 0, mark = phrase_mark(); pupil < roster->count;
         pupil++, phrase_release(mark)) {
        const MarkBook *book = &roster->pupils[pupil].progress.marks;
        for (size_t i = 0; i < book->keys.count; i++) {
            count_steps(&shared, text_str(&book->keys.items[i]), book->lists[i]);
        }
    }
    if (shared.items != NULL) {
        qsort(shared.items, shared.keys.count, sizeof(SharedStep), most_missed_first);
        add_first_few(page, &shared, class);
    }
    free(shared.items);
    strings_finish(&shared.keys);
}

/* The class, with a row for each pupil. */

/* With these, a row fits 80 columns. */
enum { SHOWN_HOMEWORK = 4, MARK_WIDTH = 7 };

static const char *const headings[WORK_KIND_COUNT] = {[WORK_LESSON] = NC_("heading", "lessons"),
                                                      [WORK_SKILL] = NC_("heading", "skills"),
                                                      [WORK_RIVAL] = NC_("heading", "rivals")};

static size_t first_shown(const HomeworkList *class) {
    return class->count - min_size(class->count, SHOWN_HOMEWORK);
}

static const char *letter_of(const HomeworkList *class, size_t index) {
    return phrase("%c", 'A' + (int)(index - first_shown(class)));
}

static const char *say_mark(const Progress *progress, const Homework *homework) {
    const Standing standing = standing_in(progress, homework->name.data);
    if (standing.marks.asked == 0) {
        return standing.done    ? C_("homework", "done")
               : standing.begun ? C_("homework", "begun")
                                : "-";
    }
    return phrase(standing.done ? "%s/%s" : "(%s/%s)", digits(standing.marks.right),
                  digits(standing.marks.asked));
}

/* A skill counts once for each of its levels. */
static uint64_t count_gains(const Progress *progress, WorkKind kind) {
    uint64_t gains = 0;
    for (size_t i = 0; i < standing_count(kind); i++) {
        gains += kind == WORK_SKILL ? standing_level(progress, (Skill)i)
                                    : standing_at(progress, kind, i).done;
    }
    return gains;
}

static void add_cell(Text *row, const char *cell, size_t width) {
    text_addf(row, "%s ", letters_flush_left(cell, (int)width));
}

/* With no progress, the headings. */
static const char *say_row(const Progress *progress, const HomeworkList *class, bool with_gains) {
    Text row = {0};
    for (size_t i = first_shown(class); i < class->count; i++) {
        add_cell(&row,
                 progress != NULL ? say_mark(progress, &class->items[i]) : letter_of(class, i),
                 MARK_WIDTH);
    }
    for (WorkKind kind = WORK_LESSON; with_gains && kind < WORK_KIND_COUNT; kind++) {
        const char *heading = C_("heading", headings[kind]);
        add_cell(&row, progress != NULL ? digits(count_gains(progress, kind)) : heading,
                 letters_width(heading));
    }
    while (row.length > 0 && row.data[row.length - 1] == ' ') {
        row.data[--row.length] = '\0';
    }
    return phrase_take(&row);
}

static void add_legend(Scene *page, const HomeworkList *class, size_t pupils) {
    bool is_numbered = false;
    bool is_unfinished = false;
    scene_add_item(page, ITEM_HEADING, _("Homework in the table"), "");
    for (size_t i = first_shown(class); i < class->count; i++) {
        const Homework *homework = &class->items[i];
        add_line(
            page,
            /* TRANSLATORS: The first slot is the letter of a column. The numbers count pupils. */
            phrase(_("%1$s is \"%2$s\", finished by %3$zu of %4$zu."), letter_of(class, i),
                   homework_label(class, homework->name.data), homework->done, pupils));
        is_numbered = is_numbered || homework->is_numbered;
        is_unfinished = is_unfinished || homework->done < pupils;
    }
    if (is_numbered) {
        add_line(page, _("Homeworks that have the same title are told apart by a number."));
    }
    add_line(page, _("A mark counts the questions that were right at the first try."));
    if (is_unfinished) {
        add_line(page, _("Brackets mean that the work is not finished."));
    }
    if (first_shown(class) > 0) {
        add_line(page, _("For earlier homework, run nimsum report with --player or --csv."));
    }
}

static void add_class_table(Scene *page, const Roster *roster, const HomeworkList *class) {
    bool with_gains = false;
    for (size_t i = 0; i < roster->count; i++) {
        with_gains = with_gains || roster->pupils[i].has_folder;
    }
    scene_add_item(page, ITEM_HEADING, _("All players"), "");
    scene_add_item(page, ITEM_ROW, "", say_row(NULL, class, with_gains));
    for (size_t i = 0, mark = phrase_mark(); i < roster->count; i++, phrase_release(mark)) {
        const Pupil *pupil = &roster->pupils[i];
        scene_add_item(page, ITEM_ROW, text_str(&pupil->name),
                       say_row(&pupil->progress, class, pupil->has_folder));
    }
    if (with_gains) {
        add_line(page, phrase(_("There are %1$zu lessons to do, %2$d skill levels to gain and "
                                "%3$zu rivals to beat."),
                              standing_count(WORK_LESSON), SKILL_COUNT * SKILL_LEVELS,
                              standing_count(WORK_RIVAL)));
    }
    if (class->count > 0) {
        add_legend(page, class, roster->count);
    }
}

static void write_table(const Roster *roster, const HomeworkList *class) {
    Scene page = {.kind = SCENE_PAGE};
    add_class_table(&page, roster, class);
    add_most_missed(&page, roster, class);
    line_print_news(&page, false);
    scene_finish(&page);
}

/* One pupil, with a row for each piece of work. */

enum { DONE_WIDTH = 4 };

/* A table whose heading waits for its first row. */
typedef struct {
    Scene *page;
    const char *heading; /* NULL once it has been added */
    const char *counted;
} Table;

static const char *in_column(const char *cell, const char *heading, int least) {
    return letters_flush_left(cell, max_int((int)letters_width(heading), least));
}

static const char *lay_out_row(const Table *table, const char *done, const char *mark,
                               const char *hints, const char *date) {
    return phrase("%s %s %s %s", in_column(done, C_("heading", "done"), DONE_WIDTH),
                  in_column(mark, table->counted, MARK_WIDTH),
                  in_column(hints, C_("heading", "hints"), 0), date);
}

static void add_row(Table *table, const char *label, const Standing *standing) {
    const Marks *marks = &standing->marks;
    if (table->heading != NULL) {
        scene_add_item(table->page, ITEM_HEADING, table->heading, "");
        scene_add_item(table->page, ITEM_ROW, "",
                       lay_out_row(table, C_("heading", "done"), table->counted,
                                   C_("heading", "hints"), C_("heading", "date")));
        table->heading = NULL;
    }
    scene_add_item(table->page, ITEM_ROW, label,
                   lay_out_row(table, standing->done ? C_("done", "yes") : C_("done", "no"),
                               marks->asked > 0
                                   ? phrase("%s/%s", digits(marks->right), digits(marks->asked))
                                   : "-",
                               marks->asked + marks->hints > 0 ? digits(marks->hints) : "-",
                               marks->date > 0 ? date_text(marks->date) : "-"));
}

static void add_homework_rows(Table table, const Progress *progress, const HomeworkList *class) {
    for (size_t i = 0; i < class->count; i++) {
        Standing standing;
        if (standing_in_homework(progress, class, i, &standing)) {
            add_row(&table, standing.item, &standing);
        }
    }
}

static const char *label_of(const Progress *progress, WorkKind kind, size_t index) {
    if (kind == WORK_LESSON) {
        return lesson_title(index);
    }
    return kind == WORK_SKILL
               ? phrase(_("%1$s, level %2$u"), skill_title((Skill)index),
                        standing_level(progress, (Skill)index))
               : list_with_commas(
                     (const char *[]){
                         rival_name(rival_at(index)),
                         stars_say_row(stars_held(&progress->stars, rival_at(index)), true)},
                     2);
}

static void add_kind(Table table, const Progress *progress, WorkKind kind) {
    for (size_t i = 0; i < standing_count(kind); i++) {
        const Standing standing = standing_at(progress, kind, i);
        if (standing.begun) {
            add_row(&table, label_of(progress, kind, i), &standing);
        }
    }
}

static void line_up_tables(ListScene *list) {
    int widest = 0;
    for (size_t i = 0; i < list->count; i++) {
        widest = max_int(widest, list->items[i].label_width);
    }
    for (size_t i = 0; i < list->count; i++) {
        list->items[i].label_width = widest;
    }
}

static void write_in_full(const Pupil *pupil, const HomeworkList *class) {
    const Progress *progress = &pupil->progress;
    Scene page = {.kind = SCENE_PAGE};
    scene_set_title(&page, text_str(&pupil->name));
    add_homework_rows((Table){&page, _("Homework"), C_("heading", "right")}, progress, class);
    add_kind((Table){&page, _("Lessons"), C_("heading", "right")}, progress, WORK_LESSON);
    add_kind((Table){&page, _("Skills"), C_("heading", "right")}, progress, WORK_SKILL);
    add_kind((Table){&page, _("Rivals"), C_("heading", "won")}, progress, WORK_RIVAL);
    line_up_tables(&page.list);
    add_missed_steps(&page, progress, class);
    if (page.list.count == 0) {
        add_line(&page, _("This player has not begun a lesson, a drill or a challenge."));
    }
    line_print_news(&page, false);
    scene_finish(&page);
}

/* A row for each pupil and piece of work, as CSV. */

static const Option option_csv = {
    "--csv", NULL, .help = N_("report: print a table for a spreadsheet"), .is_for_a_script = true};

static bool starts_formula(const char *text) {
    const char first = *squeezed(narrowed(text));
    return first != '\0' && strchr("=+-@", first) != NULL;
}

/* An apostrophe keeps a spreadsheet from running a formula. One that parts fields at semicolons
 * takes no notice of our quotes, so whatever follows a semicolon may begin a field too. */
static const char *csv_text(const char *text) {
    const bool is_quoted = strpbrk(text, ",;\"") != NULL;
    Text field = {0};
    text_add(&field, is_quoted ? "\"" : "");
    text_add(&field, starts_formula(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        text_add(&field, *text == '"' ? "\"" : "");
        text_add_bytes(&field, text, 1);
        text_add(&field,
                 *text == ';' && starts_formula(text + 1 + strspn(text + 1, " \"")) ? "'" : "");
    }
    text_add(&field, is_quoted ? "\"" : "");
    return phrase_take(&field);
}

/* Where nothing was counted the cells are empty, so that they do not pull an average down. */
static void write_row(const char *player, WorkKind kind, const Standing *standing) {
    const Marks *marks = &standing->marks;
    output_write(phrase(
        "%s,%s,%s,%s,%s,%s\r\n", player, work_kind_names[kind],
        kind == WORK_HOMEWORK ? csv_text(standing->item) : standing->item,
        standing->done ? "yes" : "no",
        marks->asked + marks->hints > 0
            ? phrase("%s,%s,%s", digits(marks->right), digits(marks->asked), digits(marks->hints))
            : ",,",
        marks->date > 0 ? date_text(marks->date) : ""));
}

static void write_rows(const Pupil *pupil, const HomeworkList *class) {
    const char *player = csv_text(text_str(&pupil->name));
    Standing standing;
    for (size_t i = 0; i < class->count; i++) {
        if (standing_in_homework(&pupil->progress, class, i, &standing)) {
            write_row(player, WORK_HOMEWORK, &standing);
        }
    }
    for (WorkKind kind = WORK_LESSON; pupil->has_folder && kind < WORK_KIND_COUNT; kind++) {
        for (size_t i = 0; i < standing_count(kind); i++) {
            standing = standing_at(&pupil->progress, kind, i);
            write_row(player, kind, &standing);
        }
    }
}

/* The command. */

/* Or "" if the pupil's files agree about that work. */
static const char *say_dispute(const Pupil *pupil, MarkList list, const HomeworkList *class) {
    const char *places = "";
    size_t count = 0;
    for (size_t i = 0; i < list.count; i++) {
        if (list.steps[i].is_disputed) {
            places = list_with_commas((const char *[]){places, marks_say_place(&list.steps[i])}, 2);
            count++;
        }
    }
    return count == 0
               ? ""
               /* TRANSLATORS: A pupil, a lesson's title, and the numbers of its steps. */
               : phrase(ngettext("%1$s has two different answers in \"%2$s\", at step %3$s. The "
                                 "earlier one counts, or on the same day the lower.",
                                 "%1$s has two different answers in \"%2$s\", at steps %3$s. The "
                                 "earlier ones count, or on the same day the lower.",
                                 count),
                        text_str(&pupil->name), homework_label(class, list.name.data), places);
}

static bool is_wanted(const Pupil *pupil, const Options *options) {
    return *options->player.name == '\0' ||
           players_match(text_str(&pupil->name), options->player.name);
}

/* A spreadsheet has no place for them. */
static void write_disputes(const Roster *roster, const HomeworkList *class,
                           const Options *options) {
    const bool is_csv = options_has(options, &option_csv);
    if (is_csv) {
        output_word_errors();
    }
    for (const Pupil *pupil = roster->pupils; pupil < roster->pupils + roster->count; pupil++) {
        const size_t count = is_wanted(pupil, options) ? pupil->progress.marks.keys.count : 0;
        for (size_t i = 0; i < count; i++) {
            const char *dispute = say_dispute(pupil, pupil->progress.marks.lists[i], class);
            if (*dispute != '\0' && is_csv) {
                output_error(STATUS_DONE, dispute);
            } else if (*dispute != '\0') {
                output_write_line(dispute);
            }
        }
    }
}

static void write_pupils(const Roster *roster, const HomeworkList *class, const Options *options,
                         void (*write)(const Pupil *pupil, const HomeworkList *class)) {
    for (size_t i = 0, mark = phrase_mark(); i < roster->count && !output_failed();
         i++, phrase_release(mark)) {
        if (is_wanted(&roster->pupils[i], options)) {
            write(&roster->pupils[i], class);
        }
    }
}

static bool has_pupil(const Roster *roster, const char *name) {
    bool found = false;
    for (size_t i = 0; i < roster->count; i++) {
        found = found || players_match(text_str(&roster->pupils[i].name), name);
    }
    return found;
}

static Status write_report(const Roster *roster, const Options *options) {
    const char *name = options->player.name;
    if (*name != '\0' && !has_pupil(roster, name)) {
        return output_error(
            STATUS_USAGE,
            phrase(_("there is no player called %s; leave out --player to see them all"),
                   quoted(name)));
    }
    HomeworkList class;
    homework_of_class(&class, roster);
    output_word_results();
    if (options_has(options, &option_csv)) {
        output_write("\uFEFFplayer,kind,item,done,right,asked,hints,date\r\n");
        write_pupils(roster, &class, options, write_rows);
    } else if (*name != '\0') {
        write_pupils(roster, &class, options, write_in_full);
    } else if (roster->count > 0) {
        write_table(roster, &class);
    } else if (roster->faults.count == 0) {
        output_write_line(
            _("Nobody has played here yet. To read work that was handed in, name its folder."));
    }
    write_disputes(roster, &class, options);
    homework_finish(&class);
    return STATUS_DONE;
}

/* Faults come last, where a long table does not scroll them away. */
static Status run_report(const Options *options) {
    Roster roster = {0};
    if (options->operand_count == 0) {
        output_word_results();
        const char *unnamed = _("(no name)");
        output_word_errors();
        roster_add_own(&roster, unnamed);
    }
    for (size_t i = 0, mark = phrase_mark(); i < options->operand_count;
         i++, phrase_release(mark)) {
        roster_add(&roster, options->operands[i]);
    }
    roster_sort(&roster);
    Status status = write_report(&roster, options);
    for (size_t i = 0; i < roster.doubts.count; i++) {
        output_error(status, roster.doubts.items[i].data);
    }
    for (size_t i = 0; i < roster.faults.count; i++) {
        status = output_error(status == STATUS_DONE ? STATUS_SYSTEM : status,
                              roster.faults.items[i].data);
    }
    roster_finish(&roster);
    return status;
}

const Verb report_verb = {"report",   NC_("argument", "[FILE|FOLDER...]"),
                          SIZE_MAX,   N_("show what every player has done"),
                          run_report, .options = {&option_csv}};
