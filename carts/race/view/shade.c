// Colours a tile. Each pixel first learns where it is by the nearest road;
// its colour follows.
#include "art.h"
#include "ground.h"

static const float ROADSIDE =
    4; // pixels beyond the edge that kerb and verge reach
static const float KERB_BEND = 1 / 75.0f; // tighter bends have kerbs
static const float SHORE = 2;             // pixels
enum { CHEQUER = 3, FENCE = 2 };          // pixels

typedef struct {
    float edge, side, along; // as in a RoadSpot
    bool kerbed;
    Surface zone; // the topmost that is not water; SURFACE_COUNT if none
    float zone_depth, water_depth; // pixels inside the rim
    float chevron;                 // pixels along a boost's arrows
} Texel;

typedef struct {
    Vec2 min;   // the world at the middle of the first pixel
    float step; // of the world, from one pixel to the next
    Texel texels[TILE][TILE];
} Field;

static Vec2 world_of(const Field *field, int x, int y) {
    return add_scaled(field->min, vec2(x, y), field->step);
}

// The pixels that a circle may cover; empty if it lies off the tile.
static CellRange pixels_under(const Field *field, Vec2 centre, float radius) {
    Vec2 at = vec2_scale(vec2_sub(centre, field->min), 1 / field->step);
    float reach = radius / field->step;
    return (CellRange){(int)maxf(ceilf(at.x - reach), 0),
                       (int)maxf(ceilf(at.y - reach), 0),
                       (int)minf(floorf(at.x + reach), TILE - 1),
                       (int)minf(floorf(at.y + reach), TILE - 1)};
}

static void measure_leg(Field *field, const Course *course, int first,
                        int count) {
    const RoadNode *from = course_node(course, first),
                   *to = course_node(course, first + count);
    Vec2 leg = vec2_sub(to->at, from->at);
    float reach = maxf(from->half_width, to->half_width) + ROADSIDE +
                  course->spacing * count / 2;
    float per_length = 1 / maxf(vec2_dot(leg, leg), 1e-6f);
    CellRange box =
        pixels_under(field, vec2_lerp(from->at, to->at, 0.5f), reach);
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Vec2 out = vec2_sub(world_of(field, x, y), from->at);
            float share = clamp(vec2_dot(out, leg) * per_length, 0, 1);
            float distance =
                sqrtf(distance_squared(out, vec2_scale(leg, share)));
            float edge =
                distance - lerp(from->half_width, to->half_width, share);
            Texel *texel = &field->texels[y][x];
            if (edge >= texel->edge) continue;
            texel->edge = edge;
            texel->side = copysignf(distance, vec2_cross(leg, out));
            texel->along = (first + share * count) * course->spacing;
            texel->kerbed = fabsf(from->bend) > KERB_BEND;
        }
    }
}

static void measure_road(Field *field, const Course *course) {
    int stride =
        field->step > 2 ? 4 : 1; // from afar, fewer legs look the same
    for (int chunk = 0; chunk < course->chunk_count; chunk++) {
        Circle bound = course->chunks[chunk];
        CellRange box =
            pixels_under(field, bound.centre, bound.radius + ROADSIDE);
        if (box.left > box.right || box.top > box.bottom) continue;
        int end =
            clampi((chunk + 1) * NODES_PER_CHUNK, 0, course->node_count);
        for (int i = chunk * NODES_PER_CHUNK; i < end; i += stride)
            measure_leg(field, course, i, stride);
    }
}

static void measure_zone(Field *field, const Course *course,
                         const Item *zone) {
    CellRange box = pixels_under(field, zone->at, zone->size + SHORE);
    if (box.left > box.right || box.top > box.bottom) return;
    Vec2 forward =
        course_node(course,
                    course_index(course, course_spot(course, zone->at).along))
            ->forward;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Vec2 out = vec2_sub(world_of(field, x, y), zone->at);
            float depth = zone->size - sqrtf(vec2_dot(out, out));
            Texel *texel = &field->texels[y][x];
            if (zone->subtype == WATER) {
                texel->water_depth = maxf(texel->water_depth, depth);
                if (depth > 0 && texel->edge > 0) texel->zone = SURFACE_COUNT;
            } else if (depth > 0) {
                bool joins = texel->zone == (Surface)zone->subtype;
                texel->zone_depth =
                    joins ? maxf(texel->zone_depth, depth) : depth;
                texel->zone = (Surface)zone->subtype;
                texel->chevron = zone->size + vec2_dot(out, forward) +
                                 fabsf(vec2_cross(out, forward));
            }
        }
    }
}

// Rolling noise from 0 to 1, with hills about 32 pixels apart.
static float hills(int x, int y) {
    int column = (x - wrap(x, 32)) / 32, row = (y - wrap(y, 32)) / 32;
    float across = wrap(x, 32) / 32.0f, down = wrap(y, 32) / 32.0f;
    float top = lerp(hash_xy(column, row) % 256,
                     hash_xy(column + 1, row) % 256, across);
    float bottom = lerp(hash_xy(column, row + 1) % 256,
                        hash_xy(column + 1, row + 1) % 256, across);
    return lerp(top, bottom, down) / 255;
}

static int land_color(Theme theme, int x, int y) {
    float height = hills(x, y);
    if (hash_xy(x, y) % 140 == 0) return theme == SNOW ? WHITE : LAND_DARK;
    if (theme == MEADOW && hash_xy(y, x) % 900 == 0)
        return x % 2 ? YELLOW : WHITE;
    if (theme == DESERT)
        return wrap(y + (int)(height * 22 + x / 5.0f), 11) < 2 &&
                       height > 0.35f
                   ? LAND_LIGHT
                   : LAND;
    return height + ((x + y) % 2 ? 0.025f : -0.025f) > 0.58f ? LAND_LIGHT
                                                             : LAND;
}

static int water_color(const Texel *texel, Theme theme, int x, int y) {
    if (texel->water_depth < 0)
        return theme == MEADOW ? LAND_DARK : theme == SNOW ? WHITE : GREEN;
    if (texel->water_depth < 1.2f || (texel->water_depth < 3 && (x + y) % 2))
        return SKY;
    return hash_xy((x + TILE * TILE) / 3, y) % 40 == 0 ? SKY : BLUE;
}

// Gives -1 where what lies beneath shows through.
static int zone_color(const Texel *texel, int x, int y) {
    uint32_t grain = hash_xy(x, y);
    float depth = texel->zone_depth;
    switch (texel->zone) {
    case ASPHALT: return ROAD;
    case GRASS: return grain % 9 ? LAND : LAND_DARK;
    case DIRT:
        if (depth < (grain >> 8) % 4) return -1;
        return grain % 11 == 0 ? LAND_DARK : grain % 23 == 1 ? TAR : BROWN;
    case ICE:
        if (depth < 1.5f && (x + y) % 2) return -1;
        return wrap(x + y, 13) == 0 && hash_xy(x / 4, y / 4) % 3 ? WHITE
                                                                 : SKY;
    case OIL:
        if (depth < 3 * hills(4 * x, 4 * y)) return -1;
        return depth > 4 && depth < 5 && grain % 3 == 0
                   ? (x % 2 ? PINK : BLUE)
                   : INK;
    case BOOST:
        if (depth < 1) return ORANGE;
        return (int)texel->chevron % 5 < 2 ? YELLOW : INK;
    default: return -1;
    }
}

static int road_color(const Texel *texel, bool is_close, int x, int y) {
    if (texel->along < 2 * CHEQUER && texel->edge < 0)
        return ((int)(texel->along / CHEQUER) +
                (int)(texel->side / CHEQUER + TILE)) %
                       2
                   ? INK
                   : WHITE;
    if (texel->kerbed && texel->edge > -1)
        return (int)(texel->along / 5) % 2 ? WHITE : RED;
    if (texel->edge > -1) return GREY;
    if (!is_close) return ROAD;
    if (fabsf(texel->side) < 0.5f && (int)texel->along % 14 < 5) return GREY;
    return hash_xy(x, y) % 37 == 0 ? TAR : ROAD;
}

static bool is_fence(const Course *course, Vec2 at) {
    float inside =
        minf(minf(at.x - course->world_min.x, course->world_max.x - at.x),
             minf(at.y - course->world_min.y, course->world_max.y - at.y));
    return !course->single_screen && inside >= 0 && inside < FENCE;
}

static int color_of(const Texel *texel, const Course *course, Vec2 at,
                    float step) {
    int x = (int)floorf(at.x), y = (int)floorf(at.y);
    Theme theme = course->track.settings.theme;
    int color = zone_color(texel, x, y);
    if (color >= 0) return color;
    float rim = texel->kerbed ? 2 : 0;
    if (texel->edge <= rim) return road_color(texel, step <= 2, x, y);
    if (step <= 1 && is_fence(course, at))
        return wrap(x + y, 16) < 8 ? RED : WHITE;
    if (texel->water_depth > -SHORE) return water_color(texel, theme, x, y);
    if (texel->edge < rim + 1 || (texel->edge < rim + 2 && (x + y) % 2))
        return LAND_DARK;
    return step > 2 ? LAND : land_color(theme, x, y);
}

void ground_shade(uint8_t *pixels, const Course *course, TileKey tile) {
    Field field;
    field.step = 1 / tile.zoom;
    field.min = vec2_scale(
        vec2(tile.column * TILE + 0.5f, tile.row * TILE + 0.5f), field.step);
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++)
            field.texels[y][x] = (Texel){ROADSIDE, .zone = SURFACE_COUNT,
                                         .water_depth = -SHORE};
    }
    measure_road(&field, course);
    for (int i = 0; i < course->zone_count; i++)
        measure_zone(&field, course, &course->zones[i]);

    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            int color = color_of(&field.texels[y][x], course,
                                 world_of(&field, x, y), field.step);
            uint8_t *pair =
                &pixels[(y * TILE + x) / 2]; // the left pixel is the low half
            *pair = (uint8_t)(x % 2 ? *pair | color << 4 : color);
        }
    }
}
