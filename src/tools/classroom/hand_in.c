/* `nimsum hand-in`: one pupil's homework marks, as a file for their teacher. */
#include <string.h>
#include <unistd.h>

#include "app/mode.h"
#include "base/grammar.h"
#include "base/language.h"
#include "cli/input.h"
#include "store/players.h"
#include "tools/classroom/classroom.h"
#include "tools/classroom/roster.h"

/* It may have to go on a memory stick, where these signs are not allowed. */
static const char *name_file(const char *name) {
    Text file = {0};
    for (; *name != '\0'; name++) {
        text_addf(&file, strchr("/\\:*?\"<>|%", *name) != NULL ? "%%%02X" : "%c", *name);
    }
    return phrase("nimsum-%s.txt", phrase_take(&file));
}

/* A file that is there may hold work from another computer, so it is added to. */
static bool load_earlier(Progress *progress, const char *file, const char *name, Error *error) {
    if (progress_load_file(file, progress, NULL) &&
        (access(file, F_OK) != 0 || players_match(text_str(&progress->player), name))) {
        return true;
    }
    return error_set(error,
                     /* TRANSLATORS: A file, and a pupil. */
                     _("%1$s is here already, and does not hold the marks of %2$s; move it away"),
                     file, name);
}

/* Anyone can type a name, so no mark is told. */
static void tell(const char *name, const HomeworkList *work, const char *file) {
    output_word_results();
    for (size_t i = 0; i < work->count; i++) {
        const char *title = homework_label(work, work->items[i].name.data);
        output_write_line(work->items[i].done > 0
                              /* TRANSLATORS: The title of a homework. */
                              ? phrase(_("\"%s\" is finished."), title)
                              /* TRANSLATORS: The title of a homework. */
                              : phrase(_("\"%s\" is not finished yet."), title));
    }
    /* TRANSLATORS: A pupil, and a file. */
    output_write_line(phrase(_("The marks of %1$s are now in the file %2$s."), name, file));
    output_write_line(_("Give that file to your teacher, and leave no copy on a shared computer."));
}

static bool hand_in(const Player *player, Roster *roster, Error *error) {
    Progress *progress = &roster->pupils[0].progress;
    const char *file = name_file(player->name);
    if (!load_earlier(progress, file, player->name, error) ||
        !progress_load(player, progress, error)) {
        return false;
    }
    HomeworkList work;
    Text content = {0};
    homework_of_class(&work, roster);
    progress_write_homework(&content, progress, player->name);
    bool is_written = false;
    if (work.count == 0) {
        error_set(error, _("%s has no homework on this computer"), player->name);
        *error = PARAGRAPH(with_stop(*error), players_say_if_new(player));
    } else if (replace_public_file(phrase("./%s", file), &content, error)) {
        is_written = true;
        tell(player->name, &work, file);
    }
    text_finish(&content);
    homework_finish(&work);
    return is_written;
}

static Status run_hand_in(const Options *options) {
    Player player = options->player;
    if (pupil_name_is_wanted(options) && !pupil_name_ask(&player, NULL)) {
        return STATUS_DONE;
    }
    output_word_errors();
    if (*player.name == '\0') {
        return output_error(STATUS_USAGE, _("say whose marks to hand in, with --player NAME"));
    }
    Pupil pupil = {0};
    Error error = NULL;
    const bool is_written = hand_in(&player, &(Roster){.pupils = &pupil, .count = 1}, &error);
    progress_finish(&pupil.progress);
    return is_written ? STATUS_DONE : output_error(STATUS_SYSTEM, error);
}

static const Verb hand_in_verb = {"hand-in", "", 0, N_("write your homework marks for a teacher"),
                                  .run = run_hand_in};

const Mode classroom_mode = {
    .verbs = (const Verb *const[]){&hand_in_verb, &report_verb, &worksheet_verb, NULL}};
