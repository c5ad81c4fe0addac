/* Explore: a board to edit and play on, with every move's value. */
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "coach/hint.h"
#include "coach/who_wins.h"
#include "flow/activities/activities.h"
#include "flow/cursor.h"
#include "flow/editor.h"

/* Piles that a search for the game's length may look at: within a key, and after it. */
enum { QUICK_BUDGET = 1500, IDLE_BUDGET = 150000 };
enum { MOST_EDITS = 200, WINS_ON_SCREEN = 3, WINS_IN_LINES = 20 };

typedef struct {
    Activity activity;
    Match match;    /* from the latest edit on */
    Match *earlier; /* what each edit replaced, oldest first */
    size_t edits;
} Explorer;

static const char *say_reason(const Explorer *explorer) {
    const Analysis *analysis = &explorer->activity.scene.board.analysis;
    if (position_is_over(analysis->board)) {
        return coach_of(analysis->board)->reason(analysis);
    }
    const bool tabled = table_has_digits(explorer->activity.scene.board.table);
    Hint hint = hint_about(analysis, tabled ? VOCABULARY_BINARY : VOCABULARY_GROUPS);
    hint.keeps_verdict = true;
    return PARAGRAPH(hint_say(&hint, 1),
                     who_wins_say_moves(analysis, explorer->activity.app->plain ? WINS_IN_LINES
                                                                                : WINS_ON_SCREEN),
                     say_rule_aside(&analysis->board->rules));
}

/* What a quick search cannot count is counted once no key is waiting. */
static void describe(Explorer *explorer, uint64_t budget) {
    Scene *scene = &explorer->activity.scene;
    const BoardScene *board = &scene->board;
    const Seat turn = match_turn(&explorer->match);
    const Seating *seating = &explorer->match.seating;
    const Move mark = board_mark(board);
    const bool tells_move = position_allows(board->analysis.board, mark) &&
                            (board->question.aimed || !explorer->activity.app->plain);
    bool guessed = false;
    const char *verdict = who_wins_say(&board->analysis, seating_name(seating, turn),
                                       seating_name(seating, seat_other(turn)), budget, &guessed);
    const char *news =
        tells_move ? who_wins_say_after(&board->analysis, mark, budget, &guessed) : "";
    board_note(scene, TONE_PLAIN, verdict, say_reason(explorer));
    board_tell(scene, news);
    scene->working = guessed && budget < IDLE_BUDGET;
}

static void add_tool(Scene *scene, Request tool) {
    board_add_choice(scene, tool, command_with_key(tool, command_label(tool)));
}

static void offer_tools(Scene *scene) {
    add_tool(scene, REQUEST_GROW);
    add_tool(scene, REQUEST_SHRINK);
    add_tool(scene, REQUEST_ADD);
    add_tool(scene, REQUEST_REMOVE);
    for (Request tool = REQUEST_RULE_OPTIONS; command_option(tool) != NULL; tool++) {
        if (command_of(tool).kind == TOOL && option_find(match_rules(scene->board.match)->game,
                                                         command_option(tool)->name) != NULL) {
            add_tool(scene, tool);
        }
    }
    add_tool(scene, REQUEST_GAME);
    scene->board.question.selected = NO_INDEX;
    scene_offer(scene,
                (Offers){REQUEST_UNDO, REQUEST_PLAY_ON, REQUEST_TABLE, REQUEST_SET, REQUEST_MARK});
}

static void present(Explorer *explorer, size_t place) {
    Scene *scene = &explorer->activity.scene;
    BoardScene *board = &scene->board;
    const Position *position = match_position(&explorer->match);
    board_renew(scene, place);
    board_ask(scene, ASK_MOVE, "");
    board->question.cursor = cursor_at(board, place, 1);
    if (!position_is_over(position)) {
        Emphasis picture = board_picture(scene, VOCABULARY_GROUPS);
        picture.table = TABLE_CLOSED;
        board_emphasise(scene, picture);
    }
    offer_tools(scene);
    describe(explorer, QUICK_BUDGET);
}

static void begin(Explorer *explorer, const Rules *rules, const NumberList *piles) {
    Seating sides = {0};
    seating_set_name(&sides, SEAT_ONE, _("First player"), NULL);
    seating_set_name(&sides, SEAT_TWO, _("Second player"), NULL);
    match_init_on(&explorer->match, &sides, rules, piles->values, piles->count);
}

static void adopt(Explorer *explorer, const Draft *draft) {
    const Rules *before = match_rules(&explorer->match);
    Error error = NULL;
    if (!analysis_admits(&draft->rules, draft->piles.values, draft->piles.count, &error)) {
        scene_refuse(&explorer->activity.scene, error);
        return;
    }
    if (strcmp(rule_text_of(before), rule_text_of(&draft->rules)) != 0) {
        explorer->activity.scene.fresh |= FRESH_TITLE;
    }
    if (explorer->edits == MOST_EDITS) {
        match_finish(&explorer->earlier[0]);
        memmove(explorer->earlier, explorer->earlier + 1, --explorer->edits * sizeof(Match));
    }
    explorer->earlier[explorer->edits++] = explorer->match;
    begin(explorer, &draft->rules, &draft->piles);
    present(explorer, draft->place);
}

static void edit(Explorer *explorer, const Action *action) {
    Scene *scene = &explorer->activity.scene;
    const Position *board = match_position(&explorer->match);
    Error error = NULL;
    Draft draft;
    draft_init(&draft, board, board_focus(&scene->board));
    if (draft_edit(&draft, action->request, action->text != NULL ? action->text : "", &error)) {
        adopt(explorer, &draft);
    } else {
        scene_refuse(scene, error);
    }
    draft_finish(&draft);
}

static void step_back(Explorer *explorer) {
    Scene *scene = &explorer->activity.scene;
    if (match_undo(&explorer->match)) {
        scene->board.stage = STAGE_EXPLORE;
    } else if (explorer->edits > 0) {
        match_finish(&explorer->match);
        explorer->match = explorer->earlier[--explorer->edits];
        scene->fresh |= FRESH_TITLE;
    } else {
        text_set(&scene->refusal, _("There is nothing to undo."));
        return;
    }
    present(explorer, scene->board.last_place);
}

static void start_game(Explorer *explorer) {
    const Position *board = match_position(&explorer->match);
    GameSettings settings = dealer_usual_settings(board->rules.game);
    settings.rules = board->rules;
    Draft draft;
    draft_init(&draft, board, 0);
    if (position_is_over(board)) {
        text_set(&explorer->activity.scene.refusal, _("The game on this board is over."));
    } else if (!history_can_start(board)) {
        text_set(&explorer->activity.scene.refusal,
                 _("This board has grown too large to start a game from."));
    } else {
        game_open(explorer->activity.app, &settings, &draft.piles);
    }
    draft_finish(&draft);
}

static void mark(Explorer *explorer, const char *text) {
    Scene *scene = &explorer->activity.scene;
    Error error = NULL;
    Move move;
    if (!notation_parse_move(scene->board.analysis.board, text, &move, &error)) {
        scene_refuse(scene, error);
    } else if (!position_allows(scene->board.analysis.board, move)) {
        text_set(&scene->refusal, notation_refusal(&explorer->match.history, move));
    } else {
        cursor_put(scene, move);
        describe(explorer, IDLE_BUDGET);
        scene->fresh &= ~(unsigned)FRESH_NOTE;
    }
}

static bool act(Activity *activity, const Action *action) {
    Explorer *explorer = (Explorer *)activity;
    const Request request = action->request;
    if (request == REQUEST_MARK) {
        mark(explorer, action->text);
    } else if (command_of(request).kind == TOOL) {
        edit(explorer, action);
    } else if (request == REQUEST_MOVE) {
        if (board_play(&activity->scene, &explorer->match, action->move)) {
            present(explorer, action->move.place);
        }
    } else if (request == REQUEST_AIMED || request == REQUEST_WORK) {
        describe(explorer, request == REQUEST_WORK ? IDLE_BUDGET : QUICK_BUDGET);
    } else if (request == REQUEST_UNDO || request == REQUEST_PLAY_ON) {
        (request == REQUEST_UNDO ? step_back : start_game)(explorer);
    } else {
        return false;
    }
    return true;
}

static void wake(Activity *activity) {
    activity->scene.fresh |= FRESH_TITLE | FRESH_BOARD | FRESH_TABLE | FRESH_NOTE;
}

static void finish(Activity *activity) {
    Explorer *explorer = (Explorer *)activity;
    match_finish(&explorer->match);
    for (size_t i = 0; i < explorer->edits; i++) {
        match_finish(&explorer->earlier[i]);
    }
    free(explorer->earlier);
}

void explore_open(App *app, const Position *board) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    Explorer *explorer = app_push(app, &type, sizeof(Explorer), SCENE_BOARD);
    Scene *scene = &explorer->activity.scene;
    Draft draft;
    draft_init(&draft, board, 0);
    begin(explorer, &draft.rules, &draft.piles);
    draft_finish(&draft);
    explorer->earlier = memory_new(MOST_EDITS, sizeof(Match));
    scene->board.match = &explorer->match;
    scene->board.stage = STAGE_EXPLORE;
    /* TRANSLATORS: The name of a mode, in which any board can be edited and analysed. */
    scene_set_title(scene, _("Explore"));
    const Move first = position_seek(match_position(&explorer->match), 0, 1);
    present(explorer, move_exists(first) ? first.place : 0);
}

void explore_open_dealt(App *app, const Rules *rules) {
    Position board;
    Random random = {app->seeds.state};
    /* A match's first boards are the smallest, but not in every game can those be won. */
    const RoundPlan plan = dealer_plan_round(rules->game, 0);
    dealer_generate(&board, rules,
                    plan.starter_wins ? plan.shape : rules->game->dealing->shapes[SIZE_SMALL], true,
                    &random);
    explore_open(app, &board);
    position_finish(&board);
}
