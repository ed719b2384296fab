import { relative, resolve, sep } from 'node:path';
import { importsIn } from './imports.mjs';

function faultIn({ layers, games }, [layer, folder], [targetLayer, targetFolder]) {
  if (!layers.includes(layer)) return `lambda/${layer} is no layer`;
  if (targetLayer === '..') return 'Nothing in lambda/ imports from outside it';
  if (layers.indexOf(targetLayer) < layers.indexOf(layer))
    return `${targetLayer} is above ${layer}`;
  const betweenGames =
    folder !== targetFolder && [folder, targetFolder].every((name) => games.includes(name));
  return betweenGames ? 'One game imports nothing of another' : null;
}

export const layers = {
  meta: { schema: [{ type: 'object' }] },
  create: (context) => ({
    Program() {
      const { filename, sourceCode, cwd, options } = context;
      const placeOf = (file) => relative(resolve(cwd, 'lambda'), file).split(sep);
      for (const { target, pos } of importsIn(filename, sourceCode.text)) {
        const fault = faultIn(options[0], placeOf(filename), placeOf(target));
        const message = `${fault}: see docs/architecture.md.`;
        if (fault) context.report({ loc: sourceCode.getLocFromIndex(pos), message });
      }
    },
  }),
};
