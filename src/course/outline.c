#include "course/outline.h"

#include <string.h>

#include "ai/analysis.h"
#include "base/assets.h"
#include "base/grammar.h"
#include "base/language.h"
#include "characters/rival.h"
#include "coach/review.h"

const char *lesson_heading(size_t index) {
    static const char *const parts[][2] = {
        {"backward", N_("Beat the perfect computer")},
        {"why", N_("The proof, and other rules")},
        {"stuck", N_("Nim in disguise")},
    };
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (lesson_find(parts[i][0]) == index) {
            return _(parts[i][1]);
        }
    }
    return NULL;
}

size_t lesson_after(size_t index) {
    return index < asset_lesson_count - 1 ? index + 1 : NO_INDEX;
}

const char *lesson_id(size_t index) {
    return asset_id(&asset_lessons[index]);
}

size_t lesson_find(const char *name) {
    const size_t index = asset_find(asset_lessons, asset_lesson_count, name);
    return index < asset_lesson_count ? index : NO_INDEX;
}

size_t lesson_for_loss(const Match *match) {
    if (coach_of(match_position(match))->lesson == NULL) {
        return NO_INDEX;
    }
    if (seating_wins_needed(&match->seating) > 0) {
        return lesson_find(rival_text(rival_of(&match->seating), RIVAL_LESSON));
    }
    Review review;
    review_init(&review, match);
    size_t last = 0;
    for (size_t played = 0; played < review.moves; played++) {
        last = review_is_mistake(&review, played) ? played : last;
    }
    review_finish(&review);
    Match then;
    match_copy(&then, match, last);
    const Analysis analysis = analyse(match_position(&then));
    const size_t index = lesson_find(coach_of(analysis.board)->lesson(&analysis));
    match_finish(&then);
    return index;
}

static bool load_in_english(Lesson *lesson, size_t index, Error *error) {
    const char *text = asset_lessons[index].text;
    return lesson_parse(lesson, (Bytes){text, strlen(text)}, error);
}

static void translate(Text *text) {
    text_set(text, typeset(_(phrase("%s", text_str(text)))));
}

bool lesson_load(Lesson *lesson, size_t index, Error *error) {
    const bool parsed = load_in_english(lesson, index, error);
    translate(&lesson->title);
    translate(&lesson->about);
    for (Step *step = lesson->steps; step < lesson->steps + lesson->count; step++) {
        translate(&step->say);
        translate(&step->tip);
        translate(&step->miss);
        translate(&step->then);
    }
    return parsed;
}

const char *lesson_title_in_english(size_t index) {
    Lesson lesson;
    load_in_english(&lesson, index, NULL);
    const char *title = phrase_take(&lesson.title);
    lesson_finish(&lesson);
    return title;
}

const char *lesson_title(size_t index) {
    return typeset(_(lesson_title_in_english(index)));
}
