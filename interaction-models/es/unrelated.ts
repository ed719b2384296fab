/** Requests that aren't for the game. Without them, each would go to the intent that it is least unlike. */

export const UNRELATED = {
  'AMAZON.FallbackIntent': [
    '(pon|reproduce) (música|mi lista de canciones|la radio|un pódcast|mi audiolibro|la siguiente canción|algo de rock en la cocina)',
    '(empieza|inicia|abre|para) (la aspiradora|la cafetera|el temporizador|mi calendario|el último episodio)',
    '(enciende|apaga|sube|baja) (las luces del salón|la televisión|la calefacción|el enchufe)',
    '(pon|cancela|quita|muéstrame) (una alarma a las siete|la alarma de mañana|el recordatorio del viernes)',
    '(recuérdame llamar a mi madre|despiértame por la mañana|añade leche a la lista de la compra|agrega una reunión a mi calendario|cambia el color de la lámpara)',
    '(borra|elimina) (mi lista de la compra|ese evento del calendario|todas mis citas|el último correo)',
    '(envía|escribe|lee|responde) (un correo a mi jefe|un mensaje a mi hermana|mis correos nuevos)',
    '(pide|reserva|busca) (una pizza|un taxi al aeropuerto|un billete de tren|un restaurante cerca)',
    '(dame|necesito|quiero|dime) (una receta para la cena|cómo llegar a la estación|las últimas noticias|el tiempo de esta semana|una buena película)',
    '(háblame del presidente|qué sabes de la bolsa|qué eventos hay este fin de semana|qué tengo hoy en la agenda|qué hora es en Londres|qué significa esa palabra|qué temperatura hace fuera)',
    'cuál es (la capital de Francia|el precio del oro|el tipo de cambio|la raíz cuadrada de nueve|el nombre de esta canción)',
    '(cómo se cocina el arroz|cómo está el tráfico|cuánto vale un dólar|cuántos gramos tiene una libra|quién ganó el partido de anoche|quién canta esto|cuándo es mi próxima cita|a qué hora sale el tren|dónde está la tienda más cercana)',
    '(va a llover hoy|hará frío mañana|tengo mensajes nuevos|hay algo en mi lista|debo llevar paraguas|ha llegado mi pedido|puedes llamar a mi padre|me gustaría escuchar los titulares|publica esto en las redes|revisa mi cuenta del banco|limpia el suelo por favor|avísame cuando sea mediodía)',

    // Said to someone else in the room.
    '(mamá|papá|cariño|niños|hija) (la cena está lista|dónde están mis llaves|deja eso|a la cama|deja en paz a tu hermano)',
    '(para de molestar a tu hermana|vete a tu cuarto|ve a lavarte las manos|recoge tus calcetines|sí hijo ahora voy|no tú no|dos cafés por favor|cállense que estoy jugando|quién dejó la puerta abierta|mi tía vive en el norte)',
    'recoge tu cuarto',
    'ahora te atiendo',
    'quién tiene mis (llaves|zapatos)',
    'el perro quiere salir',
    'dale de comer al gato',
    'cierra la ventana',
    'saca al perro',
    'dónde dejé las llaves',
  ],
};
