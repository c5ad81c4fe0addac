/* `nimsum worksheet`: a page to print, for a skill, a lesson or a lesson file. */
#include <string.h>
#include <unistd.h>

#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "cli/input.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "course/outline.h"
#include "course/quiz.h"
#include "state/game.h"
#include "state/notation.h"
#include "tools/classroom/classroom.h"
#include "tools/classroom/sheet.h"

/* Boards for paper, as inline SVG. */

/* In CSS pixels. */
enum {
    RADIUS = 6,
    PITCH = 14,
    GAP = 6,
    LINE = 17,
    ROW_GAP = 4,
    LETTER = 7,
    LINE_WIDTH = 16 * PITCH
};
enum {
    PIN_PITCH = 16,
    PIN_LINE = 34,
    STAIR_STEP = 10,
    DIGIT = 9,
    BOX = 30,
    BOXES_WIDTH = 10 * BOX
};

/* More stones could not be counted. */
enum { MOST_STONES = QUIZ_LARGEST_HEAP, USUAL_RUN = 5 };

typedef struct {
    Text shapes;
    int width;
    int y;     /* of the top of the present line */
    int label; /* room for a pile's name and size */
} Drawing;

/* The last name is the longest. A size that is too large to draw stands in place of its stones. */
static int label_width(const Position *board) {
    const size_t letters = letters_width(notation_place(board, board->count - 1));
    const size_t figures = strlen(digits(min_u64(position_largest(board), MOST_STONES)));
    return (int)letters * LETTER + GAP + max_int((int)figures, 2) * DIGIT + GAP;
}

static void widen_to(Drawing *drawing, int x) {
    drawing->width = max_int(drawing->width, x);
}

static void add_words(Drawing *drawing, int x, int y, const char *class, const char *words) {
    text_addf(&drawing->shapes, "<text x=\"%d\" y=\"%d\" class=\"%s\">%s</text>", x, y, class,
              words);
}

/* The label is all that a screen reader gets. */
static void write_svg(Text *out, Drawing *drawing, const char *label) {
    text_addf(out,
              "<svg role=\"img\" aria-label=\"%s\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
              "%d\">%s</svg>\n",
              label, drawing->width + 2, drawing->y + 2, drawing->width + 2, drawing->y + 2,
              text_str(&drawing->shapes));
    text_finish(&drawing->shapes);
}

/* With its size, unless that is what a pupil must not see. Returns false if it has no stones to
 * draw. */
static bool begin_pile(Drawing *drawing, int x, const char *name, uint64_t size, bool covered) {
    const bool is_huge = size > MOST_STONES;
    add_words(drawing, x, drawing->y + LINE - 4, "name", name);
    add_words(drawing, x + drawing->label + (is_huge ? 0 : -GAP), drawing->y + LINE - 4,
              is_huge ? "many" : "size", covered ? "?" : digits(size));
    widen_to(drawing, x + drawing->label + (is_huge ? (int)strlen(digits(size)) * DIGIT : 0));
    if (covered) {
        text_addf(&drawing->shapes,
                  "<rect class=\"cover\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                  x + drawing->label, drawing->y + 1, LINE_WIDTH / 2, LINE - 1);
        widen_to(drawing, x + drawing->label + LINE_WIDTH / 2);
    }
    return !covered && !is_huge;
}

/* How many of the stones that are left stand together: fives, or the groups that the step shows. */
static uint64_t next_run(const Problem *problem, uint64_t left) {
    const Position *board = &problem->task.position;
    const uint64_t round = table_round(board);
    if (problem->table != TABLE_CLOSED && round > 0) {
        return min_u64(left, round);
    }
    if (problem->table != TABLE_CLOSED && teaching_of(&board->rules).asks_groups) {
        return bit_value(highest_bit(left));
    }
    return problem->task.kind == TASK_SPLIT ? left : min_u64(left, USUAL_RUN);
}

static void add_stones(Drawing *drawing, int margin, const Problem *problem, uint64_t count) {
    for (int x = 0; count > 0; x += GAP) {
        const uint64_t run = next_run(problem, count);
        for (uint64_t i = 0; i < run; i++, x += PITCH) {
            if (x > 0 && x + (i == 0 ? (int)run : 1) * PITCH > LINE_WIDTH) {
                x = 0;
                drawing->y += LINE;
            }
            text_addf(&drawing->shapes, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>",
                      margin + x + PITCH / 2, drawing->y + LINE / 2 + 1, RADIUS);
            widen_to(drawing, margin + x + PITCH);
        }
        count -= run;
    }
}

static void draw_heaps(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    const size_t covered = problem_covered(problem);
    Drawing drawing = {.label = label_width(board)};
    for (size_t i = 0; i < board->count; i++, drawing.y += LINE + ROW_GAP) {
        if (begin_pile(&drawing, 0, notation_place(board, i), board->piles[i], i == covered)) {
            add_stones(&drawing, drawing.label, problem, board->piles[i]);
        }
    }
    write_svg(out, &drawing,
              covered == NO_INDEX ? say_board_line(board) : _(notation_of(board)->board_label));
}

/* With no gaps, which would split the row. */
static void add_pins(Drawing *drawing, uint64_t count) {
    const int per_line = LINE_WIDTH / PIN_PITCH;
    for (int pin = 0; pin < (int)count; pin++) {
        const int x = drawing->label + pin % per_line * PIN_PITCH + PIN_PITCH / 2;
        drawing->y += pin > 0 && pin % per_line == 0 ? PIN_LINE : 0;
        text_addf(&drawing->shapes,
                  "<path class=\"pin\" d=\"M%d %dc-4 0-4 4-2 7c-4 4-4 9-2 13h8c2-4 2-9-2-13c2-3 "
                  "2-7-2-7z\"/>",
                  x, drawing->y + 1);
        add_words(drawing, x, drawing->y + PIN_LINE - 3, "small", digits((uint64_t)pin + 1));
        widen_to(drawing, x + PIN_PITCH / 2);
    }
}

static void draw_pins(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    Drawing drawing = {.label = label_width(board)};
    for (size_t i = 0; i < board->count; i++, drawing.y += PIN_LINE + ROW_GAP) {
        if (begin_pile(&drawing, 0, notation_place(board, i), board->piles[i], false)) {
            add_pins(&drawing, board->piles[i]);
        }
    }
    write_svg(out, &drawing, say_board_line(board));
}

static void draw_stairs(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    Drawing drawing = {.label = label_width(board)};
    for (size_t i = board->count; i-- > 0;) {
        const int x = (int)(board->count - 1 - i) * STAIR_STEP + 1;
        const int top = drawing.y;
        if (begin_pile(&drawing, x + ROW_GAP, i == 0 ? _("Floor") : notation_place(board, i),
                       board->piles[i], false)) {
            add_stones(&drawing, x + ROW_GAP + drawing.label, problem, board->piles[i]);
        }
        drawing.y += LINE + ROW_GAP;
        text_addf(&drawing.shapes, "<path class=\"stair\" d=\"M%d %dV%dh%d\"/>", x, top,
                  drawing.y - 2, drawing.label + LINE_WIDTH / 2);
        widen_to(&drawing, x + drawing.label + LINE_WIDTH / 2);
    }
    write_svg(out, &drawing, say_board_line(board));
}

/* Steps `*x` on, to the next line if need be. */
static void add_box(Drawing *drawing, int *x, uint64_t number, bool boxed) {
    const int width = max_int(BOX, ((int)strlen(digits(number)) + 1) * DIGIT);
    if (*x + width > BOXES_WIDTH) {
        *x = 0;
        drawing->y += BOX + ROW_GAP;
    }
    if (boxed) {
        text_addf(&drawing->shapes, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"4\"/>",
                  *x + 1, drawing->y + 1, width - ROW_GAP, BOX - 2);
    }
    add_words(drawing, *x + 1 + (width - ROW_GAP) / 2, drawing->y + BOX * 2 / 3, "number",
              digits(number));
    *x += width;
    widen_to(drawing, *x);
}

static void draw_numbers(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    Drawing drawing = {0};
    int x = 0;
    for (size_t i = 0; i < board->count; i++) {
        add_box(&drawing, &x, board->piles[i], true);
    }
    drawing.y += BOX;
    write_svg(out, &drawing, say_board_line(board));
}

enum { SQUARE = 18, LONGEST_STRIP = 32, LONGEST_SIDE = 16 };

static void add_square(Drawing *drawing, int x, int y) {
    text_addf(&drawing->shapes, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", x, y,
              SQUARE, SQUARE);
    widen_to(drawing, x + SQUARE);
}

static void add_piece(Drawing *drawing, int x, int y) {
    text_addf(&drawing->shapes, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>", x + SQUARE / 2,
              y + SQUARE / 2, RADIUS + 1);
}

static void add_as_text(Text *out, const Position *board) {
    text_addf(out, "<p>%s</p>\n", with_slot(say_board_line(board), "\n", "</p><p>"));
}

static void draw_strip(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    const bool turns = rules_look(&board->rules)->style == BOARD_HEADS;
    Drawing drawing = {.y = SQUARE + LINE};
    if (position_largest(board) > LONGEST_STRIP) {
        add_as_text(out, board);
        return;
    }
    for (uint64_t square = 1; square <= position_largest(board); square++) {
        const int x = (int)(square - 1) * SQUARE + 1;
        const bool is_taken = position_find(board, square) != NO_INDEX;
        add_square(&drawing, x, 1);
        if (is_taken) {
            add_piece(&drawing, x, 1);
        }
        add_words(&drawing, x + SQUARE / 2, SQUARE - 5, "small",
                  !turns     ? ""
                  : is_taken ? C_("heads", "H")
                             : C_("tails", "T"));
        add_words(&drawing, x + SQUARE / 2, drawing.y - GAP, "small", digits(square));
    }
    write_svg(out, &drawing, say_board_line(board));
}

static void draw_queen(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    add_as_text(out, board);
    if (position_largest(board) > LONGEST_SIDE) {
        return;
    }
    const int columns = (int)board->piles[0] + 1;
    const int rows = (int)board->piles[1] + 1;
    Drawing drawing = {.y = rows * SQUARE + LINE};
    for (int column = 0; column < columns; column++) {
        add_words(&drawing, (column + 1) * SQUARE + SQUARE / 2, drawing.y - GAP, "small",
                  digits((uint64_t)column));
    }
    for (int row = 0; row < rows; row++) {
        const int y = (rows - 1 - row) * SQUARE + 1;
        add_words(&drawing, SQUARE / 2, y + SQUARE - GAP, "small", digits((uint64_t)row));
        for (int column = 0; column < columns; column++) {
            add_square(&drawing, (column + 1) * SQUARE, y);
        }
    }
    add_piece(&drawing, columns * SQUARE, 1);
    write_svg(out, &drawing, say_board_line(board));
}

static void draw_ration(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    add_as_text(out, board);
    if (board->piles[0] <= MOST_STONES) {
        Drawing drawing = {0};
        add_stones(&drawing, 0, problem, board->piles[0]);
        drawing.y += LINE;
        write_svg(out, &drawing, say_board_line(board));
    }
}

/* The sizes from 1 to that of the one pile, to be ringed. */
static void draw_sizes(Text *out, const Problem *problem) {
    const uint64_t largest = problem->task.position.piles[0];
    Drawing drawing = {0};
    int x = 0;
    for (uint64_t size = 1; size <= largest; size++) {
        add_box(&drawing, &x, size, false);
    }
    drawing.y += BOX;
    write_svg(out, &drawing, phrase("1-%s", digits(largest)));
}

static void draw_board(Text *out, const Problem *problem) {
    static void (*const by_style[BOARD_STYLE_COUNT])(Text *, const Problem *) = {
        [BOARD_SLATE] = draw_numbers, [BOARD_SLATE_ROW] = draw_numbers,
        [BOARD_PINS] = draw_pins,     [BOARD_STAIRCASE] = draw_stairs,
        [BOARD_COINS] = draw_strip,   [BOARD_HEADS] = draw_strip,
        [BOARD_QUEEN] = draw_queen,   [BOARD_RATION] = draw_ration};
    const BoardStyle style = rules_look(&problem->task.position.rules)->style;
    (by_style[style] != NULL ? by_style[style] : draw_heaps)(out, problem);
}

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
        draw_sizes(out, problem);
    } else if (board->count <= MOST_DRAWN_PILES || problem_covered(problem) != NO_INDEX) {
        draw_board(out, problem);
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

static void write_problems(const Sheet *sheet, bool as_key) {
    for (size_t i = 0, mark = phrase_mark(); i < sheet->count; i++, phrase_release(mark)) {
        const Problem *problem = &sheet->problems[i];
        Text out = {0};
        if (!as_key && rules_change(sheet, i)) {
            add_rules(&out, &problem->task.position.rules);
        }
        (as_key ? add_solution : add_problem)(&out, problem);
        output_write(phrase_take(&out));
    }
}

static void write_sheet(const Sheet *sheet) {
    Text out = {0};
    add_head(&out, sheet);
    add_title(&out, sheet, sheet->title.data);
    text_add(&out, "<div class=\"pupil\">\n");
    add_element(&out, "span", "blank", _("Name"));
    add_element(&out, "span", "blank", _("Date"));
    text_add(&out, "</div>\n");
    add_element(&out, "p", "terms", sheet_say_terms(sheet));
    text_add(&out, "<main>\n");
    output_write(phrase_take(&out));
    write_problems(sheet, false);
    text_add(&out, "</main>\n<section class=\"key\">\n");
    add_title(&out, sheet, phrase(_("Answer key: %s"), sheet->title.data));
    add_element(&out, "p", "advice",
                sheet->is_lesson
                    ? _("The words in italics are what the lesson says after each question. Later "
                        "questions build on them, so talk them over as the class goes along.")
                    : "");
    output_write(phrase_take(&out));
    write_problems(sheet, true);
    output_write("</section>\n</body>\n</html>\n");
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
        write_sheet(&sheet);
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
