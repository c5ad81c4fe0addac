#include "cli/usage.h"

#include <string.h>
#include <strings.h>

#include "coach/coach.h"
#include "state/notation.h"

#define FOR(verb) (1U << (verb))
#define FOR_GAMES FOR(VERB_PLAY)
#define FOR_RULES                                                                                  \
    (FOR_GAMES | FOR(VERB_EXPLORE) | FOR(VERB_SOLVE) | FOR(VERB_JUDGE) | FOR(VERB_TABLE))
#define FOR_ALL (FOR(VERB_MENU + 1) - 1)

const VerbSpec verb_specs[VERB_MENU + 1] = {
    [VERB_PLAY] = {"", "", SIZE_MAX, ""},
    [VERB_RIVALS] = {"rivals", "[N|NAME]", 1, "list the rivals, or challenge one"},
    [VERB_DAILY] = {"daily", "[YYYY-MM-DD]", 1, "play today's game, or that day's"},
    [VERB_RESUME] = {"resume", "[FILE]", 1, "continue the latest unfinished game"},
    [VERB_REVIEW] = {"review", "[FILE]", 1, "go through the latest game"},
    [VERB_LEARN] = {"learn", "[LESSON|FILE]", 1, "take the lessons, or one from a file"},
    [VERB_PRACTICE] = {"practice", "[SKILL]", 1, "do drills, or a sprint"},
    [VERB_EXPLORE] = {"explore", "[GAME [NUMBER...]]", SIZE_MAX,
                      "edit a board, and see which moves win"},
    [VERB_SOLVE] = {"solve", "GAME [NUMBER...]", SIZE_MAX, "say who wins, how and why"},
    [VERB_JUDGE] = {"judge", "GAME [FILE]", 1, "answer contest input"},
    [VERB_TABLE] = {"table", "GAME", 0, "list the Nim heap that each size plays as"},
    [VERB_REPORT] = {"report", "[FOLDER...]", SIZE_MAX, "show what every player has done"},
    [VERB_WORKSHEET] = {"worksheet", "[SKILL|LESSON|FILE]", 1, "write a page to print, as HTML"},
    [VERB_MENU] = {"", "", 0, "open the menu"},
};

static const OptionSpec option_specs[OPTION_COUNT] = {
    [OPTION_OPPONENT] = {"--opponent", "WHO", FOR_GAMES,
                         "human, easy, medium, perfect or a rival's name"},
    [OPTION_SECOND] = {"--second", NULL, FOR_GAMES, "let the other seat start"},
    [OPTION_NAMES] = {"--names", "A,B", FOR_GAMES | FOR(VERB_RIVALS), "name the two seats"},
    [OPTION_ROUNDS] = {"--rounds", "N", FOR_GAMES, "play a match of N rounds, two games each"},
    [OPTION_CLOCK] = {"--clock", "SECONDS", FOR_GAMES, "each person's time for a game"},
    [OPTION_LAMPS] = {"--lamps", "A,B", FOR_GAMES,
                      "chalkboard: each seat's lamps: all, board or none"},
    [OPTION_SWINDLE] = {"--swindle", NULL, FOR(VERB_RIVALS), "rivals: play for the third star"},
    [OPTION_SEED] = {"--seed", "N", FOR_ALL, "get the same boards and computer moves again"},
    [OPTION_PLAYER] = {"--player", "NAME", FOR_ALL, "this player's own games, progress and set-up"},
    [OPTION_PLAIN] = {"--plain", NULL, FOR_ALL, "line mode: no cursor movement or escape codes"},
    [OPTION_ASCII] = {"--ascii", NULL, FOR_ALL, "draw with ASCII only"},
    [OPTION_NO_COLOR] = {"--no-color", NULL, FOR_ALL, "draw without colour"},
    [OPTION_NO_ANIMATION] = {"--no-animation", NULL, FOR_ALL,
                             "no motion, and no pause on the computer's move"},
    [OPTION_JSON] = {"--json", NULL, FOR(VERB_SOLVE) | FOR(VERB_TABLE),
                     "solve, table: print one JSON object"},
    [OPTION_CSV] = {"--csv", NULL, FOR(VERB_REPORT), "report: print a table for a spreadsheet"},
    [OPTION_UPTO] = {"--upto", "N", FOR(VERB_TABLE), "table: list the sizes from 0 to N"},
    [OPTION_FILE] = {"--file", "FILE", FOR(VERB_SOLVE), "solve: read the numbers from FILE"},
    [OPTION_CASES] = {"--cases", NULL, FOR(VERB_JUDGE), "judge: the number of cases comes first"},
    [OPTION_UNTIL_END] = {"--until-end", NULL, FOR(VERB_JUDGE),
                          "judge: read cases until the end or a count of 0"},
    [OPTION_EACH] = {"--each", NULL, FOR(VERB_JUDGE), "judge: each number is a game of its own"},
    [OPTION_ANSWERS] = {"--answers", "WIN,LOSE", FOR(VERB_JUDGE), "judge: the two words to print"},
    [OPTION_HELP] = {"--help", NULL, FOR_ALL, "show this help"},
    [OPTION_VERSION] = {"--version", NULL, FOR_ALL, "show the version"},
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

const char *usage_text(void) {
    Text *out = &(Text){0};
    text_add(out, "Play Nim, the chalkboard XOR game and Nim in disguise, and learn to win "
                  "them.\n\nUsage:\n");
    for (size_t i = 0; i <= usage_command_count(); i++) {
        const VerbSpec verb = i == 0 ? verb_specs[VERB_MENU] : usage_command(i - 1);
        text_addf(out, "  nimsum %-29s %s\n", PARAGRAPH(verb.name, verb.operands), verb.help);
    }
    text_add(out, "\nOptions:\n");
    for (Option option = 0; option < OPTION_COUNT; option++) {
        const OptionSpec spec = usage_option(option);
        if (spec.name != NULL) {
            text_addf(out, "  %-20s %s\n",
                      PARAGRAPH(option == OPTION_HELP ? "-h," : "", spec.name,
                                spec.value != NULL ? spec.value : ""),
                      spec.help);
        }
    }
    const Commands games = registry_commands();
    text_addf(out, "\nGAME is %s.\n", joined(games.names, games.count, ", ", " or "));
    text_add(out,
             "\njudge reads a count and then that many numbers, in any layout, or lists such as\n"
             "[3,2,3]. For each case it prints A if the first player wins and B if not; for\n"
             "the chalkboard, true or false.\n"
             "\nExamples:\n"
             "  nimsum nim 1 3 5 7 --misere --opponent easy\n"
             "  nimsum solve nim 3 4 5\n"
             "  nimsum table nim --take 1,3,4\n"
             "  nimsum nim 9 12 --rule grundy\n"
             "  echo '[3,2,3]' | nimsum judge chalkboard\n"
             "\nExit status: 0 done, 1 cannot read or write, 2 bad usage or bad input.\n");
    return phrase_take(out);
}
