#include "flow/commands.h"

#include "base/language.h"
#include "base/typeset.h"

static const Command commands[REQUEST_COUNT] = {
    [REQUEST_UP] = {STEERING, .keys = {PRESS_UP, 'k'}},
    [REQUEST_DOWN] = {STEERING, .keys = {PRESS_DOWN, 'j'}},
    [REQUEST_LEFT] = {STEERING, .keys = {PRESS_LEFT}},
    [REQUEST_RIGHT] = {STEERING, .keys = {PRESS_RIGHT}},
    [REQUEST_MORE] = {STEERING, .keys = {'+'}},
    [REQUEST_FEWER] = {STEERING, .keys = {'-'}},
    [REQUEST_ALL] = {STEERING, .keys = {'a'}},
    [REQUEST_SPLIT] = {STEERING, .keys = {'/'}},
    [REQUEST_HOME] = {STEERING, .keys = {PRESS_HOME}},
    [REQUEST_END] = {STEERING, .keys = {PRESS_END}},
    [REQUEST_PAGE_UP] = {STEERING, .keys = {PRESS_PAGE_UP}},
    [REQUEST_PAGE_DOWN] = {STEERING, .keys = {PRESS_PAGE_DOWN}},
    [REQUEST_CONFIRM] = {STEERING, .keys = {PRESS_ENTER, ' '}},
    [REQUEST_DIGIT] = {STEERING, .keys = {'0'}}, /* stands for all ten */
    [REQUEST_RUB_OUT] = {STEERING, .keys = {PRESS_BACKSPACE}},
    [REQUEST_READ_ON] = {STEERING, .keys = {PRESS_TAB}},
    [REQUEST_HINT] = {EVERYDAY, {'h'}, NC_("command", "hint"), N_("hint; again for more")},
    [REQUEST_TABLE] = {EVERYDAY, {'b'}, NC_("command", "binary"), N_("binary table on or off")},
    [REQUEST_UNDO] = {EVERYDAY, {'u'}, NC_("command", "undo"), N_("take a move back")},
    [REQUEST_REDO] = {EVERYDAY, {'r'}, NC_("command", "redo"), N_("redo what was undone")},
    [REQUEST_NEW] = {EVERYDAY, {'n'}, NC_("command", "new"), N_("new game")},
    [REQUEST_REMATCH] = {EVERYDAY, {'a'}, NC_("command", "rematch"), N_("the same board again")},
    [REQUEST_REVIEW] = {EVERYDAY, {'v'}, NC_("command", "review"), N_("go through the game")},
    [REQUEST_LESSON] = {EVERYDAY, {'l'}, NC_("command", "lesson"), N_("learn what was missing")},
    [REQUEST_SIMILAR] = {OCCASIONAL, {'s'}, NC_("command", "similar"), N_("a board like this one")},
    [REQUEST_LEVEL] = {OCCASIONAL,
                       {'o'},
                       NC_("command", "opponent"),
                       N_("the next level or rival")},
    [REQUEST_EASIER] = {OCCASIONAL, {'e'}, NC_("command", "easier"), N_("the level below")},
    [REQUEST_EXPLORE] = {OCCASIONAL, {'x'}, NC_("command", "explore"), N_("see which moves win")},
    [REQUEST_PLAYER] = {OCCASIONAL, {'p'}, NC_("command", "player"), N_("change who is playing")},
    [REQUEST_GROW] = {TOOL, {'+', '='}, NC_("command", "grow"), N_("make a number larger")},
    [REQUEST_SHRINK] = {TOOL, {'-'}, NC_("command", "shrink"), N_("make a number smaller")},
    [REQUEST_ADD] = {TOOL, {0}, NC_("command", "add"), N_("add a number at the end")},
    [REQUEST_REMOVE] = {TOOL, {0}, NC_("command", "remove"), N_("remove a number")},
    [REQUEST_MARK] = {TOOL, {0}, NC_("command", "mark"), N_("followed by a move: its reply")},
    [REQUEST_MATCH] = {OCCASIONAL, {'p'}, NC_("command", "match"), N_("play a match of rounds")},
    [REQUEST_HARDER] = {OCCASIONAL, {'g'}, NC_("command", "harder"), N_("try a harder game")},
    [REQUEST_PAUSE] = {OCCASIONAL, {'p'}, NC_("command", "pause"), N_("stop the clock")},
    [REQUEST_NAMES] = {OCCASIONAL, {'e'}, NC_("command", "names"), N_("rename the players")},
    [REQUEST_LAMPS] = {OCCASIONAL, {'l'}, NC_("command", "lamps"), N_("harder: fewer lamps")},
    [REQUEST_RESTART] = {OCCASIONAL,
                         {'r'},
                         NC_("command", "restart"),
                         N_("the lesson from its start")},
    [REQUEST_SKILLS] = {OCCASIONAL, {'s'}, NC_("command", "skills"), N_("practise something else")},
    [REQUEST_RIVALS] = {OCCASIONAL, {'m'}, NC_("command", "map"), N_("the map of the rivals")},
    [REQUEST_NEXT_RIVAL] = {OCCASIONAL, {'n'}, NC_("command", "next"), N_("meet the next rival")},
    [REQUEST_AGAIN] = {OCCASIONAL, {'t'}, NC_("command", "try"), N_("have another go at this")},
    [REQUEST_SWINDLE] = {OCCASIONAL,
                         {'s'},
                         NC_("command", "swindle"),
                         N_("play for the third star")},
    [REQUEST_NOTEBOOK] = {OCCASIONAL, {'n'}, NC_("command", "notebook"), N_("work on your notes")},
    [REQUEST_NOTE] = {TOOL,
                      {0},
                      NC_("command", "note"),
                      N_("followed by a size, and won, lost, blank or a worth")},
    [REQUEST_TRY_SIZE] = {TOOL,
                          {0},
                          NC_("command", "try"),
                          N_("followed by a size: practise on one heap")},
    [REQUEST_FACE] = {OCCASIONAL, {'p'}, NC_("command", "play"), N_("play the rival")},
    [REQUEST_DAYS] = {OCCASIONAL, {'d'}, NC_("command", "days"), N_("choose another day")},
    [REQUEST_MENU] = {EVERYDAY, {'m'}, NC_("command", "menu"), N_("go to the menu")},
    [REQUEST_YES] = {EVERYDAY, {'y'}, NC_("command", "yes"), N_("yes")},
    [REQUEST_NO] = {EVERYDAY, {'n'}, NC_("command", "no"), N_("no")},
    [REQUEST_WON] = {EVERYDAY, {'w'}, NC_("command", "won"), N_("the mover can win")},
    [REQUEST_LOST] = {EVERYDAY, {'l'}, NC_("command", "lost"), N_("the mover cannot win")},
    [REQUEST_NONE_FITS] = {OCCASIONAL, {'n'}, NC_("command", "none"), N_("say that there is none")},
    [REQUEST_CHECK] = {OCCASIONAL, {'c'}, NC_("command", "check"), N_("check your answer")},
    [REQUEST_FIRST] = {EVERYDAY, {'1'}, NC_("command", "first"), N_("seat one starts")},
    [REQUEST_SECOND] = {EVERYDAY, {'2'}, NC_("command", "second"), N_("seat two starts")},
    [REQUEST_CONTINUE] = {EVERYDAY, {'c'}, NC_("command", "continue"), N_("go on")},
    [REQUEST_CLAIM] = {EVERYDAY, {'c'}, NC_("command", "claim"), N_("skip to your win")},
    [REQUEST_REVEAL] = {EVERYDAY, {'c'}, NC_("command", "show"), N_("see the winning move")},
    [REQUEST_RETRY] = {EVERYDAY, {'t'}, NC_("command", "try"), N_("try this position again")},
    [REQUEST_PLAY_ON] = {EVERYDAY, {'p'}, NC_("command", "play"), N_("play on from here")},
    [REQUEST_PREVIOUS] = {EVERYDAY,
                          {PRESS_LEFT, PRESS_UP},
                          NC_("command", "previous"),
                          N_("the move before")},
    [REQUEST_NEXT] = {EVERYDAY,
                      {PRESS_RIGHT, PRESS_DOWN},
                      NC_("command", "next"),
                      N_("the move after")},
    [REQUEST_TO_START] = {EVERYDAY, {PRESS_HOME}, NC_("command", "start"), N_("the first move")},
    [REQUEST_TO_END] = {EVERYDAY, {PRESS_END}, NC_("command", "end"), N_("the end of the game")},
    [REQUEST_MISTAKE] = {EVERYDAY, {'m'}, NC_("command", "mistake"), N_("the next mistake")},
    [REQUEST_BOARD] = {EVERYDAY, {0}, NC_("command", "board"), N_("repeat the position")},
    [REQUEST_SENTENCES] = {EVERYDAY,
                           {0},
                           NC_("command", "sentences"),
                           N_("tables as sentences, on or off")},
    [REQUEST_HELP] = {EVERYDAY, {'?', PRESS_F1}, NC_("command", "help"), N_("this help")},
    [REQUEST_BACK] = {EVERYDAY, {PRESS_ESCAPE}, NC_("command", "back"), N_("go back")},
    [REQUEST_QUIT] = {EVERYDAY, {'q'}, NC_("command", "quit"), N_("quit")},
};

Command command_of(Request request) {
    return commands[request];
}

const char *command_word(Request request) {
    const char *word = C_("command", commands[request].word);
    return word != NULL ? typeset_plainly(word) : NULL;
}

const char *command_label(Request request) {
    switch (request) {
    case REQUEST_FACE:
        return C_("name", "Sphinx");
    case REQUEST_EXPLORE:
        return C_("key bar", "who wins");
    default:
        return typeset(C_("command", commands[request].word));
    }
}

bool command_has_key(Request request, int key) {
    const int lower = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    const int wanted = request == REQUEST_DIGIT && is_digit(key) ? '0' : lower;
    const Command command = command_of(request);
    return key != 0 && (command.keys[0] == wanted || command.keys[1] == wanted);
}

static Request find_key(int key, CommandKind kind) {
    for (Request request = 0; request < REQUEST_COUNT; request++) {
        if (commands[request].kind == kind && command_has_key(request, key)) {
            return request;
        }
    }
    return REQUEST_NONE;
}

Request command_steering(int key) {
    return find_key(key, STEERING);
}

bool command_key_is_bound(int key) {
    return find_key(key, STEERING) != REQUEST_NONE || find_key(key, EVERYDAY) != REQUEST_NONE;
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

const char *command_with_key(Request request, const char *label) {
    return PARAGRAPH(command_key_name(command_of(request).keys[0]), label);
}
