#include "app/board.h"

#include <stdlib.h>

#include "ai/analysis.h"
#include "base/language.h"
#include "base/memory.h"
#include "characters/rival_hints.h"
#include "characters/rival_moves.h"
#include "coach/hint.h"
#include "coach/lamps.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "games/disguise.h"
#include "state/notation.h"

bool board_is_turn(const BoardScene *board) {
    return board->question.ask == ASK_MOVE || board->question.ask == ASK_WAIT;
}

bool board_is_idle(const BoardScene *board) {
    return board->question.ask == ASK_MOVE && !board->question.aimed;
}

bool board_is_unmarked(const BoardScene *board) {
    return board_is_idle(board) && !move_exists(board->question.cursor);
}

bool board_shows_seats(const BoardScene *board) {
    return board->stage == STAGE_PLAY || board->stage == STAGE_RESULT ||
           board->stage == STAGE_SCORE || board->stage == STAGE_OUTCOME;
}

const Rival *board_speaker(const BoardScene *board) {
    return board_shows_seats(board) && board->stage != STAGE_SCORE
               ? rival_of(&board->match->seating)
               : NULL;
}

bool board_ends_in_view(const BoardScene *board) {
    return match_has_lamps(board->match) &&
           match_is_computer(board->match, match_winner(board->match));
}

static TableMode fuller(TableMode a, TableMode b) {
    return a == TABLE_FULL || b == TABLE_CLOSED || (a == TABLE_BITS && b == TABLE_GROUPS) ? a : b;
}

TableMode board_table(const BoardScene *board) {
    const TableMode open = fuller(board->table, board->in_groups ? TABLE_GROUPS : TABLE_CLOSED);
    return has_table(match_position(board->match)) ? fuller(open, board->emphasis.table)
                                                   : TABLE_CLOSED;
}

/* A task has them only where its step shows groups, since they may be its answer. */
Lamps board_lamps(const BoardScene *board) {
    if (!match_has_lamps(board->match)) {
        return LAMPS_NONE;
    }
    if (board_table(board) == TABLE_GROUPS) {
        return LAMPS_ALL;
    }
    return board->stage == STAGE_PLAY   ? lamps_in_play(board->match)
           : board->stage == STAGE_TASK ? LAMPS_NONE
                                        : LAMPS_ALL;
}

Move board_mark(const BoardScene *board) {
    const Question *question = &board->question;
    if (board_is_turn(board)) {
        return question->ask == ASK_MOVE ? question->cursor : question->coming;
    }
    return question->shows_move ? question->shown : NO_MOVE;
}

Move board_tried_move(const BoardScene *board) {
    return board_is_idle(board) ? NO_MOVE : board_mark(board);
}

void board_show_move(Scene *scene, Move move) {
    scene->board.question.shows_move = true;
    scene->board.question.shown = move;
}

size_t board_focus(const BoardScene *board) {
    return move_exists(board_mark(board)) ? board_mark(board).place : board->last_place;
}

uint64_t board_largest(const BoardScene *board) {
    return max_u64(position_largest(&board->match->history.start),
                   position_largest(board->analysis.board));
}

uint64_t board_first_size(const BoardScene *board, size_t place) {
    const Position *start = &board->match->history.start;
    return (start->count == board->analysis.board->count ? start : board->analysis.board)
        ->piles[place];
}

Edit board_marked_edit(const BoardScene *board) {
    return position_edit_if_legal(board->analysis.board, board_mark(board));
}

const Command *board_table_command(const BoardScene *board) {
    return offer_if(has_table(match_position(board->match)), &command_table);
}

void board_renew(Scene *scene, size_t last_place) {
    board_close_note(scene);
    scene->board.analysis = analyse(match_position(scene->board.match));
    scene->board.last_place = last_place;
    scene->view.scrolled_away = false;
    scene->fresh |= FRESH_BOARD | FRESH_TABLE;
}

void board_tell(Scene *scene, const char *news) {
    text_clear(&scene->board.earlier);
    text_clear(&scene->board.effect);
    text_set(&scene->board.news, news);
    scene->fresh |= FRESH_NEWS;
}

void board_note(Scene *scene, Tone tone, const char *title, const char *body) {
    Note *note = &scene->board.note;
    note->tone = tone;
    note->closes = false;
    text_set(&note->title, title);
    text_set(&note->body, body);
    scene->view.note_page = 0;
    scene->fresh |= FRESH_NOTE;
}

void board_close_note(Scene *scene) {
    board_note(scene, TONE_PLAIN, "", "");
    scene->board.emphasis = (Emphasis){0};
    scene->board.hint_step = 0;
}

void board_emphasise(Scene *scene, Emphasis emphasis) {
    BoardScene *board = &scene->board;
    if (fuller(board_table(board), emphasis.table) != board_table(board) ||
        (emphasis.outcomes && !board->emphasis.outcomes)) {
        scene->fresh |= FRESH_TABLE;
    }
    board->emphasis = emphasis;
}

void board_toggle_table(Scene *scene) {
    BoardScene *board = &scene->board;
    board->table = table_has_digits(board_table(board)) ? TABLE_CLOSED : TABLE_FULL;
    if (board->emphasis.table != TABLE_GROUPS) {
        board->emphasis.table = TABLE_CLOSED;
    }
    board->expects_table = true;
    scene->fresh |= FRESH_TABLE;
}

void board_ask(Scene *scene, Ask ask, const char *prompt) {
    Question *question = &scene->board.question;
    question->ask = ask;
    question->aimed = question->shows_move = question->wants_groups = false;
    question->only_paces = question->is_unseen = question->may_end = false;
    question->choice_count = question->selected = 0;
    text_set(&question->prompt, prompt);
    scene->view.typed[0] = '\0';
}

void board_ask_to_watch(Scene *scene, int lasts_ms) {
    board_ask(scene, ASK_WATCH, _("Press any key to skip this."));
    scene->board.question.lasts_ms = lasts_ms;
}

void board_put_away(Scene *scene, Stage stage) {
    scene->board.stage = stage;
    text_clear(&scene->board.rule);
    board_close_note(scene);
    board_tell(scene, "");
    board_ask(scene, ASK_CHOICE, "");
    scene_offer(scene, (Offers){NULL});
    scene->fresh &= FRESH_TITLE;
}

void board_add_choice(Scene *scene, const Command *command, const char *label) {
    Choice *choice = &scene->board.question.choices[scene->board.question.choice_count++];
    choice->command = command;
    text_set(&choice->label, label);
}

void board_put_cursor(Scene *scene, Move move) {
    scene->board.question.cursor = move;
    scene->board.question.aimed = true;
    scene->view.typed[0] = '\0';
    scene->view.scrolled_away = false;
}

Move board_idle_cursor(const BoardScene *board, size_t place) {
    const Position *position = board->analysis.board;
    return position->rules.game->starts_unmarked ? NO_MOVE : position_nearest(position, place, 1);
}

void board_ask_turn(Scene *scene) {
    BoardScene *board = &scene->board;
    if (match_is_computer(board->match, match_turn(board->match))) {
        board_ask(scene, ASK_WAIT, "");
        board->question.coming = rival_reply(board->match);
    } else {
        board_ask(scene, ASK_MOVE, "");
        board->question.cursor = board_idle_cursor(board, board->last_place);
    }
}

/* A fatal move gets a note of its own. */
static const char *say_lamp_change(const BoardScene *board) {
    const History *history = &board->match->history;
    return board_lamps(board) == LAMPS_NONE || position_is_over(&history->now)
               ? ""
               : history->now.rules.game->lamps->change(&board->analysis,
                                                        &history->turns[history->played - 1].edit);
}

bool board_play(Scene *scene, Match *match, Move move) {
    const bool by_computer = match_is_computer(match, match_turn(match));
    const char *earlier = by_computer ? phrase("%s", text_str(&scene->board.news)) : "";
    if (!history_play(&match->history, move)) {
        text_set(&scene->refusal, notation_refusal(&match->history, move));
        return false;
    }
    board_renew(scene, move.place);
    board_tell(scene, say_played(match, match->history.played - 1));
    text_set(&scene->board.effect, say_lamp_change(&scene->board));
    text_set(&scene->board.earlier, earlier);
    if (!by_computer && *say_rule_in(match) == '\0') {
        text_clear(&scene->board.rule);
    }
    return true;
}

/* Stays on the last step, so that one press too many does no harm. */
void board_hint(Scene *scene, Vocabulary vocabulary, const char *last_words) {
    const int step = scene->board.hint_step = min_int(scene->board.hint_step + 1, HINT_STEPS);
    Hint hint = hint_in_match(&scene->board.analysis, vocabulary, scene->board.match);
    Ideas ideas;
    rival_suit_hint(&hint, &ideas);
    const char *text = hint_say(&hint, step);
    board_note(scene, TONE_HINT, phrase(_("Hint %1$d of %2$d"), step, HINT_STEPS),
               PARAGRAPH(text, step == HINT_STEPS ? last_words : ""));
    board_emphasise(scene, hint.emphasis);
    scene->board.question.aimed = false; /* the hint speaks of the board as it is */
    if (move_exists(hint.move)) {
        board_put_cursor(scene, hint.move);
    }
}

void board_hint_at_start(Scene *scene, Vocabulary vocabulary) {
    BoardScene *board = &scene->board;
    const int step = board->hint_step = min_int(board->hint_step + 1, HINT_STEPS);
    const bool won = board->analysis.won;
    Hint hint = hint_about(&board->analysis, vocabulary);
    hint.keeps_verdict = true;
    const char *look = hint_say(&hint, 1);
    const Seat best = won ? SEAT_ONE : SEAT_TWO;
    const char *const steps[HINT_STEPS] = {
        look,
        won ? _("Whoever starts on this board can win.")
            : _("Whoever starts on this board loses, if the other player never slips."),
        won ? _("So go first.") : _("So go second.")};
    board_note(scene, TONE_HINT, phrase(_("Hint %1$d of %2$d"), step, HINT_STEPS), steps[step - 1]);
    board_emphasise(scene, hint.emphasis);
    board->question.selected = step == HINT_STEPS ? best : board->question.selected;
}

Emphasis board_picture(const Scene *scene, Vocabulary vocabulary) {
    Hint hint = hint_in_match(&scene->board.analysis, vocabulary, scene->board.match);
    Ideas ideas;
    rival_suit_hint(&hint, &ideas);
    return hint_picture(&hint);
}

static Lamps more_of(Lamps a, Lamps b) {
    return a == LAMPS_ALL || b == LAMPS_NONE ? a : b;
}

static void choose_lamps(Lighting *lighting, const BoardScene *scene) {
    const Seating *seating = &scene->match->seating;
    lighting->shown = lighting->room = lighting->tabled ? LAMPS_NONE : board_lamps(scene);
    if (!lighting->tabled && scene->stage == STAGE_PLAY && seating->opponent == LEVEL_HUMAN &&
        match_has_lamps(scene->match)) {
        lighting->room =
            more_of(lighting->shown, more_of(seating->lamps[SEAT_ONE], seating->lamps[SEAT_TWO]));
    }
    if (lighting->columns > MOST_LAMPS) {
        lighting->shown = lighting->shown == LAMPS_ALL ? LAMPS_BOARD : lighting->shown;
        lighting->room = lighting->room == LAMPS_ALL ? LAMPS_BOARD : lighting->room;
    }
}

void lighting_init(Lighting *lighting, const BoardScene *scene) {
    const History *history = &scene->match->history;
    const Turn *last = history->played > 0 ? &history->turns[history->played - 1] : NULL;
    const bool went_out = scene->stage == STAGE_RESULT && match_has_lamps(scene->match) &&
                          last != NULL && position_is_over(&history->now);
    *lighting = (Lighting){
        .fatal = went_out ? last->move : NO_MOVE,
        .mark = board_mark(scene),
        .columns = table_columns(&history->start),
        .flipped = last != NULL ? lamps_flipped(&last->edit) : 0,
        .tabled = !went_out && table_has_digits(board_table(scene)),
        .tells_fatal = went_out || scene->emphasis.outcomes,
    };
    position_copy(&lighting->board, &history->now);
    if (went_out) {
        position_unplay(&lighting->board, &last->edit);
    }
    lighting->analysis = went_out ? analyse(&lighting->board) : scene->analysis;
    lighting->is_open = !position_is_over(&lighting->board);
    choose_lamps(lighting, scene);
    const Edit marked = board_marked_edit(scene);
    if (scene->question.ask == ASK_WATCH) {
        lighting->pointed = lamps_flipped(&marked) | lighting->flipped;
    } else if (scene->stage == STAGE_PLAY && lighting->shown == LAMPS_ALL) {
        lighting->pointed = lamps_flipped(&marked);
    }
}

void lighting_finish(Lighting *lighting) {
    position_finish(&lighting->board);
}

bool lighting_covers(const Position *board, Move move, size_t place) {
    const Edit edit = position_edit_if_legal(board, move);
    return edit.count > 0 ? edit_at(&edit, place) != NULL : move.place == place;
}

/* The Nim behind a disguise. */

static size_t list_places(size_t *places, const Position *board, Lining lining, size_t kept) {
    size_t count = 0;
    for (size_t i = 0; i < board->count; i++) {
        if (lining != LINES_UNLESS_EMPTY || board->piles[i] > 0 || i == kept) {
            places[count++] = i;
        }
    }
    if (count == 0) {
        places[count++] = 0;
    }
    return count;
}

static size_t find_line(const size_t *places, size_t count, size_t place) {
    size_t line = 0;
    while (line < count && places[line] != place) {
        line++;
    }
    return line < count ? line : NO_INDEX;
}

/* The two parts of a split pile stay one heap. */
static void try_move(Unmasked *view, Position *nim, const Analysis *analysis, Move tried,
                     bool cuts) {
    const Position *board = analysis->board;
    const bool legal = position_allows(board, tried);
    view->changed = NO_INDEX;
    view->cut = (Move){.place = find_line(view->places, nim->count, tried.place)};
    if (!legal && !cuts) {
        return;
    }
    const Edit edit = position_edit(board, legal ? tried : hint_move(analysis));
    const Change *change = analysis_change_of_worth(board, &edit);
    view->changed = find_line(view->places, nim->count, change->place);
    view->worths[0] = analysis_worth_at(board, change->place);
    view->worths[1] = analysis_worth_after(board, change);
    if (legal && view->worths[1] < view->worths[0]) {
        view->cut = position_move_for(
            nim, (Cut){view->changed, .count = view->worths[0] - view->worths[1]});
    } else if (legal) {
        nim->piles[view->changed] = view->worths[1]; /* no move of Nim does that */
    }
}

void unmasked_init(Unmasked *view, const BoardScene *scene, Lining lining, Move tried) {
    const Analysis *analysis = &scene->analysis;
    const size_t focus = board_focus(scene);
    const Position *board = analysis->board;
    Position nim;
    *view = (Unmasked){.places = memory_new(board->count, sizeof(size_t)),
                       .counts = memory_new(board->count, sizeof(bool))};
    disguise_remove(&nim, board);
    nim.count = list_places(view->places, board, lining, focus);
    for (size_t line = 0; line < nim.count; line++) {
        nim.piles[line] = analysis_worth_at(board, view->places[line]);
        view->counts[line] = coach_speaks_of(board, view->places[line]);
    }
    try_move(view, &nim, analysis, tried, scene->emphasis.cuts);
    if (view->cut.place == NO_INDEX) {
        view->cut.place = find_line(view->places, nim.count, focus);
    }
    match_init(&view->match, &(Seating){.first = match_turn(scene->match)}, &nim);
    view->analysis = analyse(match_position(&view->match));
    if (view->analysis.won && analysis->won) {
        /* Of several heaps with the highest bit, the one that the words speak of. */
        view->analysis.move.place = find_line(view->places, nim.count, analysis->move.place);
    }
    position_finish(&nim);
}

void unmasked_finish(Unmasked *view) {
    match_finish(&view->match);
    free(view->places);
    free(view->counts);
}
