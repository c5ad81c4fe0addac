#include "modes/daily/warm_up.h"

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "modes/daily/note_pictures.h"
#include "modes/daily/notebook.h"
#include "modes/daily/notebook_page.h"
#include "modes/daily/sphinx.h"
#include "ui/line/printed.h"
#include "ui/presenter.h"

enum { EXAMPLE_MOVES = 2, SMALLEST_EXAMPLE = 4, LARGEST_EXAMPLE = 8, WATCH_MS = 2500 };

typedef struct {
    uint64_t heap;
    Move moves[EXAMPLE_MOVES];
} Example;

typedef struct {
    Activity activity;
    Notebook notebook;
    Match match;
    Example example;
} WarmUp;

static const Presenter without_notes = {.print = line_print_nothing};
static const Presenter with_notes = {notes_draw_beside_heaps, .print = line_print_nothing};

/* A split says most of a rule, and then an ending, and then a second amount. */
static int rate(const Position *after, const Edit *first, const Edit *second) {
    return (first->changes[0].parts > 1 ? 4 : 0) + (position_is_over(after) ? 2 : 0) +
           (edit_cut(first, 0).count != edit_cut(second, second->changes[0].place).count ? 1 : 0);
}

static Example choose_example(const Riddle *riddle) {
    Example best = {0};
    int best_rating = -1;
    for (uint64_t heap = SMALLEST_EXAMPLE; heap <= LARGEST_EXAMPLE; heap++) {
        Position board;
        position_init(&board, &riddle->rules, &heap, 1);
        for (Move one = NO_MOVE;
             heap != riddle->heaps[0] && move_exists(one = position_next_move(&board, one));) {
            const Edit first = position_play(&board, one);
            for (Move two = NO_MOVE; move_exists(two = position_next_move(&board, two));) {
                const Edit second = position_play(&board, two);
                const int rating = rate(&board, &first, &second);
                best = rating > best_rating ? (Example){heap, {one, two}} : best;
                best_rating = max_int(rating, best_rating);
                position_unplay(&board, &second);
            }
            position_unplay(&board, &first);
        }
        position_finish(&board);
    }
    return best;
}

/* It grows with each step: the first move, the second, and how that ends. */
static const char *say_example(const Rules *rules, const Example *example, size_t steps) {
    Position board;
    position_init(&board, rules, &example->heap, 1);
    const char *first = phrase(_("From a heap of %1$s, I can %2$s."), digits(example->heap),
                               say_order(&board, example->moves[0]));
    position_play(&board, example->moves[0]);
    const char *second =
        phrase(_("Another move is then to %s."), say_order(&board, example->moves[1]));
    position_play(&board, example->moves[1]);
    const char *end = position_is_over(&board)
                          ? _("Now there is no move left, so whoever's turn it is has lost.")
                          : _("We take turns, and whoever makes the last move wins.");
    position_finish(&board);
    return PARAGRAPH(first, steps > 1 ? second : "", steps > EXAMPLE_MOVES ? end : "");
}

static const char *ask_about_twins(void) {
    return _("When are two different heaps as good as twins?");
}

static const char *say_pair(const Rules *rules) {
    uint64_t pair[2];
    riddle_find_pair(rules, pair);
    return phrase(
        _("Whoever starts on heaps of %s loses, just as with twins. I say that such heaps have the "
          "same worth. In my riddle, leave me two heaps of the same worth."),
        both_numbers(pair[0], pair[1]));
}

/* In words alone. */
static const char *say_introduction(const Riddle *riddle) {
    if (riddle->kind == RIDDLE_ONE_HEAP) {
        const Example example = choose_example(riddle);
        return say_example(&riddle->rules, &example, EXAMPLE_MOVES + 1);
    }
    if (riddle->kind == RIDDLE_TWO_HEAPS) {
        return PARAGRAPH(ask_about_twins(), say_pair(&riddle->rules));
    }
    return notebook_say_use(riddle);
}

static void finish(Activity *activity) {
    match_finish(&((WarmUp *)activity)->match);
}

static WarmUp *push(App *app, const ActivityType *type, const Riddle *riddle, const uint64_t *heaps,
                    size_t count) {
    WarmUp *self = app_push(app, type, sizeof(WarmUp), SCENE_BOARD);
    Scene *scene = &self->activity.scene;
    self->notebook = notebook_load(app, riddle);
    sphinx_seat(&self->match, riddle, heaps, count, app_player(app)->name);
    scene->board.match = &self->match;
    scene->board.stage = STAGE_PLAY;
    scene->subject = &self->notebook;
    scene->presenter = &without_notes;
    board_renew(scene, 0);
    return self;
}

static bool print_gate(Text *out, const Scene *scene) {
    const Notebook *notebook = scene->subject;
    const BoardScene *board = &scene->board;
    if ((scene->fresh & FRESH_TITLE) == 0) {
        return false;
    }
    line_add_rules(out, scene);
    text_add_line(out, say_board_line(board->analysis.board));
    text_add_line(out, text_str(&scene->title));
    line_add_heading(out, scene);
    text_add_line(out, say_rule_in(board->match));
    line_add_speech(out, board);
    line_add_note(out, board);
    if (day_log_stars(&notebook->log) != 0) {
        day_log_add_share(out, &notebook->log);
    }
    return true;
}

static void show_solved(WarmUp *self) {
    Scene *scene = &self->activity.scene;
    const DayLog *log = &self->notebook.log;
    const bool has_all = day_log_first_unsolved(log) == RIDDLE_COUNT;
    scene->board.stage = STAGE_OUTCOME;
    text_set(&scene->board.speech, _("You have read this riddle already."));
    sphinx_show_stars(&self->activity, log);
    board_note(scene, TONE_GOOD,
               has_all ? _("You have solved this day") : _("You have solved this riddle"),
               _("You can play it again, but your first win is the one that stands."));
    board_add_choice(scene, has_all ? &command_days : &command_riddle,
                     has_all ? _("Other days") : _("Next riddle"));
}

static void hint_in_notebook(void *context, const Action *action) {
    WarmUp *self = context;
    self->activity.closed = true;
    Activity *page = notebook_open(self->activity.app, &self->notebook.riddle, 0);
    bindings_run(page->type->bindings, page, action);
}

/* The last stop before a riddle, where line mode prints the introduction. The screen has shown that
 * by now, so it stops here only for a riddle that is solved. */
static void show_gate(App *app, const Riddle *riddle) {
    static const Binding bindings[] = {{&command_hint, .run_with = hint_in_notebook}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    static const Presenter presenter = {.print = print_gate};
    WarmUp *self = push(app, &type, riddle, riddle->heaps, riddle->count);
    Scene *scene = &self->activity.scene;
    const bool is_solved = has_bit(day_log_stars(&self->notebook.log), (int)riddle->kind);
    scene->presenter = &presenter;
    scene_set_title(scene, sphinx_say_title(riddle->kind));
    board_ask(scene, ASK_CHOICE, "");
    if (is_solved) {
        show_solved(self);
    } else {
        text_set(&scene->board.speech, say_introduction(riddle));
    }
    board_add_choice(scene, &command_play_riddle, is_solved ? _("Play again") : _("Play"));
    board_add_choice(scene, &command_notebook, _("Notebook"));
    scene->board.question.is_unseen = !is_solved;
    scene_offer(scene, (Offers){&command_riddle, &command_days, &command_hint, &command_note,
                                &command_try_size});
    scene_unlist(scene, &command_hint);
    scene_unlist(scene, &command_try_size);
}

static void speak(WarmUp *self, Mood mood, const char *title, const char *words) {
    Scene *scene = &self->activity.scene;
    scene->board.mood = mood;
    text_clear(&scene->board.rule);
    text_set(&scene->board.speech, words);
    board_tell(scene, title);
}

/* Line mode takes this choice unasked. */
static void offer_to_go_on(WarmUp *self, const Command *command, const char *label) {
    board_add_choice(&self->activity.scene, command, label);
    self->activity.scene.board.question.only_paces = true;
}

static void conclude(WarmUp *self, const char *title, const char *words) {
    speak(self, MOOD_PLEASED, title, words);
    board_ask(&self->activity.scene, ASK_CHOICE, "");
    offer_to_go_on(self, &command_continue, _("Play the riddle"));
    if (self->notebook.riddle.kind != RIDDLE_ONE_HEAP) {
        board_add_choice(&self->activity.scene, &command_notebook, _("Notebook"));
    }
}

/* The Sphinx makes every move of it. */
static void show_example(WarmUp *self) {
    Scene *scene = &self->activity.scene;
    const size_t played = self->match.history.played;
    const char *words = say_example(match_rules(&self->match), &self->example, played + 1);
    self->match.seating.first = played % SEAT_COUNT == 0 ? SEAT_TWO : SEAT_ONE;
    if (played == EXAMPLE_MOVES) {
        conclude(self, _("Watch"), words);
        return;
    }
    speak(self, MOOD_CALM, _("Watch"), words);
    board_ask_to_watch(scene, WATCH_MS);
    board_show_move(scene, self->example.moves[played]);
}

static void play_example(void *context) {
    WarmUp *self = context;
    history_play(&self->match.history, self->example.moves[self->match.history.played]);
    board_renew(&self->activity.scene, 0);
    show_example(self);
}

static void leave(void *context) {
    WarmUp *self = context;
    self->activity.closed = true;
    show_gate(self->activity.app, &self->notebook.riddle);
}

static void go_on_with_example(void *context) {
    WarmUp *self = context;
    if (self->match.history.played == 0) {
        show_example(self);
    } else {
        leave(self);
    }
}

static void ask_about_pair(WarmUp *self) {
    board_ask_turn(&self->activity.scene);
    if (match_turn(&self->match) == SEAT_ONE) {
        offer_to_go_on(self, &command_continue,
                       command_with_key(&command_continue, _("skip this practice game")));
    }
}

/* The two heaps as they began, with their worths beside them. */
static void explain_pair(WarmUp *self, const char *ending) {
    Scene *scene = &self->activity.scene;
    history_seek(&self->match.history, 0);
    board_renew(scene, 0);
    for (size_t i = 0; i < self->match.history.start.count; i++) {
        notebook_fill_in(&self->notebook, &self->activity, self->match.history.start.piles[i]);
    }
    scene->presenter = &with_notes;
    conclude(self, _("As good as twins"), PARAGRAPH(ending, say_pair(match_rules(&self->match))));
}

static void move_on_pair(void *context, const Action *action) {
    WarmUp *self = context;
    Scene *scene = &self->activity.scene;
    if (!board_play(scene, &self->match, action->move)) {
        return;
    }
    if (match_is_over(&self->match)) {
        explain_pair(self, _("I had the last move."));
        return;
    }
    text_set(&scene->board.speech,
             match_turn(&self->match) == SEAT_ONE ? _("Whatever you do, I have an answer.") : "");
    ask_about_pair(self);
}

static WarmUp *tell_rule(App *app, const Riddle *riddle) {
    static const Binding bindings[] = {
        {&command_move, .run = play_example}, {&command_continue, .run = go_on_with_example}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    const Example example = choose_example(riddle);
    WarmUp *self = push(app, &type, riddle, &example.heap, 1);
    self->example = example;
    speak(self, MOOD_CALM, _("Here is my rule for the day"), say_rule_in(&self->match));
    board_ask(&self->activity.scene, ASK_CHOICE, "");
    offer_to_go_on(self, &command_continue, _("Show me"));
    return self;
}

static WarmUp *set_out_pair(App *app, const Riddle *riddle) {
    static const Binding bindings[] = {
        {&command_move, .run_with = move_on_pair}, {&command_continue, .run = leave}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    uint64_t pair[2];
    riddle_find_pair(&riddle->rules, pair);
    WarmUp *self = push(app, &type, riddle, pair, 2);
    if (day_logs_have_solved(app_progress(app), RIDDLE_TWO_HEAPS)) {
        explain_pair(self, "");
        return self;
    }
    speak(self, MOOD_CALM, ask_about_twins(), _("This is only practice. Try to beat me, and see."));
    text_set(&self->activity.scene.board.rule, say_rule_in(&self->match));
    ask_about_pair(self);
    return self;
}

static WarmUp *tell_of_full_board(App *app, const Riddle *riddle) {
    static const Binding bindings[] = {{&command_continue, .run = leave}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    WarmUp *self = push(app, &type, riddle, riddle->heaps, riddle->count);
    self->activity.scene.presenter = &with_notes;
    conclude(self, _("My hardest riddle"), notebook_say_use(riddle));
    return self;
}

static void introduce(App *app, const Riddle *riddle) {
    static WarmUp *(*const begin[RIDDLE_COUNT])(App *, const Riddle *) = {tell_rule, set_out_pair,
                                                                          tell_of_full_board};
    Scene *scene = &begin[riddle->kind](app, riddle)->activity.scene;
    scene_set_title(scene, sphinx_say_title(riddle->kind));
    scene_offer(scene,
                (Offers){&command_play_riddle, &command_riddle, &command_days, &command_notebook});
    scene_unlist(scene, &command_notebook);
    if (riddle->kind != RIDDLE_ONE_HEAP) {
        scene_unlist(scene, &command_play_riddle);
    }
}

void warm_up_open(App *app, Date date, RiddleKind kind) {
    const Riddle riddle = riddle_of(date, kind);
    const DayLog log = day_log_of(app_progress(app), date);
    (*log.efforts[kind].marks == '\0' ? introduce : show_gate)(app, &riddle);
}

static void return_to_notebook(void *context) {
    WarmUp *self = context;
    self->activity.closed = true;
    notebook_open(self->activity.app, &self->notebook.riddle, self->match.history.start.piles[0]);
}

/* The Sphinx is perfect, so a win proves something and a loss does not. */
static void go_on_trying(WarmUp *self) {
    const Match *match = &self->match;
    if (!match_is_over(match)) {
        board_ask_turn(&self->activity.scene);
        return;
    }
    const size_t played = match->history.played;
    const bool won = match_winner(match) == SEAT_ONE;
    const char *outcome =
        phrase(played == 0 ? _("A heap of %s has no move, so whoever has to move there loses.")
               : won       ? _("The Sphinx never slips, so a heap of %s must be won.")
                           : _("Either a heap of %s is lost, or you had a better move."),
               digits(match->history.start.piles[0]));
    return_to_notebook(self);
    board_note(app_scene(self->activity.app), won ? TONE_GOOD : TONE_PLAIN,
               won ? _("You won that try") : _("You lost that try"),
               PARAGRAPH(played > 0 ? say_played(match, played - 1) : "", outcome,
                         self->notebook.likeness == ALIKE_BY_WORTH
                             ? _("Only a lost size is worth 0.")
                             : ""));
}

static void move_on_heap(void *context, const Action *action) {
    WarmUp *self = context;
    if (board_play(&self->activity.scene, &self->match, action->move)) {
        go_on_trying(self);
    }
}

void warm_up_try_size(App *app, const Riddle *riddle, uint64_t size) {
    static const Binding bindings[] = {
        {&command_move, .run_with = move_on_heap}, {&command_back, .run = return_to_notebook}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    static const Presenter presenter = {.draw = notes_draw_beside_heaps};
    WarmUp *self = push(app, &type, riddle, &size, 1);
    Scene *scene = &self->activity.scene;
    scene->presenter = &presenter;
    text_set(&scene->board.rule, say_rule_in(&self->match));
    board_tell(scene, PARAGRAPH(_("This is only practice."),
                                app_either(app, "", notebook_say_moves(&self->notebook, size))));
    scene_offer(scene, (Offers){&command_notebook, &command_play_riddle, &command_note,
                                &command_try_size, &command_riddle});
    scene_unlist(scene, &command_try_size);
    scene_unlist(scene, &command_riddle);
    go_on_trying(self);
}
