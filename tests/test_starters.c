// The carts that "New cart" copies, and the two pages that teach how to write one.
#include "cart.h"
#include "desktop/files/files.h"
#include "studio/project/new_cart.h"
#include "tests/harness.h"
#include "tests/testing.h"

#include <stdio.h>

enum { GAME_COUNT = 2 }; // each is in C and in Lua

// Makes a new cart from a starter, once, and gives its path.
static const char *made_from(const char *starter, int language) {
    Template template = {.starter = starter};
    const char *name = scratch(format("new_%s%s", starter, language ? ".lua" : ""));
    static char *path;
    replace_text(&path, new_cart_path(name, template));
    if (!file_stamp(path) && !is_folder(path))
        assert_true(new_cart(name, template, &(LoadError){""}));
    return path;
}

// As the games have them.
enum { COLUMNS = 60, ROWS = 34, TILE = 8, COINS_TO_WIN = 10 };
enum { TITLE, PLAYING, WON, LOST };

static void press(int button) {
    cart_frame_with((Input){.buttons = 1U << button});
}

static void wait_frames(int count) {
    for (int i = 0; i < count; i++) cart_frame_with((Input){0});
}

static Vec2 car(void) {
    return vec2(watched("x"), watched("y"));
}

static Vec2 coin(void) {
    return vec2(watched("coin_x"), watched("coin_y"));
}

// ---- A driver that finds its way to the coin and swerves round ghosts

typedef struct {
    bool is_wall[ROWS][COLUMNS];
    int cost[ROWS][COLUMNS]; // of driving from each tile to the coin
} Town;

enum { NO_WAY = 1000000 };

// A cart of the test's own reads the map, with the C game's sprites.
static Town read_town(void) {
    scratch_file("walls.sprites", text_of("assets/starters/game.sprites"));
    cart_open(scratch_file("walls.c", "#include \"cart.h\"\n"
                                      "static void tic(void) {\n"
                                      "    int tile = (int)round(time_ms() * 60 / 1000);\n"
                                      "    watch(\"wall\", fget(mget(tile % 60, tile / 60), 0));\n"
                                      "}\n"
                                      "CART_STATELESS(.tic = tic);\n"),
              NULL, NULL);
    Town town = {0};
    for (int tile = 0; tile < ROWS * COLUMNS; tile++) {
        wait_frames(1);
        town.is_wall[tile / COLUMNS][tile % COLUMNS] = watched("wall") != 0;
    }
    return town;
}

// Lowers a tile's cost to what its neighbours offer, and says whether it fell. A tile beside a
// wall costs more, so that the driver keeps clear of corners.
static bool lower_cost(Town *town, int column, int row) {
    int cheapest = NO_WAY;
    int step = 1;
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            bool is_straight = x == column || y == row;
            if (town->is_wall[y][x]) step = 4;
            if (is_straight && town->cost[y][x] < cheapest) cheapest = town->cost[y][x];
        }
    }
    if (cheapest + step >= town->cost[row][column]) return false;
    town->cost[row][column] = cheapest + step;
    return true;
}

static void find_ways_to(Town *town, Vec2 goal) {
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) town->cost[row][column] = NO_WAY;
    }
    town->cost[(int)goal.y / TILE][(int)goal.x / TILE] = 0;

    for (bool changed = true; changed;) {
        changed = false;
        for (int row = 1; row < ROWS - 1; row++) {
            for (int column = 1; column < COLUMNS - 1; column++) {
                if (!town->is_wall[row][column]) changed |= lower_cost(town, column, row);
            }
        }
    }
}

// The centre of the cheapest tile around a point.
static Vec2 next_stop(const Town *town, Vec2 from) {
    int column = (int)from.x / TILE;
    int row = (int)from.y / TILE;
    int cheapest = NO_WAY;
    Vec2 stop = from;
    for (int y = row - 1; y <= row + 1; y++) {
        for (int x = column - 1; x <= column + 1; x++) {
            bool cuts_corner = town->is_wall[row][x] || town->is_wall[y][column];
            if (cuts_corner || town->cost[y][x] >= cheapest) continue;
            cheapest = town->cost[y][x];
            stop = vec2((x + 0.5f) * TILE, (y + 0.5f) * TILE);
        }
    }
    return stop;
}

// The driver has no eyes, so it works out where the ghosts are from the game's own rule.
typedef struct {
    Vec2 places[COINS_TO_WIN];
    int count;
    int newest_age; // frames
} Ghosts;

static void follow_ghosts(Ghosts *ghosts) {
    ghosts->newest_age++;
    for (int i = 0; i < ghosts->count; i++) {
        if (i == ghosts->count - 1 && ghosts->newest_age <= 60) continue;
        Vec2 step = vec2_from_angle(0.3f + 0.05f * i, angle_to(ghosts->places[i], car()));
        ghosts->places[i] = vec2_add(ghosts->places[i], step);
    }
}

// Bends the wanted velocity to the side, away from each ghost that lies close ahead.
static Vec2 swerved(Vec2 wanted, const Ghosts *ghosts) {
    const float sight = 55; // pixels
    Vec2 bent = wanted;
    for (int i = 0; i < ghosts->count; i++) {
        Vec2 to_ghost = vec2_sub(ghosts->places[i], car());
        float nearness = 1 - vec2_length(to_ghost) / sight;
        if (nearness <= 0 || vec2_dot(wanted, to_ghost) < 0) continue;
        float side = vec2_cross(wanted, to_ghost) > 0 ? -1 : 1;
        bent = vec2_add(bent, vec2_from_angle(4 * nearness, vec2_angle(to_ghost) + side * PI / 2));
    }
    return bent;
}

// Drives a new game until it has that many coins, or the game is over.
static void drive_for_coins(Town *town, int coins) {
    enum { PATIENCE = 6000 }; // frames
    Vec2 goal = {0, 0};
    Vec2 before = car();
    Ghosts ghosts = {0};
    for (int frame = 0; watched("scene") == PLAYING && watched("coins") < coins; frame++) {
        assert_true(frame < PATIENCE);
        if (vec2_distance(goal, coin()) > 0) {
            if (watched("coins") > 0) ghosts.places[ghosts.count++] = goal;
            ghosts.newest_age = 0;
            goal = coin();
            find_ways_to(town, goal);
        }
        Vec2 velocity = vec2_sub(car(), before);
        before = car();
        assert_false(town->is_wall[(int)before.y / TILE][(int)before.x / TILE]);

        // It points where the velocity has to change, not where the car has to go.
        Vec2 stop = next_stop(town, next_stop(town, before));
        Vec2 wanted = swerved(vec2_from_angle(2.6f, angle_to(before, stop)), &ghosts);
        float error = angle_diff(watched("angle"), angle_to(velocity, wanted));
        Input input = {0};
        if (error < -0.04f) input.buttons |= 1U << LEFT;
        if (error > 0.04f) input.buttons |= 1U << RIGHT;
        if (fabsf(error) < 0.8f) input.buttons |= 1U << UP;
        cart_frame_with(input);
        follow_ghosts(&ghosts);
    }
}

// ---- The starters

static void start_game(const char *cart, int frames_of_title, const char *data_dir) {
    cart_open(cart, NULL, &(RunOptions){.data_dir = data_dir});
    wait_frames(frames_of_title);
    assert_near(watched("scene"), TITLE, 0);
    press(BTN_A);
    assert_near(watched("scene"), PLAYING, 0);
}

TEST(a_coin_can_be_reached_wherever_it_lands) {
    Town town = read_town();
    find_ways_to(&town, vec2(120, 68));
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            bool is_shut_in = !town.is_wall[row][column] && town.cost[row][column] == NO_WAY;
            if (is_shut_in) FAIL("no way leads to column %d, row %d", column, row);
        }
    }
}

TEST(both_games_drive_alike_and_stop_at_a_wall) {
    Vec2 after_bend[GAME_COUNT];
    for (int i = 0; i < GAME_COUNT; i++) {
        cart_open(made_from("game", i), "1 a\n30 up\n8 up left\n12 right\n10 down\n", NULL);
        cart_frames(61);
        after_bend[i] = car();
        assert_true(after_bend[i].x > 160);

        cart_open(made_from("game", i), "1 a\n300 up\n", NULL);
        cart_frames(301);
        assert_near(watched("x"), (COLUMNS - 1) * TILE - 4, 0.2);
    }
    assert_near(vec2_distance(after_bend[0], after_bend[1]), 0, 1e-2);
}

TEST(each_game_can_be_won_and_played_again) {
    enum { TRIES = 60 }; // the driver wins about one game in seven
    Town town = read_town();
    for (int i = 0; i < GAME_COUNT; i++) {
        start_game(made_from("game", i), 1, NULL);
        drive_for_coins(&town, COINS_TO_WIN);
        for (int tries = 1; watched("scene") != WON; tries++) {
            assert_true(tries < TRIES);
            press(BTN_A);
            drive_for_coins(&town, COINS_TO_WIN);
        }
        assert_near(watched("coins"), COINS_TO_WIN, 0);
        assert_in_range(watched("score"), 10 * COINS_TO_WIN, 100 * COINS_TO_WIN);

        press(BTN_A);
        assert_near(watched("scene"), PLAYING, 0);
        assert_near(watched("coins") + watched("score"), 0, 0);
    }
}

TEST(a_ghost_catches_a_car_that_stands_still) {
    Town town = read_town();
    for (int i = 0; i < GAME_COUNT; i++) {
        start_game(made_from("game", i), 1, NULL);
        drive_for_coins(&town, 1);
        wait_frames(59);
        assert_near(watched("scene"), PLAYING, 0);
        assert_int_equal(peek(RAM_MUSIC), 0);
        wait_frames(300);
        assert_near(watched("scene"), LOST, 0);
        assert_int_equal(peek(RAM_MUSIC), 0xFF); // the tune has stopped
    }
}

TEST(the_frame_of_the_press_decides_the_coins) {
    for (int i = 0; i < GAME_COUNT; i++) {
        start_game(made_from("game", i), 20, NULL);
        Vec2 first = coin();
        start_game(made_from("game", i), 21, NULL);
        assert_true(vec2_distance(coin(), first) > 0);
        start_game(made_from("game", i), 20, NULL);
        assert_near(vec2_distance(coin(), first), 0, 0);
    }
}

TEST(the_best_score_is_saved_at_once_and_never_lowered) {
    Town town = read_town();
    for (int i = 0; i < GAME_COUNT; i++) {
        char data_dir[512];
        snprintf(data_dir, sizeof data_dir, "%s%d", scratch("data"), i);

        start_game(made_from("game", i), 1, data_dir);
        drive_for_coins(&town, 2);
        char best[64];
        snprintf(best, sizeof best, "version 1\n0 %.0f\n", watched("score"));

        start_game(made_from("game", i), 1, data_dir);
        drive_for_coins(&town, 1);
        start_game(made_from("game", i), 1, data_dir);
        assert_contains(save_read("pmem"), best);
    }
}

TEST(the_lua_starters_have_the_art_and_sound_of_the_c_ones) {
    static uint8_t ram[RAM_SIZE];
    for (int i = 1; i < STARTER_COUNT; i++) {
        Run *run = cart_open(made_from(STARTERS[i].name, 0), NULL, NULL);
        memcpy(ram, run->timeline->machine.loaded_banks[0].ram, RAM_SIZE);
        run = cart_open(made_from(STARTERS[i].name, 1), NULL, NULL);
        const uint8_t *lua = run->session->program->code->banks[0].ram;
        assert_memory_equal(ram + RAM_SPRITES, lua + RAM_SPRITES, RAM_PADS - RAM_SPRITES);
        assert_memory_equal(ram + RAM_WAVEFORMS, lua + RAM_WAVEFORMS, RAM_MUSIC - RAM_WAVEFORMS);
        assert_memory_equal(ram + RAM_FLAGS, lua + RAM_FLAGS, SPRITE_COUNT);
        assert_false(bytes_are_zero(lua + RAM_TRACKS, TRACK_BYTES));
    }
}

TEST(every_starter_replays_and_rewinds_exactly_and_without_a_warning) {
    for (int i = 0; i < 2 * STARTER_COUNT; i++) {
        Outcome outcome = warmwheels("check", made_from(STARTERS[i / 2].name, i % 2));
        if (outcome.status != 0 || *outcome.errors)
            FAIL("%d: %s%s", i, outcome.out, outcome.errors);
    }
}

// ---- The platformer

enum { HOPPING = 0, HURT = 1, ALL_HOME = 3 }; // its scenes

// It runs right and jumps at random, and after a mishap it rewinds and tries again.
TEST(the_platformer_can_be_won) {
    for (int language = 0; language < GAME_COUNT; language++) {
        Timeline *timeline = cart_open(made_from("platformer", language), NULL, NULL)->timeline;
        cart_frames(1);
        uint64_t dice = 1;
        int jump_frames = 0;
        for (int step = 0; watched("scene") != ALL_HOME; step++) {
            assert_true(step < 20000);
            dice = hash_bytes(dice, &step, sizeof step);
            if (jump_frames-- < 0 && (dice >> 20) % 12 == 0) jump_frames = 20;
            cart_frame_with((Input){.buttons = 1U << RIGHT | (jump_frames > 0) << BTN_A});
            if (watched("scene") == HURT)
                timeline_seek(timeline, max_int(timeline_frame(timeline) - 30 - step % 70, 1));
        }
        assert_true(watched("level") == 1 && watched("acorns") > 0);
    }
}

TEST(a_new_try_has_the_acorns_back) {
    enum { ACORN = 16 };
    for (int language = 0; language < GAME_COUNT; language++) {
        cart_open(made_from("platformer", language), "42 right\n20\n50 a\n", NULL);
        cart_frames(112);
        assert_int_equal(mget(10, 9), 0);
        while (watched("acorns") > 0) {
            assert_true(current_machine->now.frame < 1000);
            bool jumps = watched("x") > 120 && watched("x") < 135; // up to the first beetle
            cart_frame_with((Input){.buttons = 1U << RIGHT | jumps << BTN_A});
        }
        assert_true(mget(10, 9) == ACORN && watched("scene") == HOPPING && watched("x") < 30);
    }
}

TEST(a_plank_is_jumped_through_stood_on_and_dropped_from) {
    enum { GROUND = 14 * TILE - 13, ON_PLANK = 11 * TILE - 13 }; // the hero's y
    for (int language = 0; language < GAME_COUNT; language++) {
        cart_open(made_from("platformer", language), "42 right\n20\n50 a\n30 down\n", NULL);
        cart_frames(62);
        assert_near(watched("y"), GROUND, 0);
        cart_frames(50);
        assert_true(watched("y") == ON_PLANK && watched("acorns") > 0);
        cart_frames(30);
        assert_near(watched("y"), GROUND, 0);
    }
}

// ---- docs/first-cart.md, followed as a reader would

enum { TEXT_SIZE = 32768 };

typedef struct {
    char code[TEXT_SIZE], sprites[TEXT_SIZE], sounds[TEXT_SIZE];
} ReadersFiles;

static bool begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static void append(char *text, const char *more, size_t length) {
    size_t used = strlen(text);
    assert_true(used + length < TEXT_SIZE);
    memcpy(text + used, more, length);
    text[used + length] = '\0';
}

// The old text must be there exactly once, or the reader would not know where the change goes.
static void replace_once(char *text, const char *old, const char *new) {
    char *at = strstr(text, old);
    if (!at || strstr(at + 1, old)) FAIL("this is not in the cart exactly once:%s", old);
    char rest[TEXT_SIZE] = "";
    append(rest, at + strlen(old), strlen(at + strlen(old)));
    *at = '\0';
    append(text, new, strlen(new));
    append(text, rest, strlen(rest));
}

// Applies the lines of a diff up to the next "..." or its end, and gives what follows them.
static const char *apply_hunk(char *code, const char *lines) {
    char old[TEXT_SIZE] = "\n";
    char new[TEXT_SIZE] = "\n";
    while (*lines && !begins(lines, "...\n")) {
        char mark = *lines;
        if (mark != '\n') lines++;
        size_t length = strcspn(lines, "\n") + 1;
        if (mark != '+') append(old, lines, length);
        if (mark != '-') append(new, lines, length);
        lines += length;
    }
    replace_once(code, old, new);
    return *lines ? lines + strlen("...\n") : lines;
}

// A block begins with its language, as it does after the page's three backticks.
static void follow_block(ReadersFiles *files, char *block) {
    const char *body = strchr(block, '\n') + 1;
    if (begins(block, "c\n") && !*files->code) {
        append(files->code, body, strlen(body));
    } else if (begins(block, "c\n")) {
        static const char TIC[] = "\nstatic void tic(";
        append(block, TIC, strlen(TIC));
        replace_once(files->code, TIC + 1, body);
    } else if (begins(block, "diff\n")) {
        while (*body) body = apply_hunk(files->code, body);
    } else if (begins(body, "# town.sprites")) {
        append(files->sprites, body, strlen(body));
    } else if (begins(body, "# town.sounds")) {
        append(files->sounds, body, strlen(body));
    } else {
        FAIL("a reader would not know what to do with this block:\n%s", block);
    }
}

static void follow_step(ReadersFiles *files, const char *step) {
    const char *end = strstr(step + 1, "\n## ");
    const char *fence = strstr(step, "```");
    while (fence && fence < end) {
        const char *start = fence + strlen("```");
        const char *close = strstr(start, "```");
        char block[TEXT_SIZE] = "";
        append(block, start, close - start);
        follow_block(files, block);
        fence = strstr(close + strlen("```"), "```");
    }
}

// What the page says of a step holds from that step on.
static void check_step(int step) {
    enum { CAR_STEP = 2, WALL_STEP = 4, COIN_STEP = 6 };
    if (step >= CAR_STEP) assert_true(vec2_distance(car(), vec2(120, 68)) > 20);
    if (step >= WALL_STEP) assert_true(car().y >= 4 * TILE + 4 && car().x <= COLUMNS * TILE - 4);
    if (step >= COIN_STEP) assert_true(coin().x > 0);
}

TEST(every_step_of_the_first_cart_runs_and_the_last_is_the_game) {
    static ReadersFiles files;
    static char page[TEXT_SIZE];
    const char *text = text_of("docs/first-cart.md");
    append(page, text, strlen(text));

    for (int step = 1;; step++) {
        char heading[32];
        snprintf(heading, sizeof heading, "\n## %d. ", step);
        if (!strstr(page, heading)) break;
        follow_step(&files, strstr(page, heading));

        scratch_file("town.sprites", files.sprites);
        scratch_file("town.sounds", files.sounds);
        cart_open(scratch_file("town.c", files.code), "1 a\n300 up\n", NULL);
        cart_frames(301);
        check_step(step);
    }
    assert_string_equal(files.code, text_of("assets/starters/game.c"));
}

// ---- docs/carts.md

// Each macro that takes arguments must stand on the page as "`name(".
static int check_macros(const char *header, const char *page) {
    int count = 0;
    for (const char *at = strstr(header, "\n#define "); at; at = strstr(at + 1, "\n#define ")) {
        const char *name = at + strlen("\n#define ");
        int length = (int)strcspn(name, "( \n");
        if (name[length] != '(') continue;

        char wanted[80];
        snprintf(wanted, sizeof wanted, "`%.*s(", length, name);
        if (!strstr(page, wanted)) FAIL("docs/carts.md lacks %s", wanted);
        count++;
    }
    return count;
}

TEST(the_api_page_has_every_call_with_its_arguments) {
    const char *page = text_of("docs/carts.md");
    assert_true(check_macros(text_of("src/runtime/cart/cart.h"), page) > 70);
    assert_true(check_macros(text_of("src/runtime/cart/camera.h"), page) > 0);
    assert_true(check_macros(text_of("src/runtime/cart/map.h"), page) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_coin_can_be_reached_wherever_it_lands),
        cmocka_unit_test(both_games_drive_alike_and_stop_at_a_wall),
        cmocka_unit_test(each_game_can_be_won_and_played_again),
        cmocka_unit_test(a_ghost_catches_a_car_that_stands_still),
        cmocka_unit_test(the_frame_of_the_press_decides_the_coins),
        cmocka_unit_test(the_best_score_is_saved_at_once_and_never_lowered),
        cmocka_unit_test(the_lua_starters_have_the_art_and_sound_of_the_c_ones),
        cmocka_unit_test(every_starter_replays_and_rewinds_exactly_and_without_a_warning),
        cmocka_unit_test(the_platformer_can_be_won),
        cmocka_unit_test(a_new_try_has_the_acorns_back),
        cmocka_unit_test(a_plank_is_jumped_through_stood_on_and_dropped_from),
        cmocka_unit_test(every_step_of_the_first_cart_runs_and_the_last_is_the_game),
        cmocka_unit_test(the_api_page_has_every_call_with_its_arguments),

    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cart_close();
    return failures;
}
