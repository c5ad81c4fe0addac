/* The row of things to click under a board: choices, tools or digits. */
#include "base/phrase.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/terminal/paint.h"

enum { BUTTON_PADDING = 4, WIDE_ROW = 46, NARROW_BUTTONS = 4 };

int button_draw(Frame *frame, int x, int y, const char *label, bool selected, int key) {
    const Style style = selected ? ROLE_STONE | STYLE_INVERSE | STYLE_BOLD : ROLE_STONE;
    const int end = paint_text(x, y, style, label);
    frame_add_hit(frame, (Hit){.area = {x, y, end - x, 1}, .kind = HIT_KEY, .key = key});
    return end;
}

static int labels_width(const Question *question, size_t first, size_t count) {
    int width = 0;
    for (size_t i = first; i < first + count; i++) {
        width += paint_width(text_str(&question->choices[i].label));
    }
    return width;
}

static size_t first_in_view(const Question *question, size_t shown) {
    const size_t selection = question->selected != NO_INDEX ? question->selected : 0;
    return selection >= shown ? selection + 1 - shown : 0;
}

/* Two always show, even if they are long names and have to overlap. */
static size_t count_in_view(const Question *question, int room) {
    size_t shown =
        min_size(question->choice_count, room < WIDE_ROW ? NARROW_BUTTONS : MOST_CHOICES);
    while (shown > 2 &&
           labels_width(question, first_in_view(question, shown), shown) + 3 * (int)shown - 1 >
               room) {
        shown--;
    }
    return shown;
}

/* A narrow screen loses the padding, and shows only the buttons round the selected one. */
static void draw_choices(Frame *frame, Rect row) {
    const BoardScene *scene = &frame->scene->board;
    const size_t shown = count_in_view(&scene->question, row.width);
    const size_t first = first_in_view(&scene->question, shown);
    const int count = (int)shown;
    const int labels = labels_width(&scene->question, first, shown);
    const bool padded = labels + count * (BUTTON_PADDING + 2) <= row.width;
    const int width = labels + count * (padded ? BUTTON_PADDING + 2 : 3) - (padded ? 2 : 1);
    int x = rect_centred(row, width, 1).x;
    for (size_t i = first; i < first + shown; i++) {
        const Choice *choice = &scene->question.choices[i];
        const bool selected = i == scene->question.selected;
        const char *pad = padded ? " " : "";
        const char *label = phrase("%s%s%s%s%s", selected ? "[" : " ", pad,
                                   text_str(&choice->label), pad, selected ? "]" : " ");
        x = width > row.width ? row.x + (int)(i - first) * row.width / max_int(count, 1)
                              : x; /* long names overlap */
        x = button_draw(frame, x, row.y, label, selected, choice->command->keys[0]) +
            (padded ? 2 : 1);
    }
}

/* Where their words do not fit, the tools show only their keys. */
static void draw_tools(Frame *frame, Rect row) {
    const Question *question = &frame->scene->board.question;
    int width = 0;
    for (size_t i = 0; i < question->choice_count; i++) {
        width += paint_width(text_str(&question->choices[i].label)) + 2;
    }
    const bool terse = width > row.width;
    int x = rect_centred(row, terse ? 4 * (int)question->choice_count : width, 1).x;
    for (size_t i = 0; i < question->choice_count; i++) {
        const int key = question->choices[i].command->keys[0];
        const char *name = command_key_name(key);
        const int end = button_draw(
            frame, x, row.y, phrase(" %s ", terse ? name : text_str(&question->choices[i].label)),
            false, key);
        paint_text(x + 1, row.y, ROLE_STONE | STYLE_BOLD | STYLE_INVERSE, name);
        x = end + (terse ? 1 : 0);
    }
}

static const char *say_rub_out(void) {
    return phrase(" %s", command_key_name(PRESS_BACKSPACE));
}

int buttons_digits_width(const char *pad) {
    return 3 * paint_width(pad) + paint_width(say_rub_out());
}

void buttons_draw_digits(Frame *frame, int x, int y, const char *pad) {
    for (const char *digit = pad; *digit != '\0'; digit++) {
        x = button_draw(frame, x, y, phrase(" %c ", *digit), false, *digit);
    }
    button_draw(frame, x, y, say_rub_out(), false, PRESS_BACKSPACE);
}

/* So that a number can be given with the mouse alone. */
static void draw_digit_pad(Frame *frame, Rect row) {
    static const char pad[] = "1234567890";
    buttons_draw_digits(frame, rect_centred(row, buttons_digits_width(pad), 1).x, row.y, pad);
}

void buttons_draw(Frame *frame, Rect *area, int gap) {
    const Question *question = &frame->scene->board.question;
    void (*const draw_own)(Frame *, Rect) =
        question->ask == ASK_OWN ? frame->scene->presenter->draw_buttons : NULL;
    if (question->ask == ASK_NUMBER || draw_own != NULL) {
        (draw_own != NULL ? draw_own : draw_digit_pad)(frame, rect_cut_bottom(area, 1));
    } else if (question->ask == ASK_CHOICE || question->choice_count > 0) {
        (question->ask == ASK_CHOICE ? draw_choices : draw_tools)(frame, rect_cut_bottom(area, 1));
    } else {
        return;
    }
    rect_cut_bottom(area, gap);
}
