// Loaded before a script, so that its waits for Amazon pass at once.
const real = globalThis.setTimeout;
globalThis.setTimeout = (task, ms, ...rest) =>
  real(task, /check-live/.test(new Error().stack.split('\n')[2]) ? 0 : ms, ...rest);
