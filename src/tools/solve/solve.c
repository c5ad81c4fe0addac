/* `nimsum solve`: who wins, how and why. */
#include <stdlib.h>
#include <unistd.h>

#include "ai/analysis.h"
#include "app/mode.h"
#include "base/language.h"
#include "base/reading/number_list.h"
#include "base/text.h"
#include "cli/input.h"
#include "cli/options.h"
#include "cli/solution.h"
#include "coach/sentences.h"
#include "coach/table.h"
#include "coach/who_wins.h"
#include "state/notation.h"

enum { SOLVE_MAX_COUNT = 1000000, SHORT_LIST = 20, FIRST_MOVES = 10 };

static const Option option_file = {"--file", NC_("argument", "FILE"),
                                   .help = N_("solve: read the numbers from FILE")};

static void print_moves(const Analysis *analysis, WinList wins) {
    const bool is_short = analysis->board->count <= SHORT_LIST;
    const size_t most = is_short ? wins.count : min_size(wins.count, FIRST_MOVES);
    if (wins.count == 0) {
        output_write_line(analysis->won ? _("No move is needed.") : _("There is no winning move."));
        return;
    }
    output_write_line(phrase(wins.more
                                 ? _("More than %zu winning moves:")
                                 : ngettext("%zu winning move:", "%zu winning moves:", wins.count),
                             wins.count));
    for (size_t i = 0; i < most; i++) {
        output_write(phrase("  %s\n", notation_move(analysis->board, FORM_EXACT, wins.moves[i])));
    }
    if (wins.more) {
        output_write(phrase(
            "  %s\n", wins.count < WINS_COUNTED
                          ? _("... and more; --json lists them")
                          : phrase(_("... and there are more; the list stops at %zu"), most)));
    } else if (wins.count > most) {
        output_write(phrase(
            "  %s\n", phrase(_("... and %zu more; --json lists them all"), wins.count - most)));
    }
}

static void print_answer(const Analysis *analysis, WinList wins) {
    const Position *board = analysis->board;
    Text out = {0};
    text_addf(&out, "%s\n%s\n\n", say_game_in_lines(&board->rules),
              analysis->won ? _("The first player wins (an N-position).")
                            : _("The second player wins (a P-position)."));
    if (board->count > SHORT_LIST) {
        text_add_line(&out, phrase(_("%1$zu numbers, the largest %2$s."), board->count,
                                   digits(position_largest(board))));
    }
    if (board->count > 0 && has_table(board)) {
        table_add_text(&out, analysis, TABLE_FULL, &(Emphasis){0});
        text_add(&out, "\n");
    }
    text_addf(&out, "%s\n\n", coach_of(board)->reason(analysis));
    bool uncounted = false;
    const char *verdict = who_wins_say(analysis, _("the first player"), _("the second player"),
                                       SOLUTION_BUDGET, &uncounted);
    if (!uncounted && !position_is_over(board)) {
        text_addf(&out, "%s\n\n", phrase(_("With best play, %s."), verdict));
    }
    output_write(phrase_take(&out));
    print_moves(analysis, wins);
}

/* Past the size of a game, even counting the moves that are not shown could take minutes. */
static void solve(const Position *board, bool as_json) {
    const Analysis analysis = analyse(board);
    if (as_json) {
        solution_print_json(&analysis);
        return;
    }
    const WinList wins = analysis_list_wins(
        &analysis, board->count <= PLAY_MAX_COUNT ? analysis_most_wins(&analysis) : FIRST_MOVES);
    print_answer(&analysis, wins);
    free(wins.moves);
}

/* Few enough are left for the game to refuse in its own words. */
static size_t most_numbers(const Options *options) {
    const size_t most = options->settings.rules.game->most_piles;
    return most > PLAY_MAX_COUNT ? most : SOLVE_MAX_COUNT;
}

static Status read_arguments(const Options *options, NumberList *list) {
    const char *numbers = NULL;
    Error error = NULL;
    if (options_join_operands(&numbers, options, &error) &&
        list_parse(list, notation_numbers(&options->settings.rules, numbers), most_numbers(options),
                   UINT64_MAX, &error)) {
        return STATUS_DONE;
    }
    if (options->operand_count == 1 && access(options->operands[0], R_OK) == 0) {
        error_set(&error, _("%s is a file; to read it, put --file before it"),
                  quoted(options->operands[0]));
    }
    return output_error(STATUS_USAGE, error);
}

static Status read_input(const Options *options, NumberList *list) {
    NumberInput input;
    Status status = input_open(&input, options_value(options, &option_file));
    input.reader.keeps_places = options->settings.rules.game->strategy->ignores != NULL;
    if (status == STATUS_DONE && !list_read(list, &input.reader, most_numbers(options))) {
        status = input_fail(&input);
    }
    input_close(&input);
    return status;
}

static Status run_solve(const Options *options) {
    NumberList list = {0};
    const Rules *rules = &options->settings.rules;
    Error error = NULL;
    if (options_has(options, &option_file) && options->operand_count > 0) {
        return output_error(STATUS_USAGE, _("give either --file or numbers, not both"));
    }
    Status status = (options->operand_count > 0 ? read_arguments : read_input)(options, &list);
    if (status == STATUS_DONE && !analysis_admits(rules, &list, &error)) {
        status = output_error(STATUS_USAGE, error);
    }
    if (status == STATUS_DONE) {
        output_word_results();
        Position position;
        position_init(&position, rules, list.values, list.count);
        solve(&position, options_has(options, &option_json));
        position_finish(&position);
    }
    list_finish(&list);
    return status;
}

static const Verb solve_verb = {"solve",
                                NC_("argument", "GAME [NUMBER...]"),
                                SIZE_MAX,
                                N_("say who wins, how and why"),
                                run_solve,
                                .game = GAME_FOLLOWS,
                                .options = {&option_json, &option_file}};

const Mode solve_mode = {.verbs = (const Verb *const[]){&solve_verb, NULL}};
