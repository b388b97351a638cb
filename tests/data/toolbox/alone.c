// Somebody else's game, with nothing of Warm Wheels but the toolbox's folder.
#include "toolbox/toolbox.h"

int main(void) {
    Vec2 ahead = vec2_from_angle(15, PI / 2);
    Polygon car = polygon_regular(vec2(0, 0), 10, 5, PI / 2);
    Polygon crate = polygon_regular(ahead, 10, 4, 0);
    return polygon_sat(&car, &crate).hit && facing_from_angle(vec2_angle(ahead), 8) == 2 ? 0 : 1;
}
