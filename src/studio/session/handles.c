#include "studio/session/handles.h"

enum { ARROW_BUTTONS = 1 << UP | 1 << DOWN | 1 << LEFT | 1 << RIGHT };
enum { REPEAT_DELAY = 12 }; // frames before a held arrow key goes on moving a handle

static const float TAP = 2; // pixels for one press of an arrow key

static bool is_on_screen(Vec2 place) {
    return place.x >= 0 && place.x < SCREEN_WIDTH && place.y >= 0 && place.y < SCREEN_HEIGHT;
}

int handles_near(const Handles *handles, const Machine *machine, Vec2 place) {
    const GuideLayout *guides = &machine->now.guides;
    float reach = fmaxf(handles->reach, HANDLE_REACH);
    int found = 0;
    for (int i = 0; guides->frame == machine->now.frame && i < guides->handle_count; i++) {
        float distance = vec2_distance(guides->handles[i], place);
        if (!(distance <= reach) || !is_on_screen(guides->handles[i])) continue;
        reach = distance;
        found = i + 1;
    }
    return found;
}

static void begin_drag(Handles *handles, const Machine *machine, int number) {
    Vec2 at = machine->now.guides.handles[number - 1];
    handles->start = vec2(floorf(at.x), floorf(at.y));
    handles->offset = vec2(0, 0);
    handles->frames = 0;
}

static void press_at(Input *input, Vec2 place) {
    place = vec2_clamp(place, vec2(0, 0), vec2(SCREEN_WIDTH - 1, SCREEN_HEIGHT - 1));
    input->mouse_x = (int16_t)place.x;
    input->mouse_y = (int16_t)place.y;
    input->mouse_buttons |= MOUSE_LEFT;
}

static void follow_pointer(Handles *handles, const Machine *machine, Input *input) {
    Vec2 pointer = vec2(input->mouse_x, input->mouse_y);
    bool is_click = !(handles->before.mouse_buttons & MOUSE_LEFT);
    int number = is_click ? handles_near(handles, machine, pointer) : 0;
    if (number) {
        begin_drag(handles, machine, number);
        handles->drag = DRAG_BY_POINTER;
        handles->offset = vec2_sub(handles->start, pointer);
        handles->chosen = 0;
    }
    if (handles->drag == DRAG_BY_POINTER) press_at(input, vec2_add(pointer, handles->offset));
}

// The first frame only takes hold, and the second moves it by a tap's worth, even if the key has
// come up by then.
static void follow_keys(Handles *handles, const Machine *machine, Input *input) {
    uint32_t arrows = input->buttons & ARROW_BUTTONS;
    Vec2 way = vec2((float)(arrows >> RIGHT & 1) - (float)(arrows >> LEFT & 1),
                    (float)(arrows >> DOWN & 1) - (float)(arrows >> UP & 1));
    input->buttons &= ~(uint32_t)ARROW_BUTTONS;
    if (handles->drag != DRAG_BY_KEYS && arrows) {
        begin_drag(handles, machine, handles->chosen);
        handles->drag = DRAG_BY_KEYS;
        handles->offset = vec2_scale(way, TAP);
        press_at(input, handles->start);
    } else if (handles->drag == DRAG_BY_KEYS && (arrows || handles->frames == 0)) {
        if (++handles->frames > REPEAT_DELAY) handles->offset = vec2_add(handles->offset, way);
        press_at(input, vec2_add(handles->start, handles->offset));
    } else {
        handles->drag = DRAG_NONE;
    }
}

bool handles_adjust(Handles *handles, const Machine *machine, Input *input) {
    const GuideLayout *guides = &machine->now.guides;
    int count = guides->frame == machine->now.frame ? guides->handle_count : 0;
    Input given = *input;
    if (count && input_key(input, KEY_H) && !machine->keys_read[KEY_H] &&
        machine->now.text_until < machine->now.frame) {
        handles->chosen += !input_key(&handles->before, KEY_H);
        input->keys[KEY_H / 32] &= ~(1U << KEY_H % 32);
    }
    if (handles->chosen > count) handles->chosen = 0;
    if (input->mouse_buttons & MOUSE_LEFT) {
        follow_pointer(handles, machine, input);
    } else if (handles->chosen) {
        follow_keys(handles, machine, input);
    } else {
        handles->drag = DRAG_NONE;
    }
    handles->before = given;
    return handles->drag != DRAG_NONE;
}
