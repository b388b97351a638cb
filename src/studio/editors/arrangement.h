// A track as a table: a column for each frame, with the pattern that each channel plays in it.
#ifndef EDITORS_ARRANGEMENT_H
#define EDITORS_ARRANGEMENT_H

#include "studio/editors/asset_pane.h"

// If the music is playing, it goes on from there.
void arrangement_choose_frame(AssetPane *pane, int frame);

// It takes its room from the top of the box.
void arrangement_draw(const AssetPane *pane, Ui *ui, Rect *box);

#endif
