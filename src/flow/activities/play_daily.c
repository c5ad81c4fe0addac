/* What differs in the game against the Sphinx: its notebook, its hints and its result. */
#include "base/language.h"
#include "base/typeset.h"
#include "coach/hint.h"
#include "coach/sentences.h"
#include "flow/activities/play.h"
#include "flow/day_book.h"

/* A record that is not that day's game goes on as an ordinary one. */
void play_attach_notebook(Play *play, const Daily *daily) {
    Seating *seating = &play->series.match.seating;
    if (daily_began(daily, &play->series.match)) {
        day_book_open(&play->notebook, play->activity.app, daily);
        play->activity.scene.board.notebook = &play->notebook;
        play->activity.scene.fresh |= FRESH_NOTEBOOK;
    } else {
        *seating = (Seating){.opponent = LEVEL_PERFECT, .first = seating->first};
        play->series.settings.seating = *seating;
    }
}

/* Once for a turn, or for a lost game's review. */
static void count_telling(Play *play) {
    if (!play->told_move) {
        day_book_count_hint(&play->notebook, play->activity.app);
    }
    play->told_move = true;
}

/* On each turn the notebook gets one cell's help first, so that a move is never given unasked. */
bool play_hint_at_notebook(Play *play) {
    Scene *scene = &play->activity.scene;
    if (!play->filled_cell && scene->board.hint_step == 0 &&
        day_book_hint(&play->notebook, &play->activity,
                      position_largest(scene->board.analysis.board))) {
        play->filled_cell = play->notebook.hinted == 0;
        if (play->filled_cell) {
            Text *body = &scene->board.note.body;
            text_set(body,
                     PARAGRAPH(body->data, phrase(_("For help with your move, %s again."),
                                                  app_say_how(play->activity.app, REQUEST_HINT))));
        }
        return true;
    }
    count_telling(play);
    return false;
}

/* On a day that needs no worths, none are spoken of while the board allows that. */
void play_point_to_notebook(Play *play) {
    BoardScene *board = &play->activity.scene.board;
    const Position *position = board->analysis.board;
    const bool is_plain =
        !play->notebook.daily.needs_worths && analysis_count_won_piles(position) == 1;
    const Hint hint = hint_in_match(&board->analysis, VOCABULARY_GROUPS, board->match);
    const char *text = NULL;
    if (board->hint_step == 1) {
        text = PARAGRAPH(hint_say_verdict(&hint), _("Look up each heap in your notebook."),
                         day_book_say_use(!is_plain));
    } else if (is_plain) {
        const Move move = hint_move(&board->analysis);
        text =
            board->hint_step < HINT_STEPS
                ? phrase(_("Only heap %zu is a won size. Find a move that makes it a lost one."),
                         move.place + 1)
                : phrase(_("So %s. Then every heap is a lost size."), say_marked(position, move));
    }
    if (text != NULL) {
        text_set(&board->note.body, text);
    }
    board->emphasis = is_plain ? (Emphasis){0} : board->emphasis;
}

void play_log_try(Play *play) {
    const Match *match = &play->series.match;
    Review review;
    review_init(&review, match);
    const size_t right_until = min_size(review_next_mistake(&review, 0), review.moves + 1);
    review_finish(&review);
    day_book_count_try(&play->notebook, play->activity.app, right_until / 2,
                       match_winner(match) == SEAT_ONE);
}

static const char *offer_after_loss(Play *play) {
    Scene *scene = &play->activity.scene;
    const char *command = PARAGRAPH("daily", date_text(play->notebook.daily.date));
    board_add_choice(scene, REQUEST_AGAIN, _("Try again"));
    board_add_choice(scene, REQUEST_NOTEBOOK, _("Notebook"));
    board_add_choice(scene, REQUEST_REVIEW, _("See why"));
    board_add_choice(scene, REQUEST_LESSON, _("Lesson"));
    return PARAGRAPH(say_ending(&play->series.match),
                     day_book_say_use(play->notebook.daily.needs_worths),
                     phrase(_("To try again, %s."), play_say_how(play, REQUEST_AGAIN, command)),
                     play_ends_program(play) ? "" : _("Seeing why you lost counts as a hint."));
}

static const char *offer_after_win(Play *play) {
    Scene *scene = &play->activity.scene;
    board_add_choice(scene, REQUEST_MENU, _("Menu"));
    board_add_choice(scene, REQUEST_DAYS, _("Other days"));
    board_add_choice(scene, REQUEST_REVIEW, _("Review"));
    day_book_leave_result(&play->notebook, play->activity.app);
    return PARAGRAPH(
        typeset(_("Each ● is a right move, and each ✗ is where a try went wrong.")),
        play->activity.app->plain
            ? _("You can paste those three lines to a friend, since they give nothing away.")
            : _("When you quit, those three lines stay in your terminal, to paste to a friend."));
}

void play_show_daily_result(Play *play) {
    Scene *scene = &play->activity.scene;
    const Match *match = &play->series.match;
    const bool won = match_winner(match) == SEAT_ONE;

    board_ask(scene, ASK_CHOICE, "");
    board_note(scene, won ? TONE_GOOD : TONE_BAD, say_wins(&match->seating, match_winner(match)),
               won ? offer_after_win(play) : offer_after_loss(play));
    scene_offer(scene, (Offers){REQUEST_MENU, REQUEST_DAYS});
}

bool play_act_daily(Play *play, const Action *action) {
    if (action->request == REQUEST_NOTE) {
        day_book_write(&play->notebook, &play->activity, action->text);
    } else if (action->request == REQUEST_REVIEW) {
        count_telling(play);
    }
    return action->request == REQUEST_NOTE;
}
