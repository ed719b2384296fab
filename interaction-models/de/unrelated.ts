/** Requests that aren't for the game. Without them, each would go to the intent that it is least unlike. */

export const UNRELATED = {
  'AMAZON.FallbackIntent': [
    '(spiel|spiele) (Musik|meine Playlist|das Radio|einen Podcast|mein Hörbuch|das nächste Lied|Jazz in der Küche)',
    '(starte|stoppe|pausiere) (den Staubsauger|die Kaffeemaschine|den Timer|die Musik im Wohnzimmer|den Fernseher)',
    '(mach|schalte) (das Licht an|das Licht aus|die Lampe im Schlafzimmer ein|den Ventilator aus|alle Lichter im Flur aus|die Steckdose an)',
    '(Licht im Bad an|Lampen in der Küche aus|Heizung wärmer|Rollläden runter|Fernseher leiser|Garagentor zu|Lautstärke erhöhen)',
    '(öffne|schließe) (das Fenster|die Vorhänge|die Rollläden im Büro|das Garagentor|die Haustür)',
    '(stell|stelle|setze|ändere) (einen Wecker für sieben Uhr|einen Timer auf zehn Minuten|die Heizung auf zwanzig Grad|die Helligkeit auf fünfzig Prozent|die Farbe der Lampe auf rot)',
    '(erinnere mich an den Termin|weck mich morgen früh|füge Milch zur Einkaufsliste hinzu|schreib Eier auf die Liste|nimm Brot von der Liste|lösche den Wecker|brich den Timer ab|verlängere den Timer)',
    '(schick eine Nachricht an meine Schwester|lies meine neuen Mails|ruf meinen Vater an|bestell eine Pizza|buch mir ein Taxi zum Bahnhof|such ein Restaurant in der Nähe)',
    '(gib mir|ich brauche|sag mir|zeig mir) (ein Rezept|die Nachrichten|das Wetter für morgen|meinen Kalender)',
    '(was ist die Hauptstadt von Frankreich|was steht heute an|wer hat gestern gewonnen|wann fährt der Zug|wo ist der nächste Supermarkt|wie warm ist es draußen|wie hoch ist die Temperatur im Keller|wie lange läuft der Timer noch|wie viele Lampen sind an|welche Fenster sind offen)',
    '(regnet es heute|ist die Tür abgeschlossen|sind alle Lichter aus|habe ich neue Nachrichten|ist jemand zu Hause|kannst du das Licht dimmen|aktiviere die Szene Abend|schick den Staubsauger zurück zur Station|nächster Titel|vorheriges Lied)',

    // Said to someone else in the room.
    '(Mama|Papa|Schatz|Kinder|ihr zwei) (das Essen ist fertig|wo sind meine Schlüssel|leg das hin|ab ins Bett|lass deinen Bruder in Ruhe)',
    '(hör auf deine Schwester zu ärgern|geh in dein Zimmer|geh dir die Hände waschen|heb deine Socken auf|ja Schatz ich komme gleich|nein nicht du|zwei Kaffee bitte|pst ich spiele|wer hat die Tür offen gelassen|Oma wird morgen achtzig|mein Onkel wohnt im Süden)',
  ],
};
