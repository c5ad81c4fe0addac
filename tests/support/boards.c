#include "support/boards.h"

#include "ai/analysis.h"
#include "ai/dealer.h"
#include "games/registry.h"
#include "state/notation.h"
#include "support/check.h"

Rules rules_from(const char *text) {
    Error error = NULL;
    Rules rules;
    if (!rule_text_parse(text, &rules, &error)) {
        FAIL("%s", error);
    }
    return rules;
}

Rules rules_of_nim(bool misere, uint64_t limit) {
    return rules_from(PARAGRAPH("nim", misere ? "misere" : "", limit > 0 ? "max-take" : "",
                                limit > 0 ? digits(limit) : ""));
}

Position board_from(const char *rules, const char *numbers) {
    Error error = NULL;
    const Rules parsed = rules_from(rules);
    NumberList list = {0};
    if (!notation_parse_board(&list, numbers, &error)) {
        FAIL("%s", error);
    }
    Position position;
    position_init(&position, &parsed, list.values, list.count);
    list_finish(&list);
    return position;
}

Position board_at_random(const char *rules, Random *random, size_t count, uint64_t least,
                         uint64_t largest) {
    const Rules parsed = rules_from(rules);
    NumberList list = {0};
    while (list.count < count) {
        list_push(&list, random_between(random, least, largest));
    }
    Position position;
    position_init(&position, &parsed, list.values, list.count);
    list_finish(&list);
    return position;
}

Match match_on(const Position *position, Level opponent) {
    Match match;
    match_init(&match, &(Seating){.opponent = opponent}, position);
    return match;
}

RulesList rules_to_test(void) {
    RulesList list = {0};
    for (size_t row = 0; row < registry_count; row++) {
        const size_t first = list.count;
        list.rules[list.count++] = (Rules){.game = registry_games[row]};
        for (const RuleOption *const *at = registry_games[row]->options;
             *at != NULL && (*at)->field.key != NULL; at++) {
            const char *value = (*at)->value != NULL ? (*at)->field.example(1) : "";
            for (size_t end = list.count, i = first; i < end; i++) {
                Rules rules = list.rules[i];
                assert_true(list.count < COUNT_OF(list.rules));
                assert_true((*at)->read(value, &rules, NULL));
                if (rules_settle(&rules, NULL)) {
                    list.rules[list.count++] = rules;
                }
            }
        }
    }
    return list;
}

bool rules_take(const Rules *rules, const char *numbers) {
    NumberList board = {0};
    const bool taken =
        notation_parse_board(&board, numbers, NULL) && analysis_check_start(&board, rules, NULL);
    list_finish(&board);
    return taken;
}

const char *numbers_for(const Rules *rules, const char *wanted) {
    if (rules_take(rules, wanted)) {
        return wanted;
    }
    Position board;
    dealer_generate(&board, rules, rules->game->dealing->shapes[SIZE_LARGE], true,
                    &(Random){random_mix_text(0, wanted)});
    const char *dealt = notation_board(&board);
    position_finish(&board);
    return dealt;
}
