/* Scenes as plain lines. */
#include <string.h>
#include <strings.h>

#include "cli/line.h"
#include "coach/table.h"
#include "coach/wording.h"
#include "play/notation.h"

static void add_title(Text *out, const Scene *scene) {
    if (scene->match == NULL) {
        text_addf(out, "%s\n", text_str(&scene->title));
        return;
    }
    const Seating *seating = &scene->match->seating;
    text_addf(out, "%s · %s · ", say_game(&seating->rules), say_goal(&seating->rules));
    if (scene->shows_seats || scene->review != NULL) {
        text_addf(out, "%s vs %s\n", say_name(seating, SEAT_ONE), say_seat(seating, SEAT_TWO));
    } else {
        text_addf(out, "%s\n", text_str(&scene->title));
    }
}

static void add_board(Text *out, const Position *position) {
    text_addf(out, "%s:%s", wording_of(position->rules.game)->board_label,
              position->tally.count > 0 ? " " : "");
    notation_add_board(out, position);
    text_add(out, "\n");
}

/* "??" must mean a mistake and nothing else, even if someone has it in their name. */
static void add_without_marks(Text *out, const char *text) {
    for (; *text != '\0'; text++) {
        text_add_bytes(out, text, 1);
        text_add(out, text[0] == '?' && text[1] == '?' ? " " : "");
    }
}

static void add_annotated_move(Text *out, const Review *review, const Match *match) {
    const size_t played = match->history.played;
    Text line = {0};
    text_addf(&line, "%zu. %s", played + 1, say_played(match, played));
    add_without_marks(out, line.data);
    text_add(out, review_is_mistake(review, played) ? " ?? " : " ");
    review_comment(out, review, match);
    text_add(out, "\n");
    text_finish(&line);
}

static void add_annotated_game(Text *out, const Scene *scene) {
    Match match;
    Text part = {0};
    match_copy(&match, scene->match, scene->review->moves);
    add_title(&part, scene);
    add_board(&part, &match.history.start);
    add_without_marks(out, part.data);
    for (size_t played = 0; played < scene->review->moves; played++) {
        history_seek(&match.history, played);
        add_annotated_move(out, scene->review, &match);
    }
    history_seek(&match.history, scene->review->moves);
    text_clear(&part);
    review_summary(&part, scene->review, &match);
    if (match_is_over(&match)) {
        text_addf(&part, "\nWinner: %s", seating_name(&match.seating, match_winner(&match)));
    }
    add_without_marks(out, part.data);
    text_add(out, "\n");
    text_finish(&part);
    match_finish(&match);
}

static void add_board_scene(Text *out, const Scene *scene) {
    const Position *position = match_position(scene->match);
    if ((scene->fresh & FRESH_NEWS) != 0 && scene->news.length > 0) {
        text_addf(out, "%s\n", text_str(&scene->news));
    }
    if ((scene->fresh & FRESH_BOARD) != 0) {
        add_board(out, position);
    }
    const bool table = scene_table(scene) != TABLE_CLOSED || scene->pointing.fatal;
    if ((scene->fresh & FRESH_TABLE) != 0 && table && scene->ask != ASK_WAIT &&
        position->tally.filled > 0) {
        table_add_text(out, position, scene->pointing.fatal ? TABLE_FULL : scene_table(scene),
                       scene->pointing.fatal);
    }
    if ((scene->fresh & FRESH_NOTE) != 0 && scene->note.body.length > 0) {
        text_addf(out, "%s: %s\n", text_str(&scene->note.title), scene->note.body.data);
        if (scene->shows_result) {
            text_addf(out, "Winner: %s\n",
                      seating_name(&scene->match->seating, match_winner(scene->match)));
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
        (scene->review != NULL ? add_annotated_game : add_title)(out, scene);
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
    text_add(out, "Type ");
    for (size_t i = 0; i < scene->choice_count; i++) {
        const char *word = command_of(scene->choices[i].request)->word;
        const char *label = text_str(&scene->choices[i].label);
        text_addf(out, "%s'%s'", list_separator(i, scene->choice_count, " or "), word);
        if (strncasecmp(word, label, strlen(word)) != 0) {
            text_addf(out, " (%s)", label);
        }
    }
    text_add(out, ".");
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
                  notation_move_form(scene->match->seating.rules.game));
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
