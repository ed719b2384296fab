/** Asking how the games work. */

const THE = '(el|la|los|las)';

export const RULES = {
  WhyIntent: [
    'por qué (perdí|he perdido|morí|he muerto|me comió|me caí|fallé|fue un tiro de suerte|fue de suerte)',
    'qué (me mató|hice mal|he hecho mal|salió mal|debí hacer|debería haber hecho|tenía que hacer|tendría que haber hecho|podía hacer|habrías hecho|pista me habrías dado)',
    'cómo (podía|iba a|habría podido) (saberlo|salvarme|evitarlo|asegurarme|acertar|ganar)',
    'cómo (que bastaba|bastaba|iba a bastar|podía bastar) una flecha',
    '(por qué bastaba una flecha|cómo podía asegurarme con una flecha|cómo podía haberme salvado|en qué me equivoqué|cuál fue mi error|cuál era la jugada correcta|adónde debí ir|adónde tenía que disparar|se podía evitar|por qué|y eso por qué|explícame por qué)',
  ],

  QuestionIntent: [
    'y si (fuera|disparara|hubiera ido|hubiera disparado) (a la {cave}|al {direction})',
    'y si (está|el wumpus está|hay un pozo|hay murciélagos) en la {cave}',
    '(cuántos años tiene|cuánto pesa|cuánto mide|qué come|cómo se llama|de dónde viene|de qué color es|con qué sueña) el wumpus',
    '(el wumpus tiene|tiene el wumpus) (familia|hijos|amigos|nombre)',
    '(quién cavó|quién vive en|de quién son|qué edad tienen|qué tan profundas son) (las cuevas|estas cuevas)',
    '(cuánto dura una partida|cuánto falta|falta mucho|qué hay en el fondo|cómo se llama el pueblo|dónde están las cucharas|quiénes son los sobrinos|qué es eso|qué fue eso|qué significa eso|qué quieres decir|cómo lo sabes|estás segura)',
    '(qué pasa si|qué pasaría si) (voy|disparo) al (norte|este|sur|oeste)',
    'qué habría pasado si hubiera (ido|disparado) a otra cueva',
    '(puedo|se puede) (saltar|trepar|cavar|nadar|dormir|esconderme|recuperar una flecha)',
  ],

  RulesIntent: [
    `qué onda con (los|las|la) {topic}`,

    '[las|dime las|cuáles son las|explica las|explícame las|léeme las|repite las|recuérdame las|dame las] (reglas|instrucciones) [del juego]',
    'cómo (se juega|se juega a esto|juego|jugar|funciona|funciona esto|funciona el juego|va esto|gano|se gana|se pierde|puedo ganar)',
    '(explícame el juego|explícame cómo se juega|explícamelo|enséñame a jugar|tutorial|de qué va esto|de qué va el juego|de qué se trata|de qué trata el juego|en qué consiste el juego|cuál es el objetivo|cuál es el objetivo del juego|qué hay que hacer|qué tengo que hacer para ganar|nunca he jugado|es mi primera vez|es la primera vez que juego|soy nuevo|soy nueva|no sé jugar|no sé cómo se juega|no entiendo el juego|no entiendo las reglas|olvidé cómo se juega)',
    '(háblame|cuéntame|cuéntame más|reglas|qué hay|qué me dices) (de|del|de la|de los|de las) {topic}',
    `(explica|explícame|qué pasa con|ayuda con|no entiendo|información sobre|cuéntame sobre|háblame sobre|explícame lo de) ${THE} {topic}`,
    '(qué es|qué significa|qué quiere decir|qué hace|para qué sirve|cómo funciona|quién es) [el|la|un|una] {topic}',
    '(qué quieres decir con|a qué te refieres con|qué significa lo de|qué es eso de) {topic}',
    '(de qué va|de qué trata|en qué consiste|cómo se juega) (el|la) {topic}',
    '(qué significa que una cueva|qué quiere decir que una cueva) {topic} otra',
    '(qué son|qué significan|qué hacen|para qué sirven|cómo funcionan|quiénes son) (los|las) {topic}',
    '(cómo|cómo se|cómo me|cómo puedo|cómo hago para|qué pasa si|qué pasa cuando|qué pasa al|pierdo si|qué significa que) {topic}',
    `cómo (uso|se usa|evito|esquivo|consigo|se consiguen|gano|encuentro) ${THE} {topic}`,
    'cómo (mato|se mata|venzo|cazo) (al|a un|a los) {topic}',
    'qué pasa si (caigo en un|me caigo en un|me encuentro con el|me encuentro un|entro donde el|me agarran los|me atrapan los|me quedo sin|se me acaban las|despierto al) {topic}',
    '(por qué hay|por qué siento una|por qué oigo|qué significa que haya) {topic}',
    '(cuánto cuestan las|cuánto cuesta una) {topic}',
    'cuántos {topic} hay en total',
    '(son peligrosos los|es peligroso el|se mueve el|se mueven los|me puede matar el|me pueden matar los|hasta dónde llegan las) {topic}',
    '(el|los) {topic} (se mueve|se mueven|me puede comer|hacen daño|matan|duerme)',
    'quién {topic} (esto|este juego|el juego)',
    '(cuántas cuevas hay|hasta dónde llega una flecha|me puedo dar con mi propia flecha|las flechas giran|qué es un tiro limpio|cuál es la historia|por qué lo cazamos|se guarda la partida)',
    'qué hacen exactamente los {topic}',
    'qué hacen los {topic} en este juego',
    'para qué sirven los {topic} aquí',
  ],
};
