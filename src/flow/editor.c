#include "flow/editor.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "state/notation.h"

void draft_init(Draft *draft, const Position *board, size_t place) {
    *draft = (Draft){.rules = board->rules};
    for (size_t i = 0; i < board->count; i++) {
        draft->place = i == place ? draft->piles.count : draft->place;
        if (!board->vacant[i]) {
            list_push(&draft->piles, board->piles[i]);
        }
    }
    if (draft->piles.count == 0) {
        list_push(&draft->piles, 0);
    }
    draft->place = min_size(draft->place, draft->piles.count - 1);
}

void draft_finish(Draft *draft) {
    list_finish(&draft->piles);
}

static bool aim(Draft *draft, const char *text, Error *error) {
    uint64_t number = 0;
    if (*text != '\0' && (!number_read(text, draft->piles.count, &number, NULL) || number == 0)) {
        return error_set(error, _("%1$s is not a place from 1 to %2$zu"), quoted(text),
                         draft->piles.count);
    }
    draft->place = *text != '\0' ? (size_t)number - 1 : draft->place;
    return true;
}

static bool resize(Draft *draft, bool grows, Error *error) {
    uint64_t *pile = &draft->piles.values[draft->place];
    if (grows ? *pile >= PLAY_MAX_VALUE : *pile == 0) {
        return error_set(error, _("Sizes go from 0 to %d"), PLAY_MAX_VALUE);
    }
    *pile = grows ? *pile + 1 : *pile - 1;
    return true;
}

static bool add(Draft *draft, const char *text, Error *error) {
    uint64_t size = 1;
    if (draft->piles.count >= PLAY_MAX_COUNT) {
        return error_set(error, _("A board holds %d numbers at most"), PLAY_MAX_COUNT);
    }
    if (*text != '\0' && !number_read(text, PLAY_MAX_VALUE, &size, error)) {
        return false;
    }
    draft->place = draft->piles.count;
    list_push(&draft->piles, size);
    return true;
}

static bool drop(Draft *draft, Error *error) {
    NumberList *piles = &draft->piles;
    if (piles->count == 1) {
        return error_set(error, _("The last one has to stay"));
    }
    memmove(piles->values + draft->place, piles->values + draft->place + 1,
            (--piles->count - draft->place) * sizeof(uint64_t));
    draft->place = min_size(draft->place, piles->count - 1);
    return true;
}

static bool expect_nothing(Request request, const char *text, Error *error) {
    return *text == '\0' ||
           error_set(error, _("Nothing should follow '%s'"), command_of(request).word);
}

static bool change_option(Rules *rules, Request request, const char *text, Error *error) {
    const RuleOption *option = option_find(rules->game, command_option(request)->name);
    return (option->value != NULL || expect_nothing(request, text, error)) &&
           option->tool.change(text, rules, error);
}

/* Passes over any that cannot solve the board. Some game can solve every one. */
static Rules next_game(const Draft *draft) {
    size_t index = 0;
    while (registry_games[index] != draft->rules.game) {
        index++;
    }
    Rules rules;
    do {
        rules = (Rules){.game = registry_games[++index % registry_count]};
    } while (!analysis_admits(&rules, draft->piles.values, draft->piles.count, NULL));
    return rules;
}

bool draft_edit(Draft *draft, Request request, const char *text, Error *error) {
    switch (request) {
    case REQUEST_GROW:
    case REQUEST_SHRINK:
        return aim(draft, text, error) && resize(draft, request == REQUEST_GROW, error);
    case REQUEST_ADD:
        return add(draft, text, error);
    case REQUEST_REMOVE:
        return aim(draft, text, error) && drop(draft, error);
    case REQUEST_GAME:
        draft->rules = next_game(draft);
        return expect_nothing(request, text, error);
    case REQUEST_SET:
        list_finish(&draft->piles);
        *draft = (Draft){.rules = draft->rules};
        return notation_parse_board(&draft->piles, text, error);
    default:
        return change_option(&draft->rules, request, text, error);
    }
}
