// Jest loads every other module afresh for each test file, and this one once in each worker.
import { AsyncLocalStorage } from 'node:async_hooks';
import { TestEnvironment } from 'jest-environment-node';
import { inputFor } from '../../simulator/locale-input';

// Jest leaves an AsyncLocalStorage running after each file, and each slows every later promise.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...given) {
  storages.add(this);
  return run.apply(this, given);
};

export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    // A recogniser is slow to build and keeps nothing of what it hears, so the files share it.
    this.global.sharedRecogniser = (locale) => inputFor(locale).recogniser;
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
}
