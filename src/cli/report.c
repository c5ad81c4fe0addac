/* `nimsum report`: what every pupil has done, as a table or as CSV. */
#include <string.h>

#include "base/language.h"
#include "base/letters.h"
#include "base/phrase.h"
#include "cli/line.h"
#include "cli/options.h"
#include "flow/report/pages.h"

/* An apostrophe keeps a spreadsheet from running a formula. Some locales part fields at a
 * semicolon, so that is quoted too. */
static const char *csv_text(const char *text) {
    const char first = *squeezed(narrowed(text));
    const bool is_quoted = strpbrk(text, ",;\"") != NULL;
    Text field = {0};
    text_add(&field, is_quoted ? "\"" : "");
    text_add(&field, first != '\0' && strchr("=+-@", first) != NULL ? "'" : "");
    for (; *text != '\0'; text++) {
        text_add(&field, *text == '"' ? "\"" : "");
        text_add_bytes(&field, text, 1);
    }
    text_add(&field, is_quoted ? "\"" : "");
    return phrase_take(&field);
}

typedef struct {
    const char *player;
    WorkKind kind;
} RowStart;

/* Where nothing was counted the cells are empty, so that they do not pull an average down. */
static void write_row(void *context, const Standing *standing) {
    const RowStart *start = context;
    const Marks *marks = &standing->marks;
    output_write(phrase(
        "%s,%s,%s,%s,%s,%s\r\n", start->player, work_kind_names[start->kind],
        start->kind == WORK_HOMEWORK ? csv_text(standing->item) : standing->item,
        standing->done ? "yes" : "no",
        marks->asked + marks->hints > 0
            ? phrase("%s,%s,%s", digits(marks->right), digits(marks->asked), digits(marks->hints))
            : ",,",
        marks->date > 0 ? date_text(marks->date) : ""));
}

static void write_rows(const Pupil *pupil, const HomeworkList *class) {
    RowStart start = {csv_text(text_str(&pupil->name)), WORK_HOMEWORK};
    standing_visit_homework(&pupil->progress, class, write_row, &start);
    for (start.kind = WORK_LESSON; start.kind < WORK_KIND_COUNT; start.kind++) {
        for (size_t i = 0; i < standing_count(start.kind); i++) {
            const Standing standing = standing_at(&pupil->progress, start.kind, i);
            write_row(&start, &standing);
        }
    }
}

static void write_in_full(const Pupil *pupil, const HomeworkList *class) {
    Scene page = {.kind = SCENE_PAGE};
    scene_set_title(&page, text_str(&pupil->name));
    pupil_page_add(&page, &pupil->progress, class);
    if (page.list.count == 0) {
        scene_add_item(&page, ITEM_PARAGRAPH,
                       _("This player has not begun a lesson, a drill or a challenge."), "");
    }
    line_print_news(&page, false);
    scene_finish(&page);
}

static void write_table(const Roster *roster) {
    Scene page = {.kind = SCENE_PAGE};
    class_table_add(&page, roster);
    line_print_news(&page, false);
    scene_finish(&page);
}

/* `name` is "" for everyone. */
static void write_pupils(const Roster *roster, const char *name,
                         void (*write)(const Pupil *pupil, const HomeworkList *class)) {
    HomeworkList class;
    homework_of_class(&class, roster);
    for (size_t i = 0, mark = phrase_mark(); i < roster->count && !output_failed();
         i++, phrase_release(mark)) {
        const Pupil *pupil = &roster->pupils[i];
        if (!pupil->is_damaged && (*name == '\0' || roster_is_called(pupil, name))) {
            write(pupil, &class);
        }
    }
    homework_finish(&class);
}

static bool has_pupil(const Roster *roster, const char *name) {
    bool found = false;
    for (size_t i = 0; i < roster->count; i++) {
        found = found || roster_is_called(&roster->pupils[i], name);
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
    output_word_results();
    if (options_has(options, OPTION_CSV)) {
        output_write("\uFEFFplayer,kind,item,done,right,asked,hints,date\r\n");
        write_pupils(roster, name, write_rows);
    } else if (*name != '\0') {
        write_pupils(roster, name, write_in_full);
    } else if (roster->count > 0) {
        write_table(roster);
    } else if (roster->faults.count == 0) {
        output_write_line(_("Nobody has played here yet. Pupils give their names with --player."));
    }
    return STATUS_DONE;
}

/* Faults come last, where a long table does not scroll them away. */
Status run_report(const Options *options) {
    Roster roster = {0};
    if (options->operand_count == 0) {
        output_word_results();
        const char *unnamed = _("(no name)");
        output_word_errors();
        roster_add_own(&roster, unnamed);
    }
    for (size_t i = 0, mark = phrase_mark(); i < options->operand_count;
         i++, phrase_release(mark)) {
        roster_add_folder(&roster, options->operands[i]);
    }
    roster_load(&roster);
    Status status = write_report(&roster, options);
    for (size_t i = 0; i < roster.faults.count; i++) {
        status = output_error(status == STATUS_DONE ? STATUS_SYSTEM : status,
                              roster.faults.items[i].data);
    }
    roster_finish(&roster);
    return status;
}
