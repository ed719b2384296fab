import type { LabyrinthTopic } from '../../../dialog/labyrinth/messages';

export const TOPICS: Readonly<Record<LabyrinthTopic, string>> = {
  overview:
    'Sal del laberinto con vida, y con todo el tesoro que puedas. Un Otyugh vigila la salida, y hay otros al acecho. Encuéntralos por el olor, y dispárale dos veces a cada uno. Puedes preguntar por el movimiento, los disparos, el tesoro, los pozos, los ladrones o el Contemplador. Por ejemplo: «háblame de los Otyughs».',
  moving:
    'Di «norte», «este», «sur» u «oeste». Un lugar con dos caminos es un túnel, y cualquier otro, una cueva. Con «explora» avanzas sin riesgo hasta que haya algo que decidir. También puedes decir «sigue el túnel», «vuelve atrás» o «vuelve al inicio». Chocar con una pared no cuesta nada.',
  shooting:
    'Di una dirección y una distancia, como «dispara al este 2 cuevas». Solo cuentan las cuevas, no los túneles. La flecha sigue las curvas de los túneles, pero cruza las cuevas en línea recta. Solo acierta a la distancia exacta, que puede ser de hasta 5 cuevas. Empiezas con 3 flechas, y puedes encontrar más.',
  missing:
    'Si fallas, pierdes una flecha y nada más. Los Otyughs nunca se mueven, así que el mismo disparo volverá a fallar. Quedarte sin flechas no termina la partida, y puedes encontrar más.',
  smell:
    'El olor es de los Otyughs. Si huele un poco, hay uno a dos movimientos, así que no está en ningún lugar vecino. Si huele muy fuerte, está al lado, o hay varios cerca.',
  draft:
    'Una corriente de aire indica que uno de los caminos lleva a un pozo. Donde no hay corriente, no hay pozo al lado.',
  notebook:
    'Yo voy dibujando el mapa. Di «¿qué sabemos?» para oír lo principal, o «pista» para el siguiente paso. Algunas cuevas tienen nombre, y puedo llevarte de vuelta a las que ya conoces, al inicio o adonde olía.',
  pits: 'Junto a un pozo sientes una corriente de aire, y si caes, se acabó la partida. Siempre hay un camino a la salida que los evita todos.',
  warnings:
    'Un olor leve es un Otyugh a dos movimientos. Un olor fuerte es uno al lado, o varios a dos movimientos. Una corriente de aire es un pozo al lado, y al Contemplador lo oyes cuando está al lado. Los ladrones no avisan.',
  otyughs:
    'Los Otyughs viven en las cuevas del laberinto, y uno vigila la salida. Con olor leve, hay uno a dos movimientos. Con olor fuerte, hay uno al lado, o varios cerca. Mueren con dos flechas. Si entras donde hay uno sano, te come. Si está herido, te salvas la mitad de las veces.',
  treasure:
    'En el laberinto, un rubí vale un punto; un zafiro, 5; y un diamante, 10. Cuenta lo que logres sacar. También hay flechas por el suelo. Di «recoge» para llevarte lo que haya, o «recoge todo al pasar».',
  thieves:
    'Los ladrones del laberinto no se mueven ni avisan. Cada vez que te cruzas con uno, te quita tu gema más valiosa.',
  beholder:
    'El Contemplador ronda por el laberinto, y lo oyes cuando está al lado. Las flechas no le hacen nada. Si te lo encuentras, di «pelea» o «huye». Empiezas con 10 puntos de vida, y él con 8. Cada golpe tuyo le quita de 1 a 4, y él te quita de 1 a 3, incluso si huyes.',
};
