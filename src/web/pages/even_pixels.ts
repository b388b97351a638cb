// Keeps a cart's pixels all of one size on a display that is no whole number of times as large.
import { HEIGHT, WIDTH } from "./console";
import { make } from "./dom";

/**
 * A browser would make some pixels wider than others. So a copy is enlarged to the next whole
 * scale, and the browser shrinks that smoothly. Gives a function to call after each new picture.
 */
export function keepPixelsEven(screen: HTMLCanvasElement): () => void {
  const copy = make("canvas", "enlarged");
  copy.ariaHidden = "true";
  screen.before(copy);
  const draw = (): void => {
    const context = copy.hidden ? null : copy.getContext("2d");
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(screen, 0, 0, copy.width, copy.height);
  };
  new ResizeObserver(() => {
    const scale = Math.min(screen.clientWidth / WIDTH, screen.clientHeight / HEIGHT) * devicePixelRatio;
    copy.hidden = Math.abs(scale - Math.round(scale)) < 0.004;
    copy.width = WIDTH * Math.ceil(scale);
    copy.height = HEIGHT * Math.ceil(scale);
    draw();
  }).observe(screen);
  return draw;
}
