// What the page passes on from the keyboard, pointers and pads, and from the controls by the cart.
#include "web/wasm/web.h"

#include "studio/playback/slider.h"

// ---- Devices

FOR_PAGE("web_set_key") void web_set_key(int scancode, bool is_down) {
    devices_set_key(&web.devices, scancode, is_down);
}

// Whether the cart looked at this key in its last frame.
FOR_PAGE("web_reads_key") bool web_reads_key(int scancode) {
    int code = KEY_COUNT - 1;
    while (code > 0 && scancode_of_key(code) != scancode) code--;
    return session_machine(web.session)->keys_read[code];
}

FOR_PAGE("web_type") void web_type(const char *text) {
    devices_type(&web.devices, text);
}

FOR_PAGE("web_set_mouse") void web_set_mouse(int x, int y, unsigned held) {
    web.devices.mouse_x = x;
    web.devices.mouse_y = y;
    devices_set_mouse(&web.devices, held);
}

FOR_PAGE("web_turn_wheel") void web_turn_wheel(int notches) {
    web.devices.wheel_y += notches;
}

// What the cart says that a button does; "" if it does not say.
FOR_PAGE("web_button_name") const char *web_button_name(int button) {
    const Cart *cart =
        session_machine(web.session)->code ? session_machine(web.session)->code->cart : NULL;
    return cart && cart->buttons[button] ? cart->buttons[button] : "";
}

FOR_PAGE("web_set_touch") void web_set_touch(unsigned held) {
    devices_set_touch(&web.devices, held);
}

// The value is from -1 to 1. A browser gives a pad its old index when it is plugged in again.
FOR_PAGE("web_set_pad") unsigned web_set_pad(int index, PadControl control, double value) {
    PadName pad = {index, (uint64_t)index};
    return devices_set_pad(&web.devices, pad, control, (int)(value * PAD_RANGE));
}

FOR_PAGE("web_unplug_pad") void web_unplug_pad(int index) {
    devices_unplug_pad(&web.devices, index);
}

FOR_PAGE("web_release_all") void web_release_all(void) {
    devices_release(&web.devices);
}

FOR_PAGE("web_drop") void web_drop(const char *name, const char *text) {
    session_drop_file(web.session, name, text);
}

// ---- Time and tweaks

FOR_PAGE("web_restart") void web_restart(void) {
    session_restart(web.session);
}

FOR_PAGE("web_pause") void web_pause(bool paused) {
    devices_forget_taps(&web.devices);
    web.session->playback->paused = paused;
}

FOR_PAGE("web_slow") void web_slow(bool slow) {
    web.session->playback->slow = slow;
}

FOR_PAGE("web_seek") void web_seek(int frame) {
    playback_seek(web.session->playback, frame);
}

FOR_PAGE("web_step_forward") void web_step_forward(void) {
    session_step_forward(web.session);
}

FOR_PAGE("web_step_call") void web_step_call(int step) {
    playback_step_call(web.session->playback, step);
}

FOR_PAGE("web_find_pixel") void web_find_pixel(int x, int y) {
    playback_find_pixel(web.session->playback, x, y);
}

// Moves a tweak's slider to a share of its length; a negative one resets it. The last move may
// have begun a replay that has not yet come to the tweak, whose range then still holds.
FOR_PAGE("web_tweak") void web_tweak(const char *name, double share) {
    Setting *setting = settings_get(&session_machine(web.session)->settings, name);
    if (!setting) return;
    playback_tweak(web.session->playback, setting,
                   share < 0 ? setting->default_value : slider_value(setting, share));
}

// ---- The lesson

FOR_PAGE("web_turn_to") void web_turn_to(int page) {
    session_turn_to(web.session, page, true);
}

// Both show the lesson's own cart.
FOR_PAGE("web_show") void web_show(bool is_solution) {
    Study *study = web.session->study;
    if (study->follower) session_swap_code(web.session, study->lesson->name);
    study_show(study, is_solution ? study->lesson->challenge.solution : study->lesson->demo);
}

FOR_PAGE("web_show_failure") void web_show_failure(void) {
    study_show_failure(web.session->study);
}
