// The regions that widgets leave behind, and boxes that scroll.
#include "studio/ui/ui.h"

#include "toolbox/ease.h"

#include <stdio.h>
#include <string.h>

enum { WHEEL_STEP = 3 * LINE_H };

Region *ui_region(Ui *ui, Rect box, const char *name, int kinds, UiCallback callback) {
    Rect visible = rect_intersection(box, ui->clip);
    if (ui->region_count == MAX_REGIONS || rect_is_empty(visible)) return NULL;
    Region *region = &ui->regions[ui->region_count++];
    *region = (Region){.box = box,
                       .visible = visible,
                       .kinds = kinds,
                       .callback = callback,
                       .context = ui->context};
    snprintf(region->name, sizeof region->name, "%s", name);
    return region;
}

const Region *ui_find(const Ui *ui, const char *name) {
    for (int i = ui->region_count - 1; i >= 0; i--) {
        if (strcmp(ui->regions[i].name, name) == 0) return &ui->regions[i];
    }
    return NULL;
}

Rect ui_box_of(const Ui *ui, UiHandler *handler) {
    for (int i = ui->region_count - 1; i >= 0; i--) {
        if (ui->regions[i].callback.handler == handler) return ui->regions[i].box;
    }
    return (Rect){0};
}

void ui_forget_regions(Ui *ui) {
    ui->region_count = 0;
    ui->dragged.kinds = 0;
}

bool ui_hovers(const Ui *ui, Rect box) {
    return rect_contains(box, ui->pointer) && rect_contains(ui->clip, ui->pointer);
}

// A finger that comes down between the widgets of a scrolling box grabs the box.
static const Region *region_for(const Ui *ui, const UiEvent *event) {
    bool can_grab = event->is_touch && event->kind == UI_PRESS;
    for (int i = ui->region_count - 1; i >= 0; i--) {
        const Region *region = &ui->regions[i];
        bool wants_it = region->kinds & event->kind || (can_grab && region->scroll);
        if (wants_it && rect_contains(region->visible, ui->pointer)) return region;
    }
    return NULL;
}

// The region is either a scroll bar or the whole scrolling box.
static void move_scroll(Ui *ui, const Region *region, const UiEvent *event) {
    Scroll *scroll = &ui->scrolls[region->scroll - 1];
    if (event->kind == UI_WHEEL) {
        scroll->offset -= event->wheel * WHEEL_STEP;
    } else if (region->kinds & UI_DRAG) {
        scroll->offset =
            (int)((int64_t)event->at.y * scroll->content / event->box.h) - event->box.h / 2;
    } else if (event->kind == UI_PRESS) {
        ui->grabbed_offset = scroll->offset + event->at.y;
    } else {
        scroll->offset = ui->grabbed_offset - event->at.y;
    }
}

bool ui_dispatch(Ui *ui, UiEvent event) {
    if (event.kind == UI_HOVER && ui->dragged.kinds) event.kind = UI_DRAG;
    bool follows_press = event.kind == UI_DRAG || event.kind == UI_RELEASE;
    const Region *found = follows_press ? &ui->dragged : region_for(ui, &event);
    if (!found || !found->kinds) return false;
    Region region = *found; // a handler may end what was drawn
    if (event.kind == UI_PRESS) {
        ui->dragged = region;
        ui->dragging_button = event.button;
    }
    if (follows_press) event.button = ui->dragging_button;
    if (event.kind == UI_RELEASE) ui->dragged.kinds = 0;

    event.value = region.callback.value;
    event.box = region.box;
    event.at = (Point){ui->pointer.x - region.box.x, ui->pointer.y - region.box.y};
    event.share = clamp((float)event.at.x / (float)region.box.w, 0, 1);
    if (region.scroll) move_scroll(ui, &region, &event);
    if (region.kinds & event.kind && region.callback.handler)
        region.callback.handler(region.context, &event);
    return true;
}

// The oldest makes room for a new one.
static Scroll *scroll_named(Ui *ui, const char *name) {
    uint64_t hash = hash_bytes(1, name, strlen(name));
    for (int i = 0; i < MAX_SCROLLS; i++) {
        if (ui->scrolls[i].name_hash == hash) return &ui->scrolls[i];
    }
    Scroll *scroll = &ui->scrolls[ui->scrolls_made++ % MAX_SCROLLS];
    *scroll = (Scroll){.name_hash = hash};
    return scroll;
}

int ui_scroll(Ui *ui, const char *name, Rect box, int content) {
    Scroll *scroll = scroll_named(ui, name);
    if (scroll->wanted_top != scroll->wanted_bottom && box.h > 0) {
        scroll->offset = max_int(scroll->offset, scroll->wanted_bottom - box.h);
        scroll->offset = min_int(scroll->offset, scroll->wanted_top);
        scroll->wanted_bottom = scroll->wanted_top;
    }
    scroll->content = content;
    scroll->offset = clamp_int(scroll->offset, 0, max_int(0, content - box.h));
    if (content <= box.h || box.h <= 0) return scroll->offset;

    int number = (int)(scroll - ui->scrolls) + 1;
    Region *region = ui_region(ui, box, "", UI_WHEEL, (UiCallback){0});
    if (region) region->scroll = number;
    Rect grip = cut_right(&box, 2 * BAR_W);
    region = ui_region(ui, grip, "scroll bar", UI_PRESS | UI_DRAG, (UiCallback){0});
    if (region) region->scroll = number;
    Rect bar = cut_right(&grip, BAR_W);
    bar.h = max_int(2 * BAR_W, (int)((int64_t)box.h * box.h / content));
    bar.y += (int)((int64_t)scroll->offset * (box.h - bar.h) / (content - box.h));
    ui_box(ui, bar, FAINT);
    return scroll->offset;
}

void ui_scroll_by(Ui *ui, const char *name, int change) {
    scroll_named(ui, name)->offset += change;
}

int ui_scroll_offset(Ui *ui, const char *name) {
    return scroll_named(ui, name)->offset;
}

void ui_scroll_to(Ui *ui, const char *name, int top, int bottom) {
    Scroll *scroll = scroll_named(ui, name);
    scroll->wanted_top = top;
    scroll->wanted_bottom = bottom;
}
