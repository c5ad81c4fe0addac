/* Scenes as plain lines. */
#include <string.h>
#include <strings.h>

#include "cli/line.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"

static void add_title(Text *out, const Scene *scene) {
    const char *title = text_str(&scene->title);
    if (scene_is_at(scene, STAGE_REVIEW)) {
        review_add_transcript(out, scene->board.review, scene->board.match);
    } else if (scene->kind == SCENE_BOARD) {
        text_addf(out, "%s\n",
                  say_heading(match_rules(scene->board.match), board_shows_seats(&scene->board)
                                                                   ? say_seats(scene->board.match)
                                                                   : title));
    } else {
        text_addf(out, "%s\n", title);
    }
}

static void add_board_scene(Text *out, const Scene *scene) {
    const Position *position = match_position(scene->board.match);
    if ((scene->fresh & FRESH_NEWS) != 0 && scene->board.news.length > 0) {
        text_addf(out, "%s\n", text_str(&scene->board.news));
    }
    if ((scene->fresh & FRESH_BOARD) != 0) {
        text_addf(out, "%s\n", notation_board_line(position));
    }
    const bool table = board_table(&scene->board) != TABLE_CLOSED || scene->board.emphasis.outcomes;
    if ((scene->fresh & FRESH_TABLE) != 0 && table && scene_question(scene)->ask != ASK_WAIT &&
        scene->board.analysis.tally.filled > 0) {
        table_add_text(out, &scene->board.analysis,
                       scene->board.emphasis.outcomes ? TABLE_FULL : board_table(&scene->board),
                       scene->board.emphasis.outcomes);
    }
    if ((scene->fresh & FRESH_NOTE) != 0 && scene->board.note.body.length > 0) {
        text_addf(out, "%s: %s\n", text_str(&scene->board.note.title), scene->board.note.body.data);
        if (scene_is_at(scene, STAGE_RESULT)) {
            text_add(out, say_winner_line(scene->board.match));
        }
    }
}

static void add_item(Text *out, const Item *item, size_t number) {
    const char *label = text_str(&item->label);
    const char *value = text_str(&item->value);
    if (item->kind == ITEM_KEY || item->kind == ITEM_ROW) {
        text_addf(out, "  %-14s %s\n", label, value);
        return;
    }
    if (item->kind >= ITEM_HEADING) {
        text_addf(out, item->kind == ITEM_HEADING ? "%s:\n" : "  %s\n", label);
        return;
    }
    const bool is_field = item->kind != ITEM_ENTRY;
    text_addf(out, "%2zu. %s%s%s", number, label, is_field || *value != '\0' ? ": " : "", value);
    if (item->about.length > 0 && (item->kind != ITEM_TEXT || *value == '\0')) {
        text_addf(out, "%s(%s)", *value != '\0' ? " " : "", item->about.data);
    }
    text_addf(out, "%s%s%s\n", item->done ? " (done)" : "", item->problem.length > 0 ? " - " : "",
              text_str(&item->problem));
}

void line_add_scene(Text *out, Scene *scene) {
    const bool titled = (scene->fresh & FRESH_TITLE) != 0;
    if (titled) {
        add_title(out, scene);
    }
    if (scene->kind == SCENE_BOARD && (!scene_is_at(scene, STAGE_REVIEW) || !titled)) {
        add_board_scene(out, scene);
    }
    for (size_t i = 0; (scene->fresh & FRESH_ITEMS) != 0 && i < scene->list.count; i++) {
        add_item(out, &scene->list.items[i], i + 1);
    }
    if (scene->refusal.length > 0) {
        text_addf(out, "%s\n", scene->refusal.data);
    }
    text_clear(&scene->refusal);
    scene->fresh = 0;
}

static void add_choices(Text *out, const Scene *scene) {
    const char *choices[MOST_CHOICES] = {0};
    for (size_t i = 0; i < scene_question(scene)->choice_count; i++) {
        const char *word = command_of(scene_question(scene)->choices[i].request)->word;
        const char *label = text_str(&scene_question(scene)->choices[i].label);
        choices[i] = strncasecmp(word, label, strlen(word)) == 0 ? phrase("'%s'", word)
                                                                 : phrase("'%s' (%s)", word, label);
    }
    text_addf(out, "Type %s.", joined(choices, scene_question(scene)->choice_count, ", ", " or "));
}

static const char *instruction(const Scene *scene) {
    if (scene_is_at(scene, STAGE_REVIEW)) {
        return "Type try and a move's number to try a mistake again, or back.";
    }
    if (scene->kind == SCENE_FORM) {
        return "Type a field's number to change it, followed by the text if it takes any; or "
               "start.";
    }
    if (scene_question(scene)->ask == ASK_NUMBER) {
        return "Type a number.";
    }
    if (scene->kind == SCENE_BOARD || scene->list.count == 0) {
        return "Type help for the commands.";
    }
    return scene_accepts(scene, REQUEST_REVIEW) ? "Type an entry's number, or review and a number."
                                                : "Type an entry's number, or help.";
}

void line_add_prompt(Text *out, Scene *scene) {
    if (scene_question(scene)->ask == ASK_MOVE) {
        text_addf(out, "%s. Type %s, or help.\n",
                  say_turn(&scene->board.match->seating, match_turn(scene->board.match)),
                  match_rules(scene->board.match)->game->notation->syntax);
        return;
    }
    const bool is_empty =
        scene->kind != SCENE_BOARD && scene->list.count == 0 && scene->list.if_empty != NULL;
    const char *prompt = is_empty ? scene->list.if_empty : text_str(&scene_question(scene)->prompt);
    if (*prompt != '\0' && scene_question(scene)->ask != ASK_NUMBER) {
        text_addf(out, "%s ", prompt);
    }
    if (scene_question(scene)->ask == ASK_CHOICE) {
        add_choices(out, scene);
    } else {
        text_add(out, instruction(scene));
    }
    text_add(out, "\n");
}
