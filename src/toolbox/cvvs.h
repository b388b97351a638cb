// CVVS, a 2D transform in 32 bytes: a Complex rotation, a position Vector,
// a stretch Vector and a Scale. Scale passes from a parent to its children.
// Stretch moves them but does not reshape them, so nothing ever shears.
#ifndef TOOLBOX_CVVS_H
#define TOOLBOX_CVVS_H

#include "rotation.h"
#include "vec2.h"

#include <stdint.h>

typedef struct {
    Complex rotation;
    Vec2 position;
    int32_t world_index; // a tag of your own, carried along unread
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

_Static_assert(sizeof(Cvvs) == 32, "two to a cache line");
_Static_assert(sizeof(Qvvs) == 48, "the layout that 3D code expects");

// Where the 2D world lies in a 3D one.
typedef enum {
    PLANE_XY, // a wall: y stays y
    PLANE_XZ, // a floor: y becomes z
} CvvsPlane;

// At a position and turned by an angle, with scale and stretch 1.
Cvvs cvvs_at(Vec2 position, float angle);

// A point of t's own space in the space outside: stretched and scaled,
// turned, then moved.
Vec2 cvvs_transform_point(Cvvs t, Vec2 point);

// The way back. Along an axis that t squashes to nothing, it gives 0.
Vec2 cvvs_inverse_transform_point(Cvvs t, Vec2 point);

// A direction is only turned, so it keeps its length.
Vec2 cvvs_transform_direction(Cvvs t, Vec2 direction);
Vec2 cvvs_inverse_transform_direction(Cvvs t, Vec2 direction);

// Where a child is in the world, given where it is on its parent. Stretch
// and tag are the child's alone.
Cvvs cvvs_mul(Cvvs parent, Cvvs child);

// The way back: the child for which cvvs_mul(parent, child) is world. No
// inverse of the parent alone can do this once its stretch is uneven.
Cvvs cvvs_inverse_mul(Cvvs parent, Cvvs world);

Qvvs cvvs_to_qvvs(Cvvs t, CvvsPlane plane);

// Whatever lies or tilts out of the plane is dropped.
Cvvs cvvs_from_qvvs(Qvvs q, CvvsPlane plane);

#endif
