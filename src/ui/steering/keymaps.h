/* The keys that steer, and what they do on each screen. A board's words for them are its game's. */
#pragma once

#include "app/scene.h"

/* STEER_NONE for any other key. */
Steer steer_of_key(int key);

/* Its first key or its second, which may be 0. */
int steer_key_of(Steer steer, size_t rank);

const Keymap *keymap_of(const Scene *scene);

/* Keys that choose a heap do nothing where there is only one. */
bool keymap_applies(const Scene *scene, const Guide *guide);

bool keymap_guides(const Keymap *keymap, Steer steer);
