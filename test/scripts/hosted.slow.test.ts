import { spawnSync } from 'node:child_process';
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

function exportBy(...args) {
  const folder = scratchFolder();
  const script = ['--import', 'tsx', 'scripts/export-hosted.ts', ...args, folder];
  return { folder, ...spawnSync(process.execPath, script, { cwd: ROOT, encoding: 'utf8' }) };
}

test('ships only the locales that are named, each with the icons at a public address', () => {
  const { folder } = exportBy('--locales', 'de-DE', '--icons', 'https://host.invalid/icons/');
  expect(readdirSync(join(folder, 'skill-package/interactionModels/custom'))).toEqual([
    'de-DE.json',
  ]);
  const { locales } = readJson(folder, 'skill-package/skill.json').manifest.publishingInformation;
  const addresses = readdirSync(join(folder, 'icons')).map(
    (name) => `https://host.invalid/icons/${name}`,
  );
  expect(locales).toEqual({
    'de-DE': expect.objectContaining({ smallIconUri: addresses[0], largeIconUri: addresses[1] }),
  });
});

test.each([
  ['--locales de', '"de" is not one of the locales'],
  ['--locales en-US de-DE', 'put commas between locales'],
  ['--icons icons', 'begins with https://'],
])('refuses %s, and writes nothing', (args, cause) => {
  const { folder, status, stderr } = exportBy(...args.split(' '));
  expect([status, stderr, readdirSync(folder)]).toEqual([1, expect.stringContaining(cause), []]);
});

test("promises that disabling erases only once it is subscribed, and shares one locale's icons", () => {
  const folder = exported();
  const listing = () => readJson(folder, 'skill-package/skill.json').manifest.publishingInformation;
  expect(listing().testingInstructions).not.toMatch(/disabl/i);
  const icon = { largeIconUri: 'https://icons.invalid/512.png' };
  const manifest = {
    events: { subscriptions: [{ eventName: 'SKILL_DISABLED' }] },
    publishingInformation: { locales: { 'en-GB': icon } },
  };
  writeFileSync(join(folder, 'skill-package/skill.json'), JSON.stringify({ manifest }));
  exported(folder);
  expect(listing().testingInstructions).toMatch(/so does disabling/);
  expect(Object.values(listing().locales)).toMatchObject(LOCALES.map(() => icon));
});
