// The smooth figure, as pixels and as SVG, and formulas as they are set.
#include "studio/figure/raster.h"
#include "studio/figure/svg.h"
#include "studio/lesson/course.h"
#include "studio/lesson/formula.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <stdlib.h>
#include <string.h>

#define EACH_LESSON \
    for (const Lesson *lesson = lessons(); lesson; lesson = lesson_beside(lesson, 1))

enum { ZOOM = 4, WIDTH = SCREEN_WIDTH * ZOOM, HEIGHT = SCREEN_HEIGHT * ZOOM };

// How many of the console's pixels a primitive covers, with part pixels counted in part.
static double area_of(Primitive primitive, const Vec2 *points, int count) {
    static uint32_t pixels[HEIGHT][WIDTH];
    memset(pixels, 0, sizeof pixels);
    Figure figure = {0};
    primitive.color = 0xFFFFFF;
    figure_add(&figure, primitive, points, count);
    raster_draw_figure((Raster){pixels[0], WIDTH, ZOOM}, &figure);
    figure_free(&figure);
    int sum = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) sum += (int)(pixels[y][x] & 255);
    }
    return sum / 255.0 / (ZOOM * ZOOM);
}

TEST(a_shape_covers_its_true_area_at_any_angle) {
    for (int step = 0; step < 16; step++) {
        Vec2 centre = vec2(120.3f, 68.6f), way = vec2_from_angle(40, 0.41f * (float)step);
        Vec2 points[] = {centre, vec2_add(centre, way), vec2_add(centre, vec2_right(way))};
        float radius = 5 + 3 * (float)step;
        assert_near(area_of((Primitive){PRIMITIVE_AREA}, points, 3), 800, 4);
        assert_near(area_of((Primitive){PRIMITIVE_LINE, .width = 2}, points, 2), 80 + PI, 1);
        assert_near(area_of((Primitive){PRIMITIVE_RING, .width = 1, .radius = radius}, points, 1),
                    2 * PI * radius, 0.1 * radius);
    }
}

TEST(what_leaves_the_screen_is_cut_off_at_its_edge) {
    static const Vec2 HUGE_ONE[] = {{-3000, -900}, {3000, -900}, {0, 4000}};
    assert_near(area_of((Primitive){PRIMITIVE_AREA}, HUGE_ONE, 3), SCREEN_WIDTH * SCREEN_HEIGHT, 1);
    assert_near(
        area_of((Primitive){PRIMITIVE_LINE, .width = 2}, (const Vec2[]){{-500, 50}, {900, 50}}, 2),
        2 * SCREEN_WIDTH, 3);
    assert_near(area_of((Primitive){PRIMITIVE_DOTS, .width = 9}, &(Vec2){NAN, 5}, 1), 0, 0);
}

static void draw_awkward_label(void) {
    guide_label(vec2(0, 0), "</text><a>&\n", 6);
}

TEST(a_label_is_only_text_in_svg) {
    static const Cart CART = {.tic = draw_awkward_label};
    Timeline *timeline = cart_open_own(&CART, NULL);
    timeline->machine.lists_shapes = true;
    cart_frames(1);
    Buffer svg = {0};
    svg_write_file(&svg, timeline_picture(timeline), &timeline->machine, 2, "<b>");
    assert_contains(svg.data, ">&#60;/text&#62;&#60;a&#62;&#38; </text>");
    assert_contains(svg.data, "<title>&#60;b&#62;</title>");
    free(svg.data);
}

// Plays a lesson as the reader shows it, at the step that `step` is.
static Machine *open_framed(const Lesson *lesson, const char *input, const Step *step) {
    Machine *machine = &cart_open(lesson->name, input, NULL)->timeline->machine;
    machine->framed = machine->lists_shapes = true;
    if (*step->option) settings_assign(&machine->settings, step->option, &(LoadError){""});
    return machine;
}

static bool boxes_overlap(const GuideShape *a, const GuideShape *b) {
    return a->at.x < b->at.x + b->size.x && b->at.x < a->at.x + a->size.x &&
           a->at.y < b->at.y + b->size.y && b->at.y < a->at.y + a->size.y;
}

static void check_labels(const Lesson *lesson, const Machine *machine) {
    const GuideShape *first = machine->shapes.items, *end = first + machine->shapes.count;
    for (const GuideShape *a = first; a < end; a++) {
        for (const GuideShape *b = first; b < a && a->kind == SHAPE_LABEL; b++) {
            if (b->kind == SHAPE_LABEL && boxes_overlap(a, b))
                FAIL("%s, frame %d: '%s' is on '%s'", lesson->name, machine->now.frame, a->text,
                     b->text);
        }
    }
}

TEST(no_label_covers_another_in_any_lessons_demo) {
    EACH_LESSON {
        const Machine *machine = open_framed(lesson, lesson->demo, lesson->steps);
        for (int frame = 0; frame < 400; frame++) {
            cart_frames(1);
            check_labels(lesson, machine);
        }
    }
}

static unsigned colors_drawn(const Machine *machine) {
    unsigned colors = 0;
    for (int i = 0; i < machine->shapes.count; i++)
        colors |= 1U << (machine->shapes.items[i].color & 15);
    for (int i = 0; i < machine->readouts.count; i++) {
        if (machine->readouts.items[i].color >= 0) colors |= 1U << machine->readouts.items[i].color;
    }
    for (int i = 0; i < SCREEN_WIDTH * SCREEN_HEIGHT; i++)
        colors |= 1U << nibble_get(machine->now.console.ram, i);
    return colors;
}

TEST(each_colour_in_a_steps_words_is_in_its_picture_or_its_readouts) {
    EACH_LESSON {
        if (!*lesson->picture) FAIL("%s does not describe its picture", lesson->name);
        for (const Step *step = lesson->steps; step < lesson->steps + lesson->step_count; step++) {
            const Machine *machine = open_framed(lesson, lesson->demo, step);
            const char *texts[] = {step->text, step->formula, step->to_try};
            unsigned missing = 0;
            for (int i = 0; i < COUNT(texts); i++) {
                FilledText filled;
                markup_fill(&filled, texts[i], machine);
                for (int at = 0; filled.text[at]; at++)
                    missing |= filled.styles[at] >= 0 && filled.styles[at] < 16
                                   ? 1U << filled.styles[at]
                                   : 0;
            }
            for (int look = 0; missing && look < 60; look++) {
                cart_frames(10);
                missing &= ~colors_drawn(machine);
            }
            if (missing)
                FAIL("%s, '%s': colours %#x are not drawn", lesson->name, step->title, missing);
        }
    }
}

// ---- Formulas

static Formula formula;

static const char *set_as(void (*write)(Buffer *, const Formula *), const char *marked_up) {
    static const Machine MACHINE;
    static Buffer out;
    out.size = 0;
    formula_fill(&formula, marked_up, &MACHINE);
    write(&out, &formula);
    return buffer_text(&out);
}

static const char *as_text(const char *marked_up) {
    return set_as(formula_write_text, marked_up);
}

TEST(rounded_numbers_add_up_as_shown) {
    assert_string_equal(as_text("{.0 378.4} - {.0 282.6} = {.0 378.4 - 282.6}"),
                        "378 − 283 = 95\n");
    assert_string_equal(as_text("({.1 0.26}, 1) + ({.1 0.26}, 2) = ({.1 0.52}, {.1 3})"),
                        "(0.3, 1) + (0.3, 2) = (0.6, 3.0)\n");
    assert_string_equal(as_text("a = {.0 1.4} + {.0 1.4}\n= {.0 2.8}"), "a = 1 + 1\n= 2\n");
    assert_string_equal(as_text("frac(1, {0.014}) = {.0 1 / 0.014}"), "(1) / (0.01) ≈ 71\n");
    assert_string_equal(as_text("x^2 <= {-0.001} * {1 / 0}"), "x² ≤ 0.00 × ∞\n");
}

TEST(a_number_keeps_its_room_when_it_changes_sign_or_shrinks) {
    formula = (Formula){0};
    assert_contains(set_as(formula_write_html, "sqrt({.0 12})"), "width:3ch\">12<");
    assert_contains(set_as(formula_write_html, "sqrt({.0 -12})"), "width:3ch\">−12<");
    assert_contains(set_as(formula_write_html, "sqrt({.0 1})"), "width:3ch\">1<");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_true_area_at_any_angle),
        cmocka_unit_test(what_leaves_the_screen_is_cut_off_at_its_edge),
        cmocka_unit_test(a_label_is_only_text_in_svg),
        cmocka_unit_test(no_label_covers_another_in_any_lessons_demo),
        cmocka_unit_test(each_colour_in_a_steps_words_is_in_its_picture_or_its_readouts),
        cmocka_unit_test(rounded_numbers_add_up_as_shown),
        cmocka_unit_test(a_number_keeps_its_room_when_it_changes_sign_or_shrinks),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failed;
}
