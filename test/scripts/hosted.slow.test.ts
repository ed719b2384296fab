import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LOCALES } from '../../lambda/languages/locales';
import { writeHostedTree } from '../../scripts/deploy/hosted';
import { specCheck } from '../skill-package/spec';
import { scratchFolder } from '../support/player';

const ROOT = join(__dirname, '../..');
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

function exported(folder = scratchFolder()) {
  writeHostedTree(ROOT, folder);
  return folder;
}

test("has Amazon's layout, a model for every locale, and nothing to install", () => {
  const folder = exported();
  expect(existsSync(join(folder, 'lambda/index.js'))).toBe(true);
  expect(readJson(folder, 'lambda/package.json')).toMatchObject({ main: 'index.js' });
  expect(readJson(folder, 'lambda/package.json').dependencies).toEqual({});
  expect(readdirSync(join(folder, 'skill-package/interactionModels/custom')).sort()).toEqual(
    LOCALES.map((locale) => `${locale}.json`).sort(),
  );
});

test('has a manifest that is valid with no endpoint, and names no file', () => {
  const { manifest } = readJson(exported(), 'skill-package/skill.json');
  expect(specCheck('v1.skill.Manifest.SkillManifest')(manifest)).toEqual([]);
  expect(Object.keys(manifest.publishingInformation.locales).sort()).toEqual([...LOCALES].sort());
  expect(manifest.apis.custom.interfaces[0].type).toBe('ALEXA_PRESENTATION_APL');
  expect(JSON.stringify(manifest)).not.toContain('file://');
});

test("in a hosted skill's clone, keeps what Amazon set and drops stale code", () => {
  const folder = exported();
  const endpoint = { uri: 'arn:aws:lambda:us-east-1:000000000000:function:hosted' };
  const icon = { smallIconUri: 'https://icons.invalid/108.png' };
  const theirs = {
    apis: { custom: { endpoint } },
    events: { endpoint },
    publishingInformation: { locales: { 'en-US': icon } },
  };
  writeFileSync(join(folder, 'skill-package/skill.json'), JSON.stringify({ manifest: theirs }));
  writeFileSync(join(folder, 'lambda/util.js'), '');
  mkdirSync(join(folder, '.git'));

  expect(readJson(exported(folder), 'skill-package/skill.json').manifest).toMatchObject(theirs);
  expect(existsSync(join(folder, 'lambda/util.js'))).toBe(false);
  expect(existsSync(join(folder, '.git'))).toBe(true);
});

test("refuses to overwrite a project's source", () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'lambda'));
  writeFileSync(join(folder, 'lambda/index.ts'), 'kept');
  expect(() => exported(folder)).toThrow('source');
  expect(readFileSync(join(folder, 'lambda/index.ts'), 'utf8')).toBe('kept');
});
