#include "tools/classroom/svg.h"

#include <string.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/text.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "course/quiz.h"
#include "state/notation.h"
#include "tools/classroom/sheet.h"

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

static void reach(Drawing *drawing, int x) {
    drawing->width = max_int(drawing->width, x);
}

static void add_words(Drawing *drawing, int x, int y, const char *class, const char *words) {
    text_addf(&drawing->shapes, "<text x=\"%d\" y=\"%d\" class=\"%s\">%s</text>", x, y, class,
              words);
}

/* The label is all that a screen reader gets. */
static void finish(Text *out, Drawing *drawing, const char *label) {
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
    reach(drawing, x + drawing->label + (is_huge ? (int)strlen(digits(size)) * DIGIT : 0));
    if (covered) {
        text_addf(&drawing->shapes,
                  "<rect class=\"cover\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>",
                  x + drawing->label, drawing->y + 1, LINE_WIDTH / 2, LINE - 1);
        reach(drawing, x + drawing->label + LINE_WIDTH / 2);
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
            reach(drawing, margin + x + PITCH);
        }
        count -= run;
    }
}

static void svg_add_heaps(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    const size_t covered = problem_covered(problem);
    Drawing drawing = {.label = label_width(board)};
    for (size_t i = 0; i < board->count; i++, drawing.y += LINE + ROW_GAP) {
        if (begin_pile(&drawing, 0, notation_place(board, i), board->piles[i], i == covered)) {
            add_stones(&drawing, drawing.label, problem, board->piles[i]);
        }
    }
    finish(out, &drawing,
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
        reach(drawing, x + PIN_PITCH / 2);
    }
}

static void svg_add_pins(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    Drawing drawing = {.label = label_width(board)};
    for (size_t i = 0; i < board->count; i++, drawing.y += PIN_LINE + ROW_GAP) {
        if (begin_pile(&drawing, 0, notation_place(board, i), board->piles[i], false)) {
            add_pins(&drawing, board->piles[i]);
        }
    }
    finish(out, &drawing, say_board_line(board));
}

static void svg_add_stairs(Text *out, const Problem *problem) {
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
        reach(&drawing, x + drawing.label + LINE_WIDTH / 2);
    }
    finish(out, &drawing, say_board_line(board));
}

/* Steps `*x` on, to the next line if need be. */
static void add_number(Drawing *drawing, int *x, uint64_t number, bool boxed) {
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
    reach(drawing, *x);
}

static void svg_add_numbers(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    Drawing drawing = {0};
    int x = 0;
    for (size_t i = 0; i < board->count; i++) {
        add_number(&drawing, &x, board->piles[i], true);
    }
    drawing.y += BOX;
    finish(out, &drawing, say_board_line(board));
}

enum { SQUARE = 18, LONGEST_STRIP = 32, LONGEST_SIDE = 16 };

static void add_square(Drawing *drawing, int x, int y) {
    text_addf(&drawing->shapes, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"/>", x, y,
              SQUARE, SQUARE);
    reach(drawing, x + SQUARE);
}

static void add_piece(Drawing *drawing, int x, int y) {
    text_addf(&drawing->shapes, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"/>", x + SQUARE / 2,
              y + SQUARE / 2, RADIUS + 1);
}

static void add_as_text(Text *out, const Position *board) {
    text_addf(out, "<p>%s</p>\n", with_slot(say_board_line(board), "\n", "</p><p>"));
}

static void svg_add_strip(Text *out, const Problem *problem) {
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
    finish(out, &drawing, say_board_line(board));
}

static void svg_add_queen(Text *out, const Problem *problem) {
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
    finish(out, &drawing, say_board_line(board));
}

static void svg_add_ration(Text *out, const Problem *problem) {
    const Position *board = &problem->task.position;
    add_as_text(out, board);
    if (board->piles[0] <= MOST_STONES) {
        Drawing drawing = {0};
        add_stones(&drawing, 0, problem, board->piles[0]);
        drawing.y += LINE;
        finish(out, &drawing, say_board_line(board));
    }
}

void svg_add_sizes(Text *out, const Problem *problem) {
    const uint64_t largest = problem->task.position.piles[0];
    Drawing drawing = {0};
    int x = 0;
    for (uint64_t size = 1; size <= largest; size++) {
        add_number(&drawing, &x, size, false);
    }
    drawing.y += BOX;
    finish(out, &drawing, phrase("1-%s", digits(largest)));
}

void svg_add_board(Text *out, const Problem *problem) {
    static void (*const by_style[BOARD_STYLE_COUNT])(Text *, const Problem *) = {
        [BOARD_SLATE] = svg_add_numbers, [BOARD_SLATE_ROW] = svg_add_numbers,
        [BOARD_PINS] = svg_add_pins,     [BOARD_STAIRCASE] = svg_add_stairs,
        [BOARD_COINS] = svg_add_strip,   [BOARD_HEADS] = svg_add_strip,
        [BOARD_QUEEN] = svg_add_queen,   [BOARD_RATION] = svg_add_ration};
    const BoardStyle style = rules_look(&problem->task.position.rules)->style;
    (by_style[style] != NULL ? by_style[style] : svg_add_heaps)(out, problem);
}
