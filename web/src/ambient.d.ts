// What build.js supplies.

declare const WORKER_SOURCE: string;

declare module "qipan-engine" {
  export interface Engine {
    _qipan_answer(): void;
  }

  export default function createEngine(settings: {
    ask(service: Uint8Array, subject: Uint8Array, bytes: Uint8Array): Uint8Array | undefined;
    instantiateWasm(
      imports: WebAssembly.Imports,
      done: (instance: WebAssembly.Instance) => void,
    ): object;
    locateFile(name: string): string;
  }): Promise<Engine>;
}
