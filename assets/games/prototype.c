// The pickpocket: take each guard's key without being seen.
static const char GAME_KEYS[] = "Arrows creep, Z again";
enum { GAME_GUARDS = 3 };
static const Vec2 GAME_BEATS[GAME_GUARDS][2] = {
    {{60, 30}, {200, 30}}, {{210, 110}, {200, 56}}, {{160, 100}, {70, 70}}};

typedef struct {
    Vec2 thief;
    bool has_key[GAME_GUARDS], is_seen;
    int frames, keys;
} Game;

static void game_guard(Game *game, int index) {
    Vec2 a = GAME_BEATS[index][0], b = GAME_BEATS[index][1];
    float trips = game->frames * 0.4f / vec2_distance(a, b);
    Vec2 guard = patrol_place(a, b, trips);
    Vec2 facing = vec2_scale(vec2_normalize(vec2_sub(b, a)), (int)trips % 2 ? -1 : 1);
    Vec2 ring = key_place(guard, facing);
    game->is_seen |= is_in_beam(guard, facing, game->thief);
    if (!game->has_key[index] && vec2_distance(ring, game->thief) < 6) {
        game->has_key[index] = true;
        game->keys++;
    }
    scene_slab(scene_after(guard, facing, 25), vec2(10, 25), vec2_angle(facing), GREY);
    scene_face(guard, vec2_angle(facing), BLUE);
    if (!game->has_key[index]) scene_ring(ring, 2, YELLOW);
}

static void game_play(Game *game) {
    bool is_over = game->is_seen || game->keys == GAME_GUARDS;
    if (!game->frames || (is_over && btnp(BTN_A))) *game = (Game){.thief = {16, 110}};
    Vec2 way = vec2_normalize(vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP)));
    if (!is_over) {
        game->frames++;
        game->thief = vec2_clamp(scene_after(game->thief, way, 0.9f), vec2(5, 5), vec2(235, 123));
    }

    cls(BLACK);
    for (int i = 0; i < 15 * 9; i += 2) rect(i % 15 * 16, i / 15 * 16, 16, 16, PLUM);
    for (int i = 0; i < GAME_GUARDS; i++) game_guard(game, i);
    scene_face(game->thief, vec2_angle(way), ORANGE);
    scene_banner(format("%d keys, %.1f s", game->keys, game->frames / 60.0), 4, WHITE);
    if (is_over) scene_banner(game->is_seen ? "Seen! Z tries again" : "Away! Z again", 60, YELLOW);
}
