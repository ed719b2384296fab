import { plainText } from '../../../lambda/languages/catalogue';
import { languageOf } from '../profiles';

const said = (id, ...facts) =>
  plainText({ id, facts }, languageOf('fr-FR').messages).replaceAll('\u00a0', ' ');

test.each([
  ['no "en vain"', 'expedition.tutorShoot', [20], 'Dites « tire dans la 20 ».'],
  ['no "la un"', 'caves.untriedExits', [[1, 5]], 'la grotte 1 ou la 5'],
  [
    'no "quatre-vingts"',
    'expedition.aheadAndBehind',
    [{ ahead: [4, 20], behind: [2] }, true],
    '4 et 20',
  ],
  ['no verb "est"', 'labyrinth.exits', [['north', 'east'], true], "le nord, l'est"],
  ['no "no more details"', 'briefOn', [], 'davantage de détails'],
  ['two moves exactly', 'labyrinth.warning', ['faint-smell', 'explained'], 'deux déplacements'],
  ['no "de le"', 'expedition.thingIsHere', ['clock', false], 'la pendule du boulanger'],
  [
    'whose each is',
    'expedition.villagePartly',
    [['clock', 'cat'], ['dog']],
    'sa pendule et votre grand-mère son chat',
  ],
  ['that the player is eaten', 'expedition.heComesForYou', [[3, 5]], 'vous dévorent'],
  ['that an exit is certainly safe', 'wumpusCoach.exitsSafe', [[3]], 'est garantie'],
  ['no "de un jour"', 'wumpus.dailyAtStake', [1], "série d'un jour"],
  ['no "zéro gouffre"', 'labyrinth.dungeonChanged', ['pits', { pits: 0 }, 'next'], 'aucun gouffre'],
])('fr says %s, in %s', (_, id, facts, words) => {
  expect(said(id, ...facts)).toContain(words);
});
