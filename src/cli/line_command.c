/* Typed lines as actions. */
#include <string.h>
#include <strings.h>

#include "base/number.h"
#include "cli/line.h"
#include "state/notation.h"

/* A line as its first word and the rest. */
typedef struct {
    const char *whole;
    const char *word;
    const char *rest;
} Line;

static bool is_word_of(const char *word, Request request) {
    return strcasecmp(word, command_of(request)->word) == 0;
}

/* A command is its word, or its key alone. */
static Request find_request(const Scene *scene, const char *word, bool *known) {
    for (Request request = REQUEST_HINT; request <= REQUEST_QUIT; request++) {
        const bool named = is_word_of(word, request);
        const bool keyed = word[0] != '\0' && word[1] == '\0' && command_has_key(request, word[0]);
        *known = *known || named;
        if ((named || keyed) && scene_accepts(scene, request)) {
            return request;
        }
    }
    return REQUEST_NONE;
}

static bool read_index(const char *text, size_t count, size_t *index, Error *error) {
    uint64_t number = 0;
    if (number_parse(text, strlen(text), count, &number) != NUMBER_OK || number == 0) {
        return count == 0 ? error_set(error, "There is nothing to choose here")
                          : error_set(error, "%s is not one of 1 to %zu", quoted(text), count);
    }
    *index = (size_t)number - 1;
    return true;
}

static bool read_list_action(Scene *scene, const Line *line, Action *action, Error *error) {
    ListScene *list = &scene->list;
    *action = (Action){.request = REQUEST_PICK, .text = line->rest};
    if (scene_accepts(scene, REQUEST_REVIEW) && is_word_of(line->word, REQUEST_REVIEW)) {
        action->request = REQUEST_REVIEW;
        return read_index(line->rest, list->count, &list->selected, error);
    }
    if (scene->kind == SCENE_FORM && is_word_of(line->whole, REQUEST_TO_START)) {
        return true;
    }
    if (!read_index(scene->kind == SCENE_FORM ? line->word : line->whole, list->count,
                    &list->selected, error)) {
        return false;
    }
    action->request = scene_selected(scene)->kind == ITEM_ENTRY ? REQUEST_PICK : REQUEST_EDIT;
    return true;
}

static bool read_board_action(const BoardScene *board, const Line *line, Action *action,
                              Error *error) {
    if (board->stage == STAGE_REVIEW && is_word_of(line->word, REQUEST_RETRY)) {
        action->request = REQUEST_TRY_MOVE;
        return read_index(line->rest, board->review->moves, &action->index, error);
    }
    if (board->question.ask == ASK_MOVE) {
        action->request = REQUEST_MOVE;
        return notation_parse_move(board->analysis.board, line->whole, &action->move, error);
    }
    action->request = REQUEST_ANSWER;
    return board->question.ask == ASK_NUMBER
               ? number_read(line->whole, UINT64_MAX, &action->number, error)
               : error_set(error, "%s is not one of the choices", quoted(line->whole));
}

/* An empty line says "go on" where that is all there is to say, and never answers a question. */
static Request request_of_nothing(const Question *question) {
    const Request first = question->choice_count > 0 ? question->choices[0].request : REQUEST_NONE;
    return first == REQUEST_CONTINUE || first == REQUEST_RETRY ? first : REQUEST_NONE;
}

bool line_obey(App *app, const char *text, Error *error) {
    Scene *scene = app_scene(app);
    const size_t size = strcspn(text, " ,");
    const Line line = {text, phrase_of(text, size), text + size + strspn(text + size, " ,")};
    bool known = false;
    Action action = {.request = *line.rest == '\0' ? find_request(scene, line.word, &known)
                                                   : REQUEST_NONE};
    if (*text == '\0') {
        action.request = request_of_nothing(scene_question(scene));
    } else if (action.request == REQUEST_NONE && known && scene->kind == SCENE_BOARD) {
        return error_set(error, "%s is not on offer here; type help for what is",
                         quoted(line.word));
    } else if (action.request == REQUEST_NONE &&
               !(scene->kind == SCENE_BOARD
                     ? read_board_action(&scene->board, &line, &action, error)
                     : read_list_action(scene, &line, &action, error))) {
        return false;
    }
    if (action.request != REQUEST_NONE) {
        dispatch(app, &action);
    }
    return true;
}
