import { phrases } from '../phrases';

/** Alexa understands her built-in intents with no samples. These phrases stand in for that. */
export const BUILT_INS = {
  'AMAZON.YesIntent':
    phrases(`ja, jo, jep, jawohl, genau, richtig, stimmt, korrekt, sicher, sicherlich, natürlich,
    selbstverständlich, freilich, unbedingt, absolut, definitiv, auf jeden Fall, auf jeden, auf alle Fälle,
    bestätigen, yes`),
  'AMAZON.NoIntent': phrases(`nein, nee, ne, nö, nope, nix da, negativ, nein nein [nein], nee nee,
    (nee|ne|nö) (danke|lass mal|lieber nicht), auf keinen Fall, auf gar keinen Fall, keinesfalls,
    (sicher|bestimmt|natürlich|ganz sicher|absolut) nicht, (jetzt|heute|noch|diesmal|gerade) nicht,
    nicht (jetzt|heute|wirklich)`),
  'AMAZON.StopIntent':
    phrases(`stopp, beenden, beende, Ende, Schluss, aus, aufhören, hör auf, ausschalten,
    schließen, tschüss, tschau, ade, adieu, baba, pfiat di, auf Wiedersehen, auf Wiederhören, gute Nacht, mach's gut,
    bis (später|morgen|bald|dann|zum nächsten Mal), (beende|schließe|verlass|stoppe) (das Spiel|den Skill),
    [das] (Spiel|Skill) (beenden|schließen|verlassen|stoppen|ausmachen|aus), mach das Spiel aus, Schluss machen`),
  'AMAZON.CancelIntent': phrases(`abbrechen, Abbruch, brich ab, brich das ab`),
  'AMAZON.HelpIntent':
    phrases(`Hilfe, hilf mir, kannst du mir helfen, Befehle, Optionen, was kannst du,
    was kann ich fragen`),
  'AMAZON.RepeatIntent':
    phrases(`wiederholen, wiederhole [das], kannst du das (wiederholen|nochmal sagen),
    sag [das|es] nochmal, wie bitte, bitte was, was, hä, wie, Entschuldigung, was war das, wie war das,
    was hast du [gerade] gesagt`),
  'AMAZON.PauseIntent': phrases(`Pause, pausieren, anhalten`),
  'AMAZON.ResumeIntent': phrases(`weiter, fortsetzen, fortfahren`),
  'AMAZON.StartOverIntent':
    phrases(`von vorne, Neustart, neu (starten|anfangen|beginnen), starte neu,
    [das] Spiel neu starten, starte das Spiel neu`),
  'AMAZON.NavigateHomeIntent': phrases(`Startseite, [geh] zur Startseite, Startbildschirm`),
  // Everyday requests, which are meant for Alexa herself.
  'AMAZON.FallbackIntent': phrases(`wie spät ist es, wie viel Uhr ist es, welcher Tag ist heute,
    wie (ist|wird) das Wetter [morgen], regnet es heute, was gibt es Neues, wie alt bist du, wie heißt du,
    erzähl mir (einen Witz|eine Geschichte), was soll ich (kochen|anziehen|essen), was gibt es zu essen,
    spiel (Musik|Radio|ein Hörspiel), geh (in dein Zimmer|ins Bett|schlafen), wo ist mein (Handy|Schlüssel),
    stell einen (Timer|Wecker) [auf zehn Minuten], (mach|schalte) (das Licht|den Fernseher|die Heizung) (an|aus),
    Licht (an|aus), [mach] (lauter|leiser), setz Milch auf die Einkaufsliste, ruf Oma an,
    was ist zwei plus zwei, wie hat Bayern gespielt, fütter die Katze`),
};
