// The picture of a course: land, road, zones and all that stands still. It is
// painted in tiles as they come into view, at any zoom, so a track of any
// size opens at once and redraws as fast.
#ifndef RACE_GROUND_H
#define RACE_GROUND_H

#include "../track/course.h"

enum {
    TILE = 64,
    TILES_EACH_WAY = 32
}; // pixels; tiles that far apart share a place

// A part of the screen that shows a part of the world.
typedef struct {
    int x, y, w, h;
    Vec2 corner; // the world at its top left, times the zoom; whole numbers
    float zoom;  // pixels of the screen to one of the world
} Viewport;

static inline Vec2 viewport_show(const Viewport *view, Vec2 at) {
    return vec2(floorf(at.x * view->zoom) - view->corner.x + view->x,
                floorf(at.y * view->zoom) - view->corner.y + view->y);
}

static inline bool viewport_holds(const Viewport *view, Vec2 shown,
                                  float margin) {
    return shown.x >= view->x - margin &&
           shown.x < view->x + view->w + margin &&
           shown.y >= view->y - margin &&
           shown.y < view->y + view->h + margin;
}

typedef struct {
    int column, row;
    float zoom; // 0 if it is not painted
} TileKey;

typedef struct {
    TileKey keys[TILES_EACH_WAY][TILES_EACH_WAY];
    uint8_t pixels[TILES_EACH_WAY][TILES_EACH_WAY][BITMAP_BYTES(TILE, TILE)];
} Ground;

// Call it when the course has changed.
void ground_forget(Ground *ground);

// Clips to the view, and leaves it so.
void ground_draw(Ground *ground, const Course *course, const Viewport *view);

// Fills a tile's pixels with land, road and zones.
void ground_shade(uint8_t *pixels, const Course *course, TileKey tile);

// The zoom, at most 1, and the corner at which a view shows the whole road.
void viewport_fit(Viewport *view, const Course *course);

#endif
