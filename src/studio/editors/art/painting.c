#include "studio/editors/art/painting.h"

#include "runtime/console/sheet.h"

#include <stdlib.h>

// ---- Commands

static Painter *painter_of(AssetPane *pane) {
    return pane->focus.tab == TAB_MAP ? &pane->map.painter : &pane->sprites.painter;
}

Point arrow_step(int button) {
    return (Point){(button == RIGHT) - (button == LEFT), (button == DOWN) - (button == UP)};
}

// A selection stays for the fill, which keeps within it.
void painting_choose_tool(AssetPane *pane, int tool) {
    Painter *painter = painter_of(pane);
    painter->tool = (Tool)tool;
    painter->is_stroking = false;
    if (tool != TOOL_FILL && tool != TOOL_PAN) painter_deselect(painter);
}

static void toggle_filled(AssetPane *pane, int unused) {
    (void)unused;
    painter_of(pane)->is_filled ^= true;
}

static void move_cursor(AssetPane *pane, int button) {
    Painter *painter = painter_of(pane);
    Point step = arrow_step(button);
    painter_move(painter, pane_ram(pane),
                 (Point){painter->cursor.x + step.x, painter->cursor.y + step.y});
}

static void nudge(AssetPane *pane, int button) {
    painter_nudge(painter_of(pane), pane_ram(pane), arrow_step(button));
}

// By keys, a tool that is dragged goes down at one press and comes up at the next.
static void use_tool(AssetPane *pane, int unused) {
    (void)unused;
    Painter *painter = painter_of(pane);
    Tool tool = painter->tool;
    bool is_dragged = (tool >= TOOL_LINE && tool <= TOOL_ELLIPSE) || tool == TOOL_SELECT;
    bool begins = !painter->is_stroking;
    if (begins) painter_begin(painter, pane_ram(pane), tool);
    painter->is_stroking = begins && is_dragged;
}

static void select_all(AssetPane *pane, int unused) {
    (void)unused;
    painting_choose_tool(pane, TOOL_SELECT);
    painter_of(pane)->selection = painter_of(pane)->bounds;
}

static void clear(AssetPane *pane, int unused) {
    (void)unused;
    painter_clear(painter_of(pane), pane_ram(pane));
}

void painting_copy(AssetPane *pane, int also_clears) {
    const Painter *painter = painter_of(pane);
    painter_copy(painter, pane_ram(pane), &pane->clipboard.rasters[painter->layer]);
    if (also_clears) clear(pane, 0);
}

// On the map it lands at the cursor, and on the canvas in the corner.
void painting_paste(AssetPane *pane, int unused) {
    (void)unused;
    Painter *painter = painter_of(pane);
    const Raster *pasted = &pane->clipboard.rasters[painter->layer];
    if (!pasted->width) return;
    if (painter->layer == LAYER_SHEET)
        sprite_editor_show(
            pane, (Rect){painter->bounds.x, painter->bounds.y, pasted->width, pasted->height});
    Point corner = {painter->bounds.x, painter->bounds.y};
    painter_paste(painter, pane_ram(pane), pasted,
                  painter->layer == LAYER_MAP ? painter->cursor : corner);
}

const Command PAINTING_COMMANDS[] = {
    {"Pencil", painting_choose_tool, TOOL_PENCIL, KEY_P},
    {"Line", painting_choose_tool, TOOL_LINE, KEY_L},
    {"Box", painting_choose_tool, TOOL_BOX, KEY_B},
    {"Ellipse", painting_choose_tool, TOOL_ELLIPSE, KEY_E},
    {"Fill", painting_choose_tool, TOOL_FILL, KEY_F},
    {"Pick", painting_choose_tool, TOOL_PICK, KEY_I},
    {"Select", painting_choose_tool, TOOL_SELECT, KEY_S},
    {"Solid", toggle_filled, 0, KEY_O},
    {"Use the tool", use_tool, 0, KEY_SPACE},
    {"Cursor", move_cursor, UP, KEY_UP},
    {"Cursor", move_cursor, DOWN, KEY_DOWN},
    {"Cursor", move_cursor, LEFT, KEY_LEFT},
    {"Cursor", move_cursor, RIGHT, KEY_RIGHT},
    {"Move", nudge, UP, WITH_CTRL | KEY_UP},
    {"Move", nudge, DOWN, WITH_CTRL | KEY_DOWN},
    {"Move", nudge, LEFT, WITH_CTRL | KEY_LEFT},
    {"Move", nudge, RIGHT, WITH_CTRL | KEY_RIGHT},
    {"Select all", select_all, 0, WITH_CTRL | KEY_A},
    {"Clear", clear, 0, KEY_DELETE},
    {NULL, clear, 0, KEY_BACKSPACE},
    {0},
};

void painting_point(AssetPane *pane, const UiEvent *event, Point cell) {
    Painter *painter = painter_of(pane);
    if (event->kind == UI_PRESS || event->kind == UI_RELEASE) painter->is_stroking = false;
    painter_move(painter, pane_ram(pane), cell);
    if (event->kind == UI_PRESS)
        painter_begin(painter, pane_ram(pane),
                      event->button == POINTER_SECONDARY ? TOOL_PICK : painter->tool);
}

// ---- Drawing

void painting_draw_tools(Toolbar *bar) {
    bool is_map = bar->pane->focus.tab == TAB_MAP;
    const Painter *painter = is_map ? &bar->pane->map.painter : &bar->pane->sprites.painter;
    toolbar_buttons(bar, painting_choose_tool, 1U << painter->tool);
    toolbar_gap(bar);
    toolbar_buttons(bar, toggle_filled, painter->is_filled);
    toolbar_buttons(bar, clear, 0);
}

Rect cells_box(CellView view, Rect cells) {
    return (Rect){view.origin.x + cells.x * view.size, view.origin.y + cells.y * view.size,
                  cells.w * view.size, cells.h * view.size};
}

void draw_outline(Ui *ui, Rect box, Color color) {
    ui_frame(ui, inset(box, -2, -2), 3, DEEP);
    ui_frame(ui, inset(box, -1, -1), 1, color);
}

void painting_draw_marks(const Painter *painter, Ui *ui, CellView view) {
    Point at = painter->cursor;
    Rect cursor = {at.x, at.y, 1, 1};
    if (painter->tool == TOOL_PENCIL && !painter->is_stroking)
        cursor = (Rect){at.x, at.y, painter->brush.width, painter->brush.height};
    if (painter->is_stroking && painter->stroke_tool == TOOL_PICK && painter->layer == LAYER_MAP)
        cursor = rect_between(at, painter->start);
    if (!rect_is_empty(painter->selection))
        draw_outline(ui, cells_box(view, painter->selection), ACCENT);
    draw_outline(ui, cells_box(view, cursor), INK);
}

SheetColors sheet_colors(const AssetPane *pane) {
    SheetColors sheet = {.sprites = pane_view(pane) + RAM_SPRITES};
    const uint8_t *palette = pane_shown_palette(pane);
    for (int color = 0; color < 16; color++) sheet.colors[color] = palette_rgb(palette, color);
    return sheet;
}

uint32_t sheet_color_at(const SheetColors *sheet, int x, int y) {
    int nibble = sheet_nibble(x & (SHEET_WIDTH - 1), y & (SHEET_HEIGHT - 1));
    return sheet->colors[nibble_get(sheet->sprites, nibble)];
}

void sheet_draw(const AssetPane *pane, Ui *ui, Rect box, Rect part) {
    static uint32_t pixels[RASTER_CELLS];
    SheetColors sheet = sheet_colors(pane);
    for (int y = 0; y < part.h; y++) {
        for (int x = 0; x < part.w; x++)
            pixels[y * part.w + x] = sheet_color_at(&sheet, part.x + x, part.y + y);
    }
    ui_image(ui, box, pixels, part.w, part.h);
}

int sheet_sprite_at(const UiEvent *event, int rows) {
    return clamp_int(event->at.y * rows / event->box.h, 0, rows - 1) * 16 + column_at(event, 16);
}
