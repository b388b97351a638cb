// One frame of a track as a piano roll, with time across and pitch upward, and the changes to its
// rows that the pointer and the Music tab's keys share.
#ifndef EDITORS_PIANO_ROLL_H
#define EDITORS_PIANO_ROLL_H

#include "studio/editors/asset_pane.h"

// The track that is being edited.
MusicTrack chosen_track(const AssetPane *pane);

// The pattern that a channel has in the chosen frame; 0 if it has none.
int roll_pattern(const AssetPane *pane, int channel);

// A row of the chosen channel. Writing to a channel without a pattern gives it a free one.
PatternRow roll_read(const AssetPane *pane, int row);
void roll_write(AssetPane *pane, int row, PatternRow value);

// A pattern that is empty and in no track; 0, after saying so, if there is none.
int roll_free_pattern(const AssetPane *pane);

// Puts a note of the chosen instrument into a row, and sounds it.
void roll_put_note(AssetPane *pane, int row, int note);
void roll_sound(AssetPane *pane, PatternRow row);

// Scrolls, if need be, so that a note is in view.
void roll_show_note(AssetPane *pane, int note);

extern const Color CHANNEL_COLORS[CHANNEL_COUNT];
void roll_draw(const AssetPane *pane, Ui *ui, Rect box);

// Keeps the same note in the middle when the roll grows or shrinks.
void roll_follow_size(AssetPane *pane);

#endif
