import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { loadPackage } from '../skill-package/package';
import { misspelt } from './hunspell';
import { LANGUAGES, profileOf } from './profiles';

const ROOT = join(__dirname, '../..');
/** These hold what a player may say or Alexa may mishear, which needn't be well spelt. */
const HEARD = [
  'choices.ts',
  'numbers.ts',
  'pronunciations.ts',
  'pack.ts',
  'built-ins.ts',
  'typing.ts',
];

/** An import, a type, a key or a value to compare with. */
function isCode({ parent, ...node }) {
  return (
    (ts.isConditionalExpression(parent) && ts.isElementAccessExpression(parent.parent)) ||
    ts.isImportDeclaration(parent) ||
    (ts.isCallExpression(parent) && parent.expression.getText() === 'require') ||
    ts.isLiteralTypeNode(parent) ||
    ts.isCaseClause(parent) ||
    ts.isElementAccessExpression(parent) ||
    (ts.isBinaryExpression(parent) && /^([!=]==|in)$/.test(parent.operatorToken.getText())) ||
    (ts.isPropertyAssignment(parent) && parent.name.pos === node.pos)
  );
}

function wordsIn(path) {
  const texts = [];
  const visit = (node) => {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateLiteralToken(node);
    if (isText && !isCode(node)) texts.push(node.text);
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return texts;
}

describe.each(LANGUAGES)('%s', (code, locale) => {
  const { dictionary } = profileOf(locale);

  test('every sentence, label and line of store text is spelt as the dictionary has it', () => {
    const files = ['lambda', 'simulator'].flatMap((top) => {
      const folder = join(ROOT, top, 'languages', code);
      return readdirSync(folder, { recursive: true })
        .filter((name) => name.endsWith('.ts') && !HEARD.includes(name))
        .map((name) => join(folder, name));
    });
    files.push(join(ROOT, 'web', 'words', `${code}.ts`));
    const { summary, description } = loadPackage().manifest.publishingInformation.locales[locale];
    const text = [...files.flatMap(wordsIn), summary, description].join('\n');
    expect(text.length).toBeGreaterThan(20_000);
    const known = readFileSync(join(__dirname, code, 'words.txt'), 'utf8').split(/\s+/);
    const unknown = misspelt(text, dictionary).map((word) => word.replace(/[.'’-]+$/, ''));
    expect([...new Set(unknown)].filter((word) => !known.includes(word))).toEqual([]);
  });

  test('the dictionary finds a slip', () => {
    expect(misspelt('Tunnnel', dictionary)).toEqual(['Tunnnel']);
  });
});
