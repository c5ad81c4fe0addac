#include "modes/play/opening.h"

#include <string.h>

#include "app/mode.h"
#include "base/language.h"
#include "base/letters.h"
#include "characters/opponents.h"
#include "characters/rival.h"
#include "cli/options.h"
#include "coach/sentences.h"
#include "modes/play/casual.h"
#include "modes/play/play.h"
#include "modes/play/primer.h"

/* A game that lies further back than this has been forgotten by its player too. */
enum { RECORDS_SEARCHED = 100 };

bool game_load(App *app, const Library *library, size_t index, Match *match, RecordFile *file) {
    Error error = NULL;
    const bool before = app_begin_notice(app);
    const FileStatus status = library_load(library, index, match, file, &error);
    app_end_notice(before);
    if (status != FILE_OK) {
        app_notify(app, error);
    }
    return status == FILE_OK;
}

static bool resume(App *app, const Library *library, size_t index) {
    Match match;
    RecordFile file = {0};
    const bool loaded = game_load(app, library, index, &match, &file);
    if (loaded) {
        game_resume(app, &match, &file);
    }
    return loaded;
}

/* Only the latest counts, so that one which was left behind stays so. A game and its sequel are
 * saved so close together that either may seem the later. */
bool game_resume_latest(App *app, const Seating *like, const Position *start) {
    Library library;
    app_open_library(app, &library);
    bool found = false;
    bool resumes = false;
    for (size_t i = 0; i < min_size(library.count, RECORDS_SEARCHED) && !found; i++) {
        Match match;
        if (!library.entries[i].is_long && library_peek(&library, i, &match, NULL)) {
            found = match.seating.character == like->character &&
                    match.seating.contest == like->contest && match.seating.day == like->day &&
                    !match_has_sequel(&match) &&
                    (start == NULL || position_hash(start) == position_hash(&match.history.start));
            resumes = found && !match_is_over(&match) && resume(app, &library, i);
            match_finish(&match);
        }
    }
    library_finish(&library);
    return resumes;
}

static bool read_opponent(Options *options, const char *value, Error *error) {
    GameSettings *settings = &options->settings;
    return opponents_choose(&settings->seating, rival_id_for(value), error) &&
           opponents_check_rules(&settings->seating, &settings->rules, error);
}

static const char *suggest_opponent(size_t index) {
    if (index < LEVEL_COUNT) {
        return level_names[index];
    }
    return index - LEVEL_COUNT < asset_rival_count ? asset_id(&asset_rivals[index - LEVEL_COUNT])
                                                   : NULL;
}

static bool read_second(Options *options, const char *value, Error *error) {
    (void)value, (void)error;
    options->settings.seating.first = SEAT_TWO;
    return true;
}

/* Against the computer, the player's own is enough. */
static bool read_names(Options *options, const char *value, Error *error) {
    Seating *seating = &options->settings.seating;
    const char *names[SEAT_COUNT];
    const bool only_player =
        seating->opponent != LEVEL_HUMAN && *value != '\0' && strchr(narrowed(value), ',') == NULL;
    return (options_split_pair(value, names, error) || only_player) &&
           seating_set_name(seating, SEAT_ONE, names[0], error) &&
           seating_set_name(seating, SEAT_TWO, names[1], error) &&
           seating_check_names(seating, error);
}

static bool read_rounds(Options *options, const char *value, Error *error) {
    return seating_set_rounds(&options->settings.seating, value, error);
}

static bool read_clock(Options *options, const char *value, Error *error) {
    return seating_set_clock(&options->settings.seating, value, error);
}

static bool suits_lamps(const Game *game) {
    return game->lamps != NULL;
}

static bool read_lamps(Options *options, const char *value, Error *error) {
    const Game *game = options->settings.rules.game;
    return suits_lamps(game)
               ? seating_set_lamps(&options->settings.seating, narrowed(value), error)
               : error_set(error, _("%s has no lamps; leave it out"), say_game_as_object(game));
}

static const char *suggest_lamps(size_t index) {
    return index < LAMPS_COUNT ? lamp_names[index] : NULL;
}

static const Option option_opponent = {"--opponent", NC_("argument", "WHO"),
                                       .help = N_("human, easy, medium, perfect or a rival's name"),
                                       .read = read_opponent, .suggest = suggest_opponent};
static const Option option_second = {"--second", NULL, .help = N_("let the other seat start"),
                                     .read = read_second};
const Option option_names = {"--names", "A,B", .help = N_("name the two seats"),
                             .read = read_names};
static const Option option_rounds = {
    "--rounds", "N", .help = N_("play a match of N rounds, two games each"), .read = read_rounds};
static const Option option_clock = {"--clock", NC_("argument", "SECONDS"),
                                    .help = N_("each person's time for a game"),
                                    .read = read_clock};
static const Option option_lamps = {"--lamps",
                                    "A,B",
                                    .help = N_("chalkboard: each seat's lamps: all, board or none"),
                                    .read = read_lamps,
                                    .suggest = suggest_lamps,
                                    .suits = suits_lamps};

static Status open_game(App *app, const Options *options, Error *error) {
    NumberList board = {0};
    const bool valid = options->operand_count == 0 ||
                       (options_read_board(&board, options, error) &&
                        analysis_check_start(&board, &options->settings.rules, error));
    if (valid) {
        game_open(verb_begin(app), &options->settings, &board);
    }
    list_finish(&board);
    return valid ? STATUS_DONE : STATUS_USAGE;
}

static const Verb game_verb = {"",
                               "",
                               SIZE_MAX,
                               "",
                               .open = open_game,
                               .game = GAME_IS_VERB,
                               .options = {&option_opponent, &option_second, &option_names,
                                           &option_rounds, &option_clock, &option_lamps}};

const Mode play_mode = {
    .verbs = (const Verb *const[]){&game_verb, NULL},
    .commands = (const Command *const[]){
        &command_redo, &command_pause, &command_names, &command_lamps, &command_yes, &command_no,
        &command_first, &command_second, &command_rematch, &command_similar, &command_level,
        &command_easier, &command_match, &command_harder, &command_decider, &command_groups, NULL}};
