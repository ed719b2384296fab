import type { HouseholdMessages } from '../../dialog/household-messages';
import type { Catalogue } from '../catalogue';
import type { Wording } from '../speech';
import { names } from './names';
import { CONTEST_WIN, STAR } from './nouns';
import { withNumbersInWords } from './number-words';
import { and, count } from './words';

const { hunters } = names;

export const household = withNumbersInWords<Catalogue<HouseholdMessages>>({
  playingAs: (hunter): Wording => `Du spielst als ${hunters[hunter]}.`,
  hunterChosen: (hunter, isNew): Wording =>
    isNew
      ? `Willkommen, ${hunters[hunter]}. Du hast deine eigenen Spiele und deine eigene Bilanz.`
      : `Hallo, ${hunters[hunter]}.`,
  aboutHunters: (): Wording =>
    'Hier gibt es vier Spielfiguren mit eigenen Spielständen, und die erste ist Fuchs. Wollt ihr gegeneinander antreten, sagt „zusammen spielen“.',
  noNames: (): Wording =>
    'Namen merke ich mir nicht. Wähl stattdessen eine Spielfigur, dann gehören deine Spiele nur dir.',
  askWho: (): Wording => 'Bist du Fuchs, Kauz, Grimbart oder Hase?',
  exampleHunter: (): Wording => 'Sag zum Beispiel „ich bin Kauz“.',
  cannotSwitch: (): Wording =>
    'Ich kann diese Spiele gerade nicht sicher speichern, darum kann ich die Spielfigur nicht wechseln.',

  standings: (rows): Wording =>
    rows.length === 0
      ? 'Noch hat niemand einen Stern geholt oder einen Wettstreit gewonnen.'
      : rows.map(({ hunter, stars, contests }) => {
          const held = [
            ...(stars > 0 ? [count(stars, STAR)] : []),
            ...(contests > 0 ? [count(contests, CONTEST_WIN)] : []),
          ];
          return `${hunters[hunter]} hat ${and(held)}.`;
        }),

  erasesEveryHunter: (): Wording =>
    'Das gilt für alle Spielfiguren. Meinst du nur deine, sag „meine Figur zurücksetzen“.',
  askAfresh: (hunter): Wording =>
    `Soll ich Spiele, Bilanz und Einstellungen nur für ${hunters[hunter]} löschen?`,
  onlyYourOwn: (named): Wording =>
    `Das kann nur ${hunters[named]} verlangen. Sag zuerst „ich bin ${hunters[named]}“.`,
  startedAfresh: (hunter): Wording => `${hunters[hunter]} fängt ganz neu an.`,

  askHowMany: (): Wording => 'Wie viele spielen mit: zwei, drei oder vier?',
  examplePlayers: (): Wording => 'Nenn eine Zahl, etwa „3“, oder sag „abbrechen“.',
  twoToFour: (): Wording =>
    'Ein Wettstreit hat zwei bis vier Plätze. Seid ihr mehr, bildet Teams. Wer allein ist, sagt „zurück zur Jagd“.',
});
