/* Reading and checking the command line, and running what it asks for. */
#pragma once

#include "ai/dealer.h"
#include "cli/output.h"
#include "cli/usage.h"
#include "store/players.h"

typedef struct {
    Verb verb;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    const char **operands;            /* what follows the command and its game */
    size_t operand_count;
    bool names_rules; /* by a game or by one of its options */
    GameSettings settings;
    Player player;
    uint64_t upto;
    const char *answers[2]; /* when the first player wins, and when not */
} Options;

/* The options must be finished whether or not this succeeds. */
bool options_parse(Options *options, int argc, char *const *argv, Error *error);
void options_finish(Options *options);

static inline bool options_has(const Options *options, Option option) {
    return options->values[option] != NULL;
}

/* The operands as one list, for the reader. Refuses a comment that would hide later ones. */
bool options_join_operands(const char **list, const Options *options, Error *error);

Status run_solve(const Options *options);
Status run_judge(const Options *options);
Status run_table(const Options *options);
Status run_hand_in(const Options *options);
Status run_report(const Options *options);
Status run_worksheet(const Options *options);
Status run_complete(char *const *words, size_t count);

/* Everything else: opens the first activity, on the screen or in line mode. */
Status run_interactive(const Options *options);
