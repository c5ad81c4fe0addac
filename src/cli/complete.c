/* `nimsum --complete WORD...`: what the last word may become, as "WORD<tab>MEANING" lines, and the
 * line ":files" if it may be a file. The three shells' scripts only pass this on, so they cannot
 * drift. */
#include <string.h>

#include "base/assets.h"
#include "cli/options.h"

#include "base/language.h"
#include "course/outline.h"
#include "course/skill.h"
#include "games/registry.h"
#include "state/rule_option.h"

typedef struct {
    const char *word; /* so far */
    int kept;         /* bytes of it that stay: "--opponent=" */
    Verb verb;
    const Game *game; /* NULL while none is named */
    int awaited;      /* the option whose value this is, or -1 */
    size_t others;    /* operands after the command and its game */
} Completion;

static void offer(const Completion *line, const char *word, const char *meaning) {
    const char *begun = line->word + line->kept;
    if (strncmp(word, begun, strlen(begun)) == 0) {
        output_write(phrase("%.*s%s\t%s\n", line->kept, line->word, word, meaning));
    }
}

static void offer_all(const Completion *line, const char *const *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        offer(line, words[i], "");
    }
}

static void offer_assets(const Completion *line, const Asset *assets, size_t count) {
    for (size_t i = 0; i < count; i++) {
        offer(line, asset_id(&assets[i]), "");
    }
}

static bool asks_for_game(const Completion *line) {
    return usage_names_game(line->verb) && line->game == NULL;
}

static void pass_operand(Completion *line, const char *word) {
    if (asks_for_game(line)) {
        line->game = registry_find(word);
    } else if (line->verb != VERB_MENU) {
        line->others++;
    } else {
        line->verb = usage_find_verb(word);
        line->game = registry_find(word);
    }
}

static void pass_word(Completion *line, const char *word) {
    const int option = usage_find_option(word);
    if (line->awaited < 0 && *word != '-') {
        pass_operand(line, word);
    }
    const bool owes =
        line->awaited < 0 && option >= 0 && usage_option((Option)option).value != NULL;
    line->awaited = owes && strchr(word, '=') == NULL ? option : -1;
}

static void offer_operands(const Completion *line) {
    if (asks_for_game(line)) {
        offer_all(line, registry_commands().names, registry_commands().count);
    } else if (line->verb == VERB_REPORT ||
               (line->others == 0 && strstr(verb_specs[line->verb].operands, "FILE") != NULL)) {
        output_write(":files\n");
    }
    if ((line->verb == VERB_LEARN || line->verb == VERB_WORKSHEET) && line->others == 0) {
        offer_assets(line, asset_lessons, asset_lesson_count);
    } else if (line->verb == VERB_RIVALS && line->others == 0) {
        offer_assets(line, asset_rivals, asset_rival_count);
    }
    for (size_t i = 0; line->verb == VERB_PRACTICE && line->others == 0 && i < SKILL_COUNT; i++) {
        offer(line, skills[i].name, "");
    }
    for (size_t i = 0; line->verb == VERB_WORKSHEET && line->others == 0 && i < SKILL_COUNT; i++) {
        if (lesson_find(skills[i].name) == NO_INDEX) {
            offer(line, skills[i].name, "");
        }
    }
    for (size_t i = 0; line->verb == VERB_MENU && i < usage_command_count(); i++) {
        offer(line, usage_command(i).name, _(usage_command(i).help));
    }
}

static void offer_options(const Completion *line) {
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (usage_allows((Option)i, line->verb) &&
            (line->game == NULL || usage_suits_game((Option)i, line->game))) {
            offer(line, usage_option((Option)i).name, _(usage_option((Option)i).help));
        }
    }
}

static void offer_rule_values(const Completion *line, const RuleOption *option) {
    for (size_t i = 0; option != NULL && option->suggest != NULL && option->suggest(i) != NULL;
         i++) {
        offer(line, option->suggest(i), "");
    }
}

Status run_complete(char *const *words, size_t count) {
    Completion line = {count > 0 ? words[count - 1] : "", 0, VERB_MENU, NULL, -1, 0};
    for (size_t i = 0; i + 1 < count; i++) {
        pass_word(&line, words[i]);
    }
    if (line.awaited < 0 && strchr(line.word, '=') != NULL) {
        line.awaited = usage_find_option(line.word);
        line.kept = (int)strcspn(line.word, "=") + 1;
    }
    if (line.awaited == OPTION_OPPONENT) {
        offer_all(&line, level_names, LEVEL_COUNT);
        offer_assets(&line, asset_rivals, asset_rival_count);
    } else if (line.awaited == OPTION_LAMPS) {
        offer_all(&line, lamp_names, LAMPS_COUNT);
    } else if (line.awaited == OPTION_FILE) {
        output_write(":files\n");
    } else if (line.awaited >= 0) {
        offer_rule_values(&line, registry_option((size_t)line.awaited));
    } else {
        (*line.word == '-' ? offer_options : offer_operands)(&line);
    }
    return STATUS_DONE;
}
