// Air hockey, against a rival who guards her goal.
static const char GAME_KEYS[] = "Arrows move, Z again";
static const float GAME_RIVAL_SPEED = 0.5f; // pixels a frame; at 0.8 she hardly ever loses

typedef struct {
    Vec2 puck, velocity, mallets[2];
    int goals[2];
} Game;

static void game_move_mallet(Game *game, int side, Vec2 velocity) {
    Vec2 *mallet = &game->mallets[side];
    *mallet = vec2_clamp(vec2_add(*mallet, velocity), vec2(14 + side * 116, 20),
                         vec2(110 + side * 116, 116));
    Vec2 out = vec2_sub(game->puck, *mallet);
    if (vec2_length(out) < 13)
        game->velocity = struck(game->velocity, velocity, vec2_normalize(out));
    game->puck = pushed_out(game->puck, 4, *mallet, 9);
}

static void game_update(Game *game) {
    Vec2 keys = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    game_move_mallet(game, 0, vec2_scale(vec2_normalize(keys), 1.8f));
    bool goes_for_it = game->puck.x > 120 && vec2_length(game->velocity) < 0.4f;
    Vec2 spot = goes_for_it ? game->puck : rival_spot(game->puck, game->velocity, 212);
    Vec2 way = vec2_sub(spot, game->mallets[1]);
    float step = fminf(vec2_length(way), GAME_RIVAL_SPEED);
    game_move_mallet(game, 1, vec2_scale(vec2_normalize(way), step));

    float speed = fminf(vec2_length(game->velocity) * 0.995f, 5);
    game->velocity = vec2_scale(vec2_normalize(game->velocity), speed);
    Vec2 wanted = vec2_add(game->puck, game->velocity);
    game->puck = vec2_clamp(wanted, vec2(8, 16), vec2(232, 120));
    if (game->puck.y != wanted.y) game->velocity.y *= -1;
    if (game->puck.x == wanted.x) return;
    game->velocity.x *= -1;
    if (fabsf(game->puck.y - 68) > 24) return;
    game->goals[game->puck.x < 120]++;
    game->puck = vec2(80, 68);
    game->velocity = vec2(0, 0);
}

static void game_play(Game *game) {
    bool is_over = game->goals[0] == 5 || game->goals[1] == 5;
    if (game->puck.x == 0 || (is_over && btnp(BTN_A)))
        *game = (Game){.puck = {80, 68}, .mallets = {{30, 68}, {212, 68}}};
    if (!is_over) game_update(game);

    cls(NAVY);
    rect(4, 12, 233, 113, WHITE);
    scene_line(vec2(120, 12), vec2(120, 124), SILVER);
    scene_ring(SCENE_CENTRE, 20, SILVER);
    for (int side = 0; side < 2; side++) {
        rect(side * 236, 44, 4, 49, YELLOW);
        scene_ball(game->mallets[side], 9, side ? RED : BLUE);
        scene_ring(game->mallets[side], 4, WHITE);
    }
    scene_ball(game->puck, 4, BLACK);
    scene_banner(format("%d : %d%s", game->goals[0], game->goals[1], is_over ? ", Z plays again" : ""), 3,
                 WHITE);
}
