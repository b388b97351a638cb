#include "cvvs.h"

Cvvs cvvs_at(Vec2 position, float angle) {
    return (Cvvs){.rotation = complex_from_angle(angle),
                  .position = position,
                  .stretch = {1, 1},
                  .scale = 1};
}

Vec2 cvvs_transform_point(Cvvs t, Vec2 point) {
    Vec2 stretched = vec2(point.x * t.stretch.x, point.y * t.stretch.y);
    Vec2 scaled = vec2_scale(stretched, t.scale);
    return vec2_add(t.position, complex_rotate(t.rotation, scaled));
}

static float divide_or_zero(float value, float factor) {
    return factor == 0 ? 0 : value / factor;
}

Vec2 cvvs_inverse_transform_point(Cvvs t, Vec2 point) {
    Vec2 offset = vec2_sub(point, t.position);
    Vec2 scaled = cvvs_inverse_transform_direction(t, offset);
    return vec2(divide_or_zero(scaled.x, t.stretch.x * t.scale),
                divide_or_zero(scaled.y, t.stretch.y * t.scale));
}

Vec2 cvvs_transform_direction(Cvvs t, Vec2 direction) {
    return complex_rotate(t.rotation, direction);
}

Vec2 cvvs_inverse_transform_direction(Cvvs t, Vec2 direction) {
    return complex_rotate(complex_conjugate(t.rotation), direction);
}

Cvvs cvvs_mul(Cvvs parent, Cvvs child) {
    Cvvs world = child; // its stretch and tag stay as they are
    world.position = cvvs_transform_point(parent, child.position);
    world.rotation = complex_mul(parent.rotation, child.rotation);
    world.scale = parent.scale * child.scale;
    return world;
}

Cvvs cvvs_inverse_mul(Cvvs parent, Cvvs world) {
    Complex back = complex_conjugate(parent.rotation);
    Cvvs child = world;
    child.position = cvvs_inverse_transform_point(parent, world.position);
    child.rotation = complex_mul(back, world.rotation);
    child.scale = divide_or_zero(world.scale, parent.scale);
    return child;
}

// A quaternion holds half of the angle. A turn about +y takes x away from z,
// so on a floor its sign is flipped.
Qvvs cvvs_to_qvvs(Cvvs t, CvvsPlane plane) {
    Complex half = complex_from_angle(complex_angle(t.rotation) / 2);
    if (plane == PLANE_XY) {
        return (Qvvs){.rotation = {0, 0, half.im, half.re},
                      .position = {t.position.x, t.position.y, 0},
                      .world_index = t.world_index,
                      .stretch = {t.stretch.x, t.stretch.y, 1},
                      .scale = t.scale};
    }
    return (Qvvs){.rotation = {0, -half.im, 0, half.re},
                  .position = {t.position.x, 0, t.position.y},
                  .world_index = t.world_index,
                  .stretch = {t.stretch.x, 1, t.stretch.y},
                  .scale = t.scale};
}

Cvvs cvvs_from_qvvs(Qvvs q, CvvsPlane plane) {
    Complex half = {q.rotation.w, q.rotation.z};
    Cvvs t = {.position = {q.position.x, q.position.y},
              .world_index = q.world_index,
              .stretch = {q.stretch.x, q.stretch.y},
              .scale = q.scale};
    if (plane == PLANE_XZ) {
        half.im = -q.rotation.y;
        t.position.y = q.position.z;
        t.stretch.y = q.stretch.z;
    }
    t.rotation = complex_normalize(complex_mul(half, half));
    return t;
}
