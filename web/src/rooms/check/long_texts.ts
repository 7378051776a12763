// Texts that are too long for a link. An output may have megabytes, more than localStorage takes.

import { MOST_IN_LINK, type Side, type Text } from "./puzzle";

const STORE = "texts";
const MOST_KEPT = 12;

/** A browser may refuse storage to files; the texts then last until the page is closed. */
const thisVisit = new Map<string, string>();
let database: Promise<IDBDatabase> | undefined;

function resultOf<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("no storage"));
  });
}

async function openStore(): Promise<IDBObjectStore> {
  if (!database) {
    const opening = indexedDB.open("qipan", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = resultOf(opening);
  }
  return (await database).transaction(STORE, "readwrite").objectStore(STORE);
}

async function store(key: string, text: string): Promise<void> {
  const texts = await openStore();
  texts.put(text, key);
  // Keys start with the time, so the oldest come first.
  for (const old of (await resultOf(texts.getAllKeys())).slice(0, -MOST_KEPT)) {
    if (old !== key) texts.delete(old);
  }
}

/** Stores the text if it is long. An edit of a long text gives its `key`, and so replaces it. */
export function kept(side: Side, text: string, key = `${Date.now()}-${side}`): Text {
  if (text.length <= MOST_IN_LINK) return { text };
  thisVisit.set(key, text);
  for (const old of [...thisVisit.keys()].slice(0, -MOST_KEPT)) thisVisit.delete(old);
  store(key, text).catch(() => undefined);
  return { text, key };
}

/** Nothing if the text was stored in another browser, or long ago. */
export async function fetchKept(key: string): Promise<string | undefined> {
  try {
    const text: unknown = thisVisit.get(key) ?? (await resultOf((await openStore()).get(key)));
    return typeof text === "string" ? text : undefined;
  } catch {
    return undefined;
  }
}
