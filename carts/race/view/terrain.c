#include "terrain.h"

#include "art.h"

enum { SEE_THROUGH = -1 };
enum {
    CHEQUER = 3,
    FENCE = 2,
    RAMP_LENGTH = 12,
    LAMP_GAP = 56,
    FIELD_W = 72,
    FIELD_H = 48
};                               // pixels
enum { NOISE_ORIGIN = 1 << 16 }; // pixels added to the world's, so that none is negative

static const float FAR_STEP = 2;      // from further away than this, details are left out
static const float LAMP_RADIUS = 17;  // pixels of its pool of light
static const float SHORE_WANDER = 12; // pixels between the deepest bay and the furthest point

// Smooth noise from 0 to 1, with hills 2 to the power of `size` pixels apart.
static inline float noise(Vec2 at, int size) {
    int x = (int)(at.x + NOISE_ORIGIN);
    int y = (int)(at.y + NOISE_ORIGIN);
    int span = 1 << size;
    int column = x >> size, row = y >> size;
    float across = (float)(x & (span - 1)) / span;
    float down = (float)(y & (span - 1)) / span;
    float top = lerp(hash_xy(column, row) % 256, hash_xy(column + 1, row) % 256, across);
    float bottom = lerp(hash_xy(column, row + 1) % 256, hash_xy(column + 1, row + 1) % 256, across);
    return lerp(top, bottom, down) * (1.0f / 255);
}

static bool is_odd(const TerrainPixel *pixel) {
    return (pixel->x + pixel->y) % 2;
}

// True for one pixel in so many, at random.
static bool one_in(const TerrainPixel *pixel, uint32_t count) {
    return hash_xy(pixel->x, pixel->y) % count == 0;
}

// ---- Land

// Some rectangles of the meadow are fields, of crops in rows or of flowers.
static int field_color(const TerrainPixel *pixel) {
    int x = (int)(pixel->world.x + NOISE_ORIGIN);
    int y = (int)(pixel->world.y + NOISE_ORIGIN);
    uint32_t kind = hash_xy(x / FIELD_W, y / FIELD_H) % 9;
    if (kind > 2 || x % FIELD_W < 8 || y % FIELD_H < 8) return SEE_THROUGH;
    if (kind == 0) return pixel->y % 4 == 0 && !one_in(pixel, 7) ? LAND_DARK : LAND_LIGHT;
    if (kind == 1) return pixel->x % 6 < 3 ? LAND_LIGHT : LAND;
    if (pixel->y % 4 != 0 || pixel->x % 3 != 0) return LAND;
    return pixel->y % 8 ? YELLOW : WHITE;
}

static int meadow_color(const TerrainPixel *pixel, float height) {
    int field = field_color(pixel);
    if (field != SEE_THROUGH) return field;
    if (one_in(pixel, 997)) return pixel->x % 2 ? YELLOW : WHITE;
    if (one_in(pixel, 120)) return LAND_DARK;
    return height > 0.58f ? LAND_LIGHT : LAND;
}

// Dunes on the high ground, and cracked mud on the low.
static int desert_color(const TerrainPixel *pixel, float height) {
    if (one_in(pixel, 140)) return LAND_DARK;
    if (height < 0.27f) return fabsf(noise(pixel->world, 3) - 0.5f) < 0.03f ? LAND_DARK : LAND;
    int ripple = (pixel->y + pixel->x / 5 + (int)(height * 22)) % 11;
    return ripple < 2 && height > 0.35f ? LAND_LIGHT : LAND;
}

static int snow_color(const TerrainPixel *pixel, float height) {
    if (one_in(pixel, 140) || height > 0.78f) return WHITE;
    if (height < 0.16f && is_odd(pixel)) return LAND_DARK;
    return height > 0.52f ? LAND_LIGHT : LAND;
}

// Paving stones.
static int town_color(const TerrainPixel *pixel) {
    bool is_joint = pixel->y % 6 == 0 || (pixel->x + pixel->y / 6 % 2 * 6) % 12 == 0;
    return is_joint ? LAND_DARK : LAND;
}

// Sand, with grass where it is far enough from the sea.
static int island_color(const Texel *texel, const TerrainPixel *pixel, float height) {
    float growth = height - (texel->water_depth + SHORE) * 0.06f - (ROADSIDE - texel->edge) * 0.06f;
    if (growth > 0.48f) return one_in(pixel, 24) ? GREEN : LAND_LIGHT;
    if (one_in(pixel, 701)) return PINK;
    return one_in(pixel, 60) ? LAND_DARK : LAND;
}

static int land_color(const Texel *texel, Theme theme, const TerrainPixel *pixel) {
    if (pixel->step > FAR_STEP) return LAND;
    if (theme == TOWN) return town_color(pixel);
    float height = noise(pixel->world, 5) + (is_odd(pixel) ? 0.015f : -0.015f);
    switch (theme) {
    case DESERT: return desert_color(pixel, height);
    case SNOW: return snow_color(pixel, height);
    case ISLAND: return island_color(texel, pixel, height);
    default: return meadow_color(pixel, height);
    }
}

// ---- Water and zones

static int shore_color(Theme theme, const TerrainPixel *pixel, float height) {
    switch (theme) {
    case MEADOW: return height < 1.5f ? BROWN : LAND_DARK;
    case DESERT: return one_in(pixel, 5) ? LAND_DARK : GREEN;
    case SNOW: return WHITE;
    case TOWN: return height < 1.5f ? GREY : LAND_LIGHT;
    default: return height < 1.5f ? WHITE : LAND_DARK; // surf, and wet sand
    }
}

static int water_color(const Texel *texel, Theme theme, const TerrainPixel *pixel) {
    if (texel->water_depth <= -SHORE) return SEE_THROUGH;
    float depth = texel->water_depth, shallows = theme == ISLAND ? 9 : 2;
    float ragged = noise(pixel->world, 3);
    if (theme != TOWN)
        depth += SHORE_WANDER * (noise(pixel->world, 4) - 0.35f) + 3 * (ragged - 0.5f);
    if (depth < -1 - 3 * ragged) return SEE_THROUGH;
    if (depth < 0) return shore_color(theme, pixel, -depth);

    bool is_ripple = hash_xy(pixel->x / 3, pixel->y) % 40 == 0;
    if (theme == TOWN) { // black, with the town's lights in it
        if (is_ripple) return pixel->y % 3 ? SKY : YELLOW;
        return pixel->y % 2 && hash_xy(pixel->x / 5, pixel->y) % 3 == 0 ? BLUE : INK;
    }
    if (depth < shallows || (depth < 1.6f * shallows && is_odd(pixel))) return SKY;
    return is_ripple ? SKY : BLUE;
}

static int ice_color(const TerrainPixel *pixel, float depth) {
    if (depth < 1.5f) return is_odd(pixel) ? WHITE : SEE_THROUGH;    // frost
    if (fabsf(noise(pixel->world, 4) - 0.5f) < 0.014f) return WHITE; // a crack
    bool glints = (pixel->x + pixel->y) % 17 == 0 && hash_xy(pixel->x / 4, pixel->y / 4) % 3 == 0;
    return glints ? WHITE : SKY;
}

// Ice, dirt and oil spread a little beyond their discs, and hardly fall short of them.
static int patch_color(const Texel *texel, const TerrainPixel *pixel) {
    float spread = noise(pixel->world, 3);
    float depth = texel->zone_depth + (texel->zone == OIL ? 5 * spread - 3 : 8 * spread - 3);
    if (depth < 0) return SEE_THROUGH;
    if (texel->zone == ICE) return ice_color(pixel, depth);
    if (texel->zone == OIL) {
        bool shimmers = depth > 3 && depth < 4.5f && is_odd(pixel);
        if (!shimmers) return INK;
        return pixel->x % 4 < 2 ? PINK : BLUE;
    }
    if (depth < hash_xy(pixel->y, pixel->x) % 3) return SEE_THROUGH;
    if (one_in(pixel, 11)) return LAND_DARK;
    return one_in(pixel, 23) ? TAR : BROWN;
}

static int zone_color(const Texel *texel, const TerrainPixel *pixel) {
    switch (texel->zone) {
    case SURFACE_COUNT: return SEE_THROUGH;
    case ASPHALT: return ROAD;
    case GRASS: return one_in(pixel, 9) ? LAND_DARK : LAND;
    case BOOST:
        if (texel->zone_depth < 1) return ORANGE;
        return (int)texel->chevron % 5 < 2 ? YELLOW : INK;
    default: return patch_color(texel, pixel);
    }
}

// ---- The road

// A ramp rises toward its gap in lighter and lighter boards; the far side has a striped lip.
static int ramp_color(const Texel *texel, const Course *course) {
    if (course->ramp_count == 0) return SEE_THROUGH;
    if (course_node_at(course, texel->along - CHEQUER)->gap > 0)
        return (int)(texel->side / CHEQUER + MAX_ROAD_WIDTH) % 2 ? YELLOW : INK;
    for (int ahead = 1; ahead <= RAMP_LENGTH; ahead++) {
        if (course_node_at(course, texel->along + ahead)->gap == 0) continue;
        if (texel->edge > -1.5f) return INK;
        if (ahead == 1) return WHITE;
        float zigzag = fabsf(fmodf(fabsf(texel->side) + 4, 8) - 4);
        if ((int)(ahead - zigzag + 6) % 6 < 2) return RED;
        return ahead < RAMP_LENGTH / 2 ? YELLOW : ORANGE;
    }
    return SEE_THROUGH;
}

// Pixels from the nearest of a town's street lamps, which stand on the left and right in turn.
static float lamp_distance(const Texel *texel) {
    int lamp = (int)(texel->along / LAMP_GAP);
    float half_width = fabsf(texel->side) - texel->edge;
    float lamp_side = (lamp % 2 ? 1 : -1) * (half_width + 3);
    Vec2 out = vec2(texel->along - (lamp + 0.5f) * LAMP_GAP, texel->side - lamp_side);
    return sqrtf(vec2_dot(out, out));
}

static int lamp_light(const Texel *texel, const TerrainPixel *pixel) {
    float distance = lamp_distance(texel);
    if (distance < 1.8f) return distance < 1 ? WHITE : YELLOW;
    bool is_lit = distance < 0.6f * LAMP_RADIUS || (distance < LAMP_RADIUS && is_odd(pixel));
    return is_lit ? LAND_LIGHT : SEE_THROUGH;
}

static int tarmac_color(const Texel *texel, Theme theme, const TerrainPixel *pixel) {
    float from_middle = fabsf(texel->side);
    bool is_dash = from_middle < 0.5f * pixel->step && (int)texel->along % 14 < 5;
    if (is_dash && theme != SNOW) return theme == DESERT || theme == TOWN ? YELLOW : GREY;
    if (theme == TOWN && lamp_light(texel, pixel) != SEE_THROUGH) return LAND_LIGHT;
    if (theme == SNOW && fabsf(from_middle - 5) < 2 && is_odd(pixel)) return TAR; // ruts
    if (theme != TOWN && theme != MEADOW && one_in(pixel, 5)) { // sand or snow, blown across
        if (noise(pixel->world, 4) + texel->edge * 0.03f > 0.58f) return LAND_DARK;
    }
    return one_in(pixel, 37) ? TAR : ROAD;
}

static int bridge_color(const Texel *texel) {
    if (texel->edge > -1.5f) return (int)texel->along % 8 < 2 ? WHITE : INK;
    return (int)texel->along % 4 == 0 ? TAR : BROWN;
}

// The strip of land beside the road: worn earth, a bank of snow, or a pavement.
static int verge_color(const Texel *texel, Theme theme, const TerrainPixel *pixel, float edge) {
    if (theme == TOWN) {
        int light = lamp_light(texel, pixel);
        if (light != SEE_THROUGH) return light;
        return edge > ROADSIDE - 1 || (int)texel->along % 5 == 0 ? LAND_DARK : TAR;
    }
    float width = 1 + 4 * noise(pixel->world, 4);
    if (edge > width || texel->water_depth > 0) return SEE_THROUGH;
    if (theme == SNOW) return edge < 1 ? LAND_DARK : WHITE;
    return edge < width / 2 || is_odd(pixel) ? LAND_DARK : SEE_THROUGH;
}

static int road_color(const Texel *texel, const Course *course, const TerrainPixel *pixel) {
    Theme theme = course->track.settings.theme;
    const ThemeArt *art = &THEME_ART[theme];
    float edge = texel->edge;
    if (edge < 0) {
        if (texel->along < 2 * CHEQUER) {
            int square =
                (int)(texel->along / CHEQUER) + (int)(texel->side / CHEQUER + MAX_ROAD_WIDTH);
            return square % 2 ? INK : WHITE;
        }
        int ramp = ramp_color(texel, course);
        if (ramp != SEE_THROUGH) return ramp;
        if (texel->is_bridge) return bridge_color(texel);
    }
    if (pixel->step > FAR_STEP) return edge < 0 ? ROAD : SEE_THROUGH;
    if (texel->is_bridge) return edge < 2 ? INK : SEE_THROUGH; // the bridge's shadow
    if (texel->has_kerb && edge > -1 && edge < 2) return art->stripes[(int)(texel->along / 5) % 2];
    if (theme == TOWN && edge > -1 && edge < 0) return GREY;
    if (edge > -art->creep && !texel->has_kerb)
        edge += art->creep * (1.6f * noise(pixel->world, 3) - 0.6f);
    return edge < 0 ? tarmac_color(texel, theme, pixel) : verge_color(texel, theme, pixel, edge);
}

static bool is_fence(const Course *course, Vec2 at) {
    float inside = minf(minf(at.x - course->world_min.x, course->world_max.x - at.x),
                        minf(at.y - course->world_min.y, course->world_max.y - at.y));
    return !course->single_screen && inside >= 0 && inside < FENCE;
}

int terrain_color(const Texel *texel, const Course *course, const TerrainPixel *pixel) {
    Theme theme = course->track.settings.theme;
    int color = zone_color(texel, pixel);
    if (color == SEE_THROUGH && texel->edge < ROADSIDE) color = road_color(texel, course, pixel);
    if (color != SEE_THROUGH) return color;
    if (pixel->step <= FAR_STEP && is_fence(course, pixel->world))
        return THEME_ART[theme].stripes[(pixel->x + pixel->y) / 8 % 2];
    color = water_color(texel, theme, pixel);
    return color != SEE_THROUGH ? color : land_color(texel, theme, pixel);
}
