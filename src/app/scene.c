#include "app/scene.h"

#include <stdlib.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/memory.h"

static void finish_board(BoardScene *board) {
    text_finish(&board->rule);
    text_finish(&board->earlier);
    text_finish(&board->news);
    text_finish(&board->effect);
    text_finish(&board->speech);
    text_finish(&board->note.title);
    text_finish(&board->note.body);
    text_finish(&board->question.prompt);
    for (size_t i = 0; i < MOST_CHOICES; i++) {
        text_finish(&board->question.choices[i].label);
    }
}

void scene_finish(Scene *scene) {
    finish_board(&scene->board);
    scene_clear_items(scene);
    free(scene->list.items);
    text_finish(&scene->list.caption);
    text_finish(&scene->title);
    text_finish(&scene->refusal);
}

void scene_set_title(Scene *scene, const char *title) {
    text_set(&scene->title, title);
    scene->fresh |= FRESH_TITLE;
}

void scene_refuse(Scene *scene, Error cause) {
    text_set(&scene->refusal, with_stop(letters_capitalised(cause)));
}

static bool stands_earlier(const Offers commands, size_t at) {
    for (size_t i = 0; i < at; i++) {
        if (commands[i] == commands[at]) {
            return true;
        }
    }
    return false;
}

void scene_offer(Scene *scene, const Offers commands) {
    size_t count = 0;
    for (size_t i = 0; i < OFFERS_GIVEN; i++) {
        if (commands[i] != NULL && !stands_earlier(commands, i)) {
            scene->offers[count++] = commands[i];
        }
    }
    scene->offers[count++] = &command_help;
    if (scene->kind != SCENE_MENU) {
        scene->offers[count++] = &command_back;
    }
    scene->offers[count++] = &command_quit;
    scene->offers[count] = NULL;
    scene->unlisted = 0;
}

void scene_unlist(Scene *scene, const Command *command) {
    for (unsigned i = 0; scene->offers[i] != NULL; i++) {
        scene->unlisted |= scene->offers[i] == command ? 1U << i : 0;
    }
}

bool scene_accepts(const Scene *scene, const Command *command) {
    for (const Command *const *offer = scene->offers; *offer != NULL; offer++) {
        if (*offer == command) {
            return true;
        }
    }
    if (command == &command_board || command == &command_sentences) {
        return scene_shows_position(scene);
    }
    return scene_has_choice(scene, command);
}

const Command *scene_find_command(const Scene *scene, int key) {
    const Question *question = scene_question(scene);
    for (size_t i = 0; i < question->choice_count; i++) {
        if (command_has_key(question->choices[i].command, key)) {
            return question->choices[i].command;
        }
    }
    const Command *const *offer = scene->offers;
    while (*offer != NULL && !command_has_key(*offer, key)) {
        offer++;
    }
    return *offer;
}

const Question *scene_question(const Scene *scene) {
    return &scene->board.question;
}

bool scene_goes_on_by_itself(const Scene *scene) {
    return scene_question(scene)->ask == ASK_WAIT || scene_question(scene)->ask == ASK_WATCH;
}

bool scene_is_at(const Scene *scene, Stage stage) {
    return scene_has_board(scene) && scene->board.stage == stage;
}

bool scene_shows_position(const Scene *scene) {
    return scene_has_board(scene) && scene->board.stage != STAGE_SCORE &&
           scene->board.stage != STAGE_AWAY && scene->board.stage != STAGE_OUTCOME &&
           scene->board.stage != STAGE_TEXT;
}

bool scene_has_board(const Scene *scene) {
    return scene->kind == SCENE_BOARD || scene->kind == SCENE_EDITOR;
}

bool scene_is_form(const Scene *scene) {
    return scene->kind == SCENE_FORM || scene->kind == SCENE_EDITOR;
}

bool scene_asks_own(const Scene *scene) {
    return scene->kind == SCENE_GALLERY || scene_question(scene)->ask == ASK_OWN;
}

bool scene_has_choice(const Scene *scene, const Command *command) {
    const Question *question = scene_question(scene);
    for (size_t i = 0; i < question->choice_count; i++) {
        if (question->choices[i].command == command) {
            return true;
        }
    }
    return false;
}

bool scene_is_typing(const Scene *scene) {
    return scene_is_form(scene) && scene_selected(scene)->kind == ITEM_TEXT;
}

bool scene_can_step(const Scene *scene) {
    return scene_selected(scene)->kind == ITEM_CYCLE || scene_selected(scene)->has_examples;
}

Item *scene_selected(const Scene *scene) {
    return &scene->list.items[scene->list.selected];
}

void scene_clear_items(Scene *scene) {
    for (size_t i = 0; i < scene->list.count; i++) {
        Item *item = &scene->list.items[i];
        text_finish(&item->label);
        text_finish(&item->english);
        text_finish(&item->value);
        text_finish(&item->about);
        text_finish(&item->problem);
    }
    scene->list.count = 0;
    scene->fresh |= FRESH_ITEMS;
}

/* The last item is a row, which joins the table above it. */
static void line_up_rows(ListScene *list) {
    Item *row = &list->items[list->count - 1];
    const Item *above = row > list->items ? row - 1 : row;
    row->label_width = max_int((int)letters_width(text_str(&row->label)), above->label_width);
    for (; row > list->items && row[-1].kind == ITEM_ROW && row[-1].label_width < row->label_width;
         row--) {
        row[-1].label_width = row->label_width;
    }
}

Item *scene_add_item(Scene *scene, ItemKind kind, const char *label, const char *value) {
    ListScene *list = &scene->list;
    list->items = memory_reserve(list->items, &list->capacity, list->count + 1, sizeof(Item));
    Item *item = &list->items[list->count++];
    *item = (Item){.kind = kind};
    text_add(&item->label, label);
    text_add(&item->value, value);
    if (kind == ITEM_ROW) {
        line_up_rows(list);
    }
    scene->fresh |= FRESH_ITEMS;
    return item;
}

Item *scene_add_named(Scene *scene, ItemKind kind, const char *english, const char *value) {
    Item *item = scene_add_item(scene, kind, typeset(_(english)), value);
    text_add(&item->english, typeset(english));
    return item;
}
