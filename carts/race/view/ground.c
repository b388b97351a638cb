#include "ground.h"

#include "art.h"

static const float DOT_ZOOM =
    0.3f; // below this, a plant is too small for its sprite
static const float SPRITE_REACH =
    12; // pixels from a sprite's centre to the end of its shadow

static const Scenery WILD_GROWTH[THEME_COUNT][4] = {
    [MEADOW] = {TREE, TREE, TREE, BUSH},
    [DESERT] = {CACTUS, ROCK, CACTUS, PALM},
    [SNOW] = {PINE, PINE, PINE, PINE}};

void ground_forget(Ground *ground) {
    memset(ground->keys, 0, sizeof ground->keys);
}

static void paint_sprite(const Viewport *tile, int id, int size, Vec2 at,
                         int shadow) {
    Vec2 shown = viewport_show(tile, at);
    if (!viewport_holds(tile, shown, SPRITE_REACH * tile->zoom + 1)) return;
    float drop = floorf(size * tile->zoom + 0.5f);
    spr_turned(id, shown.x + drop, shown.y + drop, 0, LAND, tile->zoom, size,
               size, shadow);
    spr_turned(id, shown.x, shown.y, 0, LAND, tile->zoom, size, size);
}

static void paint_scatter(const Viewport *tile, const Course *course) {
    Vec2 min = vec2_scale(tile->corner, 1 / tile->zoom),
         reach = vec2(SPRITE_REACH, SPRITE_REACH);
    Vec2 max = add_scaled(min, vec2(TILE, TILE), 1 / tile->zoom);
    CellRange cells =
        course_cells(vec2_sub(min, reach), vec2_add(max, reach));
    for (int row = cells.top; row <= cells.bottom; row++) {
        for (int column = cells.left; column <= cells.right; column++) {
            Vec2 at;
            if (!course_scatter(course, column, row, &at)) continue;
            Scenery kind = WILD_GROWTH[course->track.settings.theme]
                                      [hash_xy(column, row) >> 30];
            Vec2 shown = viewport_show(tile, at);
            if (tile->zoom < DOT_ZOOM) {
                circ(shown.x, shown.y, SCATTER_RADIUS * tile->zoom,
                     kind == ROCK ? GREY : GREEN);
            } else {
                paint_sprite(tile, art_scenery_sprite(kind), 2, at,
                             LAND_DARK);
            }
        }
    }
}

static void paint_line(const Viewport *tile, Vec2 from, Vec2 to, int color) {
    Vec2 a = viewport_show(tile, from), b = viewport_show(tile, to);
    if (viewport_holds(tile, a, TILE)) line(a.x, a.y, b.x, b.y, color);
}

static void paint_grid(const Viewport *tile, const Course *course) {
    for (const GridSlot *slot = course->grid;
         slot < course->grid + GRID_SLOTS; slot++) {
        Vec2 forward = vec2_from_angle(1, slot->angle),
             nose = add_scaled(slot->at, forward, 6);
        paint_line(tile, add_scaled(nose, vec2_right(forward), -3),
                   add_scaled(nose, vec2_right(forward), 3), GREY);
    }
}

static void paint_tile(uint8_t *pixels, const Course *course, TileKey key) {
    Viewport tile = {
        0, 0, TILE, TILE, vec2(key.column * TILE, key.row * TILE), key.zoom};
    ground_shade(pixels, course, key);
    draw_into(bitmap(pixels, TILE, TILE));
    if (key.zoom >= 0.5f) paint_grid(&tile, course);
    paint_scatter(&tile, course);
    for (const Item *solid = course->solids;
         solid < course->solids + course->solid_count; solid++) {
        if (solid->kind == ITEM_BOLLARD) {
            paint_sprite(&tile, SPRITE_BOLLARD, 1, solid->at, TAR);
        } else {
            int shadow = solid->subtype == BOAT ? TAR : LAND_DARK;
            paint_sprite(&tile, art_scenery_sprite(solid->subtype), 2,
                         solid->at, shadow);
        }
    }
    draw_to_screen();
}

void ground_draw(Ground *ground, const Course *course, const Viewport *view) {
    clip(view->x, view->y, view->w, view->h);
    int left = (int)view->corner.x, top = (int)view->corner.y;
    for (int y = top - wrap(top, TILE); y < top + view->h; y += TILE) {
        for (int x = left - wrap(left, TILE); x < left + view->w; x += TILE) {
            TileKey wanted = {x / TILE, y / TILE, view->zoom};
            int i = wrap(wanted.row, TILES_EACH_WAY),
                j = wrap(wanted.column, TILES_EACH_WAY);
            TileKey *held = &ground->keys[i][j];
            if (held->column != wanted.column || held->row != wanted.row ||
                held->zoom != wanted.zoom) {
                paint_tile(ground->pixels[i][j], course, wanted);
                *held = wanted;
            }
            blit(bitmap(ground->pixels[i][j], TILE, TILE), view->x + x - left,
                 view->y + y - top);
        }
    }
}

void viewport_fit(Viewport *view, const Course *course) {
    Vec2 size = vec2_sub(course->road_max, course->road_min);
    view->zoom =
        minf(minf((view->w - 6) / size.x, (view->h - 6) / size.y), 1);
    Vec2 middle = vec2_scale(
        vec2_lerp(course->road_min, course->road_max, 0.5f), view->zoom);
    view->corner =
        rounded(vec2_sub(middle, vec2(view->w / 2.0f, view->h / 2.0f)));
}
