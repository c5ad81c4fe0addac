#include "ui/help.h"

#include "app/app.h"
#include "base/grammar.h"
#include "base/language.h"
#include "coach/sentences.h"
#include "state/notation.h"
#include "ui/steering/keymaps.h"

static void add_rules(Scene *page, const Rules *rules) {
    scene_add_item(page, ITEM_HEADING, say_game(rules), "");
    scene_add_item(page, ITEM_PARAGRAPH, words_of_rules(rules).full, "");
}

static void add_key_name(Text *out, int key) {
    if (key != 0) {
        text_addf(out, "%s%s", out->length > 0 ? " " : "", command_key_name(key));
    }
}

static void add_guides(Scene *page, const Scene *about) {
    for (const Guide *guide = keymap_of(about)->guides; guide->help != NULL; guide++) {
        if (!keymap_applies(about, guide)) {
            continue;
        }
        Item *item = scene_add_item(page, ITEM_KEY, "", _(guide->help));
        /* A row of several keys has no one thing to run. */
        if (guide->steers[1] == STEER_NONE) {
            item->key = steer_key_of(guide->steers[0], 0);
        }
        for (size_t rank = 0; rank < COMMAND_KEYS; rank++) {
            for (size_t i = 0; i < GUIDE_STEERS; i++) {
                add_key_name(&item->label, steer_key_of(guide->steers[i], rank));
            }
        }
    }
}

static void add_command(Scene *page, const Command *command, bool plain) {
    if (plain ? command->needs_screen : command->keys[0] == 0) {
        return;
    }
    Item *item =
        scene_add_item(page, ITEM_KEY, plain ? command_word(command) : "", _(command->help));
    item->key = command == &command_help ? 0 : command->keys[0];
    for (size_t rank = 0; !plain && rank < COMMAND_KEYS; rank++) {
        add_key_name(&item->label, command->keys[rank]);
    }
}

/* Line mode's short names for fields. */
static void add_field_words(Scene *page, const ListScene *fields) {
    for (const Item *item = fields->items; item < fields->items + fields->count; item++) {
        if (item->word != NULL) {
            scene_add_item(page, ITEM_KEY, typeset_plainly(C_("command", item->word)),
                           /* TRANSLATORS: The slot is the name of a field. */
                           phrase(_("the same as \"%s\""), text_str(&item->label)));
        }
    }
}

static void add_commands(Scene *page, const Scene *about, const App *app) {
    const bool plain = app->plain;
    scene_add_item(page, ITEM_HEADING, plain ? _("Commands") : _("Keys"), "");
    if (!plain) {
        add_guides(page, about);
    } else if (scene_question(about)->ask == ASK_MOVE) {
        scene_add_item(page, ITEM_KEY, notation_syntax(match_position(about->board.match)),
                       _("play a move"));
    } else if (about->kind == SCENE_EDITOR) {
        scene_add_item(page, ITEM_KEY, notation_syntax(match_position(about->board.match)),
                       _("try a move on the board"));
        add_field_words(page, &about->list);
    }
    for (size_t i = 0; i < scene_question(about)->choice_count; i++) {
        add_command(page, scene_question(about)->choices[i].command, plain);
    }
    if (plain && scene_accepts(about, &command_board)) {
        add_command(page, &command_board, plain);
        add_command(page, &command_sentences, plain);
    }
    for (const Command *const *offer = about->offers; *offer != NULL; offer++) {
        if (!scene_has_choice(about, *offer)) {
            add_command(page, *offer, plain);
        }
    }
    if (!plain) {
        scene_add_item(page, ITEM_KEY, _("mouse"),
                       scene_question(about)->ask == ASK_MOVE ? _("click twice to play")
                                                              : _("click or scroll"));
        scene_add_item(page, ITEM_KEY, _("Shift+drag"), _("select text"));
    }
    if (!plain && scene_is_at(about, STAGE_EXPLORE) && !match_has_lamps(about->board.match)) {
        scene_add_item(page, ITEM_KEY, "✓", _("a move there wins"));
    }
}

/* The key that opened the page closes it too. */
static bool act(Activity *activity, const Action *action) {
    activity->closed = action->command == &command_help;
    return activity->closed;
}

void help_open(App *app, const Scene *about) {
    static const ActivityType type = {.act = act};
    Scene *page = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_HELP))->scene;
    scene_set_title(page,
                    about->wakes_at != 0 ? _("Help (the clock is still running)") : _("Help"));
    add_rules(page, scene_has_board(about) ? match_rules(about->board.match)
                                           : &(Rules){.game = &nim_game});
    if (!scene_has_board(about) || has_table(match_position(about->board.match))) {
        scene_add_item(
            page, ITEM_PARAGRAPH,
            _("New to binary, XOR or the nim-sum? Learn, on the menu, teaches them by play."), "");
    }
    if (about->kind == SCENE_EDITOR && app->plain) {
        scene_add_item(
            page, ITEM_PARAGRAPH,
            _("To change a field, type its name and a value, as in board large. Its name "
              "alone takes the next choice, or empties a field that you type in."),
            "");
    }
    add_commands(page, about, app);
    if (scene_shows_position(about) && history_can_start(about->board.analysis.board)) {
        const bool explores = about->kind == SCENE_EDITOR;
        scene_add_item(page, ITEM_HEADING, _("To open this position again, or share it"), "");
        scene_add_item(page, ITEM_PARAGRAPH,
                       explores
                           ? phrase("nimsum explore %s", say_arguments(about->board.analysis.board))
                           : say_command_line(about->board.match),
                       "");
    }
}
