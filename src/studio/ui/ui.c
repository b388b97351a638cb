#include "studio/ui/ui.h"

#include <math.h>

enum { CORNER_RADIUS = 4 };

void ui_open(Ui *ui, Graphics *graphics, void *context) {
    *ui = (Ui){.graphics = graphics, .context = context, .zoom = 1, .pointer = {-1, -1}};
}

void ui_begin(Ui *ui, Point size, int cell_pixels) {
    ui->zoom = (float)cell_pixels / CELL_W;
    ui->width = (int)ceilf((float)size.x / ui->zoom);
    ui->height = (int)ceilf((float)size.y / ui->zoom);
    ui->region_count = 0;
    ui->lit_tag = ui->pointed_tag;
    ui->pointed_tag = 0;
    ui->cart_view = ui->text_cursor = (Rect){0};
    ui_unclip(ui, (Rect){0, 0, ui->width, ui->height});
}

// Edges are rounded, not sizes, so that boxes which touch still do.
static Rect scaled(Rect box, float factor) {
    int left = (int)lroundf((float)box.x * factor);
    int top = (int)lroundf((float)box.y * factor);
    return (Rect){left, top, (int)lroundf((float)(box.x + box.w) * factor) - left,
                  (int)lroundf((float)(box.y + box.h) * factor) - top};
}

Rect ui_pixels(const Ui *ui, Rect box) {
    return scaled(box, ui->zoom);
}

Rect ui_units(const Ui *ui, Rect pixels) {
    return scaled(pixels, 1 / ui->zoom);
}

void ui_unclip(Ui *ui, Rect before) {
    ui->clip = before;
    graphics_clip(ui->graphics, ui_pixels(ui, before));
}

Rect ui_clip(Ui *ui, Rect box) {
    Rect before = ui->clip;
    ui_unclip(ui, rect_intersection(before, box));
    return before;
}

void ui_box(Ui *ui, Rect box, Color color) {
    graphics_fill(ui->graphics, ui_pixels(ui, box), color);
}

// Each row of a corner ends in one partly covered pixel, which smooths the curve.
static void fill_rounded(Ui *ui, Rect pixels, int radius, Color color) {
    radius = min_int(radius, min_int(pixels.w, pixels.h) / 2);
    for (int row = 0; row < radius; row++) {
        float above_centre = (float)(radius - row) - 0.5f;
        float gap = (float)radius - sqrtf((float)(radius * radius) - above_centre * above_centre);
        Color edge = faded(color, (int)(255 * (gap - floorf(gap))));
        Rect strips[] = {cut_top(&pixels, 1), cut_bottom(&pixels, 1)};
        for (int i = 0; i < COUNT(strips); i++) {
            Rect strip = inset(strips[i], (int)gap, 0);
            graphics_fill(ui->graphics, cut_left(&strip, 1), edge);
            graphics_fill(ui->graphics, cut_right(&strip, 1), edge);
            graphics_fill(ui->graphics, strip, color);
        }
    }
    graphics_fill(ui->graphics, pixels, color);
}

void ui_rounded(Ui *ui, Rect box, Color color) {
    fill_rounded(ui, ui_pixels(ui, box), (int)lroundf(CORNER_RADIUS * ui->zoom), color);
}

void ui_capsule(Ui *ui, Rect box, Color color) {
    Rect pixels = ui_pixels(ui, box);
    fill_rounded(ui, pixels, pixels.h, color);
}

void ui_frame(Ui *ui, Rect box, int thickness, Color color) {
    Rect pixels = ui_pixels(ui, box);
    thickness = (int)((float)thickness * ui->zoom);
    graphics_fill(ui->graphics, cut_top(&pixels, thickness), color);
    graphics_fill(ui->graphics, cut_bottom(&pixels, thickness), color);
    graphics_fill(ui->graphics, cut_left(&pixels, thickness), color);
    graphics_fill(ui->graphics, cut_right(&pixels, thickness), color);
}

void ui_pixel_line(Ui *ui, Vec2 from, Vec2 to, int thickness, Color color) {
    Vec2 way = {to.x - from.x, to.y - from.y};
    int steps = (int)fmaxf(1, fmaxf(fabsf(way.x), fabsf(way.y)));
    for (int step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        Rect dot = {(int)(from.x + way.x * share) - thickness / 2,
                    (int)(from.y + way.y * share) - thickness / 2, thickness, thickness};
        graphics_fill(ui->graphics, dot, color);
    }
}

void ui_tag(Ui *ui, Rect box, int tag, Color color) {
    if (ui_hovers(ui, box)) ui->pointed_tag = ui->lit_tag = tag;
    if (ui->lit_tag == tag) ui_box(ui, inset(box, -1, 0), faded(color, 200));
}

void ui_image(Ui *ui, Rect box, const uint32_t *pixels, int width, int height) {
    if (rects_overlap(box, ui->clip))
        graphics_blit(ui->graphics, ui_pixels(ui, box), pixels, (Point){width, height});
}
