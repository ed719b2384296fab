import { GERMAN } from '../../../interaction-models/de';
import { numberWord } from '../../../lambda/languages/de/number-words';
import type { LanguagePack, Phrases } from '../../recogniser/pack';
import { phrases, phraseTable } from '../phrases';
import { BUILT_INS } from './built-ins';

const NUMBERS = Object.fromEntries(
  Array.from({ length: 101 }, (_, value) => [value, numberWord(value)]),
);

/** Speech drops a verb's last e as often as not. */
const VERBS =
  `gehen schießen laufen kämpfen fliehen zielen heben nehmen werfen erkunden folgen spielen starten
  sagen zeigen machen haben glauben löschen erklären erzählen warten wiederholen probieren versuchen
  beschreiben bringen kehren drehen greifen schlagen hören riechen spüren brauchen kommen wechseln setzen
  stellen schalten reden bleiben schauen rennen verstehen denken überlegen schleichen schicken nennen
  geben trauen wagen wählen benutzen riskieren stehen sehen finden holen packen stecken schmeißen`.split(
    /\s+/,
  );

const WRITTEN_FORMS = phraseTable({
  ...NUMBERS,
  ...Object.fromEntries(VERBS.map((verb) => [verb.slice(0, -2), verb.slice(0, -1)])),
  // The one word that answers "wie viele Höhlen?". Before any other noun it is an article.
  1: 'eins, eine',
  2: 'zwei, zwo',
  100: 'hundert, einhundert',
  äh: 'ähm, ähh, äähm, öhm, ehm, eh, hm, hmm, hmmm, mh, mhm, mmh',
  oh: 'ohh, ooh, och',
  okay: 'ok, okey, oki, okidoki, o k',
  naja: 'na ja',
  nochmal: 'noch mal, noch einmal, nochmals',
  erstmal: 'erst mal, erst einmal',
  gern: 'gerne',
  vorne: 'vorn',
  stopp: 'stop',
  tschüss: 'tschüs, tschö, tschüssi, tschüssikowski',
  tschau: 'ciao',
  jep: 'jap, jup, jupp, yep, joa, joah, jau',
  tipp: 'tip',
  nicht: 'net, nich, ned',
  nichts: 'nix',
  ist: 'is',
  ich: 'i, ick, isch',
  mal: 'ma',
  schon: 'scho',
  ja: 'jaa, jaaa',
  nein: 'nei',
  nee: 'neee, naa, nöö',
  jawohl: 'jawoll',
  zurück: 'zrück, zruck, zrugg',
  'nicht mehr': 'nimmer',
  runter: 'nunter, herunter, hinunter',
  rauf: 'nauf, nuff, hinauf',
  hätte: 'hätt',
  würde: 'würd',
  sammle: 'sammel, sammele',
  'gehen wir': 'gemma',
  es: 's',
  'war es': 'wars',
  'geht es': 'gehts',
  'gibt es': 'gibts',
  'mach es': 'machs',
  'wie viele': 'wieviele, wieviel, wie viel',
  'hast du': 'haste',
  'kannst du': 'kannste',
  ein: 'n',
  einen: 'nen',
  geradeaus: 'gerade aus, gradeaus',
  wumpus: 'wampus, wumpuss, wumbus',
  otyugh: 'otjuk, otjug, otyug',
  verlies: 'verließ, dungeon, kerker',
});

const PATTERNS = [Object.values(GERMAN.samples), Object.values(GERMAN.choices).map(Object.values)]
  .flat(3)
  .join(' ');

/** What may follow "eine" as an article, besides the words of the samples. */
const AFTER_ARTICLE = new Set(
  [...PATTERNS.matchAll(/\beine (?:\(([^)]*)\)|(\p{L}+))/gu)]
    .flatMap(([, group, word]) => group?.split('|') ?? word ?? [])
    .concat('Frage', 'kleine', 'kurze', 'große', 'weitere', 'Warnung', 'Fledermaus')
    .filter((word) => word !== 'Höhle'),
);

const withoutUmlauts = (text: string): string =>
  text.toLowerCase().replace(/ä/g, 'ae').replace(/ö/g, 'oe').replace(/ü/g, 'ue');

/**
 * The recogniser drops accents, which serves "Hohle". This adds "Hoehle", for every word of the
 * samples and of the pack's own phrases.
 */
function spellingsFor(phrasesOfPack: Phrases): Record<string, Phrases> {
  const forms: Record<string, Phrases> = { ...WRITTEN_FORMS };
  for (const word of AFTER_ARTICLE) forms[`ein ${word}`] = [`eine ${word}`, `ne ${word}`];
  const respelled = new Set(Object.values(forms).flat());
  const words = `${PATTERNS} ${phrasesOfPack.join(' ')}`.toLowerCase().match(/\p{L}+/gu) ?? [];
  for (const word of new Set(words)) {
    if (/[äöü]/.test(word) && !respelled.has(word)) forms[word] = [word, ...(forms[word] ?? [])];
  }
  return Object.fromEntries(
    Object.entries(forms).map(([form, others]) => [
      form,
      [...new Set([...others, ...others.map(withoutUmlauts)])],
    ]),
  );
}

/** German sprinkles these anywhere in a sentence, and they change only its tone. */
const PARTICLES = `äh, bitte, mal, doch, eben, einfach, jetzt, nun, denn, dann, also, eigentlich, ruhig, gern,
  lieber, besser, am besten, erstmal, zuerst, als nächstes, direkt, sofort, einmal, vorsichtig,
  mutig, wieder, erst, wirklich, echt, endlich, diesmal, gerade, überhaupt, bisschen, ein wenig, ganz, total, voll`;

/** No filler is a word of doubt, refusal or delay: without it, the rest would act. */
const WORDS = {
  openers:
    phrases(`${PARTICLES}, oh, ah, ach, na, naja, tja, so, und, aber, okay, gut, ja, jo, klar, hey, ey,
    alexa, du, dann halt, alles klar, na gut, na schön, egal, komm, los, auf geht's, schnell, super, prima, cool, Mist,
    verdammt, Mensch, Mann, Alter, boah, puh, ups, huch, oje, igitt, oh (nein|je|Gott|Mann), ach (was|so),
    Entschuldigung, sorry, danke, weißt du was, sag mal, hör mal, pass auf,
    mal sehen, ich (sagte|meine|meinte|habe gesagt), in dem Fall, danach, nu, ei,
    was soll's, wenn es (recht ist|geht), Augen zu und, auf gut Glück, von mir aus, wenn das so ist, zum letzten Mal, okay Kinder`),
  leads:
    phrases(`ich, wir, ich (glaube|denke|würde [mal] sagen) (ich|wir), warte, Moment, halt, lass (uns|mich), lasst uns,
    ich (will|möchte|würde|werde|muss|sollte|tät|täte), wir (wollen|möchten|werden|müssen|sollten|können),
    (will|möchte|würde|werde|muss) ich, (wollen|müssen|können) wir, (kann|darf) ich [vielleicht],
    (kannst|könntest|würdest) du [mich|uns] [vielleicht], (können|könnten|würden) Sie [mich], sei so (gut|lieb|nett) und, du (kannst|sollst), ich (hätte|brauche), gib (mir|uns), versuch,
    von hier [aus], es ist Zeit, wie wäre es mit, ich bin für`),
  closers:
    phrases(`${PARTICLES}, danke, danke schön, merci, okay, ja, ne, gell, halt, alexa, Alter, Mann, schnell,
    nochmal, noch, hier, für (mich|uns|heute|die Kinder), würde ich gern, du, vielen Dank, marsch [marsch],
    habe ich gesagt, natürlich, auf jeden Fall, stattdessen, los, und los, mach schon, ab jetzt,
    wenn es geht, drück mir die Daumen, auf gut Glück, [und] mal (sehen|schauen) [was passiert],
    und (schau|guck|sehen|hoffen) [was passiert], (da|die) ist [es] sicher, die müsste sicher sein,
    da war ich noch nicht`),
  light:
    phrases(`${PARTICLES}, der, die, das, den, dem, ein, einen, einem, mein, meine, meinen, meinem,
    unser, unsere, unseren, rein, hinein, rüber, hinüber, drin, sehr, ziemlich, so, genau, bloß mal,
    blöde, blöden, verdammte, verdammten, olle, ollen, leise`),
  labels: phrases('[Höhle] Nummer, Höhle'),
  links:
    phrases(`und, zu, und zu, danach [zu], und (danach|zuletzt|zum Schluss|weiter|von da) [zu], und durch,
    weiter zu, bis [zu]`),
  corrections:
    phrases(`nein, nee, ne, nö, Quatsch, halt, warte, Moment, sorry, Entschuldigung, ups, ach, oh,
    ich (meine|meinte), oder nein, oder nee, stopp, falsch`),
  synonyms: phraseTable({
    geh: `gehen, lauf, laufen, kriech, krieche, kriechen, schleich, schleichen, wandere, wandern, marschier,
      marschiere, marschieren, spazier, spaziere, kletter, klettere, klettern, hüpf, hüpfe, spring, springe,
      springen, (beweg|bewege|bewegen|begib|begebe) (dich|mich|uns), bewegen, ziehe, latsch, latsche, husch, husche, stapf, stapfe,
      geh (ich|wir|halt|schnell|langsam|schon|auch|aber), gehen (Sie|alle),
      (gehen|laufen) wir, reingehen, hingehen, rübergehen`,
    zu: `nach, in, im, ins, zur, zum, [in] Richtung, gen, (hin|ab|nochmal) (zu|zur|zum|nach|in), (zu|in|nach) Nummer`,
    auf: 'aufs',
    schieß: `schießen, Schuss, Feuer, feuere, feuern, baller, ballere, ballern, abschießen, abfeuern, reinschießen,
      schieß (ich|wir|halt|schnell|schon|auch|aber), schießen (wir|Sie), totschießen, erschießen,
      piu piu, peng, (schieß|schieß ihm|schick|jag|jage|feuer|feuere|hau) [krummen|letzten] Pfeil,
      Pfeil (schießen|schicken|abschießen|abfeuern), schieß mit (Bogen|Pfeil|Pfeil und Bogen)`,
    ziel: 'zielen, ziel ich, zielen wir',
    nimm: 'nehm, nehm ich, nehmen wir [halt], nehm ich halt, ich nehm, wir nehmen, wähle, wähl, ich wähle',
    probier: 'versuch, (probier|versuch) ich, (probieren|versuchen) wir',
    wirf: 'werf, werf ich, schmeiß, schmeiße',
    werfen: 'schmeißen',
    zurück: 'retour',
    'zurück geh': 'zurückgehen, zurücklaufen',
    Höhle: 'Raum, Kammer, Grotte',
    Höhlen: 'Räume, Räumen, Kammern',
    Gang: 'Tunnel, Stollen, Durchgang, Tür',
    Verlies: 'Labyrinth, Irrgarten',
    nein: 'nee, ne',
    ich: 'wir',
    du: 'du vielleicht',
    mir: 'mir vielleicht',
    mich: 'uns',
    'bin ich': 'sind wir',
    'habe ich': 'haben wir',
    'war ich': 'waren wir',
    'soll ich': 'sollen wir',
    'kann ich': 'können wir',
    ist: 'ist (da|ja|halt|aber)',
    er: 'der Kerl',
    'gibt es': 'gibt es da',
    sind: 'sind da',
    wahrscheinlich: 'vermutlich, bestimmt, garantiert, sicherlich, wohl',
    vielleicht: 'eventuell, womöglich, möglicherweise',
    'glaube ich': '(denke|schätze|vermute|fürchte|hoffe) ich',
    'ich glaube': 'ich (denke|schätze|vermute|fürchte|wette)',
    Tipp: 'Hinweis, Rat, Ratschlag, Wink',
    sprich: 'rede, sprech, spreche',
    sprechen: 'reden',
    tun: 'machen',
    schau: 'guck, gucke, sieh, kuck',
    start: 'beginne, beginn',
    starten: 'beginnen, anfangen',
    Geräusche: 'Töne, Sounds, Soundeffekte, Effekte, Hintergrundgeräusche',
    aufheben: 'aufsammeln, einsammeln, aufnehmen',
    etwas: 'irgendwas, irgendetwas',
    dieselben: 'gleichen, selben, denselben',
    dieselbe: 'gleiche, selbe, dasselbe',
  }),
};

export const PACK: LanguagePack = {
  ...WORDS,
  spellings: spellingsFor(
    [
      ...Object.values({ ...WORDS, ...BUILT_INS, synonyms: Object.values(WORDS.synonyms).flat() }),
    ].flat(),
  ),
  numberSoundAlikes: phrases('sex, zehen'),
  builtIns: BUILT_INS,
  oaths: { RemarkIntent: ['verdammt'], GuessIntent: phrases('verdammt [in] {cave}') },
  invocation: {
    before:
      phrases(`hey, ok, okay, alexa, echo, computer, bitte, öffne, oeffne, starte, start, lade, beginne,
      frag, frage, sag, sage, spiel, spiele, die, der`),
    after: phrases('und, bitte, öffnen, starten, spielen'),
  },
  onlyAlone: phrases(
    'okay, gut, klar, sicher, richtig, natürlich, stimmt, passt, los, aus, hoch, runter, Ende, trotzdem',
  ),
  runsOn:
    phrases(`und, oder, zu, nach, in, auf, durch, über, von, zurück, hoch, runter, links, rechts, Norden,
    Osten, Süden, Westen, nochmal`),
  negations: phrases('nicht, nie, niemals, kein, keine, keinen, nichts'),
  endings: ['est', 'en', 'er', 'es', 'em', 'st', 'e', 'n', 's', 't'],
};
