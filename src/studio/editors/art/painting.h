// What the sprite editor and the map editor share: the commands of the painter, its cursor and
// selection, and pictures of the sheet.
#ifndef EDITORS_PAINTING_H
#define EDITORS_PAINTING_H

#include "studio/editors/toolbar.h"

extern const Command PAINTING_COMMANDS[];
CommandFunction painting_choose_tool, painting_copy, painting_paste;

// The four arrows as a command's value, and the step that each is.
Point arrow_step(int button);

// Hands the pointer, at a cell, to the painter. The right button picks.
void painting_point(AssetPane *pane, const UiEvent *event, Point cell);

// The buttons of the tools.
void painting_draw_tools(Toolbar *bar);

// Where cells are drawn: the place of cell (0, 0), and a cell's size, in units.
typedef struct {
    Point origin;
    int size;
} CellView;

Rect cells_box(CellView view, Rect cells);
void painting_draw_marks(const Painter *painter, Ui *ui, CellView view);

// A frame that shows on any colour.
void draw_outline(Ui *ui, Rect box, Color color);

// Puts the sprite editor's canvas on a part of the sheet, in pixels, and enlarges it if need be.
void sprite_editor_show(AssetPane *pane, Rect part);

// The colours of the sheet, for pictures that are made a pixel at a time.
typedef struct {
    const uint8_t *sprites;
    uint32_t colors[16];
} SheetColors;

SheetColors sheet_colors(const AssetPane *pane);
uint32_t sheet_color_at(const SheetColors *sheet, int x, int y); // it wraps

// Fills a box with a part of the sheet, which is given in pixels.
void sheet_draw(const AssetPane *pane, Ui *ui, Rect box, Rect part);

// The id of the sprite under the pointer, in a box that shows so many rows of the sheet.
int sheet_sprite_at(const UiEvent *event, int rows);

#endif
