import type { LanguageCode } from '../../lambda/languages/locales';

type Words = Readonly<Record<'missing' | 'broken' | 'slow' | 'saveIsKept' | 'again', string>>;

/** For a static site that can't start. All four languages travel inside index.html. */
export const RESCUE_WORDS: Readonly<Record<LanguageCode, Words>> = {
  en: {
    missing: "The game can't start, as one of its files couldn't be fetched.",
    broken: "The game can't start, as one of its files is faulty or missing.",
    slow: 'The game is taking too long to start.',
    saveIsKept: 'Your saved games are kept.',
    again: 'Fetch the game afresh',
  },
  de: {
    missing: 'Das Spiel startet nicht, weil eine Datei nicht geladen werden konnte.',
    broken: 'Das Spiel startet nicht, weil eine Datei fehlerhaft ist oder fehlt.',
    slow: 'Das Spiel braucht zu lange zum Starten.',
    saveIsKept: 'Deine Spielstände bleiben erhalten.',
    again: 'Spiel neu herunterladen',
  },
  es: {
    missing: 'El juego no arranca, porque no se pudo descargar uno de sus archivos.',
    broken: 'El juego no arranca, porque uno de sus archivos falla o falta.',
    slow: 'El juego tarda demasiado en arrancar.',
    saveIsKept: 'Tus partidas guardadas se conservan.',
    again: 'Descargar el juego de nuevo',
  },
  fr: {
    missing: "Le jeu ne démarre pas, car un de ses fichiers n'a pas pu être chargé.",
    broken: 'Le jeu ne démarre pas, car un de ses fichiers est abîmé ou absent.',
    slow: 'Le jeu met trop de temps à démarrer.',
    saveIsKept: 'Vos sauvegardes sont conservées.',
    again: 'Recharger le jeu',
  },
};
