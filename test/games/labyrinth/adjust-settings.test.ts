import { adjusted } from '../../../lambda/games/labyrinth/adjust-settings';
import { PRESETS, settingsProblem } from '../../../lambda/games/labyrinth/settings';

describe('adjusting the settings', () => {
  it('goes through the presets by size', () => {
    expect(adjusted(PRESETS.small, 'bigger')).toEqual(PRESETS.medium);
    expect(adjusted(PRESETS.large, 'smaller')).toEqual(PRESETS.medium);
  });

  it.each([
    ['bigger', { rows: 30, cols: 30 }],
    ['smaller', { rows: 4, cols: 4 }],
    ['more-monsters', { rows: 7, pits: 2 }],
    ['fewer-monsters', { otyughs: 1, beholders: 0 }],
    ['more-pits', { rows: 7, otyughs: 3 }],
    ['fewer-pits', { pits: 0 }],
    ['more-treasure', { treasure: 100 }],
  ])('%s stays possible at every step, and comes to an end', (adjustment, last) => {
    const steps = [PRESETS.medium];
    for (let next; steps.length < 30 && (next = adjusted(steps.at(-1), adjustment));) {
      steps.push(next);
    }
    expect(steps.map(settingsProblem).filter(Boolean)).toEqual([]);
    expect(steps.length).toBeGreaterThan(2);
    expect(steps.length).toBeLessThan(30);
    expect(steps.at(-1)).toMatchObject(last);
  });
});
