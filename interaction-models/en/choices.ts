import type { Language } from '../language';

const GEMS = [
  'gem',
  'gems',
  'jewels',
  'ruby',
  'rubies',
  'sapphire',
  'sapphires',
  'diamond',
  'diamonds',
];

export const CHOICE_WORDINGS: Language['choices'] = {
  TOPIC: {
    moving: ['moving', 'movement', 'walking', 'tunnels', 'move'],
    shooting: ['shooting', 'arrows', 'crooked arrows', 'aiming', 'firing', 'bow', 'shoot', 'aim'],
    wumpus: ['wumpus', 'wumpuses', 'wampus'],
    pits: ['pits', 'pit', 'bottomless pits', 'bottomless pit', 'holes'],
    bats: ['bats', 'bat', 'super bats', 'giant bats'],
    warnings: [
      'warnings',
      'warning',
      'clues',
      'hazards',
      'dangers',
      'smell',
      'smells',
      'draft',
      'drafts',
      'draught',
      'breeze',
    ],
    notebook: ['notebook', 'hints', 'coach', 'notes'],
    record: ['record', 'scoring', 'streaks', 'scores'],
    otyughs: ['otyughs', 'otyugh', 'monsters', 'monster'],
    treasure: ['treasure', 'loot', ...GEMS],
    thieves: ['thieves', 'thief', 'robbers'],
    beholder: ['beholder', 'beholders', 'fighting', 'combat'],
  },
  CAVE_SYSTEM: {
    dodecahedron: ['dodecahedron', 'classic', 'original', 'standard'],
    mobius: ['mobius strip', 'mobius', 'moebius strip', 'moebius'],
    beads: ['string of beads', 'beads', 'necklace'],
    torus: ['torus', 'taurus', 'doughnut', 'donut'],
    dendrite: ['dendrite', 'tree'],
    lattice: ['one-way lattice', 'lattice', 'one-way'],
  },
  DIRECTION: {
    north: ['north', 'up', 'northward', 'northwards', 'northern', 'upwards'],
    east: ['east', 'right', 'eastward', 'eastwards', 'eastern'],
    south: ['south', 'down', 'southward', 'southwards', 'southern', 'downwards'],
    west: ['west', 'left', 'westward', 'westwards', 'western'],
  },
  ITEM: {
    treasure: ['treasure', 'treasures', 'loot', ...GEMS],
    arrows: ['arrows', 'arrow', 'weapons', 'ammo'],
    everything: ['everything', 'all', 'it all', 'them all', 'all of it', 'both', 'lot'],
  },
  SIZE: {
    small: ['small', 'little', 'tiny', 'easy'],
    medium: ['medium', 'medium-sized', 'normal', 'regular'],
    large: ['large', 'big', 'huge', 'hard'],
  },
  SWITCH: {
    on: ['on', 'enabled'],
    off: ['off', 'disabled'],
  },
};
