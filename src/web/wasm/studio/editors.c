// The editors of sprites, the map, effects and music, on a canvas.
#include "runtime/console/sheet.h"
#include "studio/editors/asset_pane.h"
#include "studio/project/sheet_image.h"
#include "studio/session/pacer.h"
#include "web/wasm/studio/canvas.h"
#include "web/wasm/web.h"

#include <stdlib.h>

static Ui ui;

// ---- Graphics. There is one canvas, so the handle is not needed.

void graphics_clip(Graphics *graphics, Rect box) {
    (void)graphics;
    canvas_clip(box.x, box.y, box.w, box.h);
}

void graphics_fill(Graphics *graphics, Rect box, Color color) {
    (void)graphics;
    if (box.w > 0 && box.h > 0) canvas_fill(box.x, box.y, box.w, box.h, color);
}

void graphics_blit(Graphics *graphics, Rect box, const uint32_t *pixels, Point size) {
    (void)graphics;
    if (size.x > 0 && size.y > 0) canvas_blit(box.x, box.y, box.w, box.h, pixels, size.x, size.y);
}

void graphics_text(Graphics *graphics, Point at, TextSlice text, SizedFont font, Color color) {
    (void)graphics;
    canvas_text(at.x, at.y, text.start, text.length, font.face, font.size, color);
}

float graphics_text_width(Graphics *graphics, TextSlice text, SizedFont font) {
    (void)graphics;
    return canvas_text_width(text.start, text.length, font.face, font.size);
}

// ---- The editors' host

// If another tab has changed a document too, that tab's version is kept as a backup. A file that
// another tab has deleted stays so.
static void save(void) {
    const Project *project = &web.session->project;
    for (int i = 0; i < project->count; i++) {
        Document *document = project->documents[i];
        LoadError error;
        if (document->is_deleted || !document_is_modified(document)) continue;
        if (document_resolve(document, KEEP_TEXT, &error)) document_save(document, &error);
    }
}

static void show_tab(void *unused, Tab tab) {
    (void)unused;
    canvas_show_tab(tab);
}

static void release_keys(void *unused) {
    (void)unused;
    devices_release(&web.devices);
}

static void import_png(void *unused) {
    (void)unused;
    canvas_import_sheet();
}

static void ask_name(void *unused, const char *title, const char *old) {
    (void)unused;
    canvas_ask_name(title, old);
}

static void export_png(void *unused, const uint8_t *ram) {
    (void)unused;
    static uint32_t pixels[SHEET_HEIGHT][SHEET_WIDTH];
    for (int y = 0; y < SHEET_HEIGHT; y++) {
        for (int x = 0; x < SHEET_WIDTH; x++) {
            const uint8_t *color =
                &ram[RAM_PALETTE + 3 * nibble_get(ram + RAM_SPRITES, sheet_nibble(x, y))];
            pixels[y][x] = (uint32_t)color[0] << 16 | (uint32_t)color[1] << 8 | color[2];
        }
    }
    canvas_export_sheet(pixels[0], SHEET_WIDTH, SHEET_HEIGHT);
}

static void play_frame(void *unused, const uint8_t *ram) {
    (void)unused;
    host_play_sound(ram);
}

static const char *no_key(void *unused) {
    (void)unused;
    return NULL;
}

// Every cart here can be edited, so there is no `edit_copy`.
static AssetPane *the_pane(void) {
    static const EditorHost HOST = {.show_tab = show_tab,
                                    .release_keys = release_keys,
                                    .import_png = import_png,
                                    .ask_name = ask_name,
                                    .export_png = export_png,
                                    .play_frame = play_frame,
                                    .save_key = no_key,
                                    .edit_key = no_key};
    static AssetPane *pane;
    if (!pane) ui_open(&ui, NULL, NULL);
    if (!pane) pane = asset_pane_open(HOST, web.session, &ui, NULL);
    return pane;
}

// ---- For the page

// Call it at each frame, with the time in seconds. It saves each finished stroke, and gives true if
// the editor has moved by itself.
FOR_PAGE("web_editors_update") bool web_editors_update(Tab tab, double now) {
    static Pacer pacer;
    AssetPane *pane = the_pane();
    asset_pane_update(pane, tab, now, pacer_frames_due(&pacer, now));
    web.session->is_muted = pane->has_speaker;
    if (!web.session->is_in_a_stroke) save();
    return pane->needs_drawing;
}

// The sizes are in the canvas's pixels; the last is the width of a character of code.
FOR_PAGE("web_editors_draw")
void web_editors_draw(int width, int height, int cell_pixels, bool is_touch) {
    AssetPane *pane = the_pane();
    pane->hides_keys = is_touch;
    ui_begin(&ui, (Point){width, height}, cell_pixels);
    Rect all = {0, 0, ui.width, ui.height};
    ui_box(&ui, all, PAGE);
    if (is_asset_tab(pane->focus.tab)) asset_pane_draw(pane, all);
}

// `count` is the clicks of a press, or the notches of the wheel.
FOR_PAGE("web_editors_pointer")
void web_editors_pointer(UiEventKind kind, float x, float y, PointerButton button, int count,
                         bool shift, bool is_touch) {
    if (ui.zoom == 0) return;
    ui.pointer = (Point){(int)floorf(x / ui.zoom), (int)floorf(y / ui.zoom)};
    UiEvent event = {.kind = kind, .button = button, .shift = shift, .is_touch = is_touch};
    *(kind == UI_WHEEL ? &event.wheel : &event.clicks) = count;
    ui_dispatch(&ui, event);
}

// Gives false if the key is left for the browser.
FOR_PAGE("web_editors_key")
bool web_editors_key(int scancode, bool ctrl, bool shift, bool repeats) {
    int key = KEY_COUNT - 1;
    while (key > 0 && scancode_of_key(key) != scancode) key--;
    return asset_pane_handle_key(the_pane(), (KeyPress){key, ctrl, shift, repeats});
}

FOR_PAGE("web_editors_focus") void web_editors_focus(bool has_focus) {
    asset_pane_set_focus(the_pane(), has_focus);
}

FOR_PAGE("web_editors_have_focus") bool web_editors_have_focus(void) {
    return the_pane()->has_focus;
}

FOR_PAGE("web_editors_rename") void web_editors_rename(const char *name) {
    asset_pane_rename(the_pane(), name);
}

// Puts a PNG file into the sheet, whose tab must be open. Gives an error, or "".
FOR_PAGE("web_editors_import")
const char *web_editors_import(const char *name, const char *file, size_t size) {
    static LoadError error;
    if (pane_problem(the_pane())) return pane_problem(the_pane());
    Image image = sheet_image_decode(name, (Bytes){file, size}, &error);
    if (!image.rgba) return error.message;
    asset_pane_import(the_pane(), image);
    free(image.rgba);
    return "";
}
