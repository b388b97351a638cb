// CVVS, a 2D transform in 32 bytes: a Complex rotation, a position Vector,
// a stretch Vector and a Scale. Scale passes from a parent to its children.
// Stretch moves them but does not reshape them, so a box always stays a
// box and never leans over (shears).
#ifndef TOOLBOX_CVVS_H
#define TOOLBOX_CVVS_H

#include "rotation.h"
#include "vec2.h"

#include <stdint.h>

typedef struct {
    Complex rotation;
    Vec2 position;
    int32_t world_index; // a tag of your own; the toolbox only copies it
    Vec2 stretch;        // along its own x and y; negative mirrors
    float scale;
} Cvvs;

// The 3D counterpart, whose rotation is a Quaternion.
typedef struct {
    struct {
        float x, y, z, w;
    } rotation;
    struct {
        float x, y, z;
    } position;
    int32_t world_index;
    struct {
        float x, y, z;
    } stretch;
    float scale;
} Qvvs;

_Static_assert(sizeof(Cvvs) == 32, "two fit in a cache line");
_Static_assert(sizeof(Qvvs) == 48, "the layout that 3D code expects");

// Where the 2D world lies in a 3D one.
typedef enum {
    PLANE_XY, // a wall: y stays y
    PLANE_XZ, // a floor: y becomes z
} CvvsPlane;

// At a position and turned by an angle, with scale and stretch 1.
Cvvs cvvs_at(Vec2 position, float angle);

// Takes a point measured from t's own origin, and gives where that is in
// t's parent or the world: stretched and scaled, turned, then moved.
Vec2 cvvs_transform_point(Cvvs t, Vec2 point);

// Undoes cvvs_transform_point. Along an axis of size 0, it gives 0.
Vec2 cvvs_inverse_transform_point(Cvvs t, Vec2 point);

// A direction is only turned, so it keeps its length.
Vec2 cvvs_transform_direction(Cvvs t, Vec2 direction);
Vec2 cvvs_inverse_transform_direction(Cvvs t, Vec2 direction);

// Where a child is in the world, given where it is on its parent. Stretch
// and tag are the child's alone.
Cvvs cvvs_mul(Cvvs parent, Cvvs child);

// Undoes cvvs_mul: the child for which cvvs_mul(parent, child) is world.
// It needs both, since a Cvvs with uneven stretch has no inverse Cvvs.
Cvvs cvvs_inverse_mul(Cvvs parent, Cvvs world);

Qvvs cvvs_to_qvvs(Cvvs t, CvvsPlane plane);

// Whatever lies or tilts out of the plane is dropped.
Cvvs cvvs_from_qvvs(Qvvs q, CvvsPlane plane);

#endif
