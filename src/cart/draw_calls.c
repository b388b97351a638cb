// The drawing calls of cart.h: from a cart's floats and defaults to the console's whole numbers.
#include "cart/camera.h"
#include "cart/machine.h"
#include "console/print.h"
#include "console/sprites.h"

#include <stdlib.h>
#include <string.h>

enum { BITMAP_LIMIT = 8192 }; // pixels each way

_Static_assert(BITMAP_BYTES(0, 0) == CANVAS_SPARE_BYTES, "a bitmap must have the spare bytes");

CartPixels cart_pixels;

static Canvas *const canvas = &machine.canvas;
static uint8_t *const ram = machine.now.console.ram;

static Canvas canvas_of(CartBitmap from) {
    bool usable = from.pixels && from.width > 0 && from.width <= BITMAP_LIMIT && from.height > 0 &&
                  from.height <= BITMAP_LIMIT;
    if (!usable) return (Canvas){.ram = ram};
    return (Canvas){from.pixels,
                    (from.width + 1) / 2,
                    from.width,
                    from.height,
                    (Clip){0, 0, from.width, from.height},
                    ram};
}

// A width or height as a whole number, such that a box from far away still ends where it should.
static int extent(float start, float size) {
    return fabsf(start) < (float)FAR ? whole(size) : whole(start + size) - whole(start);
}

static bool on_screen(void) {
    return canvas->pixels == ram + RAM_SCREEN;
}

// From a place in the world to one on the canvas.
static Point seen_at(float x, float y) {
    return (Point){x - machine.camera.x, y - machine.camera.y};
}

static void set_clip(Clip area) {
    canvas->clip = area;
    if (machine.after_draw || machine.camera.x != 0 || machine.camera.y != 0) area = (Clip){0};
    cart_pixels =
        (CartPixels){(float)area.left, (float)area.top, (float)area.right,    (float)area.bottom,
                     canvas->pixels,   canvas->stride,  ram + RAM_PALETTE_MAP};
}

void cart_camera(float x, float y) {
    machine.camera = vec2(isfinite(x) ? floorf(x) : 0, isfinite(y) ? floorf(y) : 0);
    set_clip(canvas->clip);
}

void cart_draw_into(CartBitmap target) {
    *canvas = canvas_of(target);
    set_clip(canvas->clip);
}

void cart_draw_to_screen(void) {
    *canvas = canvas_of((CartBitmap){ram + RAM_SCREEN, SCREEN_WIDTH, SCREEN_HEIGHT});
    set_clip(machine.now.console.clip);
}

void cart_clip(float x, float y, float w, float h) {
    Clip all = {0, 0, canvas->width, canvas->height};
    Clip area = clip_cut(all, whole(x), whole(y), extent(x, w), extent(y, h));
    set_clip(clip_is_empty(area) ? (Clip){0} : area);
    if (on_screen()) machine.now.console.clip = canvas->clip;
}

void cart_clip_reset(void) {
    cart_clip(0, 0, BITMAP_LIMIT, BITMAP_LIMIT);
}

void cart_pal(int color, int drawn_as) {
    nibble_set(ram + RAM_PALETTE_MAP, color & 15, drawn_as);
}

void cart_pal_reset(void) {
    for (int color = 0; color < 16; color++) cart_pal(color, color);
}

void cart_palette(int color, uint32_t rgb) {
    for (int i = 0; i < 3; i++)
        ram[RAM_PALETTE + 3 * (color & 15) + i] = (uint8_t)(rgb >> (16 - 8 * i));
}

int cart_vbank(int bank) {
    return console_select_bank(&machine.now.console, bank);
}

void cart_cls(int color) {
    draw_clear(canvas, color);
    if (on_screen()) depth_clear(&machine.depth);
    machine_drew();
}

void cart_pix(float x, float y, int color) {
    Point at = seen_at(x, y);
    canvas_plot(canvas, whole(at.x), whole(at.y), canvas_ink(canvas, color));
    machine_drew();
}

int cart_pix_get(float x, float y) {
    Point at = seen_at(x, y);
    return canvas_get(canvas, whole(at.x), whole(at.y));
}

int cart_bitmap_get(CartBitmap from, float x, float y) {
    Canvas source = canvas_of(from);
    return canvas_get(&source, whole(x), whole(y));
}

void cart_line(float x0, float y0, float x1, float y1, int color) {
    draw_line(canvas, seen_at(x0, y0), seen_at(x1, y1), color);
    machine_drew();
}

void cart_rect(float x, float y, float w, float h, int color) {
    Point at = seen_at(x, y);
    draw_box(canvas, whole(at.x), whole(at.y), extent(at.x, w), extent(at.y, h), color);
    machine_drew();
}

void cart_rectb(float x, float y, float w, float h, int color) {
    Point at = seen_at(x, y);
    draw_frame(canvas, whole(at.x), whole(at.y), extent(at.x, w), extent(at.y, h), color);
    machine_drew();
}

void cart_elli(float x, float y, float a, float b, int color) {
    Point at = seen_at(x, y);
    draw_ellipse(canvas, whole(at.x), whole(at.y), whole(a), whole(b), color, true);
    machine_drew();
}

void cart_ellib(float x, float y, float a, float b, int color) {
    Point at = seen_at(x, y);
    draw_ellipse(canvas, whole(at.x), whole(at.y), whole(a), whole(b), color, false);
    machine_drew();
}

void cart_circ(float x, float y, float radius, int color) {
    cart_elli(x, y, radius, radius, color);
}

void cart_circb(float x, float y, float radius, int color) {
    cart_ellib(x, y, radius, radius, color);
}

void cart_tri(float x1, float y1, float x2, float y2, float x3, float y3, int color) {
    draw_triangle(canvas, (const Point[]){seen_at(x1, y1), seen_at(x2, y2), seen_at(x3, y3)},
                  color);
    machine_drew();
}

void cart_trib(float x1, float y1, float x2, float y2, float x3, float y3, int color) {
    cart_line(x1, y1, x2, y2, color);
    cart_line(x2, y2, x3, y3, color);
    cart_line(x3, y3, x1, y1, color);
}

void cart_ttri(const CartTtri *call) {
    const Console *console = &machine.now.console;
    TexturedTriangle triangle = {
        .corners = {seen_at(call->x1, call->y1), seen_at(call->x2, call->y2),
                    seen_at(call->x3, call->y3)},
        .texels = {{call->u1, call->v1}, {call->u2, call->v2}, {call->u3, call->v3}},
        .z = {call->z1, call->z2, call->z3},
        .source = (TextureSource)call->source,
        .keys = key_set(call->colorkey),
        .other_bank = console->other_bank,
        .depth = on_screen() ? &machine.depth : NULL,
    };
    draw_textured(canvas, &triangle);
    machine_drew();
}

void cart_paint(const CartPaint *call) {
    Point at = seen_at(call->x, call->y);
    machine_enter_host(); // it allocates
    draw_flood(canvas, whole(at.x), whole(at.y), call->color, call->border);
    machine_leave_host();
    machine_drew();
}

int cart_print(const CartPrint *call) {
    Point at = seen_at(call->x, call->y);
    TextStyle style = {call->scale, call->fixed, call->small, .utf8 = true, .color = call->color};
    int width = draw_text(canvas, call->text ? call->text : "", whole(at.x), whole(at.y), &style);
    machine_drew();
    return width;
}

int cart_font(const CartFont *call) {
    Point at = seen_at(call->x, call->y);
    TextStyle style = {call->scale,       call->fixed,
                       call->alt,         .keys = key_set(call->colorkey),
                       .cell_w = call->w, .cell_h = call->h};
    int width =
        draw_sprite_text(canvas, call->text ? call->text : "", whole(at.x), whole(at.y), &style);
    machine_drew();
    return width;
}

void cart_spr(const CartSpr *call) {
    Point at = seen_at(call->x, call->y);
    Block block = {call->id, call->w, call->h, call->rotate, call->flip, key_set(call->colorkey)};
    draw_block(canvas, &block, whole(at.x), whole(at.y), call->scale);
    machine_drew();
}

void cart_spr_turned(const CartSprTurned *call) {
    Point at = seen_at(call->x, call->y);
    Block block = {call->id, call->w, call->h, .keys = key_set(call->colorkey)};
    draw_block_turned(canvas, &block, at.x, at.y, call->angle, call->scale, call->solid);
    machine_drew();
}

void cart_map(const CartMap *call) {
    Point at = seen_at(call->sx, call->sy);
    MapPart part = {whole(call->x), whole(call->y), whole(call->w), whole(call->h),
                    key_set(call->colorkey)};
    draw_map(canvas, &part, whole(at.x), whole(at.y), call->scale);
    machine_drew();
}

void cart_blit(const CartBlit *call) {
    Point at = seen_at(call->x, call->y);
    Canvas source = canvas_of(call->from);
    int left = whole(call->from_x), top = whole(call->from_y);
    Clip part = {left, top, left + whole(call->w), top + whole(call->h)};
    uint8_t *copy = NULL;
    machine_enter_host();
    if (source.pixels && source.pixels == canvas->pixels) { // into itself
        size_t size = BITMAP_BYTES(source.width, source.height);
        source.pixels = copy = memcpy(allocated(malloc(size)), source.pixels, size);
    }
    draw_canvas(canvas, &source, part, whole(at.x), whole(at.y), key_set(call->colorkey));
    free(copy);
    machine_leave_host();
    machine_drew();
}
