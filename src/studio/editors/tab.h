// What the workbench shows beside the cart.
#ifndef EDITORS_TAB_H
#define EDITORS_TAB_H

#include <stdbool.h>

typedef enum { TAB_LESSON, TAB_CODE, TAB_SPRITES, TAB_MAP, TAB_EFFECTS, TAB_MUSIC, TAB_COUNT } Tab;

static inline bool is_asset_tab(Tab tab) {
    return tab >= TAB_SPRITES;
}

#endif
