/* The class, with a row for each pupil. */
#include "base/language.h"
#include "base/letters.h"
#include "base/phrase.h"
#include "tools/classroom/pages.h"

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

static uint64_t count_gains(const Progress *progress, WorkKind kind) {
    uint64_t levels = 0;
    for (Skill skill = 0; kind == WORK_SKILL && skill < SKILL_COUNT; skill++) {
        levels += standing_level(progress, skill);
    }
    return kind == WORK_SKILL ? levels : standing_count_done(progress, kind);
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

static void add_line(Scene *page, const char *sentence) {
    scene_add_item(page, ITEM_PARAGRAPH, sentence, "");
}

static void add_homework(Scene *page, const HomeworkList *class, size_t pupils) {
    bool is_numbered = false;
    scene_add_item(page, ITEM_HEADING, _("Homework in the table"), "");
    for (size_t i = first_shown(class); i < class->count; i++) {
        const Homework *homework = &class->items[i];
        add_line(
            page,
            /* TRANSLATORS: The first slot is the letter of a column. The numbers count pupils. */
            phrase(_("%1$s is \"%2$s\", finished by %3$zu of %4$zu."), letter_of(class, i),
                   homework_label(class, homework->name.data), homework->done, pupils));
        is_numbered = is_numbered || homework->is_numbered;
    }
    if (is_numbered) {
        add_line(page, _("Homeworks that have the same title are told apart by a number."));
    }
    add_line(page, _("A mark counts the questions that were right at the first try."));
    add_line(page, _("Brackets mean that the work is not finished."));
    if (first_shown(class) > 0) {
        add_line(page, _("For earlier homework, run nimsum report with --player or --csv."));
    }
}

void class_table_add(Scene *page, const Roster *roster, const HomeworkList *class) {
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
        add_homework(page, class, roster->count);
    }
    missed_steps_add_for_class(page, roster, class);
}
