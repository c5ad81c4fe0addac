/* The list of stored games, a page at a time so that thousands cost no more than a few. */
#include "base/language.h"
#include "base/letters.h"
#include "base/typeset.h"
#include "coach/sentences.h"
#include "flow/activities/activities.h"

enum { PAGE = 50, WHEN_WIDTH = 16 };

/* A game that lies further back than this has been forgotten by its player too. */
enum { RECORDS_SEARCHED = 100 };
#define ID_OLDER SIZE_MAX

typedef struct {
    Activity activity;
    Library library;
    size_t shown;
} Past;

void past_reopen(App *app, Match *match, RecordFile *file, bool review) {
    if (review) {
        review_open(app, match);
        match_finish(match);
        record_file_finish(file);
    } else {
        game_resume(app, match, file);
    }
}

bool past_open_game(App *app, const Library *library, size_t index, bool review) {
    Match match;
    RecordFile file = {0};
    Error error = NULL;
    const bool before = app_begin_notice(app);
    const FileStatus status = library_load(library, index, &match, &file, &error);
    app_end_notice(before);
    if (status != FILE_OK) {
        app_notify(app, error);
        return false;
    }
    past_reopen(app, &match, &file, review || match_is_over(&match));
    return true;
}

/* Only the latest counts, so that one which was left behind stays so. A game and its sequel are
 * saved so close together that either may seem the later. */
bool past_resume_latest(App *app, const Seating *like) {
    Library library;
    app_open_library(app, &library);
    bool found = false;
    bool resumes = false;
    for (size_t i = 0; i < min_size(library.count, RECORDS_SEARCHED) && !found; i++) {
        Match match;
        if (!library.entries[i].is_long && library_peek(&library, i, &match, NULL)) {
            found = match.seating.character == like->character &&
                    match.seating.contest == like->contest && match.seating.day == like->day &&
                    !match_has_sequel(&match);
            resumes = found && !match_is_over(&match) && past_open_game(app, &library, i, false);
            match_finish(&match);
        }
    }
    library_finish(&library);
    return resumes;
}

static const char *say_outcome(const Match *match) {
    return match_is_over(match)
               ? say_about(&match->seating, match_winner(match), _("{name} won"), _("You won"))
               : _("unfinished");
}

/* Its number in a match or a challenge, or else the `name`. */
static const char *say_which(const Match *match, const char *name) {
    return match_has_stakes(match) ? phrase(_("game %s"), digits(match->earlier_games + 1)) : name;
}

const char *past_say_game(const LibraryEntry *entry, const Match *match, size_t columns) {
    const char *parts[] = {date_say_day_of(entry->modified.tv_sec), say_seats(match),
                           say_which(match, say_board(match_position(match)))};
    const char *gap = typeset(" · ");
    size_t count = COUNT_OF(parts);
    while (count > 1 && letters_width(joined(parts, count, gap, gap)) > columns) {
        count--;
    }
    return joined(parts, count, gap, gap);
}

static void describe(Item *item, const Match *match) {
    text_add(&item->label, say_seats(match));
    text_addf(&item->value, typeset("%s · %s"), say_outcome(match),
              say_which(match, say_game(match_rules(match))));
    text_addf(
        &item->about, typeset("%s · %s · %s · %s"), say_board(&match->history.start),
        phrase(ngettext("%zu move", "%zu moves", match->history.played), match->history.played),
        say_hints(match->hints),
        match_is_over(match) ? _("opens the review") : _("resumes the game"));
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
    scene_offer(scene, (Offers){offer_if(count > 0, REQUEST_REVIEW)});
}

static void wake(Activity *activity) {
    Past *past = (Past *)activity;
    library_finish(&past->library);
    app_open_library(activity->app, &past->library);
    scene_set_title(&activity->scene, _("Past games"));
    list_games(past);
}

static bool act(Activity *activity, const Action *action) {
    Past *past = (Past *)activity;
    if (action->request != REQUEST_PICK && action->request != REQUEST_REVIEW) {
        return false;
    }
    const size_t id = scene_selected(&activity->scene)->id;
    if (id == ID_OLDER) {
        past->shown *= 2;
        list_games(past);
    } else {
        past_open_game(activity->app, &past->library, id, action->request == REQUEST_REVIEW);
    }
    return true;
}

static void finish(Activity *activity) {
    library_finish(&((Past *)activity)->library);
}

void past_open(App *app) {
    static const ActivityType type = {.act = act, .wake = wake, .finish = finish};
    Past *past = app_push(app, &type, sizeof(Past), SCENE_LIST);
    past->shown = PAGE;
    wake(&past->activity);
}
