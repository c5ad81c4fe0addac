#include "games/heap_game.h"

#include "ai/grundy.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"
#include "games/moves.h"

/* The moves of a rule on heaps, in the order in which the cursor goes through them. */

static const HeapRule *rule_of(const Position *board) {
    return heap_rule_of(&board->rules);
}

bool heap_may_leave(const Rules *rules, uint64_t take, uint64_t left, uint64_t right) {
    const HeapRule *rule = heap_rule_of(rules);
    const uint64_t smaller = min_u64(left, right);
    if ((take == 0 && smaller == 0) || (left > 0 && right == 0 && !rule->is_in_a_row)) {
        return false;
    }
    return rule->may_leave != NULL ? rule->may_leave(rules, take, smaller, max_u64(left, right))
                                   : left == 0;
}

static bool allows(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    return move.detail < heap && move.amount <= heap - move.detail && move.amount != NO_TAKE &&
           rule_of(board)->least_take(&board->rules, heap, move.amount) == move.amount &&
           heap_may_leave(&board->rules, move.amount, move.detail,
                          heap - move.detail - move.amount);
}

/* A heap that is cleared keeps its number. */
static Edit edit(const Position *board, Move move) {
    const uint64_t heap = board->piles[move.place];
    const uint64_t right = heap - move.detail - move.amount;
    return (Edit){1,
                  {move.detail > 0 && right > 0
                       ? (Change){move.place, heap, 2, {move.detail, right}, move.detail}
                       : (Change){move.place, heap, 1, {move.detail + right}, move.detail}}};
}

Move heap_move_from(const Position *board, Move move) {
    const HeapRule *rule = rule_of(board);
    const uint64_t heap = board->piles[move.place];
    const uint64_t last = !heap_can_split(&board->rules) ? 0 : rule->is_in_a_row ? heap : heap / 2;
    for (; move.detail <= last && move.detail < heap; move.detail++, move.amount = 0) {
        const uint64_t spare = heap - move.detail - (rule->is_in_a_row ? 0 : move.detail);
        const uint64_t most = move.detail > 0 && rule->splits_take_nothing ? 0 : spare;
        for (; (move.amount = rule->least_take(&board->rules, heap, move.amount)) <= most &&
               move.amount != NO_TAKE;
             move.amount++) {
            if (heap_may_leave(&board->rules, move.amount, move.detail,
                               heap - move.detail - move.amount)) {
                return move;
            }
        }
    }
    return NO_MOVE;
}

static bool comes_before(Move move, Move bound) {
    return move_exists(move) &&
           (move.detail != bound.detail ? move.detail < bound.detail : move.amount < bound.amount);
}

/* The last move before `bound`, or else the first. A rule lists its moves only forwards, so this is
 * a binary search. */
static Move move_before(const Position *board, Move bound) {
    Move move = {.place = bound.place};
    uint64_t *const fields[] = {&move.detail, &move.amount};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        for (int bit = highest_bit(board->piles[move.place]); bit >= 0; bit--) {
            *fields[i] += bit_value(bit);
            *fields[i] -= comes_before(heap_move_from(board, move), bound) ? 0 : bit_value(bit);
        }
    }
    return heap_move_from(board, move);
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const Move end = {move.place, UINT64_MAX, UINT64_MAX};
    Move next;
    if (way == NUDGE_LEAST) {
        next = heap_move_from(board, (Move){.place = move.place});
    } else if (way == NUDGE_MORE) {
        next = heap_move_from(board, (Move){move.place, move.amount + 1, move.detail});
        next = move_exists(next) ? next : allows(board, move) ? move : move_before(board, end);
    } else {
        next = move_before(board, way == NUDGE_MOST ? end : move);
    }
    return move_exists(next) ? next : (Move){.place = move.place};
}

const GameRules heap_rules = {
    .allows = allows,
    .edit = edit,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .aim = moves_aim_at_only_pile,
    .fingerprint = moves_fingerprint,
};

/* How a move on a heap of stones is written and typed. */

enum { EXAMPLE_HEAP = 36 }; /* up to here, moves are looked at for how to type one */

#define SPLIT_ORDER N_("split heap {place} into {left} and {right}")
#define TAKE_AND_SPLIT_ORDER                                                                       \
    N_("take {amount} from heap {place} and split it into {left} and {right}")
#define LONE_SPLIT_ORDER N_("split the heap into {left} and {right}")
#define LONE_TAKE_AND_SPLIT_ORDER N_("take {amount} and split the rest into {left} and {right}")
#define SPLIT_JSON "\"heap\": {place}, \"take\": {amount}, \"leave\": [{left}, {right}]"

const PileNames heap_names = {N_("Heap {place}"), NC_("begins a sentence", "Heap {place}"),
                              N_("There is no heap {place}: choose from 1 to {last}."),
                              N_("There is no heap {place}: heap 1 is the only one.")};

const char *const *heap_forms(Move move) {
    static const char *const taking[FORM_COUNT] = {
        [FORM_ORDER] = N_("take {amount} from heap {place}"),
        [FORM_PLAYED] = N_("{name} took {amount} from heap {place}."),
        [FORM_YOU_PLAYED] = N_("You took {amount} from heap {place}."),
        [FORM_GERUND] = N_("taking {amount} from heap {place}"),
        [FORM_JSON] = "\"heap\": {place}, \"take\": {amount}",
        [FORM_MARKED] = N_("take {amount} from heap {place}, leaving {parts}"),
        [FORM_BRIEF] = N_("take {amount}"),
    };
    static const char *const splitting[FORM_COUNT] = {
        [FORM_ORDER] = SPLIT_ORDER,
        [FORM_PLAYED] = N_("{name} split heap {place} into {left} and {right}."),
        [FORM_YOU_PLAYED] = N_("You split heap {place} into {left} and {right}."),
        [FORM_GERUND] = N_("splitting heap {place} into {left} and {right}"),
        [FORM_JSON] = SPLIT_JSON,
        [FORM_BRIEF] = N_("{left} and {right}"),
    };
    static const char *const both[FORM_COUNT] = {
        [FORM_ORDER] = TAKE_AND_SPLIT_ORDER,
        [FORM_PLAYED] =
            N_("{name} took {amount} from heap {place} and split it into {left} and {right}."),
        [FORM_YOU_PLAYED] =
            N_("You took {amount} from heap {place} and split it into {left} and {right}."),
        [FORM_GERUND] =
            N_("taking {amount} from heap {place} and splitting it into {left} and {right}"),
        [FORM_JSON] = SPLIT_JSON,
        [FORM_BRIEF] = N_("{left} and {right}"),
    };
    return move.detail == 0 ? taking : move.amount == 0 ? splitting : both;
}

static const char *const *lone_forms(Move move) {
    static const char *const taking[FORM_COUNT] = {
        [FORM_ORDER] = N_("take {amount}"),
        [FORM_PLAYED] = N_("{name} took {amount}."),
        [FORM_YOU_PLAYED] = N_("You took {amount}."),
        [FORM_GERUND] = N_("taking {amount}"),
        [FORM_MARKED] = N_("take {amount}, leaving {parts}"),
    };
    /* Once it has been played there are two heaps, which have their numbers. */
    static const char *const splitting[FORM_COUNT] = {
        [FORM_ORDER] = LONE_SPLIT_ORDER, [FORM_MARKED] = LONE_SPLIT_ORDER};
    static const char *const both[FORM_COUNT] = {
        [FORM_ORDER] = LONE_TAKE_AND_SPLIT_ORDER, [FORM_MARKED] = LONE_TAKE_AND_SPLIT_ORDER};
    return move.detail == 0 ? taking : move.amount == 0 ? splitting : both;
}

static const char *lone_syntax(const Rules *rules) {
    return rules->game->heap_rule != NULL && heap_can_split(rules) ? notation_typing(rules).syntax
                                                                   : _("NUMBER");
}

const LoneWords lone_heap_words = {N_("The heap"), lone_forms, lone_syntax};

const char *heap_say_too_few(const Position *board, size_t place) {
    const uint64_t heap = board->piles[place];
    return notation_is_lone(board)
               ? phrase(ngettext("There is only %s stone.", "There are only %s stones.", heap),
                        digits(heap))
               : phrase(ngettext("Heap %1$zu has only %2$s stone.",
                                 "Heap %1$zu has only %2$s stones.", heap),
                        place + 1, digits(heap));
}

static bool ever_only_takes(const Rules *rules) {
    for (uint64_t heap = 1; heap <= EXAMPLE_HEAP; heap++) {
        const Position board = POSITION_OF_ONE(*rules, &heap);
        const Move least = heap_move_from(&board, (Move){0});
        if (move_exists(least) && least.detail == 0) {
            return true;
        }
    }
    return false;
}

static Typing typing(const Rules *rules) {
    if (!heap_can_split(rules)) {
        return (Typing){HEAP_TYPING};
    }
    return ever_only_takes(rules)
               ? (Typing){N_("HEAP TAKE or HEAP into A B"),
                          N_("give the heap and then how many, such as 1 2, or the heap and the "
                             "two that it becomes, such as 1 into 2 3")}
               : (Typing){N_("HEAP into A B"),
                          N_("give the heap and the two that it becomes, such as 1 into 2 3")};
}

static const char *refusal(const Position *board, Move move) {
    const Rules *rules = &board->rules;
    if (move.place >= board->count) {
        return notation_no_such_place(board, move);
    }
    if (!move_exists(heap_move_from(board, (Move){.place = move.place}))) {
        return phrase(_("The rule allows no move on heap %zu."), move.place + 1);
    }
    const uint64_t heap = board->piles[move.place];
    const HeapRule *rule = heap_rule_of(rules);
    const bool is_offered = rule->least_take(rules, move.amount, move.amount) == move.amount;
    if (is_offered && max_u64(move.amount, move.detail) > heap) {
        return heap_say_too_few(board, move.place);
    }
    if (move.amount > 0 && rule->least_take(rules, heap, 1) == NO_TAKE && heap_can_split(rules)) {
        return move.detail > 0 ? phrase(_("The two parts must add up to %s."), digits(heap))
                               : _("No stones are taken in this game: a move only splits a heap.");
    }
    return words_of_rules(rules).refusal;
}

const Notation heap_notation = {
    MOVES_BY_FORMS,
    HEAP_BOARD,
    .typed = (const char *const[]){HEAP_TAKES_TYPED,
                                   /* TRANSLATORS: A split as it may be typed in line mode. Keep a
                                      space between its parts. */
                                   N_("{place} into {left} {right}"), SPLIT_ORDER,
                                   TAKE_AND_SPLIT_ORDER, NULL},
    .forms_for = heap_forms,
    .lone = &lone_heap_words,
    .typing_for = typing,
    .refusal = refusal,
};

#define TAKING_KEYS                                                                                \
    {                                                                                              \
        .guides = {                                                                                \
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},                 \
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "amount"), N_("one fewer, one more")},      \
            {{STEER_MORE}, NULL, N_("one more")},                                                  \
            {{STEER_FEWER}, NULL, N_("one fewer")},                                                \
            {{STEER_ALL}, NULL, N_("all that is allowed")},                                        \
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type the amount")},                           \
            {{STEER_CONFIRM}, NC_("key bar", "take"), N_("take the marked stones")},               \
            {{STEER_HOME, STEER_END}, NULL, N_("first, last heap")},                               \
            {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of heaps")},                       \
        }                                                                                          \
    }

const Look plain_heap_look = {BOARD_HEAPS, .keys = TAKING_KEYS};
const Look taking_look = {BOARD_STONES, TAKING_KEYS, N_("the numbers are how many you may take")};

static const Look splitting_look = {
    .style = BOARD_SPLITS,
    .caption = N_("a heap may split at any ^"),
    .keys.guides =
        {
            {{STEER_UP, STEER_DOWN}, NC_("key bar", "heap"), N_("choose a heap")},
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "move"), N_("choose a move there")},
            {{STEER_SPLIT}, NC_("key bar", "split"), N_("split, or only take")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type a take, or a part")},
            {{STEER_CONFIRM}, NC_("key bar", "play"), N_("play the marked move")},
            {{STEER_HOME, STEER_END}, NULL, N_("first, last heap")},
            {{STEER_PAGE_UP, STEER_PAGE_DOWN}, NULL, N_("a page of heaps")},
        },
};

const Look *heap_look_for(const Rules *rules) {
    return heap_can_split(rules) ? &splitting_look : &taking_look;
}

/* The option of misère, which Nim shares. */

static bool read_misere(const char *value, Rules *rules, Error *error) {
    (void)value, (void)error;
    rules->misere = true;
    return true;
}

static const char *write_misere(const Rules *rules) {
    return rules->misere ? "" : NULL;
}

static const char *why_not_misere(const Rules *rules) {
    const bool is_take_set = rules->game->heap_rule != NULL && heap_rule_of(rules)->is_take_set;
    return rules->game->strategy->tally_wins == grundy_tally_wins && !is_take_set
               ? _("the XOR rule does not hold for its misere play")
               : NULL;
}

const RuleOption misere_option = {
    .name = "misere",
    .help = N_("Nim: whoever makes the last move loses"),
    .read = read_misere,
    .write = write_misere,
    .why_not = why_not_misere,
    .field = {"last stone",
              N_("Last stone"),
              {NC_("last stone", "wins"), NC_("last stone", "loses")},
              {N_("the usual rule; in misère it loses"), N_("misère")},
              .word = NC_("command", "misère")},
};

const char *heap_say_end(const Rules *rules) {
    return rules->misere ? _("Whoever makes the last move loses.")
                         : _("Whoever cannot move loses.");
}

/* Lists of amounts. A run of this many neighbours or more is given by its ends. */
enum { SHORTEST_SAID = 4, SHORTEST_WRITTEN = 2 };

const char *amounts_say_run(uint64_t least, uint64_t most) {
    return phrase(C_("range", "%1$s to %2$s"), digits(least), digits(most));
}

const char *amounts_write_run(uint64_t least, uint64_t most) {
    return phrase("%s-%s", digits(least), digits(most));
}

static size_t list_runs(const char *items[AMOUNTS_MOST], const uint32_t *amounts, size_t count,
                        size_t shortest, const char *(*name_run)(uint64_t least, uint64_t most)) {
    size_t listed = 0;
    for (size_t at = 0; at < count; at++) {
        size_t last = at;
        while (last + 1 < count && amounts[last + 1] == amounts[last] + 1) {
            last++;
        }
        items[listed] = digits(amounts[at]);
        if (last - at + 1 >= shortest) {
            items[listed] = name_run(amounts[at], amounts[last]);
            at = last;
        }
        listed++;
    }
    return listed;
}

const char *amounts_say(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return list_with_or(items, list_runs(items, amounts, count, SHORTEST_SAID, amounts_say_run));
}

const char *amounts_write(const uint32_t *amounts, size_t count) {
    const char *items[AMOUNTS_MOST];
    return joined(items, list_runs(items, amounts, count, SHORTEST_WRITTEN, amounts_write_run), " ",
                  " ");
}
