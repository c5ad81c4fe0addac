/* One pupil, with a row for each piece of work. */
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/phrase.h"
#include "characters/stars.h"
#include "course/outline.h"
#include "tools/classroom/pages.h"

enum { DONE_WIDTH = 4, MARK_WIDTH = 7 };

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

static void add_homework(Table table, const Progress *progress, const HomeworkList *class) {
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
                     (const char *[]){rival_name(rival_at(index)),
                                      stars_say_held(&progress->stars, rival_at(index), true)},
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

void pupil_page_add(Scene *page, const Progress *progress, const HomeworkList *class) {
    add_homework((Table){page, _("Homework"), C_("heading", "right")}, progress, class);
    add_kind((Table){page, _("Lessons"), C_("heading", "right")}, progress, WORK_LESSON);
    add_kind((Table){page, _("Skills"), C_("heading", "right")}, progress, WORK_SKILL);
    add_kind((Table){page, _("Rivals"), C_("heading", "won")}, progress, WORK_RIVAL);
    line_up_tables(&page->list);
    missed_steps_add_for_pupil(page, progress, class);
}
