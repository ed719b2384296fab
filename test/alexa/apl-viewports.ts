import { screenDirective } from '../../lambda/alexa/apl';
import { displayOf } from '../../lambda/alexa/apl/device';
import { english } from '../../lambda/languages/en';

const hub = { mode: 'HUB', shape: 'RECTANGLE', dpi: 160 } as const;

export const VIEWPORTS = {
  round: { ...hub, shape: 'ROUND', pixelWidth: 480, pixelHeight: 480 },
  small: { ...hub, pixelWidth: 960, pixelHeight: 480 },
  medium: { ...hub, pixelWidth: 1024, pixelHeight: 600 },
  large: { ...hub, pixelWidth: 1280, pixelHeight: 800 },
  television: { ...hub, mode: 'TV', dpi: 320, pixelWidth: 1920, pixelHeight: 1080 },
  portrait: { ...hub, pixelWidth: 1080, pixelHeight: 1920 },
} as const;

export type Viewport = (typeof VIEWPORTS)[keyof typeof VIEWPORTS];

export const contextWith = (viewport: unknown, maxVersion: unknown = '1.4') => ({
  System: {
    device: { supportedInterfaces: { 'Alexa.Presentation.APL': { runtime: { maxVersion } } } },
  },
  Viewport: viewport,
});

/** `room` is what a response leaves a screen when one game is at its largest. */
export function screenFor(context, content, room = 14_000) {
  const display = displayOf(context);
  return display && screenDirective(display, { labels: english.labels, ...content }, room);
}
