#include "flow/scene.h"

#include <stdlib.h>

#include "base/memory.h"
#include "coach/sentences.h"
#include "state/notation.h"

void scene_finish(Scene *scene) {
    scene_clear_items(scene);
    free(scene->items);
    text_finish(&scene->refusal);
    Text *const texts[] = {&scene->note.body, &scene->note.title, &scene->title,
                           &scene->earlier,   &scene->news,       &scene->prompt};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_finish(texts[i]);
    }
    for (size_t i = 0; i < MOST_CHOICES; i++) {
        text_finish(&scene->choices[i].label);
    }
}

void scene_set_title(Scene *scene, const char *title) {
    text_set(&scene->title, title);
    scene->fresh |= FRESH_TITLE;
}

void scene_offer(Scene *scene, const Request *requests) {
    size_t count = 0;
    for (; requests[count] != REQUEST_NONE; count++) {
        scene->offers[count] = requests[count];
    }
    scene->offers[count++] = REQUEST_HELP;
    if (scene->kind != SCENE_MENU) {
        scene->offers[count++] = REQUEST_BACK;
    }
    scene->offers[count++] = REQUEST_QUIT;
    scene->offers[count] = REQUEST_NONE;
}

bool scene_accepts(const Scene *scene, Request request) {
    for (size_t i = 0; i < scene->choice_count; i++) {
        if (scene->choices[i].request == request) {
            return true;
        }
    }
    for (const Request *offer = scene->offers; *offer != REQUEST_NONE; offer++) {
        if (*offer == request) {
            return true;
        }
    }
    return false;
}

Steering scene_steering(const Scene *scene) {
    static const Steering boards[] = {[BOARD_HEAPS] = STEER_HEAPS, [BOARD_SLATE] = STEER_SLATE};
    static const Steering others[] = {[SCENE_MENU] = STEER_LIST,
                                      [SCENE_LIST] = STEER_LIST,
                                      [SCENE_FORM] = STEER_FORM,
                                      [SCENE_PAGE] = STEER_PAGE};
    if (scene->kind != SCENE_BOARD) {
        return scene->runs_commands ? STEER_HELP : others[scene->kind];
    }
    switch (scene->ask) {
    case ASK_MOVE:
    case ASK_WAIT:
        return boards[match_rules(scene->match)->game->style];
    case ASK_NUMBER:
        return STEER_NUMBER;
    case ASK_CHOICE:
        return STEER_CHOICE;
    default:
        return STEER_NOTHING;
    }
}

bool scene_is_turn(const Scene *scene) {
    return scene->ask == ASK_MOVE || scene->ask == ASK_WAIT;
}

bool scene_is_typing(const Scene *scene) {
    return scene->kind == SCENE_FORM && scene->items[scene->selected].kind == ITEM_TEXT;
}

void scene_new_board(Scene *scene) {
    scene_close_note(scene);
    scene->analysis = analyse(match_position(scene->match));
    scene->emphasis = (Emphasis){0};
    scene->marked = false;
    scene->view.typed[0] = '\0';
    scene->view.scrolled_away = false;
    scene->fresh |= FRESH_BOARD | FRESH_TABLE;
}

void scene_tell(Scene *scene, const char *news) {
    text_clear(&scene->news);
    scene_tell_next(scene, news);
}

void scene_tell_next(Scene *scene, const char *news) {
    text_set(&scene->earlier, text_str(&scene->news));
    text_set(&scene->news, news);
    scene->fresh |= FRESH_NEWS;
}

Text *scene_note(Scene *scene, Tone tone, const char *title) {
    scene_close_note(scene);
    scene->note.tone = tone;
    text_set(&scene->note.title, title);
    scene->fresh |= FRESH_NOTE;
    return &scene->note.body;
}

void scene_close_note(Scene *scene) {
    text_clear(&scene->note.body);
    scene->view.note_page = 0;
}

void scene_point(Scene *scene, const Emphasis *emphasis, Move move) {
    if (emphasis->table > scene_table(scene) || (emphasis->outcomes && !scene->emphasis.outcomes)) {
        scene->fresh |= FRESH_TABLE;
    }
    scene->emphasis = *emphasis;
    if (move_exists(move)) {
        scene->marked = true;
        scene->mark = move;
        scene->view.typed[0] = '\0';
        scene->view.scrolled_away = false;
    }
}

TableMode scene_table(const Scene *scene) {
    return scene->emphasis.table > scene->table ? scene->emphasis.table : scene->table;
}

void scene_ask(Scene *scene, Ask ask, const char *prompt) {
    scene->ask = ask;
    text_set(&scene->prompt, prompt);
    scene->marked = false;
    scene->choice_count = 0;
    scene->selected = 0;
    scene->view.typed[0] = '\0';
}

/* The mark stays where the last move was, so that on a long board that move stays in view. */
void scene_ask_move(Scene *scene) {
    const Move nearest = position_nearest(match_position(scene->match), scene->mark.place, 1);
    scene_ask(scene, ASK_MOVE, "");
    scene->marked = true;
    scene->mark = nearest;
}

void scene_ask_wait(Scene *scene, Move move) {
    scene_ask(scene, ASK_WAIT, "");
    scene->marked = true;
    scene->mark = move;
}

void scene_add_choice(Scene *scene, Request request, const char *label) {
    scene->choices[scene->choice_count].request = request;
    text_set(&scene->choices[scene->choice_count++].label, label);
}

bool scene_play(Scene *scene, Match *match, Move move) {
    const bool by_computer = match_is_computer(match, match_turn(match));
    if (!history_play(&match->history, move)) {
        text_set(&scene->refusal, notation_refusal(&match->history, move));
        return false;
    }
    scene_new_board(scene);
    scene->mark = move;
    (by_computer ? scene_tell_next : scene_tell)(scene,
                                                 say_played(match, match->history.played - 1));
    return true;
}

/* Stays on the last step, so that one press too many does no harm. */
void scene_hint(Scene *scene, int *step) {
    *step = min_int(*step + 1, HINT_STEPS);
    Emphasis emphasis;
    Move move;
    text_add(scene_note(scene, TONE_HINT, phrase("Hint %d of %d", *step, HINT_STEPS)),
             hint_give(scene->match, *step, &emphasis, &move));
    scene_point(scene, &emphasis, move);
}

void scene_clear_items(Scene *scene) {
    for (size_t i = 0; i < scene->item_count; i++) {
        Item *item = &scene->items[i];
        text_finish(&item->label);
        text_finish(&item->value);
        text_finish(&item->about);
        text_finish(&item->problem);
    }
    scene->item_count = 0;
    scene->fresh |= FRESH_ITEMS;
}

Item *scene_add_item(Scene *scene, ItemKind kind, const char *label, const char *value) {
    scene->items =
        memory_reserve(scene->items, &scene->item_capacity, scene->item_count + 1, sizeof(Item));
    Item *item = &scene->items[scene->item_count++];
    *item = (Item){.kind = kind};
    text_add(&item->label, label);
    text_add(&item->value, value);
    scene->fresh |= FRESH_ITEMS;
    return item;
}
