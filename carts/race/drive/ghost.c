#include "ghost.h"

#include "../track/text_builder.h"

#include <inttypes.h>

enum { FIRST_STEP = 4, LONGEST_STEP = 1 << 20, FURTHEST = 2 * TRACK_EXTENT };

static const double LONGEST_TIME = 1e6; // seconds

void ghost_begin(Ghost *ghost, const Car *car) {
    memset(ghost, 0, sizeof *ghost);
    ghost->model = car->model;
    ghost->car_class = car->car_class;
    ghost->version = GHOST_VERSION;
    ghost->medal = NO_MEDAL;
    ghost->step = FIRST_STEP;
}

void ghost_note(Ghost *ghost, int frame, const Car *car) {
    if (frame % ghost->step != 0) return;
    if (ghost->count == MAX_POSES) {
        ghost->count /= 2;
        ghost->step *= 2;
        for (int i = 0; i < ghost->count; i++) ghost->poses[i] = ghost->poses[2 * i];
    }
    ghost->poses[ghost->count++] = (Pose){car->position, car->angle};
}

bool ghost_pose(const Ghost *ghost, int frame, Pose *pose) {
    if (ghost->count < 2 || frame < 0 || frame > ghost->time * SECOND) return false;
    int index = clampi(frame / ghost->step, 0,
                       ghost->count - 2); // the last leg runs on
    float share = (float)frame / ghost->step - index;
    Pose from = ghost->poses[index], to = ghost->poses[index + 1];
    *pose = (Pose){vec2_lerp(from.at, to.at, share),
                   angle_add(from.angle, share * angle_diff(from.angle, to.angle))};
    return true;
}

static const char *shape_word(const Track *track) {
    return format("%016" PRIx64, track_shape(track));
}

const char *ghost_text(const Ghost *ghost, const Track *track) {
    const char *text = track_text(track, NULL);
    builder_add("\nghost %d\nshape %s\n", GHOST_VERSION, shape_word(track));
    builder_add("car %s\nclass %s\n", CAR_NAMES[ghost->model], CLASS_NAMES[ghost->car_class]);
    builder_add("medal %s\n", ghost->medal == NO_MEDAL ? "none" : MEDAL_NAMES[ghost->medal]);
    builder_add("driver %s\nsplits", ghost->driver);
    for (int i = 0; i < SECTORS; i++) builder_number(ghost->splits[i]);
    builder_add("\nstep %d\n", ghost->step);
    for (const Pose *pose = ghost->poses; pose < ghost->poses + ghost->count; pose++)
        builder_add("pose %.1f %.1f %.2f\n", pose->at.x, pose->at.y, pose->angle);
    return text;
}

static void expect_line(TextReader *reader, const char *word) {
    if (!text_next_line(reader) || !text_accept(reader, word))
        text_fail(reader, "the ghost's '%s' line should be here; export the ghost again", word);
}

void ghost_read_driver(char name[DRIVER_NAME_SIZE], TextReader *reader) {
    TextSlice text = text_rest(reader);
    memset(name, 0, DRIVER_NAME_SIZE);
    if (text.length < DRIVER_NAME_SIZE) {
        memcpy(name, text.start, text.length);
    } else {
        text_fail(reader, "the name has %d bytes; shorten it to %d", text.length,
                  DRIVER_NAME_SIZE - 1);
    }
}

static void read_class_and_driver(Ghost *ghost, TextReader *reader) {
    expect_line(reader, "class");
    ghost->car_class = (CarClass)text_choice(reader, "class", CLASS_NAMES, CLASS_COUNT);
    expect_line(reader, "medal");
    if (!text_accept(reader, "none"))
        ghost->medal = (Medal)text_choice(reader, "medal", MEDAL_NAMES, MEDAL_COUNT);
    expect_line(reader, "driver");
    ghost_read_driver(ghost->driver, reader);
}

static void read_heading(Ghost *ghost, const Track *track, TextReader *reader) {
    ghost->version = text_version(reader, GHOST_VERSION);
    expect_line(reader, "shape");
    if (strcmp(text_word(reader), shape_word(track)) != 0)
        text_fail(reader, "the track has changed since this ghost drove it; "
                          "export the ghost again");
    expect_line(reader, "car");
    ghost->model = (Model)text_choice(reader, "car", CAR_NAMES, MODEL_COUNT);
    ghost->medal = NO_MEDAL;
    if (ghost->version >= 2) read_class_and_driver(ghost, reader);
    expect_line(reader, "splits");
    for (int i = 0; i < SECTORS; i++) {
        double earliest = i > 0 ? ghost->splits[i - 1] * 0.999 : 0;
        ghost->splits[i] = (float)text_number(reader, "a split", earliest, LONGEST_TIME);
    }
    ghost->time = ghost->splits[SECTORS - 1];
    expect_line(reader, "step");
    ghost->step = text_integer(reader, "the step", 1, LONGEST_STEP);
}

static void read_poses(Ghost *ghost, TextReader *reader) {
    while (text_next_line(reader)) {
        if (!text_accept(reader, "pose"))
            text_fail(reader, "'%s' is an unknown word; only poses follow", text_word(reader));
        if (ghost->count == MAX_POSES)
            text_fail(reader, "there are too many poses; a ghost has at most %d", MAX_POSES);
        if (reader->failed) return;
        Pose *pose = &ghost->poses[ghost->count++];
        pose->at.x = (float)text_number(reader, "x", -FURTHEST, FURTHEST);
        pose->at.y = (float)text_number(reader, "y", -FURTHEST, FURTHEST);
        pose->angle = (float)text_number(reader, "the angle", 0, 7);
    }
    double poses_due = (double)ghost->time * SECOND / ghost->step;
    if (ghost->count < 2 || ghost->time == 0 || fabs(ghost->count - poses_due) > 2) {
        text_fail(reader,
                  "%d poses do not make a lap of %.2f s; the file is cut "
                  "short or changed",
                  ghost->count, ghost->time);
    }
}

bool ghost_parse(Ghost *ghost, Track *track, const char *file, const char *text, LoadError *error) {
    Track read_track;
    Ghost read_ghost = {0};
    TextReader reader = text_open(file, text, error);
    if (track_read(&read_track, &reader)) {
        read_heading(&read_ghost, &read_track, &reader);
        read_poses(&read_ghost, &reader);
    }
    if (reader.failed) return false;
    *track = read_track;
    *ghost = read_ghost;
    return true;
}
