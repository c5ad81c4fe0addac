#include "characters/stars.h"

#include <string.h>

#include "base/assets.h"
#include "base/language.h"

/* By its place, so that the menu can count stars without reading every rival's file. */
static const char *name_at(size_t index, Star star) {
    static const char *const names[STAR_COUNT] = {"won", "unaided", "swindle"};
    return PARAGRAPH(asset_id(&asset_rivals[index]), names[star]);
}

static unsigned held_at(const StringSet *stars, size_t index) {
    unsigned held = 0;
    for (Star star = 0; star < STAR_COUNT; star++) {
        held |= strings_has(stars, name_at(index, star)) ? 1U << star : 0;
    }
    return held;
}

const char *stars_name(const Rival *rival, Star star) {
    return name_at(rival->index, star);
}

bool stars_has(const StringSet *stars, const Rival *rival, Star star) {
    return strings_has(stars, stars_name(rival, star));
}

unsigned stars_held(const StringSet *stars, const Rival *rival) {
    return held_at(stars, rival->index);
}

/* A hint would give a swindle away, so its star too is only for a win without help. */
unsigned stars_earned(const Match *decided) {
    const bool unaided = !decided->earlier_help && !match_had_help(decided);
    if (match_winner(decided) != SEAT_ONE) {
        return 0;
    }
    if (seating_is_dare(&decided->seating)) {
        return unaided ? 1U << STAR_SWINDLE : 0;
    }
    return 1U << STAR_WON | (unaided ? 1U << STAR_UNAIDED : 0);
}

const Rival *stars_next_rival(const StringSet *stars, size_t from) {
    for (size_t i = 0; i < rival_count(); i++) {
        const size_t index = (from + i) % rival_count();
        if (!strings_has(stars, name_at(index, STAR_WON))) {
            return rival_at(index);
        }
    }
    return NULL;
}

const Rival *stars_step_through_beaten(const StringSet *stars, const Rules *rules,
                                       const Rival *from, int step) {
    const int count = (int)rival_count();
    const int end = step > 0 ? -1 : count;
    for (int i = (from != NULL ? (int)from->index : end) + step; i >= 0 && i < count; i += step) {
        const Rival *rival = rival_at((size_t)i);
        if (stars_has(stars, rival, STAR_WON) && rival_plays(rival, rules, NULL)) {
            return rival;
        }
    }
    return NULL;
}

const Rival *stars_proof_of(const StringSet *stars, const char *lesson) {
    for (size_t i = rival_count(); stars->count > 0 && i-- > 0;) {
        if (strcmp(rival_text(rival_at(i), RIVAL_LESSON), lesson) == 0) {
            return has_bit(held_at(stars, i), STAR_UNAIDED) ? rival_at(i) : NULL;
        }
    }
    return NULL;
}

static size_t stars_count(const StringSet *stars) {
    size_t count = 0;
    for (size_t i = 0; i < rival_count(); i++) {
        count += count_bits(held_at(stars, i));
    }
    return count;
}

const char *stars_say_total(const StringSet *stars) {
    return phrase(_("%1$zu of %2$zu"), stars_count(stars), STAR_COUNT * rival_count());
}

const char *stars_say_row(unsigned held, bool in_words) {
    if (in_words) {
        return phrase(_("%1$zu of %2$d stars"), count_bits(held), STAR_COUNT);
    }
    Text row = {0};
    for (Star star = 0; star < STAR_COUNT; star++) {
        text_add(&row, has_bit(held, (int)star) ? "★" : "☆");
    }
    return phrase_take(&row);
}

const char *stars_say_aim(const Rival *rival, Star star) {
    if (star == STAR_SWINDLE) {
        return rival_has_flaw(rival) ? _("Swindle: win a lost board") : _("Win the hard board");
    }
    return star == STAR_WON ? _("Win the best of three") : _("Win it with no help");
}
