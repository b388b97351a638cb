// The garage: the first player's name, paint and car, and the list of what there is to earn.
#include "../view/name_entry.h"
#include "screens.h"

enum { TOP = 16, PANEL_H = 45, STAND_X = 188, PRIZES_Y = TOP + PANEL_H + 2 };

static void draw_prizes(const Game *game) {
    race_panel(4, PRIZES_Y, SCREEN_W - 8, 7 * PRIZE_COUNT + 7);
    for (int prize = 0; prize < PRIZE_COUNT; prize++) {
        int y = PRIZES_Y + 4 + 7 * prize;
        bool is_earned = career_has_prize(&game->career, (Prize)prize);
        int color = prize < CUP_COUNT ? PAINTS[career_paint_of(prize)].tag : YELLOW;
        if (is_earned) circ(12, y + 2, 2, color);
        if (!is_earned) spr(SPRITE_LOCK, 10, y, LAND);
        race_text(PRIZES[prize].name, 19, y, is_earned ? YELLOW : WHITE, SMALL_TEXT, ALIGN_LEFT);
        race_text(is_earned ? "Yours" : PRIZES[prize].how, 96, y, GREY, SMALL_TEXT, ALIGN_LEFT);
    }
}

static void draw_stand(const Game *game) {
    Vec2 middle = vec2(STAND_X, TOP + PANEL_H / 2.0f);
    race_panel(STAND_X - 48, TOP, 96, PANEL_H);
    elli(middle.x, middle.y, 34, 19, ROAD);
    ellib(middle.x, middle.y, 34, 19, GREY);
    art_car((Model)game->settings.models[0], game_racer_paint(game, 0), middle, game->age * 0.02f,
            2.5f);
}

static void run_menu(Game *game) {
    RaceMenu *menu = &game->menu;
    RaceSettings *settings = &game->settings;
    race_menu_begin(menu, 7, TOP + 4, 127);
    bool renames = race_menu_choice(menu, "Name", settings->name[0] ? settings->name : "You") != 0;
    int change = race_menu_choice(menu, "Paint", PAINTS[settings->paint].name);
    settings->paint =
        career_step(&game->career, career_allows_paint, settings->paint, change, PAINT_COUNT);
    bool is_changed = change != 0;
    is_changed |= game_car_row(game, "Car", 0);
    bool is_done = race_menu_button(menu, "Back") || race_goes_back();
    race_menu_end(menu);

    if (is_changed) race_settings_save(*settings);
    if (is_done) game_go(game, SCREEN_TITLE);
    if (renames) {
        memcpy(game->typed_name, settings->name, sizeof game->typed_name);
        game_pause(game, ASKS_NAME);
    }
}

static void ask_name(Game *game) {
    NameEntry entry = name_entry_run("Your name", game->typed_name, sizeof game->typed_name);
    if (entry == NAME_DONE) {
        memcpy(game->settings.name, game->typed_name, sizeof game->settings.name);
        race_settings_save(game->settings);
    }
    if (entry != NAME_TYPING) game_pause(game, NOT_PAUSED);
}

void garage_screen(Game *game, TrackCache *cache) {
    (void)cache;
    art_use_theme(MEADOW);
    race_backdrop(game->age);
    race_heading("Garage");
    if (game->pause == ASKS_NAME) {
        ask_name(game);
        return;
    }
    race_footer(race_hint("Left and right change   Z or Enter confirms   X goes back",
                          "Left and right change   Z confirms   X goes back"));
    race_panel(4, TOP, 133, PANEL_H);
    run_menu(game);
    draw_stand(game);
    draw_prizes(game);
}
