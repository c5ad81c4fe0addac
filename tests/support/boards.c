#include "support/boards.h"

#include "games/rule_text.h"
#include "state/notation.h"
#include "support/check.h"

Position board_from(const char *rules, const char *numbers) {
    Error error = NULL;
    Rules parsed;
    NumberList list = {0};
    if (!rule_text_parse(rules, &parsed, &error) || !notation_parse_board(&list, numbers, &error)) {
        FAIL("%s", error);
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
