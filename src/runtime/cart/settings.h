// Tweaks and options: named values that are given at the start of a run, or changed by its input.
#ifndef CART_SETTINGS_H
#define CART_SETTINGS_H

#include "runtime/base/text.h"

enum { MAX_SETTINGS = 64, NAME_SIZE = 48, VALUE_SIZE = 256 };

typedef struct {
    char name[NAME_SIZE];
    char given[VALUE_SIZE]; // by --set, a recording or a slider
    bool is_given, is_slid;
    const char *changed; // what the input has made it by the present frame; else NULL
    bool is_stale;       // `value` has yet to follow that
    bool asked;          // by the cart
    bool is_tweak;
    float value, default_value, min, max; // of a tweak
} Setting;

typedef struct {
    Setting items[MAX_SETTINGS];
    int count;
} Settings;

// Finds a setting or adds it. NULL if there is no room, or the name is too long.
Setting *settings_get(Settings *settings, const char *name);

// Gives a value from "NAME=VALUE".
bool settings_assign(Settings *settings, const char *assignment, LoadError *error);

// Gives a tweak a value. Its default one makes it untouched again.
void setting_tweak(Setting *setting, float value);

#endif
