#include "ray.h"

#include <math.h>

Ray ray_from_angle(Vec2 origin, float angle, float length) {
    return (Ray){origin, vec2_from_angle(1, angle), length};
}

Vec2 ray_end(Ray ray) {
    return vec2_add(ray.origin, vec2_scale(ray.direction, ray.length));
}

float ray_to_segment(Ray ray, Vec2 a, Vec2 b) {
    // If both ends are on the same side of the ray, it passes by.
    Vec2 to_a = vec2_sub(a, ray.origin);
    Vec2 to_b = vec2_sub(b, ray.origin);
    float side_a = vec2_cross(ray.direction, to_a);
    float side_b = vec2_cross(ray.direction, to_b);
    if (side_a > 0 && side_b > 0) return ray.length;
    if (side_a < 0 && side_b < 0) return ray.length;

    // This normal is as long as the wall. The division cancels that out.
    Vec2 normal = vec2_right(vec2_sub(b, a));
    float gap = vec2_dot(to_a, normal);
    float closing = vec2_dot(ray.direction, normal);
    if (closing == 0) return ray.length; // parallel
    float distance = gap / closing;
    if (distance < 0) return ray.length; // behind
    return fminf(distance, ray.length);
}

float ray_to_circle(Ray ray, Circle circle) {
    if (circles_touch((Circle){ray.origin, 0}, circle)) return 0;

    // The centre is this far ahead of the origin, and this far to one side.
    Vec2 to_centre = vec2_sub(circle.centre, ray.origin);
    float ahead = vec2_dot(ray.direction, to_centre);
    float aside = vec2_cross(ray.direction, to_centre);
    if (ahead < 0 || fabsf(aside) > circle.radius) return ray.length;

    // By Pythagoras, the rim comes this much earlier than the centre.
    float earlier = sqrtf(circle.radius * circle.radius - aside * aside);
    float distance = ahead - earlier;
    if (distance < 0) return 0; // only by rounding
    return fminf(distance, ray.length);
}
