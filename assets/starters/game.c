// Ghost Town: collect ten coins, though each one wakes a ghost.
// Change something, and the game goes on from where you stand.
#include "cart.h"
#include "cart/camera.h"
#include "cart/colors.h"
#include "toolbox/box.h"

enum { COLUMNS = 60, ROWS = 34, TILE = 8 }; // the town; a tile is 8 pixels
enum { COINS_TO_WIN = 10 };
enum { CAR_SPRITE = 32, COIN_SPRITE = 34, GHOST_SPRITE = 36 };
enum { BUMP_SOUND, COIN_SOUND, WIN_SOUND, LOSE_SOUND };

typedef enum { TITLE, PLAYING, WON, LOST } Scene;

// All that changes lives here, so that the console can rewind it.
static struct {
    Vec2 car, velocity;
    float angle; // radians, clockwise from up
    Vec2 coin;
    int coin_age; // frames since it appeared
    int coins, score;
    Scene scene;
    Vec2 ghosts[COINS_TO_WIN]; // one for each coin taken
} state = {.car = {120, 68}};

static void drive(void) {
    float turn = tweak("turn", 0.07f, 0, 0.2f);      // radians a frame
    float thrust = tweak("thrust", 0.1f, 0, 0.3f);   // speed gained a frame
    float friction = tweak("friction", 0.95f, 0, 1); // share of speed kept

    if (btn(LEFT)) state.angle = angle_add(state.angle, -turn);
    if (btn(RIGHT)) state.angle = angle_add(state.angle, turn);
    Vec2 push = vec2_from_angle(thrust, state.angle);
    if (btn(UP)) state.velocity = vec2_add(state.velocity, push);
    if (btn(DOWN)) state.velocity = vec2_sub(state.velocity, push);
    state.velocity = vec2_scale(state.velocity, friction);
}

// Keeps the car in the middle of the screen, but never looks out of town.
static void follow_car(void) {
    Vec2 corner = vec2_sub(state.car, vec2(120, 68));
    Vec2 furthest = vec2(COLUMNS * TILE - 240, ROWS * TILE - 136);
    corner = vec2_clamp(corner, vec2(0, 0), furthest);
    camera(corner.x, corner.y);
}

// A tile is a wall if its sprite has flag 0, or if it is outside the town.
static bool is_wall(int column, int row) {
    if (column < 0 || column >= COLUMNS) return true;
    if (row < 0 || row >= ROWS) return true;
    return fget(mget(column, row), 0);
}

static void play(int sound) {
    sfx(sound, .duration = 60, .channel = 3);
}

// To the walls, the car is a box of 8 by 8 pixels that never turns.
static void move_car(void) {
    Box box = {vec2_sub(state.car, vec2(4, 4)), vec2(8, 8)};
    BoxMove moved = box_move(box, state.velocity, TILE, is_wall);
    float speed_lost = vec2_distance(state.velocity, moved.velocity);
    if (speed_lost > 0.6f) play(BUMP_SOUND);
    state.car = box_centre(moved.box);
    state.velocity = moved.velocity;
}

// Tries tiles at random until one is free, and not right beside the car.
static void place_coin(void) {
    state.coin_age = 0;
    while (true) {
        int column = random_int(1, COLUMNS - 2);
        int row = random_int(1, ROWS - 2);
        state.coin = vec2(column * TILE + 4, row * TILE + 4);
        bool is_far = vec2_distance(state.coin, state.car) > 80;
        if (is_far && !is_wall(column, row)) return;
    }
}

static void collect_coin(void) {
    state.coin_age++;
    if (vec2_distance(state.car, state.coin) > 11) return;

    // A coin is worth 100 at first, and sinks to 10 as it lies there.
    int worth = 100 - state.coin_age / 6;
    state.score += worth > 10 ? worth : 10;
    if (state.score > (int)pmem(0)) pmem_set(0, state.score); // the best
    state.ghosts[state.coins] = state.coin;
    state.coins++;
    place_coin();
    play(COIN_SOUND);
    if (state.coins == COINS_TO_WIN) {
        state.scene = WON;
        play(WIN_SOUND);
    }
}

// The coin, and an arrowhead beside the car that points to it.
static void draw_coin(void) {
    int sprite = COIN_SPRITE + state.coin_age / 12 % 2;
    spr(sprite, state.coin.x - 4, state.coin.y - 4, .colorkey = BLACK);

    float angle = angle_to(state.car, state.coin);
    Vec2 tip = vec2_add(state.car, vec2_from_angle(24, angle));
    Vec2 left = vec2_add(state.car, vec2_from_angle(15, angle - 0.18f));
    Vec2 right = vec2_add(state.car, vec2_from_angle(15, angle + 0.18f));
    tri(tip.x, tip.y, left.x, left.y, right.x, right.y, YELLOW);
}

static void start_game(void) {
    // The frame on which you press differs from game to game, and so do
    // the coins. A replay presses on the same frame, and gets the same ones.
    random_seed(time_ms());
    state.car = vec2(120, 68);
    state.velocity = vec2(0, 0);
    state.angle = PI / 2;
    state.coins = 0;
    state.score = 0;
    state.scene = PLAYING;
    music(0);
    place_coin();
}

// Printing off the screen measures the text without showing it.
static void print_centred(const char *text, int y, int color, int scale) {
    int width = print(text, 0, -99, .scale = scale);
    print(text, 120 - width / 2.0f, y, color, .scale = scale);
}

static void draw_card(const char *heading, const char *text) {
    rect(30, 82, 180, 48, BLACK);
    rectb(31, 83, 178, 46, BLUE);
    print_centred(heading, 89, YELLOW, 2);
    print_centred(text, 106, WHITE, 1);
    print_centred("Arrows drive. Press Z.", 117, SILVER, 1);
}

// The newest ghost takes a second to wake, so that you can get away.
static bool is_awake(int ghost) {
    return ghost < state.coins - 1 || state.coin_age > 60;
}

// Ghosts float straight at the car, through walls. Later ones are faster.
static void move_ghosts(void) {
    for (int i = 0; i < state.coins; i++) {
        if (!is_awake(i)) continue;
        float angle = angle_to(state.ghosts[i], state.car);
        Vec2 step = vec2_from_angle(0.3f + 0.05f * i, angle);
        state.ghosts[i] = vec2_add(state.ghosts[i], step);
        if (vec2_distance(state.ghosts[i], state.car) < 7) {
            state.scene = LOST;
            play(LOSE_SOUND);
        }
    }
}

static void draw_ghosts(void) {
    for (int i = 0; i < state.coins; i++) {
        Vec2 ghost = state.ghosts[i];
        if (!is_awake(i) && state.coin_age / 4 % 2 == 0) continue; // blink
        spr(GHOST_SPRITE, ghost.x - 8, ghost.y - 8, .colorkey = BLACK,
            .flip = ghost.x > state.car.x, .w = 2, .h = 2);
    }
}

static void tic(void) {
    if (state.scene == PLAYING) {
        drive();
        move_car();
        move_ghosts();
        collect_coin();
        if (state.scene != PLAYING) music(-1); // it has just ended
    } else if (btnp(BTN_A)) {
        start_game();
    }

    follow_car();
    map(0, 0, COLUMNS, ROWS);
    spr_turned(CAR_SPRITE, state.car.x, state.car.y, state.angle,
               .colorkey = BLACK, .w = 2, .h = 2);
    if (state.scene == PLAYING) draw_coin();
    draw_ghosts();

    camera(0, 0); // what follows stays put on the screen
    rect(0, 0, 240, 9, BLACK);
    print(format("Coins %d/%d", state.coins, COINS_TO_WIN), 3, 2, YELLOW);
    print(format("Score %d", state.score), 96, 2, WHITE);
    print(format("Best %d", (int)pmem(0)), 186, 2, SILVER);
    if (state.scene == TITLE) draw_card("GHOST TOWN", "Coins wake ghosts.");
    if (state.scene == WON) draw_card("YOU WIN!", "Now do it faster.");
    if (state.scene == LOST) draw_card("BOO!", "A ghost caught you.");

    watch("x", state.car.x);
    watch("y", state.car.y);
    watch("angle", state.angle);
    watch("coin_x", state.coin.x);
    watch("coin_y", state.coin.y);
    watch("coins", state.coins);
    watch("score", state.score);
    watch("scene", state.scene);
}

CART(state, .title = "Ghost Town", .tic = tic);
