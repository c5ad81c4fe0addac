/* `nimsum worksheet`: a page to print, for a skill, a lesson or a lesson file. */
#include <unistd.h>

#include "base/assets.h"
#include "base/language.h"
#include "cli/input.h"
#include "course/outline.h"
#include "tools/classroom/html.h"

enum { SEEDS = 10000 }; /* short enough to call out to a class */

static Status read_lesson(Lesson *lesson, const char *name, Error *error) {
    if (lesson_find(name) != NO_INDEX) {
        output_word_results();
        return lesson_load(lesson, lesson_find(name), error) ? STATUS_DONE : STATUS_SYSTEM;
    }
    Text content = {0};
    const Status status = lesson_file_read(lesson, &content, name, error);
    text_finish(&content);
    if (status == STATUS_USAGE && access(name, F_OK) != 0) {
        error_set(error, _("%1$s. For a skill, use %2$s"), *error, skill_list());
    }
    return status;
}

static Status compose(Sheet *sheet, const Options *options, Error *error) {
    const char *name = options->operand_count > 0 ? options->operands[0] : NULL;
    if (name == NULL || skill_find(name) != SKILL_COUNT) {
        output_word_results();
        sheet_of_skill(sheet, name != NULL ? skill_find(name) : SKILL_COUNT);
        return STATUS_DONE;
    }
    Lesson lesson;
    const Status status = read_lesson(&lesson, name, error);
    if (status == STATUS_DONE) {
        output_word_results();
        sheet->was_for_the_screen = lesson_find(name) != NO_INDEX;
        sheet_of_lesson(sheet, &lesson);
        lesson_finish(&lesson);
    }
    return status;
}

static Status run_worksheet(const Options *options) {
    Sheet sheet = {.seed = options_has(options, &option_seed) ? options->settings.seating.seed
                                                              : random_fresh_seed() % SEEDS};
    Error error = NULL;
    Status status = compose(&sheet, options, &error);
    if (status != STATUS_DONE) {
        output_error(status, error);
    } else if (isatty(STDOUT_FILENO)) {
        output_word_errors();
        status = output_error(
            STATUS_USAGE, _("a worksheet is a web page, so send it to a file: add '> sheet.html' "
                            "to this command. Then open sheet.html in a browser, and print it"));
    } else {
        html_write_sheet(&sheet, output_write);
    }
    sheet_finish(&sheet);
    return status;
}

static const char *suggest_work(size_t index) {
    if (index < asset_lesson_count || index >= asset_lesson_count + SKILL_COUNT) {
        return index < asset_lesson_count ? lesson_id(index) : NULL;
    }
    const char *skill = skills[index - asset_lesson_count].name;
    return lesson_find(skill) == NO_INDEX ? skill : "";
}

const Verb worksheet_verb = {"worksheet",
                             NC_("argument", "[SKILL|LESSON|FILE]"),
                             1,
                             N_("write a page to print, as HTML"),
                             run_worksheet,
                             .suggest = suggest_work,
                             .is_for_a_browser = true};
