// Runs the engine, one question at a time.

import createEngine, { type Engine } from "qipan-engine";
import type { FromWorker, Message, Options, Progress, Question, ToWorker } from "./protocol";
import { unzip, xml, zip } from "./services/archive";
import { decode } from "./services/decode";
import { type Service, toBytes, toText } from "./services/service";
import { simplex } from "./services/simplex";
import { collate, measure } from "./services/text";
import { compose, fold } from "./services/unicode";
import { worded } from "./wording";

const lasting: Record<string, Service> = {
  collate,
  compose,
  decode,
  fold,
  measure,
  simplex,
  unzip,
  xml,
  zip,
};
let services = lasting;
let engine: Promise<Engine> | undefined;

function post(message: FromWorker): void {
  postMessage(message);
}

function telling(read: (json: string) => FromWorker): Service {
  return (json) => {
    post(read(json));
    return undefined;
  };
}

async function start(bytes: ArrayBuffer): Promise<Engine> {
  const module = await WebAssembly.compile(bytes);
  return createEngine({
    ask(service, subject, data) {
      const answer = services[toText(service)]?.(toText(subject), data);
      return answer === undefined ? undefined : toBytes(answer);
    },
    instantiateWasm(imports, done) {
      const instance = new WebAssembly.Instance(module, imports);
      done(instance);
      return instance.exports;
    },
    locateFile: (name) => name,
  });
}

function filledIn(options: Options): Options {
  const isFilled = ([, value]: [string, unknown]): boolean => value !== false && value !== "";
  return Object.fromEntries(Object.entries(options).filter(isFilled));
}

function parsed(json: string): unknown {
  const hasParts = (value: unknown): value is Message =>
    typeof value === "object" && value !== null && "parts" in value && "en" in value;
  return JSON.parse(json, (_, value: unknown) => (hasParts(value) ? worded(value) : value));
}

function servicesFor({ call, options = {}, files = {}, data = null }: Question): typeof services {
  const contents = new Map(Object.entries(files).map(([name, file]) => [name, toBytes(file)]));
  const sizes = Object.fromEntries([...contents].map(([name, bytes]) => [name, bytes.length]));
  const attachments: Uint8Array<ArrayBuffer>[] = [];
  return {
    ...lasting,
    question: () => JSON.stringify({ call, options: filledIn(options), files: sizes, data }),
    file: (name) => contents.get(name),
    progress: telling((json) => ({ progress: JSON.parse(json) as Progress })),
    best: telling((json) => ({ best: parsed(json) })),
    attach: (_, bytes) => void attachments.push(bytes.slice()),
    reply: telling((json) => {
      const reply = parsed(json) as { value: unknown; notes: Message[] } | { error: Message };
      return "error" in reply ? reply : { answer: { ...reply, attachments } };
    }),
  };
}

async function answer(question: Question): Promise<void> {
  const ready = await engine;
  services = servicesFor(question);
  ready?._qipan_answer();
  services = lasting;
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("engine" in data) engine = start(data.engine);
  else answer(data.question).catch((error: unknown) => post({ crash: String(error) }));
};
