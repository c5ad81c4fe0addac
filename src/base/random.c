#include "base/random.h"

#include <stddef.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

uint64_t random_next(Random *random) {
    random->state += UINT64_C(0x9E3779B97F4A7C15);
    uint64_t z = random->state;
    z = (z ^ (z >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ (z >> 27)) * UINT64_C(0x94D049BB133111EB);
    return z ^ (z >> 31);
}

uint64_t random_between(Random *random, uint64_t low, uint64_t high) {
    return low + random_next(random) % (high - low + 1);
}

uint64_t random_mix(uint64_t hash, uint64_t value) {
    Random random = {hash};
    random.state = random_next(&random) ^ value;
    return random_next(&random);
}

uint64_t random_fresh_seed(void) {
    uint64_t seed = 0;
    return getentropy(&seed, sizeof seed) == 0 ? seed : (uint64_t)time(NULL);
}

uint64_t random_mix_text(uint64_t hash, const char *text) {
    for (; *text != '\0'; text++) {
        hash = random_mix(hash, (unsigned char)*text);
    }
    return hash;
}
