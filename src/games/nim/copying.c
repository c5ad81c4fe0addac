#include "games/nim/copying.h"

#include "base/grammar.h"
#include "base/language.h"
#include "base/phrase.h"

/* For whole heaps and for leftovers; within each, for the usual rule and for misère. A leftover can
 * grow, so copying is not quite the word. */
typedef const char *Copying[2][2];

static const Copying if_equal = {
    {N_("If the heaps were equal, you could copy every move that {name} makes, and take the last "
        "stone."),
     N_("If the heaps were equal, you could copy every move that {name} makes until near the end, "
        "and then leave an odd number of single stones.")},
    {N_("If the leftovers were equal, you could answer every move that {name} makes, and take the "
        "last stone."),
     N_("If the leftovers were equal, you could answer every move that {name} makes until near the "
        "end, and then leave an odd number of single leftovers.")},
};

static const Copying with_equal = {
    {N_("With equal heaps, {name} can copy every move of yours, and take the last stone."),
     N_("With equal heaps, {name} can copy every move of yours until near the end, and then leave "
        "an odd number of single stones.")},
    {N_("With equal leftovers, {name} can answer every move of yours, and take the last stone."),
     N_("With equal leftovers, {name} can answer every move of yours until near the end, and then "
        "leave an odd number of single leftovers.")},
};

static const Copying if_equal_too = {
    {N_("If heaps {place} and {other} were equal too, you could copy every move that {name} makes, "
        "and take the last stone."),
     N_("If heaps {place} and {other} were equal too, you could copy every move that {name} makes "
        "until near the end, and then leave an odd number of single stones.")},
    {N_("If the leftovers in heaps {place} and {other} were equal too, you could answer every move "
        "that {name} makes, and take the last stone."),
     N_("If the leftovers in heaps {place} and {other} were equal too, you could answer every move "
        "that {name} makes until near the end, and then leave an odd number of single leftovers.")},
};

static const Copying if_gone = {
    {N_("Heap {place} has no twin. If it were gone, you could copy every move that {name} makes, "
        "and take the last stone."),
     N_("Heap {place} has no twin. If it were gone, you could copy every move that {name} makes "
        "until near the end, and then leave an odd number of single stones.")},
    {N_("The leftover in heap {place} has no twin. If it were gone, you could answer every move "
        "that {name} makes, and take the last stone."),
     N_("The leftover in heap {place} has no twin. If it were gone, you could answer every move "
        "that {name} makes until near the end, and then leave an odd number of single leftovers.")},
};

static const Copying with_twins = {
    {N_("With nothing but twins, {name} can copy every move of yours, and take the last stone."),
     N_("With nothing but twins, {name} can copy every move of yours until near the end, and then "
        "leave an odd number of single stones.")},
    {N_("With nothing but twins, {name} can answer every move of yours, and take the last stone."),
     N_("With nothing but twins, {name} can answer every move of yours until near the end, and "
        "then leave an odd number of single leftovers.")},
};

static const char *say(const Copying sentences, const Reason *reason, const Hint *hint) {
    const char *text = _(sentences[reason->round > 0][reason->misere]);
    text = with_slot(text, "{place}", digits(reason->heaps[0] + 1));
    text = with_slot(text, "{other}", digits(reason->heaps[1] + 1));
    return with_slot(text, "{name}", hint->rival_within);
}

const char *copying_two_heaps(const Reason *reason, Hint *hint) {
    return say(reason->won ? if_equal : with_equal, reason, hint);
}

const char *copying_twins(const Reason *reason, Hint *hint) {
    if (!reason->won) {
        return say(with_twins, reason, hint);
    }
    return say(reason->heap_count == 2 ? if_equal_too : if_gone, reason, hint);
}
