#include "cli/solution.h"

#include <stdlib.h>
#include <string.h>

#include "ai/analysis.h"
#include "ai/search.h"
#include "cli/output.h"
#include "coach/coach.h"
#include "games/registry.h"
#include "state/notation.h"

static const char *json_of_option(const Rules *rules, const RuleOption *option) {
    const char *value = option_value(rules, option->name, "");
    if (option->json != NULL) {
        const Rules given = rules_as_given(rules);
        return option->json(value != NULL ? &given : NULL);
    }
    char *key = phrase_of(option->name, strlen(option->name));
    for (char *dash; (dash = strchr(key, '-')) != NULL;) {
        *dash = '_';
    }
    const char *number = value != NULL ? value : "null";
    return phrase("\"%s\": %s", key, option->value == NULL ? json_bool(value != NULL) : number);
}

/* Every game's options have their keys, whichever game this is. */
static const char *json_of_options(const Rules *rules) {
    Text out = {0};
    for (size_t i = 0; registry_option(i) != NULL; i++) {
        text_addf(&out, "%s, ", json_of_option(rules, registry_option(i)));
    }
    return phrase_take(&out);
}

void solution_print_json(const Analysis *analysis) {
    const WinList wins = analysis_list_wins(analysis, analysis_most_wins(analysis));
    const Rules *rules = &analysis->board->rules;
    const Length length = length_of(analysis, SOLUTION_BUDGET);
    output_write(phrase("{\"game\": %s, \"first_player_wins\": %s, \"xor\": %s, %s\"count\": %zu, "
                        "\"moves_to_end\": %s, \"reason\": %s, "
                        "\"more_winning_moves\": %s, \"winning_moves\": [",
                        json_string(game_command(rules->game)), json_bool(analysis->won),
                        rules->game->coach->sum_name != NULL ? digits(analysis->tally.sum) : "null",
                        json_of_options(rules), analysis->board->count,
                        length.known ? length_digits(length) : "null",
                        json_string(rules->game->coach->reason(analysis)), json_bool(wins.more)));
    const size_t mark = phrase_mark();
    for (size_t i = 0; i < wins.count; i++) {
        output_write(phrase("%s{%s}", i > 0 ? ", " : "",
                            notation_fixed_move(analysis->board, FORM_JSON, wins.moves[i])));
        phrase_release(mark);
    }
    output_write("]}\n");
    free(wins.moves);
}
