#include "host/audio.h"
#include "host/devices.h"
#include "host/notice.h"
#include "host/pacer.h"
#include "host/window.h"
#include "lua/lua_cart.h"
#include "shell/check.h"

enum { USUAL_FRAMES = 600, EXIT_USAGE = 2 };

static bool play_in_window(Run *run, const Options *options) {
    Window window;
    LoadError error;
    if (!window_open(&window, options->run.scale, options->fullscreen, &error)) {
        notify("%s", error.message);
        return false;
    }
    if (!options->mute) audio_open();
    Devices devices = {0};
    Pacer pacer = {0};
    for (bool open = true;
         open && machine.now.frame != options->frames && !run->timeline->failed;) {
        SDL_Point size = window_size(&window);
        SDL_Rect area = {0, 0, size.x, size.y}, view = view_within(area);
        for (SDL_Event event; SDL_PollEvent(&event); devices_event(&devices, &event)) {
            if (event.type == SDL_QUIT) open = false;
            if (event.type != SDL_MOUSEMOTION) continue;
            devices.mouse_at =
                view_pixel(view, window_pixel(&window, event.motion.x, event.motion.y));
        }
        for (int due = pacer_frames_due(&pacer, SDL_GetTicks() / 1e3);
             due > 0 && machine.now.frame != options->frames; due--) {
            Input input = devices_take(&devices, &USUAL_KEYMAP, &machine.now);
            run_frame(run, &input, (DroppedFile){0});
            audio_play_frame(machine.now.console.ram);
        }
        window_draw_picture(&window, timeline_picture(run->timeline), area, view);
        SDL_RenderPresent(window.renderer);
        SDL_Delay((Uint32)(pacer_wait(&pacer, SDL_GetTicks() / 1e3) * 1e3));
    }
    audio_close();
    window_close(&window);
    return !run->timeline->failed;
}

static bool play(const Options *options) {
    LoadError error;
    Run *run = run_open(options->subject ? options->subject : "rotation", &options->run, &error);
    if (!run) {
        notify("%s", error.message);
        return false;
    }
    int frames = options->frames >= 0 ? options->frames
                 : options->run.input ? run->scripted
                                      : USUAL_FRAMES;
    bool good = options->headless ? run_headless(run, frames) : play_in_window(run, options);
    return run_close(run) && good;
}

int main(int count, char **words) {
    program_add_kind(&LUA_CARTS);
    Options options;
    LoadError error;
    if (!options_parse(&options, count, words, &error)) {
        fprintf(stderr, "warmwheels: %s\nSee 'warmwheels --help'.\n", error.message);
        return EXIT_USAGE;
    }
    if (options.verb == VERB_HELP) return fputs(HELP, stdout) < 0;
    if (options.verb == VERB_CHECK) return !check(&options);
    return !play(&options);
}
