#include "shell/listing.h"

#include "base/bytes.h"
#include "shell/c_source.h"

#include <stdlib.h>

enum {
    GUTTER = 8,
    NUMBER_COLUMNS = 5,
    CODE_COLUMNS = 78,
    LONGEST_COMPARED = 1000,
    TAB = 4,
    WRAP_INDENT = 8
};

static const Color COLORS[] = {
    [TOKEN_OTHER] = DIM,     [TOKEN_COMMENT] = 0x8F9A8A, [TOKEN_STRING] = GOOD,
    [TOKEN_NUMBER] = ACCENT, [TOKEN_KEYWORD] = 0xE88A9C, [TOKEN_TYPE] = CYAN,
    [TOKEN_CALL] = BLUE,     [TOKEN_NAME] = INK,
};

void listing_free(Listing *listing) {
    free(listing->path);
    free(listing->text);
    free(listing->kinds);
    free(listing->lines);
    *listing = (Listing){0};
}

// Tabs become spaces, and carriage returns and a byte-order mark go.
static char *plain_copy(const char *text) {
    char *copy = allocated(malloc(TAB * strlen(text) + 1)), *to = copy;
    for (text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0; *text; text++) {
        if (*text == '\t') to = (char *)memset(to, ' ', TAB) + TAB;
        if (*text != '\t' && *text != '\r') *to++ = *text;
    }
    *to = '\0';
    return copy;
}

void listing_set(Listing *listing, const char *path, const char *text) {
    Listing fresh = {.path = allocated(strdup(path)), .text = plain_copy(text)};
    if (listing->path && strcmp(listing->path, path) == 0) fresh.scroll = listing->scroll;
    fresh.kinds = allocated(malloc(strlen(fresh.text) + 1));
    bool is_lua = ends_with(path, ".lua") || ends_with(path, ".tic");
    for (int at = 0; fresh.text[at];) {
        Token token = next_token(fresh.text + at, is_lua);
        memset(fresh.kinds + at, token.kind, token.text.length);
        at += token.text.length;
    }
    for (int at = 0; fresh.text[at]; at += fresh.text[at] == '\n') {
        fresh.lines = grow_array(fresh.lines, fresh.count, sizeof(SourceLine));
        fresh.lines[fresh.count] = (SourceLine){at, (int)strcspn(fresh.text + at, "\n"), false};
        at += fresh.lines[fresh.count++].length;
    }
    listing_free(listing);
    *listing = fresh;
}

static TextSlice unindented(const Listing *listing, int index) {
    const char *start = listing->text + listing->lines[index].start;
    int indent = (int)strspn(start, " ");
    return (TextSlice){start + indent, listing->lines[index].length - indent};
}

static bool same_line(const Listing *one, int i, const Listing *other, int j) {
    TextSlice a = unindented(one, i), b = unindented(other, j);
    return a.length == b.length && memcmp(a.start, b.start, a.length) == 0;
}

// What is not in the longest run of lines that both have in order is new.
static void mark_new_lines(Listing *listing, const Listing *old) {
    int width = old->count + 1;
    int *common = allocated(calloc((size_t)(listing->count + 1) * width, sizeof *common));
    for (int i = listing->count - 1; i >= 0; i--) {
        for (int j = old->count - 1; j >= 0; j--) {
            int *cell = &common[i * width + j];
            *cell =
                same_line(listing, i, old, j) ? cell[width + 1] + 1 : SDL_max(cell[1], cell[width]);
        }
    }
    bool related = 3 * common[0] >= listing->count;
    for (int i = 0, j = 0; related && i < listing->count;) {
        if (j < old->count && same_line(listing, i, old, j)) {
            i++, j++;
        } else if (j < old->count && common[i * width + j + 1] >= common[(i + 1) * width + j]) {
            j++;
        } else {
            listing->lines[i].is_new = unindented(listing, i).length > 0;
            listing->new_count += listing->lines[i++].is_new;
        }
    }
    free(common);
}

void listing_compare(Listing *listing, const char *earlier) {
    Listing old = {0};
    listing_set(&old, "", earlier);
    if (listing->count <= LONGEST_COMPARED && old.count <= LONGEST_COMPARED)
        mark_new_lines(listing, &old);
    listing_free(&old);
}

// Line numbers show where there is room for them beside the code.
static int number_columns(int width) {
    return width >= GUTTER + (NUMBER_COLUMNS + CODE_COLUMNS + 1) * CELL_W ? NUMBER_COLUMNS : 0;
}

static int code_columns(int width) {
    return SDL_max(2 * WRAP_INDENT, (width - GUTTER - BAR_W) / CELL_W - number_columns(width));
}

// A long line goes on in further rows, indented. This is how much of it the row from a byte takes.
static int row_length(const Listing *listing, const SourceLine *source, int from, int width) {
    int columns = code_columns(width) - (from ? WRAP_INDENT : 0), rest = source->length - from;
    if (rest <= columns) return rest;
    int length = wrap_length(listing->text + source->start + from, columns);
    return length > columns / 2 ? length : columns;
}

static int line_height(const Listing *listing, const SourceLine *source, int width) {
    int rows = 1;
    for (int at = 0; (at += row_length(listing, source, at, width)) < source->length;) rows++;
    return rows * CELL_H;
}

static int top_of(const Listing *listing, int index, int width) {
    int top = 0;
    for (int i = 0; i < index && i < listing->count; i++)
        top += line_height(listing, &listing->lines[i], width);
    return top;
}

int listing_height(const Listing *listing, int width) {
    return top_of(listing, listing->count, width) + GAP;
}

static void draw_source_line(const Listing *listing, Ui *ui, SDL_Rect row, int index) {
    const SourceLine *source = &listing->lines[index];
    bool is_marked = index + 1 == listing->marked;
    if (source->is_new || is_marked) {
        ui_box(ui, (SDL_Rect){row.x, row.y, row.w - BAR_W, row.h}, is_marked ? 0x5A3C1C : 0x20301F);
        ui_box(ui, (SDL_Rect){row.x, row.y, 3, row.h}, is_marked ? ACCENT : GOOD);
    }
    if (number_columns(row.w)) {
        char number[16];
        SDL_snprintf(number, sizeof number, "%3d", index + 1);
        ui_text(ui, row.x + GUTTER, row.y, number, FAINT, 1);
    }
    int left = row.x + GUTTER + number_columns(row.w) * CELL_W;
    for (int from = 0, y = row.y; from < source->length; y += CELL_H) {
        int x = left + (from ? WRAP_INDENT * CELL_W : 0);
        for (int end = from + row_length(listing, source, from, row.w); from < end; from++) {
            int at = source->start + from;
            x = ui_letters(ui, x, y, (TextSlice){listing->text + at, 1}, COLORS[listing->kinds[at]],
                           1);
        }
    }
}

void listing_draw(Listing *listing, Ui *ui, SDL_Rect box) {
    if (listing->wanted) {
        int top = top_of(listing, listing->wanted - 1, box.w);
        bool shows = top >= listing->scroll && top + 4 * CELL_H <= listing->scroll + box.h;
        if (!shows) listing->scroll = (top - box.h / 3) / CELL_H * CELL_H;
        listing->wanted = 0;
    }
    ui_box(ui, box, DEEP);
    ui_clip(ui, &box);
    ui_scroll(ui, box, listing_height(listing, box.w), &listing->scroll);
    SDL_Rect row = {box.x, box.y + GAP / 2 - listing->scroll, box.w, 0};
    for (int i = 0; i < listing->count && row.y < box.y + box.h; i++, row.y += row.h) {
        row.h = line_height(listing, &listing->lines[i], box.w);
        if (row.y + row.h > box.y) draw_source_line(listing, ui, row, i);
    }
    ui_clip(ui, NULL);
}
