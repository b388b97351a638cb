#include "studio/ui/ui.h"

#include <math.h>

void ui_open(Ui *ui, SDL_Renderer *renderer) {
    *ui = (Ui){.renderer = renderer, .zoom = 1, .pointer = {-1, -1}};
}

void ui_begin(Ui *ui, SDL_Point size, int cell_pixels) {
    ui->zoom = (float)cell_pixels / CELL_W;
    ui->width = (int)ceilf((float)size.x / ui->zoom);
    ui->height = (int)ceilf((float)size.y / ui->zoom);
    ui->region_count = 0;
    ui->cart_view = (SDL_Rect){0};
    ui_unclip(ui, (SDL_Rect){0, 0, ui->width, ui->height});
}

// Edges are rounded, not sizes, so that boxes which touch still do.
static SDL_Rect scaled(SDL_Rect box, float factor) {
    int left = (int)lroundf((float)box.x * factor);
    int top = (int)lroundf((float)box.y * factor);
    return (SDL_Rect){left, top, (int)lroundf((float)(box.x + box.w) * factor) - left,
                      (int)lroundf((float)(box.y + box.h) * factor) - top};
}

SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box) {
    return scaled(box, ui->zoom);
}

SDL_Rect ui_units(const Ui *ui, SDL_Rect pixels) {
    return scaled(pixels, 1 / ui->zoom);
}

// SDL takes an empty clip for none at all, so an empty one is put off the window.
void ui_unclip(Ui *ui, SDL_Rect before) {
    ui->clip = before;
    SDL_Rect pixels = SDL_RectEmpty(&before) ? (SDL_Rect){-2, -2, 1, 1} : ui_pixels(ui, before);
    SDL_RenderSetClipRect(ui->renderer, &pixels);
}

SDL_Rect ui_clip(Ui *ui, SDL_Rect box) {
    SDL_Rect before = ui->clip;
    SDL_Rect both = {0};
    ui_unclip(ui, SDL_IntersectRect(&before, &box, &both) ? both : (SDL_Rect){0});
    return before;
}

SDL_Rect cut_top(SDL_Rect *box, int size) {
    size = clamp_int(size, 0, max_int(box->h, 0));
    box->y += size;
    box->h -= size;
    return (SDL_Rect){box->x, box->y - size, box->w, size};
}

SDL_Rect cut_bottom(SDL_Rect *box, int size) {
    SDL_Rect strip = *box;
    *box = cut_top(&strip, strip.h - size);
    return strip;
}

SDL_Rect cut_left(SDL_Rect *box, int size) {
    size = clamp_int(size, 0, max_int(box->w, 0));
    box->x += size;
    box->w -= size;
    return (SDL_Rect){box->x - size, box->y, size, box->h};
}

SDL_Rect cut_right(SDL_Rect *box, int size) {
    SDL_Rect strip = *box;
    *box = cut_left(&strip, strip.w - size);
    return strip;
}

SDL_Rect inset(SDL_Rect box, int x, int y) {
    return (SDL_Rect){box.x + x, box.y + y, max_int(box.w - 2 * x, 0), max_int(box.h - 2 * y, 0)};
}

void ui_pixel_box(Ui *ui, SDL_Rect pixels, Color color) {
    if (pixels.w <= 0 || pixels.h <= 0) return;
    SDL_SetRenderDrawBlendMode(ui->renderer,
                               color >> 24 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(ui->renderer, color >> 16 & 255, color >> 8 & 255, color & 255,
                           255 - (color >> 24));
    SDL_RenderFillRect(ui->renderer, &pixels);
}

void ui_box(Ui *ui, SDL_Rect box, Color color) {
    ui_pixel_box(ui, ui_pixels(ui, box), color);
}

void ui_rounded(Ui *ui, SDL_Rect box, Color color) {
    SDL_Rect pixels = ui_pixels(ui, box);
    for (int corner = (int)lroundf(2 * ui->zoom); corner > 0; corner--) {
        ui_pixel_box(ui, inset(cut_top(&pixels, 1), corner, 0), color);
        ui_pixel_box(ui, inset(cut_bottom(&pixels, 1), corner, 0), color);
    }
    ui_pixel_box(ui, pixels, color);
}

void ui_frame(Ui *ui, SDL_Rect box, int thickness, Color color) {
    SDL_Rect pixels = ui_pixels(ui, box);
    thickness = (int)((float)thickness * ui->zoom);
    ui_pixel_box(ui, cut_top(&pixels, thickness), color);
    ui_pixel_box(ui, cut_bottom(&pixels, thickness), color);
    ui_pixel_box(ui, cut_left(&pixels, thickness), color);
    ui_pixel_box(ui, cut_right(&pixels, thickness), color);
}

void ui_pixel_line(Ui *ui, SDL_FPoint from, SDL_FPoint to, int thickness, Color color) {
    SDL_FPoint way = {to.x - from.x, to.y - from.y};
    int steps = (int)fmaxf(1, fmaxf(fabsf(way.x), fabsf(way.y)));
    for (int step = 0; step <= steps; step++) {
        float share = (float)step / (float)steps;
        SDL_Rect dot = {(int)(from.x + way.x * share) - thickness / 2,
                        (int)(from.y + way.y * share) - thickness / 2, thickness, thickness};
        ui_pixel_box(ui, dot, color);
    }
}

void ui_image(Ui *ui, SDL_Rect box, const uint32_t *pixels, int width, int height) {
    if (!SDL_HasIntersection(&box, &ui->clip)) return;
    SDL_Texture *texture = SDL_CreateTexture(ui->renderer, SDL_PIXELFORMAT_RGB888,
                                             SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_Rect to = ui_pixels(ui, box);
    SDL_UpdateTexture(texture, NULL, pixels, width * (int)sizeof *pixels);
    SDL_RenderCopy(ui->renderer, texture, NULL, &to);
    SDL_DestroyTexture(texture);
}
