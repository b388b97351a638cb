// A lesson as a page of real text, which can be read without scripts.
#include "web/site/site.h"

#include "studio/lesson/c_source.h"
#include "studio/lesson/copy.h"
#include "studio/lesson/markup.h"
#include "studio/lesson/source_lines.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Buffer out;
    const Lesson *lesson;
    const Machine *machine;
} Page;

static void write_words(Page *page, const char *marked_up) {
    FilledText filled;
    markup_fill(&filled, marked_up, page->machine);
    markup_write_html(&page->out, &filled);
}

static void write_paragraphs(Page *page, const char *prose) {
    for (int length; *prose; prose += length + (prose[length] == '\n')) {
        length = (int)strcspn(prose, "\n");
        char *paragraph = copy_slice((TextSlice){prose, length});
        buffer_add_text(&page->out, "<p>");
        write_words(page, paragraph);
        buffer_add_text(&page->out, "</p>\n");
        free(paragraph);
    }
}

// Without the indent of its first line.
static void write_code(Buffer *out, const char *heading, TextSlice code) {
    static const char *const CLASSES[] = {
        [TOKEN_COMMENT] = "comment", [TOKEN_STRING] = "string", [TOKEN_NUMBER] = "number",
        [TOKEN_KEYWORD] = "keyword", [TOKEN_TYPE] = "type",     [TOKEN_CALL] = "call",
        [TOKEN_NAME] = NULL};
    size_t indent = strspn(code.start, " ");
    buffer_printf(out,
                  *heading ? "<pre tabindex=\"0\"><small>%s</small><code>"
                           : "<pre tabindex=\"0\">%s<code>",
                  heading);
    for (const char *at = code.start + indent; at < code.start + code.length;) {
        Token token = next_token(at, false);
        if (CLASSES[token.kind]) buffer_printf(out, "<span class=\"%s\">", CLASSES[token.kind]);
        write_html_text(out, token.text);
        if (CLASSES[token.kind]) buffer_add_text(out, "</span>");
        at += token.text.length;
        if (at[-1] == '\n' && strspn(at, " ") >= indent) at += indent;
    }
    buffer_add_text(out, "</code></pre>\n");
}

static void write_lines(Page *page, const char *lines) {
    if (lines_name_function(page->lesson, lines)) {
        write_code(&page->out, "Inside the toolbox", toolbox_function(lines).text);
        return;
    }
    const char *path = lines_file(page->lesson, lines);
    const char *source = embedded_file(path).data;
    LineRange range;
    lines_range(path, source, lines, &range);
    const char *place = range.first == range.last
                            ? temp_text("Line %d", range.first)
                            : temp_text("Lines %d to %d", range.first, range.last);
    write_code(&page->out, temp_text("%s of %s", place, range.file), lines_find(source, lines, NULL));
}

static void begin_part(Page *page, int index, const char *title, const char *task) {
    buffer_printf(&page->out,
                  "<section class=\"part\" id=\"part-%d\" tabindex=\"-1\"><h2><small>%d</small>",
                  index + 1, index + 1);
    write_html_text(&page->out, slice_of(title));
    if (task)
        buffer_printf(&page->out, "<span class=\"tick\" data-done=\"%s/%s\" hidden>✓ done</span>",
                      page->lesson->name, task);
    buffer_add_text(&page->out, "</h2>\n");
}

static void end_part(Page *page, int index, const char *shows, const char *label) {
    buffer_printf(&page->out,
                  "<p class=\"actions\"><button type=\"button\" class=\"needs-script\" "
                  "data-show=\"%s\">%s</button><span class=\"gap\"></span>",
                  shows, label);
    if (index > 0)
        buffer_printf(&page->out, "<a class=\"button\" href=\"#part-%d\">Back</a>", index);
    buffer_printf(&page->out, "<a class=\"button\" href=\"#part-%d\">Next</a></p></section>\n",
                  index + 2);
}

static void write_step(Page *page, int index) {
    const Step *step = &page->lesson->steps[index];
    begin_part(page, index, step->title, NULL);
    write_paragraphs(page, step->text);
    if (*step->formula) {
        buffer_add_text(&page->out, "<pre class=\"formula\" tabindex=\"0\">");
        write_words(page, step->formula);
        buffer_add_text(&page->out, "</pre>\n");
    }
    for (int i = 0; i < step->codes.count; i++) write_lines(page, step->codes.items[i]);
    buffer_add_text(&page->out, "<p class=\"note\"><strong>Try it.</strong> ");
    write_words(page, step->to_try);
    buffer_add_text(&page->out, "</p>\n");
    end_part(page, index, "demo", "Watch a demo");
}

static void write_challenge(Page *page, int index) {
    begin_part(page, index, "Challenge", "challenge");
    write_paragraphs(page, page->lesson->challenge.task);
    buffer_add_text(&page->out, "<p id=\"outcome\" class=\"note needs-script\" "
                                "role=\"status\"></p><details><summary>Hint</summary>");
    write_paragraphs(page, page->lesson->challenge.hint);
    buffer_add_text(&page->out, "</details>\n");
    end_part(page, index, "solution", "Show me");
}

// Each hint opens the way to the next, and the last to the answer.
static void write_exercise(Page *page, int index) {
    const Lesson *lesson = page->lesson;
    Buffer *out = &page->out;
    begin_part(page, index, "Your turn", "exercise");
    write_paragraphs(page, lesson->exercise.task);
    char *blank = copy_exercise_source(lesson, lesson->source, lesson->exercise.blank);
    buffer_add_text(out, "<div id=\"code\"><div class=\"source\">");
    write_code(out, "", slice_of(blank));
    buffer_add_text(out, "</div></div><p id=\"verdict\" role=\"status\" hidden></p>\n");
    for (int i = 0; i < lesson->exercise.hints.count; i++) {
        buffer_printf(out, "<details><summary>Hint %d</summary>", i + 1);
        write_paragraphs(page, lesson->exercise.hints.items[i]);
    }
    char *answer = exercise_answer(lesson);
    buffer_add_text(out, "<details><summary>One right answer</summary>");
    write_code(out, "", slice_of(answer));
    for (int i = 0; i <= lesson->exercise.hints.count; i++) buffer_add_text(out, "</details>");
    buffer_add_text(out, "</section>\n");
    free(answer);
    free(blank);
}

static void write_neighbours(Buffer *out, const Lesson *lesson) {
    const Lesson *before = lesson_beside(lesson, -1);
    const Lesson *after = lesson_beside(lesson, 1);
    if (!after) {
        buffer_add_text(
            out,
            "<p class=\"note\">That was the last lesson. To make a game, download the code above, "
            "or build Warm Wheels on your own computer and choose <strong>New cart</strong>.</p>");
    }
    buffer_add_text(out, "<nav class=\"actions\">");
    if (before)
        buffer_printf(out, "<a class=\"button\" href=\"%s.html\">← %s</a>", before->name,
                      before->title);
    buffer_printf(out,
                  "<span class=\"gap\"></span><a class=\"button primary\" href=\"%s.html\">Next: "
                  "%s →</a></nav>\n",
                  after ? after->name : "race", after ? after->title : "Race");
}

// ---- The editor's sources

// A file from the site has no assets beside it, so it goes on naming the lesson's.
static void write_source(Buffer *out, const Lesson *lesson, const char *path, bool is_exercise) {
    const char *assets = built_in_named(lesson->name)->cart->assets;
    char *text = is_exercise ? copy_exercise_source(lesson, path, lesson->exercise.blank)
                             : copy_lesson_source(lesson, path);
    const char *member = strstr(text, is_exercise ? ".exercise = " : ".lesson = ");
    if (member) {
        replace_text(&text, new_text("%.*s.assets = \"%s\", %s", (int)(member - text), text,
                                     assets ? assets : lesson->name, member));
    }
    buffer_add_json_text(out, base_name(path));
    buffer_add_text(out, ":");
    buffer_add_json_text(out, text);
    free(text);
}

static void write_sources(const Lesson *lesson) {
    Buffer out = {0};
    for (int is_exercise = 0; is_exercise < 2; is_exercise++) {
        buffer_add_text(&out, is_exercise ? "},\"exercise\":{" : "{\"copy\":{");
        write_source(&out, lesson, lesson->source, is_exercise);
        for (const EmbeddedFile *file = embedded_files(); file->path; file++) {
            if (!lesson_owns(lesson, file->path) || strcmp(file->path, lesson->source) == 0)
                continue;
            buffer_add_text(&out, ",");
            write_source(&out, lesson, file->path, is_exercise);
        }
    }
    buffer_add_text(&out, "}}");
    site_save(temp_text("carts/%s.sources.json", lesson->name), &out);
}

void write_lesson_page(const Lesson *lesson, const Machine *machine) {
    Page page = {.lesson = lesson, .machine = machine};
    Buffer *out = &page.out;
    page_begin(out, temp_text("%s · Warm Wheels", lesson->title), lesson->about, "lesson_page");
    buffer_printf(out,
                  "<main class=\"lesson\"><article><header><p "
                  "class=\"eyebrow\">%s</p><h1>%s</h1><p class=\"lead\">",
                  lesson->chapter, lesson->title);
    write_html_text(out, slice_of(lesson->about));
    buffer_add_text(out, "</p></header>\n");
    for (int i = 0; i < lesson->step_count; i++) write_step(&page, i);
    write_challenge(&page, lesson->step_count);
    write_exercise(&page, lesson->step_count + 1);
    write_neighbours(out, lesson);
    buffer_add_text(out, "</article><aside aria-label=\"The running cart\">");
    write_player(out, lesson, temp_text("data-source=\"%s\"", lesson->source));
    buffer_add_text(out, "</aside></main>\n");
    page_end(out, lesson->name);
    write_sources(lesson);
}
