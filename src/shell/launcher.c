#include "shell/app.h"

#include <limits.h>

enum {
    LEARN_CARD = 1,
    PAGE_W = 1280,
    MARGIN = 28,
    SPACE = 12,
    HEADER_H = 72,
    GROUP_H = 32,
    LEAST_CARD_W = 160
};

// Pictures are kept enlarged, so that smoothing them to a card's size leaves the pixels sharp.
enum { ENLARGED = 2 };

static void add_card(Launcher *launcher, Card card) {
    launcher->cards[launcher->count++] = card;
}

void launcher_open(Launcher *launcher) {
    const Lesson *demo = lesson_of(built_in_named("vectors")),
                 *race = lesson_of(built_in_named("race"));
    add_card(launcher,
             (Card){demo, "Vector demo", "Turn, aim, follow and move: five ideas at a glance."});
    add_card(launcher, (Card){lesson_of(built_in_named("drift")), "Learn",
                              "Build a racing game, one idea at a time.", .opens_reader = true});
    add_card(launcher,
             (Card){race, "Race", "Cups, rivals, ghosts, split screen, your own tracks."});
    for (int games = 0; games < 2; games++) {
        for (const Lesson *lesson = lessons(); lesson->built_in; lesson++) {
            if (lesson == demo || lesson == race || is_lesson(lesson) == games) continue;
            add_card(launcher, (Card){lesson, lesson->built_in->cart->title, lesson->about,
                                      games ? "More to play" : lesson->sequence, !games});
        }
    }
}

void launcher_rest(Launcher *launcher) {
    run_close(launcher->preview);
    launcher->preview = NULL;
    launcher->is_moving = false;
}

static void ignore(const char *text) {
    (void)text;
}

static void preview(Launcher *launcher, int card) {
    if (launcher->preview && launcher->previewed == card) return;
    launcher_rest(launcher);
    const Lesson *lesson = launcher->cards[card].lesson;
    LoadError error;
    launcher->preview =
        allocated(run_open(lesson->built_in->name,
                           &(RunOptions){.input_text = lesson->demo, .listener = ignore}, &error));
    launcher->previewed = card;
}

static void take_picture(App *app, SDL_Texture **texture) {
    static uint32_t pixels[ENLARGED * SCREEN_HEIGHT][ENLARGED * SCREEN_WIDTH];
    const Picture *picture = timeline_picture(app->launcher.preview->timeline);
    for (int y = 0; y < COUNT(pixels); y++) {
        for (int x = 0; x < COUNT(pixels[0]); x++)
            pixels[y][x] = picture->pixels[y / ENLARGED][x / ENLARGED];
    }
    if (!*texture) {
        *texture = SDL_CreateTexture(app->ui.renderer, SDL_PIXELFORMAT_RGB888,
                                     SDL_TEXTUREACCESS_STREAMING, COUNT(pixels[0]), COUNT(pixels));
        SDL_SetTextureScaleMode(*texture, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(*texture, NULL, pixels, sizeof pixels[0]);
    app->needs_drawing = true;
}

// Runs the preview on toward a frame until a time. True once it is there.
static bool run_to(Launcher *launcher, int frame, double deadline) {
    while (machine.now.frame < frame && timeline_step(launcher->preview->timeline)) {
        if (seconds_now() > deadline) return false;
    }
    return true;
}

void launcher_work(App *app, int frames, double seconds) {
    Launcher *launcher = &app->launcher;
    double deadline = seconds_now() + seconds;
    for (int i = 0; i < launcher->count; i++) {
        Card *card = &launcher->cards[i];
        if (card->still) continue;
        preview(launcher, i);
        if (!run_to(launcher, card->lesson->still, deadline)) return;
        take_picture(app, &card->still);
    }
    // The chosen picture comes alive from where its still stands, and starts over after the demo.
    bool starts_over =
        launcher->preview && launcher->previewed == launcher->chosen && launcher->is_moving;
    if (starts_over && machine.now.frame >= launcher->preview->scripted)
        timeline_seek(launcher->preview->timeline, 0);
    preview(launcher, launcher->chosen);
    launcher->is_moving =
        starts_over || run_to(launcher, launcher->cards[launcher->chosen].lesson->still, deadline);
    if (!launcher->is_moving) return;
    run_to(launcher, machine.now.frame + frames, INFINITY);
    take_picture(app, &launcher->moving);
}

// The card in the next row up (-1) or down (+1) that lies most nearly in line.
static int card_toward(const Launcher *launcher, int direction) {
    SDL_Rect from = launcher->cards[launcher->chosen].box;
    int best = launcher->chosen, least = INT_MAX;
    for (int i = 0; i < launcher->count; i++) {
        SDL_Rect to = launcher->cards[i].box;
        int ahead = (to.y - from.y) * direction;
        int distance = ahead * 2 * PAGE_W + SDL_abs(to.x + to.w / 2 - from.x - from.w / 2);
        if (ahead > 0 && distance < least) best = i, least = distance;
    }
    return best;
}

void launcher_press(App *app, int button) {
    Launcher *launcher = &app->launcher;
    launcher->clicked = false;
    launcher->follows_choice = true;
    if (button == LEFT || button == RIGHT)
        launcher->chosen = wrap_int(launcher->chosen + (button == LEFT ? -1 : 1), launcher->count);
    if (button == UP || button == DOWN)
        launcher->chosen = card_toward(launcher, button == UP ? -1 : 1);
    if (button != BTN_A) return;
    const Card *card = &launcher->cards[launcher->chosen];
    const Lesson *lesson = launcher->chosen == LEARN_CARD ? app->preferences.place : card->lesson;
    app_start(app, lesson->built_in->name, NULL, card->opens_reader);
}

static int picture_height(int card_width) {
    return card_width * SCREEN_HEIGHT / SCREEN_WIDTH;
}

static int title_size(const Card *card) {
    return !card->group && card->box.w >= 200 ? 2 : 1;
}

static bool begins_group(const Launcher *launcher, int index) {
    const Card *card = &launcher->cards[index];
    return card->group && (!card[-1].group || strcmp(card->group, card[-1].group) != 0);
}

static SDL_Rect caption_of(const Card *card, SDL_Rect below_picture) {
    return inset(below_picture, card->group ? 5 : 10, GAP);
}

static int card_height(const Card *card) {
    int about = ui_paragraph(NULL, caption_of(card, card->box), card->about, DIM, 1);
    return picture_height(card->box.w) + title_size(card) * LINE_H + about + 2 * GAP;
}

// Places the cards in rows, each as high as its highest, and gives the page's height.
static int lay_out(Launcher *launcher, SDL_Rect page) {
    int y = HEADER_H, height = 0;
    for (int i = 0, column = 0; i < launcher->count; i++, column++) {
        Card *card = &launcher->cards[i];
        int columns = SDL_max(1, (page.w + SPACE) / (LEAST_CARD_W + SPACE));
        if (!card->group) columns = columns >= LEADING_CARDS ? LEADING_CARDS : 1;
        if (i > 0 && (column >= columns || begins_group(launcher, i))) {
            y += height + (begins_group(launcher, i) ? GROUP_H : SPACE);
            column = height = 0;
        }
        int width = (page.w + SPACE) / columns - SPACE;
        card->box = (SDL_Rect){page.x + column * (width + SPACE), y, width, 0};
        height = SDL_max(height, card_height(card));
        for (int before = 0; before <= column; before++) card[-before].box.h = height;
    }
    return y + height + MARGIN;
}

static void draw_card(App *app, int index, SDL_Rect box) {
    Ui *ui = &app->ui;
    const Launcher *launcher = &app->launcher;
    const Card *card = &launcher->cards[index];
    bool is_chosen = index == launcher->chosen;
    if (is_chosen) ui_rounded(ui, inset(box, -3, -3), ACCENT);
    ui_box(ui, box, is_chosen ? RAISED : PANEL);

    SDL_Rect frame = cut_top(&box, picture_height(box.w)), pixels = ui_pixels(ui, frame);
    bool moves =
        is_chosen && launcher->preview && launcher->previewed == index && launcher->is_moving;
    ui_box(ui, frame, DEEP);
    if (card->still)
        SDL_RenderCopy(ui->renderer, moves ? launcher->moving : card->still, NULL, &pixels);

    int size = title_size(card);
    box = caption_of(card, box);
    int x = ui_text(ui, box.x, box.y, card->title, is_chosen ? ACCENT : INK, size);
    if (size > 1)
        ui_text(ui, box.x + 1, box.y, card->title, is_chosen ? ACCENT : INK, size); // bold
    if (card->group && app->preferences.done[card->lesson - lessons()])
        ui_text(ui, x + GAP, box.y, ICON_TICK, GOOD, 1);
    if (index == LEARN_CARD && size > 1) {
        const char *place = format("from %s", app->preferences.place->built_in->cart->title);
        if (x + 2 * GAP + text_width(place, 1) < box.x + box.w)
            ui_text(ui, x + 2 * GAP, box.y + 10, place, CYAN, 1);
    }
    cut_top(&box, size * LINE_H + 1);
    ui_paragraph(ui, box, card->about, DIM, 1);
}

static void draw_header(App *app, SDL_Rect page, int top) {
    Ui *ui = &app->ui;
    int size = page.w >= 400 ? 3 : 2, x = page.x;
    // A strip of chequered flag, then the name in bold with a shadow.
    for (int square = 0; square < 15; square += 2) {
        ui_box(ui,
               (SDL_Rect){x + square % 3 * 2 * size, top + 21 + square / 3 * 2 * size, 2 * size,
                          2 * size},
               INK);
    }
    x += 9 * size;
    for (int layer = 0; layer < 4; layer++) {
        int shadow = layer < 2 ? size : 0, left = x + layer % 2 * (size - 1);
        left = ui_text(ui, left, top + 19 + shadow, "WARM ", shadow ? 0x7A2E2A : ACCENT, size);
        ui_text(ui, left - 3 * size, top + 19 + shadow, "WHEELS", shadow ? 0x7A2E2A : INK, size);
    }
    x += text_width("WARM WHEELS ", size);
    if (page.w > 1000)
        ui_text(ui, x, top + 39, "Game maths that you can see, change and drive.", DIM, 1);
    if (page.w < 640) return;
    SDL_Rect row = {page.x + page.w - button_width("Menu", app_key(app, DO_MENU)), top + 28, page.w,
                    BUTTON_H};
    const char *hint = "Arrows and Enter, a pad, or the mouse";
    ui_text(ui, row.x - text_width(hint, 1) - 2 * GAP, row.y + 5, hint, FAINT, 1);
    app->hides_keys = false;
    app_button(app, &row, DO_MENU, "Menu", false);
}

void launcher_draw(App *app) {
    Ui *ui = &app->ui;
    Launcher *launcher = &app->launcher;
    SDL_Rect all = {0, 0, ui->width, ui->height};
    SDL_Rect page = inset(all, SDL_max(all.w < 640 ? SPACE : MARGIN, (all.w - PAGE_W) / 2), 0);
    int height = lay_out(launcher, page);
    if (launcher->follows_choice) {
        SDL_Rect box = launcher->cards[launcher->chosen].box;
        int most = box.y - (box.y == HEADER_H ? HEADER_H : GROUP_H);
        launcher->scroll =
            clamp_int(launcher->scroll, SDL_min(most, box.y + box.h + MARGIN - all.h), most);
    }
    launcher->follows_choice = false;
    ui_box(ui, all, PAGE);
    ui_scroll(ui, all, height, &launcher->scroll);
    draw_header(app, page, -launcher->scroll);

    for (int i = 0; i < launcher->count; i++) {
        SDL_Rect box = launcher->cards[i].box;
        box.y -= launcher->scroll;
        if (ui_clicks(ui, box) || (ui->moved && ui_hovers(ui, box))) launcher->chosen = i;
        launcher->clicked |= ui_clicks(ui, box);
    }
    for (int i = 0; i < launcher->count; i++) {
        SDL_Rect box = launcher->cards[i].box;
        box.y -= launcher->scroll;
        if (begins_group(launcher, i))
            ui_text(ui, box.x, box.y - 19, launcher->cards[i].group, CYAN, 1);
        if (SDL_HasIntersection(&box, &all)) draw_card(app, i, box);
    }
}
