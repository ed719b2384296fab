/** Answers, and steering the conversation. A built-in intent's samples add to what Amazon knows. */

export const ANSWERS = {
  // Only what can't be mistaken, since it may erase or give up a game.
  'AMAZON.YesIntent': [
    'ja (schieß|schießen|Feuer|geh|geh hin|mach|mach das|mach mal|los|nochmal|noch eine|noch eine Runde|löschen|lösch alles|alles löschen|aufgeben|neues Spiel|von vorne|will ich|ich will|das will ich|bin ich|ich bin sicher|genau die|genau so|genau das|genau da|ganz sicher|das stimmt|stimmt|das ist richtig|das ist wahr|nimm es|bitte|gerne|klar|doch|genau|sicher|natürlich|unbedingt|richtig|trotzdem|auf jeden Fall)',
    '(ich habe ja gesagt|ich sagte ja|aber sicher|aber ja|und ob|oh ja|au ja|sicher doch|na sicher|ja das will ich gerne)',
    '(das stimmt|das ist richtig|stimmt genau|ganz genau|so ist es|ich bin sicher|ich bin mir sicher|ganz sicher)',
    '(ja|ja bitte|ja gerne) danke',
  ],

  'AMAZON.NoIntent': [
    'nein (nicht schießen|schieß nicht|nicht gehen|lieber nicht|bloß nicht|doch nicht|lass mal|lass es|lass gut sein|nicht löschen|behalten|weiterspielen|ich will weiterspielen|ich bleibe hier|will ich nicht|ich will nicht|nicht die|vergiss es|danke|passt schon|heute nicht|jetzt nicht|auf keinen Fall|keine Lust)',
    '(lieber nicht|besser nicht|eher nicht|bloß nicht|ich glaube nicht|ich denke nicht|ich will nicht|will ich nicht|möchte ich nicht|ich möchte nicht|kein Interesse|kein Bedarf|ohne mich|ein andermal|ich habe nein gesagt|ich sagte nein|niemals|nie im Leben|danke nein|muss nicht sein|nicht nötig|das nicht|die nicht|na danke)',
    '(nein|nee) (auf gar keinen Fall|niemals|sicher nicht|so nicht|besser nicht|noch nicht|nicht nötig|muss nicht sein)',
    'um (Gottes|Himmels) willen [nein|nicht]',
    'nein vielen Dank',
    '[nein] (ich behalte was ich habe|ich behalte alles|alles behalten|ich behalte meine Sachen|ich will nicht tauschen|nicht tauschen)',
  ],

  // A yes too loose for erasing, giving up or walking into a known danger.
  OkayIntent: [
    '(machen wir das|das machen wir)',
    '(okay|gut|klar|klaro|logo|logisch|gern|sehr gern|passt|doch|einverstanden|in Ordnung|alles klar|alles gut|geht klar|warum nicht|klar doch|klar gerne|eh klar|aber klar|aber gerne|na klar|na logo|gerne danke|sehr gerne danke)',
    '(na gut|na schön|also gut|ach na gut|von mir aus|meinetwegen|wenn es sein muss|ich denke schon|ich glaube schon|eigentlich schon|eigentlich ja)',
    '(ja|jo|okay) (gut|okay|passt|passt schon)',
    '(mach das|mach es|tu das|tu es|mach ruhig|mach schon|okay mach|nur zu|los|na los|dann los|okay los|ab dafür|her damit|ich bin dabei|bin dabei|gute Idee|guter Plan|machen wir|so machen wir es|ich riskiere es|riskieren wir es|trotzdem|mach es trotzdem|geh trotzdem hinein|bring mich hin|das will ich|will ich|ich will es|hol die Löffel|die Löffel holen)',
    '(das passt|stimmt so|passt so|passt schon|passt gut|genau so|genau das|das meinte ich|richtig verstanden|du hast recht|das wäre toll)',
    '[das] klingt (gut|super|prima|nach einem Plan)',
  ],

  PlayIntent: [
    '(spielen|spiel|start|starten|anfangen|loslegen|fang an|leg los|los geht es|auf geht es|kann losgehen|es kann losgehen|ich bin bereit|wir sind bereit|bereit|spielen wir|fangen wir an|legen wir los|das spielen wir|das will ich spielen|Spiel starten|starte das Spiel|Spiel beginnen|aufbrechen|brechen wir auf|Wumpus jagen|den Wumpus jagen)',
    '(lass uns|ich will|wir wollen|können wir) (spielen|anfangen|loslegen|das spielen|das machen|das ausprobieren)',
  ],

  DeclineIntent: [
    '(vergiss es|vergiss das|lass es|lass das|lass mal|lass gut sein|lass es sein|lass es bleiben|lass stecken|schon gut|doch nicht|lieber doch nicht|ach nee doch nicht|ich habe es mir anders überlegt|anders überlegt|streich das|nichts|gar nichts|tu nichts|mach nichts|weder noch|keins von beiden|keins davon|nichts davon|bleib|bleib hier|bleib stehen|hierbleiben|stehen bleiben|ich bleibe hier|ich bleibe wo ich bin|wir bleiben hier|tu das nicht|mach das nicht|tu es nicht|hat sich erledigt)',
    '[halt|stopp|warte|doch|lieber|noch|bloß] nicht (schießen|feuern|werfen|löschen)',
    '(schieß|ich schieße|wirf|lösch das) [doch|noch|lieber|bloß] nicht',
    '(ich will|ich möchte|ich wollte) [doch|gar|noch] nicht schießen',
    '(nein warte|warte nein|halt nein|nein halt|halt stopp|nein stopp|stopp stopp|stopp warte|halt halt|kein Schuss|keinen Pfeil|Feuer einstellen|nicht mehr zielen|hör auf zu zielen|spar den Pfeil|Pfeil sparen|ich behalte den Pfeil)',
    '[den] Bogen (runter|weg|senken|weglegen|wegstecken|einstecken|runternehmen)',
    '(nimm den Bogen runter|senk den Bogen|leg den Bogen weg|steck den Bogen weg|steck den Pfeil weg|pack den Bogen weg)',
    '([den] Schuss abbrechen|brich den Schuss ab|vergiss den Schuss|Zielen abbrechen)',
    '(vergiss|vergiss die|streich die|doch nicht|doch nicht die|lass das mit der|vergiss den Schuss auf|vergiss das mit der) {discarded}',
    '(nicht schießen|schieß nicht|statt zu schießen|ich habe es mir anders überlegt|Bogen runter|vergiss es) ((geh nach|geh in die|ich gehe nach) {cave}|geh nach {direction})',
    '(lass (es|das|alles|den Schatz|die Pfeile) liegen|liegen lassen|nicht aufheben)',
    'steck den Pfeil wieder weg',
    '(passen|passe|pass|ich passe|wir passen|ich setze aus|aussetzen)',
  ],

  AgainIntent: [
    '(nochmal|noch mal|noch einmal|nochmals|und nochmal|gleich nochmal|nur noch einmal|mach das nochmal|erneut|nochmal nochmal)',
  ],

  ReplayIntent: [
    '[nochmal|spiel|spiel nochmal|ich will|ich will nochmal] (dieselben Höhlen|die gleichen Höhlen|dieselbe Höhle|die gleiche Höhle|dasselbe Verlies|das gleiche Verlies|dasselbe Spiel|das gleiche Spiel|dieselbe Karte|die gleiche Karte)',
    '(dieselben Höhlen|die gleichen Höhlen|dieselbe Höhle|dasselbe Verlies|das gleiche Verlies|dasselbe Spiel|dieselbe Karte|diese Ebene|diese Höhle|dieses Verlies|diese Runde|die Ebene) (nochmal|nochmal spielen|nochmal versuchen|wiederholen)',
    '(nochmal|neuer Versuch|nochmal spielen|von vorne) (mit|in) (denselben Höhlen|den gleichen Höhlen|derselben Karte|demselben Verlies)',
    '(nochmal versuchen|nochmal probieren|erneut versuchen|versuch es nochmal|ich versuche es nochmal|ich probiere es nochmal|ich will es nochmal versuchen|lass es mich nochmal versuchen|neuer Versuch|noch ein Versuch|zweiter Versuch|Revanche|ich will Revanche|ich will Rache|zweite Chance|gib mir noch eine Chance|wiederhole das Spiel|wiederhole die Ebene|dasselbe wie eben)',
    '(dieselbe Höhle|dieselben Höhlen|dasselbe Verlies) nochmal probieren',
  ],

  WaitIntent: [
    '(warte|warten|warte mal|warte kurz|wart mal kurz|warte noch|warte warte|Moment|Moment mal|Moment noch|Momentchen|Augenblick|Sekunde|Sekündchen|Minute|gleich|langsam langsam|immer mit der Ruhe|Geduld|Auszeit|Bedenkzeit|Denkpause|kurze Pause)',
    '[warte|gib mir|ich brauche|nur|noch] (einen Moment|einen Augenblick|eine Sekunde|eine Minute|einen kleinen Moment)',
    '(gib mir|gib uns|lass mir|ich brauche|wir brauchen) [mehr|etwas|noch|kurz] (Zeit|Bedenkzeit) [zum Nachdenken]',
    '(lass mich|lass uns|ich muss|wir müssen) [kurz|mal|erst] (überlegen|nachdenken|rechnen|beraten)',
    '[warte|Moment] (ich überlege|ich überlege noch|ich denke nach|ich denke noch nach|wir überlegen noch|wir beraten uns|ich schreibe mit|ich muss das aufschreiben|ich hole einen Stift|ich male eine Karte|ich bin gleich wieder da|bin gleich zurück|es hat geklingelt|das Telefon klingelt|ich muss kurz weg|ich bin noch nicht so weit)',
    '(hetz mich nicht|dräng mich nicht|nicht drängeln|bleib dran|geh nicht weg|ich bin noch da|ich habe mich noch nicht entschieden|kannst du kurz warten|kannst du warten|ich brauche eine Pause|komme gleich)',
    '(gib mir|warte) (zwei|fünf|zehn) (Sekunden|Minuten)',
    'Sekunde ich schreib mir das auf',
  ],

  'AMAZON.PauseIntent': ['(Spiel pausieren|pausiere das Spiel|mach mal Pause|halte das Spiel an)'],

  'AMAZON.ResumeIntent': [
    '(ich bin wieder da|bin wieder da|wir sind wieder da|da bin ich wieder|ich bin zurück|wo waren wir|wo waren wir stehen geblieben|zurück zum Spiel|weiterspielen|weiter spielen|spiel weiter|ich will weiterspielen|weitermachen|mach weiter|weiter geht es|es kann weitergehen|Spiel fortsetzen|setz mein Spiel fort|weiter im Spiel|mach da weiter wo wir waren)',
    'Pause beenden',
    'lass uns da weitermachen wo wir waren',
  ],

  'AMAZON.HelpIntent': [
    'was (kann|soll|muss|darf) (ich|man) [jetzt|hier|alles|noch] sagen',
    'was (kann|muss|darf) (ich|man) [jetzt|hier|alles|noch] (tun|machen)',
    '(welche Befehle gibt es|welche Kommandos gibt es|welche Möglichkeiten habe ich|was sind meine Optionen|was verstehst du|was willst du von mir|was jetzt|und jetzt|was nun|wie geht es weiter|wie antworte ich|wie bedient man das|wie beende ich das Spiel|wie höre ich auf|wie speichere ich|ich brauche Hilfe|ich verstehe das nicht|ich verstehe nur Bahnhof|ich kapiere das nicht|ich blicke nicht durch|ich komme nicht klar|ich bin verwirrt|ich kenne mich nicht aus|ich weiß nicht was ich sagen soll|ich weiß nicht was ich tun soll|nenn mir die Befehle)',
    '(ich komme nicht weiter|ich weiß nicht weiter|ich stecke fest|ich hänge fest|ich sitze fest|ich bin ratlos)',
  ],

  'AMAZON.RepeatIntent': [
    '(was war die Frage|wie war die Frage|wie waren die Zahlen|was hast du gefragt|was war das Letzte|lies das nochmal vor|kann ich das nochmal hören|ich habe nicht zugehört|ich habe nicht aufgepasst|ich war abgelenkt|es war zu laut|das habe ich verpasst|nochmal sagen|wie war das nochmal|sag den letzten Satz nochmal)',
    '(ich habe dich|ich habe das|das habe ich|ich habe die Zahlen) [akustisch] nicht (verstanden|gehört|mitbekommen)',
    'wiederhole (die Frage|die Zahlen|den letzten Satz|das Letzte)',
    'sag (die Frage|die Zahlen) nochmal',
  ],

  'AMAZON.MoreIntent': [],

  'AMAZON.StartOverIntent': [
    '[ein|starte ein|beginne ein|mach ein|ich will ein] neues Spiel',
    '[eine|starte eine|ich will eine] neue (Jagd|Runde|Partie)',
    '(neues Spiel|neue Jagd|neue Runde|eine neue Jagd) (starten|anfangen|beginnen|spielen)',
    '(noch eine Runde|noch eine Jagd|noch eine Partie|noch ein Spiel|nächste Runde|nächstes Spiel|nächste Jagd|nochmal spielen|nochmal jagen|spiel nochmal|neue Höhlen|neue Höhle|neue Karte|neu mischen|misch neu|neuer Wumpus|alles auf Anfang|alles neu|noch eine Runde spielen|neues Spiel neues Glück)',
    '(aufgeben|ich gebe auf|wir geben auf|ich ergebe mich|ich kapituliere|ich werfe das Handtuch|ich schmeiße hin|diese Jagd aufgeben)',
    '[nochmal|ganz|nochmal ganz] von vorne (anfangen|beginnen|starten)',
    '(fang|ich fange|fangen wir) [nochmal] (von vorne|neu) an',
    '(nochmal von vorne|nochmal neu|nochmal neu anfangen|nein neues Spiel|nein neue Höhlen)',
    'frische Runde',
  ],

  'AMAZON.StopIntent': [
    '(ich höre auf|wir hören auf|ich will aufhören|ich mache Schluss|machen wir Schluss|Schluss jetzt|Feierabend|speichern und beenden|speichern und aufhören|tschüss Wumpus|gute Nacht Wumpus|ich bin raus|ich bin dann mal weg|ich bin weg|ich habe genug|mir reicht es|es reicht|das reicht|genug|genug gespielt|ich bin fertig|ich gehe schlafen|ich gehe ins Bett|ich spiele später weiter|wir spielen morgen weiter|später weiterspielen|danke fürs Spielen|aufhören zu spielen|hör auf zu spielen|ich mag nicht mehr|ich will nicht mehr|ich kann nicht mehr)',
    "(Schluss|genug|das reicht|es reicht|das war's|fertig|ich höre auf|ich bin fertig|mir reicht es|ich habe genug|aufhören) für (heute|jetzt)",
    'für heute (reicht es|ist Schluss|aufhören|Schluss machen)',
    '(ich muss|wir müssen) [jetzt] (los|weg|aufhören|Schluss machen|ins Bett)',
    '(ich will|ich möchte|ich mag|wir wollen) nicht (mehr spielen|weiterspielen|mehr weiterspielen)',
    '[ich habe] (keine Lust|keinen Bock|kein Bock) mehr',
    '(das Essen ist fertig|ich bin müde|hat Spaß gemacht|mir ist langweilig|ich muss los) (stopp|tschüss|beenden|wir hören auf)',
    '(ich muss|wir müssen) (los|gehen|aufhören) (das Essen ist fertig|es gibt Essen|es ist spät)',
    '(das Essen ist fertig|es gibt Essen) (ich muss|wir müssen) (los|gehen|aufhören)',
    '(das reicht mir|es reicht mir) für heute',
    '(wir machen|ich mache|machen wir) (morgen|später|ein andermal) weiter',
  ],

  'AMAZON.CancelIntent': [],

  'AMAZON.NavigateHomeIntent': [],
};
