// The drawing tools, which work alike on the sheet's pixels and the map's cells.
#ifndef EDITORS_PAINTER_H
#define EDITORS_PAINTER_H

#include "runtime/formats/raster.h"
#include "studio/ui/rect.h"

typedef enum {
    TOOL_PENCIL,
    TOOL_LINE,
    TOOL_BOX,
    TOOL_ELLIPSE,
    TOOL_FILL,
    TOOL_PICK,
    TOOL_SELECT,
    TOOL_PAN // the map editor handles this one itself
} Tool;

typedef struct {
    Layer layer;
    Rect bounds; // nothing outside it is changed
    Tool tool;
    bool is_filled; // boxes and ellipses
    Raster brush;   // a colour, or a stamp of tiles, which repeats from where a stroke began
    Point cursor;
    Rect selection; // may be empty

    bool is_stroking, is_moving;
    Tool stroke_tool;
    Point start;
    Raster backdrop; // the layer before the stroke, or beneath the floating selection
    Raster floating; // the selection's contents, so that moving it destroys nothing
    bool is_floating;
} Painter;

// A stroke begins at the cursor, and follows it as it moves.
void painter_begin(Painter *painter, uint8_t *ram, Tool tool);
void painter_move(Painter *painter, uint8_t *ram, Point to);

// Cancels a line or a shape that is being drawn. Returns false if there is none.
bool painter_cancel(Painter *painter, uint8_t *ram);

// Ends any stroke, and leaves the selection where it is.
void painter_deselect(Painter *painter);
void painter_set_brush(Painter *painter, int value);

// These work on the selection. Without one, that is the whole canvas, or one cell of the map.
void painter_copy(const Painter *painter, const uint8_t *ram, Raster *to);
void painter_clear(Painter *painter, uint8_t *ram);
void painter_nudge(Painter *painter, uint8_t *ram, Point by);

typedef enum { FLIP_HORIZONTAL, FLIP_VERTICAL, ROTATE_CLOCKWISE } Transform;
void painter_transform(Painter *painter, uint8_t *ram, Transform transform);

// What is pasted floats at a place, selected and ready to be moved.
void painter_paste(Painter *painter, uint8_t *ram, const Raster *pasted, Point at);

#endif
