// The keyboard as a piano: Z to M are one octave and Q to I the next, with the black keys in the
// rows above them.
#ifndef EDITORS_PIANO_H
#define EDITORS_PIANO_H

#include "studio/editors/asset_pane.h"

enum { WHITE_KEY_COLOR = 0xCFCADB };

// Semitones above the keyboard's lowest note; -1 if the key is no part of the piano.
int piano_semitone(Shortcut shortcut);

bool is_black_key(int note);

// This is a CommandFunction.
void piano_change_octave(AssetPane *pane, int step);

// Draws the piano, with a letter on each key. A click plays a note.
void piano_draw(const AssetPane *pane, Ui *ui, Rect box);

#endif
