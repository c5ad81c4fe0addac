/* `nimsum table`: the Grundy value of each size, laid out so that its pattern shows. */
#include <string.h>

#include "ai/analysis.h"
#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"
#include "base/text.h"
#include "coach/sentences.h"

enum { USUAL_UPTO = 99, MOST_USUAL_UPTO = 199, SHOWN_PERIODS = 4, FEWEST_SIZES = 12 };
enum { LINE_WIDTH = 80, PLAIN_COLUMNS = 10, LISTED_LOST = 12, CHUNK = 65536 };

enum { MOST_UPTO = 10000000 };

static const Option option_upto = {"--upto", "N", .help = N_("table: list the sizes from 0 to N")};

typedef struct {
    Position board; /* lends its rules */
    uint64_t upto;
    Period period;
    Text out;
} Listing;

static uint64_t value_at(const Listing *listing, uint64_t size) {
    return analysis_worth(&listing->board, 0, size);
}

static bool is_lost(const Listing *listing, uint64_t value) {
    return value == (listing->board.rules.misere ? 1U : 0U);
}

/* Right-aligned in `width`. Not by printf, which would keep ten million of these waiting. */
static void add_number(Listing *listing, uint64_t number, int width, const char *after) {
    char cell[32];
    char *at = cell + sizeof cell;
    do {
        *--at = (char)('0' + number % 10);
    } while ((number /= 10) > 0);
    while (cell + sizeof cell - at < width) {
        *--at = ' ';
    }
    text_add_bytes(&listing->out, at, (size_t)(cell + sizeof cell - at));
    text_add(&listing->out, after);
    if (listing->out.length > CHUNK) {
        output_write(listing->out.data);
        text_clear(&listing->out);
    }
}

static void add_json(Listing *listing) {
    const Period period = listing->period;
    text_addf(&listing->out,
              "{\"game\": %s, \"misere\": %s, \"period\": %s, \"preperiod\": %s, \"values\": [",
              json_string(game_command(listing->board.rules.game)),
              json_bool(listing->board.rules.misere),
              period.length > 0 ? digits(period.length) : "null",
              period.length > 0 ? digits(period.from) : "null");
    for (uint64_t size = 0; size <= listing->upto && !output_failed(); size++) {
        add_number(listing, value_at(listing, size), 0, size < listing->upto ? ", " : "]}\n");
    }
}

static int widest_value(const Listing *listing) {
    uint64_t largest = 0;
    for (uint64_t size = 0; size <= listing->upto; size++) {
        largest = max_u64(largest, value_at(listing, size));
    }
    return (int)strlen(digits(largest));
}

/* A period too long for one line takes a block of them. */
static void add_rows(Listing *listing) {
    const uint64_t period = listing->period.length;
    const int margin =
        max_int((int)strlen(digits(listing->upto)), (int)letters_width(C_("heading", "size")));
    const int width = max_int(widest_value(listing), period > 0 && period <= PLAIN_COLUMNS ? 2 : 3);
    const bool by_line =
        period > 0 && period <= (uint64_t)((LINE_WIDTH - margin - 2) / (width + 2));
    const uint64_t columns = by_line ? period : PLAIN_COLUMNS;
    text_addf(&listing->out, "%s |", letters_flush_right(C_("heading", "size"), margin));
    for (uint64_t column = 0; column < min_u64(columns, listing->upto + 1); column++) {
        text_addf(&listing->out, "%*s", width + (column > 0 ? 2 : 1),
                  phrase("+%s", digits(column)));
    }
    for (uint64_t size = 0; size <= listing->upto && !output_failed(); size++) {
        const uint64_t phase = period > 0 ? size % period : size;
        const uint64_t value = value_at(listing, size);
        const bool ends_line =
            size == listing->upto || phase + 1 == period || (phase + 1) % columns == 0;
        if (phase % columns == 0) {
            text_add(&listing->out, phase == 0 && size > 0 && !by_line ? "\n\n" : "\n");
            add_number(listing, size, margin, " |");
        }
        add_number(listing, value, width + 1, is_lost(listing, value) ? "*" : ends_line ? "" : " ");
    }
    text_add(&listing->out, "\n\n");
}

static const char *say_lost(const Listing *listing) {
    const char *sizes[LISTED_LOST + 1] = {0};
    size_t count = 0;
    for (uint64_t size = 0; size <= listing->upto && count <= LISTED_LOST; size++) {
        if (is_lost(listing, value_at(listing, size))) {
            sizes[count] = count < LISTED_LOST ? digits(size) : "...";
            count++;
        }
    }
    return phrase(_("* Lost for the player to move: %s"), list_with_commas(sizes, count));
}

static const char *say_period(const Rules *rules, Period period) {
    if (period.length > 0) {
        return phrase(_("Period %1$s, from size %2$s on (proved)."), digits(period.length),
                      digits(period.from));
    }
    return analysis_valuation(rules) == NULL
               ? _("Each size plays as itself, so there is no period.")
               : _("No period is proved.");
}

static uint64_t usual_upto(Period period) {
    return period.length == 0 || period.length > USUAL_UPTO
               ? USUAL_UPTO
               : min_u64(max_u64((period.from / period.length + SHOWN_PERIODS) * period.length,
                                 FEWEST_SIZES) -
                             1,
                         MOST_USUAL_UPTO);
}

static Status run_table(const Options *options) {
    const Rules *rules = &options->settings.rules;
    Listing listing = {.board = {.rules = *rules}};
    Error error = NULL;
    const char *upto = options_value(options, &option_upto);
    if (upto != NULL && !number_read(upto, MOST_UPTO, &listing.upto, &error)) {
        error_locate(&error, option_upto.name);
        return output_error(STATUS_USAGE, error);
    }
    const Strategy *strategy = rules->game->strategy;
    if (strategy->find_period == NULL) {
        return output_error(STATUS_USAGE, _(strategy->no_table));
    }
    if (!strategy->find_period(rules, listing.upto, &listing.period, &error)) {
        return output_error(STATUS_USAGE, error);
    }
    listing.upto = upto != NULL ? listing.upto : usual_upto(listing.period);
    if (!analysis_admits_sizes(rules, &listing.upto, 1, &error)) {
        return output_error(STATUS_USAGE, error);
    }
    output_word_results();
    if (options_has(options, &option_json)) {
        add_json(&listing);
    } else {
        output_write(phrase("%s\n%s\n\n", say_game_in_lines(rules),
                            _("The Nim heap that each size plays as (its Grundy value):")));
        add_rows(&listing);
        text_addf(&listing.out, "%s\n%s\n", say_lost(&listing), say_period(rules, listing.period));
        if (rules->misere) {
            text_addf(
                &listing.out, "%s\n%s\n",
                _("Heaps are lost together when their values XOR to 0, if some value is above 1."),
                _("If none is, they are lost when their values XOR to 1."));
        }
    }
    output_write(text_str(&listing.out));
    text_finish(&listing.out);
    return STATUS_DONE;
}

static const Verb table_verb = {
    "table",
    NC_("argument", "GAME"),
    0,
    N_("list the Nim heap that each size plays as"),
    run_table,
    .game = GAME_FOLLOWS,
    .options = {&option_json, &option_upto},
    .no_numbers = N_("table takes no numbers; to choose its last size, use --upto")};

const Mode table_mode = {.verbs = (const Verb *const[]){&table_verb, NULL}};
