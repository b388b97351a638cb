// The page that `warmwheels export` writes: the player alone, with all that it needs inside it.
import { type Bundle, fromBase64 } from "./bundle";
import { find } from "./dom";
import { Player, showFailure } from "./player";

const inside = JSON.parse(find(HTMLScriptElement, "#cart").text) as { bundle: Bundle; console: string; cart?: string };
const parts = {
  bundle: inside.bundle,
  console: fromBase64(inside.console),
  ...(inside.cart ? { cart: fromBase64(inside.cart) } : {}),
};
const parent = find(HTMLElement, "main");
parent.replaceChildren();
Player.start(parent, parts, { savesFolder: "exported", home: inside.bundle.isUsers ? location.pathname : "", isGame: true }).then(
  (player) => {
    player.controls.append(find(HTMLElement, "[popovertarget]"));
    player.focus();
  },
  (error: unknown) => { showFailure(parent, error); },
);
