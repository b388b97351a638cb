// Each chapter's game, with right answers in it, is played by a simple player who sees its state
// and has only the buttons. That shows that a reader who finishes one can also win it, and play
// again.
#include "studio/lesson/course.h"
#include "studio/state/state_rows.h"
#include "tests/harness.h"
#include "tests/testing.h"
#include "toolbox/ease.h"

#include <stdlib.h>

enum { MINUTE = 60 * 60, PRESS_A = 1 << BTN_A };

static Session *session;
static StateRows rows;

// A number of the Game, by its path.
static float field(const char *path) {
    const StateRow *row = state_rows_find(&rows, temp_text("game.%s", path), 0);
    if (!row) FAIL("the game has no %s", path);
    return (float)row->number;
}

static Vec2 vector(const char *path) {
    return vec2(field(temp_text("%s.x", path)), field(temp_text("%s.y", path)));
}

static void play_frame(unsigned buttons) {
    cart_frame_with((Input){.buttons = buttons});
    state_rows_free(&rows);
    rows = state_rows(session_machine(session), program_layout(session->program),
                      (RowQuery){.limit = 500});
}

static void open_game(const char *lesson) {
    Task task = {lesson_of(built_in_named(lesson)), TASK_GAME};
    const char *bodies[MAX_PARTS];
    for (int i = 0; i < task_part_count(task); i++) bodies[i] = task_part(task, i)->answer;
    char *source = problem_source(task, bodies);
    session = cart_open(scratch_file(temp_text("%s_game.c", lesson), source), NULL, NULL)->session;
    free(source);
    for (int i = 0; i < 2; i++) play_frame(0);
}

// Plays until a field reaches a value.
static void play_until(const char *path, float value, unsigned (*player)(void), int most_frames) {
    for (int frame = 0; field(path) < value; frame++) {
        if (frame == most_frames) FAIL("%s is only %g", path, field(path));
        play_frame(player());
    }
}

// The field must be back at 0 after the press.
static void play_again(int button, const char *path) {
    play_frame(0);
    play_frame(1U << button);
    assert_true(field(path) == 0);
}

static int close_game(void **unused) {
    (void)unused;
    state_rows_free(&rows);
    cart_close();
    return 0;
}

// ---- What the players have in common

static unsigned do_nothing(void) {
    return 0;
}

// The button that shrinks an error, unless it is small.
static unsigned correct(float error, float slack, int less, int more) {
    if (fabsf(error) <= slack) return 0;
    return 1U << (error < 0 ? less : more);
}

static unsigned walk(Vec2 from, Vec2 to) {
    return correct(to.x - from.x, 1, LEFT, RIGHT) | correct(to.y - from.y, 1, UP, DOWN);
}

// ---- The games

static unsigned catch_apples(void) {
    return correct(field("apple.x") - field("basket"), 2, LEFT, RIGHT);
}

TEST(apples_can_be_caught_and_three_that_drop_end_the_harvest) {
    open_game("numbers");
    play_until("score", 10, catch_apples, MINUTE);
    assert_true(field("dropped") == 0);
    play_until("dropped", 3, do_nothing, MINUTE);
    play_again(BTN_A, "score");
}

static unsigned shoot_nearest_rock(void) {
    Vec2 base = vec2(120, 68), nearest = vector("rocks[0]");
    for (int i = 1; i < 4; i++) {
        Vec2 rock = vector(temp_text("rocks[%d]", i));
        if (vec2_distance(rock, base) < vec2_distance(nearest, base)) nearest = rock;
    }
    float error = angle_diff(field("angle"), angle_to(base, nearest));
    return PRESS_A | correct(error, 0.2f, LEFT, RIGHT);
}

TEST(rocks_can_be_shot_and_three_that_land_end_the_storm) {
    open_game("displacement");
    play_until("score", 30, shoot_nearest_rock, MINUTE);
    play_until("hits", 3, do_nothing, MINUTE);
    play_again(BTN_A, "score");
}

// It drives to the bay, and turns to lie along it while it slides in.
static unsigned park(void) {
    Vec2 to_bay = vec2_sub(vector("bay"), vector("car"));
    Vec2 miss = vec2_sub(to_bay, vec2_scale(vector("velocity"), 40));
    bool is_sliding_in = vec2_length(miss) < 6;
    float wanted = is_sliding_in ? field("bay_angle") : vec2_angle(miss);
    float error = angle_diff(field("angle"), wanted);
    if (is_sliding_in && fabsf(error) > PI / 2) error = angle_diff(field("angle"), wanted + PI);
    return correct(error, 0.05f, LEFT, RIGHT) |
           (!is_sliding_in && fabsf(error) < 0.3f ? PRESS_A : 0);
}

TEST(the_caravan_can_be_parked_several_times_in_its_minute) {
    open_game("sprite");
    play_until("frames", MINUTE, park, MINUTE);
    assert_true(field("score") >= 4);
    play_again(BTN_A, "score");
}

// It heads for a spot behind each guard in turn. Their beats are as in the game.
static unsigned creep_up(void) {
    static const Vec2 BEATS[][2] = {
        {{60, 30}, {200, 30}}, {{210, 110}, {200, 56}}, {{160, 100}, {70, 70}}};
    int index = 2;
    while (field(temp_text("has_key[%d]", index))) index--;
    Vec2 a = BEATS[index][0], b = BEATS[index][1], thief = vector("thief");
    if (index == 0 && thief.x > 180 && thief.y > 50) return 1U << LEFT; // off the second beat
    float trips = fmodf(field("frames") * 0.4f / vec2_distance(a, b), 2);
    Vec2 facing = vec2_normalize(trips < 1 ? vec2_sub(b, a) : vec2_sub(a, b));
    Vec2 guard = vec2_lerp(a, b, 1 - fabsf(trips - 1));
    Vec2 way = vec2_sub(thief, guard);
    // Before a guard turns, and while he looks this way, the thief keeps beside his beat.
    bool is_safe = vec2_dot(way, facing) < 0 && (1 - fmodf(trips, 1)) * vec2_distance(a, b) > 14;
    float aside = is_safe ? -3 : copysignf(16, vec2_dot(way, vec2_right(facing)));
    float behind = is_safe || fabsf(vec2_cross(facing, way)) > 13 ? -8 : vec2_dot(way, facing);
    return walk(thief, vec2_add(guard, vec2_add(vec2_scale(facing, behind),
                                                vec2_scale(vec2_right(facing), aside))));
}

TEST(all_three_keys_can_be_taken_unseen) {
    open_game("prototype");
    play_until("keys", 3, creep_up, MINUTE);
    assert_false(field("is_seen"));
    play_again(BTN_A, "keys");
}

static unsigned putt_at_the_hole(void) {
    Vec2 ball = vector("ball"), hole = vec2(210, 34);
    if (vec2_length(vector("velocity")) >= 0.05f) return 0;
    float error = angle_diff(field("angle"), angle_to(ball, hole));
    if (fabsf(error) > 0.02f) return correct(error, 0, LEFT, RIGHT);
    return field("power") < fminf(vec2_distance(ball, hole) / 35, 3.9f) ? PRESS_A : 0;
}

TEST(the_golf_ball_can_be_holed) {
    open_game("homing");
    play_until("is_in", 1, putt_at_the_hole, 2 * MINUTE);
    assert_in_range(field("putts"), 2, 10);
    play_again(UP, "putts");
}

static unsigned drop_when_the_sight_is_on_the_boat(void) {
    Vec2 plane = vector("plane");
    float frames = sqrtf(2 * (104 - plane.y) / 0.05f);
    float miss = plane.x + 1.4f * frames - (field("boat") + field("wind") * frames);
    return fabsf(miss) < 1.5f ? PRESS_A : 0;
}

TEST(most_crates_can_be_landed_on_the_boat) {
    open_game("chance");
    play_until("dropped", 10, drop_when_the_sight_is_on_the_boat, 2 * MINUTE);
    while (field("crate_frames")) play_frame(0);
    assert_true(field("score") >= 6);
    play_again(BTN_A, "score");
}

// It strikes the puck off its middle when that is in front, and otherwise defends. After a lost
// match it plays another.
static unsigned play_hockey(void) {
    Vec2 puck = vector("puck"), mallet = vector("mallets[0]"), velocity = vector("velocity");
    if (field("goals[1]") == 5) return PRESS_A;
    if (vec2_length(velocity) > 0.3f && (puck.x > 120 || puck.x < mallet.x - 4))
        return walk(mallet, vec2(20, clamp(puck.y, 50, 86)));
    return walk(mallet, vec2_add(vec2_add(puck, vec2_scale(velocity, 5)), vec2(0, 4)));
}

TEST(the_rival_can_be_beaten_at_air_hockey) {
    open_game("polygons");
    play_until("goals[0]", 5, play_hockey, 5 * MINUTE);
    play_again(BTN_A, "goals[0]");
}

// The angles of the two joints come from the law of cosines.
static unsigned move_crates(void) {
    Vec2 shoulder = vec2(120, 104), crate = vector("crate");
    Vec2 pad = vec2_add(shoulder, vec2_from_angle(60, (int)field("score") % 2 ? -1.1f : 1.1f));
    bool is_holding = field("is_holding") != 0;
    Vec2 goal = is_holding ? pad : crate;
    float reach = vec2_distance(shoulder, goal);
    float elbow = -acosf((reach * reach - 45 * 45 - 35 * 35) / (2 * 45 * 35));
    float upper = angle_to(shoulder, goal) - atan2f(35 * sinf(elbow), 45 + 35 * cosf(elbow));
    unsigned moves = correct(angle_diff(field("upper"), upper), 0.02f, LEFT, RIGHT) |
                     correct(elbow - field("elbow"), 0.03f, UP, DOWN);
    return moves | (is_holding == (moves != 0) ? PRESS_A : 0);
}

TEST(the_arm_can_carry_the_crate_to_and_fro) {
    open_game("transforms");
    play_until("score", 4, move_crates, MINUTE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(apples_can_be_caught_and_three_that_drop_end_the_harvest),
        cmocka_unit_test(rocks_can_be_shot_and_three_that_land_end_the_storm),
        cmocka_unit_test(the_caravan_can_be_parked_several_times_in_its_minute),
        cmocka_unit_test(all_three_keys_can_be_taken_unseen),
        cmocka_unit_test(the_golf_ball_can_be_holed),
        cmocka_unit_test(most_crates_can_be_landed_on_the_boat),
        cmocka_unit_test(the_rival_can_be_beaten_at_air_hockey),
        cmocka_unit_test(the_arm_can_carry_the_crate_to_and_fro),
    };
    return cmocka_run_group_tests(tests, NULL, close_game);
}
