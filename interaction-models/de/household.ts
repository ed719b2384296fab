/** The hunters, and the contest. */

const HUNTER = '[der|die] {hunter}';
const TO_HUNTER = '[dem|der] {hunter}';
const PLAYERS = '{players} (Spieler|Spielerinnen|Personen|Leute)';
const CONTEST = '(Wettstreit|Wettkampf|Wettbewerb)';
// "Zu dritt" is no value of a number slot, so the skill asks how many.
const TOGETHER = '(zusammen|gemeinsam|gegeneinander|abwechselnd|zu zweit|zu dritt|zu viert)';

export const HOUSEHOLD = {
  HunterIntent: [
    HUNTER,
    `(ich bin|hier ist|hier spricht|jetzt spielt|jetzt kommt|ich spiele als|ich bin jetzt) ${HUNTER}`,
    `ich (will|möchte) ${HUNTER} sein`,
    '(ich nehme|ich spiele) [den|die] {hunter}',
    '(wechsle|zurück) (zu|zum|zur) {hunter}',
    '(zu|zum|zur) {hunter} wechseln',
    'als {hunter} spielen',
    `${HUNTER} (ist dran|ist an der Reihe|will spielen|möchte spielen|spielt jetzt)`,
    '(Spieler|Spielerin|Spielfigur|Figur|Jäger|Profil|Benutzer) wechseln',
    'wechsle (den Spieler|die Spielfigur|die Figur|das Profil)',
    '(Spielerwechsel|neuer Spieler|neue Spielerin|anderer Spieler|andere Spielfigur|andere Figur)',
    'jemand anderes (will spielen|möchte spielen|ist dran)',
    'ich (will|möchte) (mein eigenes Spiel|meinen eigenen Spielstand)',
    '[ich will|ich möchte|kann ich] (allein|alleine) spielen',
    'Einzelspieler',
  ],

  NameIntent: [
    '(ich heiße|mein Name ist|nenn mich) [Anna|Max|Emma|Paul|Maria|Tom]',
    '(merk dir meinen Namen|kennst du meinen Namen|kann ich meinen Namen ändern|wie heiße ich)',
    'welche (Figur|Spielfigur) bin ich',
  ],

  HouseholdIntent: [
    'wer (gewinnt|führt|liegt vorn|liegt vorne|liegt in Führung|liegt hinten|verliert|ist am besten|hat die meisten Edelsteine|hat gewonnen)',
    '(wie steht es|Zwischenstand|wie ist der Zwischenstand|Bestenliste|Rangliste|vergleich uns)',
    '[wie ist der] (Punktestand|Spielstand)',
    'wie viele Edelsteine (hat jeder|haben alle|haben die anderen)',
    '(wer ist dran|wer ist an der Reihe|wer ist jetzt dran|bin ich dran|wer kommt als Nächstes)',
  ],

  AfreshIntent: [
    '[nur] (meine Figur|meine Spielfigur|{hunter}) (zurücksetzen|löschen)',
    'setz [nur] (mich|meine Figur|meine Spielfigur|{hunter}) zurück',
    '(lösch|lösche) [nur] (meine Figur|meine Spielfigur|{hunter})',
    '(lösch|lösche) nur (mich|meine Spiele)',
  ],

  ContestIntent: [
    `[der|ein|neuer|starte den|starte einen|spiel den|zum|zurück zum|weiter mit dem] ${CONTEST}`,
    `[den|einen] ${CONTEST} (spielen|starten|fortsetzen)`,
    `[wir wollen|wir möchten|können wir|lass uns] ${TOGETHER} spielen`,
    `wir spielen ${TOGETHER}`,
    'wir sind (zu zweit|zu dritt|zu viert)',
    '(können wir uns abwechseln|kann ich mit Freunden spielen|Mehrspieler|Mehrspielermodus|Partyspiel)',
    `${PLAYERS} [wollen spielen|möchten spielen|spielen mit]`,
    `wir sind ({players}|${PLAYERS})`,
    '{players} von uns (wollen|möchten) spielen',
    'wir {players} (wollen|möchten) spielen',
    `[ein|starte einen] ${CONTEST} (für|mit) {players} [Spieler|Spielern|Personen]`,
    `[ein] Spiel für ({players}|${PLAYERS})`,
    '(einen|den) Wettstreit für zwei bis vier',
  ],

  HelpOnIntent: [
    `hilf ${TO_HUNTER}`,
    `gib ${TO_HUNTER} (Hilfe|Tipps)`,
    `kannst du ${TO_HUNTER} helfen`,
    '(Hilfe|Tipps) für [den|die] {hunter}',
    `${HUNTER} (braucht Hilfe|möchte Hilfe|spielt zum ersten Mal|hat noch nie gespielt)`,
    'ich bin (Anfänger|Anfängerin)',
    'hilf (ihr|ihm)',
  ],

  HelpOffIntent: [
    'keine (Hilfe|Tipps) [mehr] für (mich|{hunter}|den {hunter})',
    `hilf (mir|${TO_HUNTER}) nicht mehr`,
    `hör auf (mir|${TO_HUNTER}) zu helfen`,
    `${HUNTER} braucht keine Hilfe [mehr]`,
  ],
};
