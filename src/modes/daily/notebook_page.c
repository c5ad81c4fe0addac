#include "modes/daily/notebook_page.h"

#include "ai/analysis.h"
#include "app/app.h"
#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "coach/sentences.h"
#include "modes/daily/notebook.h"
#include "modes/daily/riddle.h"
#include "ui/line/printed.h"
#include "ui/screens/draw.h"
#include "ui/steering/steer.h"
#include "ui/terminal/paint.h"

const Command command_face = {
    {'p'}, NC_("command", "play"), .help = N_("play the rival"), .label = NC_("key bar", "Sphinx")};
const Command command_try_size = {{0},
                                  NC_("command", "try"),
                                  .help = N_("followed by a size: practise on one heap"),
                                  .takes = TAKES_TEXT};

typedef struct {
    Activity activity;
    Notebook notebook;
    Match match; /* on one heap, of the selected size */
    bool over_game;
} NotebookPage;

static bool is_trying(const NotebookPage *page) {
    return page->activity.scene.presenter == &notebook_presenter;
}

static const char *say_noted_worth(const Scene *scene, const Reached *reached) {
    return notebook_say_reached(scene->subject, reached);
}

static void draw_moves(Frame *frame, Rect area) {
    move_list_draw(frame, area, say_noted_worth);
}

/* No daily game has a worth above 5. */
static void draw_note_pad(Frame *frame, Rect row) {
    const BoardScene *board = &frame->scene->board;
    const char *worths = notebook_asks_worths(frame->scene->subject) ? "012345" : "";
    int width = buttons_digits_width(worths);
    for (size_t i = 0; i < board->question.choice_count; i++) {
        width += paint_width(board->question.choices[i].label.data) + paint_width(" w  ");
    }
    int x = rect_centred(row, width, 1).x;
    for (size_t i = 0; i < board->question.choice_count; i++) {
        const int key = board->question.choices[i].command->keys[0];
        const int end =
            button_draw(frame, x, row.y,
                        phrase(" %c %s ", key, board->question.choices[i].label.data), false, key);
        paint_text(x + 1, row.y, ROLE_STONE | STYLE_BOLD | STYLE_INVERSE, command_key_name(key));
        x = end;
    }
    buttons_draw_digits(frame, x, row.y, worths);
}

static const Keymap note_keys = {
    .guides = {
        {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "size"), N_("choose a size")},
        {{STEER_DIGIT}, NULL, N_("write down its worth")},
        {{STEER_RUB_OUT}, NULL, N_("rub out the note")},
        {{STEER_UP, STEER_DOWN}, NULL, N_("scroll its moves")},
        {{STEER_CONFIRM}, NC_("key bar", "try it"), N_("practise on that size")},
    }};

static void steer_notebook(App *app, const Frame *frame, Steer steer, int key) {
    Scene *scene = app_scene(app);
    const int cell = (int)((const Notebook *)scene->subject)->cell;
    if (steer == STEER_CONFIRM) {
        dispatch_command(app, &command_try_size);
    } else if (steer == STEER_DIGIT) {
        dispatch(app, &(Action){.command = &command_answer, .number = (uint64_t)(key - '0')});
    } else if (steer == STEER_RUB_OUT) {
        dispatch(app, &(Action){.command = &command_note,
                                .text = PARAGRAPH(digits((uint64_t)cell), "blank")});
    } else if (steer == STEER_LEFT || steer == STEER_RIGHT || steer == STEER_HOME ||
               steer == STEER_END) {
        const int step =
            (steer == STEER_RIGHT) - (steer == STEER_LEFT) + steer_travel(steer, 0, NOTEBOOK_SIZES);
        dispatch(app, &(Action){.command = &command_go_to,
                                .index = (size_t)clamp_int(cell + step, 1, NOTEBOOK_SIZES)});
    } else {
        steer_scroll(scene, frame, steer_travel(steer, frame->page, 0));
    }
}

static void add_days_board(Text *out, const Daily *daily) {
    Position board;
    position_init(&board, &daily->rules, daily->heaps, daily->count);
    text_add_line(out, say_board_line(&board));
    position_finish(&board);
}

static bool print_page(Text *out, const Scene *scene) {
    const BoardScene *board = &scene->board;
    const Notebook *notebook = scene->subject;
    if ((scene->fresh & FRESH_TITLE) != 0) {
        line_add_rules(out, scene);
        add_days_board(out, &notebook->daily);
        line_add_heading(out, scene);
        text_add_line(out, text_str(&board->rule));
    }
    if ((scene->fresh & FRESH_NOTE) != 0) {
        line_add_note(out, board);
    }
    if ((scene->fresh & (FRESH_OWN | FRESH_BOARD)) != 0) {
        notebook_add_text(out, notebook);
    }
    if ((scene->fresh & FRESH_NEWS) != 0 && board->news.length > 0) {
        text_addf(out, "%s\n%s\n", board->news.data, notebook_say_moves(notebook, notebook->cell));
    }
    return true;
}

static const char *say_prompt(const Scene *scene) {
    return PARAGRAPH(text_str(&scene->board.question.prompt),
                     _("Type your answer, or try 5, note 5 lost, play or help."));
}

static bool read_worth(const Scene *scene, const char *line, Action *action, Error *error) {
    (void)scene;
    action->command = &command_answer;
    return number_read(line, UINT64_MAX, &action->number, NULL) ||
           error_set(error, _("%s is not won, lost or a worth"), quoted(line));
}

static const Presenter page_presenter = {draw_moves,
                                         .gives_way = true,
                                         .draw_above = notebook_strip_draw,
                                         .print = print_page,
                                         .keys = &note_keys,
                                         .steer = steer_notebook,
                                         .draw_buttons = draw_note_pad,
                                         .prompt = say_prompt,
                                         .read = read_worth};

static void set_out_heap(NotebookPage *page, const Presenter *presenter) {
    Scene *scene = &page->activity.scene;
    match_finish(&page->match);
    daily_seat(&page->match, &page->notebook.daily, &page->notebook.cell, 1, "");
    scene->presenter = presenter;
    scene->board.analysis = analyse(match_position(&page->match));
    scene->view.scroll = 0;
    scene_offer(scene,
                (Offers){&command_face, offer_if(!is_trying(page), &command_hint), &command_note,
                         offer_if(!page->over_game, &command_days), &command_try_size});
}

static const char *ask_about_cell(const Notebook *notebook) {
    return phrase(notebook_asks_worths(notebook) ? _("What is a heap of %s worth?")
                                                 : _("Is a heap of %s won or lost?"),
                  digits(notebook->cell));
}

/* What to do next, which goes by the notes and not by whether they are right. */
static const char *say_guidance(const NotebookPage *page) {
    const Notebook *notebook = &page->notebook;
    if (notebook_first_gap(notebook) == 0) {
        return phrase(_("You have a note for every size that you need, so %s to play the Sphinx."),
                      app_say_how(page->activity.app, &command_face));
    }
    return notebook_asks_worths(notebook)
               ? _("Count up from 0. The answer is the first worth that is not in the list.")
               : _("A size is won if you can move from it to a lost size. If not, it is lost.");
}

static void show_cell(NotebookPage *page) {
    Scene *scene = &page->activity.scene;
    set_out_heap(page, &page_presenter);
    scene->board.emphasis = (Emphasis){.picture = PICTURE_VALUES, .outcomes = true};
    board_ask(scene, ASK_OWN, ask_about_cell(&page->notebook));
    board_add_choice(scene, &command_won, command_label(&command_won));
    board_add_choice(scene, &command_lost, command_label(&command_lost));
    board_tell(scene, say_guidance(page));
}

static void go_to_cell(NotebookPage *page, uint64_t size) {
    page->notebook.cell = size;
    board_close_note(&page->activity.scene);
    show_cell(page);
}

static bool is_first_to_split(const Notebook *notebook) {
    return notebook_can_split(notebook, notebook->cell) &&
           !notebook_can_split(notebook, notebook->cell - 1);
}

/* A note marks each turning point: when nothing is missing, and when worths or splits begin. */
static void write_note(NotebookPage *page, const char *text) {
    Notebook *notebook = &page->notebook;
    const bool had_gap = notebook_first_gap(notebook) > 0;
    const bool asked_worths = notebook_asks_worths(notebook);
    if (!notebook_take_note(notebook, &page->activity, text)) {
        return;
    }
    go_to_cell(page, notebook->cell);
    if (had_gap && notebook_first_gap(notebook) == 0) {
        board_tell(&page->activity.scene, "");
        board_note(&page->activity.scene, TONE_GOOD, _("How to use your notes"),
                   PARAGRAPH(notebook_say_use(notebook->daily.needs_worths),
                             _("Only a hint can tell you whether your notes are right."),
                             phrase(_("When you are ready, %s."),
                                    app_say_how(page->activity.app, &command_face))));
    } else if (!asked_worths && notebook_asks_worths(notebook)) {
        board_note(
            &page->activity.scene, TONE_PLAIN, _("Now for the worths"),
            _("With several heaps, won and lost are not enough. So each size has a number, called "
              "its worth. A lost size is worth 0. For any other, look at the worths that its moves "
              "leave. Count up from 0, and write down the first one that is missing."));
    } else if (is_first_to_split(notebook)) {
        board_note(&page->activity.scene, TONE_PLAIN, _("Two heaps together"),
                   _("When a move leaves two heaps, whatever their worths have in common cancels. "
                     "So worths of 1 and 1 make 0, 1 and 2 make 3, and 1 and 3 make 2. The list "
                     "works that out for you, from your notes."));
    }
}

/* The Sphinx is perfect, so a win proves something and a loss does not. */
static void go_on_trying(NotebookPage *page) {
    Scene *scene = &page->activity.scene;
    if (!match_is_over(&page->match)) {
        board_ask_turn(scene);
        return;
    }
    const size_t played = page->match.history.played;
    const char *last = played > 0 ? say_played(&page->match, played - 1) : "";
    const bool won = match_winner(&page->match) == SEAT_ONE;
    const char *outcome =
        phrase(played == 0 ? _("A heap of %s has no move, so whoever has to move there loses.")
               : won       ? _("The Sphinx never slips, so a heap of %s must be won.")
                           : _("Either a heap of %s is lost, or you had a better move."),
               digits(page->notebook.cell));
    go_to_cell(page, page->notebook.cell);
    board_note(scene, won ? TONE_GOOD : TONE_PLAIN,
               won ? _("You won that try") : _("You lost that try"), PARAGRAPH(last, outcome));
}

static void try_size(void *self, const Action *action) {
    NotebookPage *page = self;
    const char *text = action->text;
    Scene *scene = &page->activity.scene;
    uint64_t size = page->notebook.cell;
    if (text != NULL && *text != '\0' &&
        (!number_read(text, NOTEBOOK_SIZES, &size, NULL) || size == 0)) {
        text_set(&scene->refusal, phrase(_("You can try a size from 1 to %d."), NOTEBOOK_SIZES));
        return;
    }
    page->notebook.cell = size;
    set_out_heap(page, &notebook_presenter);
    board_renew(scene, 0);
    board_tell(scene, app_either(page->activity.app,
                                 _("This is only practice. You start, and the Sphinx answers."),
                                 notebook_say_moves(&page->notebook, size)));
    go_on_trying(page);
}

static void give_hint(void *self) {
    NotebookPage *page = self;
    Notebook *notebook = &page->notebook;
    if (!notebook_give_hint(notebook, &page->activity, notebook_needed(notebook))) {
        board_note(
            &page->activity.scene, TONE_HINT, _("Hint"),
            PARAGRAPH(_("Every note that you need is right. Checking that counts as a hint."),
                      notebook_say_use(notebook->daily.needs_worths)));
        if (notebook->hinted <= NOTEBOOK_SIZES) {
            notebook_count_hint(notebook, page->activity.app);
        }
        notebook->hinted = NOTEBOOK_SIZES + 1; /* so that asking again is free */
    } else if (notebook->hinted == 0 && notebook_first_gap(notebook) > 0) {
        notebook->cell = notebook_first_gap(notebook);
    }
    show_cell(page);
    /* The hint says enough, but line mode has only the news to show the next cell's moves with. */
    Scene *scene = &page->activity.scene;
    board_tell(scene,
               app_either(page->activity.app, "",
                          notebook->hinted == 0 ? phrase("%s", text_str(&scene->board.news)) : ""));
}

static void face_sphinx(void *self) {
    NotebookPage *page = self;
    page->activity.closed = true;
    if (!page->over_game) {
        riddle_open(page->activity.app, &page->notebook.daily);
    }
}

static void answer(void *self, const Action *action) {
    NotebookPage *page = self;
    write_note(page, PARAGRAPH(digits(page->notebook.cell), action->command == &command_answer
                                                                ? digits(action->number)
                                                                : action->command->word));
}

static void take_note(void *self, const Action *action) {
    write_note(self, action->text);
}

static void select_cell(void *self, const Action *action) {
    go_to_cell(self, action->index);
}

static void try_move(void *self, const Action *action) {
    NotebookPage *page = self;
    if (board_play(&page->activity.scene, &page->match, action->move)) {
        go_on_trying(page);
    }
}

static void go_back(void *self) {
    NotebookPage *page = self;
    if (is_trying(page) || page->activity.scene.board.note.tone == TONE_HINT) {
        go_to_cell(page, page->notebook.cell);
    } else {
        page->activity.closed = true;
    }
}

static const Binding bindings[] = {
    {&command_won, .run_with = answer},
    {&command_lost, .run_with = answer},
    {&command_answer, .run_with = answer},
    {&command_note, .run_with = take_note},
    {&command_go_to, .run_with = select_cell},
    {&command_try_size, .run_with = try_size},
    {&command_move, .run_with = try_move},
    {&command_hint, .run = give_hint},
    {&command_face, .run = face_sphinx},
    {&command_back, .run = go_back},
    {0},
};

static void finish(Activity *activity) {
    match_finish(&((NotebookPage *)activity)->match);
}

/* On the screen a note hides the rule, so this one begins with it. */
static void welcome(NotebookPage *page) {
    App *app = page->activity.app;
    Scene *scene = &page->activity.scene;
    const Notebook *notebook = &page->notebook;
    const char *sizes[DAILY_MOST_HEAPS] = {0};
    for (size_t i = 0; i < notebook->daily.count; i++) {
        sizes[i] = digits(notebook->daily.heaps[i]);
    }
    const char *plan =
        !notebook->daily.needs_worths ? _("First find out which sizes are lost.")
        : notebook_asks_worths(notebook)
            ? _("First give each size a number, called its worth. A lost size is worth 0.")
            : _("First find out which sizes are lost, and then give each a number.");
    const char *task =
        PARAGRAPH(phrase(_("The Sphinx is waiting with heaps of %s."),
                         list_with_and(sizes, notebook->daily.count)),
                  plan, phrase(_("To skip that, %s."), app_say_how(app, &command_face)));
    if (day_log_is_solved(&notebook->log)) {
        notebook_leave_result(notebook, app);
        board_note(
            scene, TONE_GOOD, _("You have solved this day"),
            PARAGRAPH(with_stop(day_log_share(&notebook->log, 1)),
                      phrase(_("To choose another day, %s."), app_say_how(app, &command_days))));
    } else {
        board_note(scene, TONE_PLAIN, _("A new rule"),
                   PARAGRAPH(app_either(app, text_str(&scene->board.rule), ""), task));
    }
}

void notebook_open(App *app, const Daily *daily, bool over_game) {
    static const ActivityType type = {bindings, .finish = finish};
    NotebookPage *page = app_push(app, &type, sizeof(NotebookPage), SCENE_BOARD);
    Scene *scene = &page->activity.scene;
    page->over_game = over_game;
    notebook_load(&page->notebook, app, daily);
    scene->board.match = &page->match;
    scene->subject = &page->notebook;
    scene_set_title(scene, _("Notebook"));
    show_cell(page);
    text_set(&scene->board.rule, say_rule_in(&page->match));
    scene->fresh |= FRESH_OWN;
    if (!over_game) {
        welcome(page);
    }
}
