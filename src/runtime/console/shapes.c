#include "runtime/console/shapes.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH_ROWS = 256 };

// An ellipse up to this radius is walked step by step. A larger one is solved for the rows that
// show, so that its cost does not grow with its size.
enum { WALKED_RADIUS = 2048 };

void draw_clear(const Canvas *canvas, int color) {
    draw_box(canvas, 0, 0, canvas->width, canvas->height, color);
}

void draw_box(const Canvas *canvas, int x, int y, int w, int h, int color) {
    span_fill_box(canvas, x, y, w, h, canvas_ink(canvas, color));
}

void draw_frame(const Canvas *canvas, int x, int y, int w, int h, int color) {
    if (w <= -FAR || h <= -FAR) return;
    draw_box(canvas, x, y, w, 1, color);
    draw_box(canvas, x, y + h - 1, w, 1, color);
    draw_box(canvas, x, y, 1, h, color);
    draw_box(canvas, x + w - 1, y, 1, h, color);
}

// Rounding errors add up along a line, so its short axis must keep away from the clip's edges.
static inline bool is_well_inside(Clip clip, Vertex point, bool steep) {
    if (steep) clip = (Clip){clip.top, clip.left, clip.bottom, clip.right};
    float slack = 0.01f + 1e-7f * (float)clip.right * (float)clip.bottom;
    return point.x >= (float)clip.left &&
           point.y >= (float)clip.top + (clip.top ? slack : slack - 1) &&
           point.y < (float)clip.bottom - slack;
}

// Walks a line whose long axis is x. For a steep one the caller swaps x and y, and so do we.
static inline __attribute__((always_inline)) void walk_line(const Canvas *shared, Vertex from,
                                                            Vertex to, bool steep, int ink) {
    const Canvas canvas = *shared; // a copy that writing pixels cannot change
    if (from.x > to.x) {
        Vertex first = to;
        to = from;
        from = first;
    }
    float slope = (to.y - from.y) / (to.x - from.x);
    if (from.x < 0) from = (Vertex){0, from.y - from.x * slope};

    float edge = (float)(steep ? canvas.clip.bottom : canvas.clip.right);
    float end = to.x < edge ? to.x : edge;
    Vertex at = from;
    if (is_well_inside(canvas.clip, from, steep) && is_well_inside(canvas.clip, to, steep)) {
        for (; at.x < end; at.x += 1, at.y += slope) {
            nibble_set(canvas_row(&canvas, (int)(steep ? at.x : at.y)), (int)(steep ? at.y : at.x),
                       ink);
        }
    } else if (fabsf(from.y) < (float)FAR && fabsf(slope) <= 1) {
        for (; at.x < end; at.x += 1, at.y += slope) {
            canvas_plot(&canvas, (int)(steep ? at.y : at.x), (int)(steep ? at.x : at.y), ink);
        }
    }
    canvas_plot(&canvas, whole(steep ? to.y : to.x), whole(steep ? to.x : to.y), ink);
}

void draw_line(const Canvas *canvas, Vertex from, Vertex to, int color) {
    if (!isfinite(from.x) || !isfinite(from.y) || !isfinite(to.x) || !isfinite(to.y)) return;
    int ink = canvas_ink(canvas, color);
    if (fabsf(to.x - from.x) < fabsf(to.y - from.y)) {
        walk_line(canvas, (Vertex){from.y, from.x}, (Vertex){to.y, to.x}, true, ink);
    } else {
        walk_line(canvas, from, to, false, ink);
    }
}

// Follows a quarter of the outline from (a, 0) to (0, b), and notes how far out it begins on each
// row. `error` is b²u² + a²v² - a²b² at the diagonal neighbour.
static void walk_ellipse(int a, int b, int *reach) {
    const int64_t aa = a * a, bb = b * b;
    int64_t error = aa + bb * (1 - 2 * a);
    int rows = 0, v = 0;
    for (int u = a; u >= 0;) {
        if (v == rows) reach[rows++] = u;
        int64_t next_down = (2 * v + 3) * aa;
        bool down = 2 * error <= (2 * v + 1) * aa;
        bool in = !down || 2 * error >= (1 - 2 * u) * bb || 2 * error + next_down > 0;
        if (down) {
            error += next_down;
            v++;
        }
        if (in) {
            error += (3 - 2 * u) * bb;
            u--;
        }
    }
    while (rows < b) reach[rows++] = 0; // the tip of a thin one
    reach[rows] = reach[rows + 1] = -1;
}

static int solve_ellipse(int a, int b, int v) {
    if (v == 0 || v > b) return v ? -1 : a;
    double row = (double)v / b, row_top = (v - 0.5) / b;
    return (int)fmax(a * sqrt(1 - row * row) + 0.5, a * sqrt(1 - row_top * row_top));
}

// reach[i] is how far out the outline begins on row first + i from the middle; -1 beyond its tip.
typedef struct {
    int x, y, first;
    int reach[WALKED_RADIUS + 4];
} Outline;

static void draw_ellipse_rows(const Canvas *canvas, const Outline *outline, int top, int count,
                              int ink, bool filled) {
    Span left[BATCH_ROWS], right[BATCH_ROWS];
    const int x = outline->x, from_middle = top - outline->y, first = outline->first;
    for (int i = 0; i < count; i++) {
        int outer = outline->reach[abs(from_middle + i) - first];
        left[i] = (Span){x - outer, x + outer + 1};
    }
    for (int i = 0; i < count && !filled;
         i++) { // the outline runs inward until the next row takes over
        const int *reach = &outline->reach[abs(from_middle + i) - first];
        int inner = reach[1] < reach[0] ? reach[1] + 1 : reach[0] + (reach[0] < 0);
        right[i] = (Span){x + inner, left[i].right};
        left[i].right = x - inner + 1;
    }
    span_fill_rows(canvas, top, left, count, ink);
    if (!filled) span_fill_rows(canvas, top, right, count, ink);
}

void draw_ellipse(const Canvas *canvas, int x, int y, int a, int b, int color, bool filled) {
    if (a < 0 || b < 0 || abs(x) >= FAR || abs(y) >= FAR) return;
    Clip box = clip_cut(canvas->clip, x - a, y - b, 2 * a + 1, 2 * b + 1);
    if (clip_is_empty(box)) return;

    Outline outline;
    outline.x = x;
    outline.y = y;
    outline.first = 0;
    bool is_walked = a <= WALKED_RADIUS && b <= WALKED_RADIUS;
    if (is_walked) walk_ellipse(a, b, outline.reach);
    for (int top = box.top; top < box.bottom; top += BATCH_ROWS) {
        int count = clamp_int(box.bottom - top, 0, BATCH_ROWS);
        if (!is_walked) outline.first = abs(clamp_int(y, top, top + count - 1) - y);
        for (int i = 0; !is_walked && i <= count; i++)
            outline.reach[i] = solve_ellipse(a, b, outline.first + i);
        draw_ellipse_rows(canvas, &outline, top, count, canvas_ink(canvas, color), filled);
    }
}

// The first pixel whose centre lies at or beyond a coordinate, held within low..high (0 or more).
static inline int first_from(double at, int low, int high) {
    double back = high - (at - PIXEL_CENTRE);
    if (back < 0) return high;
    return back > high - low ? low : high - (int)back;
}

// The first pixel whose centre lies strictly beyond it, likewise.
static inline int first_beyond(double at, int low, int high) {
    double next = at - PIXEL_CENTRE + 1;
    if (next < low) return low;
    return next > high ? high : (int)next;
}

static void order_by_y(Vertex *upper, Vertex *lower) {
    Vertex first = *upper;
    if (first.y > lower->y) {
        *upper = *lower;
        *lower = first;
    }
}

// Scans rows y to end, which lie between a short edge and the long one.
static void scan_rows(const Canvas *canvas, const Vertex edges[2][2], int y, int end,
                      FillRows *fill, const void *with) {
    double slopes[2];
    for (int i = 0; i < 2; i++) {
        double down = (double)edges[i][1].y - edges[i][0].y;
        slopes[i] = down > 0 ? ((double)edges[i][1].x - edges[i][0].x) / down : 0;
    }
    const Clip clip = canvas->clip;
    for (; y < end; y += BATCH_ROWS) {
        Span spans[BATCH_ROWS];
        int count = clamp_int(end - y, 0, BATCH_ROWS);
        for (int i = 0; i < count; i++) {
            double one = edges[0][0].x + (y + i + PIXEL_CENTRE - edges[0][0].y) * slopes[0];
            double other = edges[1][0].x + (y + i + PIXEL_CENTRE - edges[1][0].y) * slopes[1];
            spans[i].left = first_from(one < other ? one : other, clip.left, clip.right);
            spans[i].right = first_beyond(one > other ? one : other, clip.left, clip.right);
        }
        fill(canvas, y, spans, count, with);
    }
}

void scan_triangle(const Canvas *canvas, const Vertex corners[3], FillRows *fill,
                   const void *with) {
    Vertex a = corners[0], b = corners[1], c = corners[2];
    double area =
        ((double)b.x - a.x) * ((double)c.y - a.y) - ((double)b.y - a.y) * ((double)c.x - a.x);
    if (!isfinite(area) || (area >= 0 && area < 1) || clip_is_empty(canvas->clip)) return;

    order_by_y(&a, &b);
    order_by_y(&b, &c);
    order_by_y(&a, &b);
    int top = first_from(a.y, canvas->clip.top, canvas->clip.bottom);
    int middle = first_from(b.y, canvas->clip.top, canvas->clip.bottom);
    int bottom = first_beyond(c.y, canvas->clip.top, canvas->clip.bottom);
    scan_rows(canvas, (const Vertex[2][2]){{a, b}, {a, c}}, top, middle, fill, with);
    scan_rows(canvas, (const Vertex[2][2]){{b, c}, {a, c}}, middle, bottom, fill, with);
}

static void fill_with_ink(const Canvas *canvas, int y, const Span *spans, int count,
                          const void *ink) {
    span_fill_rows(canvas, y, spans, count, *(const int *)ink);
}

void draw_triangle(const Canvas *canvas, const Vertex corners[3], int color) {
    int ink = canvas_ink(canvas, color);
    scan_triangle(canvas, corners, fill_with_ink, &ink);
}

// Works from a stack of seeds: fill a seed's run, then sow one in each run above and below it.
void draw_flood(const Canvas *canvas, int x, int y, int color, int border) {
    const Clip clip = canvas->clip;
    if (!clip_holds(clip, x, y)) return;
    int ink = canvas_ink(canvas, color);
    KeySet open = key_set(border) ? ~key_set(border) : key_set(canvas_get(canvas, x, y));
    open &= ~key_set(ink);

    // The pixels still to fill from. Each is added at most twice, from above and from below.
    typedef struct {
        int16_t x, y;
    } Seed;
    Seed *seeds = malloc(2 * sizeof *seeds * (clip.right - clip.left) * (clip.bottom - clip.top));
    if (!seeds) return;
    seeds[0] = (Seed){(int16_t)x, (int16_t)y};
    for (int count = 1; count > 0;) {
        count--;
        x = seeds[count].x;
        y = seeds[count].y;
        if (!(open >> canvas_get(canvas, x, y) & 1)) continue;
        int left = x, right = x + 1;
        while (left > clip.left && open >> canvas_get(canvas, left - 1, y) & 1) left--;
        while (right < clip.right && open >> canvas_get(canvas, right, y) & 1) right++;
        span_fill_box(canvas, left, y, right - left, 1, ink);

        for (int row = y - 1; row <= y + 1; row += 2) {
            bool in_run = false;
            for (x = left; x < right && row >= clip.top && row < clip.bottom; x++) {
                bool is_open = open >> canvas_get(canvas, x, row) & 1;
                if (is_open && !in_run) seeds[count++] = (Seed){(int16_t)x, (int16_t)row};
                in_run = is_open;
            }
        }
    }
    free(seeds);
}
