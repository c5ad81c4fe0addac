#include "flow/commands.h"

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
    [REQUEST_HINT] = {EVERYDAY, {'h'}, "hint", "hint; again for more"},
    [REQUEST_TABLE] = {EVERYDAY, {'b'}, "binary", "binary table on or off"},
    [REQUEST_UNDO] = {EVERYDAY, {'u'}, "undo", "take a move back"},
    [REQUEST_REDO] = {EVERYDAY, {'r'}, "redo", "redo what was undone"},
    [REQUEST_NEW] = {EVERYDAY, {'n'}, "new", "new game"},
    [REQUEST_REMATCH] = {EVERYDAY, {'a'}, "rematch", "the same board again"},
    [REQUEST_REVIEW] = {EVERYDAY, {'v'}, "review", "go through the game"},
    [REQUEST_LESSON] = {EVERYDAY, {'l'}, "lesson", "learn what was missing"},
    [REQUEST_SIMILAR] = {OCCASIONAL, {'s'}, "similar", "a board like this one"},
    [REQUEST_LEVEL] = {OCCASIONAL, {'o'}, "opponent", "the next level or rival"},
    [REQUEST_EASIER] = {OCCASIONAL, {'e'}, "easier", "the level below"},
    [REQUEST_EXPLORE] = {OCCASIONAL, {'x'}, "explore", "see which moves win"},
    [REQUEST_PLAYER] = {OCCASIONAL, {'p'}, "player", "change who is playing"},
    [REQUEST_GROW] = {TOOL, {'+', '='}, "grow", "make this one larger"},
    [REQUEST_SHRINK] = {TOOL, {'-'}, "shrink", "make this one smaller"},
    [REQUEST_ADD] = {TOOL, {'i'}, "add", "add another at the end"},
    [REQUEST_REMOVE] = {TOOL, {'d'}, "remove", "remove this one"},
    [REQUEST_GAME] = {TOOL, {'g'}, "game", "the next game"},
    [REQUEST_SET] = {TOOL, {0}, "set", "followed by a whole board"},
    [REQUEST_MARK] = {TOOL, {0}, "mark", "followed by a move: its reply"},
    [REQUEST_MAP] = {OCCASIONAL, {'m'}, "map", "map of lost positions"},
    [REQUEST_AXES] = {OCCASIONAL, {'a'}, "axes", "map a different pair"},
    [REQUEST_MATCH] = {OCCASIONAL, {'p'}, "match", "play a match of rounds"},
    [REQUEST_HARDER] = {OCCASIONAL, {'g'}, "harder", "try a harder game"},
    [REQUEST_PAUSE] = {OCCASIONAL, {'p'}, "pause", "stop the clock"},
    [REQUEST_NAMES] = {OCCASIONAL, {'e'}, "names", "rename the players"},
    [REQUEST_LAMPS] = {OCCASIONAL, {'l'}, "lamps", "harder: fewer lamps"},
    [REQUEST_RESTART] = {OCCASIONAL, {'r'}, "restart", "the lesson from its start"},
    [REQUEST_SKILLS] = {OCCASIONAL, {'s'}, "skills", "practise something else"},
    [REQUEST_NEXT_UP] = {OCCASIONAL, {'g'}, "go", "start what is next up"},
    [REQUEST_RIVALS] = {OCCASIONAL, {'m'}, "map", "the map of the rivals"},
    [REQUEST_NEXT_RIVAL] = {OCCASIONAL, {'n'}, "next", "meet the next rival"},
    [REQUEST_AGAIN] = {OCCASIONAL, {'t'}, "try", "have another go at this"},
    [REQUEST_SWINDLE] = {OCCASIONAL, {'s'}, "swindle", "play for the third star"},
    [REQUEST_QUICK_GAME] = {OCCASIONAL, {'n'}, "quick", "one game, on a new board"},
    [REQUEST_NOTEBOOK] = {OCCASIONAL, {'n'}, "notebook", "work on your notes"},
    [REQUEST_NOTE] = {TOOL, {0}, "note", "followed by a size, and won, lost, blank or a worth"},
    [REQUEST_TRY_SIZE] = {TOOL, {0}, "try", "followed by a size: practise on one heap"},
    [REQUEST_FACE] = {OCCASIONAL, {'p'}, "play", "play the Sphinx"},
    [REQUEST_DAYS] = {OCCASIONAL, {'d'}, "days", "choose another day"},
    [REQUEST_MENU] = {EVERYDAY, {'m'}, "menu", "go to the menu"},
    [REQUEST_YES] = {EVERYDAY, {'y'}, "yes", "yes"},
    [REQUEST_NO] = {EVERYDAY, {'n'}, "no", "no"},
    [REQUEST_WON] = {EVERYDAY, {'w'}, "won", "the mover can win"},
    [REQUEST_LOST] = {EVERYDAY, {'l'}, "lost", "the mover cannot win"},
    [REQUEST_NONE_FITS] = {OCCASIONAL, {'n'}, "none", "say that there is none"},
    [REQUEST_CHECK] = {OCCASIONAL, {'c'}, "check", "check your answer"},
    [REQUEST_FIRST] = {EVERYDAY, {'1'}, "first", "seat one starts"},
    [REQUEST_SECOND] = {EVERYDAY, {'2'}, "second", "seat two starts"},
    [REQUEST_CONTINUE] = {EVERYDAY, {'c'}, "continue", "go on"},
    [REQUEST_CLAIM] = {EVERYDAY, {'c'}, "claim", "skip to your win"},
    [REQUEST_REVEAL] = {EVERYDAY, {'c'}, "show", "see the winning move"},
    [REQUEST_RETRY] = {EVERYDAY, {'t'}, "try", "try this position again"},
    [REQUEST_PLAY_ON] = {EVERYDAY, {'p'}, "play", "play on from here"},
    [REQUEST_PREVIOUS] = {EVERYDAY, {PRESS_LEFT, PRESS_UP}, "previous", "the move before"},
    [REQUEST_NEXT] = {EVERYDAY, {PRESS_RIGHT, PRESS_DOWN}, "next", "the move after"},
    [REQUEST_TO_START] = {EVERYDAY, {PRESS_HOME}, "start", "the first move"},
    [REQUEST_TO_END] = {EVERYDAY, {PRESS_END}, "end", "the end of the game"},
    [REQUEST_MISTAKE] = {EVERYDAY, {'m'}, "mistake", "the next mistake"},
    [REQUEST_BOARD] = {EVERYDAY, {0}, "board", "repeat the position"},
    [REQUEST_SENTENCES] = {EVERYDAY, {0}, "sentences", "tables as sentences, on or off"},
    [REQUEST_HELP] = {EVERYDAY, {'?', PRESS_F1}, "help", "this help"},
    [REQUEST_BACK] = {EVERYDAY, {PRESS_ESCAPE}, "back", "go back"},
    [REQUEST_QUIT] = {EVERYDAY, {'q'}, "quit", "quit"},
};

const RuleOption *command_option(Request request) {
    return registry_option((size_t)request - REQUEST_RULE_OPTIONS);
}

Command command_of(Request request) {
    const RuleOption *option = command_option(request);
    return option == NULL || option->tool.word == NULL
               ? commands[request]
               : (Command){TOOL,
                           {option->tool.key},
                           typeset_plainly(option->tool.word),
                           option->tool.help};
}

const char *command_label(Request request) {
    if (command_option(request) != NULL) {
        return typeset(command_option(request)->tool.word);
    }
    if (request == REQUEST_QUICK_GAME || request == REQUEST_FACE) {
        return request == REQUEST_FACE ? "Sphinx" : "quick game";
    }
    return request == REQUEST_NEXT_UP ? "next up" : commands[request].word;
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
    static const char *const names[] = {"↑",    "↓",     "←",    "→",   "Home", "End", "PgUp",
                                        "PgDn", "Enter", "Bksp", "Del", "Tab",  "Esc", "F1"};
    _Static_assert(COUNT_OF(names) == PRESS_F1 - PRESS_UP + 1, "a name for every key");
    if (key >= PRESS_UP) {
        return names[key - PRESS_UP];
    }
    return key == ' ' ? "Space" : key == '0' ? "0-9" : phrase_of(&(char){(char)key}, 1);
}
