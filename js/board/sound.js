/** Quiet sounds, made on the spot so that there is nothing to download. */
import { changeSettings, settings } from "../ui/settings.js";
import { msg } from "../words/catalogue.js";

/** Each sound's notes, in hertz. */
const TUNES = {
  turn: [660],
  nudge: [880, 660, 880, 660, 880],
  refused: [196, 165],
  pickUp: [523, 784],
  won: [523, 659, 784, 1047],
};

/** @type {AudioContext | undefined} */
let audio;
/** @type {AudioBuffer | undefined} */
let noise;

/** Browsers allow sound only after a gesture. Starting it takes a while, so it waits for a lull. */
export function wakeSound() {
  if (!settings.sound || !("AudioContext" in window)) return;
  setTimeout(() => {
    audio ??= new AudioContext();
    // After a call or an alarm, iOS leaves it "interrupted".
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}
addEventListener("click", wakeSound);

export const toggleSound = () => changeSettings({ sound: !settings.sound });

export const soundToggleLabel = () => (settings.sound ? msg("Mute") : msg("Turn sound on"));

/** @param {"card" | keyof typeof TUNES} name */
export function sound(name) {
  if (!settings.sound || audio?.state !== "running") return;
  if (name === "card") flick(audio);
  else
    for (const [place, pitch] of TUNES[name].entries()) note(audio, pitch, audio.currentTime + place * 0.11);
}

/** @param {AudioContext} context */
function fadingNoise(context) {
  const length = Math.floor(context.sampleRate * 0.07);
  const buffer = context.createBuffer(1, length, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length }, (_, at) => (Math.random() - 0.5) * 0.3 * (1 - at / length) ** 3),
    0,
  );
  return buffer;
}

/** @param {AudioContext} context */
function flick(context) {
  noise ??= fadingNoise(context);
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: 2200 }))
    .connect(context.destination);
  source.start();
}

/**
 * @param {AudioContext} context
 * @param {number} frequency
 * @param {number} start
 */
function note(context, frequency, start) {
  const tone = new OscillatorNode(context, { frequency });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setValueAtTime(0.04, start);
  volume.gain.exponentialRampToValueAtTime(0.0001, start + 0.3);
  tone.connect(volume).connect(context.destination);
  tone.start(start);
  tone.stop(start + 0.3);
}
