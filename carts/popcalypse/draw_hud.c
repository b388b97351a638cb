#include "draw_hud.h"

#include "draw_helpers.h"
#include "toolbox/ease.h"

#include <string.h>

enum { LOW_HEALTH = FULL_HEALTH / 4, MIN_STREAK = 10, BANNER_FRAMES = 90, RADAR_WIDTH = 60 };

static void draw_bar(float x, float width, float share, int color) {
    rect(x, 3, width, 5, SLATE);
    rect(x, 3, ceilf(width * clamp(share, 0, 1)), 5, color);
}

// A gauge is bright when its ability can be used.
static void draw_gauge(float x, float width, float share) {
    draw_bar(x, width, share, share >= 1 ? CYAN : NAVY);
    if (share >= 1) rect(x, 3, width, 1, WHITE);
}

static void draw_icon(int id, float x) {
    spr(id, x, 2, .colorkey = COLOR_KEY);
}

static void draw_gauges(const World *world) {
    const Player *player = &world->player;
    bool alarm = player->health <= LOW_HEALTH && world->frame / 10 % 2;
    draw_icon(SPRITE_HEART, 2);
    int health_color = alarm || player->hurt_frames > 0 ? WHITE : RED;
    draw_bar(11, 50, (float)player->health / FULL_HEALTH, health_color);
    if (player->health > FULL_HEALTH) {
        pop_draw_label(format("%d", player->health), 36, 3, (LabelStyle){ALIGN_CENTRE, WHITE});
    }

    // The cannon holds two shots.
    draw_icon(SPRITE_BOLT, 65);
    draw_gauge(72, 14, player->charge / CANNON_COST);
    draw_gauge(87, 14, player->charge / CANNON_COST - 1);

    draw_icon(SPRITE_SWIRL, 105);
    draw_gauge(114, 12, 1 - (float)world->vortex.cooldown / VORTEX_COOLDOWN);

    draw_icon(SPRITE_CHEVRONS, 130);
    draw_gauge(139, 8, 1 - (float)(player->dash_heat - DASH_MAX_HEAT) / DASH_HEAT);
}

// The whole arena, a dot for each enemy, with the part on the screen framed.
static void draw_radar(const World *world) {
    float scale = RADAR_WIDTH / world->arena.x;
    float height = ceilf(world->arena.y * scale);
    Vec2 corner = {VIEW_WIDTH - RADAR_WIDTH - 2, VIEW_HEIGHT - height - 2};
    rect(corner.x - 2, corner.y - 2, RADAR_WIDTH + 4, height + 4, BLACK);
    rectb(corner.x - 1, corner.y - 1, RADAR_WIDTH + 2, height + 2, NAVY);

    for (int i = 0; i < world->horde.count; i++) {
        const Enemy *enemy = &world->horde.enemies[i];
        Vec2 dot = along(corner, enemy->body.position, scale);
        pix(dot.x, dot.y, POP_ENEMY_STATS[enemy->kind].stain);
    }

    Vec2 shown = along(corner, world->camera, scale);
    rectb(shown.x, shown.y, VIEW_WIDTH * scale + 1, VIEW_HEIGHT * scale + 1, WHITE);
}

const char *pop_hint(const char *for_keys, const char *for_touch) {
    return strcmp(option("device", "desktop"), "touch") == 0 ? for_touch : for_keys;
}

void pop_draw_settings(const Profile *profile, float y, bool with_pad) {
    const char *sound = profile->is_on[TOGGLE_SOUND] ? "ON" : "OFF";
    const char *shake = profile->is_on[TOGGLE_SHAKE] ? "ON" : "OFF";
    const char *left = format("%s: SOUND %s", with_pad ? pop_hint("M/X", "A") : "M", sound);
    const char *right = format("%s: SHAKE %s", with_pad ? pop_hint("K/Y", "S") : "K", shake);
    pop_draw_label(left, 7, y, (LabelStyle){ALIGN_LEFT, GREY});
    pop_draw_label(right, VIEW_WIDTH - 7, y, (LabelStyle){ALIGN_RIGHT, GREY});
}

static void draw_messages(const Game *game) {
    const World *world = &game->world;
    if (world->streak >= MIN_STREAK) {
        bool fresh = world->streak_frames > STREAK_FRAMES - 3;
        pop_draw_label(format("%d POPS!", world->streak), VIEW_WIDTH - 3, HUD_HEIGHT + 4 - fresh,
                       (LabelStyle){ALIGN_RIGHT, fresh ? WHITE : YELLOW, 1});
    }

    int since_wave = world->frame % WAVE_INTERVAL - FIRST_WAVE_FRAME;
    if (!pop_is_sandbox(world) && since_wave >= 0 && since_wave < BANNER_FRAMES) {
        float y = HUD_HEIGHT + fminf(6, fminf(since_wave, BANNER_FRAMES - since_wave));
        pop_draw_label(format("WAVE %d", world->frame / WAVE_INTERVAL + 1), VIEW_WIDTH / 2.0f, y,
                       (LabelStyle){ALIGN_CENTRE, PINK, 1});
    }

    if (world->player.hurt_frames > 0) {
        rectb(0, HUD_HEIGHT, VIEW_WIDTH, VIEW_HEIGHT - HUD_HEIGHT, RED);
    }
    if (game->settings_shown_frames > 0) pop_draw_settings(&game->profile, VIEW_HEIGHT - 8, false);
}

static int score_color(const Game *game) {
    if (game->score_status == SCORE_VOID) return GREY;
    return game->world.score > game->profile.best ? YELLOW : WHITE;
}

static void draw_score(const Game *game) {
    const World *world = &game->world;
    print(format("DANGER %d", (int)world->difficulty), 153, 3, ORANGE, .small = true);
    pop_draw_label(format("%d", world->score), VIEW_WIDTH - 3, 3,
                   (LabelStyle){ALIGN_RIGHT, score_color(game), 1});
    if (game->score_status == SCORE_VOID) {
        pop_draw_label("SCORE VOID", 3, HUD_HEIGHT + 3, (LabelStyle){ALIGN_LEFT, GREY});
    }
}

void pop_draw_hud(const Game *game) {
    const World *world = &game->world;
    if (game->scene == SCENE_FIGHT) draw_messages(game);
    rect(0, 0, VIEW_WIDTH, HUD_HEIGHT, BLACK);
    draw_gauges(world);

    if (pop_is_sandbox(world)) {
        draw_radar(world);
        pop_draw_label(format("%d ENEMIES", world->horde.count), VIEW_WIDTH - 3, 3,
                       (LabelStyle){ALIGN_RIGHT, WHITE, 1});
    } else {
        draw_score(game);
    }
}
