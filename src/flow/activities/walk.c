/* Stepping through a game. At each step the board stands before the marked move. */
#include "flow/activities/activities.h"

typedef struct {
    Activity activity;
    Match match;
    Review review;
    bool in_match; /* that goes on, so that Explore could give its next game away */
} ReviewWalk;

static void present_move(ReviewWalk *walk) {
    Scene *scene = &walk->activity.scene;
    const Match *match = &walk->match;
    const size_t played = match->history.played;
    const bool mistake = review_is_mistake(&walk->review, played);
    const char *title = phrase("Move %zu of %zu", played + 1, walk->review.moves);
    board_note(scene, mistake ? TONE_BAD : TONE_PLAIN, title, review_comment(&walk->review, match));
    board_ask(scene, ASK_LOOK, phrase("Next on this board: %s", say_played(match, played)));
    board_tell(scene, phrase("The board before move %zu:", played + 1));
    board_emphasise(scene, board_picture(scene, walk->review.vocabulary));
    scene->board.question.shown = match->history.turns[played].move;
}

static void present_end(ReviewWalk *walk) {
    Scene *scene = &walk->activity.scene;
    const Match *match = &walk->match;
    const char *title =
        match_is_over(match) ? say_wins(&match->seating, match_winner(match)) : "Unfinished";
    board_note(scene, TONE_PLAIN, title, review_summary(&walk->review, match));
    board_ask(scene, ASK_NOTHING,
              phrase("This is the board after %s.", counted(walk->review.moves, "move")));
    board_tell(scene, "");
}

static void go_to(ReviewWalk *walk, size_t played) {
    Scene *scene = &walk->activity.scene;
    review_seek(&walk->review, &walk->match, played);
    played = walk->match.history.played;
    board_renew(scene, played > 0 ? walk->match.history.turns[played - 1].move.place : 0);
    (played < walk->review.moves ? present_move : present_end)(walk);
    const bool erred = review_next_mistake(&walk->review, 0) != NO_INDEX;
    scene_offer(scene,
                (Offers){REQUEST_PREVIOUS, REQUEST_NEXT,
                         review_is_mistake(&walk->review, played) ? REQUEST_RETRY : REQUEST_NONE,
                         erred ? REQUEST_MISTAKE : REQUEST_NONE, REQUEST_TABLE,
                         walk->in_match ? REQUEST_NONE : REQUEST_EXPLORE, REQUEST_TO_START,
                         REQUEST_TO_END});
}

/* Goes round to the first again. Only asked for when there is one. */
static size_t next_mistake(const ReviewWalk *walk, size_t from) {
    const size_t next = review_next_mistake(&walk->review, from);
    return next != NO_INDEX ? next : review_next_mistake(&walk->review, 0);
}

static void try_move(ReviewWalk *walk, size_t played) {
    Scene *scene = &walk->activity.scene;
    if (!review_is_mistake(&walk->review, played)) {
        text_set(&scene->refusal, phrase("Move %zu was not a mistake.", played + 1));
        return;
    }
    go_to(walk, played);
    scene->fresh = 0;
    retry_open(walk->activity.app, &walk->match);
}

static bool act(Activity *activity, const Action *action) {
    ReviewWalk *walk = (ReviewWalk *)activity;
    const size_t played = walk->match.history.played;
    switch (action->request) {
    case REQUEST_PREVIOUS:
        go_to(walk, played > 0 ? played - 1 : 0);
        return true;
    case REQUEST_NEXT:
        go_to(walk, played + 1);
        return true;
    case REQUEST_TO_START:
    case REQUEST_TO_END:
        go_to(walk, action->request == REQUEST_TO_START ? 0 : walk->review.moves);
        return true;
    case REQUEST_GO_TO:
        go_to(walk, action->index);
        return true;
    case REQUEST_MISTAKE:
        go_to(walk, next_mistake(walk, played + 1));
        return true;
    case REQUEST_RETRY:
    case REQUEST_TRY_MOVE:
        try_move(walk, action->request == REQUEST_RETRY ? played : action->index);
        return true;
    default:
        return false;
    }
}

static void finish(Activity *activity) {
    ReviewWalk *walk = (ReviewWalk *)activity;
    review_finish(&walk->review);
    match_finish(&walk->match);
}

void review_open(App *app, const Match *match) {
    static const ActivityType type = {.act = act, .finish = finish};
    ReviewWalk *walk = app_push(app, &type, sizeof(ReviewWalk), SCENE_BOARD);
    match_copy_rewound(&walk->match, match, match->history.played);
    walk->in_match =
        match_has_sequel(match) || (match->seating.rounds > 0 && !match_is_over(match));
    review_init(&walk->review, match);
    Scene *scene = &walk->activity.scene;
    scene->board.match = &walk->match;
    scene->board.stage = STAGE_REVIEW;
    scene->board.review = &walk->review;
    walk->review.vocabulary = app_vocabulary(app);
    scene_set_title(scene, "Review");
    const size_t mistake = review_next_mistake(&walk->review, 0);
    go_to(walk, mistake != NO_INDEX ? mistake : 0);
}
