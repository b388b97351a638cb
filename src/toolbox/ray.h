// Rays: how far it is from a point, in a straight line, to the first thing
// in the way. Whiskers, lasers and lines of sight are all rays. toolbox.h
// does not include this header, so that a program with a Ray of its own
// keeps compiling:
//
//     #include "toolbox/ray.h"
//
// A ray that meets nothing gives its own length. So to find the nearest of
// many things, shorten the ray with each in turn:
//
//     Ray ray = ray_from_angle(eye, angle, 100);
//     ray.length = ray_to_segment(ray, wall_start, wall_end);
//     ray.length = ray_to_circle(ray, pillar);
//     bool blocked = ray.length < 100;
#ifndef TOOLBOX_RAY_H
#define TOOLBOX_RAY_H

#include "circle.h"

typedef struct {
    Vec2 origin;
    Vec2 direction; // length 1
    float length;   // how far it looks: 0 or more, or INFINITY
} Ray;

// A ray along an angle: radians, clockwise from up.
Ray ray_from_angle(Vec2 origin, float angle, float length);

// The point at which a ray of finite length ends.
Vec2 ray_end(Ray ray);

// How far the ray goes before it meets the segment from a to b, from either
// side: 0 to ray.length. The ends count, so no ray slips between two walls
// that share a corner. A segment parallel to the ray, or with equal ends, is
// never met.
float ray_to_segment(Ray ray, Vec2 a, Vec2 b);

// How far the ray goes before it touches the circle: 0 to ray.length. It is
// 0 if the ray starts inside.
float ray_to_circle(Ray ray, Circle circle);

#endif
