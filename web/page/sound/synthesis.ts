/** A value at even steps through a layer's length. It glides from each to the next. */
type Glide = readonly [first: number, ...rest: number[]];

/** One voice of a sound. Times are in seconds, and pitches in hertz. */
export interface Layer {
  /** Noise is filtered to a band round the pitch. */
  readonly wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  readonly pitch: Glide;
  readonly at: number;
  readonly length: number;
  readonly volume: number;
  /** The share of the length spent growing louder. Without it the layer is struck, and dies away. */
  readonly swell?: number;
  /** The Q of the noise's filter: higher is nearer to a whistle. */
  readonly narrowness?: number;
  /** A tone loses what lies above this. */
  readonly muffle?: number;
  /** Pulses a second, which turn a tone into a growl. */
  readonly rasp?: number;
}

export type Recipe = readonly Layer[];

export const lengthOf = (recipe: Recipe): number =>
  Math.max(...recipe.map(({ at, length }) => at + length));

const STRIKE = 0.005;
const SILENT = 0.001;

/** The same noise every time, so that a sound is always the one that was tested. */
function noiseBuffer(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let state = 1;
  for (let at = 0; at < samples.length; at++) {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    samples[at] = state / 2 ** 31;
  }
  return buffer;
}

interface Source {
  readonly source: AudioScheduledSourceNode;
  readonly filter: BiquadFilterNode;
  readonly pitch: AudioParam;
}

function sourceOf(context: BaseAudioContext, layer: Layer, noise: AudioBuffer): Source {
  if (layer.wave === 'noise') {
    const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true });
    const filter = new BiquadFilterNode(context, { type: 'bandpass', Q: layer.narrowness ?? 1 });
    return { source, filter, pitch: filter.frequency };
  }
  const source = new OscillatorNode(context, { type: layer.wave });
  const filter = new BiquadFilterNode(context, { frequency: layer.muffle ?? 8000 });
  return { source, filter, pitch: source.frequency };
}

function raspOf(context: BaseAudioContext, frequency: number, from: number, to: number): GainNode {
  const pulsing = new GainNode(context, { gain: 0.55 });
  const pulse = new OscillatorNode(context, { frequency });
  pulse.connect(new GainNode(context, { gain: 0.45 })).connect(pulsing.gain);
  pulse.start(from);
  pulse.stop(to);
  return pulsing;
}

function addLayer(output: AudioNode, layer: Layer, noise: AudioBuffer): void {
  const { context } = output;
  const { length, volume, swell, rasp } = layer;
  const start = context.currentTime + layer.at;
  const end = start + length;
  const { source, filter, pitch } = sourceOf(context, layer, noise);

  const [first, ...later] = layer.pitch;
  pitch.setValueAtTime(first, start);
  later.forEach((hertz, step) =>
    pitch.exponentialRampToValueAtTime(hertz, start + (length * (step + 1)) / later.length),
  );

  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + (swell ? swell * length : STRIKE));
  if (swell) loudness.gain.linearRampToValueAtTime(0, end);
  else loudness.gain.exponentialRampToValueAtTime(SILENT, end);

  const shaped = source.connect(filter).connect(loudness);
  (rasp ? shaped.connect(raspOf(context, rasp, start, end)) : shaped).connect(output);
  source.start(start);
  source.stop(end);
}

/** Starts the sound now. Disconnecting the node that is returned cuts it short. */
export function synthesise(context: BaseAudioContext, recipe: Recipe): AudioNode {
  const output = new GainNode(context);
  const noise = noiseBuffer(context);
  for (const layer of recipe) addLayer(output, layer, noise);
  output.connect(context.destination);
  return output;
}
