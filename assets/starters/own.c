// Sheepdog: a game of your own, on the toolbox that you wrote.
// It runs as it is. The numbered notes say what to add, in order, and
// docs/your-game.md (in the manual: "A game of your own") has hints.
#include "cart.h"
#include "cart/colors.h"
#include "my_toolbox.h"

enum { SHEEP = 6 };
static const Vec2 PEN = {200, 40};

static struct {
    Vec2 dog;
    Vec2 sheep[SHEEP]; // a row of them: sheep[0] to sheep[5]
    int frames;
} state = {.dog = {30, 110}};

static void boot(void) {
    for (int i = 0; i < SHEEP; i++) {
        state.sheep[i].x = random_float(50, 140);
        state.sheep[i].y = random_float(30, 110);
    }
}

static Vec2 in_field(Vec2 place) {
    return vec2_clamp(place, vec2(6, 6), vec2(234, 130));
}

static void move_dog(void) {
    Vec2 keys = vec2(btn(RIGHT) - btn(LEFT), btn(DOWN) - btn(UP));
    // 1. The dog starts and stops dead. Give it a velocity in `state`,
    //    a push from the keys, and some friction.
    state.dog = in_field(vec2_add(state.dog, vec2_normalize(keys)));
}

// Gives the place of a sheep after this frame.
static Vec2 move_sheep(Vec2 sheep) {
    Vec2 step = vec2(0, 0);
    // 2. Make it run away from the dog, but only when the dog is near.
    // 3. Keep it from standing on the other sheep.
    // 4. Let it wander when it is left in peace.
    return in_field(vec2_add(sheep, step));
}

// 5. Count the sheep that are within 24 pixels of PEN.
static int sheep_in_pen(void) {
    return 0;
}

static void draw(void) {
    cls(FOREST);
    circb(PEN.x, PEN.y, 24, BROWN);
    for (int i = 0; i < SHEEP; i++)
        circ(state.sheep[i].x, state.sheep[i].y, 4, WHITE);
    // 6. Give the dog a nose and a tail that turn the way that it runs.
    circ(state.dog.x, state.dog.y, 3, BLACK);
    print(format("%d of %d", sheep_in_pen(), SHEEP), 4, 4, WHITE);
    print(format("%.1f s", state.frames / 60.0), 4, 12, YELLOW);
    if (sheep_in_pen() == SHEEP) print("Good dog!", 95, 64, YELLOW);
}

// 7. Make it yours, with one rule that nobody has told you. Then share it.
static void tic(void) {
    if (sheep_in_pen() < SHEEP) {
        state.frames++;
        move_dog();
        for (int i = 0; i < SHEEP; i++)
            state.sheep[i] = move_sheep(state.sheep[i]);
    }
    draw();
}

CART(state, .title = "Sheepdog", .tic = tic, .boot = boot);
