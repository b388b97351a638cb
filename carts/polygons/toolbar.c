#include "toolbar.h"

typedef enum {
    USE_SAT,
    USE_DIAGONALS,
    GHOST,
    PIN,
    CLEAR,
    HELP,
    FEWER_SIDES,
    MORE_SIDES,
    NEW_KIND,
    SPAWN,
    STEER_LEFT, // these four are held, not pressed
    STEER_FORWARD,
    STEER_BACK,
    STEER_RIGHT,
    COMMANDS,
} Command;

enum { MIN_SIDES = 3, MAX_SIDES = 10 };
enum { TOP_ROW = 1, BOTTOM_ROW = 126, BUTTON_HEIGHT = 9 }; // pixels
enum { SPAWN_SOUND, REFUSAL_SOUND };

static const Vec2 SPAWN_SPOT = {96, 72}; // for those without a mouse

static const struct {
    const char *label;
    int x, y, width, key;
} BUTTONS[COMMANDS] = {
    [USE_SAT] = {"1 SAT", 1, TOP_ROW, 25, KEY_1},
    [USE_DIAGONALS] = {"2 Diagonals", 27, TOP_ROW, 47, KEY_2},
    [GHOST] = {"Ghost", 82, TOP_ROW, 27, KEY_G},
    [PIN] = {"Pinned", 110, TOP_ROW, 31, KEY_P},
    [CLEAR] = {"Clear", 185, TOP_ROW, 27, KEY_C},
    [HELP] = {"Help", 213, TOP_ROW, 26, KEY_H},
    [FEWER_SIDES] = {"-", 1, BOTTOM_ROW, 11, KEY_Q},
    [MORE_SIDES] = {"+", 47, BOTTOM_ROW, 11, KEY_E},
    [NEW_KIND] = {"pushable", 62, BOTTOM_ROW, 39, KEY_F},
    [SPAWN] = {"Spawn", 105, BOTTOM_ROW, 29, KEY_SPACE},
    [STEER_LEFT] = {"A", 144, BOTTOM_ROW, 23, KEY_A},
    [STEER_FORWARD] = {"W", 168, BOTTOM_ROW, 23, KEY_W},
    [STEER_BACK] = {"S", 192, BOTTOM_ROW, 23, KEY_S},
    [STEER_RIGHT] = {"D", 216, BOTTOM_ROW, 23, KEY_D},
};

// From STEER_LEFT on.
static const struct {
    int pad_button;
    Vec2 arrow;
} STEERING[] = {
    {LEFT, {-1, 0}}, {UP, {0, -1}}, {DOWN, {0, 1}}, {RIGHT, {1, 0}}};

static const char *const HELP_LINES[][2] = {
    {"W S, A D", "drive and turn; so do the arrows and a pad"},
    {"click, N", "select a polygon; the next one"},
    {"1, 2", "separating axes (SAT), or Diagonals"},
    {"G", "drive a ghost, to look into an overlap"},
    {"P", "pin the selected polygon down, or free it"},
    {"Q E, F", "sides of a new polygon; pushable or fixed"},
    {"Space", "spawn it; or click on the empty floor"},
    {"C", "clear the yard"},
    {"pad", "X Y choose a button, A presses, B selects"},
};

Toolbar polygons_toolbar_start(void) {
    return (Toolbar){.sides = 6, .focus = SPAWN};
}

static bool mouse_within(int x, int y, int width, int height) {
    Mouse at = mouse();
    return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height;
}

static bool is_under_mouse(Command command) {
    return mouse_within(BUTTONS[command].x, BUTTONS[command].y,
                        BUTTONS[command].width, BUTTON_HEIGHT);
}

static bool is_pressed(const Toolbar *toolbar, Command command) {
    return keyp(BUTTONS[command].key) ||
           (mouse().clicked && is_under_mouse(command)) ||
           (btnp(BTN_A) && toolbar->focus == (int)command);
}

static bool is_held(Command command) {
    return key(BUTTONS[command].key) ||
           (mouse().left && is_under_mouse(command)) ||
           btn(STEERING[command - STEER_LEFT].pad_button);
}

static void spawn(const Toolbar *toolbar, Yard *yard, Vec2 centre) {
    bool done = yard_spawn(yard, centre, toolbar->sides, toolbar->fixed);
    sfx(done ? SPAWN_SOUND : REFUSAL_SOUND, .duration = 16);
}

static void run_command(Toolbar *toolbar, Yard *yard, Command command) {
    PolygonBody *selected = &yard->bodies[yard->selected];
    switch (command) {
    case USE_SAT: yard->diagonals = false; break;
    case USE_DIAGONALS: yard->diagonals = true; break;
    case GHOST: yard_toggle_ghost(yard); break;
    case PIN: selected->fixed = !selected->fixed; break;
    case CLEAR: yard_clear(yard); break;
    case HELP: toolbar->help = true; break;
    case FEWER_SIDES: toolbar->sides -= toolbar->sides > MIN_SIDES; break;
    case MORE_SIDES: toolbar->sides += toolbar->sides < MAX_SIDES; break;
    case NEW_KIND: toolbar->fixed = !toolbar->fixed; break;
    case SPAWN: spawn(toolbar, yard, SPAWN_SPOT); break;
    default: break;
    }
}

static void move_focus(Toolbar *toolbar) {
    int step = btnp(BTN_Y) - btnp(BTN_X);
    toolbar->focus = (toolbar->focus + step + STEER_LEFT) % STEER_LEFT;
    if (step != 0 || btnp(BTN_A)) toolbar->using_pad = true;
    if (mouse().clicked) toolbar->using_pad = false;
}

static void select_or_spawn(const Toolbar *toolbar, Yard *yard) {
    if (keyp(KEY_N) || btnp(BTN_B)) {
        int next = yard->selected + 1;
        yard_select(yard, next < yard->count ? next : YARD_WALLS);
    }
    if (!mouse().clicked) return;
    if (!mouse_within(0, YARD_TOP, YARD_WIDTH, YARD_HEIGHT)) return;
    Vec2 point = vec2(mouse().x, mouse().y);
    int body = yard_body_at(yard, point);
    if (body == NO_BODY) {
        spawn(toolbar, yard, point);
    } else {
        yard_select(yard, body);
    }
}

Steering polygons_toolbar_update(Toolbar *toolbar, Yard *yard) {
    if (toolbar->help) {
        toolbar->help = !(keyp(KEY_H) || keyp(KEY_RETURN) || btnp(BTN_A) ||
                          btnp(BTN_B) || mouse().clicked);
        return (Steering){0, 0};
    }
    move_focus(toolbar);
    select_or_spawn(toolbar, yard);
    for (Command command = 0; command < STEER_LEFT; command++) {
        if (is_pressed(toolbar, command)) run_command(toolbar, yard, command);
    }
    return (Steering){.forward = is_held(STEER_FORWARD) - is_held(STEER_BACK),
                      .turn = is_held(STEER_RIGHT) - is_held(STEER_LEFT)};
}

static bool is_lit(const Toolbar *toolbar, const Yard *yard,
                   Command command) {
    switch (command) {
    case USE_SAT: return !yard->diagonals;
    case USE_DIAGONALS: return yard->diagonals;
    case GHOST: return yard->has_ghost;
    case PIN: return yard->bodies[yard->selected].fixed;
    case HELP: return toolbar->help;
    default: return command >= STEER_LEFT && is_held(command);
    }
}

static void print_centred(const char *text, int x, int y, int color) {
    int half = print(text, 0, -99, .small = true) / 2;
    print(text, x - half, y, color, .small = true);
}

static void draw_arrowhead(Vec2 centre, Vec2 way, int color) {
    Vec2 aside = vec2(-way.y, way.x);
    for (int row = 0; row < 3; row++) {
        Vec2 middle = vec2_add(centre, vec2_scale(way, 1 - row));
        Vec2 half = vec2_scale(aside, row);
        line(middle.x - half.x, middle.y - half.y, middle.x + half.x,
             middle.y + half.y, color);
    }
}

static void draw_button(const Toolbar *toolbar, const Yard *yard,
                        Command command) {
    int x = BUTTONS[command].x, y = BUTTONS[command].y;
    int width = BUTTONS[command].width, middle = x + (width + 1) / 2;
    bool lit = is_lit(toolbar, yard, command);
    bool aimed_at = toolbar->using_pad ? toolbar->focus == (int)command
                                       : is_under_mouse(command);
    const char *label = BUTTONS[command].label;
    if (command == NEW_KIND && toolbar->fixed) label = "fixed";

    rect(x, y, width, BUTTON_HEIGHT, lit ? SELECTED_COLOR : SLATE);
    if (aimed_at) rectb(x, y, width, BUTTON_HEIGHT, lit ? ORANGE : WHITE);
    if (command < STEER_LEFT) {
        print_centred(label, middle, y + 2, lit ? BLACK : WHITE);
        return;
    }
    draw_arrowhead(vec2(x + 6, y + 4), STEERING[command - STEER_LEFT].arrow,
                   lit ? BLACK : SILVER);
    print(label, x + 13, y + 2, lit ? BLACK : WHITE);
}

static void draw_help(void) {
    cls(BLACK);
    print("Push the polygons about", 10, 16, SELECTED_COLOR);
    int y = 27;
    for (size_t i = 0; i < sizeof HELP_LINES / sizeof *HELP_LINES; i++) {
        print(HELP_LINES[i][0], 10, y, PARTNER_COLOR);
        print(HELP_LINES[i][1], 62, y, WHITE, .small = true);
        y += 8;
    }
    print("Blue ones give way and grey ones push back. A move with no\n"
          "room is undone, and what is in the way blinks red.",
          10, y + 2, SILVER, .small = true);
    print("H or a click goes back", 10, 117, SELECTED_COLOR, .small = true);
}

// The corners of the polygon that Spawn or a click would make.
static void draw_preview(const Toolbar *toolbar, const Yard *yard) {
    Vec2 point = vec2(mouse().x, mouse().y);
    bool on_floor = mouse_within(0, YARD_TOP, YARD_WIDTH, YARD_HEIGHT) &&
                    yard_body_at(yard, point) == NO_BODY;
    Vec2 centre = on_floor ? yard_confine(point) : SPAWN_SPOT;
    Polygon next = polygon_regular(centre, YARD_RADIUS, toolbar->sides, 0);
    for (int i = 0; i < next.count; i++) {
        pix(next.points[i].x, next.points[i].y,
            toolbar->fixed ? SILVER : BLUE);
    }
}

void polygons_toolbar_draw(const Toolbar *toolbar, const Yard *yard) {
    draw_preview(toolbar, yard);
    if (toolbar->help) draw_help();
    rect(0, 0, 240, YARD_TOP, PLUM);
    rect(0, YARD_TOP + YARD_HEIGHT, 240, 11, PLUM);
    for (Command command = 0; command < COMMANDS; command++) {
        draw_button(toolbar, yard, command);
    }
    print_centred(format("%d sides", toolbar->sides), 30, BOTTOM_ROW + 2,
                  WHITE);
}
