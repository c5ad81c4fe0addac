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

/* A command is its word, or its key alone. */
static Request find_request(const Scene *scene, const char *word, bool *known) {
    for (Request request = REQUEST_HINT; request <= REQUEST_QUIT; request++) {
        const bool named = strcasecmp(word, command_of(request)->word) == 0;
        const bool keyed = word[0] != '\0' && word[1] == '\0' && command_has_key(request, word[0]);
        *known = *known || named;
        if ((named || keyed) && scene_accepts(scene, request)) {
            return request;
        }
    }
    return REQUEST_NONE;
}

static bool read_index(Scene *scene, const char *text, size_t count, size_t *index) {
    uint64_t number = 0;
    if (number_parse(text, strlen(text), count, &number) != NUMBER_OK || number == 0) {
        return count == 0
                   ? text_fail(&scene->refusal, "There is nothing to choose here.")
                   : text_fail(&scene->refusal, "%s is not one of 1 to %zu.", quoted(text), count);
    }
    *index = (size_t)number - 1;
    return true;
}

static void choose_item(App *app, Scene *scene, const Line *line) {
    if (scene->kind == SCENE_FORM && strcasecmp(line->whole, "start") == 0) {
        dispatch_request(app, REQUEST_PICK);
        return;
    }
    const char *number = scene->kind == SCENE_FORM ? line->word : line->whole;
    if (!read_index(scene, number, scene->list.count, &scene->list.selected)) {
        return;
    }
    const ItemKind kind = scene_selected(scene)->kind;
    dispatch(app, &(Action){.request = kind == ITEM_ENTRY ? REQUEST_PICK : REQUEST_EDIT,
                            .text = line->rest});
}

static void answer(App *app, Scene *scene, const Line *line) {
    Action action = {.request =
                         scene_question(scene)->ask == ASK_MOVE ? REQUEST_MOVE : REQUEST_ANSWER};
    if (scene_question(scene)->ask == ASK_MOVE
            ? notation_parse_move(match_position(scene->board.match), line->whole, &action.move,
                                  &scene->refusal)
            : number_read(line->whole, UINT64_MAX, &action.number, &scene->refusal)) {
        dispatch(app, &action);
    } else {
        text_add(&scene->refusal, ".");
    }
}

/* An empty line says "go on" where that is all there is to say, and never answers a question. */
static void obey_empty(App *app, const Scene *scene) {
    const Request first = scene_question(scene)->choice_count > 0
                              ? scene_question(scene)->choices[0].request
                              : REQUEST_NONE;
    if (first == REQUEST_CONTINUE || first == REQUEST_RETRY) {
        dispatch_request(app, first);
    }
}

static void obey_other(App *app, Scene *scene, const Line *line) {
    if (scene_is_at(scene, STAGE_REVIEW) &&
        strcasecmp(line->word, command_of(REQUEST_RETRY)->word) == 0) {
        size_t played = 0;
        if (read_index(scene, line->rest, scene->board.review->moves, &played)) {
            dispatch(app, &(Action){.request = REQUEST_TRY_MOVE, .number = played});
        }
    } else if (scene->kind == SCENE_LIST && scene_accepts(scene, REQUEST_REVIEW) &&
               strcasecmp(line->word, command_of(REQUEST_REVIEW)->word) == 0) {
        if (read_index(scene, line->rest, scene->list.count, &scene->list.selected)) {
            dispatch_request(app, REQUEST_REVIEW);
        }
    } else if (scene->kind != SCENE_BOARD) {
        choose_item(app, scene, line);
    } else if (scene_question(scene)->ask == ASK_MOVE || scene_question(scene)->ask == ASK_NUMBER) {
        answer(app, scene, line);
    } else {
        text_fail(&scene->refusal, "%s is not one of the choices.", quoted(line->whole));
    }
}

void line_obey(App *app, const char *text) {
    Scene *scene = app_scene(app);
    const size_t size = strcspn(text, " ,");
    const Line line = {text, phrase("%.*s", (int)size, text),
                       text + size + strspn(text + size, " ,")};
    bool known = false;
    const Request request =
        *line.rest == '\0' ? find_request(scene, line.word, &known) : REQUEST_NONE;
    if (*text == '\0') {
        obey_empty(app, scene);
    } else if (request != REQUEST_NONE) {
        dispatch_request(app, request);
    } else if (known && scene->kind == SCENE_BOARD) {
        text_fail(&scene->refusal, "%s is not on offer here; type help for what is.",
                  quoted(line.word));
    } else {
        obey_other(app, scene, &line);
    }
}
