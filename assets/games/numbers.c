// Apple harvest: catch what falls.
static const char GAME_KEYS[] = "Left/Right move, Z again";

typedef struct {
    float basket;
    Vec2 apple;
    int score, dropped;
} Game;

static void game_play(Game *game) {
    if (!game->basket || (game->dropped == 3 && btnp(BTN_A)))
        *game = (Game){.basket = 120, .apple = {150, 14}};
    if (game->dropped < 3) {
        game->basket = basket_next(game->basket, btn(LEFT), btn(RIGHT));
        game->apple.y += fall_speed(game->score);
        bool caught = is_caught(game->apple, vec2(game->basket, 112));
        bool has_dropped = !caught && game->apple.y > 124;
        game->score += caught;
        game->dropped += has_dropped;
        if (caught || has_dropped) game->apple = vec2(random_float(30, 210), 14);
    }

    cls(BLUE);
    rect(0, 120, 240, 16, FOREST);
    rect(6, 0, 12, 120, BROWN);
    for (int x = 0; x < 250; x += 24) scene_dot(vec2(x, x % 48 ? 2 : 6), 18, FOREST);
    scene_dot(game->apple, 3.5f, RED);
    scene_dot(vec2(game->apple.x + 1, game->apple.y - 3.5f), 1.2f, GREEN);
    scene_rect(game->basket - 14, 110, 28, 9, BROWN);
    scene_rect(game->basket - 16, 109, 32, 2, ORANGE);
    scene_banner(format("%d caught, %d dropped", game->score, game->dropped), 4, WHITE);
    if (game->dropped == 3) scene_banner("Z plays again", 60, YELLOW);
}
