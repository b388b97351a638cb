#include "runtime/console/texture.h"

#include "runtime/console/sheet.h"

#include <math.h>

// A value that changes evenly across a triangle.
typedef struct {
    double at_corner, per_x, per_y;
} Slope;

typedef struct {
    const TexturedTriangle *triangle;
    bool perspective;
    Slope u, v, nearness; // in perspective u and v are times nearness
} Surface;

static Slope slope_of(const Vertex p[3], const double value[3]) {
    double x1 = (double)p[1].x - p[0].x, y1 = (double)p[1].y - p[0].y, to1 = value[1] - value[0];
    double x2 = (double)p[2].x - p[0].x, y2 = (double)p[2].y - p[0].y, to2 = value[2] - value[0];
    double area = x1 * y2 - y1 * x2;
    return (Slope){value[0], (to1 * y2 - to2 * y1) / area, (to2 * x1 - to1 * x2) / area};
}

static inline double slope_at(const Slope *slope, double dx, double dy) {
    return slope->at_corner + slope->per_x * dx + slope->per_y * dy;
}

static inline int floor_int(double value) {
    if (!(fabs(value) < FAR)) return 0;
    int cut = (int)value;
    return cut - (cut > value);
}

static inline int texel(const TexturedTriangle *triangle, const uint8_t *ram, const Sheet *sheet,
                        int u, int v) {
    if (triangle->source == TEXTURE_OTHER_BANK) {
        int row = wrap_int(v, SCREEN_HEIGHT);
        return nibble_get(triangle->other_bank + row * SCREEN_STRIDE, wrap_int(u, SCREEN_WIDTH));
    }
    if (triangle->source == TEXTURE_MAP) {
        int id =
            ram[RAM_MAP + wrap_int(v >> 3, MAP_HEIGHT) * MAP_WIDTH + wrap_int(u >> 3, MAP_WIDTH)];
        Tile tile;
        sheet_read(sheet, id, &tile);
        return (int)(tile.rows[v & 7] >> (u & 7) * 4 & 15);
    }
    return sheet_pixel(sheet, u & (128 * sheet->pages - 1), v & 255);
}

static void fill_textured(const Canvas *canvas, int top, const Span *spans, int count,
                          const void *with) {
    const Surface surface = *(const Surface *)with;
    const TexturedTriangle *triangle = surface.triangle;
    const Sheet sheet = sheet_of(canvas->ram);
    DepthBuffer *depth = surface.perspective ? triangle->depth : NULL;

    for (int y = top; y < top + count; y++) {
        double dy = y + PIXEL_CENTRE - triangle->corners[0].y;
        for (int x = spans[y - top].left; x < spans[y - top].right; x++) {
            double dx = x + PIXEL_CENTRE - triangle->corners[0].x;
            double u = slope_at(&surface.u, dx, dy), v = slope_at(&surface.v, dx, dy);
            double nearness = slope_at(&surface.nearness, dx, dy);
            if (depth && !(nearness > depth->nearness[y][x])) continue;
            if (surface.perspective) {
                u /= nearness;
                v /= nearness;
            }

            int color = texel(triangle, canvas->ram, &sheet, floor_int(u), floor_int(v));
            if (triangle->keys >> color & 1) continue;
            if (depth) depth->nearness[y][x] = nearness;
            nibble_set(canvas_row(canvas, y), x, canvas_ink(canvas, color));
        }
    }
}

void draw_textured(const Canvas *canvas, const TexturedTriangle *triangle) {
    bool perspective = triangle->z[0] > 0 && triangle->z[1] > 0 && triangle->z[2] > 0;
    double u[3], v[3], nearness[3];
    for (int i = 0; i < 3; i++) {
        nearness[i] = perspective ? 1.0 / triangle->z[i] : 1;
        u[i] = triangle->texels[i].x * nearness[i];
        v[i] = triangle->texels[i].y * nearness[i];
    }
    const Vertex *corners = triangle->corners;
    Surface surface = {triangle, perspective, slope_of(corners, u), slope_of(corners, v),
                       slope_of(corners, nearness)};
    if (perspective && triangle->depth) triangle->depth->used = true;
    scan_triangle(canvas, corners, fill_textured, &surface);
}

// ---- The older way: each edge is walked, and each row filled between the places that it met.

// u and v are texels in 16.16 fixed point, at the left end.
typedef struct {
    int left, right;
    int64_t u, v;
} Row;

static int64_t fixed_point(float value) {
    return fabsf(value) < (float)FAR ? (int64_t)(value * 65536) : 0;
}

static void walk_edge(Row rows[SCREEN_HEIGHT], const TexturedTriangle *triangle, int from, int to) {
    int upper = triangle->corners[to].y < triangle->corners[from].y ? to : from;
    int lower = from + to - upper;
    Vertex at = triangle->corners[upper];
    Vertex end = triangle->corners[lower];
    Vertex texel = triangle->texels[upper];
    float height = fmaxf(end.y - at.y, 1);
    float x_step = (end.x - at.x) / height;
    Vertex texel_step = {(triangle->texels[lower].x - texel.x) / height,
                         (triangle->texels[lower].y - texel.y) / height};

    float rows_down = at.y < 0 ? -at.y : 0; // at first, to where the edge enters the screen
    while (true) {
        at = (Vertex){at.x + x_step * rows_down, at.y + rows_down};
        texel = (Vertex){texel.x + texel_step.x * rows_down, texel.y + texel_step.y * rows_down};
        if (!(at.y < (float)min_int(whole(end.y), SCREEN_HEIGHT))) return;
        Row *row = &rows[whole(at.y)];
        int x = whole(at.x);
        if (x < row->left) *row = (Row){x, row->right, fixed_point(texel.x), fixed_point(texel.y)};
        row->right = max_int(row->right, x);
        rows_down = 1;
    }
}

void draw_textured_by_rows(const Canvas *canvas, const TexturedTriangle *triangle) {
    const Vertex *p = triangle->corners;
    const Vertex *t = triangle->texels;
    float area = (p[0].x - p[2].x) * (p[1].y - p[2].y) - (p[1].x - p[2].x) * (p[0].y - p[2].y);
    if (area == 0 || !isfinite(area)) return;
    float u_slope = (t[0].x - t[2].x) * (p[1].y - p[2].y) - (t[1].x - t[2].x) * (p[0].y - p[2].y);
    float v_slope = (t[0].y - t[2].y) * (p[1].y - p[2].y) - (t[1].y - t[2].y) * (p[0].y - p[2].y);
    uint64_t u_step = (uint64_t)fixed_point(u_slope * (1 / area));
    uint64_t v_step = (uint64_t)fixed_point(v_slope * (1 / area));

    Row rows[SCREEN_HEIGHT];
    for (int y = 0; y < SCREEN_HEIGHT; y++) rows[y] = (Row){.left = FAR, .right = -FAR};
    for (int edge = 0; edge < 3; edge++) walk_edge(rows, triangle, edge, (edge + 1) % 3);

    const Sheet sheet = sheet_of(canvas->ram);
    for (int y = canvas->clip.top; y < min_int(canvas->clip.bottom, SCREEN_HEIGHT); y++) {
        const Row *row = &rows[y];
        int right = min_int(row->right, canvas->clip.right);
        for (int x = max_int(row->left, canvas->clip.left); x < right; x++) {
            int u = (int32_t)((uint64_t)row->u + u_step * (uint64_t)(x - row->left)) >> 16;
            int v = (int32_t)((uint64_t)row->v + v_step * (uint64_t)(x - row->left)) >> 16;
            int color = texel(triangle, canvas->ram, &sheet, u, v);
            if (!(triangle->keys >> color & 1))
                nibble_set(canvas_row(canvas, y), x, canvas_ink(canvas, color));
        }
    }
}

void depth_clear(DepthBuffer *depth) {
    if (depth->used) memset(depth, 0, sizeof *depth);
}
