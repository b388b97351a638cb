#include "desktop/platform/figure_view.h"

#include "studio/figure/raster.h"

// Strong text stands on its own outline, which is the text drawn a little to each side.
static void draw_text(Graphics *graphics, Rect view, const Figure *figure, const Primitive *text) {
    static const Point SIDES[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    float zoom = (float)view.w / SCREEN_WIDTH;
    SizedFont font = {text->is_strong ? FACE_BOLD : FACE_SANS, roundf(text->width * zoom)};
    if (text->is_monospace) font.face = FACE_MONO;
    TextSlice words = slice_of(text->text);
    Vec2 at = vec2_scale(*figure_points(figure, text), zoom);
    float left = at.x - graphics_text_width(graphics, words, font) * (float)text->alignment / 2;
    Point start = {view.x + (int)lroundf(left),
                   view.y + (int)lroundf(at.y + TEXT_MIDDLE * font.size)};
    int reach = max_int(1, (int)(font.size / 14));
    for (int i = 0; text->is_strong && i < COUNT(SIDES); i++) {
        Point beside = {start.x + reach * SIDES[i].x, start.y + reach * SIDES[i].y};
        graphics_text(graphics, beside, words, font, figure->background);
    }
    graphics_text(graphics, start, words, font, text->color);
}

void figure_draw(Graphics *graphics, Rect view, const Picture *picture, const Figure *figure) {
    Raster raster = {.zoom = view.w / SCREEN_WIDTH};
    raster.pixels = graphics_begin_pixels(graphics, view, &raster.stride);
    if (!raster.pixels) return;
    raster_draw_picture(raster, picture);
    raster_draw_figure(raster, figure);
    graphics_end_pixels(graphics, view);
    for (int i = 0; i < figure_count(figure); i++) {
        const Primitive *primitive = figure_primitive(figure, i);
        if (primitive->kind == PRIMITIVE_TEXT) draw_text(graphics, view, figure, primitive);
    }
}
