// Sheepdog: a game of your own, on the toolbox that you wrote.
// It runs as it is. The numbered notes say what to add, in order, and
// the manual's page "A game of your own" has hints for each.
#include "cart.h"
#include "cart/colors.h"
#include "my_toolbox.h"

enum { FLOCK = 6, PEN_RADIUS = 24 };
static const Vec2 PEN = {196, 44};

// A struct of our own: all that is remembered about one sheep.
typedef struct {
    Vec2 place;
} Sheep;

static struct {
    Vec2 dog;
    Sheep flock[FLOCK]; // an array, which is a row: flock[0] to flock[5]
    int frames;
} state;

static void start(void) {
    state.dog = vec2(30, 110);
    state.frames = 0;
    for (int i = 0; i < FLOCK; i++) {
        state.flock[i].place.x = random_float(50, 140);
        state.flock[i].place.y = random_float(30, 110);
    }
}

// The nearest place that is at least a margin from the screen's edges.
static Vec2 in_field(Vec2 place, float margin) {
    Vec2 corner = vec2(margin, margin);
    return vec2_clamp(place, corner, vec2_sub(vec2(240, 136), corner));
}

static void move_dog(void) {
    Vec2 keys = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    // 1. The dog starts and stops dead. Give it a velocity in `state`,
    //    a push from the keys, and some friction.
    state.dog = in_field(vec2_add(state.dog, vec2_normalize(keys)), 3);
}

// Gives a sheep as it is after this frame.
static Sheep move_sheep(Sheep sheep) {
    Vec2 step = vec2(0, 0);
    // 2. Make it run away from the dog, but only when the dog is near.
    // 3. Keep it from standing on the other sheep.
    // 4. Let it wander when it is left in peace.
    sheep.place = in_field(vec2_add(sheep.place, step), 14);
    return sheep;
}

// 5. Count the sheep that are within PEN_RADIUS of PEN.
static int sheep_in_pen(void) {
    return 0;
}

static void draw_sheep(Sheep sheep) {
    Vec2 at = sheep.place;
    circ(at.x, at.y, 4, WHITE);
    circ(at.x + 4, at.y - 1, 2, SLATE);
}

static void draw(void) {
    cls(GREEN);
    for (int i = 0; i < 60; i++) pix(i * 97 % 240, i * i * 31 % 136, FOREST);
    circ(PEN.x, PEN.y, PEN_RADIUS, YELLOW);
    circb(PEN.x, PEN.y, PEN_RADIUS, BROWN);
    for (int i = 0; i < FLOCK; i++) draw_sheep(state.flock[i]);
    // 6. Give the dog a nose and a tail that turn the way that it runs.
    circ(state.dog.x, state.dog.y, 3, BLACK);
    print(format("%d of %d", sheep_in_pen(), FLOCK), 4, 4, BLACK);
    print(format("%.1f s", state.frames / 60.0), 4, 12, BLACK);
    if (sheep_in_pen() == FLOCK)
        print("Good dog! Z plays again", 56, 84, BLACK);
}

// 7. Make it yours, with one rule that nobody has told you. Then share it.
static void tic(void) {
    if (sheep_in_pen() < FLOCK) {
        state.frames++;
        move_dog();
        for (int i = 0; i < FLOCK; i++)
            state.flock[i] = move_sheep(state.flock[i]);
    } else if (btnp(BTN_A)) {
        start();
    }
    draw();
}

CART(state, .title = "Sheepdog", .tic = tic, .boot = start);
