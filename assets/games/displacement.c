// Rock storm: shoot the rocks before they reach the base.
static const char GAME_KEYS[] = "Left/Right turn, Z fire";
enum { GAME_ROCKS = 4, GAME_SHOTS = 8, GAME_SHIELDS = 3 };

typedef struct {
    float angle;
    Vec2 rocks[GAME_ROCKS]; // one at (0, 0) is replaced
    Vec2 shots[GAME_SHOTS], velocities[GAME_SHOTS];
    int fired, score, hits;
} Game;

static void game_move_rock(Game *game, Vec2 *rock) {
    if (rock->x == 0 && rock->y == 0) {
        float angle = random_float(0, 2 * PI);
        *rock = vec2(120 + 125 * sinf(angle), 68 - 62 * cosf(angle));
    }
    *rock = vec2_add(*rock, rock_velocity(*rock, SCENE_CENTRE, 0.15f + game->score * 0.006f));
    bool is_shot = false;
    for (int i = 0; i < GAME_SHOTS && i < game->fired; i++)
        is_shot |= vec2_distance(game->shots[i], *rock) < 7;
    bool has_landed = vec2_distance(*rock, SCENE_CENTRE) < 12;
    game->score += is_shot;
    game->hits += has_landed && !is_shot;
    if (is_shot || has_landed) *rock = vec2(0, 0);
}

static void game_update(Game *game) {
    int turn = btn(RIGHT) - btn(LEFT);
    game->angle += turn * 0.07f;
    for (int i = 0; i < GAME_ROCKS; i++) {
        game_move_rock(game, &game->rocks[i]);
        if (!turn && game->rocks[i].x != 0)
            game->angle = assisted_angle(SCENE_CENTRE, angle_wrap(game->angle), game->rocks[i]);
    }
    if (btnp(BTN_A, 12, 12)) {
        int slot = game->fired++ % GAME_SHOTS;
        game->shots[slot] = muzzle_place(SCENE_CENTRE, game->angle, slot % 2);
        game->velocities[slot] = vec2_from_angle(3, game->angle);
    }
    for (int i = 0; i < GAME_SHOTS; i++)
        game->shots[i] = vec2_add(game->shots[i], game->velocities[i]);
}

static void game_play(Game *game) {
    bool is_over = game->hits >= GAME_SHIELDS;
    if (is_over && btnp(BTN_A)) *game = (Game){0};
    if (!is_over) game_update(game);

    cls(BLACK);
    for (int i = 0; i < 50; i++) pix(i * 97 % 240, i * i * 31 % 136, i % 3 ? SLATE : SILVER);
    for (int i = 0; i < GAME_SHIELDS - game->hits; i++) scene_ring(SCENE_CENTRE, 17 + 2 * i, NAVY);
    for (int side = -3; side <= 3; side += 6) {
        Vec2 barrel = vec2_add(SCENE_CENTRE, vec2_rotate(vec2(side, -7), game->angle));
        scene_slab(barrel, vec2(1, 7), game->angle, SILVER);
    }
    scene_dot(SCENE_CENTRE, 7, BLUE);
    for (int i = 0; i < GAME_ROCKS; i++) {
        if (game->rocks[i].x == 0) continue;
        scene_dot(game->rocks[i], 5, GREY);
        scene_dot(vec2_add(game->rocks[i], vec2(-1, 1)), 1.5f, SLATE);
    }
    for (int i = 0; i < GAME_SHOTS && i < game->fired; i++) scene_ball(game->shots[i], 1, YELLOW);
    scene_banner(format("%d rocks", game->score), 4, WHITE);
    if (is_over) scene_banner("Z plays again", 100, YELLOW);
}
