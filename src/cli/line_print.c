/* Scenes as plain lines. */
#include <string.h>
#include <strings.h>

#include "cli/line.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"

static void add_title(Text *out, const Scene *scene) {
    const char *title = text_str(&scene->title);
    if (scene->review != NULL) {
        review_add_transcript(out, scene->review, scene->match);
    } else if (scene->match != NULL) {
        text_addf(out, "%s\n",
                  say_heading(match_rules(scene->match),
                              scene->shows_seats ? say_seats(scene->match) : title));
    } else {
        text_addf(out, "%s\n", title);
    }
}

static void add_board_scene(Text *out, const Scene *scene) {
    const Position *position = match_position(scene->match);
    if ((scene->fresh & FRESH_NEWS) != 0 && scene->news.length > 0) {
        text_addf(out, "%s\n", text_str(&scene->news));
    }
    if ((scene->fresh & FRESH_BOARD) != 0) {
        text_addf(out, "%s\n", notation_board_line(position));
    }
    const bool table = scene_table(scene) != TABLE_CLOSED || scene->emphasis.outcomes;
    if ((scene->fresh & FRESH_TABLE) != 0 && table && scene->ask != ASK_WAIT &&
        scene->analysis.tally.filled > 0) {
        table_add_text(out, &scene->analysis,
                       scene->emphasis.outcomes ? TABLE_FULL : scene_table(scene),
                       scene->emphasis.outcomes);
    }
    if ((scene->fresh & FRESH_NOTE) != 0 && scene->note.body.length > 0) {
        text_addf(out, "%s: %s\n", text_str(&scene->note.title), scene->note.body.data);
        if (scene->shows_result) {
            text_add(out, say_winner_line(scene->match));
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
    if (scene->kind == SCENE_BOARD && (scene->review == NULL || !titled)) {
        add_board_scene(out, scene);
    }
    for (size_t i = 0; (scene->fresh & FRESH_ITEMS) != 0 && i < scene->item_count; i++) {
        add_item(out, &scene->items[i], i + 1);
    }
    if (scene->refusal.length > 0) {
        text_addf(out, "%s\n", scene->refusal.data);
    }
    text_clear(&scene->refusal);
    scene->fresh = 0;
}

static void add_choices(Text *out, const Scene *scene) {
    const char *choices[MOST_CHOICES] = {0};
    for (size_t i = 0; i < scene->choice_count; i++) {
        const char *word = command_of(scene->choices[i].request)->word;
        const char *label = text_str(&scene->choices[i].label);
        choices[i] = strncasecmp(word, label, strlen(word)) == 0 ? phrase("'%s'", word)
                                                                 : phrase("'%s' (%s)", word, label);
    }
    text_addf(out, "Type %s.", joined(choices, scene->choice_count, ", ", " or "));
}

static const char *instruction(const Scene *scene) {
    if (scene->review != NULL) {
        return "Type try and a move's number to try a mistake again, or back.";
    }
    if (scene->kind == SCENE_FORM) {
        return "Type a field's number to change it, followed by the text if it takes any; or "
               "start.";
    }
    if (scene->ask == ASK_NUMBER) {
        return "Type a number.";
    }
    if (scene->item_count == 0) {
        return "Type help for the commands.";
    }
    return scene_accepts(scene, REQUEST_REVIEW) ? "Type an entry's number, or review and a number."
                                                : "Type an entry's number, or help.";
}

void line_add_prompt(Text *out, Scene *scene) {
    if (scene->ask == ASK_MOVE) {
        text_addf(out, "%s. Type %s, or help.\n",
                  say_turn(&scene->match->seating, match_turn(scene->match)),
                  match_rules(scene->match)->game->notation->syntax);
        return;
    }
    if (scene->prompt.length > 0 && scene->ask != ASK_NUMBER) {
        text_addf(out, "%s ", text_str(&scene->prompt));
    }
    if (scene->ask == ASK_CHOICE) {
        add_choices(out, scene);
    } else {
        text_add(out, instruction(scene));
    }
    text_add(out, "\n");
}
