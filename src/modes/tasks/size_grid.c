#include "modes/tasks/size_grid.h"

#include <stdlib.h>
#include <string.h>

#include "app/board.h"
#include "base/language.h"
#include "course/quiz.h"
#include "ui/steering/steer.h"
#include "ui/terminal/paint.h"
#include "ui/widgets/pixels.h"

const Command command_check = {
    {'c'}, NC_("command", "check"), .help = N_("check your answer"), .needs_screen = true};
const Command command_none_fits = {
    {'n'}, NC_("command", "none"), .help = N_("say that there is none")};
const Command command_cell = {.word = NULL};

void size_grid_select(Activity *owner, SizeGrid *grid, uint64_t size) {
    grid->selected = size;
    board_tell(
        &owner->scene,
        app_either(owner->app, size_list_say_moves(owner->scene.board.analysis.board, size), ""));
}

void size_grid_ask(Activity *owner, SizeGrid *grid) {
    Scene *scene = &owner->scene;
    board_ask(scene, ASK_OWN, _("Mark each lost size, and then press c to check."));
    board_add_choice(scene, &command_check, command_with_key(&command_check, _("check my answer")));
    board_add_choice(scene, &command_none_fits,
                     command_with_key(&command_none_fits, _("none is lost")));
    size_grid_select(owner, grid, grid->selected);
}

enum { MOST_COLUMNS = 12, LARGE_FROM = 40 };

typedef struct {
    int width;
    int height;
    int scale; /* of its number */
} CellShape;

/* The smallest has no box, and so shows its mark as a letter. */
static const CellShape shapes[] = {{14, 5, 1}, {8, 3, 0}, {6, 3, 0}, {5, 1, 0}};

static void draw_boxed(Rect cell, int scale, uint64_t size, bool marked, bool selected) {
    const Role role = marked ? ROLE_HINT : ROLE_STRONG;
    paint_box(cell,
              selected ? ROLE_SEAT_ONE | STYLE_BOLD
              : marked ? ROLE_HINT
                       : ROLE_FAINT,
              selected);
    if (scale > 0) {
        const int width = pixels_text_size(strlen(digits(size)), scale).width;
        pixels_text(rect_centred(cell, width, 1).x, cell.y + 1, scale, role, digits(size));
    } else {
        paint_centred(cell.x, cell.y + 1, cell.width, role, digits(size));
    }
    paint_centred(cell.x, cell.y + cell.height - 1, cell.width,
                  ROLE_HINT | STYLE_BOLD | STYLE_INVERSE,
                  marked ? command_label(&command_lost) : "");
}

static void draw_bare(Rect cell, uint64_t size, bool marked, bool selected) {
    paint_text(cell.x, cell.y, ROLE_SEAT_ONE | STYLE_BOLD, selected ? "[   ]" : "");
    paint_text(cell.x + 1, cell.y, marked ? ROLE_HINT | STYLE_BOLD | STYLE_INVERSE : ROLE_PLAIN,
               phrase("%2s%s", digits(size), marked ? "L" : " "));
}

/* Rows are as even as can be, and no longer than can be taken in. */
static int count_columns(int count, Rect area, CellShape shape) {
    const int most = clamp_int(area.width / shape.width, 1, MOST_COLUMNS);
    const int rows = (count - 1) / most + 1;
    return (count - 1) / rows + 1;
}

static CellShape choose_shape(const Frame *frame, Rect area, int count) {
    const int height = min_int(area.height, frame->steady_rows);
    size_t at = frame->screen.height >= LARGE_FROM && !theme_is_ascii() ? 0 : 1;
    while (at + 1 < COUNT_OF(shapes) &&
           ((count - 1) / count_columns(count, area, shapes[at]) + 1) * shapes[at].height >
               height) {
        at++;
    }
    return shapes[at];
}

static void draw(Frame *frame, Rect area) {
    const SizeGrid *grid = frame->scene->subject;
    const BoardScene *scene = &frame->scene->board;
    const int count = (int)scene->analysis.board->piles[0];
    const CellShape shape = choose_shape(frame, area, count);
    const int columns = frame->columns = count_columns(count, area, shape);
    const int rows = (count - 1) / columns + 1;
    const int shown = clamp_int(area.height / shape.height, 1, rows);
    const int selected_row = ((int)grid->selected - 1) / columns;
    const int first = frame_scroll(frame, rows, shown, selected_row, selected_row);
    const Rect block = rect_centred(area, columns * shape.width, shown * shape.height);
    for (int i = first * columns; i < min_int(count, (first + shown) * columns); i++) {
        const uint64_t size = (uint64_t)i + 1;
        const Rect cell = {block.x + i % columns * shape.width,
                           block.y + (i / columns - first) * shape.height, shape.width,
                           shape.height};
        const bool marked = has_bit(grid->marked, i + 1);
        if (shape.height > 1) {
            draw_boxed(cell, shape.scale, size, marked, size == grid->selected);
        } else {
            draw_bare(cell, size, marked, size == grid->selected);
        }
        if (scene->question.ask == ASK_OWN) {
            frame_add_hit(frame, (Hit){.area = cell,
                                       .kind = HIT_COMMAND,
                                       .command = &command_cell,
                                       .index = (size_t)size});
        }
    }
    frame_draw_scrollbar(frame, (Rect){block.x + block.width, block.y, 1, block.height});
}

static const Keymap size_keys = {
    .guides = {
        {{STEER_LEFT, STEER_UP, STEER_DOWN, STEER_RIGHT},
         NC_("key bar", "size"),
         N_("choose a size")},
        {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type a size")},
        {{STEER_CONFIRM}, NC_("key bar", "mark"), N_("mark it, or unmark it")},
    }};

/* Typing "4 8 12 " marks those three, since a space is as good as Enter. */
static void steer_sizes(App *app, const Frame *frame, Steer steer, int key) {
    Scene *scene = app_scene(app);
    const int count = (int)scene->board.analysis.board->piles[0];
    int size = (int)((const SizeGrid *)scene->subject)->selected;
    if (steer == STEER_DIGIT || steer == STEER_RUB_OUT) {
        steer_type(&scene->view, steer, key);
        if (strtoull(scene->view.typed, NULL, 10) > (uint64_t)count) {
            scene->view.typed[0] = '\0'; /* the next number has begun */
            steer_type(&scene->view, steer, key);
        }
        size = scene->view.typed[0] != '\0' ? (int)strtol(scene->view.typed, NULL, 10) : size;
    } else {
        scene->view.typed[0] = '\0';
        size += (steer == STEER_RIGHT) - (steer == STEER_LEFT) +
                steer_travel(steer, 1, count) * frame->columns;
    }
    scene->view.scrolled_away = false;
    size = clamp_int(size, 1, count);
    dispatch(app, &(Action){.command = steer == STEER_CONFIRM ? &command_cell : &command_go_to,
                            .index = (size_t)size});
}

static const char *say_prompt(const Scene *scene) {
    return phrase(_("Type the lost sizes from 1 to %s, with spaces between, or none."),
                  digits(scene->board.analysis.board->piles[0]));
}

static bool read_sizes(const Scene *scene, const char *line, Action *action, Error *error) {
    action->command = &command_answer;
    return size_list_read(scene->board.analysis.board, line, &action->number, error);
}

const Presenter size_grid_presenter = {draw, .keys = &size_keys, .steer = steer_sizes,
                                       .prompt = say_prompt, .read = read_sizes};
