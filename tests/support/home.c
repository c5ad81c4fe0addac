#include "support/home.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/check.h"

static char home[PATH_MAX];
static Text last_read;

int home_set_up(void **state) {
    static const char *const unwanted[] = {"XDG_DATA_HOME", "NO_COLOR",    "ESCDELAY", "LC_ALL",
                                           "LC_CTYPE",      "LC_MESSAGES", "LANGUAGE", "LOCPATH",
                                           "LINES",         "COLUMNS"};
    (void)state;
    const char *scratch = getenv("TMPDIR");
    (void)snprintf(home, sizeof home, "%s/nimsum-XXXXXX", scratch != NULL ? scratch : "/tmp");
    bool ready = mkdtemp(home) != NULL && chdir(home) == 0 && setenv("HOME", home, 1) == 0 &&
                 setenv("LANG", "C.UTF-8", 1) == 0 && setenv("TERM", "xterm-256color", 1) == 0;
    for (size_t i = 0; i < COUNT_OF(unwanted); i++) {
        ready = ready && unsetenv(unwanted[i]) == 0;
    }
    return ready ? 0 : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

int home_tear_down(void **state) {
    (void)state;
    text_finish(&last_read);
    return chdir("/") == 0 ? nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS) : -1;
}

void home_write_bytes(const char *name, const char *bytes, size_t size) {
    for (const char *slash = name; (slash = strchr(slash + 1, '/')) != NULL;) {
        assert_true(mkdir(phrase("%.*s", (int)(slash - name), name), S_IRWXU) == 0 ||
                    errno == EEXIST);
    }
    FILE *file = fopen(name, "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, size, file), size);
    assert_int_equal(fclose(file), 0);
}

void home_write(const char *name, const char *content) {
    home_write_bytes(name, content, strlen(content));
}

const char *home_read(const char *name) {
    FILE *file = fopen(name, "rb");
    if (file == NULL) {
        FAIL("cannot read %s", name);
    }
    char chunk[4096];
    text_clear(&last_read);
    for (size_t size; (size = fread(chunk, 1, sizeof chunk, file)) > 0;) {
        text_add_bytes(&last_read, chunk, size);
    }
    assert_int_equal(fclose(file), 0);
    return text_str(&last_read);
}

static size_t list_files(const char *name, const char **last) {
    DIR *folder = opendir(name);
    size_t count = 0;
    for (const struct dirent *entry; folder != NULL && (entry = readdir(folder)) != NULL;) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            *last = phrase("%s/%s", name, entry->d_name);
            count++;
        }
    }
    assert_true(folder == NULL || closedir(folder) == 0);
    return count;
}

size_t home_count_files(const char *folder) {
    const char *last;
    return list_files(folder, &last);
}

const char *home_only_game(void) {
    const char *last = "";
    assert_int_equal(list_files(GAMES_FOLDER, &last), 1);
    return last;
}
