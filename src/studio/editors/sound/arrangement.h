// A track as a table: a column for each frame, with the pattern that each channel plays in it.
#ifndef EDITORS_ARRANGEMENT_H
#define EDITORS_ARRANGEMENT_H

#include "studio/editors/asset_pane.h"

// Chooses a frame. Music that is playing continues from there.
void arrangement_choose_frame(AssetPane *pane, int frame);

// Draws the table at the top of a box, and cuts that part off the box.
void arrangement_draw(const AssetPane *pane, Ui *ui, Rect *box);

#endif
