// Each pixel first learns where it is by the nearest road and the zones; terrain.c then colours it.
#include "shade.h"

#include "terrain.h"

static const float KERB_BEND = 1 / 75.0f; // tighter bends have a kerb on the inside
static const float WATER_BLEND = 18;      // pixels of depth
static const float LEG_OVERLAP = 0.35f;   // of a leg's length, where legs have square ends
enum { NEAR_GAP = 10 };                   // nodes; further than the widest road's round end reaches
enum { PIXEL_ORIGIN = 1 << 16 };          // added to a pixel's place, so that none is negative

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
    return (CellRange){(int)maxf(ceilf(at.x - reach), 0), (int)maxf(ceilf(at.y - reach), 0),
                       (int)minf(floorf(at.x + reach), TILE - 1),
                       (int)minf(floorf(at.y + reach), TILE - 1)};
}

static bool is_empty(CellRange box) {
    return box.left > box.right || box.top > box.bottom;
}

static bool is_near_gap(const Course *course, int node) {
    for (int i = node - NEAR_GAP; course->ramp_count > 0 && i <= node + NEAR_GAP; i++) {
        if (course_node(course, i)->gap > 0) return true;
    }
    return false;
}

// A leg is the straight piece of road between two nodes. Its ends are round, but square where the
// road breaks off at a gap.
static void measure_leg(Field *field, const Course *course, int first, int count) {
    const RoadNode *from = course_node(course, first);
    const RoadNode *to = course_node(course, first + count);
    if (from->gap > 0) return;
    Vec2 leg = vec2_sub(to->at, from->at);
    float reach = maxf(from->half_width, to->half_width) + ROADSIDE + course->spacing * count / 2;
    CellRange box = pixels_under(field, vec2_lerp(from->at, to->at, 0.5f), reach);
    if (is_empty(box)) return;

    bool is_bridge = course_surface(course, from->at, false) == WATER;
    bool is_square = is_near_gap(course, first);
    float per_length = 1 / maxf(vec2_dot(leg, leg), 1e-6f);

    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Vec2 out = vec2_sub(world_of(field, x, y), from->at);
            float share = vec2_dot(out, leg) * per_length;
            if (is_square && (share < 0 || share > 1 + LEG_OVERLAP)) continue;
            share = clamp(share, 0, 1);
            float distance = sqrtf(distance_squared(out, vec2_scale(leg, share)));
            float edge = distance - lerp(from->half_width, to->half_width, share);
            Texel *texel = &field->texels[y][x];
            if (edge >= texel->edge) continue;
            texel->edge = edge;
            texel->is_bridge = is_bridge;
            texel->side = copysignf(distance, vec2_cross(leg, out));
            texel->along = (first + minf(share * count, count - 0.01f)) * course->spacing;
            texel->has_kerb = fabsf(from->bend) > KERB_BEND && from->bend * texel->side > 0;
        }
    }
}

static void measure_road(Field *field, const Course *course) {
    int stride = field->step > 2 ? 4 : 1; // from afar, fewer legs look the same
    for (int chunk = 0; chunk < course->chunk_count; chunk++) {
        Circle bound = course->chunks[chunk];
        CellRange box = pixels_under(field, bound.centre, bound.radius + ROADSIDE);
        if (is_empty(box)) continue;
        int end = clampi((chunk + 1) * NODES_PER_CHUNK, 0, course->node_count);
        for (int i = chunk * NODES_PER_CHUNK; i < end; i += stride)
            measure_leg(field, course, i, stride);
    }
}

// Where two discs of water are about as deep, both add a little, which fills the notch between.
static void add_water(Texel *texel, float depth) {
    if (depth <= -SHORE) return;
    float closeness = maxf(1 - fabsf(texel->water_depth - depth) / WATER_BLEND, 0);
    float fade = minf((minf(texel->water_depth, depth) + SHORE) / FRINGE, 1);
    texel->water_depth =
        maxf(texel->water_depth, depth) + fade * closeness * closeness * WATER_BLEND / 4;
    if (depth > 0 && texel->edge > 0) texel->zone = SURFACE_COUNT;
}

// A later zone covers an earlier one, but its fringe does not.
static void add_zone(Texel *texel, Surface surface, float depth) {
    bool has_fringe = surface == ICE || surface == DIRT || surface == OIL;
    if (depth <= (has_fringe ? -FRINGE : 0)) return;
    if (texel->zone == surface) {
        texel->zone_depth = maxf(texel->zone_depth, depth);
    } else if (depth > 0 || texel->zone == SURFACE_COUNT) {
        texel->zone = surface;
        texel->zone_depth = depth;
    }
}

static void measure_zone(Field *field, const Course *course, const Item *zone) {
    CellRange box =
        pixels_under(field, zone->at, zone->size + (zone->subtype == WATER ? SHORE : FRINGE));
    if (is_empty(box)) return;
    Vec2 forward = vec2(0, 0);
    if (zone->subtype == BOOST)
        forward = course_node_at(course, course_spot(course, zone->at).along)->forward;
    for (int y = box.top; y <= box.bottom; y++) {
        for (int x = box.left; x <= box.right; x++) {
            Vec2 out = vec2_sub(world_of(field, x, y), zone->at);
            float depth = zone->size - sqrtf(vec2_dot(out, out));
            Texel *texel = &field->texels[y][x];
            if (zone->subtype == WATER) {
                add_water(texel, depth);
            } else {
                add_zone(texel, (Surface)zone->subtype, depth);
            }
            if (zone->subtype == BOOST && depth > 0)
                texel->chevron =
                    zone->size + vec2_dot(out, forward) + fabsf(vec2_cross(out, forward));
        }
    }
}

void shade_tile(uint8_t *pixels, const Course *course, TileKey tile) {
    Field field;
    field.step = 1 / tile.zoom;
    field.min = vec2_scale(vec2(tile.column * TILE + 0.5f, tile.row * TILE + 0.5f), field.step);
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++)
            field.texels[y][x] = (Texel){ROADSIDE, .zone = SURFACE_COUNT, .water_depth = -SHORE};
    }
    measure_road(&field, course);
    for (int i = 0; i < course->zone_count; i++) measure_zone(&field, course, &course->zones[i]);

    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            TerrainPixel pixel = {world_of(&field, x, y), PIXEL_ORIGIN + tile.column * TILE + x,
                                  PIXEL_ORIGIN + tile.row * TILE + y, field.step};
            int color = terrain_color(&field.texels[y][x], course, &pixel);
            uint8_t *pair = &pixels[(y * TILE + x) / 2]; // the left pixel is the low half
            *pair = (uint8_t)(x % 2 ? *pair | color << 4 : color);
        }
    }
}
