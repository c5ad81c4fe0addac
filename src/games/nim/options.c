/* Nim's two options: who the last stone favours, and a limit on what a move takes. */
#include "ai/grundy.h"
#include "base/language.h"
#include "base/number.h"
#include "games/nim/nim.h"

static bool set_variant(Rules *rules, bool misere, uint64_t limit) {
    options_keep(rules, &(NimVariant){misere, limit}, sizeof(NimVariant));
    return true;
}

static bool read_misere(const char *value, Rules *rules, Error *error) {
    (void)value, (void)error;
    return set_variant(rules, true, nim_limit(rules));
}

static const char *write_misere(const Rules *rules) {
    return nim_is_misere(rules) ? "" : NULL;
}

static const char *why_not_misere(const Game *other) {
    return other->strategy->verdict == grundy_verdict
               ? _("the XOR rule does not hold for its misere play")
               : NULL;
}

static bool read_limit(const char *value, Rules *rules, Error *error) {
    uint64_t limit = 0;
    return number_read(value, UINT64_MAX, &limit, error) &&
           (limit > 0 || error_set(error, _("%s allows no move; use 1 or more"), quoted(value))) &&
           set_variant(rules, nim_is_misere(rules), limit);
}

static const char *write_limit(const Rules *rules) {
    return nim_limit(rules) > 0 ? digits(nim_limit(rules)) : NULL;
}

static const char *example_limit(size_t index) {
    static const char *const limits[] = {"", "2", "3", "4", "5", NULL};
    return limits[index];
}

const RuleOption nim_options[NIM_OPTION_COUNT] = {
    {
        .name = "misere",
        .help = N_("Nim: whoever takes the last stone loses"),
        .read = read_misere,
        .write = write_misere,
        .why_not = why_not_misere,
        .field = {"last stone",
                  N_("Last stone"),
                  {NC_("last stone", "wins"), NC_("last stone", "loses")},
                  {N_("the usual rule; in misère it loses"), N_("misère")},
                  .word = NC_("command", "misère")},
    },
    {
        .name = "max-take",
        .value = "K",
        .help = N_("Nim: take at most K stones a move"),
        .read = read_limit,
        .write = write_limit,
        .field = {"max-take", N_("Take at most"), .about = {N_("no limit")}, example_limit,
                  NC_("command", "limit")},
    },
};
