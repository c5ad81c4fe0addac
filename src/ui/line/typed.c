#include "ui/line/typed.h"

#include <string.h>
#include <strings.h>

#include "app/mode.h"
#include "base/language.h"
#include "base/letters.h"
#include "base/number.h"
#include "course/quiz.h"
#include "state/notation.h"
#include "ui/presenter.h"

/* A line as its first word and the rest. */
typedef struct {
    const char *whole;
    const char *word;
    const char *rest;
} Line;

static bool is_english_for(const char *word, const Command *command) {
    return command->word != NULL && strcasecmp(word, command->word) == 0;
}

bool line_is_word_of(const char *word, const Command *command) {
    return is_english_for(word, command) ||
           (command_word(command) != NULL && letters_spell(word, command_word(command)));
}

static bool is_in_list(const char *word, const Command *const *commands) {
    while (commands != NULL && *commands != NULL && !line_is_word_of(word, *commands)) {
        commands++;
    }
    return commands != NULL && *commands != NULL;
}

/* Somewhere in the program, if not here. */
static bool is_a_command(const char *word) {
    bool found = is_in_list(word, shared_commands);
    for (size_t i = 0; !found && mode_at(i) != NULL; i++) {
        found = is_in_list(word, mode_at(i)->commands);
    }
    return found;
}

/* A command is its word, or its key alone. English comes first, so no translation can hide it. */
static const Command *find_command(const Scene *scene, const char *word) {
    const Command *candidates[2 + MOST_CHOICES + MOST_OFFERS + 1] = {&command_board,
                                                                     &command_sentences};
    const Question *question = scene_question(scene);
    for (size_t i = 0; i < question->choice_count; i++) {
        candidates[2 + i] = question->choices[i].command;
    }
    memcpy((void *)(candidates + 2 + question->choice_count), (const void *)scene->offers,
           sizeof scene->offers);
    const Command *translated = NULL;
    for (const Command *const *at = candidates; *at != NULL; at++) {
        const bool keyed = word[0] != '\0' && word[1] == '\0' && command_has_key(*at, word[0]);
        if (!scene_accepts(scene, *at) || (*at)->needs_screen) {
            continue;
        }
        if (is_english_for(word, *at) || keyed) {
            return *at;
        }
        translated = line_is_word_of(word, *at) ? *at : translated;
    }
    return translated;
}

bool line_read_index(const char *text, size_t count, size_t *index, Error *error) {
    uint64_t number = 0;
    if (number_parse(text, strlen(text), count, &number) != NUMBER_OK || number == 0) {
        return count == 0
                   ? error_set(error, _("There is nothing to choose here"))
                   : error_set(error, _("%1$s is not one of 1 to %2$zu"), quoted(text), count);
    }
    *index = (size_t)number - 1;
    return true;
}

/* Headings have no number. */
static bool read_entry_number(ListScene *list, const char *text, Error *error) {
    size_t count = 0;
    size_t index = 0;
    for (size_t i = 0; i < list->count; i++) {
        count += list->items[i].kind != ITEM_HEADING ? 1 : 0;
    }
    if (!line_read_index(text, count, &index, error)) {
        return false;
    }
    for (size_t i = 0, rank = 0; i < list->count; i++) {
        if (list->items[i].kind != ITEM_HEADING && rank++ == index) {
            list->selected = i;
        }
    }
    return true;
}

/* How much of `typed` spells whole words from the start of `name`. Spaces and hyphens may be left
 * out, as in "setup". */
static size_t spelled(const char *typed, const char *name) {
    size_t longest = 0;
    for (size_t at = 0; *name != '\0' && strncasecmp(typed + at, name, 1) == 0;) {
        at++, name++;
        if (strchr(" -,", *name) != NULL && strchr(" -,", typed[at]) != NULL) {
            longest = at;
        }
        at += strspn(typed + at, " -,");
        name += strspn(name, " -,");
    }
    return longest;
}

static size_t spelled_of_item(const char *typed, const Item *item) {
    const char *first = phrase_of(typed, strcspn(typed, " ,"));
    if (item->word != NULL && *first != '\0' &&
        (letters_spell(letters_unaccented(first), item->word) ||
         letters_spell(first, C_("command", item->word)))) {
        return strlen(first);
    }
    const char *label = text_str(&item->label);
    const char *names[] = {label, text_str(&item->english),
                           item->english.length > 0 ? letters_unaccented(label) : ""};
    size_t longest = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        longest = (size_t)max_u64(longest, spelled(typed, names[i]));
    }
    return longest;
}

/* For a player's name, whose case `spelled` cannot see through outside ASCII. */
static bool read_whole_name(ListScene *list, const char **text) {
    size_t matches = 0;
    size_t found = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i].kind == ITEM_ENTRY &&
            letters_match(*text, text_str(&list->items[i].label))) {
            matches++;
            found = i;
        }
    }
    if (matches == 1) {
        list->selected = found;
        *text = "";
    }
    return matches == 1;
}

/* Selects the entry that is named best, and moves `text` past its name. */
static bool read_name(ListScene *list, const char **text, Error *error) {
    size_t longest = 0;
    size_t ties = 0;
    size_t best = 0;
    for (size_t i = 0; i < list->count; i++) {
        const Item *item = &list->items[i];
        const size_t size = spelled_of_item(*text, item);
        if (item->kind == ITEM_HEADING) {
            continue;
        }
        ties = size > longest ? 0 : ties + (size == longest ? 1 : 0);
        best = size > longest ? i : best;
        longest = size > longest ? size : longest;
    }
    if (longest == 0 || ties > 0) {
        return error_set(error,
                         longest == 0 ? _("%s is not the name or number of an entry")
                                      : _("%s begins the name of more than one entry"),
                         quoted(*text));
    }
    list->selected = best;
    *text += longest + strspn(*text + longest, " ,");
    return true;
}

/* A command that the line begins with and that is about an entry, or else picking one. */
static const Command *find_entry_command(const Scene *scene, const Line *line) {
    for (const Command *const *offer = scene->offers; *offer != NULL; offer++) {
        if ((*offer)->takes == TAKES_ENTRY && line_is_word_of(line->word, *offer)) {
            return *offer;
        }
    }
    return &command_pick;
}

static bool read_list_action(Scene *scene, const Line *line, Action *action, Error *error) {
    ListScene *list = &scene->list;
    const bool is_form = scene->kind == SCENE_FORM;
    *action = (Action){.command = find_entry_command(scene, line), .text = line->rest};
    if (action->command != &command_pick) {
        return scene->kind == SCENE_GALLERY && !is_digit(*line->rest)
                   ? read_name(list, &action->text, error)
                   : line_read_index(line->rest, list->count, &list->selected, error);
    }
    if (is_digit(*line->whole) || list->count == 0) {
        if (!read_entry_number(list, is_form ? line->word : line->whole, error)) {
            return false;
        }
    } else {
        action->text = line->whole;
        if (!read_name(list, &action->text, error) && !read_whole_name(list, &action->text)) {
            return false;
        }
        if (!is_form && *action->text != '\0') {
            return error_set(error, _("%s is more than an entry's name"), quoted(line->whole));
        }
    }
    action->command = scene_selected(scene)->kind == ITEM_ENTRY ? &command_pick : &command_edit;
    return true;
}

/* A field's name and its value, or else a move. */
static bool read_editor_action(Scene *scene, const Line *line, Action *action, Error *error) {
    *action = (Action){.text = line->whole};
    if (read_name(&scene->list, &action->text, NULL)) {
        action->command = scene_selected(scene)->kind == ITEM_ENTRY ? &command_pick : &command_edit;
        return true;
    }
    const char *move = narrowed(line->whole);
    action->command = &command_move;
    return notation_parse_move(scene->board.analysis.board, move, &action->move, error) ||
           (!is_digit(*move) &&
            error_set(
                error,
                _("%s is not a field, a command or a move; to give a board, type numbers 3 4 5"),
                quoted(line->whole)));
}

static bool read_board_action(const Scene *scene, const Line *line, Action *action, Error *error) {
    const BoardScene *board = &scene->board;
    if (board->question.ask == ASK_OWN) {
        return scene->presenter->read(scene, line->whole, action, error);
    }
    if (board->question.ask == ASK_MOVE) {
        action->command = &command_move;
        return notation_parse_move(board->analysis.board, line->whole, &action->move, error);
    }
    action->command = &command_answer;
    return board->question.ask == ASK_NUMBER
               ? number_read(board->question.wants_groups ? quiz_run_together(line->whole)
                                                          : line->whole,
                             UINT64_MAX, &action->number, error)
               : error_set(error, _("%s is not one of the choices"), quoted(line->whole));
}

static bool read_action(Scene *scene, const Line *line, Action *action, Error *error) {
    return scene->kind == SCENE_BOARD    ? read_board_action(scene, line, action, error)
           : scene->kind == SCENE_EDITOR ? read_editor_action(scene, line, action, error)
                                         : read_list_action(scene, line, action, error);
}

bool line_obey(App *app, const char *text, Error *error) {
    Scene *scene = app_scene(app);
    /* A form may be taking a name. */
    text = scene_is_form(scene) ? text : letters_composed(narrowed(text));
    const size_t size = strcspn(text, " ,");
    const Line line = {text, phrase_of(text, size), text + size + strspn(text + size, " ,")};
    Action action = {.command = find_command(scene, line.word), .text = narrowed(line.rest)};
    if (action.command != NULL && *line.rest != '\0' && action.command->takes != TAKES_TEXT &&
        action.command->takes != TAKES_PLACE) {
        action.command = NULL;
    }
    if (*text == '\0') {
        return true; /* the prompt comes again, and that is all */
    }
    if (action.command == NULL && *line.rest == '\0' && scene->kind == SCENE_BOARD &&
        is_a_command(line.word)) {
        return error_set(error, _("%s is not on offer here; type help for what is"),
                         quoted(line.word));
    }
    if (action.command == NULL && !read_action(scene, &line, &action, error)) {
        return false;
    }
    action.is_finished = true;
    /* The move in a hint is for scripts too. */
    const bool before = notation_unnumber_lone(action.command != &command_hint);
    dispatch(app, &action);
    notation_unnumber_lone(before);
    return true;
}
