// What the window's screens have in common: the devices, the preferences, the open cart, and the
// actions that keys, buttons and the menu share.
#ifndef SCREENS_SHELL_H
#define SCREENS_SHELL_H

#include "desktop/outputs/run.h"
#include "desktop/platform/devices.h"
#include "desktop/platform/window.h"
#include "desktop/screens/preferences.h"
#include "studio/editors/tab.h"
#include "studio/ui/controls.h"

typedef struct Shell Shell;

// The first three fill the window. The menu and a dialog lie over one of those.
typedef enum {
    SCREEN_LAUNCHER,
    SCREEN_PLAY,
    SCREEN_WORKBENCH,
    SCREEN_MENU,
    SCREEN_DIALOG,
    SCREEN_COUNT,
    NO_SCREEN = SCREEN_COUNT
} ScreenName;

// Only `draw` must be given. It changes nothing but the Ui; all the others may change anything.
typedef struct {
    void (*open)(Shell *shell); // once, as the window opens
    void (*close)(Shell *shell);
    void (*enter)(Shell *shell);              // each time that it comes to the top
    void (*update)(Shell *shell, int frames); // with the sixtieths of a second that have passed
    void (*draw)(const Shell *shell, Ui *ui);

    // True if it takes the key, which is then nobody else's.
    bool (*handle_key)(Shell *shell, KeyPress press, Chord chord);
    bool (*wants_text)(const Shell *shell);
    void (*handle_text)(Shell *shell, const char *text);
    bool (*handle_file)(Shell *shell, const char *path); // that was dropped on the window

    // One of the console's buttons, from a key or a pad. A screen without this leaves them to the
    // cart.
    void (*press)(Shell *shell, int button);
    void (*run_action)(Shell *shell, Action action);
} Screen;

extern const Screen LAUNCHER_SCREEN, PLAY_SCREEN, WORKBENCH_SCREEN, MENU_SCREEN, DIALOG_SCREEN;

// What the inspector shows beside the tweaks.
typedef enum { PANEL_WATCHES, PANEL_STATE, PANEL_TRACE } Panel;

// What the reader's page shows of their toolbox.
typedef struct {
    int count;
    char names[2000]; // as marked-up prose
    char used[512];   // by the open lesson
} ToolboxSummary;

struct Shell {
    RunOptions run_options; // for each cart that is opened from within the window
    char *data_dir;         // NULL if nothing is stored
    Preferences preferences;
    ToolboxSummary toolbox;
    Window window;
    Ui ui;
    Devices devices;
    bool is_muted;
    bool editor_has_speaker; // so that the cart is not heard
    double now;              // seconds

    ScreenName screen, overlay;
    Tab tab;
    Panel panel;
    Run *run;                      // NULL until a cart is opened
    Session *session;              // the run's
    unsigned sessions;             // counts them
    double started_at, settled_at; // when the cart began, and when it last was not replaying
    int last_frame;                // at which the program ends; else -1
    bool returns_to_launcher;      // when the cart quits

    // Each screen's own.
    struct Launcher *launcher;
    struct Workbench *workbench;
    struct Menu *menu;
    struct Dialog *dialog;

    LoadError toast;
    double toast_until;
    bool needs_drawing, is_done, has_failed;
};

const Screen *screen_named(ScreenName name);

// The one that has the keys.
const Screen *shell_top(const Shell *shell);

// Shows one that fills the window, or lays one over it; NO_SCREEN takes that away.
void shell_show(Shell *shell, ScreenName screen);
void shell_overlay(Shell *shell, ScreenName overlay);
void shell_show_tab(Shell *shell, Tab tab);

// Shows a run, which it takes over, in place of what is running.
void shell_set_run(Shell *shell, Run *run);

// Opens a cart in the same way. False after saying why not.
bool shell_open_cart(Shell *shell, const char *cart, const Lesson *lesson);
void shell_close_cart(Shell *shell);

// Runs the cart for some sixtieths of a second.
void shell_run_cart(Shell *shell, int frames);

void shell_set_volume(Shell *shell, int volume);
void shell_change_text_size(Shell *shell, int step);

// Where the user's pictures and carts go.
const char *shell_folder(const Shell *shell);

// Where the reader's own functions are kept, as a temporary text.
const char *shell_toolbox_folder(const Shell *shell);

// Where the picture of a user's cart is kept for the launcher, in new memory.
char *shell_thumbnail_path(const Shell *shell, const char *cart);
void shell_keep_thumbnail(const Shell *shell);

// ---- actions.c

bool shell_can(const Shell *shell, Action action);
void shell_do(Shell *shell, Action action);

// The name of an action's key; it lasts until the next call.
const char *shell_key_name(const Shell *shell, Action action);

// A button for an action. With no label it has the action's own, which is always its region's name.
Button action_button(const Shell *shell, Action action, const char *label, bool shows_key);

// Opens the user's file for a task, or with no task their copy of the lesson. It is written first
// if need be.
void shell_open_copy(Shell *shell, Task task);

#endif
