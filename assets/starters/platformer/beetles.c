#include "beetles.h"
#include "level.h"

#include "cart.h"
#include "cart/colors.h"

Beetles beetles_of(int level) {
    Beetles beetles = {0};
    while (beetles.count < MAX_BEETLES) {
        Vec2 feet = level_take(level, BEETLE_TILE);
        if (feet.x == 0) break;
        Box box = {vec2(feet.x - 3, feet.y - 6), vec2(6, 6)};
        beetles.all[beetles.count++] = (Beetle){box, -1};
    }
    return beetles;
}

// Each turns round at a wall, and where the floor ahead of it ends.
void beetles_move(Beetles *beetles) {
    float speed = tweak("beetle_speed", 0.35f, 0, 2); // pixels a frame
    for (int i = 0; i < beetles->count; i++) {
        Beetle *beetle = &beetles->all[i];
        Vec2 centre = box_centre(beetle->box);
        int column = floorf((centre.x + 4 * beetle->direction) / TILE);
        int row = floorf(centre.y / TILE);
        if (is_wall(column, row) || !is_floor(column, row + 1))
            beetle->direction = -beetle->direction;
        beetle->box.position.x += speed * beetle->direction;
    }
}

bool beetles_meet(Beetles *beetles, Hero *hero) {
    for (int i = 0; i < beetles->count; i++) {
        if (!box_overlaps(beetles->all[i].box, hero->box)) continue;
        if (hero->velocity.y <= 0) return true;
        beetles->all[i] = beetles->all[--beetles->count];
        hero_bounce(hero);
        play_sound(STOMP_SOUND);
    }
    return false;
}

void beetles_draw(const Beetles *beetles) {
    for (int i = 0; i < beetles->count; i++) {
        Vec2 corner = beetles->all[i].box.position;
        spr(BEETLE_TILE + (int)(corner.x / 3) % 2, corner.x - 1, corner.y - 2,
            .colorkey = BLACK, .flip = beetles->all[i].direction > 0);
    }
}
