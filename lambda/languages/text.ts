// What every language does alike.

/** The form that agrees with the list: `agree(caves, 'is', 'are')`. */
export function agree(items: readonly unknown[], one: string, many: string): string {
  return items.length === 1 ? one : many;
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Ways of saying one thing. The first is the plainest. */
export type Variants = [string, ...string[]];

export function vary(variety: number, ...choices: Variants): string {
  return choices[variety % choices.length] ?? choices[0];
}
