#include "modes/play/primer.h"

#include "app/board.h"
#include "base/language.h"
#include "characters/stars.h"
#include "coach/lamps.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "ui/line/printed.h"
#include "ui/presenter.h"

const Command command_groups = {{'g'}, NC_("command", "groups"), .help = N_("groups on or off")};

static bool is_first_turn(const Play *play) {
    const Match *match = &play->match;
    return !play->terms->keeps_no_record && match->history.played == 0 && !match_is_over(match) &&
           match_score(match, SEAT_ONE) + match_score(match, SEAT_TWO) == 0;
}

static bool is_past_the_teacher(const Match *match) {
    return match->seating.contest != NULL &&
           rival_of(&match->seating)->index > rival_who_teaches(groups_lesson)->index;
}

bool primer_tells_of_groups(const Play *play) {
    return app_has_met_groups(play->activity.app) || is_past_the_teacher(&play->match);
}

const Command *primer_offer_groups(const Play *play) {
    const Position *start = &play->match.history.start;
    return offer_if(words_of(start)->counts_in_groups && table_round(start) == 0 &&
                        (play->match.seating.contest == NULL || primer_tells_of_groups(play)),
                    &command_groups);
}

/* One who has beaten a rival by these rules knows them. */
static bool needs_rule(const Play *play) {
    const StringSet *stars = &app_progress(play->activity.app)->stars;
    return is_first_turn(play) && !play->terms->skips_primer &&
           (play->match.seating.contest == NULL ||
            stars_step_through_beaten(stars, match_rules(&play->match), NULL, 1) == NULL);
}

/* The screen has these in its key bar. */
static const char *say_other_commands(const Play *play) {
    const Match *match = &play->match;
    const Seating *seating = &match->seating;
    const App *app = play->activity.app;
    const bool unnamed = seating->opponent == LEVEL_HUMAN &&
                         seating_has_usual_name(seating, SEAT_ONE) &&
                         seating_has_usual_name(seating, SEAT_TWO);
    return PARAGRAPH(
        play->terms->is_casual && match_has_lamps(match) && !match_has_own_lamps(match)
            ? phrase(_("To make it harder for yourself, %s."), app_say_how(app, &command_lamps))
            : "",
        unnamed ? phrase(_("To use your own names, %s."), app_say_how(app, &command_names)) : "");
}

const char *primer_say(const Play *play) {
    App *app = play->activity.app;
    if (needs_rule(play)) {
        return PARAGRAPH(say_brief_rule(match_position(&play->match)),
                         app_either(app, "", say_other_commands(play)));
    }
    const bool tips = play->match.history.played == 0 && !app->lays_out_groups &&
                      play->match.seating.contest != NULL &&
                      rival_of(&play->match.seating)->vocabulary != VOCABULARY_PLAIN &&
                      primer_offer_groups(play) != NULL;
    return tips
               ? phrase(_("To lay the heaps out in groups, %s."), app_say_how(app, &command_groups))
               : say_rule_in(&play->match);
}

enum { BEFORE_MS = 2000, AFTER_MS = 3000 };

typedef struct {
    Activity activity;
    Match match;
    Move move;
} Demonstration;

static void go_on(void *self) {
    Demonstration *demonstration = self;
    Scene *scene = &demonstration->activity.scene;
    History *history = &demonstration->match.history;
    demonstration->activity.closed =
        history->played > 0 || !history_play(history, demonstration->move);
    if (!demonstration->activity.closed) {
        board_renew(scene, demonstration->move.place);
        board_tell(scene, history->now.rules.game->lamps->flip(&history->turns[0].edit));
        board_ask_to_watch(scene, AFTER_MS);
    }
}

static void finish(Activity *activity) {
    match_finish(&((Demonstration *)activity)->match);
}

bool primer_demonstrate(const Play *play) {
    static const Binding bindings[] = {{&command_move, .run = go_on}, {0}};
    static const ActivityType type = {bindings, .finish = finish};
    static const Presenter presenter = {.print = line_print_nothing};
    const Match *match = &play->match;
    const Position *board = match_position(match);
    App *app = play->activity.app;
    const bool is_wanted = match_has_lamps(match) && lamps_in_play(match) != LAMPS_NONE &&
                           app->demonstrated != board->rules.game && needs_rule(play);
    const Move move = is_wanted ? board->rules.game->lamps->example(board) : NO_MOVE;
    if (!move_exists(move)) {
        return false;
    }
    app->demonstrated = board->rules.game;
    Demonstration *self = app_push(app, &type, sizeof(Demonstration), SCENE_BOARD);
    Scene *scene = &self->activity.scene;
    match_copy(&self->match, match, 0);
    self->match.seating.lamps[SEAT_TWO] = self->match.seating.lamps[SEAT_ONE] =
        lamps_in_play(match);
    self->move = move;
    scene->board.match = &self->match;
    scene->board.stage = STAGE_PLAY;
    scene->presenter = &presenter;
    board_renew(scene, 0);
    board_tell(scene, phrase(_("Watch what %s does to the lamps."), say_gerund(board, self->move)));
    board_ask_to_watch(scene, BEFORE_MS);
    board_show_move(scene, self->move);
    return true;
}
