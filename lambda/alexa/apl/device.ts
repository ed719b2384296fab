import * as v from 'valibot';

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

const apl = v.object({ runtime: v.object({ maxVersion: v.string() }) });
const device = v.object({ supportedInterfaces: v.object({ 'Alexa.Presentation.APL': apl }) });
const pixels = v.fallback(v.number(), 0);
const name = v.fallback(v.string(), '');
const viewport = v.object({ shape: name, mode: name, pixelWidth: pixels, pixelHeight: pixels });
const contextSchema = v.object({
  System: v.object({ device }),
  Viewport: v.fallback(v.nullable(viewport), null),
});

/** Null unless the device says that it can show the document. */
export function displayOf(context: unknown): Display | null {
  const parsed = v.safeParse(contextSchema, context);
  if (!parsed.success) return null;
  const { System, Viewport } = parsed.output;
  const { maxVersion } = System.device.supportedInterfaces['Alexa.Presentation.APL'].runtime;
  if (!isAtLeast(maxVersion, APL_VERSION)) return null;
  const isMeasured = Viewport !== null && Viewport.pixelWidth > 0 && Viewport.pixelHeight > 0;
  return {
    isRound: Viewport?.shape === 'ROUND',
    isTelevision: Viewport?.mode === 'TV',
    aspect: isMeasured ? Viewport.pixelWidth / Viewport.pixelHeight : USUAL_ASPECT,
  };
}
