#include "course/outline.h"

#include <string.h>

#include "base/assets.h"
#include "base/language.h"
#include "base/typeset.h"
#include "coach/review.h"
#include "rivals/rival.h"

const OutlineRow outline[] = {
    {0, N_("Beat the perfect computer")},
    {1, NULL},
    {2, NULL},
    {3, NULL},
    {4, NULL},
    {5, NULL},
    {10, NULL},
    {6, N_("The proof, and other rules")},
    {7, NULL},
    {8, NULL},
    {9, NULL},
    {17, NULL},
    {11, N_("Nim in disguise")},
    {12, NULL},
    {13, NULL},
    {14, NULL},
    {15, NULL},
    {16, NULL},
};
const size_t outline_count = COUNT_OF(outline);

size_t outline_position(size_t index) {
    size_t row = 0;
    while (row < outline_count && outline[row].index != index) {
        row++;
    }
    return row + 1;
}

size_t outline_next(size_t index) {
    const size_t next_row = outline_position(index);
    return next_row < outline_count ? outline[next_row].index : NO_INDEX;
}

const char *lesson_id(size_t index) {
    return asset_id(&asset_lessons[index]);
}

size_t lesson_find(const char *name) {
    const size_t index = asset_find(asset_lessons, asset_lesson_count, name);
    return index < asset_lesson_count ? index : NO_INDEX;
}

size_t lesson_for_loss(const Match *match) {
    if (match->seating.contest != CONTEST_NONE) {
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
