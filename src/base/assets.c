#include "base/assets.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/grammar.h"
#include "base/memory.h"
#include "base/number.h"

const char *asset_id(const Asset *asset) {
    return asset->name + strspn(asset->name, "0123456789-");
}

size_t asset_find(const Asset *assets, size_t count, const char *name) {
    uint64_t number = 0;
    if (number_parse(name, strlen(name), count, &number) == NUMBER_OK) {
        return number > 0 ? (size_t)number - 1 : count;
    }
    size_t index = 0;
    while (index < count && strcasecmp(name, asset_id(&assets[index])) != 0) {
        index++;
    }
    return index;
}

const char *asset_list(const Asset *assets, size_t count) {
    const char **ids = memory_new(count, sizeof *ids);
    for (size_t i = 0; i < count; i++) {
        ids[i] = asset_id(&assets[i]);
    }
    const char *list = list_with_or(ids, count);
    free((void *)ids);
    return list;
}
