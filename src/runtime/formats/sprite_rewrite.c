// A pixel or a cell that the text has is changed where it stands. For any other, the nearest grid
// grows to take it in, or a new grid begins. A grid always grows by the values that are wanted, so
// it does no harm if it comes to overlap another.
#include "runtime/formats/rewrite.h"

#include "runtime/formats/patch.h"
#include "runtime/formats/raster.h"
#include "runtime/formats/sprite_file.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// What a grid's growing counts as, in cells: beginning one, and covering a cell of another.
enum { NEW_GRID_COST = 500, OVERLAP_COST = 1000 };

typedef struct {
    const char *end; // of its last word; NULL if it is new
    int written, length;
} GridRow;

// What follows a line `sprite` or `map`.
typedef struct {
    int left, top, width, height;
    GridRow *rows;
    const char *last_line; // a place in it; NULL if the grid is new
    bool is_aligned;       // its numbers stand in columns
} TextGrid;

typedef struct {
    Layer layer;
    Raster before, after;
    TextGrid *grids;
    int grid_count;
    TextSlice places[RASTER_CELLS]; // where each value was last written
    int owners[RASTER_CELLS];       // the grid that has it or will, plus 1; else 0
} LayerText;

typedef struct {
    int id;
    bool is_mask; // `flags`, not `flag`
    TextSlice words, values;
} FlagLine;

typedef struct {
    Patch patch;
    LayerText layers[2];
    FlagLine *flag_lines;
    int flag_line_count;
    TextSlice colors[16];
    uint8_t before[RAM_SIZE];
} SpriteText;

// ---- Finding where everything is written

static void add_grid(LayerText *layer, TextGrid grid) {
    layer->grids = grow_array(layer->grids, layer->grid_count, sizeof grid);
    layer->grids[layer->grid_count++] = grid;
}

static GridRow *add_row(TextGrid *grid) {
    grid->rows = grow_array(grid->rows, grid->height, sizeof(GridRow));
    grid->rows[grid->height] = (GridRow){0};
    return &grid->rows[grid->height++];
}

static void scan_row(LayerText *layer, TextReader *reader) {
    TextGrid *grid = &layer->grids[layer->grid_count - 1];
    int first = (grid->top + grid->height) * layer->after.width + grid->left;
    GridRow *row = add_row(grid);
    while (text_more(reader)) {
        TextSlice word = text_slice(reader);
        grid->is_aligned |= row->end && word.start > row->end + 1;
        row->end = reader->at;
        if (word.start[word.length - 1] == ',') word.length--;
        int step = layer->layer == LAYER_SHEET ? 1 : word.length;
        for (int i = 0; i < word.length; i += step) {
            layer->places[first + row->length] = (TextSlice){word.start + i, step};
            layer->owners[first + row->length++] = layer->grid_count;
        }
    }
    row->written = row->length;
    grid->width = max_int(grid->width, row->length);
    grid->last_line = row->end;
}

static void scan_flags(SpriteText *text, TextReader *reader, const char *start) {
    FlagLine line = {.is_mask = strcmp(reader->word, "flags") == 0};
    line.id = text_integer(reader, "", 0, SPRITE_COUNT - 1);
    line.values = take_words(reader);
    line.words = (TextSlice){start, (int)(line.values.start - start) + line.values.length};
    text->flag_lines = grow_array(text->flag_lines, text->flag_line_count, sizeof line);
    text->flag_lines[text->flag_line_count++] = line;
}

static void scan(SpriteText *text, TextReader *reader) {
    LayerText *layer = NULL;
    while (text_next_line(reader)) {
        const char *start = reader->at;
        if (text_accept(reader, "sprite")) {
            int id = text_integer(reader, "", 0, SPRITE_COUNT - 1);
            layer = &text->layers[LAYER_SHEET];
            add_grid(layer, (TextGrid){id % 16 * 8, id / 16 * 8, .last_line = start});
        } else if (text_accept(reader, "map")) {
            int left = text_integer(reader, "", 0, MAP_WIDTH - 1);
            int top = text_integer(reader, "", 0, MAP_HEIGHT - 1);
            layer = &text->layers[LAYER_MAP];
            add_grid(layer, (TextGrid){left, top, .last_line = start});
        } else if (text_accept(reader, "flags") || text_accept(reader, "flag")) {
            scan_flags(text, reader, start);
        } else if (text_accept(reader, "palette")) {
            for (int color = 0; color < 16; color++) text->colors[color] = text_slice(reader);
        } else if (layer && !text_accept(reader, "version")) {
            scan_row(layer, reader);
        }
        take_words(reader);
    }
}

// ---- Making room for what the text lacks

// Rows of pixels grow by whole sprites.
static int unit_of(const LayerText *layer) {
    return layer->layer == LAYER_SHEET ? 8 : 1;
}

static int round_up(int value, int unit) {
    return (value + unit - 1) / unit * unit;
}

// A grid of the map grows by up to a screen at a time. One of pixels that the user wrote stays
// within its own sprites, since its comment is about those.
static bool is_in_reach(const LayerText *layer, const TextGrid *grid, int x, int y) {
    int unit = unit_of(layer);
    int reach = layer->layer == LAYER_MAP ? SCREEN_COLUMNS : 0;
    if (layer->layer == LAYER_SHEET && !grid->last_line) reach = unit;
    return x >= grid->left && x < grid->left + round_up(grid->width, unit) + reach &&
           y >= grid->top && y < grid->top + round_up(grid->height, unit) + reach;
}

// How long a grid's row must be for the grid to reach a place. Rows on the way need one unit.
static int length_to_reach(const LayerText *layer, const TextGrid *grid, int row, int x, int y) {
    return round_up(grid->top + row == y ? x - grid->left + 1 : 1, unit_of(layer));
}

static int cost_of_growing(const LayerText *layer, const TextGrid *grid, int x, int y) {
    int cost = 0;
    for (int row = min_int(y - grid->top, grid->height); row <= y - grid->top; row++) {
        const int *owners = layer->owners + (grid->top + row) * layer->after.width + grid->left;
        int length = length_to_reach(layer, grid, row, x, y);
        for (int i = row < grid->height ? grid->rows[row].length : 0; i < length; i++)
            cost += owners[i] ? OVERLAP_COST : 1;
    }
    return cost;
}

static void grow(LayerText *layer, int index, int x, int y) {
    TextGrid *grid = &layer->grids[index];
    for (int row = min_int(y - grid->top, grid->height); row <= y - grid->top; row++) {
        int *owners = layer->owners + (grid->top + row) * layer->after.width + grid->left;
        GridRow *growing = row < grid->height ? &grid->rows[row] : add_row(grid);
        int length = length_to_reach(layer, grid, row, x, y);
        for (; growing->length < length; growing->length++) {
            if (!owners[growing->length]) owners[growing->length] = index + 1;
        }
        grid->width = max_int(grid->width, length);
    }
}

// A new grid begins at the corner of a sprite, or of a screen of the map.
static void take_in(LayerText *layer, int x, int y) {
    bool is_map = layer->layer == LAYER_MAP;
    TextGrid fresh = {x - x % (is_map ? SCREEN_COLUMNS : 8), y - y % (is_map ? SCREEN_ROWS : 8),
                      .is_aligned = true};
    int best = layer->grid_count;
    int min_cost = NEW_GRID_COST + cost_of_growing(layer, &fresh, x, y);
    for (int i = 0; i < layer->grid_count; i++) {
        const TextGrid *grid = &layer->grids[i];
        int cost = is_in_reach(layer, grid, x, y) ? cost_of_growing(layer, grid, x, y) : INT_MAX;
        if (cost >= min_cost) continue;
        best = i;
        min_cost = cost;
    }
    if (best == layer->grid_count) add_grid(layer, fresh);
    grow(layer, best, x, y);
}

// A sprite that is new to the text is written whole, with its empty rows.
static void find_new_sprites(const LayerText *layer, bool is_new[SPRITE_COUNT]) {
    bool is_written[SPRITE_COUNT] = {false};
    for (int i = 0; i < RASTER_CELLS; i++) {
        int id = i / SHEET_WIDTH / 8 * 16 + i % SHEET_WIDTH / 8;
        is_written[id] |= layer->owners[i] != 0;
        is_new[id] = !is_written[id] && (is_new[id] || layer->after.cells[i]);
    }
}

static void make_room(LayerText *layer) {
    bool is_new[SPRITE_COUNT] = {false};
    if (layer->layer == LAYER_SHEET) find_new_sprites(layer, is_new);
    for (int y = 0, i = 0; y < layer->after.height; y++) {
        for (int x = 0; x < layer->after.width; x++, i++) {
            bool is_wanted = layer->after.cells[i] || is_new[y / 8 * 16 + x / 8];
            if (is_wanted && !layer->owners[i]) take_in(layer, x, y);
        }
    }
}

// ---- Writing

// In columns, a number takes or leaves the spaces before it.
static void replace_cell(Patch *patch, const TextGrid *grid, TextSlice old, int value) {
    int digits = (int)strlen(temp_text("%d", value));
    while (grid->is_aligned && old.length < digits && old.start[-1] == ' ' &&
           strchr(" \r\n", old.start[-2]))
        old = (TextSlice){old.start - 1, old.length + 1};
    patch_replace(patch, old,
                  temp_text("%*d", grid->is_aligned ? min_int(old.length, 3) : 0, value));
}

static void change_in_place(Patch *patch, const LayerText *layer) {
    for (int i = 0; i < layer->after.width * layer->after.height; i++) {
        int value = layer->after.cells[i];
        if (value == layer->before.cells[i] || !layer->places[i].start) continue;
        if (layer->layer == LAYER_MAP) {
            replace_cell(patch, &layer->grids[layer->owners[i] - 1], layer->places[i], value);
        } else {
            patch_replace(patch, layer->places[i], (char[]){PIXEL_DIGITS[value], '\0'});
        }
    }
}

// Adds the part of a row that the text lacks.
static void write_row(Buffer *out, const LayerText *layer, const TextGrid *grid, int row) {
    for (int i = grid->rows[row].written; i < grid->rows[row].length; i++) {
        int value = raster_get(&layer->after, grid->left + i, grid->top + row);
        if (i > 0 && i % unit_of(layer) == 0) buffer_add_text(out, " ");
        if (layer->layer == LAYER_SHEET) {
            buffer_add(out, &PIXEL_DIGITS[value], 1);
        } else {
            buffer_printf(out, "%*d", grid->is_aligned ? 2 : 0, value);
        }
    }
}

// A new grid goes below the last of its kind, after a blank line.
static void write_growth(Patch *patch, const LayerText *layer, const TextGrid *grid) {
    const TextGrid *above = grid;
    while (above > layer->grids && !above->last_line) above--;
    Buffer lines = {0};
    if (above != grid && above->last_line) buffer_add_text(&lines, "\n");
    if (!grid->last_line && layer->layer == LAYER_MAP) {
        buffer_printf(&lines, "map %d %d", grid->left, grid->top);
    } else if (!grid->last_line) {
        buffer_printf(&lines, "sprite %d", grid->top / 8 * 16 + grid->left / 8);
    }
    for (int row = 0; row < grid->height; row++) {
        Buffer words = {0};
        write_row(&words, layer, grid, row);
        if (!grid->rows[row].end) {
            buffer_printf(&lines, "%s%s", lines.size ? "\n" : "", buffer_text(&words));
        } else if (words.size) {
            patch_insert(patch, grid->rows[row].end, words.data);
        }
        free(words.data);
    }
    if (lines.size && above->last_line) patch_add_below(patch, above->last_line, lines.data);
    if (!above->last_line) patch_add_paragraph(patch, lines.data);
    free(lines.data);
}

static const char *flag_list(int flags) {
    const char *list = "";
    for (int flag = 0; flag < 8; flag++) {
        if (flags >> flag & 1) list = temp_text("%s%s%d", list, *list ? " " : "", flag);
    }
    return list;
}

// Of a sprite's lines only the last stays, in the form that it has. False if there is none.
static bool change_flag_lines(SpriteText *text, int id, int flags) {
    bool is_written = flags == 0;
    for (int i = text->flag_line_count - 1; i >= 0; i--) {
        const FlagLine *line = &text->flag_lines[i];
        if (line->id != id) continue;
        if (is_written) {
            patch_remove_line(&text->patch, line->words);
        } else {
            patch_replace(&text->patch, line->values,
                          line->is_mask ? temp_text("%d", flags) : flag_list(flags));
        }
        is_written = true;
    }
    return is_written;
}

static void write_flags(SpriteText *text, const uint8_t *flags) {
    Buffer lines = {0};
    for (int id = 0; id < SPRITE_COUNT; id++) {
        if (flags[id] != text->before[RAM_FLAGS + id] && !change_flag_lines(text, id, flags[id]))
            buffer_printf(&lines, "%sflag %d %s", lines.size ? "\n" : "", id, flag_list(flags[id]));
    }
    if (lines.size && text->flag_line_count) {
        const FlagLine *last = &text->flag_lines[text->flag_line_count - 1];
        patch_add_below(&text->patch, last->words.start, lines.data);
    } else if (lines.size) {
        patch_add_paragraph(&text->patch, lines.data);
    }
    free(lines.data);
}

static void write_palette(SpriteText *text, const uint8_t *colors) {
    const uint8_t *before = text->before + RAM_PALETTE;
    const char *line = "palette";
    for (int color = 0; color < 16; color++) {
        const uint8_t *rgb = colors + 3 * color;
        const char *digits = temp_text("%02x%02x%02x", rgb[0], rgb[1], rgb[2]);
        line = temp_text("%s %s", line, digits);
        if (text->colors[color].start && memcmp(rgb, before + 3 * color, 3) != 0)
            patch_replace(&text->patch, text->colors[color], digits);
    }
    if (!text->colors[0].start && memcmp(colors, before, PALETTE_BYTES) != 0)
        patch_add_paragraph(&text->patch, line);
}

char *rewrite_sprites(const char *source, const uint8_t *ram, const uint8_t *default_palette) {
    SpriteText *text = allocated(calloc(1, sizeof *text));
    text->patch = patch_begin(source);
    memcpy(text->before + RAM_PALETTE, default_palette, PALETTE_BYTES);
    LoadError unused;
    TextReader reader = text_open("", source, &unused);
    load_sprites(&reader, text->before);
    for (Layer layer = LAYER_SHEET; layer <= LAYER_MAP; layer++) {
        text->layers[layer].layer = layer;
        raster_read(&text->layers[layer].before, text->before, layer);
        raster_read(&text->layers[layer].after, ram, layer);
    }
    reader = text_open("", source, &unused);
    scan(text, &reader);

    for (LayerText *layer = text->layers; layer < text->layers + COUNT(text->layers); layer++) {
        change_in_place(&text->patch, layer);
        make_room(layer);
        for (int i = 0; i < layer->grid_count; i++) {
            write_growth(&text->patch, layer, &layer->grids[i]);
            free(layer->grids[i].rows);
        }
        free(layer->grids);
    }
    write_flags(text, ram + RAM_FLAGS);
    write_palette(text, ram + RAM_PALETTE);
    char *rewritten = patch_finish(&text->patch);
    free(text->flag_lines);
    free(text);
    return rewritten;
}
