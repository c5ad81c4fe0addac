#include "support/boards.h"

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
        const Game *game = registry_games[row];
        const size_t first = list.count;
        list.rules[list.count++] = (Rules){.game = game};
        for (size_t at = 0; at < game->option_count && game->options[at].field.key != NULL; at++) {
            const RuleOption *option = &game->options[at];
            const char *value = option->value != NULL ? option->field.example(1) : "";
            for (size_t end = list.count, i = first; i < end; i++) {
                assert_true(list.count < COUNT_OF(list.rules));
                list.rules[list.count] = list.rules[i];
                assert_true(option->read(value, &list.rules[list.count++], NULL));
            }
        }
    }
    return list;
}
