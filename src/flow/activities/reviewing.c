/* Stepping through a game. At each step the board stands before the marked move. */
#include "base/language.h"
#include "flow/activities/activities.h"
#include "rivals/challenge.h"

typedef struct {
    Activity activity;
    Match match;
    Review review;
    bool in_match; /* or daily game that goes on, whose next game Free play could give away */
} Reviewing;

static void present_move(Reviewing *self) {
    Scene *scene = &self->activity.scene;
    const Match *match = &self->match;
    const size_t played = match->history.played;
    const bool mistake = review_is_mistake(&self->review, played);
    const char *title = phrase(_("Move %1$zu of %2$zu"), played + 1, self->review.moves);
    board_note(scene, mistake || played == self->review.turned ? TONE_BAD : TONE_PLAIN, title,
               review_comment(&self->review, match));
    board_ask(scene, ASK_NOTHING, phrase(_("The marked move: %s"), say_played(match, played)));
    board_tell(scene, phrase(_("The board before move %zu:"), played + 1));
    board_emphasise(scene, board_picture(scene, self->review.vocabulary));
    board_show_move(scene, match->history.turns[played].move);
}

static void present_end(Reviewing *self) {
    Scene *scene = &self->activity.scene;
    const Match *match = &self->match;
    const char *title =
        match_is_over(match) ? say_wins(&match->seating, match_winner(match)) : _("Unfinished");
    board_note(scene, TONE_PLAIN, title, review_summary(&self->review, match));
    board_ask(scene, ASK_NOTHING,
              phrase(ngettext("This is the board after %zu move.",
                              "This is the board after %zu moves.", self->review.moves),
                     self->review.moves));
    board_tell(scene, "");
}

static void go_to(Reviewing *self, size_t played) {
    Scene *scene = &self->activity.scene;
    review_seek(&self->review, &self->match, played);
    played = self->match.history.played;
    board_renew(scene, played > 0 ? self->match.history.turns[played - 1].move.place : 0);
    (played < self->review.moves ? present_move : present_end)(self);
    const bool erred = review_next_mistake(&self->review, 0) != NO_INDEX;
    scene_offer(scene, (Offers){REQUEST_PREVIOUS, REQUEST_NEXT,
                                offer_if(review_is_mistake(&self->review, played), REQUEST_RETRY),
                                offer_if(erred, REQUEST_MISTAKE), REQUEST_TABLE,
                                offer_if(!self->in_match, REQUEST_EXPLORE), REQUEST_TO_START,
                                REQUEST_TO_END});
}

/* Goes round to the first again. Only asked for when there is one. */
static size_t next_mistake(const Reviewing *self, size_t from) {
    const size_t next = review_next_mistake(&self->review, from);
    return next != NO_INDEX ? next : review_next_mistake(&self->review, 0);
}

static void try_move(Reviewing *self, size_t played) {
    Scene *scene = &self->activity.scene;
    if (!review_is_mistake(&self->review, played)) {
        text_set(&scene->refusal, phrase(_("Move %zu was not a mistake."), played + 1));
        return;
    }
    go_to(self, played);
    scene->fresh = 0;
    retry_open(self->activity.app, &self->match);
}

static bool act(Activity *activity, const Action *action) {
    Reviewing *self = (Reviewing *)activity;
    const size_t played = self->match.history.played;
    switch (action->request) {
    case REQUEST_PREVIOUS:
        go_to(self, played > 0 ? played - 1 : 0);
        return true;
    case REQUEST_NEXT:
        go_to(self, played + 1);
        return true;
    case REQUEST_TO_START:
    case REQUEST_TO_END:
        go_to(self, action->request == REQUEST_TO_START ? 0 : self->review.moves);
        return true;
    case REQUEST_GO_TO:
        go_to(self, action->index);
        return true;
    case REQUEST_MISTAKE:
        go_to(self, next_mistake(self, played + 1));
        return true;
    case REQUEST_RETRY:
    case REQUEST_TRY_MOVE:
        try_move(self, action->request == REQUEST_RETRY ? played : action->index);
        return true;
    default:
        return false;
    }
}

static void finish(Activity *activity) {
    Reviewing *self = (Reviewing *)activity;
    review_finish(&self->review);
    match_finish(&self->match);
}

void review_open(App *app, const Match *match) {
    static const ActivityType type = {.act = act, .finish = finish};
    Reviewing *self = app_push(app, &type, sizeof(Reviewing), SCENE_BOARD);
    match_copy_rewound(&self->match, match, match->history.played);
    self->in_match = (match_has_stakes(match) && !match_is_decided(match)) ||
                     (match->seating.day != 0 && match_winner(match) != SEAT_ONE);
    challenge_review(&self->review, match);
    challenge_mark_turn(match, &self->review);
    Scene *scene = &self->activity.scene;
    scene->board.match = &self->match;
    scene->board.stage = STAGE_REVIEW;
    scene->board.review = &self->review;
    self->review.vocabulary = app_vocabulary_in(app, match);
    scene->board.expects_table = self->review.vocabulary == VOCABULARY_BINARY;
    scene_set_title(scene, _("Review"));
    const size_t turned = self->review.turned;
    const size_t mistake = turned != NO_INDEX ? turned : review_next_mistake(&self->review, 0);
    go_to(self, mistake != NO_INDEX ? mistake : 0);
}
