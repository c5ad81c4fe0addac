/* The help page for a scene, built from the table of commands. */
#include "base/language.h"
#include "coach/sentences.h"
#include "flow/activities/activities.h"

static void add_rules(Scene *page, const Rules *rules) {
    scene_add_item(page, ITEM_HEADING, say_game(rules), "");
    scene_add_item(page, ITEM_PARAGRAPH, words_of_rules(rules).full, "");
}

static void add_key_names(Text *out, Request request, size_t rank) {
    const int key = command_of(request).keys[rank];
    if (key != 0) {
        text_addf(out, "%s%s", out->length > 0 ? " " : "", command_key_name(key));
    }
}

/* A command's key is no longer a steering key. */
static bool is_overridden(const Scene *about, const Guide *guide) {
    return scene_accepts(about, REQUEST_GROW) &&
           (guide->requests[0] == REQUEST_MORE || guide->requests[0] == REQUEST_FEWER);
}

static void add_guides(Scene *page, const Scene *about, const Keymap *keymap) {
    for (const Guide *guide = keymap->guides; guide->help != NULL; guide++) {
        if (is_overridden(about, guide)) {
            continue;
        }
        Item *item = scene_add_item(page, ITEM_KEY, "", _(guide->help));
        /* A row of several keys has no one thing to run. */
        if (guide->requests[1] == REQUEST_NONE) {
            item->key = command_of(guide->requests[0]).keys[0];
        }
        for (size_t rank = 0; rank < COMMAND_KEYS; rank++) {
            for (size_t i = 0; i < GUIDE_REQUESTS; i++) {
                add_key_names(&item->label, guide->requests[i], rank);
            }
        }
    }
}

static void add_command(Scene *page, Request request, bool plain) {
    const Command command = command_of(request);
    if (!plain && command.keys[0] == 0) {
        return;
    }
    Item *item =
        scene_add_item(page, ITEM_KEY, plain ? command_word(request) : "", _(command.help));
    item->key = request == REQUEST_HELP ? 0 : command.keys[0];
    for (size_t rank = 0; !plain && rank < COMMAND_KEYS; rank++) {
        add_key_names(&item->label, request, rank);
    }
}

static void add_commands(Scene *page, const Scene *about, const App *app) {
    const bool plain = app->keymap_of == NULL;
    scene_add_item(page, ITEM_HEADING, plain ? _("Commands") : _("Keys"), "");
    if (!plain) {
        add_guides(page, about, app->keymap_of(about));
    } else if (scene_question(about)->ask == ASK_MOVE) {
        scene_add_item(page, ITEM_KEY, notation_typing(match_rules(about->board.match)).syntax,
                       _("play a move"));
    }
    for (size_t i = 0; i < scene_question(about)->choice_count; i++) {
        add_command(page, scene_question(about)->choices[i].request, plain);
    }
    if (plain && scene_accepts(about, REQUEST_BOARD)) {
        add_command(page, REQUEST_BOARD, plain);
        add_command(page, REQUEST_SENTENCES, plain);
    }
    for (const Request *offer = about->offers; *offer != REQUEST_NONE; offer++) {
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
    if (!plain && scene_is_at(about, STAGE_EXPLORE) && !app->keymap_of(about)->labels_in_words) {
        scene_add_item(page, ITEM_KEY, "✓", _("a move there wins"));
    }
}

/* The key that opened the page closes it too. */
static bool act(Activity *activity, const Action *action) {
    activity->closed = action->request == REQUEST_HELP;
    return activity->closed;
}

void help_open(App *app, const Scene *about) {
    static const ActivityType type = {.act = act};
    Scene *page = &((Activity *)app_push(app, &type, sizeof(Activity), SCENE_HELP))->scene;
    scene_set_title(page,
                    about->wakes_at != 0 ? _("Help (the clock is still running)") : _("Help"));
    if (about->kind == SCENE_BOARD) {
        add_rules(page, match_rules(about->board.match));
    }
    for (size_t i = 0; about->kind != SCENE_BOARD && i < REGISTRY_FEATURED; i++) {
        add_rules(page, &(Rules){.game = registry_games[i]});
    }
    scene_add_item(
        page, ITEM_PARAGRAPH,
        _("New to binary, XOR or the nim-sum? Learn, on the menu, teaches them by play."), "");
    add_commands(page, about, app);
    if (scene_shows_position(about) && history_can_start(about->board.analysis.board)) {
        const bool explores = scene_is_at(about, STAGE_EXPLORE);
        scene_add_item(page, ITEM_HEADING, _("To open this position again, or share it"), "");
        scene_add_item(page, ITEM_PARAGRAPH,
                       explores
                           ? phrase("nimsum explore %s", say_arguments(about->board.analysis.board))
                           : say_command_line(about->board.match),
                       "");
    }
}
