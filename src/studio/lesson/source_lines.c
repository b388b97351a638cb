#include "studio/lesson/source_lines.h"

#include "runtime/base/embedded.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMPARED = 400 }; // lines

static const char *next_line(const char *line) {
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

// Whether a text stands at a place, leaving out each "my_" there.
static bool stands_at(const char *at, TextSlice text) {
    for (int i = 0; i < text.length; i++, at++) {
        if (starts_with(at, "my_") && !starts_with(text.start + i, "my_")) at += strlen("my_");
        if (*at != text.start[i]) return false;
    }
    return true;
}

// The first line from one on that holds a text, or NULL.
static const char *line_holding(const char *line, TextSlice text) {
    for (const char *at = line; *at; at++) {
        if (stands_at(at, text)) return line;
        if (*at == '\n') line = at + 1;
    }
    return NULL;
}

// Lines that open a block take along its closing brace, if that comes next.
static const char *after_closing_braces(const char *start, const char *end) {
    int depth = 0;
    for (; start < end; start++) depth += (*start == '{') - (*start == '}');
    for (; depth > 0 && starts_with(end + strspn(end, " "), "}\n"); depth--) end = next_line(end);
    return end;
}

TextSlice lines_find(const char *source, const char *lines, int *matches) {
    const char *dots = strstr(lines, " ... ");
    TextSlice first_text = dots ? (TextSlice){lines, (int)(dots - lines)} : slice_of(lines);
    const char *first = line_holding(source, first_text);
    if (matches) *matches = 0;
    for (const char *at = first; at && matches; at = line_holding(next_line(at), first_text))
        ++*matches;
    const char *last = first;
    if (first && dots) last = line_holding(next_line(first), slice_of(dots + strlen(" ... ")));
    if (!last) return (TextSlice){source, 0};
    return (TextSlice){first, (int)(after_closing_braces(first, next_line(last)) - first)};
}

static int line_number(const char *source, const char *place) {
    int number = 1;
    for (; source < place; source++) number += *source == '\n';
    return number;
}

bool lines_range(const char *path, const char *source, const char *lines, LineRange *range) {
    TextSlice found = lines_find(source, lines, NULL);
    if (!found.length) return false;
    snprintf(range->file, sizeof range->file, "%s", base_name(path));
    range->first = line_number(source, found.start);
    range->last = line_number(source, found.start + found.length - 1);
    return true;
}

const char *lines_file(const Lesson *lesson, const char *lines) {
    for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
        if (!lesson_owns(lesson, file->path) || !ends_with(file->path, ".c")) continue;
        if (lines_find(file->bytes.data, lines, NULL).length) return file->path;
    }
    return NULL;
}

bool lines_name_function(const Lesson *lesson, const char *lines) {
    for (int i = 0; i < lesson->functions.count; i++) {
        if (strcmp(lesson->functions.items[i], lines) == 0) return true;
    }
    return false;
}

// ---- What is new

// A hash of each line without its indent, which is 0 for an empty one. Gives how many there are.
static int hash_lines(const char *text, uint64_t hashes[LONGEST_COMPARED]) {
    int count = 0;
    for (; *text && count < LONGEST_COMPARED; text = next_line(text)) {
        text += strspn(text, " \t");
        hashes[count++] = hash_bytes(0, text, strcspn(text, "\r\n"));
    }
    return *text ? 0 : count;
}

// What is not in the longest run of lines that both have in order is new.
int lines_mark_new(const char *source, const char *earlier, bool *is_new, int count) {
    uint64_t now[LONGEST_COMPARED], old[LONGEST_COMPARED];
    count = clamp_int(count, 0, hash_lines(source, now));
    int old_count = hash_lines(earlier, old);
    int width = old_count + 1;
    int *common = allocated(calloc((size_t)(count + 1) * width, sizeof *common));
    for (int i = count - 1; i >= 0; i--) {
        for (int j = old_count - 1; j >= 0; j--) {
            int *cell = &common[i * width + j];
            *cell = now[i] == old[j] ? cell[width + 1] + 1 : max_int(cell[1], cell[width]);
        }
    }
    int marked = 0;
    bool are_related = 2 * common[0] >= count;
    for (int i = 0, j = 0; are_related && i < count;) {
        if (j < old_count && now[i] == old[j]) {
            i++;
            j++;
        } else if (j < old_count && common[i * width + j + 1] >= common[(i + 1) * width + j]) {
            j++;
        } else {
            is_new[i] = now[i] != 0;
            marked += is_new[i++];
        }
    }
    free(common);
    return marked;
}
