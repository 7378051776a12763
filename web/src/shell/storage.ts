// Preferences and puzzles that outlast a reload. Rosters never come here.

const PREFIX = "qipan.";
const thisVisit = new Map<string, string>();

export function recall(key: string): string | undefined {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: string, value: string): void {
  thisVisit.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // A browser may refuse storage to files; the address still holds the open puzzle.
  }
}
