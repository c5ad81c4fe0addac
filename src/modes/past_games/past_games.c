#include "modes/past_games/past_games.h"

#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "coach/sentences.h"
#include "modes/play/casual.h"
#include "modes/play/opening.h"
#include "modes/review/reviewing.h"
#include "store/players.h"

enum { PAGE = 50, WHEN_WIDTH = 16 };

#define ID_OLDER SIZE_MAX

typedef struct {
    Activity activity;
    Library library;
    size_t shown;
} Past;

static void reopen(App *app, Match *match, RecordFile *file, bool review) {
    if (review) {
        review_open(app, match);
        match_finish(match);
        record_file_finish(file);
    } else {
        game_resume(app, match, file);
    }
}

void past_open_game(App *app, const Library *library, size_t index, bool review) {
    Match match;
    RecordFile file = {0};
    if (game_load(app, library, index, &match, &file)) {
        reopen(app, &match, &file, review || match_is_over(&match));
    }
}

static const char *say_outcome(const Match *match) {
    return match_is_over(match)
               ? say_about(&match->seating, match_winner(match), _("{name} won"), _("You won"))
               : _("unfinished");
}

/* Its contest, its game and number in a match or a challenge, or else the `name`. */
static const char *say_which(const Match *match, const char *name) {
    const Contest *contest = match->seating.contest;
    if (contest != NULL && contest->title != NULL) {
        return _(contest->title);
    }
    if (!match_has_stakes(match)) {
        return name;
    }
    return phrase(typeset("%s · %s"), say_game(match_rules(match)),
                  phrase(_("game %s"), digits(match->earlier_games + 1)));
}

const char *past_say_game(const Match *match, size_t columns) {
    const char *whole = phrase(typeset("%s · %s"), say_seats(match),
                               say_which(match, say_board(match_position(match))));
    return letters_width(whole) <= columns ? whole : say_seats(match);
}

static void describe(Item *item, const Match *match) {
    text_add(&item->label, say_seats(match));
    text_addf(&item->value, typeset("%s · %s"), say_outcome(match),
              say_which(match, say_game(match_rules(match))));
    text_addf(
        &item->about, typeset("%s · %s · %s"), say_board(&match->history.start),
        phrase(ngettext("%zu move", "%zu moves", match->history.played), match->history.played),
        say_hints(match->hints));
}

static void add_game(Past *past, size_t index) {
    const time_t modified = past->library.entries[index].modified.tv_sec;
    const char *when = PARAGRAPH(date_say_day_of(modified), dated(modified, TIME_OF_DAY));
    Item *item = scene_add_item(&past->activity.scene, ITEM_ENTRY,
                                phrase("%s  ", letters_flush_left(when, WHEN_WIDTH)), "");
    item->id = index;
    Match match;
    Error error = NULL;
    if (library_peek(&past->library, index, &match, &error)) {
        describe(item, &match);
        match_finish(&match);
    } else {
        text_add(&item->label, _("Cannot be opened"));
        text_add(&item->problem, error);
    }
}

static void list_games(Past *past) {
    Scene *scene = &past->activity.scene;
    const size_t count = min_size(past->shown, past->library.count);
    scene_clear_items(scene);
    for (size_t i = 0; i < count; i++) {
        add_game(past, i);
    }
    if (count < past->library.count) {
        scene_add_named(scene, ITEM_ENTRY, N_("Older games"),
                        phrase(C_("games", "%zu more"), past->library.count - count))
            ->id = ID_OLDER;
    }
    scene->list.selected = scene->list.selected < scene->list.count ? scene->list.selected : 0;
    scene_offer(scene, (Offers){offer_if(count > 0, &command_review)});
}

static void wake(Activity *activity) {
    Past *past = (Past *)activity;
    library_finish(&past->library);
    app_open_library(activity->app, &past->library);
    scene_set_title(&activity->scene, _("Past games"));
    list_games(past);
}

static void open_selected(void *self, const Action *action) {
    Past *past = self;
    const size_t id = scene_selected(&past->activity.scene)->id;
    if (id == ID_OLDER) {
        past->shown *= 2;
        list_games(past);
    } else {
        past_open_game(past->activity.app, &past->library, id, action->command == &command_review);
    }
}

static const Binding bindings[] = {
    {&command_pick, .run_with = open_selected},
    {&command_review, .run_with = open_selected},
    {0},
};

static void finish(Activity *activity) {
    library_finish(&((Past *)activity)->library);
}

static void open_list(App *app) {
    static const ActivityType type = {bindings, .wake = wake, .finish = finish};
    Past *past = app_push(app, &type, sizeof(Past), SCENE_LIST);
    past->shown = PAGE;
    wake(&past->activity);
}

typedef enum { SEARCH_FOUND, SEARCH_PASSED, SEARCH_FAILED } Search;

/* It peeks first, so that a game which is passed over is not solved. */
static Search load_if_wanted(const Library *library, size_t index, bool unfinished, Match *match,
                             RecordFile *file, Error *error) {
    if (!library_peek(library, index, match, error)) {
        return SEARCH_FAILED;
    }
    const bool is_wanted =
        unfinished ? !match_is_over(match) : match->earlier_games == 0 || match->history.length > 0;
    match_finish(match);
    if (!is_wanted) {
        return SEARCH_PASSED;
    }
    return library_load(library, index, match, file, error) == FILE_OK ? SEARCH_FOUND
                                                                       : SEARCH_FAILED;
}

/* Passes over records that cannot be opened, and tells of the newest of them. */
static Status load_latest(App *app, bool unfinished, Match *match, RecordFile *file, Error *error) {
    Library library;
    if (!library_open(app_player(app), &library, error)) {
        library_finish(&library);
        return STATUS_SYSTEM;
    }
    bool found = false;
    size_t failures = 0;
    for (size_t i = 0; !found && i < library.count; i++) {
        const Search search = load_if_wanted(&library, i, unfinished, match, file, error);
        found = search == SEARCH_FOUND;
        if (search == SEARCH_FAILED && failures++ == 0) {
            app_notify(app, *error);
        }
    }
    library_finish(&library);
    if (found) {
        return STATUS_DONE;
    }
    error_set(error, unfinished
                         ? _("there is no unfinished game to resume; start one with 'nimsum nim'")
                         : _("there is no game to review; start one with 'nimsum nim'"));
    const char *newcomer = players_say_if_new(app_player(app));
    if (*newcomer != '\0') { /* a slip in the name is the likely cause */
        *error = PARAGRAPH(with_stop(*error), newcomer);
    }
    return failures > 0 ? STATUS_USAGE : STATUS_SYSTEM;
}

static const Verb resume_verb;

static Status open_record(App *app, const Options *options, Error *error) {
    const bool resumes = options->verb == &resume_verb;
    Match match;
    RecordFile file = {0};
    const Status status = options->operand_count > 0
                              ? status_of_file(library_load_file(
                                    app_player(app), options->operands[0], &match, &file, error))
                              : load_latest(app, resumes, &match, &file, error);
    if (status == STATUS_DONE) {
        reopen(verb_begin(app), &match, &file, !resumes);
    }
    return status;
}

static const Verb resume_verb = {"resume", NC_("argument", "[FILE]"), 1,
                                 N_("continue the latest unfinished game"), .open = open_record};
static const Verb review_verb = {"review", NC_("argument", "[FILE]"), 1,
                                 N_("go through the latest game"), .open = open_record};

const Mode past_games_mode = {
    .verbs = (const Verb *const[]){&resume_verb, &review_verb, NULL},
    .entry = &(const MenuEntry){N_("Past games"), .about = N_("resume or review"),
                                .open = open_list, .needs_games = true},
};
