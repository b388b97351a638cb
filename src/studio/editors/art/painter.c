#include "studio/editors/art/painter.h"

#include <math.h>
#include <stdlib.h>

// The layer while a tool is at work on it.
static Raster work;

static bool is_within(Rect box, int x, int y) {
    return rect_contains(box, (Point){x, y});
}

static void cut_out(const Raster *from, Rect box, Raster *to) {
    to->width = box.w;
    to->height = box.h;
    for (int i = 0; i < box.w * box.h; i++)
        to->cells[i] = (uint8_t)raster_get(from, box.x + i % box.w, box.y + i / box.w);
}

void painter_set_brush(Painter *painter, int value) {
    painter->brush.width = painter->brush.height = 1;
    painter->brush.cells[0] = (uint8_t)value;
}

// ---- Shapes

static void paint(const Painter *painter, int x, int y) {
    const Raster *brush = &painter->brush;
    if (!is_within(painter->bounds, x, y)) return;
    raster_set(&work, x, y,
               raster_get(brush, wrap_int(x - painter->start.x, brush->width),
                          wrap_int(y - painter->start.y, brush->height)));
}

// A stamp is always laid whole, and in step with the first, so that a stroke tiles.
static void stamp(const Painter *painter, int x, int y) {
    const Raster *brush = &painter->brush;
    x -= wrap_int(x - painter->start.x, brush->width);
    y -= wrap_int(y - painter->start.y, brush->height);
    for (int i = 0; i < brush->width * brush->height; i++)
        paint(painter, x + i % brush->width, y + i / brush->width);
}

static void paint_line(const Painter *painter, Point from, Point to) {
    int steps = max_int(abs(to.x - from.x), abs(to.y - from.y));
    for (int step = 0; step <= steps; step++) {
        double share = steps ? (double)step / steps : 0;
        stamp(painter, from.x + (int)lround(share * (to.x - from.x)),
              from.y + (int)lround(share * (to.y - from.y)));
    }
}

// The radii fall a little short of the box, or a small circle would be a square.
static bool is_in_shape(Tool tool, Rect box, int x, int y) {
    if (tool == TOOL_BOX || !is_within(box, x, y) || box.w <= 2 || box.h <= 2)
        return is_within(box, x, y);
    double across = (2 * (x - box.x) + 1 - box.w) / (box.w - 0.2);
    double down = (2 * (y - box.y) + 1 - box.h) / (box.h - 0.2);
    return across * across + down * down <= 1;
}

// The outline is what has a neighbour outside.
static void paint_shape(const Painter *painter, Rect box) {
    Tool tool = painter->stroke_tool;
    for (int y = box.y; y < box.y + box.h; y++) {
        for (int x = box.x; x < box.x + box.w; x++) {
            bool is_inner = is_in_shape(tool, box, x - 1, y) && is_in_shape(tool, box, x + 1, y) &&
                            is_in_shape(tool, box, x, y - 1) && is_in_shape(tool, box, x, y + 1);
            if (is_in_shape(tool, box, x, y) && (painter->is_filled || !is_inner))
                paint(painter, x, y);
        }
    }
}

// It spreads over the backdrop, which the brush does not change, and stays within a selection.
static void flood(const Painter *painter) {
    static const Point SIDES[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    static Point waiting[RASTER_CELLS];
    static Raster reached;
    reached = (Raster){.width = work.width, .height = work.height};
    Point start = painter->start;
    Rect area = painter->bounds;
    if (!rect_is_empty(painter->selection)) area = rect_intersection(area, painter->selection);
    if (!rect_contains(area, start)) return;
    int old = raster_get(&painter->backdrop, start.x, start.y);
    int count = 0;
    waiting[count++] = start;
    raster_set(&reached, start.x, start.y, true);
    while (count > 0) {
        Point at = waiting[--count];
        paint(painter, at.x, at.y);
        for (int side = 0; side < COUNT(SIDES); side++) {
            Point next = {at.x + SIDES[side].x, at.y + SIDES[side].y};
            if (!rect_contains(area, next) || raster_get(&reached, next.x, next.y) ||
                raster_get(&painter->backdrop, next.x, next.y) != old)
                continue;
            raster_set(&reached, next.x, next.y, true);
            waiting[count++] = next;
        }
    }
}

// ---- The selection

static Rect target_of(const Painter *painter) {
    if (!rect_is_empty(painter->selection)) return painter->selection;
    if (painter->layer == LAYER_SHEET) return painter->bounds;
    return rect_between(painter->cursor, painter->cursor);
}

static void lift(Painter *painter, const uint8_t *ram) {
    if (painter->is_floating) return;
    Rect box = painter->selection = target_of(painter);
    raster_read(&painter->backdrop, ram, painter->layer);
    cut_out(&painter->backdrop, box, &painter->floating);
    for (int i = 0; i < box.w * box.h; i++) {
        int x = box.x + i % box.w;
        int y = box.y + i / box.w;
        if (is_within(painter->bounds, x, y)) raster_set(&painter->backdrop, x, y, 0);
    }
    painter->is_floating = true;
}

static void lay_down(const Painter *painter, uint8_t *ram) {
    Rect box = painter->selection;
    work = painter->backdrop;
    for (int i = 0; i < box.w * box.h; i++) {
        int x = box.x + i % box.w;
        int y = box.y + i / box.w;
        if (is_within(painter->bounds, x, y)) raster_set(&work, x, y, painter->floating.cells[i]);
    }
    raster_write(&work, ram, painter->layer);
}

void painter_deselect(Painter *painter) {
    painter->selection = (Rect){0};
    painter->is_floating = painter->is_stroking = false;
}

void painter_copy(const Painter *painter, const uint8_t *ram, Raster *to) {
    raster_read(&work, ram, painter->layer);
    cut_out(&work, target_of(painter), to);
    if (painter->is_floating) *to = painter->floating;
}

void painter_clear(Painter *painter, uint8_t *ram) {
    lift(painter, ram);
    raster_write(&painter->backdrop, ram, painter->layer);
    painter_deselect(painter);
}

void painter_nudge(Painter *painter, uint8_t *ram, Point by) {
    lift(painter, ram);
    painter->selection.x += by.x;
    painter->selection.y += by.y;
    lay_down(painter, ram);
}

void painter_transform(Painter *painter, uint8_t *ram, Transform transform) {
    bool had_selection = !rect_is_empty(painter->selection);
    lift(painter, ram);
    Raster *floating = &painter->floating;
    work = *floating;
    if (transform == ROTATE_CLOCKWISE) {
        Rect *box = &painter->selection;
        Rect bounds = painter->bounds;
        box->w = floating->width = work.height;
        box->h = floating->height = work.width;
        box->x = min_int(box->x, bounds.x + bounds.w - box->w); // or its end would be cut off
        box->y = min_int(box->y, bounds.y + bounds.h - box->h);
    }
    for (int y = 0; y < work.height; y++) {
        for (int x = 0; x < work.width; x++) {
            int value = raster_get(&work, x, y);
            if (transform == FLIP_HORIZONTAL) raster_set(floating, work.width - 1 - x, y, value);
            if (transform == FLIP_VERTICAL) raster_set(floating, x, work.height - 1 - y, value);
            if (transform == ROTATE_CLOCKWISE) raster_set(floating, work.height - 1 - y, x, value);
        }
    }
    lay_down(painter, ram);
    if (!had_selection) painter_deselect(painter);
}

void painter_paste(Painter *painter, uint8_t *ram, const Raster *pasted, Point at) {
    painter_deselect(painter);
    raster_read(&painter->backdrop, ram, painter->layer);
    painter->floating = *pasted;
    painter->selection = (Rect){at.x, at.y, pasted->width, pasted->height};
    painter->is_floating = true;
    painter->tool = TOOL_SELECT;
    lay_down(painter, ram);
}

// ---- Strokes

void painter_begin(Painter *painter, uint8_t *ram, Tool tool) {
    painter->is_stroking = true;
    painter->stroke_tool = tool;
    painter->start = painter->cursor;
    painter->is_moving = tool == TOOL_SELECT && rect_contains(painter->selection, painter->cursor);
    if (painter->is_moving) return;
    painter->is_floating = false;
    raster_read(&painter->backdrop, ram, painter->layer);
    if (tool == TOOL_FILL) {
        work = painter->backdrop;
        flood(painter);
        raster_write(&work, ram, painter->layer);
    }
    if (tool != TOOL_FILL && tool != TOOL_PICK) painter->selection = (Rect){0};
    if (tool != TOOL_SELECT) painter_move(painter, ram, painter->cursor);
}

bool painter_cancel(Painter *painter, uint8_t *ram) {
    if (!painter->is_stroking || painter->stroke_tool > TOOL_ELLIPSE) return false;
    raster_write(&painter->backdrop, ram, painter->layer);
    painter->is_stroking = false;
    return true;
}

// On the map a drag picks a whole stamp.
static void pick(Painter *painter) {
    Point from = painter->layer == LAYER_MAP ? painter->start : painter->cursor;
    cut_out(&painter->backdrop, rect_between(from, painter->cursor), &painter->brush);
}

// The pencil adds to what it has drawn. A shape is drawn anew over what was there.
static void draw_stroke(Painter *painter, uint8_t *ram, Point from) {
    work = painter->backdrop;
    if (painter->stroke_tool == TOOL_PENCIL) {
        raster_read(&work, ram, painter->layer);
        paint_line(painter, from, painter->cursor);
    } else if (painter->stroke_tool == TOOL_LINE) {
        paint_line(painter, painter->start, painter->cursor);
    } else {
        paint_shape(painter, rect_between(painter->start, painter->cursor));
    }
    raster_write(&work, ram, painter->layer);
}

void painter_move(Painter *painter, uint8_t *ram, Point to) {
    Rect bounds = painter->bounds;
    Point from = painter->cursor;
    to = (Point){clamp_int(to.x, bounds.x, bounds.x + bounds.w - 1),
                 clamp_int(to.y, bounds.y, bounds.y + bounds.h - 1)};
    painter->cursor = to;
    if (!painter->is_stroking) return;
    if (painter->is_moving) {
        painter_nudge(painter, ram, (Point){to.x - from.x, to.y - from.y});
    } else if (painter->stroke_tool == TOOL_SELECT) {
        painter->selection = rect_between(painter->start, to);
    } else if (painter->stroke_tool == TOOL_PICK) {
        pick(painter);
    } else if (painter->stroke_tool <= TOOL_ELLIPSE) {
        draw_stroke(painter, ram, from);
    }
}
