#include "cast.h"

static const Temper STEADY = {"steady", 10, 0.7f, 1, false};
static const Temper BOLD = {"bold", 8.5f, 1, 1.04f, true};
static const Temper CAREFUL = {"careful", 11.5f, 0.7f, 0.95f, false};
static const Temper WILD = {"wild", 9, 1.8f, 1.08f, true};

const Rival RIVAL_CAST[MAX_CARS] = {
    {"Axel", &STEADY, CLASSIC}, {"Blaze", &BOLD, COMET},      {"Pip", &WILD, FLEA},
    {"Bruna", &BOLD, MULE},     {"Mabel", &CAREFUL, CLASSIC}, {"Zed", &WILD, COMET},
    {"Tock", &CAREFUL, FLEA},   {"Moss", &STEADY, MULE},
};
