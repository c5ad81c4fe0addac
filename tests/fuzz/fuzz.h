#pragma once

#include <stdlib.h>

#include "base/phrase.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void insist(bool holds) {
    if (!holds) {
        abort();
    }
}

/* Every refusal has a message, and no message carries a control code. */
static inline void insist_printable(const Text *message) {
    Text ignored = {0};
    insist(message->length > 0 && text_check_printable(message->data, &ignored));
}
