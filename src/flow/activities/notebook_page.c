/* The notebook by itself: one size at a time, its moves, and a small game on it to try. */
#include "base/grammar.h"
#include "base/language.h"
#include "base/number.h"
#include "coach/sentences.h"
#include "flow/activities/activities.h"
#include "flow/board.h"
#include "flow/day_book.h"
#include "state/notation.h"

typedef struct {
    Activity activity;
    Notebook notebook;
    Match match; /* on one heap, of the selected size */
    bool over_game;
} NotebookPage;

static bool is_trying(const NotebookPage *page) {
    return page->activity.scene.board.stage == STAGE_TASK;
}

static void set_out_heap(NotebookPage *page, Stage stage) {
    Scene *scene = &page->activity.scene;
    match_finish(&page->match);
    daily_seat(&page->match, &page->notebook.daily, &page->notebook.cell, 1, "");
    scene->board.stage = stage;
    scene->board.analysis = analyse(match_position(&page->match));
    scene->view.scroll = 0;
    scene_offer(scene,
                (Offers){REQUEST_FACE, offer_if(stage == STAGE_NOTEBOOK, REQUEST_HINT),
                         REQUEST_NOTE, offer_if(!page->over_game, REQUEST_DAYS), REQUEST_TRY_SIZE});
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
                      app_say_how(page->activity.app, REQUEST_FACE));
    }
    return notebook_asks_worths(notebook)
               ? _("Count up from 0. The answer is the first worth that is not in the list.")
               : _("A size is won if you can move from it to a lost size. If not, it is lost.");
}

static void show_cell(NotebookPage *page) {
    Scene *scene = &page->activity.scene;
    set_out_heap(page, STAGE_NOTEBOOK);
    scene->board.emphasis = (Emphasis){.picture = PICTURE_VALUES, .outcomes = true};
    board_ask(scene, ASK_NOTE, ask_about_cell(&page->notebook));
    board_add_choice(scene, REQUEST_WON, command_label(REQUEST_WON));
    board_add_choice(scene, REQUEST_LOST, command_label(REQUEST_LOST));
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
    if (!day_book_write(notebook, &page->activity, text)) {
        return;
    }
    go_to_cell(page, notebook->cell);
    if (had_gap && notebook_first_gap(notebook) == 0) {
        board_tell(&page->activity.scene, "");
        board_note(&page->activity.scene, TONE_GOOD, _("How to use your notes"),
                   PARAGRAPH(day_book_say_use(notebook->daily.needs_worths),
                             _("Only a hint can tell you whether your notes are right."),
                             phrase(_("When you are ready, %s."),
                                    app_say_how(page->activity.app, REQUEST_FACE))));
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

static void try_size(NotebookPage *page, const char *text) {
    Scene *scene = &page->activity.scene;
    uint64_t size = page->notebook.cell;
    if (text != NULL && *text != '\0' &&
        (!number_read(text, NOTEBOOK_SIZES, &size, NULL) || size == 0)) {
        text_set(&scene->refusal, phrase(_("You can try a size from 1 to %d."), NOTEBOOK_SIZES));
        return;
    }
    page->notebook.cell = size;
    set_out_heap(page, STAGE_TASK);
    board_renew(scene, 0);
    board_tell(scene, page->activity.app->plain
                          ? notebook_say_moves(&page->notebook, size)
                          : _("This is only practice. You start, and the Sphinx answers."));
    go_on_trying(page);
}

static void give_hint(NotebookPage *page) {
    Notebook *notebook = &page->notebook;
    if (!day_book_hint(notebook, &page->activity, notebook_needed(notebook))) {
        board_note(
            &page->activity.scene, TONE_HINT, _("Hint"),
            PARAGRAPH(_("Every note that you need is right. Checking that counts as a hint."),
                      day_book_say_use(notebook->daily.needs_worths)));
        if (notebook->hinted <= NOTEBOOK_SIZES) {
            day_book_count_hint(notebook, page->activity.app);
        }
        notebook->hinted = NOTEBOOK_SIZES + 1; /* so that asking again is free */
    } else if (notebook->hinted == 0 && notebook_first_gap(notebook) > 0) {
        notebook->cell = notebook_first_gap(notebook);
    }
    show_cell(page);
    if (!page->activity.app->plain || notebook->hinted != 0) { /* the hint says enough */
        board_tell(&page->activity.scene, "");
    }
}

static void face_sphinx(NotebookPage *page) {
    App *app = page->activity.app;
    page->activity.closed = true;
    if (!page->over_game && !past_resume_latest(app, &page->match.seating)) {
        game_open_daily(app, &page->notebook.daily);
    }
}

static bool act(Activity *activity, const Action *action) {
    NotebookPage *page = (NotebookPage *)activity;
    const Request request = action->request;
    const char *cell = digits(page->notebook.cell);
    if (request == REQUEST_WON || request == REQUEST_LOST || request == REQUEST_ANSWER) {
        write_note(page, PARAGRAPH(cell, request == REQUEST_ANSWER ? digits(action->number)
                                                                   : command_of(request).word));
    } else if (request == REQUEST_NOTE) {
        write_note(page, action->text);
    } else if (request == REQUEST_GO_TO) {
        go_to_cell(page, action->index);
    } else if (request == REQUEST_TRY_SIZE) {
        try_size(page, action->text);
    } else if (request == REQUEST_MOVE) {
        if (board_play(&activity->scene, &page->match, action->move)) {
            go_on_trying(page);
        }
    } else if (request == REQUEST_HINT) {
        give_hint(page);
    } else if (request == REQUEST_FACE) {
        face_sphinx(page);
    } else if (request == REQUEST_BACK &&
               (is_trying(page) || activity->scene.board.note.tone == TONE_HINT)) {
        go_to_cell(page, page->notebook.cell);
    } else {
        return false;
    }
    return true;
}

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
                  plan, phrase(_("To skip that, %s."), app_say_how(app, REQUEST_FACE)));
    if (day_log_is_solved(&notebook->log)) {
        day_book_leave_result(notebook, app);
        board_note(
            scene, TONE_GOOD, _("You have solved this day"),
            PARAGRAPH(with_stop(day_log_share(&notebook->log, 1)),
                      phrase(_("To choose another day, %s."), app_say_how(app, REQUEST_DAYS))));
    } else {
        board_note(scene, TONE_PLAIN, _("A new rule"),
                   PARAGRAPH(app->plain ? "" : text_str(&scene->board.rule), task));
    }
}

void notebook_open(App *app, const Daily *daily, bool over_game) {
    static const ActivityType type = {.act = act, .finish = finish};
    NotebookPage *page = app_push(app, &type, sizeof(NotebookPage), SCENE_BOARD);
    Scene *scene = &page->activity.scene;
    page->over_game = over_game;
    day_book_open(&page->notebook, app, daily);
    scene->board.match = &page->match;
    scene->board.notebook = &page->notebook;
    scene_set_title(scene, _("Notebook"));
    show_cell(page);
    text_set(&scene->board.rule, say_rule_in(&page->match));
    scene->fresh |= FRESH_NOTEBOOK;
    if (!over_game) {
        welcome(page);
    }
}
