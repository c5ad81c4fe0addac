/* The class, with a row for each pupil. */
#include "base/language.h"
#include "base/letters.h"
#include "base/phrase.h"
#include "coach/sentences.h"
#include "flow/report/pages.h"

/* With these, a row fits 80 columns. */
enum { SHOWN_HOMEWORK = 4, MARK_WIDTH = 7 };

typedef enum { COLUMN_HOMEWORK, COLUMN_LESSONS, COLUMN_SKILLS, COLUMN_RIVALS, COLUMN_COUNT } Column;

static const char *const headings[COLUMN_COUNT] = {
    NC_("heading", "homework"), NC_("heading", "lessons"), NC_("heading", "skills"),
    NC_("heading", "rivals")};

static size_t first_shown(const HomeworkList *class) {
    return class->count - min_size(class->count, SHOWN_HOMEWORK);
}

static const char *letter_of(const HomeworkList *class, size_t index) {
    return phrase("%c", 'A' + (int)(index - first_shown(class)));
}

/* Each count stands in a column as wide as its heading, after the marks. */
static const char *lay_out_row(const char *const counts[COLUMN_COUNT], const char *const *marks,
                               size_t mark_count) {
    Text row = {0};
    for (size_t i = 0; i < mark_count; i++) {
        text_addf(&row, "%s ", letters_flush_left(marks[i], MARK_WIDTH));
    }
    for (Column column = 0; column != COLUMN_RIVALS; column++) {
        text_addf(&row, "%s ",
                  letters_flush_left(counts[column],
                                     (int)letters_width(C_("heading", headings[column]))));
    }
    text_add(&row, counts[COLUMN_RIVALS]);
    return phrase_take(&row);
}

static const char *say_headings(const HomeworkList *class) {
    const char *counts[COLUMN_COUNT];
    const char *marks[SHOWN_HOMEWORK] = {0};
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        counts[column] = C_("heading", headings[column]);
    }
    for (size_t i = first_shown(class); i < class->count; i++) {
        marks[i - first_shown(class)] = letter_of(class, i);
    }
    return lay_out_row(counts, marks, class->count - first_shown(class));
}

static const char *say_mark(Standing standing) {
    if (standing.marks.asked == 0) {
        return standing.done    ? C_("homework", "done")
               : standing.begun ? C_("homework", "begun")
                                : "-";
    }
    return phrase(standing.done ? "%s/%s" : "(%s/%s)", digits(standing.marks.right),
                  digits(standing.marks.asked));
}

static const char *say_row(const Progress *progress, const HomeworkList *class) {
    HomeworkList own;
    homework_of_pupil(&own, progress);
    uint64_t homework = 0;
    for (size_t i = 0; i < own.count; i++) {
        homework += own.items[i].done;
    }
    uint64_t levels = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        levels += standing_level(progress, skill);
    }
    const char *marks[SHOWN_HOMEWORK] = {0};
    for (size_t i = first_shown(class); i < class->count; i++) {
        marks[i - first_shown(class)] =
            say_mark(standing_in_homework(progress, &own, class->items[i].name.data));
    }
    homework_finish(&own);
    const char *counts[COLUMN_COUNT] = {
        digits(homework), digits(standing_count_done(progress, WORK_LESSON)), digits(levels),
        digits(standing_count_done(progress, WORK_RIVAL))};
    return lay_out_row(counts, marks, class->count - first_shown(class));
}

static void add_homework(Scene *page, const HomeworkList *class, size_t pupils) {
    scene_add_item(page, ITEM_HEADING, _("Homework in the table"), "");
    for (size_t i = first_shown(class); i < class->count; i++) {
        scene_add_item(
            page, ITEM_PARAGRAPH,
            /* TRANSLATORS: The first slot is the letter of a column. The numbers count pupils. */
            phrase(_("%1$s is \"%2$s\", finished by %3$zu of %4$zu."), letter_of(class, i),
                   homework_title(class->items[i].name.data), class->items[i].done, pupils),
            "");
    }
    scene_add_item(page, ITEM_PARAGRAPH,
                   _("A mark is the answers right at the first try, out of those asked."), "");
    scene_add_item(page, ITEM_PARAGRAPH, _("Brackets mean that the work is not finished."), "");
    if (first_shown(class) > 0) {
        scene_add_item(page, ITEM_PARAGRAPH,
                       _("For earlier homework, run nimsum report with --player or --csv."), "");
    }
}

void class_table_add(Scene *page, const Roster *roster) {
    HomeworkList class;
    homework_of_class(&class, roster);
    scene_add_item(page, ITEM_HEADING, _("All players"), "");
    scene_add_item(page, ITEM_ROW, "", say_headings(&class));
    for (size_t i = 0, mark = phrase_mark(); i < roster->count; i++, phrase_release(mark)) {
        const Pupil *pupil = &roster->pupils[i];
        scene_add_item(page, ITEM_ROW, text_str(&pupil->name),
                       pupil->is_damaged ? _("cannot be read") : say_row(&pupil->progress, &class));
    }
    scene_add_item(
        page, ITEM_PARAGRAPH,
        phrase(
            _("There are %1$zu lessons to do, %2$d skill levels to gain and %3$zu rivals to beat."),
            standing_count(WORK_LESSON), SKILL_COUNT * SKILL_LEVELS, standing_count(WORK_RIVAL)),
        "");
    if (class.count > 0) {
        add_homework(page, &class, roster->count);
    }
    homework_finish(&class);
    missed_steps_add_for_class(page, roster);
}
