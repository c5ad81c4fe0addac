/* Ends: the chalkboard in a row. A move erases one or two numbers from the left or the right. */
#include "games/ends/ends.h"

#include "base/language.h"
#include "games/lamp_rule.h"
#include "games/moves.h"
#include "state/game.h"
#include "state/notation.h"

static bool holds_number(const Position *board, size_t place) {
    return place < board->count && !board->vacant[place];
}

/* Stepping below 0 wraps to a place that holds nothing. */
static bool allows(const Position *board, Move move) {
    const size_t outer = move.detail == END_LEFT ? move.place - 1 : move.place + 1;
    const size_t inner = move.detail == END_LEFT ? move.place + 1 : move.place - 1;
    return move.detail <= END_RIGHT && !holds_number(board, outer) &&
           (move.amount == 1 || (move.amount == MOST_ERASED && holds_number(board, inner)));
}

static Edit edit(const Position *board, Move move) {
    const size_t count = (size_t)move.amount;
    const size_t place = move.detail == END_LEFT ? move.place : move.place + 1 - count;
    return (Edit){count,
                  {{place, .before = board->piles[place]},
                   {place + 1, .before = board->piles[place + count - 1]}}};
}

static uint64_t end_at(const Position *board, size_t place) {
    return holds_number(board, place - 1) ? END_RIGHT : END_LEFT;
}

static Move nudge(const Position *board, Move move, Nudge way) {
    const bool is_alone =
        !holds_number(board, move.place - 1) && !holds_number(board, move.place + 1);
    move = moves_nudge_amount(move, way, is_alone ? 1 : MOST_ERASED);
    move.detail = end_at(board, move.place);
    return move;
}

static bool aim(const Position *board, Move *move) {
    if (!move_exists(*move)) {
        const Stretch row = stretch_of(board);
        move->place = move->detail == END_LEFT ? row.start : row.end - 1;
    }
    move->detail = end_at(board, move->place);
    return true;
}

static const GameRules game_rules = {
    .edit = edit,
    .allows = allows,
    .nudge = nudge,
    .move_for = moves_for_cut,
    .outcome = lamp_rule_outcome,
    .aim = aim,
    .fingerprint = position_hash,
};

static const char *refusal(const Position *board, Move move) {
    (void)board;
    return move.amount == 0 || move.amount > MOST_ERASED ? _("A move erases one number or two.")
                                                         : _("There is only one number left.");
}

#define LEFT_JSON "\"end\": \"left\", \"take\": {amount}"
#define RIGHT_JSON "\"end\": \"right\", \"take\": {amount}"
/* TRANSLATORS: Short for erasing so many at that end. It can be typed, so keep the space. */
#define LEFT_BRIEF N_("left {amount}")
#define RIGHT_BRIEF N_("right {amount}")

static const char *const *forms(Move move) {
    static const char *const by_end_and_count[2][MOST_ERASED][FORM_COUNT] = {
        [END_LEFT] = {{[FORM_JSON] = LEFT_JSON,
                       [FORM_BRIEF] = LEFT_BRIEF,
                       [FORM_EXACT] = LEFT_BRIEF,
                       [FORM_ORDER] = N_("erase one from the left"),
                       [FORM_PLAYED] = N_("{name} erased the {number} on the left."),
                       [FORM_YOU_PLAYED] = N_("You erased the {number} on the left."),
                       [FORM_GERUND] = N_("erasing the {number} on the left"),
                       [FORM_MARKED] = N_("erase the {number} on the left")},
                      {[FORM_JSON] = LEFT_JSON,
                       [FORM_BRIEF] = LEFT_BRIEF,
                       [FORM_EXACT] = LEFT_BRIEF,
                       [FORM_ORDER] = N_("erase two from the left"),
                       [FORM_PLAYED] =
                           N_("{name} erased the {number} and the {other} on the left."),
                       [FORM_YOU_PLAYED] =
                           N_("You erased the {number} and the {other} on the left."),
                       [FORM_GERUND] = N_("erasing the {number} and the {other} on the left"),
                       [FORM_MARKED] = N_("erase the {number} and the {other} on the left")}},
        [END_RIGHT] = {{[FORM_JSON] = RIGHT_JSON,
                        [FORM_BRIEF] = RIGHT_BRIEF,
                        [FORM_EXACT] = RIGHT_BRIEF,
                        [FORM_ORDER] = N_("erase one from the right"),
                        [FORM_PLAYED] = N_("{name} erased the {number} on the right."),
                        [FORM_YOU_PLAYED] = N_("You erased the {number} on the right."),
                        [FORM_GERUND] = N_("erasing the {number} on the right"),
                        [FORM_MARKED] = N_("erase the {number} on the right")},
                       {[FORM_JSON] = RIGHT_JSON,
                        [FORM_BRIEF] = RIGHT_BRIEF,
                        [FORM_EXACT] = RIGHT_BRIEF,
                        [FORM_ORDER] = N_("erase two from the right"),
                        [FORM_PLAYED] =
                            N_("{name} erased the {number} and the {other} on the right."),
                        [FORM_YOU_PLAYED] =
                            N_("You erased the {number} and the {other} on the right."),
                        [FORM_GERUND] = N_("erasing the {number} and the {other} on the right"),
                        [FORM_MARKED] = N_("erase the {number} and the {other} on the right")}},
    };
    return by_end_and_count[move.detail][move.amount - 1];
}

static const Notation notation = {
    MOVES_BY_FORMS,
    .board_label = N_("Board:"),
    .operands = NC_("argument", "[NUMBER...]"),
    .answers = {"true", "false"},
    .dead_start = "",
    .typed = (const char *const[]){"{end} {amount}", "{end} {count}",
                                   "erase {count} from the {end}", NULL},
    .forms_for = forms,
    .typing = {N_("left 1, left 2, right 1 or right 2"),
               N_("type left 1, left 2, right 1 or right 2")},
    .refusal = refusal,
};

/* Giving the option is what chooses this game, so there is nothing more to store. */
static bool read_option(const char *value, Rules *rules, Error *error) {
    (void)value, (void)rules, (void)error;
    return true;
}

static const char *write_option(const Rules *rules) {
    (void)rules;
    return "";
}

static const RuleOption option = {
    .name = "ends",
    .help = N_("chalkboard: erase one or two from either end"),
    .read = read_option,
    .write = write_option,
};

static const Look look = {
    .style = BOARD_SLATE_ROW,
    .keys.guides =
        {
            {{STEER_LEFT, STEER_RIGHT}, NC_("key bar", "choose"), N_("choose a move")},
            {{STEER_UP, STEER_DOWN}, NULL, N_("two numbers, or one")},
            {{STEER_DIGIT, STEER_RUB_OUT}, NULL, N_("type 1 or 2")},
            {{STEER_CONFIRM}, NC_("key bar", "erase"), N_("erase what is marked")},
            {{STEER_HOME, STEER_END}, NULL, N_("left end, right end")},
        },
};

const Game ends_game = {
    .id = 5,
    .name = "ends",
    .look = &look,
    .usual_opponent = LEVEL_HUMAN,
    .rules = &game_rules,
    .notation = &notation,
    .strategy = &ends_strategy,
    .dealing = &ends_dealing,
    .coach = &ends_coach,
    .words = &ends_words,
    .options = {&option},
    .command = "chalkboard",
    .most_piles = ENDS_MOST_NUMBERS,
    .starts_unmarked = true,
    .lamps = &lamp_words,
};
