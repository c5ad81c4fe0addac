#include "store/players.h"

#include <dirent.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wctype.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

#include "base/utf8.h"
#include "store/files.h"

#define PLAYERS_FOLDER "players/"

static char current[2 * PLAYER_MAX_BYTES + 1]; /* a change of case can lengthen a letter */

/* In small letters, with a capital at the start of each word if `as_shown`. The user's own locale
 * must not decide which folder a name gets. */
static const char *recased(const char *name, bool as_shown) {
    const locale_t unicode = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    Text out = {0};
    for (const char *at = name; *at != '\0'; at += utf8_decode(at).size) {
        const wint_t code = (wint_t)utf8_decode(at).code;
        const bool capital = as_shown && (at == name || at[-1] == ' ');
        const wint_t small = unicode != (locale_t)0 ? towlower_l(code, unicode) : towlower(code);
        const wint_t large = unicode != (locale_t)0 ? towupper_l(small, unicode) : towupper(small);
        /* Some capitals, such as that of a final sigma, would come back as another letter. */
        const bool returns =
            (unicode != (locale_t)0 ? towlower_l(large, unicode) : towlower(large)) == small;
        char bytes[UTF8_MAX_BYTES];
        text_add_bytes(&out, bytes,
                       utf8_encode((uint32_t)(capital && returns ? large : small), bytes));
    }
    if (unicode != (locale_t)0) {
        freelocale(unicode);
    }
    return phrase_take(&out);
}

/* Only letters and digits stand for themselves, so no name can be a path. */
static const char *folder_of(const char *name) {
    Text out = {0};
    for (const char *at = recased(name, false); *at != '\0'; at++) {
        const bool plain =
            (unsigned char)*at >= 0x80 || is_digit(*at) || (*at >= 'a' && *at <= 'z');
        text_addf(&out, plain ? "%c" : "%%%02X", *at);
    }
    return phrase_take(&out);
}

/* "" for a folder that no name leads to. */
static const char *name_of(const char *folder) {
    Text out = {0};
    for (const char *at = folder; *at != '\0'; at++) {
        char byte = *at;
        if (byte == '%' && strspn(at + 1, "0123456789ABCDEF") >= 2) {
            byte = (char)strtol(phrase_of(at + 1, 2), NULL, 16);
            at += 2;
        }
        text_add_bytes(&out, &byte, 1);
    }
    const char *name = squeezed(phrase_take(&out));
    return error_unless_printable(name, NULL) && strlen(name) <= PLAYER_MAX_BYTES &&
                   strcmp(folder_of(name), folder) == 0
               ? recased(name, true)
               : "";
}

bool players_choose(const char *name, Error *error) {
    if (!error_unless_printable(name, error)) {
        return false;
    }
    name = recased(squeezed(name), true);
    if (strlen(name) > PLAYER_MAX_BYTES) {
        return error_set(error, "%s is too long; the limit is %d bytes", quoted(name),
                         PLAYER_MAX_BYTES);
    }
    memcpy(current, name, strlen(name) + 1);
    files_choose_subfolder(*name != '\0' ? phrase(PLAYERS_FOLDER "%s/", folder_of(name)) : "");
    return true;
}

const char *players_current(void) {
    return phrase("%s", current);
}

bool players_enrol(Error *error) {
    const char *path = files_locate("", error);
    return path != NULL && files_make_folder(path, error);
}

void players_list(StringSet *names) {
    const char *mine = players_current();
    players_choose("", NULL);
    const char *path = files_locate(PLAYERS_FOLDER, NULL);
    players_choose(mine, NULL);
    struct dirent **entries = NULL;
    const int count = path != NULL ? scandir(path, &entries, NULL, alphasort) : 0;
    for (int i = 0; i < count; i++) {
        const char *name = name_of(entries[i]->d_name);
        if (*name != '\0' && names->count < MOST_LISTED_PLAYERS) {
            strings_add(names, name);
        }
        free(entries[i]);
    }
    free((void *)entries);
}

bool players_load_progress(const char *name, Progress *progress, Error *error) {
    const char *mine = players_current();
    const bool loaded = players_choose(name, error) && progress_load(progress, error);
    players_choose(mine, NULL);
    return loaded;
}
