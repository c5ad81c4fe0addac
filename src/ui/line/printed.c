#include "ui/line/printed.h"

#include <string.h>
#include <strings.h>

#include "app/board.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "cli/output.h"
#include "coach/lamps.h"
#include "coach/reach.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "state/notation.h"
#include "ui/presenter.h"

enum { LABEL_WIDTH = 14 };

/* In a record's words, and so only in English. No one loses by that: the heading has them too. */
void line_add_rules(Text *out, const Scene *scene) {
    if (scene->board.match->seating.character != NULL && language_is_english()) {
        text_addf(out, "Rules: %s\n", rule_text_of(match_rules(scene->board.match)));
    }
}

void line_add_heading(Text *out, const Scene *scene) {
    const Match *match = scene->board.match;
    text_add_line(out,
                  say_heading(match, board_shows_seats(&scene->board) ? say_seats(match)
                                                                      : text_str(&scene->title)));
}

static void add_title(Text *out, const Scene *scene) {
    if (scene_has_board(scene)) {
        line_add_rules(out, scene);
        line_add_heading(out, scene);
        return;
    }
    text_add_line(out, text_str(&scene->title));
    if (scene->list.caption.length > 0) {
        text_add_line(out, with_stop(scene->list.caption.data));
    }
}

void line_add_note(Text *out, const BoardScene *board) {
    const Note *note = &board->note;
    if (note->closes) {
        text_addf(out, "%s\n%s\n", note->body.data, note->title.data);
    } else if (note->body.length > 0) {
        text_add_line(out, with_label(note->title.data, note->body.data));
    }
}

void line_add_speech(Text *out, const BoardScene *board) {
    /* TRANSLATORS: The second slot is what a rival says. */
    text_add_line(out, phrase(_("%1$s says: \"%2$s\""), say_name(&board->match->seating, SEAT_TWO),
                              text_str(&board->speech)));
}

/* A rival speaks of a new board, and of nothing else. */
static void add_news(Text *out, const BoardScene *board, unsigned fresh) {
    if ((fresh & FRESH_NEWS) == 0 || board->news.length == 0) {
        return;
    }
    text_add_line(out, board->news.data);
    if ((fresh & FRESH_BOARD) != 0 && board_speaker(board) != NULL && board->speech.length > 0) {
        line_add_speech(out, board);
    }
}

/* Only for someone who has to answer. A table has each number's lamps, or the sum too, already. */
static void add_lamps(Text *out, const BoardScene *board, TableMode table) {
    const bool is_asked = board->stage == STAGE_TASK
                              ? board->question.ask != ASK_WAIT
                              : board->stage == STAGE_PLAY && board->question.ask == ASK_MOVE;
    if (is_asked && !table_has_digits(table) && board_lamps(board) != LAMPS_NONE) {
        match_rules(board->match)
            ->game->lamps->add_text(out, &board->analysis,
                                    table == TABLE_CLOSED ? board_lamps(board) : LAMPS_BOARD);
    }
}

/* What was asked for comes first: a listener should not sit through a table to reach a hint. */
static void add_board_scene(Text *out, const Scene *scene, bool as_sentences) {
    const BoardScene *board = &scene->board;
    const unsigned fresh = scene->fresh;
    const TableMode table = board->emphasis.outcomes && board_table(board) == TABLE_CLOSED
                                ? TABLE_FULL
                                : board_table(board);
    const bool answers = board->note.tone != TONE_PLAIN && board->stage != STAGE_RESULT;
    add_news(out, board, fresh);
    if ((fresh & FRESH_BOARD) != 0) {
        text_add_line(out, say_board_line(board->analysis.board));
    }
    if ((fresh & FRESH_NEWS) != 0 && board->effect.length > 0) {
        text_add_line(out, board->effect.data);
    }
    if ((fresh & FRESH_BOARD) != 0) {
        add_lamps(out, board, table);
    }
    if ((fresh & FRESH_TITLE) != 0 && board->rule.length > 0) {
        text_add_line(out, board->rule.data);
    }
    if ((fresh & FRESH_NOTE) != 0 && answers) {
        line_add_note(out, board);
    }
    if ((fresh & FRESH_TABLE) != 0 && board->emphasis.picture == PICTURE_VALUES) {
        reach_add_text(out, &board->analysis, board->emphasis.outcomes);
    } else if ((fresh & FRESH_TABLE) != 0 && table != TABLE_CLOSED &&
               board->question.ask != ASK_WAIT && board->analysis.tally.filled > 0) {
        (as_sentences ? table_add_sentences : table_add_text)(out, &board->analysis, table,
                                                              &board->emphasis);
    }
    if (presenter_of(scene)->print_aside != NULL) {
        scene->presenter->print_aside(out, scene);
    }
    if ((fresh & FRESH_NOTE) != 0 && !answers) {
        line_add_note(out, board);
        text_add(out, board->stage == STAGE_RESULT && board->note.body.length > 0
                          ? say_winner_line(board->match)
                          : "");
    }
}

static void add_item(Text *out, const Item *item, const char *lead) {
    const char *label = text_str(&item->label);
    const char *value = text_str(&item->value);
    if (item->kind == ITEM_KEY || item->kind == ITEM_ROW) {
        const int gap = max_int(item->label_width, LABEL_WIDTH) - (int)letters_width(label);
        text_addf(out, "  %s%*s %s\n", label, max_int(gap, 0), "", value);
        return;
    }
    if (item->kind == ITEM_HEADING || item->kind == ITEM_PARAGRAPH) {
        text_add_line(out, item->kind == ITEM_HEADING ? squeezed(with_label(label, ""))
                                                      : phrase("  %s", label));
        return;
    }
    const bool is_field = item->kind != ITEM_ENTRY;
    const char *words = is_field || *value != '\0' ? with_label(label, value) : label;
    if (item->about.length > 0 && (item->kind != ITEM_TEXT || *value == '\0')) {
        words = with_aside(squeezed(words), item->about.data);
    }
    words = item->done ? with_aside(words, C_("homework", "done")) : words;
    text_addf(out, "%s %s%s%s\n", lead, words, item->problem.length > 0 ? " - " : "",
              text_str(&item->problem));
}

/* Beside a board a number would be a move, so those fields go by name alone. */
static void add_items(Text *out, const Scene *scene) {
    size_t number = 0;
    for (size_t i = 0; i < scene->list.count; i++) {
        const Item *item = &scene->list.items[i];
        if (scene->kind != SCENE_EDITOR) {
            number += item->kind != ITEM_HEADING ? 1 : 0;
            add_item(out, item, phrase("%2zu.", number));
        } else if (item->kind != ITEM_ENTRY && !item->is_told) {
            add_item(out, item, " ");
        }
    }
}

void line_print_news(Scene *scene, bool as_sentences) {
    Text out = {0};
    const bool is_printed =
        presenter_of(scene)->print != NULL && scene->presenter->print(&out, scene);
    if (!is_printed && (scene->fresh & FRESH_TITLE) != 0) {
        add_title(&out, scene);
    }
    if (!is_printed && scene_has_board(scene)) {
        add_board_scene(&out, scene, as_sentences);
    }
    if ((scene->fresh & FRESH_ITEMS) != 0) {
        add_items(&out, scene);
    }
    if (scene->refusal.length > 0) {
        text_add_line(&out, scene->refusal.data);
    }
    text_clear(&scene->refusal);
    scene->fresh = 0;
    output_write(phrase_take(&out));
}

static const char *say_choices(const Question *question) {
    const char *choices[MOST_CHOICES] = {0};
    for (size_t i = 0; i < question->choice_count; i++) {
        const char *word = command_word(question->choices[i].command);
        const char *label = text_str(&question->choices[i].label);
        const bool obvious = strncasecmp(word, label, strlen(word)) == 0;
        choices[i] = obvious ? phrase("'%s'", word) : with_aside(phrase("'%s'", word), label);
    }
    return phrase(_("Type %s."), list_with_or(choices, question->choice_count));
}

static const char *say_mover(const Match *match) {
    const Seat seat = match_turn(match);
    const char *turn = say_turn(&match->seating, seat);
    return with_stop(match_is_timed(match, seat)
                         /* TRANSLATORS: The first slot is "Your move", or "Bob to move". */
                         ? phrase(_("%1$s, with %2$s left"), turn, say_time_left(match, seat))
                         : turn);
}

static const char *board_prompt(const BoardScene *board) {
    const char *prompt = text_str(&board->question.prompt);
    switch (board->question.ask) {
    case ASK_MOVE:
        return PARAGRAPH(say_mover(board->match),
                         phrase(board->stage == STAGE_TASK && board->question.choice_count > 0
                                    ? _("Type %s, or none if no move wins, or help.")
                                    : _("Type %s, or help."),
                                notation_syntax(match_position(board->match))));
    case ASK_NUMBER:
        return board->question.wants_groups ? _("Type the sizes, with spaces between.")
                                            : _("Type a number.");
    case ASK_CHOICE:
        return PARAGRAPH(prompt, say_choices(&board->question));
    default:
        return PARAGRAPH(prompt, _("Type help for the commands."));
    }
}

const char *line_prompt(const Scene *scene) {
    if (scene_asks_own(scene)) {
        return scene->presenter->prompt(scene);
    }
    if (scene->kind == SCENE_BOARD) {
        return board_prompt(&scene->board);
    }
    if (scene->kind == SCENE_EDITOR) {
        return _("Type start to play, a field's name and its new value, explore to show or hide "
                 "who wins, or help.");
    }
    if (scene->kind == SCENE_FORM) {
        return scene->list.submits == NULL
                   ? _("Type an entry's number, followed by the text if it takes any.")
                   : phrase(_("Type a field's name or number to change it, followed by the text if "
                              "it takes any; or %s."),
                            scene->list.submits);
    }
    if (scene->list.count == 0) {
        return _("Type help for the commands.");
    }
    return scene_accepts(scene, &command_review)
               ? _("Type an entry's number, or review and a number.")
               : _("Type an entry's name or number, or help.");
}

bool line_print_nothing(Text *out, const Scene *scene) {
    (void)out, (void)scene;
    return true;
}
