/* A game's options. The command line, Free play and records all read its list. */
#pragma once

#include "base/error.h"
#include "state/game.h"

/* Values pass as text: NULL for an option that is not given, and "" for a switch that is on. */
typedef struct RuleOption {
    const char *name;  /* in a record's rules, and after "--" */
    const char *value; /* what stands for its value in --help; NULL for a switch */
    const char *help;
    const char *list_example;             /* if its value is a list of numbers */
    const char *(*suggest)(size_t index); /* its named values, if any; NULL after the last */
    bool (*read)(const char *value, Rules *rules, Error *error);
    const char *(*write)(const Rules *rules);
    /* Its keys in `solve --json`, unless it is a switch or a number. Other games' rules are NULL.
     */
    const char *(*json)(const Rules *rules);
    /* Why it does not go with these rules, or NULL. It is asked of games that lack it too. */
    const char *(*why_not)(const Rules *rules);

    struct {
        const char *key; /* in the stored file */
        const char *label;
        const char *states[2];                /* of a switch: off and on */
        const char *about[2];                 /* each state, or what an empty field means */
        const char *(*example)(size_t index); /* for the arrow keys; NULL after the last */
        const char *word;                     /* a short name for line mode, or NULL */
    } field; /* in Free play; left out if the option only chooses its game */
} RuleOption;

/* NULL if the game has none of that name. */
const RuleOption *option_find(const Game *game, const char *name);

bool option_suggests(const RuleOption *option, const char *word);

/* This and the two texts below are of the rules as they were given. NULL too if the game lacks it.
 * A list has `gap` between its numbers. */
const char *option_value(const Rules *rules, const char *name, const char *gap);

/* For an option's `read`: gives the rules a copy of these options that lasts for good. */
void options_keep(Rules *rules, const void *options, size_t size);

/* As files hold them: "nim, misere, max-take 3". games/registry.h reads them back. */
const char *rule_text_of(const Rules *rules);

/* The same for a shell: "--misere --max-take 3". */
const char *rule_flags_of(const Rules *rules);
