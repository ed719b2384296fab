import type { TypingWords } from '../../typing';
import { phrases } from '../phrases';

export const TYPING: TypingWords = {
  answers: { j: 'ja', n: 'nein' },
  directions: { n: 'Norden', o: 'Osten', s: 'Süden', w: 'Westen' },
  commands: {
    l: 'umsehen',
    u: 'umsehen',
    i: 'Inventar',
    q: 'beenden',
    '?': 'Hilfe',
    b: 'zurück',
    z: 'zurück',
    r: 'rückgängig',
  },
  verbs: { g: 'geh', m: 'geh', s: 'schieß', f: 'schieß' },
  completions: {
    anywhere: phrases(`umsehen, Inventar, Tipp, Hilfe, Regeln, Karte, wiederholen, warte, zurück,
      rückgängig, Rückfragen (an|aus),
      schießen, ja, nein, abbrechen, beenden, neues Spiel, nochmal versuchen, wo war alles,
      was weiß ich, meine Bilanz, Höhle des Tages, Expedition, ins Labyrinth, zurück zur Jagd,
      Wettstreit, Spieler wechseln, wer führt,
      Einstellungen, Geräusche (an|aus), fass dich kurz, erzähl mir mehr,
      mach es (schwerer|leichter), lösch meine Daten`),
    caves:
      phrases(`geh nach, erkunden, schieß auf, ziel auf, fertig, Pfeile, was liegt neben, was war in,
      welche Höhlen gibt es, klassische Regeln, ruhiger Start`),
    compass:
      phrases(`Norden, Osten, Süden, Westen, schieß nach (Norden|Osten|Süden|Westen), erkunden,
      geradeaus, folge dem Gang, aufheben, automatisch aufheben, kämpfen, fliehen, nochmal,
      zurück zum Start, bring mich zum, neues Verlies, (kleines|mittleres|großes) Verlies,
      Einstellungen fürs Verlies`),
  },
};
