#include "flow/activities/menu_entries.h"

#include <string.h>

#include "base/language.h"
#include "coach/sentences.h"
#include "flow/activities/activities.h"
#include "rivals/stars.h"

static void open_mixed_practice(App *app) {
    practice_open(app, SKILL_COUNT);
}

static void open_explore(App *app) {
    explore_open_dealt(app, &(Rules){.game = &nim_game});
}

static void open_quick_game(App *app) {
    GameSettings settings = dealer_usual_settings(&nim_game);
    settings.seating.opponent = app_level(app);
    game_open(app, &settings, NULL);
}

static void open_nim_for_two(App *app) {
    GameSettings settings = dealer_usual_settings(&nim_game);
    settings.seating.opponent = LEVEL_HUMAN;
    game_open(app, &settings, NULL);
}

static const char *say_quick_game(App *app) {
    return phrase(_("Nim against the computer (%s)"), say_level(app_level(app)));
}

/* A newcomer's first key starts a game. The map lies under it. */
static void open_rivals(App *app) {
    rival_map_open(app);
    if (!app->plain && !app_has_met_rivals(app)) {
        rival_challenge(app, rival_at(0), CONTEST_CHALLENGE);
    }
}

static const char *say_rivals(App *app) {
    const StringSet *stars = &app_progress(app)->stars;
    const Rival *next = stars_next_rival(stars, 0);
    return phrase(app->plain ? _("you against %1$s, with %2$s stars")
                             : _("you against %1$s   ★ %2$s"),
                  next != NULL ? rival_within(next) : _("the rivals"), stars_say_total(stars));
}

static const char *say_daily(App *app) {
    Date today = 0;
    const DayLog log = day_logs_get(&app_progress(app)->days, date_today(&today, NULL) ? today : 0);
    if (day_log_is_solved(&log)) {
        return _("solved, and a new one comes tomorrow");
    }
    return log.tries > 0 ? _("not solved yet, so try again") : _("a new rule every day");
}

/* Line mode goes back from a game to the main menu, whose numbers a script may go on to use. */
static bool choose(Activity *activity, const Action *action) {
    if (action->request == REQUEST_PICK) {
        activity->closed = activity->app->plain;
        menu_follow(activity->app, scene_selected(&activity->scene)->id);
    }
    return action->request == REQUEST_PICK;
}

static Activity *open_list(App *app, const char *title) {
    static const ActivityType type = {.act = choose};
    Activity *list = app_push(app, &type, sizeof(Activity), SCENE_LIST);
    scene_set_title(&list->scene, title);
    return list;
}

static void open_more_games(App *app) {
    Activity *list = open_list(app, _("More games"));
    for (size_t row = REGISTRY_FEATURED; row < registry_count; row++) {
        const Rules rules = {.game = registry_games[row]};
        text_set(&menu_add(list, ENTRY_FIRST_GAME + row)->about, words_of_rules(&rules).brief);
    }
}

static void open_chalkboards(App *app) {
    const Game *classic = registry_games[REGISTRY_FEATURED - 1];
    Activity *list = open_list(app, say_game(&(Rules){.game = classic}));
    for (size_t row = 0; row < registry_count; row++) {
        const Game *game = registry_games[row];
        if (strcmp(game_command(game), classic->name) == 0) {
            Item *item = menu_add(list, ENTRY_FIRST_GAME + row);
            text_set(&item->value, _(game->words->form_about));
            text_set(&item->about, words_of_rules(&(Rules){.game = game}).brief);
        }
    }
    text_set(&menu_add(list, ENTRY_NIM_FOR_TWO)->about,
             words_of_rules(&(Rules){.game = &nim_game}).brief);
}

static void open_more(App *app) {
    static const size_t ids[] = {ENTRY_PRACTICE, ENTRY_EXPLORE,  ENTRY_MORE_GAMES,
                                 ENTRY_PAST,     ENTRY_PROGRESS, ENTRY_SET_UP};
    Activity *list = open_list(app, _("More"));
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        menu_add(list, ids[i]);
    }
}

static const struct {
    const char *label;
    const char *about;
    void (*open)(App *app);
    const char *(*say_about)(App *app); /* where that depends on the player */
} entries[ENTRY_FIRST_GAME] = {
    [ENTRY_CONTINUE] = {.label = N_("Continue"), .about = ""},
    [ENTRY_LEARN] = {N_("Learn"), N_("how to win, step by step"), .open = lesson_list_open},
    [ENTRY_PRACTICE] = {N_("Practice"), N_("drills at your own level"),
                        .open = open_mixed_practice},
    [ENTRY_SET_UP] = {N_("Set up a game"), N_("rules, opponent and board"), .open = setup_open},
    [ENTRY_PAST] = {N_("Past games"), N_("resume or review"), .open = past_open},
    [ENTRY_PROGRESS] = {N_("Progress"), N_("skills, lessons, results"), .open = progress_open},
    [ENTRY_QUIT] = {N_("Quit"), "", .open = app_quit},
    [ENTRY_EXPLORE] = {N_("Explore"), N_("edit a board, and see who wins"), .open = open_explore},
    [ENTRY_MORE_GAMES] = {N_("More games"), N_("Nim in disguise, Ends, and any heap game"),
                          .open = open_more_games},
    [ENTRY_QUICK_GAME] = {N_("Quick game"), NULL, open_quick_game, say_quick_game},
    [ENTRY_RIVALS] = {N_("Rivals"), NULL, open_rivals, say_rivals},
    [ENTRY_DAILY] = {N_("Today's game"), NULL, daily_open_today, say_daily},
    [ENTRY_MORE] = {N_("More"), N_("practice, Explore, other games, past games, set-up"),
                    .open = open_more},
    [ENTRY_CHALKBOARDS] = {N_("Chalkboard"), N_("for two at one keyboard"),
                           .open = open_chalkboards},
    [ENTRY_NIM_FOR_TWO] = {N_("Nim for two"), N_("take stones from heaps"),
                           .open = open_nim_for_two},
};

static Item *add_game(Scene *scene, const Game *game) {
    return scene_add_named(scene, ITEM_ENTRY, say_game_in_english(&(Rules){.game = game}),
                           _(game->words->about));
}

Item *menu_add(Activity *menu, size_t id) {
    Item *item =
        id >= ENTRY_FIRST_GAME
            ? add_game(&menu->scene, registry_games[id - ENTRY_FIRST_GAME])
            : scene_add_named(&menu->scene, ITEM_ENTRY, entries[id].label,
                              entries[id].about != NULL ? _(entries[id].about)
                                                        : entries[id].say_about(menu->app));
    item->id = id;
    item->word = id == ENTRY_DAILY ? "daily" : NULL;
    return item;
}

void menu_follow(App *app, size_t id) {
    if (id >= ENTRY_FIRST_GAME) {
        const GameSettings settings = dealer_usual_settings(registry_games[id - ENTRY_FIRST_GAME]);
        game_open(app, &settings, NULL);
    } else {
        entries[id].open(app);
    }
}
