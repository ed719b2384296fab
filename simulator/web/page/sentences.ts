export function sentencesOf(text: string): string[] {
  return text.split(/(?<=[.!?]"?) /);
}
