// From a Track to its text, with the comments of the text that it came from.
#include "text_builder.h"
#include "track.h"

// Comments beyond these are left out of an edited track, so that its points are sure to fit.
enum { MAX_COMMENTS = 4096, MAX_COMMENT_BYTES = 900000 };

typedef struct {
    TextSlice text;
    int owner;   // the line that it is on, or the next one that holds words; 0 if none does
    bool beside; // on its owner's line, not above it
    bool written;
} Comment;

typedef struct {
    Comment items[MAX_COMMENTS];
    int count, bytes;
} Comments;

static void note(Comments *comments, const char *start, int owner, bool beside) {
    int length = (int)strcspn(start, "\r\n");
    if (comments->count == MAX_COMMENTS || comments->bytes + length > MAX_COMMENT_BYTES) return;
    comments->items[comments->count++] = (Comment){{start, length}, owner, beside};
    comments->bytes += length;
}

// The lines between two that hold words have nothing but comments.
static void note_between(Comments *comments, const char *from, const char *to, int owner) {
    while (from < to) {
        if (*from == '#') note(comments, from, owner, false);
        from += *from == '#' ? strcspn(from, "\r\n") : 1;
    }
}

// Skips the words of a line. Gives where its comment begins, or where the line ends.
static const char *skip_words(TextReader *reader) {
    if (text_accept(reader, "name")) {
        TextSlice name = text_rest(reader);
        const char *after = name.start + name.length;
        return after + strcspn(after, "#\r\n");
    }
    while (text_more(reader)) text_slice(reader);
    return reader->at;
}

static void gather(Comments *comments, const char *source) {
    LoadError ignored;
    TextReader reader = text_open("", source, &ignored);
    const char *seen = source;
    while (text_next_line(&reader)) {
        note_between(comments, seen, reader.at, reader.line);
        if (text_accept(&reader, "ghost")) return;
        const char *rest = skip_words(&reader);
        if (*rest == '#') note(comments, rest, reader.line, true);
        seen = reader.line_end;
    }
    note_between(comments, seen, seen + strlen(seen), 0);
}

static void write_comments(Comments *comments, int owner, bool beside) {
    for (int i = 0; owner && i < comments->count; i++) {
        Comment *comment = &comments->items[i];
        if (comment->owner != owner || comment->beside != beside || comment->written) continue;
        builder_add(beside ? "   %.*s" : "%.*s\n", comment->text.length, comment->text.start);
        comment->written = true;
    }
}

static void end_line(Comments *comments, int owner) {
    write_comments(comments, owner, true);
    builder_add("\n");
}

static void write_settings(const TrackSettings *settings, Comments *comments) {
    for (TrackSetting which = 0; which < SETTING_COUNT; which++) {
        write_comments(comments, settings->lines[which], false);
        switch (which) {
        case SET_VERSION: builder_add("version %d", TRACK_VERSION); break;
        case SET_NAME: builder_add("name %s", settings->name); break;
        case SET_THEME: builder_add("theme %s", TRACK_THEMES[settings->theme]); break;
        case SET_WIDTH:
            builder_add("width");
            builder_number(settings->width);
            break;
        case SET_LAPS: builder_add("laps %d", settings->laps); break;
        default: builder_add("scatter %d", settings->scatter); break;
        }
        end_line(comments, settings->lines[which]);
    }
}

static void write_items(const Item *items, int count, Comments *comments) {
    if (count > 0) builder_add("\n");
    for (const Item *item = items; item < items + count; item++) {
        write_comments(comments, item->line, false);
        const ItemSpec *spec = &ITEM_SPECS[item->kind];
        builder_add("%s", spec->word);
        if (spec->subtypes) builder_add(" %s", spec->subtypes[item->subtype]);
        builder_number(item->at.x);
        builder_number(item->at.y);
        if (item->size > 0) builder_number(item->size);
        end_line(comments, item->line);
    }
}

static bool is_unchanged(const Track *track, const char *source) {
    Track read;
    LoadError ignored;
    return track_parse(&read, "", source, &ignored) && track_same(&read, track);
}

const char *track_text(const Track *track, const char *source) {
    if (source && is_unchanged(track, source)) return source;
    Comments comments = {0};
    if (source) gather(&comments, source);

    const char *text = builder_begin();
    write_settings(&track->settings, &comments);
    write_items(track->points, track->point_count, &comments);
    write_items(track->things, track->thing_count, &comments);
    for (int i = 0; i < comments.count; i++) {
        const Comment *left_over = &comments.items[i];
        if (!left_over->written)
            builder_add("%.*s\n", left_over->text.length, left_over->text.start);
    }
    return text;
}
