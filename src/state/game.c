#include "state/game.h"

#include <string.h>

#include "base/lookup.h"
#include "base/memory.h"

const RuleOption *option_find(const Game *game, const char *name) {
    const RuleOption *const *option = game->options;
    while (*option != NULL && strcmp((*option)->name, name) != 0) {
        option++;
    }
    return *option;
}

bool option_suggests(const RuleOption *option, const char *word) {
    for (size_t i = 0; option->suggest != NULL && option->suggest(i) != NULL; i++) {
        if (strcmp(option->suggest(i), word) == 0) {
            return true;
        }
    }
    return false;
}

const char *option_value(const Rules *rules, const char *name, const char *gap) {
    const Rules given = rules_as_given(rules);
    const RuleOption *option = option_find(given.game, name);
    const char *value = option != NULL ? option->write(&given) : NULL;
    if (value == NULL || option->list_example == NULL) {
        return value;
    }
    Text list = {0};
    for (Bytes word; (word = text_next_word(&value)).size > 0;) {
        text_add(&list, list.length > 0 ? gap : "");
        text_add_bytes(&list, word.at, word.size);
    }
    return phrase_take(&list);
}

/* Each is kept once, however many records name it. */
void options_keep(Rules *rules, const void *options, size_t size) {
    static StringSet texts; /* of the rules, one for each of `kept` */
    static const void **kept;
    static size_t capacity;
    const size_t count = texts.count;
    const size_t at = strings_add(&texts, rule_text_of(&(Rules){rules->game, .options = options}));
    kept = memory_reserve((void *)kept, &capacity, texts.count, sizeof *kept);
    if (at == count) {
        kept[at] = memcpy(memory_new(1, size), options, size);
    }
    rules->options = kept[at];
}

static const char *say_options(const Rules *rules, const char *lead, const char *gap) {
    Text out = {0};
    for (const RuleOption *const *at = rules_as_given(rules).game->options; *at != NULL; at++) {
        const char *name = (*at)->name;
        const char *value = option_value(rules, name, gap);
        if (value != NULL) {
            text_addf(&out, "%s%s", lead, PARAGRAPH(name, value));
        }
    }
    return phrase_take(&out);
}

const char *rule_text_of(const Rules *rules) {
    return phrase("%s%s", game_command(rules->game), say_options(rules, ", ", " "));
}

const char *rule_flags_of(const Rules *rules) {
    return squeezed(say_options(rules, " --", ","));
}
