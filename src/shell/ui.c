#include "shell/ui.h"

#include "formats/font_file.h"
#include "cart/built_in.h"

enum { FULL_WIDTH = 1280, FULL_HEIGHT = 720, PADDING = 7, WHEEL_STEP = 3 * CELL_H };

void ui_open(Ui *ui, SDL_Renderer *renderer) {
    static const char PATH[] = "assets/fonts/reader.font";
    Font letters = {0};
    LoadError error;
    TextReader reader = text_open(PATH, embedded_file(PATH).data, &error);
    load_font(&reader, &letters);

    uint32_t pixels[CELL_H][FONT_GLYPHS * 8];
    for (int y = 0; y < CELL_H; y++) {
        for (int x = 0; x < FONT_GLYPHS * 8; x++)
            pixels[y][x] = letters.rows[x / 8][y] >> x % 8 & 1 ? 0xFFFFFFFF : 0;
    }
    *ui = (Ui){.renderer = renderer, .zoom = 1, .pointer = {-1, -1}};
    ui->glyphs = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                   FONT_GLYPHS * 8, CELL_H);
    SDL_UpdateTexture(ui->glyphs, NULL, pixels, sizeof pixels[0]);
    SDL_SetTextureBlendMode(ui->glyphs, SDL_BLENDMODE_BLEND);
}

void ui_begin(Ui *ui, SDL_Point size) {
    ui->zoom = SDL_max(1, SDL_min(size.x / FULL_WIDTH, size.y / FULL_HEIGHT));
    ui->width = (size.x + ui->zoom - 1) / ui->zoom;
    ui->height = (size.y + ui->zoom - 1) / ui->zoom;
    ui_clip(ui, NULL);
}

SDL_Rect ui_pixels(const Ui *ui, SDL_Rect box) {
    return (SDL_Rect){box.x * ui->zoom, box.y * ui->zoom, box.w * ui->zoom, box.h * ui->zoom};
}

void ui_clip(Ui *ui, const SDL_Rect *box) {
    ui->clip = box ? *box : (SDL_Rect){0, 0, ui->width, ui->height};
    SDL_Rect pixels = ui_pixels(ui, ui->clip);
    SDL_RenderSetClipRect(ui->renderer, box ? &pixels : NULL);
}

SDL_Rect cut_top(SDL_Rect *box, int size) {
    size = clamp_int(size, 0, SDL_max(box->h, 0));
    box->y += size, box->h -= size;
    return (SDL_Rect){box->x, box->y - size, box->w, size};
}

SDL_Rect cut_bottom(SDL_Rect *box, int size) {
    SDL_Rect strip = *box;
    *box = cut_top(&strip, strip.h - size);
    return strip;
}

SDL_Rect cut_left(SDL_Rect *box, int size) {
    size = clamp_int(size, 0, SDL_max(box->w, 0));
    box->x += size, box->w -= size;
    return (SDL_Rect){box->x - size, box->y, size, box->h};
}

SDL_Rect cut_right(SDL_Rect *box, int size) {
    SDL_Rect strip = *box;
    *box = cut_left(&strip, strip.w - size);
    return strip;
}

SDL_Rect inset(SDL_Rect box, int x, int y) {
    return (SDL_Rect){box.x + x, box.y + y, box.w - 2 * x, box.h - 2 * y};
}

void ui_box(Ui *ui, SDL_Rect box, Color color) {
    if (box.w <= 0 || box.h <= 0) return;
    SDL_Rect pixels = ui_pixels(ui, box);
    SDL_SetRenderDrawBlendMode(ui->renderer,
                               color >> 24 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    SDL_SetRenderDrawColor(ui->renderer, color >> 16 & 255, color >> 8 & 255, color & 255,
                           255 - (color >> 24));
    SDL_RenderFillRect(ui->renderer, &pixels);
}

void ui_rounded(Ui *ui, SDL_Rect box, Color color) {
    for (int corner = 2; corner > 0; corner--) {
        ui_box(ui, inset(cut_top(&box, 1), corner, 0), color);
        ui_box(ui, inset(cut_bottom(&box, 1), corner, 0), color);
    }
    ui_box(ui, box, color);
}

void ui_frame(Ui *ui, SDL_Rect box, int thickness, Color color) {
    ui_box(ui, cut_top(&box, thickness), color);
    ui_box(ui, cut_bottom(&box, thickness), color);
    ui_box(ui, cut_left(&box, thickness), color);
    ui_box(ui, cut_right(&box, thickness), color);
}

void ui_line(Ui *ui, SDL_Point from, SDL_Point to, int thickness, Color color) {
    int dx = to.x - from.x, dy = to.y - from.y,
        steps = SDL_max(1, SDL_max(SDL_abs(dx), SDL_abs(dy)));
    for (int step = 0; step <= steps; step++) {
        ui_box(ui,
               (SDL_Rect){from.x + dx * step / steps, from.y + dy * step / steps, thickness,
                          thickness},
               color);
    }
}

// A character of UTF-8 takes one cell, however many bytes it has.
static bool starts_a_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

// Beyond ASCII there are only the curly quotes that compilers put around names.
static int glyph_for(const char *character) {
    if (starts_with(character, "\u2018") || starts_with(character, "\u2019")) return '\'';
    return (uint8_t)*character < FONT_GLYPHS ? *character : '?';
}

int ui_letters(Ui *ui, int x, int y, TextSlice text, Color color, int size) {
    SDL_SetTextureColorMod(ui->glyphs, color >> 16 & 255, color >> 8 & 255, color & 255);
    bool shows = y < ui->clip.y + ui->clip.h && y + CELL_H * size > ui->clip.y;
    for (int i = 0; i < text.length; i++) {
        if (!starts_a_character(text.start[i])) continue;
        int code = glyph_for(text.start + i);
        SDL_Rect to = ui_pixels(ui, (SDL_Rect){x, y, 8 * size, CELL_H * size});
        if (shows && code != ' ')
            SDL_RenderCopy(ui->renderer, ui->glyphs, &(SDL_Rect){code * 8, 0, 8, CELL_H}, &to);
        x += CELL_W * size;
    }
    return x;
}

int ui_text(Ui *ui, int x, int y, const char *text, Color color, int size) {
    return ui_letters(ui, x, y, (TextSlice){text, (int)strlen(text)}, color, size);
}

int text_width(const char *text, int size) {
    int cells = 0;
    for (; *text; text++) cells += starts_a_character(*text);
    return cells * CELL_W * size;
}

int wrap_length(const char *text, int columns) {
    int after_space = 0, length = 0;
    for (int cells = 0; text[length] && text[length] != '\n'; length++) {
        if (text[length] == ' ') after_space = length + 1;
        cells += starts_a_character(text[length]);
        if (cells > SDL_max(columns, 1)) return after_space ? after_space : length;
    }
    return length;
}

int ui_paragraph(Ui *ui, SDL_Rect box, const char *text, Color color, int size) {
    int height = 0;
    for (; *text; height += LINE_H * size) {
        int length = wrap_length(text, box.w / (CELL_W * size));
        if (ui) ui_letters(ui, box.x, box.y + height, (TextSlice){text, length}, color, size);
        text += length + (text[length] == '\n');
    }
    return height;
}

static bool reaches(const Ui *ui, SDL_Point point, SDL_Rect box) {
    return !ui->blocked && SDL_PointInRect(&point, &box) && SDL_PointInRect(&point, &ui->clip);
}

bool ui_hovers(const Ui *ui, SDL_Rect box) {
    return reaches(ui, ui->pointer, box);
}

bool ui_clicks(const Ui *ui, SDL_Rect box) {
    return ui->clicked && reaches(ui, ui->pressed_at, box);
}

int button_width(const char *label, const char *key_name) {
    return text_width(label, 1) + (key_name ? GAP + text_width(key_name, 1) : 0) + 2 * PADDING;
}

bool ui_button(Ui *ui, SDL_Rect *row, const char *label, const char *key_name, bool is_on) {
    SDL_Rect box = inset(cut_left(row, button_width(label, key_name)), 0, (row->h - BUTTON_H) / 2);
    cut_left(row, GAP - 2);
    ui_rounded(ui, box, is_on ? ACCENT : ui_hovers(ui, box) ? FAINT : RAISED);
    int y = box.y + (box.h - CELL_H + 2) / 2;
    int x = ui_text(ui, box.x + PADDING, y, label, is_on ? DEEP : INK, 1);
    if (key_name) ui_text(ui, x + GAP, y, key_name, is_on ? 0x7A4410 : ACCENT, 1);
    return ui_clicks(ui, box);
}

bool ui_slider(Ui *ui, SDL_Rect box, float *share, Color color) {
    enum { KNOB_W = 8, KNOB_H = 14, RAIL_H = 4 };
    SDL_Rect rail = inset(box, KNOB_W / 2, (box.h - RAIL_H) / 2), filled = rail;
    bool dragged = (ui->clicked || (ui->held && ui->moved)) && reaches(ui, ui->pressed_at, box);
    if (dragged) *share = (float)(ui->pointer.x - rail.x) / (float)SDL_max(rail.w, 1);
    *share = *share > 0 ? SDL_min(*share, 1) : 0;
    filled.w = (int)(*share * (float)rail.w);
    ui_box(ui, rail, RAISED);
    ui_box(ui, filled, color);
    ui_rounded(ui, (SDL_Rect){box.x + filled.w, box.y + (box.h - KNOB_H) / 2, KNOB_W, KNOB_H},
               ui_hovers(ui, box) ? 0xFFFFFF : INK);
    return dragged;
}

void ui_scroll(Ui *ui, SDL_Rect box, int content, int *scroll) {
    if (ui_hovers(ui, box)) *scroll -= ui->wheel * WHEEL_STEP;
    SDL_Rect grip = cut_right(&box, 2 * BAR_W);
    if ((ui->held || ui->clicked) && reaches(ui, ui->pressed_at, grip)) {
        *scroll = (int)((int64_t)(ui->pointer.y - grip.y) * content / grip.h) - grip.h / 2;
    }
    *scroll = clamp_int(*scroll, 0, SDL_max(0, content - box.h));
    if (content <= box.h) return;
    SDL_Rect bar = cut_right(&grip, BAR_W);
    bar.y += (int)((int64_t)*scroll * box.h / content);
    bar.h = SDL_max(BAR_W, box.h * box.h / content);
    ui_box(ui, bar, FAINT);
}
