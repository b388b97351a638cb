// The Map tab: a view of the map to pan and zoom, the tiles to stamp it with, and all of it in
// small.
#include "studio/editors/art/painting.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_ROWS = 16 };
enum { DEFAULT_CELL = 16 };
enum { SIDE_H = 500 }; // the tools and the sheet, where they lie below the map

// Units to a cell.
static const int CELL_SIZES[] = {2, 4, 8, 16, 24, 32};

static const Color FLAG_COLORS[8] = {BAD, LEMON, SKY, GOOD, 0xFF8AD8, AQUA, ACCENT, INK};

// ---- The view

static UiHandler on_map;

static void scroll_to(AssetPane *pane, int x, int y) {
    Rect view = ui_box_of(pane->ui, on_map);
    int size = pane->map.cell_size;
    pane->map.scroll = (Point){clamp_int(x, 0, max_int(MAP_WIDTH * size - view.w, 0)),
                               clamp_int(y, 0, max_int(MAP_HEIGHT * size - view.h, 0))};
}

// The cursor stays where it is in the view.
static void zoom(AssetPane *pane, int step) {
    MapEditor *map = &pane->map;
    int level = 0;
    while (CELL_SIZES[level] != map->cell_size) level++;
    int size = CELL_SIZES[clamp_int(level + step, 0, COUNT(CELL_SIZES) - 1)];
    int growth = size - map->cell_size;
    map->cell_size = size;
    scroll_to(pane, map->scroll.x + map->painter.cursor.x * growth + growth / 2,
              map->scroll.y + map->painter.cursor.y * growth + growth / 2);
}

static void update(AssetPane *pane) {
    MapEditor *map = &pane->map;
    Rect view = ui_box_of(pane->ui, on_map);
    Point cursor = map->painter.cursor;
    bool has_moved = cursor.x != map->seen_cursor.x || cursor.y != map->seen_cursor.y;
    map->seen_cursor = cursor;
    if (!has_moved || view.w == 0) return;
    int size = map->cell_size;
    scroll_to(pane, clamp_int(map->scroll.x, (cursor.x + 1) * size - view.w, cursor.x * size),
              clamp_int(map->scroll.y, (cursor.y + 1) * size - view.h, cursor.y * size));
}

// ---- Commands

static void jump_a_screen(AssetPane *pane, int button) {
    MapEditor *map = &pane->map;
    Point step = arrow_step(button);
    Point by = {step.x * SCREEN_COLUMNS, step.y * SCREEN_ROWS};
    painter_move(&map->painter, pane_ram(pane),
                 (Point){map->painter.cursor.x + by.x, map->painter.cursor.y + by.y});
    scroll_to(pane, map->scroll.x + by.x * map->cell_size, map->scroll.y + by.y * map->cell_size);
}

static void change_tile(AssetPane *pane, int step) {
    Painter *painter = &pane->map.painter;
    painter_set_brush(painter, wrap_int(painter->brush.cells[0] + step, 16 * TILE_ROWS));
}

static void toggle_flag(AssetPane *pane, int flag) {
    pane->map.shown_flags ^= (uint8_t)(1 << flag);
}

static const Command COMMANDS[] = {
    {"Pan", painting_choose_tool, TOOL_PAN, KEY_G},
    {"Zoom", zoom, -1, KEY_MINUS},
    {"Zoom", zoom, 1, KEY_EQUALS},
    {"Tile", change_tile, -1, KEY_LEFTBRACKET},
    {"Tile", change_tile, 1, KEY_RIGHTBRACKET},
    {"Tile", change_tile, -16, WITH_SHIFT | KEY_LEFTBRACKET},
    {"Tile", change_tile, 16, WITH_SHIFT | KEY_RIGHTBRACKET},
    {"Screen", jump_a_screen, UP, WITH_SHIFT | KEY_UP},
    {"Screen", jump_a_screen, DOWN, WITH_SHIFT | KEY_DOWN},
    {"Screen", jump_a_screen, LEFT, WITH_SHIFT | KEY_LEFT},
    {"Screen", jump_a_screen, RIGHT, WITH_SHIFT | KEY_RIGHT},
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
    Painter *painter = &pane->map.painter;
    painter->layer = LAYER_MAP;
    painter->bounds = (Rect){0, 0, MAP_WIDTH, MAP_HEIGHT};
    painter->is_filled = true;
    painter_set_brush(painter, 1);
    pane->map.cell_size = DEFAULT_CELL;
}

// The stamp begins as the first tile that the map has.
static void begin(AssetPane *pane) {
    const uint8_t *cells = pane_view(pane) + RAM_MAP;
    int place = 0;
    while (place < MAP_WIDTH * MAP_HEIGHT && !cells[place]) place++;
    if (place < MAP_WIDTH * MAP_HEIGHT) painter_set_brush(&pane->map.painter, cells[place]);
}

// ---- The pointer

// It keeps to the view, so that a stroke never changes what is out of sight.
static void on_map(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    MapEditor *map = &pane->map;
    bool pans = event->button == POINTER_MIDDLE ||
                (event->button == POINTER_PRIMARY && map->painter.tool == TOOL_PAN);
    Point at = {map->scroll.x + clamp_int(event->at.x, 0, event->box.w - 1),
                map->scroll.y + clamp_int(event->at.y, 0, event->box.h - 1)};
    if (pans) {
        if (event->kind == UI_PRESS) map->grabbed = at;
        scroll_to(pane, map->grabbed.x - event->at.x, map->grabbed.y - event->at.y);
        return;
    }
    painting_point(pane, event, (Point){at.x / map->cell_size, at.y / map->cell_size});
    map->seen_cursor = map->painter.cursor;
    if (event->kind == UI_WHEEL) zoom(pane, clamp_int(event->wheel, -1, 1));
}

// A drag chooses a stamp of several tiles.
static void on_tiles(void *context, const UiEvent *event) {
    MapEditor *map = &pane_touched(context, event)->map;
    int tile = sheet_sprite_at(event, TILE_ROWS);
    if (event->kind == UI_PRESS) map->first_tile = tile;
    Rect stamp = rect_between((Point){tile % 16, tile / 16},
                              (Point){map->first_tile % 16, map->first_tile / 16});
    Raster *brush = &map->painter.brush;
    brush->width = stamp.w;
    brush->height = stamp.h;
    for (int i = 0; i < stamp.w * stamp.h; i++)
        brush->cells[i] = (uint8_t)((stamp.y + i / stamp.w) * 16 + stamp.x + i % stamp.w);
    if (map->painter.tool >= TOOL_PICK) map->painter.tool = TOOL_PENCIL;
}

static void on_overview(void *context, const UiEvent *event) {
    AssetPane *pane = pane_touched(context, event);
    Rect view = ui_box_of(pane->ui, on_map);
    int size = pane->map.cell_size;
    scroll_to(pane, event->at.x * MAP_WIDTH * size / event->box.w - view.w / 2,
              event->at.y * MAP_HEIGHT * size / event->box.h - view.h / 2);
}

// ---- Drawing

// Cells of the map or of a stamp. A tile that is small on the screen is only sampled.
static void draw_cells(const AssetPane *pane, Ui *ui, Rect box, const uint8_t *cells, int stride,
                       Point count) {
    SheetColors sheet = sheet_colors(pane);
    int detail = clamp_int(box.w / count.x, 1, 8);
    int step = 8 / detail;
    int width = count.x * detail;
    uint32_t *pixels = allocated(malloc(sizeof *pixels * width * count.y * detail));
    static uint32_t tiles[16 * TILE_ROWS][8 * 8];
    for (int tile = 0; tile < 16 * TILE_ROWS; tile++) {
        for (int i = 0; i < detail * detail; i++) {
            tiles[tile][i] = sheet_color_at(&sheet, tile % 16 * 8 + i % detail * step + step / 2,
                                            tile / 16 * 8 + i / detail * step + step / 2);
        }
    }
    for (int y = 0; y < count.y * detail; y++) {
        for (int column = 0; column < count.x; column++) {
            const uint32_t *row = tiles[cells[y / detail * stride + column]] + y % detail * detail;
            memcpy(pixels + y * width + column * detail, row, detail * sizeof *row);
        }
    }
    ui_image(ui, box, pixels, width, count.y * detail);
    free(pixels);
}

// A cell is tinted for the lowest of its flags that is shown. Neighbours share a box.
static void draw_flags(const AssetPane *pane, Ui *ui, CellView view, Rect seen) {
    const uint8_t *ram = pane_live_view(pane);
    for (int y = seen.y; y < seen.y + seen.h && pane->map.shown_flags; y++) {
        const uint8_t *row = ram + RAM_MAP + y * MAP_WIDTH;
        for (int x = seen.x, end = x; x < seen.x + seen.w; x = end) {
            int flags = ram[RAM_FLAGS + row[x]] & pane->map.shown_flags;
            while (end < seen.x + seen.w &&
                   (ram[RAM_FLAGS + row[end]] & pane->map.shown_flags) == flags)
                end++;
            if (!flags) continue;
            ui_box(ui, cells_box(view, (Rect){x, y, end - x, 1}),
                   faded(FLAG_COLORS[__builtin_ctz((unsigned)flags)], 150));
        }
    }
}

// Frames the cells that the running cart has changed.
static void draw_live_changes(const AssetPane *pane, Ui *ui, CellView view, Rect seen) {
    for (int i = 0; pane->shows_live && i < seen.w * seen.h; i++) {
        Rect cell = {seen.x + i % seen.w, seen.y + i / seen.w, 1, 1};
        int address = RAM_MAP + cell.y * MAP_WIDTH + cell.x;
        if (pane_live_view(pane)[address] != pane_view(pane)[address])
            ui_frame(ui, cells_box(view, cell), 1, LEMON);
    }
}

static void draw_lines(Ui *ui, CellView view, Rect seen) {
    Rect box = cells_box(view, seen);
    Color screen_edge = faded(AQUA, 70);
    Color cell_edge = faded(DIM, 232);
    bool shows_cells = view.size >= DEFAULT_CELL;
    for (int x = seen.x; x < seen.x + seen.w; x++) {
        Rect line = {view.origin.x + x * view.size, box.y, 1, box.h};
        if (x % SCREEN_COLUMNS == 0 || shows_cells)
            ui_box(ui, line, x % SCREEN_COLUMNS ? cell_edge : screen_edge);
    }
    for (int y = seen.y; y < seen.y + seen.h; y++) {
        Rect line = {box.x, view.origin.y + y * view.size, box.w, 1};
        if (y % SCREEN_ROWS == 0 || shows_cells)
            ui_box(ui, line, y % SCREEN_ROWS ? cell_edge : screen_edge);
    }
}

// Gives the cells that are in view.
static Rect draw_view(const AssetPane *pane, Ui *ui, Rect box) {
    const MapEditor *map = &pane->map;
    int size = map->cell_size;
    CellView view = {{box.x - map->scroll.x, box.y - map->scroll.y}, size};
    Rect seen = {map->scroll.x / size, map->scroll.y / size, box.w / size + 2, box.h / size + 2};
    seen = rect_intersection(seen, map->painter.bounds);
    if (rect_is_empty(seen)) return seen;
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    Rect unclipped = ui_clip(ui, box);
    draw_cells(pane, ui, cells_box(view, seen),
               pane_live_view(pane) + RAM_MAP + seen.y * MAP_WIDTH + seen.x, MAP_WIDTH,
               (Point){seen.w, seen.h});
    draw_flags(pane, ui, view, seen);
    draw_lines(ui, view, seen);
    draw_live_changes(pane, ui, view, seen);
    painting_draw_marks(&map->painter, ui, view);
    ui_region(ui, box, "map", UI_PRESS | UI_DRAG | UI_RELEASE | UI_HOVER | UI_WHEEL,
              (UiCallback){on_map, 0});
    ui_unclip(ui, unclipped);
    return seen;
}

static void draw_tiles(const AssetPane *pane, Ui *ui, Rect *column) {
    const Raster *brush = &pane->map.painter.brush;
    int first = brush->cells[0];
    ui_label(ui, cut_top(column, LABEL_H),
             column->w > SHEET_WIDTH ? "Tiles: drag for several" : "Tiles", DIM, NORMAL);
    Rect box = cut_top(column, column->w);
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    sheet_draw(pane, ui, box, (Rect){0, 0, SHEET_WIDTH, 8 * TILE_ROWS});
    ui_region(ui, box, "tiles", UI_PRESS | UI_DRAG, (UiCallback){on_tiles, 0});
    int last = brush->cells[brush->width * brush->height - 1];
    bool is_from_sheet = last == first + 16 * (brush->height - 1) + brush->width - 1;
    Rect chosen = {first % 16, first / 16, brush->width, brush->height};
    if (is_from_sheet)
        draw_outline(ui, cells_box((CellView){{box.x, box.y}, box.w / 16}, chosen), INK);
}

static void draw_stamp(const AssetPane *pane, Ui *ui, Rect box) {
    const Raster *brush = &pane->map.painter.brush;
    Point count = {brush->width, brush->height};
    ui_label(ui, cut_top(&box, LABEL_H),
             count.x * count.y == 1 ? temp_text("Stamp: tile %d", brush->cells[0])
                                    : temp_text("Stamp: %d by %d", count.x, count.y),
             DIM, NORMAL);
    int size = 32;
    while (size > 1 && (size * count.x > box.w || size * count.y > box.h)) size /= 2;
    Rect unclipped = ui_clip(ui, box);
    draw_cells(pane, ui, (Rect){box.x, box.y, size * count.x, size * count.y}, brush->cells,
               count.x, count);
    ui_unclip(ui, unclipped);
}

static void draw_overview(const AssetPane *pane, Ui *ui, Rect box, Rect seen) {
    ui_label(ui, cut_top(&box, LABEL_H), "The whole map", DIM, NORMAL);
    box.w = min_int(box.w, MAP_WIDTH);
    box.h = box.w * MAP_HEIGHT / MAP_WIDTH;
    ui_frame(ui, inset(box, -1, -1), 1, RAISED);
    draw_cells(pane, ui, box, pane_live_view(pane) + RAM_MAP, MAP_WIDTH,
               (Point){MAP_WIDTH, MAP_HEIGHT});
    ui_region(ui, box, "whole map", UI_PRESS | UI_DRAG, (UiCallback){on_overview, 0});
    ui_frame(ui,
             (Rect){box.x + seen.x * box.w / MAP_WIDTH, box.y + seen.y * box.w / MAP_WIDTH,
                    seen.w * box.w / MAP_WIDTH, seen.h * box.w / MAP_WIDTH},
             1, INK);
}

static const char *cell_description(const AssetPane *pane) {
    Point at = pane->map.painter.cursor;
    int tile = pane_view(pane)[RAM_MAP + at.y * MAP_WIDTH + at.x];
    int flags = pane_view(pane)[RAM_FLAGS + tile];
    const char *text =
        temp_text("Cell %d, %d: tile %d%s", at.x, at.y, tile, flags ? ", flags" : "");
    for (int flag = 0; flag < 8; flag++) {
        if (flags >> flag & 1) text = temp_text("%s %d", text, flag);
    }
    int live = pane_live_view(pane)[RAM_MAP + at.y * MAP_WIDTH + at.x];
    return live == tile ? text : temp_text("%s; in the running cart, tile %d", text, live);
}

static void draw(const AssetPane *pane, Ui *ui, Rect box) {
    bool is_roomy = (box.w >= 700 && box.h >= EDITOR_H) || is_narrow(box);
    Toolbar bar = toolbar_begin(pane, ui, &box);
    painting_draw_tools(&bar);
    bar = toolbar_begin(pane, ui, &box);
    toolbar_stepper(&bar, zoom, temp_text("%3d%%", pane->map.cell_size * 100 / 8));
    toolbar_label(&bar, "Show flags");
    toolbar_buttons(&bar, toggle_flag, pane->map.shown_flags);

    Rect column = cut_side_column(&box, is_roomy ? 2 * SHEET_WIDTH : SHEET_WIDTH, SIDE_H);
    cut_right(&box, MARGIN);
    cut_bottom(&box, GAP);
    if (box.w <= 0) return;
    ui_label(ui, cut_top(&box, LABEL_H), cell_description(pane), ACCENT, NORMAL);
    Rect seen = draw_view(pane, ui, box);
    draw_tiles(pane, ui, &column);
    draw_overview(
        pane, ui,
        cut_bottom(&column, LABEL_H + min_int(column.w, MAP_WIDTH) * MAP_HEIGHT / MAP_WIDTH + GAP),
        seen);
    cut_top(&column, GAP);
    draw_stamp(pane, ui, column);
}

static const KeyHint HINTS[] = {
    {"Right drag", "pick a stamp"},
    {"Middle drag", "pan"},
    {"Wheel - =", "zoom"},
    {"[ ]", "tile"},
    {"0 to 7", "show flags"},
    {"Delete", "clear"},
    {"Ctrl+X", "cut"},
    {"Arrows", "cursor"},
    {"Space", "use the tool"},
    {"Shift+arrows", "next screen"},
    {"Ctrl+arrows", "move"},
    {0},
};

const AssetEditor MAP_EDITOR = {.smallest = {640, 340},
                                .narrow_height = 880,
                                .commands = COMMANDS,
                                .shared_commands = PAINTING_COMMANDS,
                                .hints = HINTS,
                                .open = open_editor,
                                .begin = begin,
                                .update = update,
                                .draw = draw,
                                .copy = painting_copy,
                                .paste = painting_paste};
