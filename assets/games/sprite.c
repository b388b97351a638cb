// Caravan on ice: park in one bay after another.
static const char GAME_KEYS[] = "Left/Right steer, Z/Up drive";

typedef struct {
    Vec2 car, velocity, caravan, bay;
    float angle, bay_angle;
    int frames, score;
} Game;

static void game_update(Game *game, Vec2 wind) {
    game->frames++;
    game->angle = angle_add(game->angle, 0.05f * (btn(RIGHT) - btn(LEFT)));
    game->velocity = icy_velocity(game->velocity, game->angle, btn(BTN_A) || btn(UP), wind);
    Vec2 wanted = vec2_add(game->car, game->velocity);
    game->car = vec2_clamp(wanted, vec2(8, 8), vec2(232, 128));
    if (vec2_distance(wanted, game->car) > 0) game->velocity = vec2(0, 0);
    game->caravan = caravan_next(game->caravan, game->car, 24);
    if (!is_parked(vec2_sub(game->bay, game->car), game->velocity, game->angle, game->bay_angle))
        return;
    game->score++;
    game->bay.x = game->bay.x < 120 ? random_float(140, 210) : random_float(30, 100);
    game->bay.y = random_float(30, 106);
    game->bay_angle = random_float(0, PI);
}

static void game_play(Game *game) {
    int seconds = 60 - game->frames / 60;
    if (!game->frames || (!seconds && btnp(BTN_A)))
        *game = (Game){.car = {70, 60}, .caravan = {70, 84}, .bay = {180, 50}, .bay_angle = 1};
    Vec2 wind = vec2_from_angle(0.003f, game->frames * 0.004f);
    if (seconds) game_update(game, wind);

    cls(BLUE);
    scene_box(game->bay, vec2(10, 15), game->bay_angle, YELLOW, NAVY);
    scene_line(game->car, game->caravan, SLATE);
    scene_slab(game->caravan, vec2(6, 9), angle_to(game->caravan, game->car), WHITE);
    scene_car(game->car, game->angle, RED);
    for (int i = 0; i < 40; i++) {
        Vec2 flake = scene_step(vec2(i * 97, i * i * 31), 150, game->frames * 0.004f - PI / 2);
        scene_dot(vec2_wrap(flake, vec2(240, 136)), 0.5f, WHITE);
    }
    scene_banner(format("%d parked, %d s", game->score, seconds), 4, WHITE);
    if (!seconds) scene_banner("Z plays again", 60, YELLOW);
}
