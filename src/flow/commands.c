#include "flow/commands.h"

#include "base/typeset.h"

static const Command commands[REQUEST_WORK + 1] = {
    [REQUEST_UP] = {.keys = {PRESS_UP, 'k'}},
    [REQUEST_DOWN] = {.keys = {PRESS_DOWN, 'j'}},
    [REQUEST_LEFT] = {.keys = {PRESS_LEFT}},
    [REQUEST_RIGHT] = {.keys = {PRESS_RIGHT}},
    [REQUEST_MORE] = {.keys = {'+'}},
    [REQUEST_FEWER] = {.keys = {'-'}},
    [REQUEST_ALL] = {.keys = {'a'}},
    [REQUEST_HOME] = {.keys = {PRESS_HOME}},
    [REQUEST_END] = {.keys = {PRESS_END}},
    [REQUEST_PAGE_UP] = {.keys = {PRESS_PAGE_UP}},
    [REQUEST_PAGE_DOWN] = {.keys = {PRESS_PAGE_DOWN}},
    [REQUEST_CONFIRM] = {.keys = {PRESS_ENTER, ' '}},
    [REQUEST_DIGIT] = {.keys = {'0'}}, /* stands for all ten */
    [REQUEST_RUB_OUT] = {.keys = {PRESS_BACKSPACE}},
    [REQUEST_READ_ON] = {.keys = {PRESS_TAB}},
    [REQUEST_HINT] = {{'h'}, "hint", "hint; again for more"},
    [REQUEST_TABLE] = {{'b'}, "binary", "binary table on or off"},
    [REQUEST_UNDO] = {{'u'}, "undo", "take a move back"},
    [REQUEST_REDO] = {{'r'}, "redo", "redo what was undone"},
    [REQUEST_NEW] = {{'n'}, "new", "new game"},
    [REQUEST_REMATCH] = {{'a'}, "rematch", "the same board again"},
    [REQUEST_REVIEW] = {{'v'}, "review", "go through the game"},
    [REQUEST_LESSON] = {{'l'}, "lesson", "learn what was missing"},
    [REQUEST_SIMILAR] = {{'s'}, "similar", "a board like this one"},
    [REQUEST_EXPLORE] = {{'x'}, "explore", "see which moves win"},
    [REQUEST_PLAYER] = {{'p'}, "player", "change who is playing"},
    [REQUEST_GROW] = {{'+', '='}, "grow", "make this one larger"},
    [REQUEST_SHRINK] = {{'-'}, "shrink", "make this one smaller"},
    [REQUEST_ADD] = {{'i'}, "add", "add another at the end"},
    [REQUEST_REMOVE] = {{'d'}, "remove", "remove this one"},
    [REQUEST_MISERE] = {{'w'}, "misere", "last stone wins or loses"},
    [REQUEST_LIMIT] = {{'l'}, "limit", "the next limit or set"},
    [REQUEST_GAME] = {{'g'}, "game", "the next game"},
    [REQUEST_SET] = {{0}, "set", "followed by a whole board"},
    [REQUEST_MARK] = {{0}, "mark", "followed by a move: its reply"},
    [REQUEST_MAP] = {{'m'}, "map", "map of lost positions"},
    [REQUEST_AXES] = {{'a'}, "axes", "map a different pair"},
    [REQUEST_MATCH] = {{'p'}, "match", "play a match of rounds"},
    [REQUEST_PAUSE] = {{'p'}, "pause", "stop the clock"},
    [REQUEST_NAMES] = {{'e'}, "names", "rename the players"},
    [REQUEST_RESTART] = {{'r'}, "restart", "the lesson from its start"},
    [REQUEST_SKILLS] = {{'s'}, "skills", "practise something else"},
    [REQUEST_NEXT_UP] = {{'g'}, "go", "start what is next up"},
    [REQUEST_MENU] = {{'m'}, "menu", "go to the menu"},
    [REQUEST_YES] = {{'y'}, "yes", "yes"},
    [REQUEST_NO] = {{'n'}, "no", "no"},
    [REQUEST_WON] = {{'w'}, "won", "the mover can win"},
    [REQUEST_LOST] = {{'l'}, "lost", "the mover cannot win"},
    [REQUEST_FIRST] = {{'1'}, "first", "seat one starts"},
    [REQUEST_SECOND] = {{'2'}, "second", "seat two starts"},
    [REQUEST_CONTINUE] = {{'c'}, "continue", "go on"},
    [REQUEST_RETRY] = {{'t'}, "try", "try this position again"},
    [REQUEST_PLAY_ON] = {{'p'}, "play", "play on from here"},
    [REQUEST_PREVIOUS] = {{PRESS_LEFT, PRESS_UP}, "previous", "the move before"},
    [REQUEST_NEXT] = {{PRESS_RIGHT, PRESS_DOWN}, "next", "the move after"},
    [REQUEST_TO_START] = {{PRESS_HOME}, "start", "the first move"},
    [REQUEST_TO_END] = {{PRESS_END}, "end", "the end of the game"},
    [REQUEST_MISTAKE] = {{'m'}, "mistake", "the next mistake"},
    [REQUEST_BOARD] = {{0}, "board", "repeat the position"},
    [REQUEST_SENTENCES] = {{0}, "sentences", "tables as sentences, on or off"},
    [REQUEST_HELP] = {{'?', PRESS_F1}, "help", "this help"},
    [REQUEST_BACK] = {{PRESS_ESCAPE}, "back", "go back"},
    [REQUEST_QUIT] = {{'q'}, "quit", "quit"},
};

const Command *command_of(Request request) {
    return &commands[request];
}

const char *command_label(Request request) {
    return request == REQUEST_NEXT_UP  ? "next up"
           : request == REQUEST_MISERE ? typeset("misère")
                                       : commands[request].word;
}

bool command_has_key(Request request, int key) {
    const int lower = key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key;
    const int wanted = request == REQUEST_DIGIT && is_digit(key) ? '0' : lower;
    return key != 0 && (commands[request].keys[0] == wanted || commands[request].keys[1] == wanted);
}

static Request find_key(int key, Request last) {
    for (int request = REQUEST_UP; request <= (int)last; request++) {
        if (command_has_key((Request)request, key)) {
            return (Request)request;
        }
    }
    return REQUEST_NONE;
}

Request command_steering(int key) {
    return find_key(key, REQUEST_READ_ON);
}

bool command_key_is_bound(int key) {
    for (Request request = REQUEST_UP; request <= REQUEST_QUIT; request++) {
        if (command_has_key(request, key) &&
            (request < REQUEST_SIMILAR || request > REQUEST_NEXT_UP)) {
            return true;
        }
    }
    return false;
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

static const Guide guides[] = {
    {STEER_HEAPS, {REQUEST_UP, REQUEST_DOWN}, "heap", "choose a heap"},
    {STEER_HEAPS, {REQUEST_LEFT, REQUEST_RIGHT}, "amount", "one fewer, one more"},
    {STEER_HEAPS, {REQUEST_MORE}, NULL, "one more"},
    {STEER_HEAPS, {REQUEST_FEWER}, NULL, "one fewer"},
    {STEER_HEAPS, {REQUEST_ALL}, NULL, "all that is allowed"},
    {STEER_HEAPS, {REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the amount"},
    {STEER_HEAPS, {REQUEST_CONFIRM}, "take", "take the marked stones"},
    {STEER_HEAPS, {REQUEST_HOME, REQUEST_END}, NULL, "first, last heap"},
    {STEER_HEAPS, {REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, "a page of heaps"},
    {STEER_SLATE,
     {REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT},
     "choose",
     "choose a number"},
    {STEER_SLATE, {REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the number"},
    {STEER_SLATE, {REQUEST_CONFIRM}, "erase", "erase the marked number"},
    {STEER_SLATE, {REQUEST_HOME, REQUEST_END}, NULL, "first, last number"},
    {STEER_SLATE, {REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, "a page of numbers"},
    {STEER_PINS, {REQUEST_UP, REQUEST_DOWN}, "row", "choose a row"},
    {STEER_PINS, {REQUEST_LEFT, REQUEST_RIGHT}, "pin, pair", "next pin, or next pair"},
    {STEER_PINS, {REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the pin's number"},
    {STEER_PINS, {REQUEST_CONFIRM}, "knock", "knock down the marked"},
    {STEER_PINS, {REQUEST_HOME, REQUEST_END}, NULL, "first, last row"},
    {STEER_PINS, {REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, "a page of rows"},
    {STEER_STAIRCASE, {REQUEST_UP, REQUEST_DOWN}, "stair", "choose a stair"},
    {STEER_STAIRCASE, {REQUEST_LEFT, REQUEST_RIGHT}, "amount", "one fewer, one more"},
    {STEER_STAIRCASE, {REQUEST_MORE}, NULL, "one more"},
    {STEER_STAIRCASE, {REQUEST_FEWER}, NULL, "one fewer"},
    {STEER_STAIRCASE, {REQUEST_ALL}, NULL, "all on this stair"},
    {STEER_STAIRCASE, {REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the amount"},
    {STEER_STAIRCASE, {REQUEST_CONFIRM}, "move", "move the marked down"},
    {STEER_STAIRCASE, {REQUEST_HOME, REQUEST_END}, NULL, "lowest, highest stair"},
    {STEER_STAIRCASE, {REQUEST_PAGE_UP, REQUEST_PAGE_DOWN}, NULL, "a flight up or down"},
    {STEER_NUMBER, {REQUEST_DIGIT, REQUEST_RUB_OUT}, NULL, "type the number"},
    {STEER_NUMBER, {REQUEST_CONFIRM}, "answer", "give that answer"},
    {STEER_CHOICE, {REQUEST_LEFT, REQUEST_RIGHT}, "choose", "choose a button"},
    {STEER_CHOICE, {REQUEST_CONFIRM}, "select", "press it"},
    {STEER_MAP, {REQUEST_LEFT, REQUEST_UP, REQUEST_DOWN, REQUEST_RIGHT}, "choose", "choose a cell"},
    {STEER_MAP, {REQUEST_CONFIRM}, "board", "see that board"},
    {STEER_LIST, {REQUEST_UP, REQUEST_DOWN}, "choose", "choose an entry"},
    {STEER_LIST, {REQUEST_CONFIRM}, "open", "open it"},
    {STEER_FORM, {REQUEST_UP, REQUEST_DOWN}, "field", "choose a field"},
    {STEER_FORM, {REQUEST_LEFT, REQUEST_RIGHT}, "change", "change it"},
    {STEER_FORM, {REQUEST_CONFIRM}, "select", "accept the form"},
    {STEER_PAGE, {REQUEST_UP, REQUEST_DOWN}, "scroll", "scroll the page"},
    {STEER_HELP, {REQUEST_UP, REQUEST_DOWN}, "choose", ""},
    {STEER_HELP, {REQUEST_CONFIRM}, "run", ""},
};

const Guide *command_next_guide(Steering steering, const Guide *last) {
    const Guide *guide = last != NULL ? last + 1 : guides;
    while (guide < guides + COUNT_OF(guides) && guide->steering != steering) {
        guide++;
    }
    return guide < guides + COUNT_OF(guides) ? guide : NULL;
}

bool command_is_guided(Steering steering, Request request) {
    for (const Guide *guide = NULL; (guide = command_next_guide(steering, guide)) != NULL;) {
        for (size_t i = 0; i < GUIDE_REQUESTS && guide->requests[i] != REQUEST_NONE; i++) {
            if (guide->requests[i] == request) {
                return true;
            }
        }
    }
    return false;
}
