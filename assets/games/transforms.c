// The robot arm: carry crates to the pad.
static const char GAME_KEYS[] = "Left/Right shoulder, Up/Down elbow, Z grip";
static const Vec2 GAME_SHOULDER = {120, 104};

typedef struct {
    float upper, elbow, crate_angle;
    Vec2 crate;
    int score, frames;
    bool is_holding;
} Game;

static void game_play(Game *game) {
    if (!game->frames++) *game = (Game){.elbow = -1, .crate = {70, 70}, .frames = 1};
    Vec2 pad = scene_step(GAME_SHOULDER, 60, game->score % 2 ? -1.1f : 1.1f);
    Vec2 old_hand = hand_place(GAME_SHOULDER, game->upper, game->elbow);
    float swing = 0.02f * (btn(RIGHT) - btn(LEFT)), bend = 0.03f * (btn(DOWN) - btn(UP));
    game->upper += swing;
    game->elbow += bend;
    Vec2 hand = hand_place(GAME_SHOULDER, game->upper, game->elbow);
    bool is_over_crate = is_on_crate(old_hand, game->crate, game->crate_angle);
    game->is_holding = btn(BTN_A) && (game->is_holding || is_over_crate);
    if (game->is_holding) {
        game->crate = carried(game->crate, old_hand, hand, swing + bend);
        game->crate_angle += swing + bend;
    } else if (vec2_distance(game->crate, pad) < 9) {
        game->score++;
    }

    cls(SLATE);
    scene_ball(pad, 18, YELLOW);
    scene_ball(pad, 15, GREY);
    scene_slab(game->crate, vec2(8, 14), game->crate_angle, is_over_crate ? ORANGE : BROWN);
    Vec2 joint = scene_step(GAME_SHOULDER, 45, game->upper);
    scene_wall(GAME_SHOULDER, joint);
    scene_wall(joint, hand);
    scene_ball(GAME_SHOULDER, 7, BLUE);
    scene_ball(joint, 4, BLUE);
    scene_ball(hand, 3, game->is_holding ? RED : WHITE);
    scene_banner(format("%d moved, %d s", game->score, game->frames / 60), 4, WHITE);
}
