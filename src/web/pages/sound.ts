// Plays the console's sound. A browser allows that only after a press, so until then it is silent.
import type { Console } from "./console";

const RATE = 44100;
const SAMPLES_A_FRAME = 735;
// Seconds by which a frame is queued ahead; beyond the most, frames are dropped to catch up.
const DEFAULT_LEAD = 0.06;
const MAX_LEAD = 0.2;

export class Sound {
  isMuted = false;
  private context?: AudioContext;
  private nextStart = 0;
  private readonly decoded = new Map<string, Promise<AudioBuffer>>();

  /** Call it at each press. */
  wake(): void {
    this.context ??= new AudioContext({ sampleRate: RATE });
    if (this.context.state === "suspended") void this.context.resume();
  }

  close(): void {
    void this.context?.close();
  }

  playFrame(host: Console): void {
    const context = this.context;
    if (context?.state !== "running" || this.isMuted || this.nextStart > context.currentTime + MAX_LEAD) return;
    const address = host.call("web_sound");
    const samples = new Int16Array(host.memory.buffer, address, 2 * SAMPLES_A_FRAME);
    const buffer = context.createBuffer(2, SAMPLES_A_FRAME, RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let i = 0; i < SAMPLES_A_FRAME; i++) channel[i] = (samples[2 * i + side] ?? 0) / 32768;
    }
    // Frames must meet on whole samples, or each seam would click.
    if (this.nextStart < context.currentTime) this.nextStart = Math.ceil((context.currentTime + DEFAULT_LEAD) * RATE) / RATE;
    play(context, buffer, this.nextStart);
    this.nextStart += SAMPLES_A_FRAME / RATE;
  }

  async playSample(name: string, file: () => Uint8Array<ArrayBuffer>): Promise<void> {
    const context = this.context;
    if (!context || this.isMuted) return;
    const sample = this.decoded.get(name) ?? context.decodeAudioData(file().buffer);
    this.decoded.set(name, sample);
    play(context, await sample, 0);
  }
}

function play(context: AudioContext, buffer: AudioBuffer, when: number): void {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(when);
}
