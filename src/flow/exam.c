#include "flow/exam.h"

#include "base/language.h"

static void present(Exam *exam, Tone tone, const char *title, const char *text) {
    Scene *scene = &exam->owner->scene;
    const uint64_t run = exam->game.run;
    exam->dealer->right = run;
    match_finish(&exam->backdrop);
    match_init_on(&exam->backdrop, &(Seating){.opponent = LEVEL_PERFECT},
                  step_exam_rules(exam->step, step_next_stage(exam->step, exam->dealer)), NULL, 0);
    scene->board.match = &exam->backdrop;
    board_renew(scene, 0);
    board_show_run(scene, run, exam->step->times);
    board_note(scene, tone, title, text);
    if (run < exam->step->times) {
        text_set(&scene->board.question.prompt,
                 phrase(_("You have %1$s of the %2$s wins that you need."), digits(run),
                        digits(exam->step->times)));
        board_add_choice(scene, REQUEST_PLAY_ON, phrase(_("Play game %s"), digits(run + 1)));
    }
}

void exam_start(Exam *exam, Activity *owner, const Step *step, Dealer *dealer, const char *title) {
    exam_finish(exam);
    *exam = (Exam){.owner = owner, .step = step, .dealer = dealer};
    present(exam, TONE_PLAIN, title, step->say.data);
}

void exam_finish(Exam *exam) {
    match_finish(&exam->backdrop);
}

void exam_play(Exam *exam) {
    App *app = exam->owner->app;
    const uint64_t stage = step_next_stage(exam->step, exam->dealer);
    if (exam->dealer->is_homework) {
        app->seeds.state = random_mix(exam->dealer->random.state, exam->dealer->dealt) % SEED_RANGE;
    }
    exam->dealer->dealt++;
    exam->running = true;
    exam->rules = step_exam_rules(exam->step, stage);
    game_open_exam(app, exam->rules, stage + 1 == exam->step->times ? SIZE_MEDIUM : SIZE_SMALL,
                   &exam->game);
}

static const char *say_loss(const ExamGame *game, const Rules *rules) {
    if (!game->ended) {
        return _("You left that game, which counts as losing it.");
    }
    return game->chose_badly
               ? PARAGRAPH(_("That game was lost when you chose who starts."),
                           rules->game->coach->who_starts(rules))
               : _("You were right about who should start, but one of your moves gave the win "
                   "away. Next time, choose Review after the game to see which.");
}
bool exam_wake(Exam *exam) {
    if (!exam->running) {
        return false;
    }
    exam->running = false;
    const bool had_wins = exam->game.run > 0;
    exam->game.run = exam->game.won ? exam->game.run + 1 : exam->game.run - (had_wins ? 1 : 0);
    if (exam->game.run == exam->step->times) {
        present(exam, TONE_GOOD, C_("exam", "Passed"), exam->step->then.data);
    } else if (exam->game.won) {
        present(exam, TONE_GOOD, _("Well played"), _("That one counts. Keep going."));
    } else {
        present(exam, TONE_BAD, had_wins ? _("That costs you one win") : _("Not this time"),
                say_loss(&exam->game, exam->rules));
    }
    return exam->game.run == exam->step->times;
}
