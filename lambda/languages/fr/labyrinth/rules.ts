import type { LabyrinthTopic } from '../../../dialog/labyrinth/messages';

export const TOPICS: Readonly<Record<LabyrinthTopic, string>> = {
  overview:
    "Sortez du labyrinthe en vie, avec le plus de trésors possible. Un Otyugh garde la sortie, et d'autres se cachent ailleurs. Repérez-les à l'odeur : il faut deux flèches pour chacun. Je peux détailler les déplacements, le tir, les trésors, les gouffres, les voleurs ou le Tyrannœil. Dites par exemple « explique les Otyughs ».",
  moving:
    "Dites « au nord », « à l'est », « au sud » ou « à l'ouest ». Un lieu à deux issues est un tunnel, et les autres sont des grottes. « Explore » vous fait avancer sans risque jusqu'au prochain choix. Il y a aussi « suis le tunnel », « demi-tour » et « retourne au départ ». Heurter un mur ne coûte rien.",
  shooting:
    "Donnez une direction et une distance, comme « tire à l'est à 2 grottes ». Seules les grottes comptent, pas les tunnels. La flèche suit les virages des tunnels, mais traverse les grottes tout droit. Elle ne touche qu'à la distance exacte, de 1 à 5. Vous partez avec 3 flèches, et pouvez en trouver d'autres.",
  missing:
    "Un tir raté coûte une flèche, rien de plus. Les Otyughs ne bougent jamais : le même tir ratera encore. Un carquois vide ne met pas fin à la partie, et vous pouvez trouver d'autres flèches.",
  smell:
    "L'odeur, c'est un Otyugh. Légère, il est à deux déplacements, donc derrière aucune de vos issues. Forte, il est juste à côté, ou bien ils sont plusieurs aux environs.",
  draft:
    "Un courant d'air signifie qu'une des issues mène à un gouffre. Sans courant d'air, aucune n'y mène.",
  notebook:
    "Je dessine la carte au fil de vos pas. Dites « mes notes » pour l'essentiel, ou « un conseil » pour le prochain coup. Certaines grottes ont un nom. Je peux vous ramener à celles que vous avez trouvées, au départ ou à l'odeur.",
  pits: "Juste à côté d'un gouffre, on sent un courant d'air. Y tomber met fin à la partie. Il existe toujours un chemin vers la sortie qui les évite tous.",
  warnings:
    "Une odeur légère annonce un Otyugh à deux déplacements. Une odeur forte, un Otyugh juste à côté, ou plusieurs à deux déplacements. Un courant d'air annonce un gouffre voisin, et le Tyrannœil s'entend d'à côté. Les voleurs, eux, ne préviennent pas.",
  otyughs:
    "Les Otyughs vivent dans les grottes du labyrinthe, et l'un d'eux garde la sortie. Odeur légère : il y en a un à deux déplacements. Odeur forte : un juste à côté, ou plusieurs aux environs. Il faut deux flèches pour en tuer un. Si vous entrez chez lui, il vous dévore. S'il est blessé, c'est pile ou face.",
  treasure:
    'Dans le labyrinthe, un rubis vaut un point, un saphir 5, et un diamant 10. Seul compte ce que vous sortez. Des flèches traînent aussi. Dites « ramasse » pour prendre ce qui est là, ou « ramasse tout en passant ».',
  thieves:
    'Les voleurs du labyrinthe ne bougent pas, et ne préviennent pas. À chaque rencontre, ils prennent votre plus belle gemme.',
  beholder:
    "Le Tyrannœil rôde dans le labyrinthe, et s'entend d'à côté. Les flèches ne lui font rien. Face à lui, dites « attaque » ou « fuis ». Vous partez avec 10 points de vie, et lui avec 8. Vos coups lui en ôtent de 1 à 4, et les siens vous en ôtent de 1 à 3, même si vous fuyez.",
};
