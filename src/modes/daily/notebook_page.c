#include "modes/daily/notebook_page.h"

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "modes/daily/note_pictures.h"
#include "modes/daily/notebook.h"
#include "modes/daily/sphinx.h"
#include "ui/line/printed.h"
#include "ui/presenter.h"
#include "ui/screens/draw.h"
#include "ui/steering/steer.h"

typedef struct {
    Activity activity;
    Notebook notebook;
    Match match; /* on one heap, of the size that is selected */
} NotebookPage;

static uint64_t selected_size(const Scene *scene) {
    return scene->board.analysis.board->piles[0];
}

static bool asks_worths(const Scene *scene) {
    return ((const Notebook *)scene->subject)->likeness == ALIKE_BY_WORTH;
}

/* No daily game has a worth above 5. */
static void draw_note_pad(Frame *frame, Rect row) {
    static const char worths[] = "012345";
    if (asks_worths(frame->scene)) {
        buttons_draw_digits(frame, rect_centred(row, buttons_digits_width(worths), 1).x, row.y,
                            worths);
    } else {
        buttons_draw_tools(frame, row);
    }
}

static const Keymap note_keys = {
    .guides = {
        {{STEER_UP, STEER_DOWN}, NC_("key bar", "size"), N_("choose a size")},
        {{STEER_DIGIT}, NULL, N_("write down its worth")},
        {{STEER_RUB_OUT}, NULL, N_("rub out the note")},
        {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("scroll its moves")},
    }};

/* The nearest that the riddle needs, in that direction; or else this one. */
static uint64_t step_from(const Notebook *notebook, uint64_t size, int step) {
    for (int next = (int)size + step; next > 0 && next <= NOTEBOOK_SIZES; next += step) {
        if (has_bit(notebook->needed, next)) {
            return (uint64_t)next;
        }
    }
    return size;
}

static void steer_notebook(App *app, const Frame *frame, Steer steer, int key) {
    Scene *scene = app_scene(app);
    const uint64_t size = selected_size(scene);
    const int step =
        (steer == STEER_DOWN || steer == STEER_RIGHT) - (steer == STEER_UP || steer == STEER_LEFT);
    if (steer == STEER_CONFIRM && notebook_first_gap(scene->subject) == 0) {
        dispatch_command(app, &command_play_riddle);
    } else if (steer == STEER_DIGIT) {
        dispatch(app, &(Action){.command = &command_answer, .number = (uint64_t)(key - '0')});
    } else if (steer == STEER_RUB_OUT) {
        dispatch(app,
                 &(Action){.command = &command_note, .text = PARAGRAPH(digits(size), "blank")});
    } else if (step != 0) {
        dispatch(app, &(Action){.command = &command_go_to,
                                .index = (size_t)step_from(scene->subject, size, step)});
    } else {
        steer_scroll(scene, frame, steer_travel(steer, frame->page, frame->most_scroll));
    }
}

static const char *say_worth_method(const Notebook *notebook, uint64_t size) {
    Reach reach;
    reach_init_at(&reach, &notebook->riddle.rules, size);
    bool is_covered = true;
    bool splits = false;
    for (size_t i = 0; i < reach.count; i++) {
        is_covered = is_covered && notebook_covers(notebook, &reach.items[i]);
        splits = splits || reach.items[i].change.parts > 1;
    }
    const char *reached =
        phrase(_("This heap can reach worth %s."), reach_say_worths(&reach, list_with_or));
    reach_finish(&reach);
    return PARAGRAPH(is_covered ? reached : "",
                     _("Its worth is the first of 0, 1, 2 and so on that it cannot reach. Heaps of "
                       "one worth reach the same smaller ones, so each can copy the other."),
                     splits ? _("A split is worked out for you, and it is not adding.") : "");
}

static const char *say_method(const Notebook *notebook, uint64_t size) {
    const Position heap = POSITION_OF_ONE(notebook->riddle.rules, &size);
    const bool by_worth = notebook->likeness == ALIKE_BY_WORTH;
    if (position_is_over(&heap)) {
        return PARAGRAPH(_("Whoever has no move loses."),
                         by_worth ? _("A lost size is worth 0.") : "");
    }
    if (by_worth) {
        return say_worth_method(notebook, size);
    }
    return pairing_can_split(&heap)
               ? _("Pretend that it is your turn. If one of your moves leaves only lost sizes, or "
                   "twins, then this size is won. If none does, it is lost.")
               : _("Pretend that it is your turn. If one of your moves leaves the other player a "
                   "lost size, then this size is won. If none does, it is lost.");
}

/* The method is told once, or until a size has a move to use it on. */
static bool print_page(Text *out, const Scene *scene) {
    const BoardScene *board = &scene->board;
    if ((scene->fresh & FRESH_NOTE) != 0) {
        line_add_note(out, board);
    }
    if ((scene->fresh & (FRESH_OWN | FRESH_BOARD)) != 0) {
        notebook_add_text(out, scene->subject);
    }
    if ((scene->fresh & FRESH_NEWS) != 0 && notebook_first_gap(scene->subject) > 0) {
        const uint64_t size = selected_size(scene);
        text_add_line(out, notebook_say_moves(scene->subject, size));
        uint64_t before = size - 1;
        const bool is_new =
            (scene->fresh & FRESH_TITLE) != 0 ||
            position_is_over(&POSITION_OF_ONE(board->analysis.board->rules, &before));
        text_add(out, is_new ? phrase("%s\n", say_method(scene->subject, size)) : "");
    }
    return true;
}

static const char *say_prompt(const Scene *scene) {
    return notebook_first_gap(scene->subject) == 0
               ? _("Type play, or help.")
               : PARAGRAPH(text_str(&scene->board.question.prompt),
                           _("Type your answer, or try 5, note 5 lost, play or help."));
}

static bool read_worth(const Scene *scene, const char *line, Action *action, Error *error) {
    (void)scene;
    action->command = &command_answer;
    return number_read(line, UINT64_MAX, &action->number, NULL) ||
           error_set(error, _("%s is not won, lost or a worth"), quoted(line));
}

/* A note that is open stays so. Otherwise a wrong size says why it is. */
static void select_size(NotebookPage *page, uint64_t size) {
    Scene *scene = &page->activity.scene;
    const Notebook *notebook = &page->notebook;
    const bool is_done = notebook_first_gap(notebook) == 0;
    match_finish(&page->match);
    sphinx_seat(&page->match, &notebook->riddle, &size, 1, "");
    scene->board.analysis = analyse(match_position(&page->match));
    scene->board.emphasis = (Emphasis){.picture = PICTURE_VALUES, .outcomes = true};
    scene->view.scroll = 0;
    const bool has_note =
        is_done || notebook_is_wrong(notebook, size) || scene->board.note.body.length > 0;
    board_tell(scene, has_note ? "" : say_method(notebook, size));
    board_ask(scene, ASK_OWN,
              is_done ? phrase(_("You have every note that you need, so %s to play."),
                               app_say_how(page->activity.app, &command_play_riddle))
                      : phrase(asks_worths(scene) ? _("What is a heap of %s worth?")
                                                  : _("Is a heap of %s won or lost?"),
                               digits(size)));
    board_add_choice(scene, &command_won,
                     command_with_key(&command_won, command_label(&command_won)));
    board_add_choice(scene, &command_lost,
                     command_with_key(&command_lost, command_label(&command_lost)));
    if (notebook_is_wrong(notebook, size)) {
        board_show_move(scene, notebook_refute(notebook, scene, size));
    } else if (is_done && scene->board.note.body.length == 0) {
        board_note(scene, TONE_GOOD, _("How to use your notes"),
                   notebook_say_use(&notebook->riddle));
    }
}

/* Only a right note moves on, and then to the smallest size that still wants one. */
static void go_on_from(NotebookPage *page, uint64_t size) {
    const Notebook *notebook = &page->notebook;
    const uint64_t gap = notebook_first_gap(notebook);
    const bool stays = gap == 0 || notebook_is_wrong(notebook, size) ||
                       notebook_note(notebook, size) == NOTE_BLANK;
    select_size(page, stays ? size : gap);
}

static void write_note(NotebookPage *page, const char *text) {
    const uint64_t size = notebook_take_note(&page->notebook, &page->activity, text);
    if (size > 0) {
        go_on_from(page, size);
    }
}

static void answer(void *self, const Action *action) {
    NotebookPage *page = self;
    write_note(page, PARAGRAPH(digits(selected_size(&page->activity.scene)),
                               action->command == &command_answer ? digits(action->number)
                                                                  : action->command->word));
}

static void take_note(void *self, const Action *action) {
    write_note(self, action->text);
}

/* A note rests on the smaller ones, so help goes to the smallest that is missing. */
static void give_hint(void *self) {
    NotebookPage *page = self;
    const uint64_t gap = notebook_first_gap(&page->notebook);
    const uint64_t size = gap > 0 ? gap : selected_size(&page->activity.scene);
    notebook_give_hint(&page->notebook, &page->activity, size);
    go_on_from(page, size);
}

static void choose_size(void *self, const Action *action) {
    NotebookPage *page = self;
    board_close_note(&page->activity.scene);
    select_size(page, action->index);
}

/* To the riddle, even if no game of it is open. */
static void go_back(void *self) {
    dispatch_command(((Activity *)self)->app, &command_play_riddle);
}

static void finish(Activity *activity) {
    match_finish(&((NotebookPage *)activity)->match);
}

Activity *notebook_open(App *app, const Riddle *riddle, uint64_t size) {
    static const Binding bindings[] = {
        {&command_won, .run_with = answer},        {&command_lost, .run_with = answer},
        {&command_answer, .run_with = answer},     {&command_note, .run_with = take_note},
        {&command_go_to, .run_with = choose_size}, {&command_hint, .run = give_hint},
        {&command_back, .run = go_back},           {0},
    };
    static const ActivityType type = {bindings, .finish = finish};
    static const Presenter presenter = {
        notes_draw_page,         .print = print_page,           .keys = &note_keys,
        .steer = steer_notebook, .draw_buttons = draw_note_pad, .prompt = say_prompt,
        .read = read_worth};
    NotebookPage *page = app_push(app, &type, sizeof(NotebookPage), SCENE_BOARD);
    Scene *scene = &page->activity.scene;
    page->notebook = notebook_load(app, riddle);
    scene->board.match = &page->match;
    scene->presenter = &presenter;
    scene->subject = &page->notebook;
    scene->fresh |= FRESH_OWN;
    scene_set_title(scene, _("Notebook"));
    scene_offer(scene, (Offers){&command_play_riddle, &command_hint, &command_try_size,
                                &command_note, &command_riddle});
    scene_unlist(scene, &command_riddle);
    size = size > 0 ? size : notebook_first_gap(&page->notebook);
    select_size(page, size > 0 ? size : (uint64_t)highest_bit(page->notebook.needed));
    return &page->activity;
}
