// Jest loads every other module afresh for each test file, and this one once in each worker.
const { AsyncLocalStorage } = require('node:async_hooks');
const { TestEnvironment } = require('jest-environment-node');
const { require: requireTypeScript } = require('tsx/cjs/api');

const { inputFor } = requireTypeScript('../../simulator/locale-input.ts', __filename);

// Jest leaves an AsyncLocalStorage running after each file, and each slows every later promise.
const storages = new Set();
const { run } = AsyncLocalStorage.prototype;
AsyncLocalStorage.prototype.run = function (...given) {
  storages.add(this);
  return run.apply(this, given);
};

module.exports = class extends TestEnvironment {
  async setup() {
    await super.setup();
    // A recogniser is slow to build and keeps nothing of what it hears, so the files share it.
    this.global.sharedInputFor = inputFor;
  }

  async teardown() {
    for (const storage of storages) storage.disable();
    storages.clear();
    await super.teardown();
  }
};
