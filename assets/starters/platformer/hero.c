#include "hero.h"
#include "level.h"

#include "cart.h"
#include "cart/colors.h"
#include "toolbox/ease.h"

enum { WIDTH = 7, HEIGHT = 13 }; // pixels
enum { GRACE_FRAMES = 6 };
enum { STAND_SPRITE = 96, RUN_SPRITE = 98, JUMP_SPRITE = 102 };

Hero hero_at(Vec2 feet) {
    Vec2 corner = vec2(feet.x - WIDTH / 2.0f, feet.y - HEIGHT);
    return (Hero){.box = {corner, vec2(WIDTH, HEIGHT)}};
}

Box hero_feet(const Hero *hero) {
    Vec2 corner = vec2_add(hero->box.position, vec2(2, HEIGHT - 5));
    return (Box){corner, vec2(WIDTH - 4, 2)};
}

static void run(Hero *hero) {
    float speed = tweak("speed", 1.4f, 0, 4); // pixels a frame
    float grip = tweak("grip", 0.25f, 0, 1);  // share of the change, a frame

    int direction = btn(RIGHT) - btn(LEFT);
    if (direction != 0) hero->faces_left = direction < 0;
    hero->velocity.x = lerp(hero->velocity.x, direction * speed, grip);
    if (fabsf(hero->velocity.x) < 0.01f) hero->velocity.x = 0;
}

static void jump_and_fall(Hero *hero) {
    float jump = tweak("jump", 3.5f, 0, 8);        // pixels a frame, upward
    float gravity = tweak("gravity", 0.19f, 0, 1); // speed gained a frame

    if (hero->ground_grace > 0) hero->ground_grace--;
    if (hero->jump_grace > 0) hero->jump_grace--;
    if (hero->is_on_ground) hero->ground_grace = GRACE_FRAMES;
    if (btnp(BTN_A)) hero->jump_grace = GRACE_FRAMES;
    if (hero->ground_grace > 0 && hero->jump_grace > 0) {
        hero->velocity.y = -jump;
        hero->ground_grace = hero->jump_grace = 0;
        play_sound(JUMP_SOUND);
    }

    // Letting go on the way up makes for a smaller jump.
    if (hero->velocity.y < 0 && !btn(BTN_A)) gravity *= 2.5f;
    hero->velocity.y = fminf(hero->velocity.y + gravity, 4);
}

// A plank is a wall only for a move straight down. box_move lets a box leave
// a wall that it is in, so a jump that ends half way through falls back.
void hero_move(Hero *hero) {
    run(hero);
    jump_and_fall(hero);

    bool can_land = hero->velocity.y > 0 && !btn(DOWN);
    BoxMove across =
        box_move(hero->box, vec2(hero->velocity.x, 0), TILE, is_wall);
    BoxMove down = box_move(across.box, vec2(0, hero->velocity.y), TILE,
                            can_land ? is_floor : is_wall);
    hero->box = down.box;
    hero->velocity = vec2(across.velocity.x, down.velocity.y);
    hero->is_on_ground = down.bottom;
}

void hero_bounce(Hero *hero) {
    hero->velocity.y = -3;
}

// The steps go by the distance run, so the feet never slide.
void hero_draw(const Hero *hero) {
    Vec2 corner = hero->box.position;
    int sprite = STAND_SPRITE;
    if (fabsf(hero->velocity.x) > 0.2f)
        sprite = RUN_SPRITE + (int)(corner.x / 9) % 2 * 2;
    if (!hero->is_on_ground) sprite = JUMP_SPRITE;
    spr(sprite, corner.x - (hero->faces_left ? 2 : 7), corner.y + HEIGHT - 16,
        .colorkey = BLACK, .flip = hero->faces_left, .w = 2, .h = 2);
}
