// The horde game's rules, on a bare arena with only the enemies that each test puts there.
#include "carts/popcalypse/enemy_ai.h"
#include "carts/popcalypse/fight.h"
#include "tests/harness.h"
#include "tests/testing.h"

static World world;
static EnemyGrid grid;
static Player *const player = &world.player;
static const PlayerControls IDLE = {.aim = {1, 0}};

// The rules make sounds and draw lots, and for that there must be a machine.
static int set_up(void **unused) {
    (void)unused;
    cart_open("popcalypse", NULL, NULL);
    return 0;
}

static void clear_arena(void) {
    pop_fight_begin(&world, 0, START_DIFFICULTY);
    world.horde.count = world.horde.limit = 0;
}

static Vec2 from_player(float x, float y) {
    return vec2_add(player->body.position, vec2(x, y));
}

// The limit leaves room for no other.
static Enemy *place(EnemyKind kind, Vec2 at) {
    world.horde.limit++;
    return pop_horde_add(&world.horde, kind, at, world.difficulty);
}

// One that has no pace of its own, and outlasts any hit.
static Enemy *place_dummy(EnemyKind kind, Vec2 at) {
    Enemy *enemy = place(kind, at);
    enemy->speed_percent = 0;
    enemy->health = enemy->full_health = INT16_MAX;
    return enemy;
}

static int damage_to(const Enemy *enemy) {
    return enemy->full_health - enemy->health;
}

static void play(int frames, PlayerControls controls) {
    for (int i = 0; i < frames; i++) {
        world.horde.limit = world.horde.count;
        pop_fight_step(&world, &grid, &controls);
    }
}

static void hold(int frames, Ability ability) {
    PlayerControls controls = IDLE;
    controls.is_held[ability] = true;
    play(frames, controls);
}

TEST(the_player_is_touched_at_the_sum_of_the_radii) {
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        for (int step = 0; step < 24; step++) {
            clear_arena();
            Enemy *enemy = place_dummy(kind, vec2(0, 0));
            bool touching = step % 2;
            float gap = enemy->body.radius + player->body.radius + (touching ? -0.01f : 0.01f);
            enemy->body.position = vec2_add(player->body.position, vec2_from_angle(gap, step));
            play(1, IDLE);
            assert_int_equal(FULL_HEALTH - player->health,
                             touching * POP_ENEMY_STATS[kind].touch_damage);
        }
    }
}

TEST(enemies_touch_at_the_sum_of_the_radii) {
    for (int step = 0; step < 2 * ENEMY_KIND_COUNT * ENEMY_KIND_COUNT; step++) {
        clear_arena();
        Enemy *a = place_dummy(step / 2 % ENEMY_KIND_COUNT, vec2(60, 60));
        Enemy *b = place_dummy(step / 2 / ENEMY_KIND_COUNT, vec2(0, 0));
        float reach = a->body.radius + b->body.radius, gap = reach + (step % 2 ? -0.1f : 0.1f);
        b->body.position = vec2_add(a->body.position, vec2_from_angle(gap, step));
        play(1, IDLE);
        assert_near(vec2_distance(a->body.position, b->body.position), fmaxf(gap, reach), 1e-3);
    }
}

TEST(enemies_on_one_spot_part) {
    for (int count = 2; count <= 32; count *= 4) {
        clear_arena();
        for (int i = 0; i < count; i++) place(SMALL, vec2(30, 60));
        play(90, IDLE);
        for (int i = 0; i < count * count; i++) {
            const Enemy *a = &world.horde.enemies[i / count], *b = &world.horde.enemies[i % count];
            if (a != b) assert_true(vec2_distance(a->body.position, b->body.position) > 5);
        }
    }
}

TEST(an_enemy_exactly_on_the_player_parts_from_them) {
    for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
        clear_arena();
        Enemy *enemy = place(kind, player->body.position);
        play(1, (PlayerControls){0});
        float gap = vec2_distance(enemy->body.position, player->body.position);
        assert_near(gap, enemy->body.radius + player->body.radius, 1e-3);
        assert_near(vec2_length(player->aim), 1, 1e-5);
    }
}

TEST(no_bullet_passes_through_an_enemy_at_any_speed) {
    random_seed(1);
    for (int trial = 0; trial < 400; trial++) {
        clear_arena();
        Enemy *enemy = place_dummy(SMALL, vec2(80, 60));
        Vec2 direction = random_direction(), side = vec2(-direction.y, direction.x);
        Vec2 from = along(enemy->body.position, direction, -random_float(10, 50));
        bool on_target = trial % 4;
        float aside = on_target ? random_float(-4.4f, 4.4f) : 4.6f; // the radii add to 4.5
        pop_fire_bullet(&world, along(from, side, aside), direction);
        world.bullets.shots[0].velocity = vec2_scale(direction, random_float(4, 90));
        play(16, IDLE);
        assert_int_equal(damage_to(enemy) > 0, on_target);
    }
}

TEST(no_enemy_is_knocked_through_a_bullet) {
    for (int speed = 4; speed < 40; speed++) {
        clear_arena();
        Enemy *enemy = place_dummy(SMALL, vec2(140, 30));
        enemy->body.velocity = vec2(-speed, 0);
        pop_fire_bullet(&world, vec2(100, 30), vec2(1, 0));
        play(10, IDLE);
        assert_true(damage_to(enemy) > 0);
    }
}

TEST(a_bullet_stops_at_the_first_and_the_ray_pierces) {
    clear_arena();
    Enemy *far = place_dummy(SMALL, from_player(47, 0));
    Enemy *near = place_dummy(SMALL, from_player(40, 0));
    pop_fire_bullet(&world, player->body.position, vec2(10, 0));
    play(2, IDLE);
    assert_true(damage_to(near) > 0 && damage_to(far) == 0);
    hold(1, SHOOT);
    assert_true(damage_to(far) > 0);
}

TEST(knockback_goes_by_size) {
    clear_arena();
    Enemy *small = place_dummy(SMALL, from_player(30, 0));
    Enemy *carrier = place_dummy(CARRIER, from_player(90, 0));
    hold(1, SHOOT);
    assert_true(carrier->body.velocity.x > 0);
    assert_near(small->body.velocity.x / carrier->body.velocity.x, 12.0 / 3, 1e-4);
}

TEST(knockback_ripples_through_a_queue) {
    clear_arena();
    Enemy *last = NULL;
    for (int i = 0; i < 5; i++) last = place_dummy(SMALL, from_player(26 + 6.1f * i, 0));
    float before = last->body.position.x;
    hold(20, SLASH);
    assert_int_equal(damage_to(last), 0);
    assert_true(last->body.position.x > before + 2);
}

TEST(homing_turns_further_at_a_higher_rate_but_never_beyond_its_thrust) {
    const float thrust = 0.1f;
    float last_turn = 0;
    for (int rate = 1; rate <= 40; rate++) {
        Vec2 velocity = pop_steer(vec2(0, -1), vec2(50, 0), rate / 4.0f, thrust);
        assert_near(vec2_distance(velocity, vec2(0, -1)), thrust, 1e-6);
        assert_true(vec2_angle(velocity) > last_turn);
        last_turn = vec2_angle(velocity);
    }
    assert_true(last_turn < thrust);
    assert_near(vec2_length(pop_steer(vec2(0, 0), vec2(0, 0), 1, thrust)), 0, 0);
}

TEST(a_dash_passes_through_unhurt_and_then_must_cool) {
    clear_arena();
    Enemy *enemy = place_dummy(CARRIER, from_player(22, 0));
    hold(1, DASH);
    play(15, IDLE);
    assert_true(player->body.position.x > enemy->body.position.x + enemy->body.radius);
    assert_int_equal(player->health, FULL_HEALTH);
    hold(1, DASH);
    assert_int_equal(player->dash_frames, 0);
}

TEST(a_cut_strikes_ahead_once_and_not_behind) {
    clear_arena();
    Enemy *ahead = place_dummy(CARRIER, from_player(20, 0));
    Enemy *behind = place_dummy(SMALL, from_player(-20, 0));
    hold(20, SLASH);
    assert_int_equal(damage_to(ahead), POP_MOVE_STATS[FIRST_CUT].hit.damage);
    assert_int_equal(damage_to(behind), 0);
}

TEST(four_presses_run_the_combo_to_its_finisher_and_a_wait_resets_it) {
    clear_arena();
    for (SwordMove move = FIRST_CUT; move <= SPIN; move++) {
        hold(1, SLASH);
        assert_int_equal(world.sword.move, move);
        play(11, IDLE);
    }
    play(20, IDLE);
    assert_int_equal(world.sword.move, FINISHER);
    for (int again = 0; again < 2; again++) {
        play(60, IDLE);
        hold(1, SLASH);
        assert_int_equal(world.sword.move, FIRST_CUT);
    }
}

TEST(holding_the_sword_and_letting_go_lunges_into_the_great_cut) {
    clear_arena();
    Enemy *enemy = place_dummy(SMALL, from_player(70, 0));
    hold(QUICKDRAW_HOLD, SLASH);
    play(10, IDLE);
    assert_int_equal(damage_to(enemy), POP_MOVE_STATS[QUICKDRAW].hit.damage);
}

TEST(a_press_during_a_hit_pause_is_obeyed_after_it) {
    clear_arena();
    world.effects.pause = 20;
    hold(1, DASH);
    play(19, IDLE);
    assert_int_equal(player->dash_frames, 0);
    play(1, IDLE);
    assert_true(player->dash_frames > 0);
}

TEST(the_cannon_takes_its_charge_and_clears_enemies_and_fireballs) {
    clear_arena();
    place(LARGE, from_player(100, 0));
    pop_fire_fireball(&world, from_player(150, 0), vec2(-1, 0));
    float before = player->body.position.x;
    hold(80, CANNON);
    assert_int_equal(world.horde.count + world.fireballs.count, 0);
    assert_true(player->charge < 2 && player->body.position.x < before - 20);
    play(1, IDLE);
    hold(1, CANNON);
    assert_int_equal(world.cannon.frames_left, 0);
}

TEST(the_vortex_gathers_and_then_bursts) {
    clear_arena();
    Enemy *enemy = place_dummy(SMALL, from_player(60, 45));
    hold(VORTEX_FRAMES - 1, VORTEX);
    assert_true(vec2_distance(enemy->body.position, world.vortex.body.position) < 25);
    assert_int_equal(damage_to(enemy), 0);
    play(1, IDLE);
    assert_true(damage_to(enemy) > 0);
}

TEST(bombers_go_off_in_a_chain) {
    clear_arena();
    for (int i = 0; i < 4; i++) place(BOMBER, vec2(40 + 14 * i, 30))->speed_percent = 0;
    world.horde.enemies[0].health = 0;
    play(60, IDLE);
    assert_int_equal(world.score, 4 * POP_ENEMY_STATS[BOMBER].score);
}

TEST(a_big_one_leaves_a_heart_that_heals_up_to_full) {
    for (int missing = 5; missing <= 105; missing += 100) {
        clear_arena();
        player->health -= missing;
        place(CARRIER, from_player(40, 0))->health = 0;
        play(40, (PlayerControls){.walk = {1, 0}});
        assert_int_equal(FULL_HEALTH - player->health, missing == 5 ? 0 : missing - HEART_HEALTH);
    }
}

TEST(the_ranged_keep_away_and_hit_from_there) {
    clear_arena();
    Enemy *enemy = place(RANGED, from_player(90, 0));
    play(200, IDLE);
    assert_true(vec2_distance(enemy->body.position, player->body.position) > 40);
    assert_true(player->health < FULL_HEALTH);
}

TEST(a_carrier_launches_small_ones) {
    clear_arena();
    place(CARRIER, from_player(70, 0))->timer = 1;
    world.horde.limit++;
    pop_fight_step(&world, &grid, &IDLE);
    assert_int_equal(world.horde.count, 2);
    assert_true(world.horde.enemies[1].kind == SMALL);
    assert_true(world.horde.enemies[1].body.velocity.x < -2);
}

TEST(a_dashers_lunge_hits_unless_it_is_sidestepped) {
    for (int sidestep = 0; sidestep <= 1; sidestep++) {
        clear_arena();
        place(DASHER, from_player(50, 0))->timer = 0;
        play(20, (PlayerControls){.walk = {0, sidestep}});
        play(38, IDLE);
        assert_int_equal(FULL_HEALTH - player->health, sidestep ? 0 : 20);
    }
}

TEST(a_crowd_stays_in_the_arena_and_is_not_crushed) {
    pop_fight_begin(&world, 1000, START_DIFFICULTY);
    for (int frame = 0; frame < 500; frame++) pop_fight_step(&world, &grid, &IDLE);
    for (int i = 0; i < world.horde.count; i++) {
        Vec2 at = grid.starts[i] = world.horde.enemies[i].body.position;
        assert_true(at.x > 0 && at.y > 0 && at.x < world.arena.x && at.y < world.arena.y);
    }
    pop_grid_fill(&grid, &world.horde, world.arena);
    int pairs = pop_grid_pairs(&grid);
    assert_in_range(pairs, 500, 3000); // circles that are packed tight have three for each
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_player_is_touched_at_the_sum_of_the_radii),
        cmocka_unit_test(enemies_touch_at_the_sum_of_the_radii),
        cmocka_unit_test(enemies_on_one_spot_part),
        cmocka_unit_test(an_enemy_exactly_on_the_player_parts_from_them),
        cmocka_unit_test(no_bullet_passes_through_an_enemy_at_any_speed),
        cmocka_unit_test(no_enemy_is_knocked_through_a_bullet),
        cmocka_unit_test(a_bullet_stops_at_the_first_and_the_ray_pierces),
        cmocka_unit_test(knockback_goes_by_size),
        cmocka_unit_test(knockback_ripples_through_a_queue),
        cmocka_unit_test(homing_turns_further_at_a_higher_rate_but_never_beyond_its_thrust),
        cmocka_unit_test(a_dash_passes_through_unhurt_and_then_must_cool),
        cmocka_unit_test(a_cut_strikes_ahead_once_and_not_behind),
        cmocka_unit_test(four_presses_run_the_combo_to_its_finisher_and_a_wait_resets_it),
        cmocka_unit_test(holding_the_sword_and_letting_go_lunges_into_the_great_cut),
        cmocka_unit_test(a_press_during_a_hit_pause_is_obeyed_after_it),
        cmocka_unit_test(the_cannon_takes_its_charge_and_clears_enemies_and_fireballs),
        cmocka_unit_test(the_vortex_gathers_and_then_bursts),
        cmocka_unit_test(bombers_go_off_in_a_chain),
        cmocka_unit_test(a_big_one_leaves_a_heart_that_heals_up_to_full),
        cmocka_unit_test(the_ranged_keep_away_and_hit_from_there),
        cmocka_unit_test(a_carrier_launches_small_ones),
        cmocka_unit_test(a_dashers_lunge_hits_unless_it_is_sidestepped),
        cmocka_unit_test(a_crowd_stays_in_the_arena_and_is_not_crushed),
    };
    return cmocka_run_group_tests(tests, set_up, NULL);
}
