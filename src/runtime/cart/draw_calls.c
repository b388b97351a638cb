// The drawing calls of cart.h: from a cart's floats and defaults to the console's whole numbers.
#include "runtime/cart/camera.h"
#include "runtime/cart/current.h"
#include "runtime/cart/escape.h"
#include "runtime/console/print.h"
#include "runtime/console/sprites.h"

#include <stdlib.h>
#include <string.h>

enum { BITMAP_LIMIT = 8192 }; // pixels each way

_Static_assert(BITMAP_BYTES(0, 0) == CANVAS_SPARE_BYTES, "a bitmap must have the spare bytes");

CartPixels cart_pixels;

static Canvas *current_canvas(void) {
    return &current_machine->canvas;
}

static Canvas canvas_of(CartBitmap from) {
    bool usable = from.pixels && from.width > 0 && from.width <= BITMAP_LIMIT && from.height > 0 &&
                  from.height <= BITMAP_LIMIT;
    if (!usable) return (Canvas){.ram = current_ram()};
    return (Canvas){from.pixels,
                    (from.width + 1) / 2,
                    from.width,
                    from.height,
                    (Clip){0, 0, from.width, from.height},
                    current_ram()};
}

// A width or height as a whole number, such that a box from far away still ends where it should.
static int extent(float start, float size) {
    return fabsf(start) < (float)FAR ? whole(size) : whole(start + size) - whole(start);
}

static bool on_screen(void) {
    return current_canvas()->pixels == current_ram() + RAM_SCREEN;
}

// From a place in the world to one on the canvas.
static Vertex seen_at(float x, float y) {
    return (Vertex){x - current_machine->camera.x, y - current_machine->camera.y};
}

static void set_clip(Clip area) {
    current_canvas()->clip = area;
    if (current_machine->observer.notify || current_machine->camera.x != 0 ||
        current_machine->camera.y != 0)
        area = (Clip){0};
    cart_pixels = (CartPixels){(float)area.left,
                               (float)area.top,
                               (float)area.right,
                               (float)area.bottom,
                               current_canvas()->pixels,
                               current_canvas()->stride,
                               current_ram() + RAM_PALETTE_MAP};
}

void cart_camera(float x, float y) {
    current_machine->camera = vec2(isfinite(x) ? floorf(x) : 0, isfinite(y) ? floorf(y) : 0);
    if (x != 0 || y != 0) current_machine->world_camera = current_machine->camera;
    set_clip(current_canvas()->clip);
}

void cart_draw_into(CartBitmap target) {
    *current_canvas() = canvas_of(target);
    set_clip(current_canvas()->clip);
}

void cart_draw_to_screen(void) {
    *current_canvas() =
        canvas_of((CartBitmap){current_ram() + RAM_SCREEN, SCREEN_WIDTH, SCREEN_HEIGHT});
    set_clip(current_machine->now.console.clip);
}

void cart_clip(float x, float y, float w, float h) {
    Clip all = {0, 0, current_canvas()->width, current_canvas()->height};
    Clip area = clip_cut(all, whole(x), whole(y), extent(x, w), extent(y, h));
    set_clip(clip_is_empty(area) ? (Clip){0} : area);
    if (on_screen()) current_machine->now.console.clip = current_canvas()->clip;
}

void cart_clip_reset(void) {
    cart_clip(0, 0, BITMAP_LIMIT, BITMAP_LIMIT);
}

void cart_pal(int color, int drawn_as) {
    nibble_set(current_ram() + RAM_PALETTE_MAP, color & 15, drawn_as);
}

void cart_pal_reset(void) {
    for (int color = 0; color < 16; color++) cart_pal(color, color);
}

void cart_palette(int color, uint32_t rgb) {
    for (int i = 0; i < 3; i++)
        current_ram()[RAM_PALETTE + 3 * (color & 15) + i] = (uint8_t)(rgb >> (16 - 8 * i));
}

int cart_vbank(int bank) {
    return console_select_bank(&current_machine->now.console, bank);
}

void cart_cls(int color) {
    machine_will_draw();
    draw_clear(current_canvas(), color);
    if (!on_screen()) return;
    depth_clear(&current_machine->depth);
    current_machine->shapes.count = current_machine->shapes.point_count = 0;
}

void cart_pix(float x, float y, int color) {
    machine_will_draw();
    Vertex at = seen_at(x, y);
    canvas_plot(current_canvas(), whole(at.x), whole(at.y), canvas_ink(current_canvas(), color));
}

int cart_pix_get(float x, float y) {
    current_machine->reads_screen |= on_screen();
    Vertex at = seen_at(x, y);
    return canvas_get(current_canvas(), whole(at.x), whole(at.y));
}

int cart_bitmap_get(CartBitmap from, float x, float y) {
    Canvas source = canvas_of(from);
    return canvas_get(&source, whole(x), whole(y));
}

void cart_line(float x0, float y0, float x1, float y1, int color) {
    machine_will_draw();
    draw_line(current_canvas(), seen_at(x0, y0), seen_at(x1, y1), color);
}

void cart_rect(float x, float y, float w, float h, int color) {
    machine_will_draw();
    Vertex at = seen_at(x, y);
    draw_box(current_canvas(), whole(at.x), whole(at.y), extent(at.x, w), extent(at.y, h), color);
}

void cart_rectb(float x, float y, float w, float h, int color) {
    machine_will_draw();
    Vertex at = seen_at(x, y);
    draw_frame(current_canvas(), whole(at.x), whole(at.y), extent(at.x, w), extent(at.y, h), color);
}

void cart_elli(float x, float y, float a, float b, int color) {
    machine_will_draw();
    Vertex at = seen_at(x, y);
    draw_ellipse(current_canvas(), whole(at.x), whole(at.y), whole(a), whole(b), color, true);
}

void cart_ellib(float x, float y, float a, float b, int color) {
    machine_will_draw();
    Vertex at = seen_at(x, y);
    draw_ellipse(current_canvas(), whole(at.x), whole(at.y), whole(a), whole(b), color, false);
}

void cart_circ(float x, float y, float radius, int color) {
    cart_elli(x, y, radius, radius, color);
}

void cart_circb(float x, float y, float radius, int color) {
    cart_ellib(x, y, radius, radius, color);
}

void cart_tri(float x1, float y1, float x2, float y2, float x3, float y3, int color) {
    machine_will_draw();
    draw_triangle(current_canvas(),
                  (const Vertex[]){seen_at(x1, y1), seen_at(x2, y2), seen_at(x3, y3)}, color);
}

void cart_trib(float x1, float y1, float x2, float y2, float x3, float y3, int color) {
    cart_line(x1, y1, x2, y2, color);
    cart_line(x2, y2, x3, y3, color);
    cart_line(x3, y3, x1, y1, color);
}

void cart_ttri(const CartTtri *call) {
    machine_will_draw();
    const Console *console = &current_machine->now.console;
    TexturedTriangle triangle = {
        .corners = {seen_at(call->x1, call->y1), seen_at(call->x2, call->y2),
                    seen_at(call->x3, call->y3)},
        .texels = {{call->u1, call->v1}, {call->u2, call->v2}, {call->u3, call->v3}},
        .z = {call->z1, call->z2, call->z3},
        .source = (TextureSource)call->source,
        .keys = key_set(call->colorkey),
        .other_bank = console->other_bank,
        .depth = on_screen() ? &current_machine->depth : NULL,
    };
    draw_textured(current_canvas(), &triangle);
}

void cart_paint(const CartPaint *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    escape_block(); // it allocates
    draw_flood(current_canvas(), whole(at.x), whole(at.y), call->color, call->border);
    escape_unblock();
}

int cart_print(const CartPrint *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    TextStyle style = {call->scale, call->fixed, call->small, .utf8 = true, .color = call->color};
    int width =
        draw_text(current_canvas(), call->text ? call->text : "", whole(at.x), whole(at.y), &style);
    return width;
}

int cart_font(const CartFont *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    TextStyle style = {call->scale,       call->fixed,
                       call->alt,         .keys = key_set(call->colorkey),
                       .cell_w = call->w, .cell_h = call->h};
    int width = draw_sprite_text(current_canvas(), call->text ? call->text : "", whole(at.x),
                                 whole(at.y), &style);
    return width;
}

void cart_spr(const CartSpr *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    machine_check_sheet(call->id);
    Block block = {call->id, call->w, call->h, call->rotate, call->flip, key_set(call->colorkey)};
    draw_block(current_canvas(), &block, whole(at.x), whole(at.y), call->scale);
}

void cart_spr_turned(const CartSprTurned *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    machine_check_sheet(call->id);
    Block block = {call->id, call->w, call->h, .keys = key_set(call->colorkey)};
    draw_block_turned(current_canvas(), &block, at.x, at.y, call->angle, call->scale, call->solid);
}

void cart_map(const CartMap *call) {
    machine_will_draw();
    Vertex at = seen_at(call->sx, call->sy);
    machine_check_sheet(cart_mget(call->x, call->y));
    MapPart part = {whole(call->x), whole(call->y), whole(call->w), whole(call->h),
                    key_set(call->colorkey)};
    draw_map(current_canvas(), &part, whole(at.x), whole(at.y), call->scale);
}

void cart_blit(const CartBlit *call) {
    machine_will_draw();
    Vertex at = seen_at(call->x, call->y);
    Canvas source = canvas_of(call->from);
    int left = whole(call->from_x), top = whole(call->from_y);
    Clip part = {left, top, left + whole(call->w), top + whole(call->h)};
    uint8_t *copy = NULL;
    escape_block();
    if (source.pixels && source.pixels == current_canvas()->pixels) { // into itself
        size_t size = BITMAP_BYTES(source.width, source.height);
        source.pixels = copy = memcpy(allocated(malloc(size)), source.pixels, size);
    }
    draw_canvas(current_canvas(), &source, part, whole(at.x), whole(at.y), key_set(call->colorkey));
    free(copy);
    escape_unblock();
}
