#include "cli/usage.h"

#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "coach/coach.h"
#include "state/notation.h"

#define FOR(verb) (1U << (verb))
#define FOR_GAMES FOR(VERB_PLAY)
#define FOR_RULES                                                                                  \
    (FOR_GAMES | FOR(VERB_EXPLORE) | FOR(VERB_SOLVE) | FOR(VERB_JUDGE) | FOR(VERB_TABLE))
#define FOR_ALL (FOR(VERB_MENU + 1) - 1)

enum { COMMAND_WIDTH = 36, OPTION_WIDTH = 20 };

static const char examples[] = "  nimsum nim 1 3 5 7 --misere --opponent easy\n"
                               "  nimsum solve nim 3 4 5\n"
                               "  nimsum table nim --take 1,3,4\n"
                               "  nimsum nim 9 12 --rule grundy\n"
                               "  echo '[3,2,3]' | nimsum judge chalkboard\n";

const VerbSpec verb_specs[VERB_MENU + 1] = {
    [VERB_PLAY] = {"", "", SIZE_MAX, ""},
    [VERB_RIVALS] = {"rivals", NC_("argument", "[N|NAME]"), 1,
                     N_("list the rivals, or challenge one")},
    [VERB_DAILY] = {"daily", NC_("argument", "[YYYY-MM-DD]"), 1,
                    N_("play today's game, or that day's")},
    [VERB_RESUME] = {"resume", NC_("argument", "[FILE]"), 1,
                     N_("continue the latest unfinished game")},
    [VERB_REVIEW] = {"review", NC_("argument", "[FILE]"), 1, N_("go through the latest game")},
    [VERB_LEARN] = {"learn", NC_("argument", "[LESSON|FILE]"), 1,
                    N_("take the lessons, or one from a file")},
    [VERB_PRACTICE] = {"practice", NC_("argument", "[SKILL]"), 1,
                       N_("do drills at your own level")},
    [VERB_EXPLORE] = {"explore", NC_("argument", "[GAME [NUMBER...]]"), SIZE_MAX,
                      N_("edit a board, and see which moves win")},
    [VERB_SOLVE] = {"solve", NC_("argument", "GAME [NUMBER...]"), SIZE_MAX,
                    N_("say who wins, how and why")},
    [VERB_JUDGE] = {"judge", NC_("argument", "GAME [FILE]"), 1, N_("answer contest input")},
    [VERB_TABLE] = {"table", NC_("argument", "GAME"), 0,
                    N_("list the Nim heap that each size plays as")},
    [VERB_HAND_IN] = {"hand-in", "", 0, N_("write your homework marks for a teacher")},
    [VERB_REPORT] = {"report", NC_("argument", "[FILE|FOLDER...]"), SIZE_MAX,
                     N_("show what every player has done")},
    [VERB_WORKSHEET] = {"worksheet", NC_("argument", "[SKILL|LESSON|FILE]"), 1,
                        N_("write a page to print, as HTML")},
    [VERB_MENU] = {"", "", 0, N_("open the menu")},
};

static const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_OPPONENT] = {"--opponent", NC_("argument", "WHO"), FOR_GAMES,
                         N_("human, easy, medium, perfect or a rival's name")},
    [OPTION_SECOND] = {"--second", NULL, FOR_GAMES, N_("let the other seat start")},
    [OPTION_NAMES] = {"--names", "A,B", FOR_GAMES | FOR(VERB_RIVALS), N_("name the two seats")},
    [OPTION_ROUNDS] = {"--rounds", "N", FOR_GAMES, N_("play a match of N rounds, two games each")},
    [OPTION_CLOCK] = {"--clock", NC_("argument", "SECONDS"), FOR_GAMES,
                      N_("each person's time for a game")},
    [OPTION_LAMPS] = {"--lamps", "A,B", FOR_GAMES,
                      N_("chalkboard: each seat's lamps: all, board or none")},
    [OPTION_SWINDLE] = {"--swindle", NULL, FOR(VERB_RIVALS), N_("rivals: play for the third star")},
    [OPTION_SEED] = {"--seed", "N", FOR_ALL, N_("get the same boards and computer moves again")},
    [OPTION_PLAYER] = {"--player", NC_("argument", "NAME"), FOR_ALL,
                       N_("this player's own games, progress and set-up")},
    [OPTION_PLAIN] = {"--plain", NULL, FOR_ALL,
                      N_("line mode: no cursor movement or escape codes")},
    [OPTION_ASCII] = {"--ascii", NULL, FOR_ALL, N_("draw with ASCII only")},
    [OPTION_NO_COLOR] = {"--no-color", NULL, FOR_ALL, N_("draw without colour")},
    [OPTION_NO_ANIMATION] = {"--no-animation", NULL, FOR_ALL,
                             N_("no motion, and no pause on the computer's move")},
    [OPTION_JSON] = {"--json", NULL, FOR(VERB_SOLVE) | FOR(VERB_TABLE),
                     N_("solve, table: print one JSON object")},
    [OPTION_CSV] = {"--csv", NULL, FOR(VERB_REPORT), N_("report: print a table for a spreadsheet")},
    [OPTION_UPTO] = {"--upto", "N", FOR(VERB_TABLE), N_("table: list the sizes from 0 to N")},
    [OPTION_FILE] = {"--file", NC_("argument", "FILE"), FOR(VERB_SOLVE),
                     N_("solve: read the numbers from FILE")},
    [OPTION_CASES] = {"--cases", NULL, FOR(VERB_JUDGE),
                      N_("judge: the number of cases comes first")},
    [OPTION_UNTIL_END] = {"--until-end", NULL, FOR(VERB_JUDGE),
                          N_("judge: read cases until the end or a count of 0")},
    [OPTION_EACH] = {"--each", NULL, FOR(VERB_JUDGE),
                     N_("judge: each number is a game of its own")},
    [OPTION_ANSWERS] = {"--answers", NC_("argument", "WIN,LOSE"), FOR(VERB_JUDGE),
                        N_("judge: the two words to print")},
    [OPTION_HELP] = {"--help", NULL, FOR_ALL, N_("show this help")},
    [OPTION_VERSION] = {"--version", NULL, FOR_ALL, N_("show the version")},
};

OptionSpec usage_option(Option option) {
    const RuleOption *rule = registry_option(option);
    return rule != NULL
               ? (OptionSpec){phrase("--%s", rule->name), rule->value, FOR_RULES, rule->help}
               : option_specs[option];
}

int usage_find_option(const char *argument) {
    const char *wanted = phrase_of(argument, strcspn(argument, "="));
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const char *name = usage_option(option).name;
        if (name != NULL && strcmp(wanted, name) == 0) {
            return (int)option;
        }
    }
    return -1;
}

bool usage_allows(Option option, Verb verb) {
    return (usage_option(option).verbs & FOR(verb)) != 0;
}

bool usage_suits_game(Option option, const Game *game) {
    if (option == OPTION_LAMPS) {
        return game->has_lamps;
    }
    return registry_option(option) == NULL || registry_find_with(game, 1U << option) != NULL;
}

bool usage_names_game(Verb verb) {
    return verb != VERB_PLAY && (FOR_RULES & FOR(verb)) != 0;
}

size_t usage_command_count(void) {
    return registry_commands().count + VERB_MENU - VERB_RIVALS;
}

VerbSpec usage_command(size_t index) {
    const Commands games = registry_commands();
    if (index >= games.count) {
        return verb_specs[VERB_RIVALS + index - games.count];
    }
    const Game *game = registry_find(games.names[index]);
    return (VerbSpec){game->name, game->notation->operands, SIZE_MAX, game->words->help};
}

Verb usage_find_verb(const char *word) {
    Verb verb = registry_find(word) != NULL ? VERB_PLAY : VERB_RIVALS;
    while (verb != VERB_PLAY && verb != VERB_MENU && strcasecmp(word, verb_specs[verb].name) != 0) {
        verb++;
    }
    return verb;
}

static void add_entry(Text *out, const char *words, int width, const char *help) {
    text_addf(out, "  %s %s\n", letters_flush_left(words, width), _(help));
}

static void add_options(Text *out) {
    text_addf(out, "\n%s\n", _("Options:"));
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionSpec spec = usage_option(option);
        if (spec.name != NULL) {
            add_entry(out,
                      PARAGRAPH(option == OPTION_HELP ? "-h," : "", spec.name,
                                spec.value != NULL ? C_("argument", spec.value) : ""),
                      OPTION_WIDTH, spec.help);
        }
    }
}

const char *usage_text(void) {
    Text *out = &(Text){0};
    text_addf(out, "%s\n\n%s\n",
              _("Play Nim, the chalkboard XOR game and Nim in disguise, and learn to win them."),
              _("Usage:"));
    for (size_t i = 0; i <= usage_command_count(); i++) {
        const VerbSpec verb = i == 0 ? verb_specs[VERB_MENU] : usage_command(i - 1);
        add_entry(out, PARAGRAPH("nimsum", verb.name, C_("argument", verb.operands)), COMMAND_WIDTH,
                  verb.help);
    }
    add_options(out);
    const Commands games = registry_commands();
    text_addf(
        out, "\n%s\n\n%s\n\n%s\n%s\n%s\n",
        phrase(_("GAME is %s."), list_with_or(games.names, games.count)),
        /* TRANSLATORS: Break the lines before column 80. A, B, true and false stay as they are. */
        _("judge reads a count and then that many numbers, in any layout, or lists such "
          "as\n[3,2,3]. For each case it prints A if the first player wins and B if not; for\nthe "
          "chalkboard, true or false."),
        _("Examples:"), examples,
        _("Exit status: 0 done, 1 cannot read or write, 2 bad usage or bad input."));
    return phrase_take(out);
}
