/** Something that the engine cannot do for itself; src/browser/ asks. */
export type Service = (subject: string, bytes: Uint8Array) => Uint8Array | string | undefined;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function toBytes(data: Uint8Array | string): Uint8Array {
  return typeof data === "string" ? encoder.encode(data) : data;
}

export function toText(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
