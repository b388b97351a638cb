// The Sprites tab: the sheet, a canvas of it to draw on, the palette, flags and previews.
#include "runtime/console/sheet.h"
#include "studio/editors/art/painting.h"
#include "studio/project/sheet_image.h"
#include "studio/storage/notice.h"
#include "toolbox/angle.h"

#include <math.h>
#include <string.h>

enum { SMALLEST_CANVAS = 8, LARGEST_CANVAS = 64 }; // pixels
enum { CANVAS_W = 384, COMPACT_CANVAS_W = 256, PREVIEW_W = 96, SWATCH_H = 26 };
enum { PALETTE_AND_FLAGS_H = 2 * MARGIN + SWATCH_H + 2 * GAP + LABEL_H + TOOLBAR_H };
enum { LONGEST_ANIMATION = 8 };

static const double FRAMES_A_SECOND = 6;  // of the animated preview
static const double RADIANS_A_SECOND = 1; // of the turning one

static int color_of(const AssetPane *pane) {
    return pane->sprites.painter.brush.cells[0];
}

static int canvas_size(const AssetPane *pane) {
    return pane->sprites.painter.bounds.w;
}

// ---- Commands

// Moves the canvas to a column and a row of sprites, as far as it fits there.
static void place_canvas(AssetPane *pane, int column, int row, int size) {
    Painter *painter = &pane->sprites.painter;
    Rect old = painter->bounds;
    Rect canvas = {clamp_int(8 * column, 0, SHEET_WIDTH - size),
                   clamp_int(8 * row, 0, SHEET_HEIGHT - size), size, size};
    pane->focus.sprite = canvas.y / 8 * 16 + canvas.x / 8;
    if (canvas.x == old.x && canvas.y == old.y && size == old.w) return;
    painter_deselect(painter);
    painter->bounds = canvas;
    painter->cursor = (Point){canvas.x + min_int(painter->cursor.x - old.x, size - 1),
                              canvas.y + min_int(painter->cursor.y - old.y, size - 1)};
}

void sprite_editor_show(AssetPane *pane, Rect part) {
    int size = canvas_size(pane);
    while (size < LARGEST_CANVAS && size < max_int(part.w, part.h)) size *= 2;
    place_canvas(pane, part.x / 8, part.y / 8, size);
}

static void move_canvas(AssetPane *pane, int button) {
    Point step = arrow_step(button);
    int sprites = canvas_size(pane) / 8;
    place_canvas(pane, pane->focus.sprite % 16 + step.x * sprites,
                 pane->focus.sprite / 16 + step.y * sprites, canvas_size(pane));
}

static void resize_canvas(AssetPane *pane, int step) {
    int size = step > 0 ? canvas_size(pane) * 2 : canvas_size(pane) / 2;
    place_canvas(pane, pane->focus.sprite % 16, pane->focus.sprite / 16,
                 clamp_int(size, SMALLEST_CANVAS, LARGEST_CANVAS));
}

static void change_color(AssetPane *pane, int step) {
    painter_set_brush(&pane->sprites.painter, wrap_int(color_of(pane) + step, 16));
}

static void change_frames(AssetPane *pane, int step) {
    pane->sprites.frames = clamp_int(pane->sprites.frames + step, 2, LONGEST_ANIMATION);
}

static void transform(AssetPane *pane, int how) {
    painter_transform(&pane->sprites.painter, pane_ram(pane), (Transform)how);
}

// All sprites on the canvas follow the first.
static void toggle_flag(AssetPane *pane, int flag) {
    uint8_t *flags = pane_ram(pane) + RAM_FLAGS + pane->focus.sprite;
    int bit = ~flags[0] & 1 << flag;
    int sprites = canvas_size(pane) / 8;
    for (int i = 0; i < sprites * sprites; i++) {
        uint8_t *own = flags + i / sprites * 16 + i % sprites;
        *own = (uint8_t)((*own & ~(1 << flag)) | bit);
    }
}

static void import_png(AssetPane *pane, int unused) {
    (void)unused;
    pane->host.import_png(pane->host.context);
}

static void export_png(AssetPane *pane, int unused) {
    (void)unused;
    static uint8_t ram[RAM_SIZE];
    memcpy(ram, pane_view(pane), RAM_SIZE);
    memcpy(ram + RAM_PALETTE, pane_palette(pane), PALETTE_BYTES);
    pane->host.export_png(pane->host.context, ram);
}

void asset_pane_import(AssetPane *pane, Image image) {
    painter_deselect(&pane->sprites.painter);
    Rect canvas = pane->sprites.painter.bounds;
    Rect part = {min_int(canvas.x, (SHEET_WIDTH - image.width) / 8 * 8),
                 min_int(canvas.y, (SHEET_HEIGHT - image.height) / 8 * 8), image.width,
                 image.height};
    memmove(pane_ram(pane) + RAM_PALETTE, pane_palette(pane), PALETTE_BYTES);
    int merged = sheet_image_paste(image, pane_ram(pane), part.x, part.y);
    sprite_editor_show(pane, part);
    if (pane_problem(pane) || !program_is_editable(pane->session->program)) return;
    notify("The picture has replaced %d by %d sprites, from sprite %d on. Undo brings them back.",
           (part.w + 7) / 8, (part.h + 7) / 8, part.y / 8 * 16 + part.x / 8);
    if (merged)
        notify("The palette had no room for %d of its colours, which got the nearest.", merged);
}

static const Command COMMANDS[] = {
    {"Canvas", resize_canvas, -1, KEY_MINUS},
    {"Canvas", resize_canvas, 1, KEY_EQUALS},
    {"Colour", change_color, -1, KEY_LEFTBRACKET},
    {"Colour", change_color, 1, KEY_RIGHTBRACKET},
    {"Frames", change_frames, -1, KEY_COMMA},
    {"Frames", change_frames, 1, KEY_PERIOD},
    {"Sprite", move_canvas, UP, WITH_SHIFT | KEY_UP},
    {"Sprite", move_canvas, DOWN, WITH_SHIFT | KEY_DOWN},
    {"Sprite", move_canvas, LEFT, WITH_SHIFT | KEY_LEFT},
    {"Sprite", move_canvas, RIGHT, WITH_SHIFT | KEY_RIGHT},
    {"Mirror", transform, FLIP_HORIZONTAL, KEY_H},
    {"Flip", transform, FLIP_VERTICAL, KEY_V},
    {"Rotate", transform, ROTATE_CLOCKWISE, KEY_R},
    {"Import PNG", import_png, 0, KEY_N},
    {"Export PNG", export_png, 0, KEY_U},
    {"0", toggle_flag, 0, KEY_0},
    {"1", toggle_flag, 1, KEY_1},
    {"2", toggle_flag, 2, KEY_2},
    {"3", toggle_flag, 3, KEY_3},
    {"4", toggle_flag, 4, KEY_4},
    {"5", toggle_flag, 5, KEY_5},
    {"6", toggle_flag, 6, KEY_6},
    {"7", toggle_flag, 7, KEY_7},
    {0},
};

static void open_editor(AssetPane *pane) {
    Painter *painter = &pane->sprites.painter;
    painter->layer = LAYER_SHEET;
    painter->bounds = (Rect){0, 0, SMALLEST_CANVAS, SMALLEST_CANVAS};
    painter_set_brush(painter, 15);
    pane->sprites.frames = 2;
}

// The canvas begins on the first sprite that is not blank.
static void begin(AssetPane *pane) {
    const uint8_t *sprites = pane_view(pane) + RAM_SPRITES;
    int id = 0;
    while (id < SPRITE_COUNT && bytes_are_zero(sprites + id * SPRITE_BYTES, SPRITE_BYTES)) id++;
    pane->focus.sprite = id % SPRITE_COUNT;
}

// Undoing may have chosen another sprite, and the previews move.
static void update(AssetPane *pane) {
    place_canvas(pane, pane->focus.sprite % 16, pane->focus.sprite / 16, canvas_size(pane));
    pane->needs_drawing = true;
}

// ---- The pointer

static void on_canvas(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    Rect canvas = pane->sprites.painter.bounds;
    painting_point(pane, event,
                   (Point){canvas.x + event->at.x * canvas.w / event->box.w,
                           canvas.y + event->at.y * canvas.h / event->box.h});
}

static void on_sheet(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    int id = sheet_sprite_at(event, SHEET_HEIGHT / 8);
    place_canvas(pane, id % 16, id / 16, canvas_size(pane));
}

static void on_swatch(void *context, const UiEvent *event) {
    Painter *painter = &pane_touched(context, event)->sprites.painter;
    painter_set_brush(painter, event->value);
    if (painter->tool == TOOL_PICK) painter->tool = TOOL_PENCIL;
}

// The value is 0, 1 or 2 for red, green or blue.
static void on_mix(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    uint8_t *colors = pane_ram(pane) + RAM_PALETTE;
    memmove(colors, pane_palette(pane), PALETTE_BYTES);
    colors[3 * color_of(pane) + event->value] = (uint8_t)lroundf(event->share * 255);
}

// ---- Drawing

static void draw_canvas(const AssetPane *pane, Ui *ui, Rect box) {
    const Painter *painter = &pane->sprites.painter;
    Rect canvas = painter->bounds;
    CellView view = {.size = box.w / canvas.w};
    view.origin = (Point){box.x - canvas.x * view.size, box.y - canvas.y * view.size};
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    sheet_draw(pane, ui, box, canvas);
    for (int i = 1; i < canvas.w; i++) {
        if (i % 8 && view.size < 10) continue;
        Color color = faded(DIM, i % 8 ? 220 : 140);
        ui_box(ui, (Rect){box.x + i * view.size, box.y, 1, box.h}, color);
        ui_box(ui, (Rect){box.x, box.y + i * view.size, box.w, 1}, color);
    }
    ui_region(ui, box, "canvas", UI_PRESS | UI_DRAG | UI_RELEASE | UI_HOVER,
              (UiCallback){on_canvas, 0});
    Rect unclipped = ui_clip(ui, inset(box, -2, -2));
    painting_draw_marks(painter, ui, view);
    ui_unclip(ui, unclipped);
}

static void draw_palette(const AssetPane *pane, Ui *ui, Rect *box) {
    static const char *const PARTS[3] = {"red", "green", "blue"};
    static const Color PART_COLORS[3] = {BAD, GOOD, SKY};
    const uint8_t *colors = pane_shown_palette(pane);
    Rect row = cut_top(box, SWATCH_H);
    int width = row.w / 16;
    for (int color = 0; color < 16; color++) {
        Rect swatch = {row.x + color * width, row.y, width, row.h};
        const uint8_t *rgb = colors + 3 * color;
        bool is_light = 3 * rgb[0] + 6 * rgb[1] + rgb[2] > 10 * 120;
        ui_box(ui, swatch, palette_rgb(colors, color));
        ui_centred_label(ui, swatch, temp_text("%d", color), is_light ? DEEP : INK, MONO);
        ui_region(ui, swatch, temp_text("colour %d", color), UI_PRESS,
                  (UiCallback){on_swatch, color});
    }
    ui_frame(ui, inset((Rect){row.x, row.y, 16 * width, row.h}, -1, -1), 1, RAISED);
    draw_outline(ui, (Rect){row.x + color_of(pane) * width, row.y, width, row.h}, INK);

    cut_top(box, GAP);
    row = cut_top(box, LABEL_H);
    ui_label(ui, cut_left(&row, 18 * CELL_W),
             temp_text("Colour %d  #%06x", color_of(pane), palette_rgb(colors, color_of(pane))),
             DIM, NORMAL);
    width = row.w / 3;
    for (int part = 0; part < 3; part++) {
        ui_slider(ui, inset(cut_left(&row, width), 2, 0), PARTS[part],
                  (float)colors[3 * color_of(pane) + part] / 255, PART_COLORS[part],
                  (UiCallback){on_mix, part});
    }
}

typedef enum { TILED, ANIMATED, TURNING, PREVIEWS } Preview;

// The frames of an animation follow each other along the sheet.
static Rect nth_frame(Rect canvas, int frame) {
    int left = canvas.x + frame * canvas.w;
    return (Rect){left, canvas.y + left / SHEET_WIDTH * canvas.h, canvas.w, canvas.h};
}

static bool is_blank(const SheetColors *sheet, Rect part) {
    for (int i = 0; i < part.w * part.h; i++) {
        if (sheet_color_at(sheet, part.x + i % part.w, part.y + i / part.w) != sheet->colors[0])
            return false;
    }
    return true;
}

// Blank frames at the end are left out, or a lone sprite would flash.
static Rect present_frame(const AssetPane *pane, const SheetColors *sheet) {
    Rect canvas = pane->sprites.painter.bounds;
    int frames = pane->sprites.frames;
    while (frames > 1 && is_blank(sheet, nth_frame(canvas, frames - 1))) frames--;
    return nth_frame(canvas, wrap_int((int64_t)(pane->now * FRAMES_A_SECOND), frames));
}

// At a place from the top left of a part of the sheet.
static uint32_t preview_color(const SheetColors *sheet, Rect part, bool repeats, Vec2 at) {
    int x = (int)floorf(at.x);
    int y = (int)floorf(at.y);
    if (!repeats && (x < 0 || y < 0 || x >= part.w || y >= part.h)) return sheet->colors[0];
    return sheet_color_at(sheet, part.x + wrap_int(x, part.w), part.y + wrap_int(y, part.h));
}

static void draw_preview(const AssetPane *pane, Ui *ui, Rect box, Preview preview) {
    static uint32_t pixels[9 * LARGEST_CANVAS * LARGEST_CANVAS];
    SheetColors sheet = sheet_colors(pane);
    Rect part = preview == ANIMATED ? present_frame(pane, &sheet) : pane->sprites.painter.bounds;
    float half = (float)canvas_size(pane) / 2;
    int size = preview == TILED ? 3 * canvas_size(pane) : 3 * canvas_size(pane) / 2;
    float angle = preview == TURNING ? (float)fmod(pane->now * RADIANS_A_SECOND, 2 * PI) : 0;
    Vec2 across = vec2_rotate(vec2(1, 0), -angle);
    Vec2 down = vec2_rotate(vec2(0, 1), -angle);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++) {
            Vec2 at = vec2_add(vec2_scale(across, (float)(2 * x + 1 - size) / 2),
                               vec2_scale(down, (float)(2 * y + 1 - size) / 2));
            pixels[y * size + x] =
                preview_color(&sheet, part, preview == TILED, vec2_add(at, vec2(half, half)));
        }
    }
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    ui_image(ui, box, pixels, size, size);
}

// They stand beneath each other, or side by side in a box that is wide.
static void draw_previews(const AssetPane *pane, Ui *ui, Rect box) {
    static const char *const NAMES[PREVIEWS] = {"Tiled", "Animated", "Turning"};
    bool is_row = box.w > box.h;
    for (Preview preview = 0; preview < PREVIEWS; preview++) {
        Rect place = is_row ? cut_left(&box, PREVIEW_W + MARGIN)
                            : cut_top(&box, PREVIEW_W + 2 * LABEL_H + GAP);
        ui_label(ui, cut_top(&place, LABEL_H), NAMES[preview], DIM, NORMAL);
        Rect picture = {place.x, place.y, PREVIEW_W, PREVIEW_W};
        draw_preview(pane, ui, picture, preview);
        ui_region(ui, picture, NAMES[preview], 0, (UiCallback){0});
    }
}

static void draw_sheet(const AssetPane *pane, Ui *ui, Rect box) {
    int scale = box.w / SHEET_WIDTH;
    ui_label(ui, cut_top(&box, LABEL_H), "Sheet", DIM, NORMAL);
    box.h = scale * SHEET_HEIGHT;
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    sheet_draw(pane, ui, box, (Rect){0, 0, SHEET_WIDTH, SHEET_HEIGHT});
    ui_box(ui, (Rect){box.x, box.y + box.h / 2, box.w, 1}, RAISED); // the map uses those above
    ui_region(ui, box, "sheet", UI_PRESS | UI_DRAG, (UiCallback){on_sheet, 0});
    draw_outline(ui, cells_box((CellView){{box.x, box.y}, scale}, pane->sprites.painter.bounds),
                 INK);
}

static void draw_toolbars(const AssetPane *pane, Ui *ui, Rect *box) {
    Toolbar bar = toolbar_begin(pane, ui, box);
    painting_draw_tools(&bar);
    bar = toolbar_begin(pane, ui, box);
    toolbar_stepper(&bar, resize_canvas, temp_text("%2d", canvas_size(pane)));
    toolbar_buttons(&bar, transform, 0);
    toolbar_gap(&bar);
    toolbar_stepper(&bar, change_frames, temp_text("%d", pane->sprites.frames));
    toolbar_buttons(&bar, import_png, 0);
    toolbar_buttons(&bar, export_png, 0);
}

static void draw_canvas_with_heading(const AssetPane *pane, Ui *ui, Rect *box) {
    const Painter *painter = &pane->sprites.painter;
    Point at = painter->cursor;
    Rect heading = cut_top(box, LABEL_H);
    const char *place =
        temp_text("%d, %d: colour %d", at.x - painter->bounds.x, at.y - painter->bounds.y,
                  nibble_get(pane_view(pane) + RAM_SPRITES, sheet_nibble(at.x, at.y)));
    ui_label_at_right(ui, &heading, place, DIM, NORMAL);
    ui_label(ui, heading, temp_text("Sprite %d", pane->focus.sprite), ACCENT, STRONG);
    draw_canvas(pane, ui, cut_top(box, box->w));
}

static void draw_palette_and_flags(const AssetPane *pane, Ui *ui, Rect box) {
    cut_top(&box, MARGIN);
    draw_palette(pane, ui, &box);
    cut_top(&box, MARGIN);
    Toolbar bar = toolbar_begin(pane, ui, &box);
    toolbar_label(&bar, "Flags");
    toolbar_buttons(&bar, toggle_flag, pane_view(pane)[RAM_FLAGS + pane->focus.sprite]);
}

// In a low window the palette moves from beneath the canvas to its side.
static void draw_compact(const AssetPane *pane, Ui *ui, Rect box) {
    draw_sheet(pane, ui, cut_right(&box, SHEET_WIDTH));
    Rect left = cut_left(&box, COMPACT_CANVAS_W);
    draw_canvas_with_heading(pane, ui, &left);
    box = inset(box, MARGIN, 0);
    draw_previews(pane, ui, cut_top(&box, LABEL_H + PREVIEW_W));
    draw_palette_and_flags(pane, ui, box);
}

static int height_for_canvas(Rect box) {
    return box.h - LABEL_H - PALETTE_AND_FLAGS_H;
}

static void draw_full(const AssetPane *pane, Ui *ui, Rect box) {
    bool is_roomy = box.w >= CANVAS_W + PREVIEW_W + 2 * (SHEET_WIDTH + MARGIN) &&
                    box.h >= LABEL_H + 2 * SHEET_HEIGHT;
    draw_sheet(pane, ui, cut_right(&box, is_roomy ? 2 * SHEET_WIDTH : SHEET_WIDTH));
    int room = min_int(box.w - PREVIEW_W - 2 * MARGIN, height_for_canvas(box));
    Rect left = cut_left(&box, min_int(room, CANVAS_W) / LARGEST_CANVAS * LARGEST_CANVAS);
    if (left.w <= 0) return;
    draw_previews(pane, ui, inset(box, (box.w - PREVIEW_W) / 2, 0));
    draw_canvas_with_heading(pane, ui, &left);
    draw_palette_and_flags(pane, ui, left);
}

static void draw_narrow(const AssetPane *pane, Ui *ui, Rect box) {
    Rect top = cut_top(&box, LABEL_H + COMPACT_CANVAS_W);
    Rect canvas = cut_left(&top, COMPACT_CANVAS_W);
    draw_canvas_with_heading(pane, ui, &canvas);
    draw_palette_and_flags(pane, ui, cut_top(&box, PALETTE_AND_FLAGS_H));
    draw_sheet(pane, ui, cut_left(&box, 2 * SHEET_WIDTH));
    draw_previews(pane, ui, inset(box, (box.w - PREVIEW_W) / 2, 0));
}

static void draw(const AssetPane *pane, Ui *ui, Rect box) {
    draw_toolbars(pane, ui, &box);
    if (is_narrow(box)) {
        draw_narrow(pane, ui, box);
    } else if (height_for_canvas(box) < COMPACT_CANVAS_W + LARGEST_CANVAS) {
        draw_compact(pane, ui, box);
    } else {
        draw_full(pane, ui, box);
    }
}

static const KeyHint HINTS[] = {
    {"Right click", "pick"},
    {"[ ]", "colour"},
    {"- =", "canvas"},
    {", .", "frames"},
    {"0 to 7", "flags"},
    {"Delete", "clear"},
    {"Ctrl+X", "cut"},
    {"Ctrl+A", "select all"},
    {"Arrows", "cursor"},
    {"Space", "use the tool"},
    {"Shift+arrows", "next sprite"},
    {"Ctrl+arrows", "move"},
    {0},
};

const AssetEditor SPRITE_EDITOR = {.smallest = {760, 340},
                                   .narrow_height = 1040,
                                   .commands = COMMANDS,
                                   .shared_commands = PAINTING_COMMANDS,
                                   .hints = HINTS,
                                   .open = open_editor,
                                   .begin = begin,
                                   .update = update,
                                   .draw = draw,
                                   .copy = painting_copy,
                                   .paste = painting_paste};
