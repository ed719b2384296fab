import type { LanguagePack } from '../../recogniser/pack';
import { phrases, phraseTable } from '../phrases';
import { BUILT_INS } from './built-ins';

const BELOW_TWENTY =
  phrases(`zéro, un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze,
  treize, quatorze, quinze, seize, dix-sept, dix-huit, dix-neuf`);

/** A round number, and those that are made by adding to it. */
function countFrom(round: string, amount: number): string[] {
  const link = (unit: number): string =>
    unit % 10 === 1 && round !== 'quatre-vingt' ? ' et ' : ' ';
  return BELOW_TWENTY.slice(0, amount).map((name, unit) =>
    unit === 0 ? round : round + link(unit) + name,
  );
}

const BELOW_HUNDRED = [
  ...BELOW_TWENTY,
  ...phrases('vingt, trente, quarante, cinquante').flatMap((ten) => countFrom(ten, 10)),
  ...countFrom('soixante', 20),
  ...countFrom('quatre-vingt', 20),
];
const NUMBERS = Object.fromEntries(BELOW_HUNDRED.map((name, value) => [value, name]));

/** "Un" and "une" are the number, except before these, where both are read as the filler "art". */
const AFTER_THE_ARTICLE = phrases(`indice, conseil, peu, autre, nouveau, nouvel, bon,
  petit (indice|conseil|peu|coup|moment|instant|résumé),
  gouffre, trou, puits, piège, danger, risque, courant, mur, tunnel, chemin, passage, endroit, donjon, labyrinthe,
  wumpus, monstre, otyugh, voleur, tyrannœil, trésor, rubis, saphir, diamant, caillou, camp, niveau, jeu, défi, départ, début,
  moment, instant, coup, tir, essai, résumé, récap, récapitulatif, crayon, câlin, œil, tour, truc, minuteur, réveil,
  flèche, pierre, roche, corde, torche, partie, game, chasse, expédition, nouvelle, petite, bonne, mauvaise, deuxième, dernière,
  fois, seconde, minute, pause, idée, astuce, piste, suggestion, question, erreur, odeur, alerte, distance, chanson, blague, histoire,
  étoile, cascade, chauve-souris, sortie, issue`);
const ARTICLES = Object.fromEntries(
  AFTER_THE_ARTICLE.map((word) => [`art ${word}`, `(un|une) ${word}`]),
);

export const PACK: LanguagePack = {
  spellings: phraseTable({
    ...NUMBERS,
    ...ARTICLES,
    1: 'un, une',
    80: 'quatre-vingt, quatre-vingts',
    100: 'cent',
    1000: 'mille',
    1973: '(mille neuf cent|dix-neuf cent) soixante-treize',
    '1 grotte': 'une (salle|case|caverne)',
    // "Les deux" is no cave 2, even without its article.
    lesdeux: 'les (deux|2)',
    pourcent: 'pour cent, %',
    // As one word, these hold no "est" that could be taken for the east.
    cest: "c'est [tu], ce n'est",
    esque: "est-ce que, est-ce qu', est-ce",
    quesque: "qu'est-ce que, qu'est-ce qu', qu'est-ce",
    ilest: "il est, il n'est, y est",
    onest: "on est, on n'est",
    ya: "[il] y a [tu], il n'y a",
    yavait: '[il] y avait',
    'je sais': "chais, ché, j'sais",
    'je suis': "chuis, chu, j'suis",
    'tu as': "t'as",
    'tu aurais': "t'aurais",
    'tu es': "t'es",
    je: 'j',
    stp: "s'il (te|vous) plaît, svp, steuplaît, steuplé",
    pff: 'pf, pfff',
    euh: 'heu, euuh, euhh, heuu',
    hum: 'hm, hmm, hmmm, mm, mmm, mmh, humm',
    ok: 'okay, oké, okey',
    ouais: 'ouaip, ouep, yes',
    "d'accord": "d'acc, dac",
    puis: 'pis',
    envoye: 'enweille, envoèye, awèye',
    essaie: 'essaye',
    réessaie: 'réessaye',
    'ha ha': 'haha, hahaha',
    tyrannœil: 'beholder, tyran œil',
    wumpus: 'wampus, woumpous, woumpus, wompus, oumpous',
  }),
  numberSoundAlikes: phrases('cette, vin'),
  builtIns: BUILT_INS,
  oaths: { RemarkIntent: ['satané wumpus'] },
  invocation: {
    before:
      phrases(`dis, ok, alexa, echo, s'il te plaît, ouvre, ouvrir, lance, lancer, démarre, commence, la,
      (joue|jouer|jouons|on joue|je veux jouer|demande) à`),
    after: phrases("et, de, d', s'il te plaît"),
  },

  openers:
    phrases(`euh, hum, pff, ah, oh, eh, hé, bah, ben, bon, bien, eh bien, alors, allez, donc, et, mais, puis, ensuite, après,
    ok, d'accord, oui, ouais, voilà, bref, enfin, du coup, en fait, finalement, maintenant, là, fait que, faque, coudonc, envoye,
    alexa, dis, dis-moi, écoute, tiens, voyons [voir], stp, pardon, désolé, désolée, excuse-moi, merci, super, parfait, cool, génial,
    très bien, c'est bon, c'est beau, zut, mince, oups, aïe, ouf, purée, punaise, oh là là, mon dieu, (oh|ah) non, non (attends|plutôt|en fait|finalement), attends non,
    plutôt, vas-y, go, hop, c'est parti, dans ce cas, cette fois [ci], d'abord, vite, franchement, à ton avis, tout compte fait,
    j'ai dit, je t'ai dit, on croise les doigts, les enfants, tu sais quoi, dis donc, dites, bonjour, salut, s'il vous plaît madame, heille, ayoye, tabarnak, câline, mautadit, merde, putain, ouah, oh mince, sinon, quand même, tout de suite, allons-y, on y va, correct, c'est correct, réflexion faite, de toute façon, tant qu'à faire, soyons fous, excusez-moi, rappelle-moi, au fait`),
  leads: phrases(`je, on, nous, tu, moi, attends, me, m', de, d', y,
    (je|on) (veux|veut|voudrais|voudrait|vais|va|dois|doit|peux|peut|préfère|souhaite|compte), j'aimerais [bien], on aimerait,
    (j'ai|on a) (envie|besoin|décidé), je (choisis|décide|propose|tente), (essaie|essayons|merci) (de|d'), on (pourrait|devrait), on n'a qu'à,
    [il] (faut|faudrait|vaut mieux|est temps), c'est le moment, [esque] (je peux|on peut|tu peux|tu pourrais|vous pouvez|vous pourriez),
    (peux|pourrais|veux)-tu, (pouvez|pourriez)-vous, puis-je, peut-on, tu peux-tu, on peut-tu, tu veux bien, veuillez, [esque] (tu|vous) (veux|voulez) bien, (je peux|je pourrais|on pourrait)-tu, pourrais-je, [esque] ce serait possible, (serait-il|est-il|c'est|est-ce) possible, ça serait (bien|le fun), ça te dérangerait, (je|on) (crois|pense) (aller|que je vais|qu'on va), j'aimerais mieux, j'aime mieux, je me (décide|risque) à, je tiens à, je (voudrais|veux) (bien|savoir), j'aimerais savoir, (tu peux|peux-tu) me dire, il faut (que|qu'), j'aimerais que tu, il n'y a qu'à, laisse-moi, je veux que tu, je voudrais que tu, d'ici`),
  closers:
    phrases(`euh, hum, stp, merci [beaucoup|bien], alexa, maintenant, tout de suite, alors, donc, du coup, quoi, hein, là, ok, d'accord, allez, voilà,
    plutôt, d'abord, ensuite, cette fois [ci], finalement, en fait, quand même, déjà, aussi, vite, doucement, tranquillement, pour moi, pour voir, si possible, si tu (peux|veux bien),
    j'ai dit, [et] on verra [bien], on croise les doigts, c'est parti, vas-y, go, pourquoi pas, bien sûr,
    toi, nous, un coup, une fois, tiens, hop, ça te va, si ça ne te dérange pas, je (te|vous) prie, [pour] voir ce qu'il y a, et (croisons les doigts|advienne que pourra), mon (ami|pote|vieux), ma belle, pour l'instant, pour le moment, à partir de maintenant, désormais, pour les enfants,
    [parce que] (c'est|ça a l'air) (sûr|calme|sans danger), [parce qu']il est (là|dedans|là-dedans)`),
  light:
    phrases(`euh, hum, stp, le, la, les, l', art, des, mon, ma, mes, ton, ta, notre, nos, ne, n', moi, donc, juste, un peu, un petit peu,
    très, vraiment, directement, simplement, prudemment, exactement, ce, cette, ces, fichu, satané, maudit`),
  labels: phrases('[grotte] numéro, grotte'),
  links: phrases(
    `et, à, [et] (puis|ensuite|après|enfin|pour finir) [à|par], et (à|par), et puis après, jusqu'à, pour (finir|arriver) à`,
  ),
  corrections: phrases(
    `non, attends, pardon, enfin, plutôt, ou plutôt, en fait, je (veux|voulais) dire, ah non, oh non, oups, désolé, je me suis trompé`,
  ),
  // A refusal always has its "pas", so every form of a verb can stand for the others.
  synonyms: phraseTable({
    va: `vais, vas, aller, allons, allez, ailles, irai, irais, avance, avancer, avançons, avancez, marcher, entre, entrer, entrons, entrez, rentre, rentrer,
      [me|se|te|nous] (déplace|déplacer|dirige|diriger), (déplace|dirige|rends)-toi, (déplacez|dirigez|rendez)-vous, (me|se) (rends|rend|rendre), bouge, bouger,
      file, filer, fonce, foncer, partir, part, pars, partons, passer, passons, (m'|s')en (vais|va|aller), va-t'en, (me|se) (tire|tirer), tire-toi, me (glisse|faufile|lance|risque), m'aventure, aventure-toi`,
    à: 'en, dans, vers, au, aux, en direction (de|du)',
    'va à':
      "va (jusqu'à|jusqu'au|jusqu'en|sur|voir|voir à|visiter|explorer|faire tour à|du côté de)",
    de: "du, d'",
    retourne: 'retourner, retournons, retournez, reviens, revient, revenir, revenons, revenez',
    recule: 'reculer, reculons, reculez',
    emmène:
      'emmener, emmenez, emmènes, amène, amener, amenez, conduis, conduire, emmène-nous, amène-nous',
    ramène: 'ramener, ramenez, ramène-nous',
    tire: `tirer, tirez, tirons, tires, décoche, décocher, shoote,
      (tire|tirer|tirez|tirons|lance|lancer|lancez|envoie|envoyer|envoyez|décoche|décocher|balance|balancer|lâche|garroche) [dernière] flèche`,
    'tire à': 'tire sur',
    tourne: 'tourner, tournez, tournons, vire, virer',
    abats: 'abattre, abattez, abattons',
    tue: 'tuer, tuez, tuons',
    vise: 'viser, visez, visons',
    via: '[en] passant par',
    prends: 'prend, prendre, prenez, prenons',
    essaie: 'essayer, essayons, essayez, tente, tenter, tentons',
    explore: 'explorer, explorez, explorons, visiter',
    ramasse: 'ramasser, ramassez, ramassons, ramasses, récupère, récupérer, pogne',
    lance: 'lancer, lancez, lançons, jette, jeter, balance, garroche',
    refais: 'refaire, refait, refaisons, refaites',
    rejoue: 'rejouer, rejouons',
    coupe: 'couper, coupez',
    active: 'activer, activez',
    change: 'changer, changez',
    ajoute: 'ajouter, ajoutez, rajoute, rajouter',
    rends: 'rendre, rendez',
    ouvre: 'ouvrir, ouvrez',
    quitte: 'quitter, quittez',
    utilise: 'utiliser, utilisez',
    frappe: 'frapper, frappez, tape, taper, cogne, cogner',
    achève: 'achever, achevez',
    choisis: 'choisir, choisit',
    conseilles: 'conseillez, conseillerais, suggères, recommandes, proposes',
    sûre: 'sécuritaire, safe',
    fais: 'fait, faire, faites, faisons',
    mets: 'met, mettre, mettez',
    joue: 'jouer, jouons, jouez',
    commence: 'commencer, commençons, démarre, démarrer',
    recommence: 'recommencer, recommençons, recommencez',
    continue: 'continuer, continuons, continuez',
    donne: 'donner, donnez, donnes, donne-nous',
    parle: 'parler, parlez',
    explique: 'expliquer, expliquez',
    montre: 'montrer, montrez',
    arrête: 'arrêter, arrêtez, arrêtons',
    attaque: 'attaquer, attaquez, attaquons',
    fuis: 'fuir, fuit, fuyez, fuyons',
    efface: 'effacer, effacez, effaces, supprime, supprimer, supprimez',
    grotte: 'salle, caverne, pièce, case, cave, chambre',
    grottes: 'salles, cavernes, pièces, cases, caves',
    tunnel: 'couloir, corridor, passage',
    tunnels: 'couloirs, corridors, passages',
    gouffre: 'trou, fosse, précipice',
    gouffres: 'trous, fosses, précipices',
    pierre: 'caillou, roche',
    donjon: 'labyrinthe, dédale',
    indice: 'conseil, astuce, tuyau, petit (indice|conseil)',
    'coup de pouce': 'petit coup de (pouce|main)',
  }),
  onlyAlone: phrases(
    "ok, d'accord, go, envoye, entendu, exact, arrête, ferme, est, droite, haut, bas, prends, cours",
  ),
  negations: phrases('pas, jamais, plus, rien, ni, sans'),
  runsOn: phrases(
    'et, ou, à, de, par, pour, sur, avec, sans, si, que, via, nord, est, sud, ouest, arrière, encore',
  ),
  endings: ['ement', 'ions', 'ais', 'ait', 'ant', 'ons', 'ees', 'ez', 'er', 'es', 'ee', 'e', 's'],
};
