#include "tools/classroom/roster.h"

#include <stdlib.h>
#include <string.h>

#include "base/letters.h"
#include "base/memory.h"
#include "store/players.h"

/* A release made two players of işık and işik, and only their folders tell them apart. */
static const char *key_of_folder(const Roster *roster, const char *name) {
    const size_t at = strings_find(&roster->keys, players_key(name));
    const char *other = at < roster->count && roster->pupils[at].has_folder
                            ? text_str(&roster->pupils[at].name)
                            : name;
    const bool is_apart =
        letters_match(other, name) && strcmp(letters_key(other), letters_key(name)) != 0;
    return is_apart ? phrase("%s %s", players_key(name), name) : players_key(name);
}

static Pupil *find_pupil(Roster *roster, const char *name, bool is_by_folder) {
    name = squeezed(escaped(name, strlen(name)));
    const char *key = is_by_folder ? key_of_folder(roster, name) : players_key(name);
    const size_t at = strings_find(&roster->keys, key);
    roster->pupils = memory_reserve(roster->pupils, &roster->capacity, at + 1, sizeof(Pupil));
    Pupil *pupil = &roster->pupils[at];
    if (at == roster->count) {
        roster->count++;
        strings_add(&roster->keys, key);
        *pupil = (Pupil){0};
        text_add(&pupil->key, key);
        text_add(&pupil->name, name);
    }
    text_set(&pupil->name, phrase("%s", players_better_spelling(text_str(&pupil->name), name)));
    return pupil;
}

static const char *choose_name(const RosterFile *file, const char *inside) {
    const bool is_renamed = file->is_a_players && !letters_match(inside, file->name);
    return *inside == '\0' || is_renamed ? file->name : inside;
}

/* A file is read alone first, so that a damaged one adds nothing. */
bool roster_read(Roster *roster, const RosterFile *file) {
    Progress alone = {0};
    Error error = NULL;
    bool is_sound = progress_load_file(file->path, &alone, &error);
    const bool is_ours = file->is_expected || alone.player.length > 0;
    if (is_ours && is_sound) {
        const size_t known = roster->count;
        Pupil *pupil = find_pupil(roster, choose_name(file, text_str(&alone.player)),
                                  file->is_a_players && alone.player.length == 0);
        pupil->has_folder |= file->is_a_folders;
        if (roster->count > known) {
            pupil->progress = alone;
            alone = (Progress){0};
        } else {
            is_sound = progress_load_file(file->path, &pupil->progress, &error);
        }
    }
    if (is_ours && !is_sound) {
        strings_add(&roster->faults, error);
    }
    progress_finish(&alone);
    return is_ours;
}

static int by_name(const void *left, const void *right) {
    const char *a = text_str(&((const Pupil *)left)->key);
    const char *b = text_str(&((const Pupil *)right)->key);
    const int order = strcoll(a, b);
    return order != 0 ? order : strcmp(a, b);
}

void roster_sort(Roster *roster) {
    if (roster->count > 0) {
        qsort(roster->pupils, roster->count, sizeof(Pupil), by_name);
    }
}

void roster_finish(Roster *roster) {
    for (size_t i = 0; i < roster->count; i++) {
        text_finish(&roster->pupils[i].name);
        text_finish(&roster->pupils[i].key);
        progress_finish(&roster->pupils[i].progress);
    }
    free(roster->pupils);
    strings_finish(&roster->keys);
    strings_finish(&roster->faults);
    strings_finish(&roster->doubts);
}
