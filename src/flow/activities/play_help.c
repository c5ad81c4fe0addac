/* Help in a game: hints and the binary table, which are counted, and lamps, which are not. */
#include "flow/activities/play.h"

#include "base/language.h"
#include "coach/lamps.h"

/* The count is saved after the hint is on show, so that the disk does not delay it. */
void play_count_hint(Play *play) {
    Scene *scene = &play->activity.scene;
    if (!play->hinted) {
        play->hinted = true;
        play->series.match.hints++;
        play->series.match.hints_by[match_turn(&play->series.match)]++;
        scene->working = true;
    }
}

void play_give_hint(Play *play) {
    App *app = play->activity.app;
    if (play_is_daily(play) && play_hint_at_notebook(play)) {
        play_count_hint(play);
        return;
    }
    const Vocabulary vocabulary = app_vocabulary_in(app, &play->series.match);
    board_hint(&play->activity.scene, vocabulary,
               vocabulary == VOCABULARY_BINARY || play_is_challenge(play) || play_is_daily(play)
                   ? ""
                   : phrase(_("If you are curious, %s to see the maths behind this."),
                            app_say_how(app, REQUEST_TABLE)));
    if (play_is_daily(play)) {
        play_point_to_notebook(play);
    }
    play_count_hint(play);
}

/* Asking for tables as sentences opens one too. */
void play_count_table(Play *play, Request request) {
    Scene *scene = &play->activity.scene;
    const bool opens = request == REQUEST_TABLE ? !table_has_digits(board_table(&scene->board))
                                                : !play->activity.app->tables_as_sentences;
    if (!opens || !scene_accepts(scene, REQUEST_TABLE)) {
        return;
    }
    if (match_has_stakes(&play->series.match) && !play->hinted) {
        board_tell(scene, _("Opening the table counts as a hint."));
    }
    play_count_hint(play);
}

/* In a match, one person's table must not be counted against the other. */
void play_put_table_away(Play *play) {
    const Seating *seating = &play->series.match.seating;
    if (seating->rounds > 0 && seating->opponent == LEVEL_HUMAN) {
        play->activity.scene.board.table = TABLE_CLOSED;
    }
}

/* The choice is the mover's own, and holds for their later games too. */
void play_change_lamps(Play *play) {
    Scene *scene = &play->activity.scene;
    Seating *seating = &play->series.match.seating;
    const Seat seat = match_turn(&play->series.match);
    seating->lamps[seat] = (seating->lamps[seat] + 1) % LAMPS_COUNT;
    play->series.settings.seating.lamps[seat] = seating->lamps[seat];
    board_close_note(scene);
    board_tell(scene, lamps_say_help(seating, seat));
    scene->fresh |= FRESH_BOARD;
    scene->working = true;
}
