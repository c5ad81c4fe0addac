#pragma once

#include <stdlib.h>

#include "base/error.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Every refusal has a message, and no message carries a control code. */
static inline void insist_printable(Error message) {
    insist(message != NULL && *message != '\0' && error_unless_printable(message, NULL));
}
