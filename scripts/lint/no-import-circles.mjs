import { readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';
import { importsIn } from './imports.mjs';

// The usual plug-ins pass over `import type`, and here types may not form a circle either.

const seen = new Map();

function targetsOf(file) {
  const { mtimeMs } = statSync(file);
  if (seen.get(file)?.mtimeMs !== mtimeMs) {
    const targets = importsIn(file, readFileSync(file, 'utf8')).map(({ target }) => target);
    seen.set(file, { mtimeMs, targets });
  }
  return seen.get(file).targets;
}

/** The shortest chain of imports from one file to another, or undefined. */
function chain(from, to) {
  const chains = new Map([[from, [from]]]);
  for (const [file, sofar] of chains) {
    if (file === to) return sofar;
    for (const next of targetsOf(file)) if (!chains.has(next)) chains.set(next, [...sofar, next]);
  }
}

export const noImportCircles = {
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd } = context;
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const circle = chain(target, filename)?.map((file) => relative(cwd, file));
        if (!circle) continue;
        const message = `This import leads back here: ${circle.join(' → ')}`;
        context.report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
