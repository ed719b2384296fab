// A terminal that adds one to the saved count, as often as it is told to.
import fs from 'node:fs';
import { ConflictError } from '../../lambda/storage/store';
import { createFileStore } from '../../simulator/file-store';
import { callsFor, revision } from '../support/revisions';

const [path = '', times, dieWhile] = process.argv.slice(2);
const store = callsFor(createFileStore(path), 'player');

function die(): never {
  process.kill(process.pid, 'SIGKILL');
  throw new Error('Still alive');
}

/** Dies at an exact point of a save, which a kill from outside would hit only by luck. */
async function arrangeDeath(): Promise<void> {
  if (dieWhile === 'renaming') fs.renameSync = die;
  if (dieWhile !== 'writing') return;
  const file = await fs.promises.open(path);
  Object.getPrototypeOf(file).writeFile = function (text: string) {
    fs.writeSync(this.fd, text.slice(0, text.length / 2));
    die();
  };
  await file.close();
}

async function count(): Promise<void> {
  for (let saved = 0; saved < Number(times);) {
    const last = (await store.read()) as { revision: string; count: number };
    const record = revision(`${process.pid}-${saved}`, last.revision, { count: last.count + 1 });
    try {
      await store.write(record);
      saved++;
      fs.writeSync(1, `${last.count + 1}\n`);
    } catch (error) {
      if (!(error instanceof ConflictError)) throw error;
    }
  }
}

void arrangeDeath().then(count);
