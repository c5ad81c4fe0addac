#include "app/commands.h"

#include "base/grammar.h"
#include "base/language.h"
#include "base/text.h"

const Command command_hint = {{'h'}, NC_("command", "hint"), .help = N_("hint; again for more")};
const Command command_table = {
    {'b'}, NC_("command", "binary"), .help = N_("binary table on or off")};
const Command command_undo = {{'u'}, NC_("command", "undo"), .help = N_("take a move back")};
const Command command_new = {
    {'n'}, NC_("command", "new"), .help = N_("new game"), .begins_anew = true};
const Command command_review = {
    {'v'}, NC_("command", "review"), .help = N_("go through the game"), .takes = TAKES_ENTRY};
const Command command_lesson = {
    {'l'}, NC_("command", "lesson"), .help = N_("learn what was missing")};
const Command command_explore = {{'x'},
                                 NC_("command", "explore"),
                                 .help = N_("see which moves win"),
                                 .label = NC_("key bar", "who wins")};
const Command command_menu = {{'m'}, NC_("command", "menu"), .help = N_("go to the menu")};
const Command command_continue = {{'c'}, NC_("command", "continue"), .help = N_("go on")};
const Command command_again = {{'t'}, NC_("command", "try"), .help = N_("have another go at this")};
const Command command_play_on = {{'p'}, NC_("command", "play"), .help = N_("play on from here")};
const Command command_retry = {{'t'}, NC_("command", "try"), .help = N_("try this position again")};
const Command command_won = {{'w'}, NC_("command", "won"), .help = N_("the mover can win")};
const Command command_lost = {{'l'}, NC_("command", "lost"), .help = N_("the mover cannot win")};
const Command command_board = {{0}, NC_("command", "board"), .help = N_("repeat the position")};
const Command command_sentences = {
    {0}, NC_("command", "sentences"), .help = N_("tables as sentences, on or off")};
const Command command_help = {{'?', PRESS_F1}, NC_("command", "help"), .help = N_("this help")};
const Command command_back = {{PRESS_ESCAPE}, NC_("command", "back"), .help = N_("go back")};
const Command command_quit = {{'q'}, NC_("command", "quit"), .help = N_("quit")};

const Command command_move = {.word = NULL};
const Command command_answer = {.word = NULL};
const Command command_pick = {.word = NULL};
const Command command_cycle = {.word = NULL};
const Command command_edit = {.word = NULL};
const Command command_go_to = {.word = NULL};
const Command command_work = {.word = NULL};

const Command *const shared_commands[] = {
    &command_hint,      &command_table,   &command_undo, &command_new,      &command_review,
    &command_lesson,    &command_explore, &command_menu, &command_continue, &command_again,
    &command_play_on,   &command_retry,   &command_won,  &command_lost,     &command_board,
    &command_sentences, &command_help,    &command_back, &command_quit,     NULL};

const char *command_word(const Command *command) {
    return command->word != NULL ? typeset_plainly(C_("command", command->word)) : NULL;
}

const char *command_label(const Command *command) {
    return command->label != NULL ? C_("key bar", command->label)
                                  : typeset(C_("command", command->word));
}

bool command_has_key(const Command *command, int key) {
    const int lower = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    return key != 0 && (command->keys[0] == lower || command->keys[1] == lower);
}

const char *command_key_name(int key) {
    static const char *const names[] = {"↑",
                                        "↓",
                                        "←",
                                        "→",
                                        NC_("key", "Home"),
                                        NC_("key", "End"),
                                        NC_("key", "PgUp"),
                                        NC_("key", "PgDn"),
                                        NC_("key", "Enter"),
                                        NC_("key", "Bksp"),
                                        NC_("key", "Del"),
                                        NC_("key", "Tab"),
                                        NC_("key", "Esc"),
                                        "F1"};
    _Static_assert(COUNT_OF(names) == PRESS_F1 - PRESS_UP + 1, "a name for every key");
    if (key >= PRESS_UP) {
        return C_("key", names[key - PRESS_UP]);
    }
    return key == ' ' ? C_("key", "Space") : key == '0' ? "0-9" : phrase_of(&(char){(char)key}, 1);
}

const char *command_with_key(const Command *command, const char *label) {
    return PARAGRAPH(command_key_name(command->keys[0]), label);
}
