const GAP = '[\\s,.:;!?]';
const WAKE = `(?:(?:hey|ok|okay)${GAP}+)?(?:(?:alexa|echo|computer)${GAP}+)?(?:please${GAP}+)?`;
const LAUNCH =
  "(?:open|launch|start|begin|load|run|resume|use|ask|tell|talk to|(?:let['’]?s )?play)";

/** Gives what a sentence asks of the named skill: '' to open it, or null if it names no skill. */
export function createInvocation(invocationName: string): (text: string) => string | null {
  const name = invocationName.replace(/[^\p{L}\s]/gu, '\\$&').replace(/\s+/g, '\\s+');
  const pattern = new RegExp(
    `^${GAP}*${WAKE}(?:${LAUNCH}\\s+)?${name}(?:${GAP}+(?:(?:to|and|for)\\s+)?(.*))?$`,
    'is',
  );
  return (text) => {
    const match = pattern.exec(text);
    return match && (match[1] ?? '').trim().replace(/^please\W*$/i, '');
  };
}
