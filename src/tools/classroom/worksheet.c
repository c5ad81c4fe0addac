/* `nimsum worksheet`: a page to print, for a skill, a lesson or a lesson file. */
#include <string.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"
#include "cli/input.h"
#include "coach/sentences.h"
#include "course/outline.h"
#include "state/rule_option.h"
#include "tools/classroom/sheet.h"
#include "tools/classroom/svg.h"

/* A worksheet as one page of HTML, which has no script and fetches nothing. */

extern const char asset_worksheet[];

enum { MOST_DRAWN_PILES = 20 }; /* more would not fit a page */

/* For the content of an element. No attribute holds a user's text. */
static const char *as_html(const char *text) {
    static const char signs[] = "&<>";
    static const char *const entities[] = {"&amp;", "&lt;", "&gt;"};
    Text out = {0};
    for (; *text != '\0'; text++) {
        const char *sign = strchr(signs, *text);
        if (sign != NULL) {
            text_add(&out, entities[sign - signs]);
        } else {
            text_add_bytes(&out, text, 1);
        }
    }
    return phrase_take(&out);
}

/* All words go through here, and so are escaped. Nothing is added for "". */
static void add_element(Text *out, const char *tag, const char *class, const char *text) {
    if (*text != '\0') {
        text_addf(out, "<%s class=\"%s\">%s</%s>\n", tag, class, as_html(text), tag);
    }
}

static const char *say_seed(const Sheet *sheet) {
    return phrase(_("Seed %s"), digits(sheet->seed));
}

/* The seed goes at the foot of every page too, in browsers that can put it there. */
static void add_head(Text *out, const Sheet *sheet) {
    text_addf(
        out,
        "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta "
        "charset=\"utf-8\">\n<title>%s</title>\n<style>\n%s"
        "@page { @bottom-left { content: \"%s\"; } }\n</style>\n</head>\n<body class=\"%s\">\n",
        language_tag(), as_html(sheet->title.data), asset_worksheet, say_seed(sheet),
        sheet->is_lesson ? "lesson" : "drills");
}

static void add_title(Text *out, const Sheet *sheet, const char *title) {
    text_add(out, "<header>\n");
    add_element(out, "h1", "title", title);
    add_element(out, "p", "seed", say_seed(sheet));
    text_add(out, "</header>\n");
}

static bool rules_change(const Sheet *sheet, size_t at) {
    return at == 0 || strcmp(rule_text_of(&sheet->problems[at].task.position.rules),
                             rule_text_of(&sheet->problems[at - 1].task.position.rules)) != 0;
}

static void add_rules(Text *out, const Rules *rules) {
    text_add(out, "<div class=\"rules\">\n");
    add_element(out, "b", "game", with_stop(say_game(rules)));
    add_element(out, "span", "rule", words_of_rules(rules).full);
    text_add(out, "</div>\n");
}

/* A covered heap is always drawn, since the figures would give it away. */
static void add_picture(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    if (problem->task.kind == TASK_LIST) {
        svg_add_sizes(out, problem);
    } else if (board->count <= MOST_DRAWN_PILES || problem_covered(problem) != NO_INDEX) {
        svg_add_board(out, problem);
    } else {
        text_addf(out, "<p>%s</p>\n", say_board_line(board));
    }
}

static void add_board(Text *out, const Problem *problem) {
    if (problem->task.position.count > 0) {
        text_add(out, "<div class=\"board\">\n");
        add_picture(out, problem);
        add_element(out, "pre", "table", problem_table(problem));
        text_add(out, "</div>\n");
    }
}

static void add_number(Text *out, const Problem *problem) {
    add_element(out, "b", "number", phrase("%zu%.1s", problem->step, &problem->part));
}

static void add_problem(Text *out, const Problem *problem) {
    const TaskKind kind = problem->task.kind;
    text_addf(out, "<div class=\"%s\">\n", kind == TASK_TEXT ? "reading" : "problem");
    add_number(out, problem);
    text_add(out, "<div class=\"words\">\n");
    add_element(out, "p", "say",
                PARAGRAPH(text_str(&problem->say), kind == TASK_TEXT ? text_str(&problem->then)
                                                                     : problem_say_given(problem)));
    add_element(out, "p", "task", problem_say_task(problem));
    text_add(out, "</div>\n");
    add_board(out, problem);
    text_add(out, "<div class=\"room\">");
    for (uint64_t line = 0; kind != TASK_TEXT && line < max_u64(problem->times, 1); line++) {
        text_add(out,
                 kind == TASK_LIST ? "<div class=\"space\"></div>" : "<div class=\"line\"></div>");
    }
    text_add(out, "</div>\n</div>\n");
}

static void add_solution(Text *out, const Problem *problem) {
    if (problem->task.kind == TASK_TEXT) {
        return;
    }
    const Solution solution = problem_solve(problem);
    text_add(out, "<div class=\"solution\">\n");
    add_number(out, problem);
    add_element(out, "p", "answer", solution.answer);
    add_element(out, "pre", "table", solution.table);
    add_element(out, "p", "reason", solution.reason);
    add_element(out, "p", "then", text_str(&problem->then));
    text_add(out, "</div>\n");
}

static void write_problems(const Sheet *sheet, bool as_key, void (*write)(const char *text)) {

    for (size_t i = 0, mark = phrase_mark(); i < sheet->count; i++, phrase_release(mark)) {
        const Problem *problem = &sheet->problems[i];
        Text out = {0};
        if (!as_key && rules_change(sheet, i)) {
            add_rules(&out, &problem->task.position.rules);
        }

        (as_key ? add_solution : add_problem)(&out, problem);
        write(phrase_take(&out));
    }
}

static void html_write_sheet(const Sheet *sheet, void (*write)(const char *text)) {
    Text out = {0};
    add_head(&out, sheet);
    add_title(&out, sheet, sheet->title.data);
    text_add(&out, "<div class=\"pupil\">\n");
    add_element(&out, "span", "blank", _("Name"));
    add_element(&out, "span", "blank", _("Date"));
    text_add(&out, "</div>\n");
    add_element(&out, "p", "terms", sheet_say_terms(sheet));
    text_add(&out, "<main>\n");
    write(phrase_take(&out));
    write_problems(sheet, false, write);
    text_add(&out, "</main>\n<section class=\"key\">\n");
    add_title(&out, sheet, phrase(_("Answer key: %s"), sheet->title.data));
    add_element(&out, "p", "advice",
                sheet->is_lesson
                    ? _("The words in italics are what the lesson says after each question. Later "
                        "questions build on them, so talk them over as the class goes along.")
                    : "");
    write(phrase_take(&out));
    write_problems(sheet, true, write);
    write("</section>\n</body>\n</html>\n");
}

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
