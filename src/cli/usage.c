#include "cli/usage.h"

#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"
#include "coach/coach.h"
#include "games/registry.h"
#include "state/notation.h"
#include "store/players.h"

enum { COMMAND_WIDTH = 36, OPTION_WIDTH = 20 };

static const char examples[] = "  nimsum nim 1 3 5 7 --misere --opponent easy\n"
                               "  nimsum solve nim 3 4 5\n"
                               "  nimsum table nim --take 1,3,4\n"
                               "  nimsum nim 9 12 --rule grundy\n"
                               "  echo '[3,2,3]' | nimsum judge chalkboard\n";

static bool read_seed(Options *options, const char *value, Error *error) {
    return number_read(value, UINT64_MAX, &options->settings.seating.seed, error);
}

static bool read_player(Options *options, const char *value, Error *error) {
    return *squeezed(value) != '\0' ? players_choose(&options->player, value, error)
                                    : error_set(error, _("the name is empty"));
}

const Option option_seed = {
    "--seed", "N", .help = N_("get the same boards and computer moves again"), .read = read_seed};
const Option option_player = {"--player", NC_("argument", "NAME"),
                              .help = N_("this player's own games, progress and set-up"),
                              .read = read_player};
const Option option_plain = {"--plain", NULL,
                             .help = N_("line mode: no cursor movement or escape codes")};
const Option option_ascii = {"--ascii", NULL, .help = N_("draw with ASCII only")};
const Option option_no_color = {"--no-color", NULL, .help = N_("draw without colour")};
const Option option_no_animation = {"--no-animation", NULL,
                                    .help = N_("no motion, and no pause on the computer's move")};
const Option option_json = {"--json", NULL, .help = N_("solve, table, judge: print JSON objects"),
                            .is_for_a_script = true};
const Option option_help = {"--help", NULL, .help = N_("show this help")};
const Option option_version = {"--version", NULL, .help = N_("show the version")};

const Verb no_verb = {"", "", 0, .help = N_("open the menu")};

static const Option *const for_every_verb[] = {&option_seed,     &option_player,
                                               &option_plain,    &option_ascii,
                                               &option_no_color, &option_no_animation};
static const Option *const about_nimsum[] = {&option_help, &option_version};

static bool is_among(const Option *option, const Option *const *options, size_t count) {
    while (count > 0 && options[count - 1] != option) {
        count--;
    }
    return count > 0;
}

typedef struct {
    const Option *items[MOST_OPTIONS];
    size_t count;
} OptionList;

static void list_each(OptionList *list, const Option *const *options, size_t count) {
    for (size_t i = 0; i < count && list->count < MOST_OPTIONS; i++) {
        if (options[i] != NULL && !is_among(options[i], list->items, list->count)) {
            list->items[list->count++] = options[i];
        }
    }
}

static void list_rule_options(OptionList *list) {
    static Option options[MOST_RULE_OPTIONS];
    static Text names[MOST_RULE_OPTIONS];
    for (size_t i = 0; registry_option(i) != NULL; i++) {
        const RuleOption *rule = registry_option(i);
        text_addf(&names[i], "--%s", rule->name);
        options[i] = (Option){names[i].data, rule->value, rule->help, .suggest = rule->suggest,
                              .rule = rule};
        list->items[list->count++] = &options[i];
    }
}

static void list_verbs_options(OptionList *list, bool of_tools) {
    for (size_t i = 0; verb_at(i) != NULL; i++) {
        if ((verb_at(i)->run != NULL) == of_tools) {
            list_each(list, verb_at(i)->options, MOST_VERB_OPTIONS);
        }
    }
}

const Option *usage_option(size_t index) {
    static OptionList list;
    if (list.count == 0) {
        list_rule_options(&list);
        list_verbs_options(&list, false);
        list_each(&list, for_every_verb, COUNT_OF(for_every_verb));
        list_verbs_options(&list, true);
        list_each(&list, about_nimsum, COUNT_OF(about_nimsum));
    }
    return index < list.count ? list.items[index] : NULL;
}

size_t usage_find_option(const char *argument) {
    const char *wanted = phrase_of(argument, strcspn(argument, "="));
    for (size_t i = 0; usage_option(i) != NULL; i++) {
        if (strcmp(wanted, usage_option(i)->name) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

const char *options_value(const Options *options, const Option *option) {
    const size_t index = usage_find_option(option->name);
    return index != NO_INDEX ? options->values[index] : NULL;
}

bool usage_allows(const Option *option, const Verb *verb) {
    return (option->rule != NULL && verb->game != GAME_NOT_TAKEN) ||
           is_among(option, verb->options, MOST_VERB_OPTIONS) ||
           is_among(option, for_every_verb, COUNT_OF(for_every_verb)) ||
           is_among(option, about_nimsum, COUNT_OF(about_nimsum));
}

const Verb *usage_find_verb(const char *word) {
    for (size_t i = 0; verb_at(i) != NULL; i++) {
        if (verb_at(i)->game == GAME_IS_VERB ? registry_find(word) != NULL
                                             : strcasecmp(word, verb_at(i)->name) == 0) {
            return verb_at(i);
        }
    }
    return &no_verb;
}

/* The first verb is the one that goes by any game's name. */
size_t usage_command_count(void) {
    size_t named = 0;
    while (verb_at(named + 1) != NULL) {
        named++;
    }
    return registry_commands().count + named;
}

Verb usage_command(size_t index) {
    const Commands games = registry_commands();
    if (index >= games.count) {
        return *verb_at(index - games.count + 1);
    }
    const Game *game = registry_find(games.names[index]);
    return (Verb){game->name, game->notation->operands, SIZE_MAX, .help = game->words->help};
}

static void add_entry(Text *out, const char *words, int width, const char *help) {
    text_addf(out, "  %s %s\n", letters_flush_left(words, width), _(help));
}

static void add_options(Text *out) {
    text_addf(out, "\n%s\n", _("Options:"));
    const Option *option = NULL;
    for (size_t i = 0; (option = usage_option(i)) != NULL; i++) {
        add_entry(out,
                  PARAGRAPH(option == &option_help ? "-h," : "", option->name,
                            option->value != NULL ? C_("argument", option->value) : ""),
                  OPTION_WIDTH, option->help);
    }
}

const char *usage_text(void) {
    Text *out = &(Text){0};
    text_addf(out, "%s\n\n%s\n",
              _("Play Nim, the chalkboard XOR game and Nim in disguise, and learn to win them."),
              _("Usage:"));
    for (size_t i = 0; i <= usage_command_count(); i++) {
        const Verb verb = i == 0 ? no_verb : usage_command(i - 1);
        add_entry(out, PARAGRAPH("nimsum", verb.name, C_("argument", verb.operands)), COMMAND_WIDTH,
                  verb.help);
    }
    add_options(out);
    const Commands games = registry_commands();
    text_addf(out, "\n%s\n\n", phrase(_("GAME is %s."), list_with_or(games.names, games.count)));
    for (size_t i = 0; verb_at(i) != NULL; i++) {
        text_add(out, verb_at(i)->about != NULL ? phrase("%s\n\n", _(verb_at(i)->about)) : "");
    }
    text_addf(out, "%s\n%s\n%s\n", _("Examples:"), examples,
              _("Exit status: 0 done, 1 cannot read or write, 2 bad usage or bad input."));
    return phrase_take(out);
}
