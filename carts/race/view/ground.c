#include "ground.h"

#include "art.h"
#include "landmarks.h"

static const float DOT_ZOOM = 0.3f; // below this, a plant is too small for its sprite

static const float SPRITE_REACH = 16; // pixels from a sprite's centre to the end of its shadow
enum { PAINT_AHEAD = 12 };            // pixels of the screen around a view

void ground_forget(Ground *ground) {
    memset(ground->keys, 0, sizeof ground->keys);
}

static void paint_sprite(const Viewport *tile, int id, int size, Vec2 at, int shadow) {
    Vec2 shown = viewport_show(tile, at);
    if (!viewport_holds(tile, shown, SPRITE_REACH * tile->zoom + 1)) return;
    float drop = floorf(size * tile->zoom + 0.5f);
    art_use_silhouette(shadow);
    art_sprite(id, size, vec2_add(shown, vec2(drop, drop)), tile->zoom);
    pal_reset();
    art_sprite(id, size, shown, tile->zoom);
}

static void paint_scatter(const Viewport *tile, const Course *course) {
    Vec2 min = vec2_scale(tile->corner, 1 / tile->zoom);
    Vec2 reach = vec2(SPRITE_REACH, SPRITE_REACH);
    Vec2 max = add_scaled(min, vec2(TILE, TILE), 1 / tile->zoom);
    CellRange cells = course_cells(vec2_sub(min, reach), vec2_add(max, reach));
    const Scenery *growth = THEME_ART[course->track.settings.theme].growth;
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec2 at;
            if (!course_scatter(course, column, row, &at)) continue;
            Scenery kind = growth[hash_xy(column, row) >> 30];
            Vec2 shown = viewport_show(tile, at);
            if (tile->zoom >= DOT_ZOOM) {
                paint_sprite(tile, art_scenery_sprite(kind), 2, at, LAND_DARK);
            } else if (kind == FLATS || kind == SHOP || kind == LAMP) {
                pix(shown.x, shown.y, YELLOW);
            } else {
                circ(shown.x, shown.y, SCATTER_RADIUS * tile->zoom, kind == ROCK ? GREY : GREEN);
            }
        }
    }
}

static void paint_grid(const Viewport *tile, const Course *course) {
    for (const GridSlot *slot = course->grid; slot < course->grid + GRID_SLOTS; slot++) {
        Vec2 forward = vec2_from_angle(1, slot->angle);
        Vec2 nose = add_scaled(slot->at, forward, 6);
        Vec2 left = viewport_show(tile, add_scaled(nose, vec2_right(forward), -3));
        Vec2 right = viewport_show(tile, add_scaled(nose, vec2_right(forward), 3));
        if (viewport_holds(tile, left, TILE)) line(left.x, left.y, right.x, right.y, GREY);
    }
}

// A row of discs, a pixel apart, whose colour changes with each piece.
static void stroke_wall(const Viewport *tile, const Wall *wall, float radius, const int colors[2]) {
    for (int i = 0; i < wall->count - 1; i++) {
        Vec2 from = wall->points[i], to = wall->points[i + 1];
        float reach = (wall->longest_piece + WALL_RADIUS) * tile->zoom + 2;
        if (!viewport_holds(tile, viewport_show(tile, from), reach)) continue;
        int steps = 1 + (int)(vec2_distance(from, to) * tile->zoom);
        for (int step = 0; step <= steps; step++) {
            Vec2 at = viewport_show(tile, vec2_lerp(from, to, (float)step / steps));
            circ(at.x, at.y, radius, colors[i % 2]);
        }
    }
}

static void paint_walls(const Viewport *tile, const Course *course) {
    static const int OUTLINE[2] = {INK, INK}, TOP[2] = {WHITE, RED};
    float radius = floorf(WALL_RADIUS * tile->zoom);
    for (const Wall *wall = course->walls; wall < course->walls + course->wall_count; wall++) {
        Vec2 middle = viewport_show(tile, wall->bound.centre);
        if (!viewport_holds(tile, middle, (wall->bound.radius + WALL_RADIUS) * tile->zoom + 2))
            continue;
        if (radius > 0) stroke_wall(tile, wall, radius + 1, OUTLINE);
        stroke_wall(tile, wall, radius, TOP);
    }
}

static void paint_tile(uint8_t *pixels, const Course *course, TileKey key) {
    Viewport tile = {0, 0, TILE, TILE, vec2(key.column * TILE, key.row * TILE), key.zoom};
    shade_tile(pixels, course, key);
    draw_into(bitmap(pixels, TILE, TILE));
    if (key.zoom >= 0.5f) paint_grid(&tile, course);
    paint_walls(&tile, course);
    paint_scatter(&tile, course);
    for (const Item *solid = course->solids; solid < course->solids + course->solid_count;
         solid++) {
        if (solid->kind == ITEM_BOLLARD) {
            paint_sprite(&tile, SPRITE_BOLLARD, 1, solid->at, TAR);
        } else {
            int shadow = solid->subtype == BOAT ? TAR : LAND_DARK;
            paint_sprite(&tile, art_scenery_sprite(solid->subtype), 2, solid->at, shadow);
        }
    }
    draw_to_screen();
}

static uint8_t *pixels_of(Ground *ground, TileKey key) {
    return ground->pixels[wrap(key.row, TILES_EACH_WAY)][wrap(key.column, TILES_EACH_WAY)];
}

// Gives whether it had to be painted.
static bool ensure_tile(Ground *ground, const Course *course, TileKey key) {
    TileKey *held = &ground->keys[wrap(key.row, TILES_EACH_WAY)][wrap(key.column, TILES_EACH_WAY)];
    if (held->column == key.column && held->row == key.row && held->zoom == key.zoom) return false;
    paint_tile(pixels_of(ground, key), course, key);
    *held = key;
    return true;
}

static CellRange tiles_under(const Viewport *view, int margin) {
    Vec2 corner = view->corner;
    return (CellRange){(int)floorf((corner.x - margin) / TILE),
                       (int)floorf((corner.y - margin) / TILE),
                       (int)floorf((corner.x + view->w - 1 + margin) / TILE),
                       (int)floorf((corner.y + view->h - 1 + margin) / TILE)};
}

void ground_draw(Ground *ground, const Course *course, const Viewport *view, int frame) {
    clip(view->x, view->y, view->w, view->h);
    CellRange tiles = tiles_under(view, 0);
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            TileKey key = {column, row, view->zoom};
            ensure_tile(ground, course, key);
            blit(bitmap(pixels_of(ground, key), TILE, TILE),
                 view->x + column * TILE - view->corner.x, view->y + row * TILE - view->corner.y);
        }
    }
    const Track *track = &course->track;
    for (const Item *thing = track->things; thing < track->things + track->thing_count; thing++) {
        if (thing->kind != ITEM_LANDMARK) continue;
        Vec2 at = viewport_show(view, thing->at);
        if (viewport_holds(view, at, LANDMARK_REACH * view->zoom))
            landmark_draw((Landmark)thing->subtype, at, view->zoom, frame);
    }
}

void ground_paint_ahead(Ground *ground, const Course *course, const Viewport *view) {
    CellRange tiles = tiles_under(view, PAINT_AHEAD);
    for (int row = tiles.top; row <= tiles.bottom; row++) {
        for (int column = tiles.left; column <= tiles.right; column++) {
            if (ensure_tile(ground, course, (TileKey){column, row, view->zoom})) return;
        }
    }
}
