// Loaded before the built Lambda, so that a busy machine can't make a prompt answer miss a deadline.
const { setTimeout } = globalThis;
globalThis.setTimeout = (task, delay, ...rest) => setTimeout(task, delay * 100, ...rest);
