/** The length of a seeded run: short under `npm test`, and full otherwise. */
export const byTier = (short, full) => (globalThis.IS_QUICK_TIER ? short : full);
