#include "studio/lesson/lesson.h"

#include <stdlib.h>
#include <string.h>

static const double CASE_TOLERANCE = 0.01;

// How a line adds to a text.
typedef enum { AS_PROSE, AS_LINE, AS_CODE } Joining;

typedef struct {
    const char *word;
    char **text;
    Joining joining;
} TextField;

typedef struct {
    const char *word;
    TextList *list;
} ListField;

// Each list ends with an entry of zeros.
typedef struct {
    TextField texts[16];
    ListField lists[8];
} Fields;

// The fields of a lesson, followed by those of one of its steps.
static Fields fields_of(Lesson *lesson, Step *step) {
    Challenge *challenge = &lesson->challenge;
    return (Fields){
        .texts = {{"about", &lesson->about, AS_PROSE},
                  {"picture", &lesson->picture, AS_PROSE},
                  {"chapter", &lesson->chapter, AS_PROSE},
                  {"demo", &lesson->demo, AS_LINE},
                  {"opening", &lesson->opening, AS_LINE},
                  {"challenge", &challenge->task, AS_PROSE},
                  {"goal", &challenge->goal, AS_PROSE},
                  {"hint", &challenge->hint, AS_PROSE},
                  {"solution", &challenge->solution, AS_LINE},
                  {"text", &step->text, AS_PROSE},
                  {"plain", &step->plain, AS_CODE},
                  {"set", &step->option, AS_PROSE},
                  {"try", &step->to_try, AS_PROSE}},
        .lists = {{"mark", &challenge->marks}, {"point", &step->points}, {"code", &step->codes}},
    };
}

static Fields exercise_fields(Exercise *exercise) {
    return (Fields){
        .texts = {{"exercise", &exercise->task, AS_PROSE},
                  {"write", &exercise->signature, AS_PROSE},
                  {"remove", &exercise->removed, AS_PROSE},
                  {"blank", &exercise->blank, AS_CODE},
                  {"answer", &exercise->answer, AS_CODE},
                  {"other", &exercise->other_answer, AS_CODE},
                  {"miss", &exercise->wrong_answer, AS_CODE},
                  {"trial", &exercise->trial, AS_LINE},
                  {"given", &exercise->given, AS_CODE},
                  {"accept", &exercise->accept, AS_CODE},
                  {"draw", &exercise->draw, AS_CODE},
                  {"show", &exercise->show, AS_CODE}},
        .lists = {{"case", &exercise->cases},
                  {"slip", &exercise->mistakes},
                  {"tip", &exercise->hints},
                  {"avoid", &exercise->avoided}},
    };
}

static Fields problem_fields(Problem *problem) {
    return (Fields){.texts = {{"title", &problem->title, AS_PROSE},
                              {"story", &problem->story, AS_PROSE},
                              {"helper", &problem->helpers, AS_CODE}},
                    .lists = {{"include", &problem->headers}}};
}

typedef void TextVisit(char **text);

static void visit_fields(Fields fields, TextVisit *visit) {
    for (const TextField *field = fields.texts; field->word; field++) visit(field->text);
}

// Calls a function with each text of a lesson that is not in a list.
static void each_text(Lesson *lesson, TextVisit *visit) {
    visit_fields(exercise_fields(&lesson->exercise), visit);
    for (Step *step = lesson->steps; step < lesson->steps + MAX_STEPS; step++) {
        visit_fields(fields_of(lesson, step), visit);
        visit(&step->title);
        visit(&step->formula);
    }
}

// The rest of the line after one space, with all further spaces.
static TextSlice rest_with_spaces(TextReader *reader) {
    const char *start = reader->at + (reader->at < reader->line_end);
    TextSlice rest = text_rest(reader);
    return rest.length ? (TextSlice){start, (int)(rest.start + rest.length - start)} : rest;
}

// Prose runs together, and an empty line of it ends the paragraph.
static void add_to_text(TextReader *reader, char **text, Joining joining) {
    TextSlice rest = joining == AS_CODE ? rest_with_spaces(reader) : text_rest(reader);
    bool goes_on = joining == AS_PROSE && rest.length && **text && !ends_with(*text, "\n");
    bool ends_line = joining != AS_PROSE || !rest.length;
    replace_text(text, new_text("%s%s%.*s%s", *text, goes_on ? " " : "", rest.length, rest.start,
                                ends_line ? "\n" : ""));
}

static void add_to_list(TextReader *reader, TextList *list, TextSlice text) {
    if (list->count == MAX_LISTED) {
        text_fail(reader, "a lesson has at most %d of these", MAX_LISTED);
    } else {
        list->items[list->count++] = copy_slice(text);
    }
}

// "compare NAME... within TOLERANCE"
static void read_compared(TextReader *reader, Exercise *exercise) {
    while (text_more(reader) && !text_accept(reader, "within"))
        add_to_list(reader, &exercise->compared, text_slice(reader));
    exercise->tolerance = text_number(reader, "the tolerance after 'within'", 0, 1000);
}

static void begin_step(TextReader *reader, Lesson *lesson) {
    if (lesson->step_count == MAX_STEPS) {
        text_fail(reader, "a lesson has at most %d steps; split it", MAX_STEPS);
    } else {
        add_to_text(reader, &lesson->steps[lesson->step_count++].title, AS_PROSE);
    }
}

static bool read_field(TextReader *reader, const Fields *fields) {
    for (const TextField *field = fields->texts; field->word; field++) {
        if (!text_accept(reader, field->word)) continue;
        add_to_text(reader, field->text, field->joining);
        return true;
    }
    for (const ListField *field = fields->lists; field->word; field++) {
        if (!text_accept(reader, field->word)) continue;
        add_to_list(reader, field->list, text_rest(reader));
        return true;
    }
    return false;
}

// "drive INPUT; INPUT | WORDS | MISTAKE"
static void read_drive(TextReader *reader, Exercise *exercise) {
    char *line = copy_slice(text_rest(reader));
    TextSlice input = item_code(line);
    for (int i = 0; i < input.length; i++) {
        if (line[i] == ';') line[i] = '\n';
    }
    add_to_list(reader, &exercise->drives, input);
    add_to_list(reader, &exercise->drive_words, slice_of(item_words(line)));
    free(line);
}

// False if the line is about something else.
static bool read_exercise_line(TextReader *reader, Exercise *exercise) {
    Fields fields = exercise_fields(exercise);
    if (text_accept(reader, "compare")) {
        read_compared(reader, exercise);
    } else if (text_accept(reader, "drive")) {
        read_drive(reader, exercise);
    } else if (text_accept(reader, "within")) {
        exercise->case_tolerance = text_number(reader, "the tolerance", 0, 1000);
    } else if (text_accept(reader, "gives-angle")) {
        exercise->meaning = CART_TRIAL_ANGLE;
    } else if (text_accept(reader, "gives-direction")) {
        exercise->meaning = CART_TRIAL_DIRECTION;
    } else {
        return read_field(reader, &fields);
    }
    return true;
}

static void read_line(TextReader *reader, Lesson *lesson) {
    Step *step = &lesson->steps[max_int(lesson->step_count - 1, 0)];
    Fields fields = fields_of(lesson, step);
    char **solution = &lesson->challenge.solution;
    if (read_field(reader, &fields) || read_exercise_line(reader, &lesson->exercise)) return;
    if (text_accept(reader, "version")) {
        text_version(reader, 1);
    } else if (text_accept(reader, "step")) {
        begin_step(reader, lesson);
    } else if (text_accept(reader, "formula")) {
        add_to_text(reader, &step->formula, AS_CODE);
    } else if (text_accept(reader, "still")) {
        lesson->still = text_integer(reader, "the frame", 1, 36000);
    } else if (text_accept(reader, "hold")) {
        lesson->challenge.hold = text_integer(reader, "the frame count", 1, 600);
    } else if (text_accept(reader, "function")) {
        add_to_list(reader, &lesson->functions, text_slice(reader));
        add_to_list(reader, &lesson->aliases, text_slice(reader));
    } else if (text_accept(reader, "solution-set")) {
        replace_text(solution, new_text("%sset ", *solution));
        add_to_text(reader, solution, AS_LINE);
    } else {
        text_fail(reader, "'%s' is no part of a lesson; docs/lessons.md lists them",
                  text_word(reader));
    }
}

static void make_empty(char **text) {
    if (!*text) *text = copy_text("");
}

bool lesson_read(Lesson *lesson, const char *file, const char *text, LoadError *error) {
    *lesson = (Lesson){.still = 1, .challenge.hold = 1, .exercise.case_tolerance = CASE_TOLERANCE};
    each_text(lesson, make_empty);
    TextReader reader = text_open(file, text, error);
    while (text_next_line(&reader)) read_line(&reader, lesson);
    return !reader.failed;
}

static void free_text(char **text) {
    replace_text(text, NULL);
}

static void free_list(TextList *list) {
    while (list->count > 0) free(list->items[--list->count]);
}

static void free_fields(Fields fields) {
    visit_fields(fields, free_text);
    for (const ListField *field = fields.lists; field->word; field++) free_list(field->list);
}

static void free_exercise(Exercise *exercise) {
    free_fields(exercise_fields(exercise));
    free_list(&exercise->compared);
    free_list(&exercise->drives);
    free_list(&exercise->drive_words);
}

void lesson_free(Lesson *lesson) {
    each_text(lesson, free_text);
    for (Step *step = lesson->steps; step < lesson->steps + MAX_STEPS; step++)
        free_fields(fields_of(lesson, step));
    free_list(&lesson->functions);
    free_list(&lesson->aliases);
    free_exercise(&lesson->exercise);
}

// ---- Problems

static void begin_part(TextReader *reader, Problem *problem) {
    if (problem->part_count == MAX_PARTS) {
        text_fail(reader, "a problem has at most %d functions", MAX_PARTS);
        return;
    }
    Exercise *part = &problem->parts[problem->part_count++];
    part->case_tolerance = CASE_TOLERANCE;
    visit_fields(exercise_fields(part), make_empty);
    add_to_text(reader, &part->signature, AS_PROSE);
}

bool problem_read(Problem *problem, const char *file, const char *text, LoadError *error) {
    *problem = (Problem){0};
    Fields fields = problem_fields(problem);
    visit_fields(fields, make_empty);
    TextReader reader = text_open(file, text, error);
    while (text_next_line(&reader)) {
        Exercise *part = problem->part_count ? &problem->parts[problem->part_count - 1] : NULL;
        if (text_accept(&reader, "version")) {
            text_version(&reader, 1);
        } else if (text_accept(&reader, "write")) {
            begin_part(&reader, problem);
        } else if (!read_field(&reader, &fields) && !(part && read_exercise_line(&reader, part))) {
            text_fail(&reader, "'%s' does not belong here; docs/problems.md lists the words",
                      text_word(&reader));
        }
    }
    return !reader.failed;
}

void problem_free(Problem *problem) {
    free_fields(problem_fields(problem));
    while (problem->part_count > 0) free_exercise(&problem->parts[--problem->part_count]);
}

TextSlice item_code(const char *item) {
    const char *bar = strstr(item, " | ");
    return bar ? (TextSlice){item, (int)(bar - item)} : slice_of(item);
}

const char *item_words(const char *item) {
    const char *bar = strstr(item, " | ");
    return bar ? bar + strlen(" | ") : "";
}

char *mistake_body(const char *item) {
    TextSlice code = item_code(item);
    bool is_whole = code.length && code.start[code.length - 1] == ';';
    return new_text(is_whole ? "%.*s" : "return %.*s;", code.length, code.start);
}

// ---- A lesson's files

bool lesson_is_folder(const Lesson *lesson) {
    const char *below_top = lesson->source + strlen("carts/");
    return starts_with(below_top, lesson->name) && below_top[strlen(lesson->name)] == '/';
}

bool lesson_owns(const Lesson *lesson, const char *path) {
    if (!lesson_is_folder(lesson)) return strcmp(path, lesson->source) == 0;
    return strncmp(path, lesson->source, base_name(lesson->source) - lesson->source) == 0;
}
