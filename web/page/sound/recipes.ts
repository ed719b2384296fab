import type { Sound } from '../../../lambda/dialog/sounds';
import type { Layer, Recipe } from './synthesis';

function repeated(times: readonly number[], layer: (count: number) => Omit<Layer, 'at'>): Layer[] {
  return times.map((at, count) => ({ at, ...layer(count) }));
}

/** A brass note. */
function horn(at: number, length: number, ...pitch: Layer['pitch']): Layer {
  return { wave: 'sawtooth', pitch, at, length, volume: 0.26, swell: 0.12, muffle: 5 * pitch[0] };
}

/** A falling drop, and its echo. */
function drip(at: number, hertz: number): Layer[] {
  return repeated([at, at + 0.16], (echo) => ({
    wave: 'sine',
    pitch: [hertz, 2.4 * hertz],
    length: 0.14,
    volume: echo ? 0.12 : 0.5,
  }));
}

/** Something struck, which rings at these multiples of its pitch. The higher die sooner. */
function struck(at: number, length: number, hertz: number, overtones: readonly number[]): Layer[] {
  return [1, ...overtones].map((multiple, count) => ({
    wave: 'sine',
    pitch: [hertz * multiple],
    at,
    length: length / (1 + count / 3),
    volume: 0.3 / (1 + count),
  }));
}

/** A syllable from an animal's throat. */
function cry(at: number, length: number, ...pitch: Layer['pitch']): Layer {
  return { wave: 'sawtooth', pitch, at, length, volume: 0.3, swell: 0.25, muffle: 2800 };
}

/** The page's own sound for each of the skill's clips. Amazon's may be played only by Alexa. */
// prettier-ignore
export const RECIPES: Readonly<Record<Sound, Recipe>> = {
  bats: repeated([0, 0.09, 0.24, 0.31, 0.39, 0.58, 0.66], (count) => (
    { wave: 'triangle', pitch: [3300 + 350 * (count % 3), 5200, 3000], length: 0.07, volume: 0.22, swell: 0.3 }
  )),
  wings: repeated([0, 0.11, 0.22, 0.33, 0.44, 0.55, 0.66, 0.77], (count) => (
    { wave: 'noise', pitch: [1100, 450], length: 0.09, volume: 1.5 - 0.13 * count, swell: 0.35 }
  )),
  wind: [
    { wave: 'noise', pitch: [420, 900, 640, 380], at: 0, length: 1.5, volume: 2.4, swell: 0.45, narrowness: 12 },
    { wave: 'noise', pitch: [900, 1700, 1100], at: 0.2, length: 1.2, volume: 1, swell: 0.4, narrowness: 20 },
  ],
  growl: [0, 0.5].flatMap((at): Layer[] => [
    { wave: 'sawtooth', pitch: [70, 88, 58], at, length: 0.38, volume: 0.5, swell: 0.3, muffle: 520, rasp: 23 },
    { wave: 'noise', pitch: [300, 380, 240], at, length: 0.38, volume: 0.9, swell: 0.3, narrowness: 3, rasp: 23 },
  ]),
  roar: [
    { wave: 'sawtooth', pitch: [95, 175, 150, 62], at: 0, length: 1.4, volume: 0.42, swell: 0.2, muffle: 1500, rasp: 37 },
    { wave: 'noise', pitch: [500, 1100, 800, 300], at: 0, length: 1.4, volume: 1, swell: 0.2, narrowness: 2, rasp: 29 },
  ],
  monster: [
    { wave: 'square', pitch: [210, 420, 300, 390, 120], at: 0, length: 1.1, volume: 0.18, swell: 0.5, muffle: 1900, rasp: 13 },
    { wave: 'sawtooth', pitch: [223, 440, 322, 410, 113], at: 0, length: 1.1, volume: 0.2, swell: 0.5, muffle: 1900 },
  ],
  arrow: [
    { wave: 'sawtooth', pitch: [240, 170], at: 0, length: 0.3, volume: 0.4, muffle: 1400 },
    { wave: 'noise', pitch: [5200, 1400], at: 0.04, length: 0.5, volume: 0.8, swell: 0.25, narrowness: 4 },
  ],
  rockfall: [
    ...repeated([0, 0.13, 0.21, 0.42, 0.5, 0.72], (count) => (
      { wave: 'noise', pitch: [1800 - 200 * count, 400], length: 0.22, volume: 1.2 - 0.08 * count }
    )),
    { wave: 'noise', pitch: [260, 70], at: 1, length: 0.75, volume: 2, swell: 0.04 },
  ],
  fanfare: [
    horn(0, 0.16, 392), horn(0.15, 0.16, 523), horn(0.3, 0.16, 659), horn(0.45, 0.28, 784),
    horn(0.72, 0.14, 659), horn(0.86, 0.7, 784), horn(0.86, 0.7, 523),
  ],
  defeat: [horn(0, 0.32, 233), horn(0.32, 0.32, 220), horn(0.64, 0.75, 208, 208, 185)],
  footsteps: [0, 0.3, 0.6].flatMap((at, count): Layer[] => [
    { wave: 'sine', pitch: [150 - 15 * (count % 2), 60], at, length: 0.16, volume: 0.45 },
    { wave: 'noise', pitch: [900, 500], at, length: 0.12, volume: 0.7 },
  ]),
  drips: [...drip(0, 760), ...drip(0.42, 980), ...drip(0.74, 640)],
  gems: [784, 1047, 1568].flatMap((hertz, count) => struck(0.13 * count, count < 2 ? 0.12 : 0.6, hertz, [2])),

  clock: [0, 0.36, 0.72, 1.08].flatMap((at, count) => struck(at, 0.12, count % 2 ? 1150 : 1600, [1.5, 2.7])),
  piano: [262, 330, 392, 523].flatMap((hertz, count) => struck(0.2 * count, 1.2, hertz, [2, 3, 4])),
  rooster: [
    cry(0, 0.13, 620, 700), cry(0.17, 0.1, 780), cry(0.3, 0.16, 700, 830),
    { ...cry(0.52, 0.85, 900, 1050, 1020, 980, 700), rasp: 60 },
  ],
  sheep: [{ ...cry(0, 0.95, 290, 345, 330, 320, 285), volume: 0.4, swell: 0.12, rasp: 9 }],
  bicycle: [0, 0.4].flatMap((at) => struck(at, 0.9, 2350, [1.19]).map((ring) => ({ ...ring, rasp: 26 }))),
  dog: [0, 0.28].flatMap((at): Layer[] => [
    { ...cry(at, 0.15, 300, 470, 210), volume: 0.45, muffle: 1300 },
    { wave: 'noise', pitch: [700, 1000, 500], at, length: 0.15, volume: 1, swell: 0.2, narrowness: 3 },
  ]),
  drum: [0, 0.22, 0.33, 0.44, 0.88].flatMap((at): Layer[] => [
    { wave: 'sine', pitch: [210, 130], at, length: 0.25, volume: 0.45 },
    { wave: 'noise', pitch: [3200], at, length: 0.2, volume: 0.4 },
  ]),
  horse: [
    { ...cry(0, 0.9, 900, 1400, 1150, 950, 700, 450), swell: 0.15, rasp: 12 },
    { wave: 'noise', pitch: [420, 260], at: 1, length: 0.4, volume: 1.6, swell: 0.2, rasp: 27 },
  ],
  turkey: [0, 0.7].flatMap((from) => [0, 1, 2, 3, 4, 5].map((count) => (
    cry(from + 0.075 * count, 0.065, 560 - 30 * count, 330 - 12 * count)
  ))),
  cat: [
    { ...cry(0, 0.75, 520, 780, 820, 700, 480), volume: 0.16, swell: 0.4 },
    { wave: 'sine', pitch: [1560, 2340, 2460, 1400, 960], at: 0, length: 0.75, volume: 0.2, swell: 0.4 },
  ],
  spoon: [0, 0.24, 0.4, 0.5, 0.57].flatMap((at) => struck(at, 0.2, 3900, [1.42, 1.9])),
};
