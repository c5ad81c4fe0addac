#include "cli/usage.h"

#include <string.h>

#include "base/language.h"
#include "games/registry.h"

typedef struct {
    const char *word; /* so far */
    int kept;         /* bytes of it that stay: "--opponent=" */
    const Verb *verb;
    const Game *game;      /* NULL while none is named */
    const Option *awaited; /* whose value this is, or NULL */
    size_t others;         /* operands after the command and its game */
} Completion;

static void offer(const Completion *line, const char *word, const char *meaning) {
    const char *begun = line->word + line->kept;
    if (strncmp(word, begun, strlen(begun)) == 0) {
        output_write(phrase("%.*s%s\t%s\n", line->kept, line->word, word, meaning));
    }
}

static void offer_suggested(const Completion *line, Suggest suggest) {
    for (size_t i = 0; suggest != NULL && suggest(i) != NULL; i++) {
        if (*suggest(i) != '\0') {
            offer(line, suggest(i), "");
        }
    }
}

static bool asks_for_game(const Completion *line) {
    return line->verb->game != GAME_NOT_TAKEN && line->game == NULL;
}

static void pass_operand(Completion *line, const char *word) {
    if (asks_for_game(line)) {
        line->game = registry_find(word);
    } else if (line->verb != &no_verb) {
        line->others++;
    } else {
        line->verb = usage_find_verb(word);
        line->game = registry_find(word);
    }
}

static void pass_word(Completion *line, const char *word) {
    const Option *option = line->awaited == NULL ? usage_option(usage_find_option(word)) : NULL;
    if (line->awaited == NULL && *word != '-') {
        pass_operand(line, word);
    }
    line->awaited =
        option != NULL && option->value != NULL && strchr(word, '=') == NULL ? option : NULL;
}

static void offer_operands(const Completion *line) {
    const Verb *verb = line->verb;
    if (asks_for_game(line)) {
        for (size_t i = 0; i < registry_commands().count; i++) {
            offer(line, registry_commands().names[i], "");
        }
    } else if (line->others < verb->most_operands) {
        output_write(strstr(verb->operands, "FILE") != NULL ? ":files\n" : "");
        offer_suggested(line, verb->suggest);
    }
    for (size_t i = 0; verb == &no_verb && i < usage_command_count(); i++) {
        offer(line, usage_command(i).name, _(usage_command(i).help));
    }
}

static bool suits_game(size_t index, const Game *game) {
    const Option *option = usage_option(index);
    return option->rule != NULL ? registry_find_with(game, 1U << index) != NULL
                                : option->suits == NULL || option->suits(game);
}

static void offer_options(const Completion *line) {
    const Option *option = NULL;
    for (size_t i = 0; (option = usage_option(i)) != NULL; i++) {
        if (usage_allows(option, line->verb) && (line->game == NULL || suits_game(i, line->game))) {
            offer(line, option->name, _(option->help));
        }
    }
}

Status complete_words(char *const *words, size_t count) {
    Completion line = {count > 0 ? words[count - 1] : "", .verb = &no_verb};
    for (size_t i = 0; i + 1 < count; i++) {
        pass_word(&line, words[i]);
    }
    if (line.awaited == NULL && strchr(line.word, '=') != NULL) {
        line.awaited = usage_option(usage_find_option(line.word));
        line.kept = (int)strcspn(line.word, "=") + 1;
    }
    if (line.awaited == NULL) {
        (*line.word == '-' ? offer_options : offer_operands)(&line);
    } else if (line.awaited->value != NULL && strcmp(line.awaited->value, "FILE") == 0) {
        output_write(":files\n");
    } else {
        offer_suggested(&line, line.awaited->suggest);
    }
    return STATUS_DONE;
}
