// The settings, and the calls by which a cart asks for them.
#include "runtime/cart/current.h"

#include <stdio.h>
#include <string.h>

Setting *settings_get(Settings *settings, const char *name) {
    for (int i = 0; i < settings->count; i++) {
        if (strcmp(settings->items[i].name, name) == 0) return &settings->items[i];
    }
    if (settings->count == MAX_SETTINGS || strlen(name) >= NAME_SIZE) return NULL;
    Setting *setting = &settings->items[settings->count++];
    *setting = (Setting){0};
    snprintf(setting->name, NAME_SIZE, "%s", name);
    return setting;
}

bool settings_assign(Settings *settings, const char *assignment, LoadError *error) {
    const char *equals = strchr(assignment, '=');
    if (!equals || equals == assignment) {
        return load_fail(error, "'%.80s' sets nothing; write NAME=VALUE", assignment);
    }
    char name[NAME_SIZE + 1];
    snprintf(name, sizeof name, "%.*s", (int)(equals - assignment), assignment);
    Setting *setting = strlen(equals + 1) < VALUE_SIZE ? settings_get(settings, name) : NULL;
    if (!setting) {
        return load_fail(error,
                         "no room for '%.80s'; the limits are %d settings, %d bytes a name "
                         "and %d a value",
                         assignment, MAX_SETTINGS, NAME_SIZE - 1, VALUE_SIZE - 1);
    }
    snprintf(setting->given, VALUE_SIZE, "%s", equals + 1);
    setting->is_given = true;
    return true;
}

void setting_tweak(Setting *setting, float value) {
    snprintf(setting->given, VALUE_SIZE, "%.9g", value);
    setting->is_given = value != setting->default_value;
    setting->is_slid = true;
    setting->value = value;
}

static Setting *ask(const char *name) {
    Setting *setting = settings_get(&current_machine->settings, name ? name : "");
    if (!setting) {
        machine_fail("no room for the setting '%s'; a cart may have %d, named in up to %d bytes",
                     name, MAX_SETTINGS, NAME_SIZE - 1);
    }
    setting->asked = true;
    return setting;
}

static const char *given_text(const Setting *setting) {
    if (setting->changed) return setting->changed;
    return setting->is_given ? setting->given : NULL;
}

static float given_number(const Setting *setting) {
    LoadError error;
    TextReader reader = text_open("", given_text(setting), &error);
    text_next_line(&reader);
    float value = (float)text_number(&reader, "", -1e30, 1e30);
    text_next_line(&reader);
    if (reader.failed || value < setting->min || value > setting->max) {
        cart_give_up(cart_format("%s=%s will not do; choose a number from %g to %g", setting->name,
                                 given_text(setting), setting->min, setting->max));
    }
    return value;
}

float cart_tweak(const char *name, float default_value, float min, float max) {
    Setting *setting = ask(name);
    if (!setting->is_tweak || setting->is_stale || default_value != setting->default_value) {
        // New code with a new default value wins over a slider.
        if (!setting->is_tweak && setting->is_slid && default_value != setting->default_value)
            setting->is_given = false;
        setting->default_value = default_value;
        setting->min = min;
        setting->max = max;
        setting->value = given_text(setting) ? given_number(setting) : default_value;
        setting->is_tweak = true;
        setting->is_stale = false;
        if (setting->value != default_value) current_machine->practice = true;
    }
    return setting->value;
}

const char *cart_option(const char *name, const char *default_value) {
    const Setting *setting = ask(name);
    return given_text(setting) ? given_text(setting) : default_value;
}
