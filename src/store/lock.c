#include "store/lock.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <time.h>
#include <unistd.h>

enum { MOST_PAUSES = 200, PAUSE_NS = 5000000 };

static bool stays_busy(int descriptor, int pauses) {
    while (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        if (pauses-- == 0) {
            return true;
        }
        (void)nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
    }
    return false;
}

static bool lock_folder(Lock *lock, const char *folder, Error *error) {
    lock->descriptor = open(folder, O_RDONLY | O_CLOEXEC | O_DIRECTORY);
    lock->was_busy =
        lock->descriptor >= 0 && stays_busy(lock->descriptor, lock->was_busy ? 0 : MOST_PAUSES);
    if (!lock->was_busy || lock->optional) {
        return true;
    }
    lock_release(lock);
    error_set(error, "another program has locked the folder");
    return error_locate(error, folder);
}

bool lock_take(Lock *lock, const char *path, Error *error) {
    return files_make_folder(path, error) && lock_folder(lock, files_folder(path), error);
}

void lock_release(Lock *lock) {
    if (lock->descriptor >= 0) {
        (void)close(lock->descriptor);
    }
    lock->descriptor = -1;
}
