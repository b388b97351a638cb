// Plays the console's sound. A browser allows that only after a press, so until then it is silent.
import { readStored, writeStored } from "./storage";

const RATE = 44100;
// Seconds by which a frame is queued ahead; beyond the maximum, frames are dropped to catch up.
const DEFAULT_LEAD = 0.06;
const MAX_LEAD = 0.2;

/** There is one for the page, whichever cart is playing. */
class Sound {
  isMuted = false;
  private context?: AudioContext;
  private nextStart = 0;
  private loudness = Number(/^\d$/.exec(readStored("volume") ?? "")?.[0] ?? 10);

  /** From 0 to 10. The browser remembers it. */
  get volume(): number {
    return this.loudness;
  }

  set volume(value: number) {
    writeStored("volume", String(this.loudness = value));
  }

  /** Call it at each press. On iOS a call or an alarm leaves the context "interrupted", not "suspended". */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: RATE });
    if (this.context.state !== "running") void this.context.resume();
  }

  /** The samples are left and right by turns. */
  playFrame(samples: Int16Array): void {
    const context = this.context;
    if (context?.state !== "running" || this.isMuted || this.nextStart > context.currentTime + MAX_LEAD) return;
    const buffer = context.createBuffer(2, samples.length / 2, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < channel.length; i++) channel[i] = (samples[2 * i + side] ?? 0) / 32768;
    }
    // Frames must meet on whole samples, or each seam would click.
    if (this.nextStart < context.currentTime) this.nextStart = Math.ceil((context.currentTime + DEFAULT_LEAD) * RATE) / RATE;
    play(context, buffer, this.nextStart, this.volume);
    this.nextStart += buffer.length / RATE;
  }

  /** Plays a WAV or OGG file. `decoded` keeps a cart's files by name, so that each is decoded once. */
  async playSample(name: string, file: Uint8Array, decoded: Map<string, Promise<AudioBuffer>>): Promise<void> {
    const context = this.context;
    if (!context || this.isMuted) return;
    const sample = decoded.get(name) ?? context.decodeAudioData(file.slice().buffer);
    decoded.set(name, sample);
    play(context, await sample, 0, this.volume);
  }
}

/** Steps of volume sound even if the gain goes by their square. */
function play(context: AudioContext, buffer: AudioBuffer, when: number, volume: number): void {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(new GainNode(context, { gain: (volume / 10) ** 2 })).connect(context.destination);
  source.start(when);
}

export const sound = new Sound();
