/* `nimsum solve`: who wins, how and why. */
#include "ai/verdict.h"
#include "base/reading/number_list.h"
#include "cli/number_input.h"
#include "cli/verbs.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "play/notation.h"

enum { SOLVE_MAX_COUNT = 1000000, SHORT_LIST = 20, FIRST_MOVES = 10 };

static const struct {
    const char *place;
    const char *amount;
} json_keys[GAME_COUNT] = {[GAME_NIM] = {"heap", "take"}, [GAME_CHALKBOARD] = {"index", "number"}};

static const char *json_bool(bool value) {
    return value ? "true" : "false";
}

static void print_json(const Position *position) {
    const Rules *rules = &position->rules;
    Text out = {0};
    text_addf(&out, "{\"game\": \"%s\", \"first_player_wins\": %s, \"xor\": %s, ",
              game_names[rules->game], json_bool(verdict_of(position).mover_wins),
              digits(position->tally.sum));
    text_addf(&out, "\"misere\": %s, \"max_take\": %s, \"count\": %zu, \"reason\": \"",
              json_bool(rules->misere), rules->max_take > 0 ? digits(rules->max_take) : "null",
              position->count);
    say_reason(&out, position); /* the program's own sentences hold nothing that needs escaping */
    text_add(&out, "\", \"winning_moves\": [");
    output_print(out.data);
    text_finish(&out);
    Move move;
    const size_t mark = phrase_mark();
    for (size_t from = 0; verdict_winning_move(position, from, &move); from = move.index + 1) {
        phrase_release(mark);
        output_write(phrase("%s{\"%s\": %zu, \"%s\": %s}", from > 0 ? ", " : "",
                            json_keys[rules->game].place, move.index + 1,
                            json_keys[rules->game].amount, digits(move.amount)));
    }
    output_write("]}\n");
}

static void add_moves(Text *out, const Position *position) {
    const size_t total = verdict_count_winning_moves(position);
    const size_t most = position->count <= SHORT_LIST ? total : FIRST_MOVES;
    if (total == 0) {
        text_add(out, verdict_of(position).mover_wins ? "No move is needed.\n"
                                                      : "There is no winning move.\n");
        return;
    }
    text_addf(out, "%s:\n", counted(total, "winning move"));
    Move move = {.index = NO_INDEX};
    for (size_t i = 0; i < most && verdict_winning_move(position, move.index + 1, &move); i++) {
        text_add(out, "  ");
        notation_add_move(out, position->rules.game, move);
        text_add(out, "\n");
    }
    if (total > most) {
        text_addf(out, "  ... and %zu more; --json lists them all\n", total - most);
    }
}

static void print_answer(const Position *position) {
    const Rules *rules = &position->rules;
    const bool won = verdict_of(position).mover_wins;
    Text out = {0};
    text_addf(&out, "%s · %s\n", say_game(rules), say_goal(rules));
    text_addf(&out, "The %s player wins (%s-position).\n\n", won ? "first" : "second",
              won ? "an N" : "a P");
    if (position->count > SHORT_LIST) {
        text_addf(&out, "%zu numbers, the largest %s.\n", position->count,
                  digits(position_largest(position)));
    }
    if (position->count > 0) {
        table_add_text(&out, position, TABLE_FULL, false);
        text_add(&out, "\n");
    }
    say_reason(&out, position);
    text_add(&out, "\n\n");
    add_moves(&out, position);
    output_print(out.data);
    text_finish(&out);
}

static Status read_arguments(const Options *options, NumberList *list) {
    Text joined = {0};
    Text error = {0};
    const Status status =
        options_join_operands(&joined, options, &error) &&
                list_parse(list, text_str(&joined), SOLVE_MAX_COUNT, UINT64_MAX, &error)
            ? STATUS_DONE
            : output_error(STATUS_USAGE, error.data);
    text_finish(&joined);
    text_finish(&error);
    return status;
}

static Status read_input(const Options *options, NumberList *list) {
    NumberInput input;
    Status status = input_open(&input, options->values[OPTION_FILE]);
    if (status == STATUS_DONE && !list_read(list, &input.reader, SOLVE_MAX_COUNT)) {
        status = input_fail(&input);
    }
    input_close(&input);
    return status;
}

static void warn_of_counts(const NumberList *list) {
    const char *warning;
    if (list->layout == LAYOUT_LIST) {
        return;
    }
    if (list->layout == LAYOUT_ONE_CASE) {
        warning = phrase("warning: the first line, %s, equals the count of the rest but is solved "
                         "as one of them; for a count, use 'nimsum judge'",
                         digits(list->values[0]));
    } else {
        warning = phrase("warning: the lines look like cases with counts but are solved as one "
                         "list; for cases, use 'nimsum judge' with %s",
                         list->layout == LAYOUT_CASES ? "--cases" : "--until-end");
    }
    output_error(STATUS_DONE, warning);
}

Status run_solve(const Options *options) {
    NumberList list = {0};
    const Status status =
        (options->operand_count > 0 ? read_arguments : read_input)(options, &list);
    if (status == STATUS_DONE) {
        input_report_skipped(&list.skipped);
        warn_of_counts(&list);
        Position position;
        position_init(&position, &options->seating.rules, list.values, list.count);
        (options_has(options, OPTION_JSON) ? print_json : print_answer)(&position);
        position_finish(&position);
    }
    list_finish(&list);
    return status;
}
