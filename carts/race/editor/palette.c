// The palette: a strip under the toolbar that shows each kind that the present tool can place.
#include "../view/landmarks.h"
#include "editor.h"

enum { CELL = 17, ARROW_W = 9, CELLS_PER_PAGE = 13 };

static const int SURFACE_COLORS[SURFACE_COUNT] = {
    [ASPHALT] = ROAD, [DIRT] = BROWN,   [GRASS] = LAND_DARK, [ICE] = SKY,
    [OIL] = INK,      [BOOST] = ORANGE, [WATER] = BLUE};

// The number of kinds that it shows in all; 0 if it is hidden.
static int kind_count(const Editor *editor) {
    return editor->tool == TOOL_ERASE ? 0
                                      : ITEM_SPECS[editor_tool_kind(editor->tool)].subtype_count;
}

static int present_kind(const Editor *editor) {
    return editor->subtypes[editor_tool_kind(editor->tool)];
}

static int first_shown(const Editor *editor) {
    return present_kind(editor) / CELLS_PER_PAGE * CELLS_PER_PAGE;
}

static int shown_count(const Editor *editor) {
    return clampi(kind_count(editor) - first_shown(editor), 0, CELLS_PER_PAGE);
}

static bool has_pages(const Editor *editor) {
    return kind_count(editor) > CELLS_PER_PAGE;
}

int editor_kind_under(const Editor *editor) {
    int x = (int)editor->pointer.x;
    int y = (int)editor->pointer.y - TOOLBAR_H;
    int width = shown_count(editor) * CELL;
    if (y < 0 || y > CELL) return NO_KIND;
    if (x < width) return first_shown(editor) + x / CELL;
    if (!has_pages(editor) || x >= width + ARROW_W) return NO_KIND;
    int next_page = first_shown(editor) + CELLS_PER_PAGE;
    return next_page < kind_count(editor) ? next_page : 0;
}

static void draw_kind(ItemKind kind, int subtype, Vec2 at) {
    if (kind == ITEM_SCENERY) spr_turned(art_scenery_sprite(subtype), at.x, at.y, 0, LAND, 1, 2, 2);
    if (kind == ITEM_LANDMARK) landmark_draw((Landmark)subtype, vec2(at.x, at.y + 2), 0.3f, 0);
    if (kind != ITEM_ZONE) return;
    circ(at.x, at.y, 6, SURFACE_COLORS[subtype]);
    if (subtype == BOOST) spr_turned(SPRITE_ARROW, at.x, at.y, 0, LAND);
}

void editor_draw_palette(const Editor *editor) {
    int count = shown_count(editor);
    if (count == 0) return;
    rect(0, TOOLBAR_H, count * CELL + (has_pages(editor) ? ARROW_W : 1), CELL + 1, INK);
    if (has_pages(editor))
        race_text(">", count * CELL + 2, TOOLBAR_H + 6, YELLOW, NORMAL_TEXT, ALIGN_LEFT);
    for (int i = 0; i < count; i++) {
        int subtype = first_shown(editor) + i;
        int x = i * CELL + 1;
        int y = TOOLBAR_H + 1;
        clip(x, y, CELL - 1, CELL - 1);
        cls(LAND);
        draw_kind(editor_tool_kind(editor->tool), subtype, vec2(x + 8, y + 8));
        clip_reset();
        if (subtype == present_kind(editor)) rectb(x - 1, y - 1, CELL + 1, CELL + 1, YELLOW);
    }
}
