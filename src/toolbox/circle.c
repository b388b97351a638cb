#include "circle.h"

#include <math.h>

// (x, y) divided by its length. The zero vector gives up, (0, -1).
static Vec2 direction(double x, double y, double length) {
    return length > 0 ? vec2(x / length, y / length) : vec2(0, -1);
}

Contact circle_contact(Circle a, Circle b) {
    if (!circles_touch(a, b)) return (Contact){0};
    double x = a.centre.x - b.centre.x, y = a.centre.y - b.centre.y;
    double distance = sqrt(x * x + y * y);
    float depth = (float)(a.radius + b.radius - distance);
    return (Contact){.hit = true,
                     .normal = direction(x, y, distance),
                     .depth = depth > 0 ? depth : 0};
}

// Seen from b, a starts at (x, y) and moves by (dx, dy). Its distance equals
// the sum of the radii at the roots of a quadratic in time. That is solved
// in double: a long move past a small circle is too much for a float.
SweepHit circle_sweep(Circle a, Vec2 a_move, Circle b, Vec2 b_move) {
    if (circles_touch(a, b)) {
        return (SweepHit){.hit = true, .normal = circle_contact(a, b).normal};
    }
    double x = a.centre.x - b.centre.x, y = a.centre.y - b.centre.y;
    double dx = a_move.x - b_move.x, dy = a_move.y - b_move.y;
    double approach = -(x * dx + y * dy);
    if (!(approach > 0)) return (SweepHit){0}; // still, or moving apart

    double radii = a.radius + b.radius;
    double speed_squared = dx * dx + dy * dy;
    double aside = x * dy - y * dx;
    double discriminant = radii * radii * speed_squared - aside * aside;
    if (discriminant < 0) return (SweepHit){0}; // passes by

    double time = (approach - sqrt(discriminant)) / speed_squared;
    if (!(time <= 1)) return (SweepHit){0}; // stops short
    x += dx * time;
    y += dy * time;
    return (SweepHit){.hit = true,
                      .normal = direction(x, y, sqrt(x * x + y * y)),
                      .time = time > 0 ? (float)time : 0};
}
