/** Playing in the labyrinth. */

import { listsOf } from './parts';

const COMPASS = '(Norden|Osten|Süden|Westen)';
const ROUTE = listsOf(['{stepOne}', '{stepTwo}', '{stepThree}', '{stepFour}', '{stepFive}']);
const FAR = '{distance} [Höhle|Höhlen|Felder|Höhle weit|Höhlen weit]';

export const LABYRINTH = {
  DirectionIntent: [
    '[geh|gehe|lauf|ich gehe|wir gehen|weiter|geh weiter|ich will] [nach|Richtung|in Richtung|gen] {direction}',
    '[nach|Richtung] {direction} (gehen|laufen|weiter|weitergehen|abbiegen|drehen|lang)',
    '(ab|auf|zurück|geh zurück|bring mich|schleich|beweg dich|einen Schritt|geh einen Schritt|ein Stück|auf geht es|weiter geht es|probieren wir es) nach {direction}',
    '(in den|geh in den|ich nehme|probier|probieren wir|wie wäre es mit) {direction}',
    '(bieg [nach] {direction} ab|geh {direction} lang|{direction} herum|{direction} rum|geh {direction} herum|dreh dich nach {direction}|{direction} bitte|geh nach {direction} weiter|geh nach {direction} zurück)',
    '[nimm|ich nehme|geh durch|durch] den ({direction} (Gang|Ausgang|Weg|Tunnel)|(Gang|Ausgang|Weg) nach {direction})',
    `[geh] [nach] ${COMPASS} (nein|ich meine) [nach] {direction}`,
    'nein [geh] [nach] {direction}',
    `[geh] nicht nach ${COMPASS} sondern nach {direction}`,
    '[nach] {direction} {distance} [Höhle|Höhlen|Höhlen weit]',
    '{distance} (Höhle|Höhlen|Höhlen weit) [nach] {direction}',
    'geh eine Höhle nach {direction}',

    // No passage runs this way, so the skill asks which.
    '[nach|geh nach] (Nordosten|Nordwesten|Südosten|Südwesten)',
    '(dann gehen wir mal|ich würde gern) nach {direction}',
    'na dann ab in den {direction}',
    'ich geh jetzt einfach {direction}',
    'dann eben {direction}',
    '{direction} bitte schön',
    'können wir von hier bitte nach {direction}',
  ],

  RouteIntent: [
    `[geh|nach|geh nach] ${ROUTE}`,
    '[geh] [erst] nach {stepOne} (dann|und|und dann) nach {stepTwo} [(dann|und dann) nach {stepThree}]',
    '[erst] {stepOne} und dann {stepTwo}',
    'nach {stepOne} und [dann] nach {stepTwo} gehen',
    '[geh nach] {stepOne} und nochmal {stepTwo}',
    '{stepOne} {stepTwo} {stepThree} in dieser Reihenfolge',
    '{stepOne} {stepTwo} {stepThree} {stepFour} in dieser Reihenfolge',
    'der Weg ist {stepOne} {stepTwo} {stepThree}',
    'der Weg ist {stepOne} {stepTwo} {stepThree} {stepFour}',
    'die Route ist {stepOne} {stepTwo} {stepThree} {stepFour} {stepFive}',
  ],

  StraightOnIntent: [
    '[geh|lauf|weiter|immer|geh weiter|immer weiter] (geradeaus|vorwärts|nach vorne)',
    '(geradeaus|vorwärts) (gehen|weiter|weitergehen|laufen)',
    '[weiter|geh weiter|geh] in (dieselbe|die gleiche|diese) Richtung',
    '(immer gerade|gleiche Richtung|selbe Richtung|Richtung beibehalten|immer der Nase nach)',
  ],

  ExploreIntent: [
    '(erkunden|erkunde|erforschen|erforsche|weiter erkunden|erkunde weiter|geh erkunden|erkunde die Gegend|die Gegend erkunden|erkunde die Umgebung|erkunde alles|erkunde den Rest|erkunde für mich|automatisch erkunden|erkunde die sicheren Höhlen|auf Erkundung gehen|Autopilot|geh weiter|lauf weiter|weitergehen|weiterlaufen|weiter gehen|immer weiter|herumlaufen|lauf herum|geh voran|geh du vor|führ mich|übernimm du das Laufen)',
    '(geh|bring mich) (irgendwohin|dahin) wo es sicher ist',
    '(geh|lauf|erkunde) [weiter] (bis etwas passiert|bis du etwas findest|bis etwas kommt|bis es gefährlich wird|bis es spannend wird|solange es sicher ist)',
    '(weiter so|erkunde die Höhlen|erkunde die ruhigen Gänge|nimm die ruhigen Gänge|geh zum nächsten Hinweis)',
    'lauf einfach rum bis was passiert',
    'kundschafte aus',
  ],

  ShootDirectionIntent: [
    '(schieß|schieße|ich schieße|Feuer|Schuss|Pfeil|ziel|schieß einen Pfeil|schick einen Pfeil) [nach|Richtung] {direction}',
    '[einen Pfeil] [nach|Richtung] {direction} (schießen|feuern|zielen)',
    `(schieß|schieße|schieß einen Pfeil|ziel|Pfeil) [nach] {direction} ${FAR}`,
    `(schieß|schieße|schieß einen Pfeil|ziel|Pfeil) ${FAR} [nach] {direction}`,
    `[einen Pfeil] (${FAR} nach {direction}|nach {direction} ${FAR}) schießen`,
    'schieß [nach] {direction} (Entfernung|Distanz|Weite|Reichweite|mit Entfernung|auf Entfernung) {distance}',
    'nach {direction} schießen {distance} [Höhlen]',
    'schieß (auf den Otyugh|auf das Monster) (im {direction}|{distance} Höhlen {direction})',
    'schieß (in|durch) den {direction} Gang',
    'ziel nach {direction} und schieß [{distance} Höhlen weit]',
    'nein schieß nach {direction}',
    `schieß nach ${COMPASS} nein nach {direction}`,
    '(er|der Otyugh|das Monster) ist im {direction} [also] schieß',
    'nach {direction} schießen (Entfernung|Distanz) {distance}',
    'feuern wir mal in Richtung {direction}',
    'jag einen Pfeil nach {direction}',
    '{distance} Höhlen nach {direction} schießen bitte',
  ],

  StrikeAgainIntent: [
    '(noch einen|noch einer|noch eins|noch einen Pfeil|noch ein Pfeil|noch ein Schuss|noch einen Schuss|zweiter Pfeil|zweiter Schuss|derselbe Schuss|gleicher Schuss|nochmal dasselbe|dasselbe nochmal|das Gleiche nochmal|nochmal das Gleiche|nochmal genauso|wiederhole den Schuss|Schuss wiederholen|nachlegen|leg nach|noch einen hinterher|weiter schießen|schieß weiter|nochmal drauf|Gnadenstoß)',
    '(schieß|Feuer) (nochmal|erneut|noch einen|noch einen Pfeil|nochmal dahin|nochmal genauso|nochmal auf ihn|in dieselbe Richtung)',
    '(nochmal|erneut|nochmal dahin) (schießen|feuern|zuschlagen)',
    '(schlag nochmal zu|hau nochmal drauf|gib ihm den Rest|mach ihn fertig|erledige ihn|bring es zu Ende)',
    '(er ist verwundet|er lebt noch) (schieß nochmal|noch einen|gib ihm den Rest)',
    'noch ein Schlag',
    'noch ein Hieb',
  ],

  FollowIntent: [
    '(folge|ich folge) [dem Gang|dem Tunnel|dem Weg|diesem Gang] [nach {direction}]',
    '[dem Gang|dem Tunnel|dem Weg] [nach {direction}] folgen',
    'folge (dem Gang|dem Tunnel) (weiter|bis zum Ende|bis zur nächsten Höhle)',
    '[geh] (den Gang entlang|den Tunnel entlang|durch den Tunnel|bis zum Ende des Gangs|bis zum Ende des Tunnels|immer dem Gang nach)',
    '(folge dem {direction} Gang|bleib im Gang|den Gang entlanggehen|geh nach {direction} bis der Gang endet|geh den Gang nach {direction} entlang)',
    'den Stollen entlang',
  ],

  PickUpIntent: [
    '(aufheben|aufsammeln|einsammeln|mitnehmen|einstecken|einpacken|nehmen|nimm|nimm es|nimm sie|nimm mit|heb auf|plündern|das nehme ich|das nehme ich mit|das will ich haben|schnapp es dir|ab in die Tasche)',
    '(heb|ich hebe) (es|das|sie|ihn|{item}|den {item}|die {item}|alle {item}) auf',
    '(sammle|steck|pack|ich sammle) (es|das|sie|{item}|den {item}|die {item}) ein',
    '(nimm|ich nehme) (es|das|sie|{item}|den {item}|die {item}) mit',
    '(nimm|ich nehme|schnapp dir|hol|hol dir|greif dir|ich will|her mit) [den|die|alle] {item}',
    '[den|die|alle] {item} (aufheben|aufsammeln|einsammeln|mitnehmen|einstecken|nehmen)',
    '(nimm den Schatz und die Pfeile|nimm was hier liegt|sammle alles auf)',
    'sammel mal alles ein was da liegt',
    'ich schnapp mir den {item}',
    'ja nimm das alles mit',
    'ja heb das auf',
    '{item} einsacken',
  ],

  AutoPickUpOnIntent: [
    '(heb|sammle) (alles|Sachen|Schätze) (automatisch|unterwegs|von selbst|immer|ab jetzt) (auf|ein)',
    '(heb|sammle) (automatisch|unterwegs|immer|ab jetzt) alles [automatisch] (auf|ein)',
    '[alles|Sachen|Schätze] (automatisch|unterwegs|immer) (aufheben|einsammeln|aufsammeln|mitnehmen)',
    '(immer alles aufheben|immer alles mitnehmen|nimm immer alles mit|nimm unterwegs alles mit|nimm alles mit was ich finde|heb alles auf was ich finde|automatisches Aufheben an|automatisches Aufheben einschalten|schalte automatisches Aufheben ein)',
  ],

  AutoPickUpOffIntent: [
    '(nicht|nichts|nicht mehr|nichts mehr) automatisch (aufheben|einsammeln|aufsammeln|mitnehmen)',
    '(heb|sammle) (nichts mehr|nichts automatisch|nicht mehr automatisch|nicht mehr alles|nicht alles) (auf|ein)',
    '(nichts mehr aufheben|hör auf alles aufzuheben|hör auf Sachen einzusammeln|automatisches Aufheben aus|automatisches Aufheben ausschalten|schalte automatisches Aufheben aus|kein automatisches Aufheben|ich hebe selbst auf|ich will selbst aufheben|frag mich bevor du etwas aufhebst|nur aufheben wenn ich es sage)',
    'hör auf alles von selbst mitzunehmen',
  ],

  FightIntent: [
    '(kämpfen|kämpf|kämpfe|ich kämpfe|ich will kämpfen|Kampf|Angriff|angreifen|Attacke|zuschlagen|schlagen|hauen|draufhauen|weiterkämpfen|kämpf weiter|wehr dich|ich wehre mich|auf ihn|auf ihn mit Gebrüll|auf in den Kampf|ich stelle mich|ich bleibe und kämpfe|zieh das Schwert|hau drauf|hau zu|schlag zu|ich schlage zu|schlag zurück|greif an|ich greife an|hau ihm eine rein)',
    '(greif|ich greife) (ihn|den Betrachter|das Monster) an',
    '(schlag|hau|tritt|box|verprügle|bekämpfe|töte|kämpf gegen) (ihn|den Betrachter|das Monster)',
    '(ihn|den Betrachter|das Monster) (angreifen|schlagen|bekämpfen)',
    '(schlag|hau|stich) ihm (aufs|ins) Auge',
  ],

  FleeIntent: [
    '(flieh|fliehe|fliehen|ich fliehe|Flucht|flüchten|renn|renn weg|lauf weg|weglaufen|wegrennen|abhauen|hau ab|ich haue ab|nichts wie weg|schnell weg|weg hier|raus hier) [nach {direction}|{direction}]',
    'nach {direction} (fliehen|flüchten|weglaufen|wegrennen|abhauen|rennen)',
    '((lauf|renn) nach {direction} weg|hau nach {direction} ab)',
    '(ich will fliehen|ich laufe weg|bloß weg hier|nichts wie weg hier|bring mich hier raus|hol mich hier raus|lauf um dein Leben|die Flucht ergreifen|ich ergreife die Flucht|Reißaus nehmen|verschwinden|ich verschwinde|flieh vor dem Betrachter|nicht kämpfen fliehen|er ist zu stark lauf weg)',
  ],
};
