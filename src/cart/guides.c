// These call the functions of cart.h, not its macros, so that the inspector counts a whole guide
// as one call on the cart's own line.
#include "cart/machine.h"

void cart_guide_arrow(Vec2 from, Vec2 vector, int color) {
    Vec2 tip = vec2_add(from, vector);
    cart_line(from.x, from.y, tip.x, tip.y, color);
}

void cart_readout(const char *name, double value, int color) {
    int above = 0;
    for (int i = 0; i < machine.readouts.count; i++) above += machine.readouts.items[i].is_set;
    watches_set(&machine.readouts, name, value)->color = color;
    cart_print(&(CartPrint){.text = cart_format("%s: %.2f", name, value),
                            .y = 7.0f * above,
                            .color = color,
                            .fixed = true,
                            .scale = 1});
}
