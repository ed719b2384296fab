// A player with no memory at all: each answer is a function of the last English reply's words.

const SIGNALS = { smell: 'Wumpus', draft: 'pit', bats: 'bat roost' } as const;
type Kind = keyof typeof SIGNALS;

interface Clue {
  readonly sensed: string;
  readonly suspects: readonly number[];
}

const numbersIn = (text = ''): number[] => (text.match(/\d+/g) ?? []).map(Number);

/** "Just a smell, from 2 or 5; and from 5." is two clues. */
function cluesIn(reply: string): Clue[] {
  return [...reply.matchAll(/([^.]+), (from \d[^.]*)\./g)].flatMap(([, sensed = '', from = '']) =>
    from.split(';').map((caves) => ({ sensed, suspects: numbersIn(caves) })),
  );
}

/** The three deductions. */
function believe(reply: string, kind: Kind): { placed: number[]; isClear(cave: number): boolean } {
  const [, amount] = new RegExp(`depth has[^.]*\\b(a|\\d) ${SIGNALS[kind]}`).exec(reply) ?? [];
  const count = amount === 'a' ? 1 : Number(amount ?? 0);
  const suspects = (isWarned: boolean): (readonly number[])[] =>
    cluesIn(reply)
      .filter(({ sensed }) => sensed.toLowerCase().includes(kind) === isWarned)
      .map((clue) => clue.suspects);
  const cleared = suspects(false).flat();
  const warnings = suspects(true).map((caves) => caves.filter((cave) => !cleared.includes(cave)));
  const found = kind === 'smell' ? numbersIn(/found a Wumpus in \d+/.exec(reply)?.[0]) : [];
  const placed = [...new Set([...found, ...warnings.filter((caves) => caves.length === 1).flat()])];
  const open = warnings.filter((caves) => !caves.some((cave) => placed.includes(cave)));
  const [first] = open;
  if (placed.length === count) return { placed, isClear: (cave) => !placed.includes(cave) };
  if (placed.length < count - 1 || !first)
    return { placed, isClear: (cave) => cleared.includes(cave) };
  const common = first.filter((cave) => open.every((caves) => caves.includes(cave)));
  return {
    placed: common.length === 1 ? [...placed, ...common] : placed,
    isClear: (cave) => ![...placed, ...common].includes(cave),
  };
}

function fromTheClues(reply: string): string {
  const [smell, draft, bats] = [
    believe(reply, 'smell'),
    believe(reply, 'draft'),
    believe(reply, 'bats'),
  ];
  const clues = cluesIn(reply);
  const heard = clues
    .filter(({ sensed }) => sensed.endsWith('ing'))
    .flatMap((clue) => clue.suspects);
  const hidden = numbersIn(/tell you nothing of[^.]*/.exec(reply)?.[0]);
  const isSeeking = heard.length > 0 || reply.includes("haven't heard");
  const [prey] = smell.placed;
  if (prey !== undefined && !isSeeking) return `shoot ${prey}`;
  const harmless = [...heard, ...clues.flatMap(({ suspects }) => suspects), ...hidden].filter(
    (cave) => smell.isClear(cave) && draft.isClear(cave),
  );
  const ferry = harmless.find(
    (cave) => reply.includes('Ride the bats') && bats.placed.includes(cave),
  );
  const next = ferry ?? harmless.find((cave) => bats.isClear(cave));
  if (next === undefined) throw new Error(`This left only a guess: ${reply}`);
  return `go to ${next}`;
}

/** At a hard Lookout: to a cave that borders him, a step back, and then through it. */
function roundTheCorner([, prey, bordering, here, tunnels]: readonly string[]): string {
  const [doors, exits] = [numbersIn(bordering), numbersIn(tunnels)];
  const door = doors.find((cave) => exits.includes(cave));
  if (door !== undefined) return `shoot ${door}, ${prey}`;
  return doors.includes(Number(here)) ? 'go back' : `go to ${doors[0]}`;
}

export function answerTo(reply: string): string {
  const [, gear] = /Will you take (the [\w ]+?) or/.exec(reply) ?? [];
  const corner = /(\d+) borders ([^.]+), and you're in (\d+), with tunnels to ([^.]+)/.exec(reply);
  if (gear) return gear;
  if (!reply.endsWith('Where to?')) return 'yes';
  if (corner) return roundTheCorner(corner);
  if (reply.includes('Say "go back"')) return 'go back';
  return reply.includes('No quiet tunnel is left') ? fromTheClues(reply) : 'explore';
}
