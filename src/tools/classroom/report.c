/* `nimsum report`: what every pupil has done, as a table or as CSV. */
#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/text.h"
#include "cli/usage.h"
#include "store/players.h"
#include "tools/classroom/report_pages.h"
#include "tools/classroom/roster.h"
#include "ui/line/printed.h"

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

static void write_table(const Roster *roster, const HomeworkList *class) {
    Scene page = {.kind = SCENE_PAGE};
    class_table_add(&page, roster, class);
    line_print_news(&page, false);
    scene_finish(&page);
}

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
