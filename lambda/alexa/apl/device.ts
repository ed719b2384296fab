import { valueAt } from '../../dialog/json';

/** Vector graphics arrived in this version, and the document uses nothing later. */
export const APL_VERSION = '1.1';

export interface Display {
  readonly isRound: boolean;
  readonly isTelevision: boolean;
  /** Width over height. */
  readonly aspect: number;
}

const USUAL_ASPECT = 1.6;

/** Part by part as numbers, since 1.10 follows 1.9, and 2022.1 follows them both. */
function isAtLeast(version: string, wanted: string): boolean {
  if (!/^\d+(\.\d+)*$/.test(version)) return false;
  const [major = 0, minor = 0] = version.split('.').map(Number);
  const [wantedMajor = 0, wantedMinor = 0] = wanted.split('.').map(Number);
  return major > wantedMajor || (major === wantedMajor && minor >= wantedMinor);
}

const isLength = (value: unknown): value is number => typeof value === 'number' && value > 0;

const APL = ['System', 'device', 'supportedInterfaces', 'Alexa.Presentation.APL'];

/** Null unless the device says that it can show the document. */
export function displayOf(context: unknown): Display | null {
  const version = valueAt(context, [...APL, 'runtime', 'maxVersion']);
  if (typeof version !== 'string' || !isAtLeast(version, APL_VERSION)) return null;
  const viewport = (field: string): unknown => valueAt(context, ['Viewport', field]);
  const [width, height] = [viewport('pixelWidth'), viewport('pixelHeight')];
  return {
    isRound: viewport('shape') === 'ROUND',
    isTelevision: viewport('mode') === 'TV',
    aspect: isLength(width) && isLength(height) ? width / height : USUAL_ASPECT,
  };
}
