// Files in and out. Both stay on this computer.

import type { ComponentChild } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../engine/protocol";
import { Complaint, messageOf, useWords } from "../shell/language";
import { words } from "../shell/words";
import { Icon } from "./icons";
import { Notice } from "./notice";

const MOST_MEBIBYTES = 64;

export interface UserFile {
  name: string;
  bytes: Uint8Array;
}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function read(file: File): Promise<UserFile> {
  if (file.size > MOST_MEBIBYTES << 20) {
    throw new Complaint(words.fileTooLarge(file.name, MOST_MEBIBYTES));
  }
  try {
    return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
  } catch {
    throw new Complaint(words.unreadableFile(file.name));
  }
}

/** Takes files that are chosen or dropped. A `Complaint` from `onFiles` is shown beneath it. */
export function FileDrop(props: {
  label: Message;
  accept?: string;
  multiple?: boolean;
  onFiles: (files: UserFile[]) => void | Promise<void>;
}): ComponentChild {
  const t = useWords();
  const [isOver, setOver] = useState(false);
  const [error, setError] = useState<Message>();
  const take = (list: FileList | null | undefined): void => {
    const files = [...(list ?? [])].slice(0, props.multiple ? undefined : 1);
    setOver(false);
    if (files.length === 0) return;
    setError(undefined);
    Promise.all(files.map(read))
      .then(props.onFiles)
      .catch((cause: unknown) => setError(messageOf(cause)));
  };
  return (
    <>
      <label
        class={isOver ? "drop over" : "drop"}
        onDragOver={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={(event) => take(event.dataTransfer?.files)}
      >
        <input
          class="unseen"
          type="file"
          accept={props.accept}
          multiple={props.multiple}
          onChange={({ currentTarget }) => {
            take(currentTarget.files);
            currentTarget.value = "";
          }}
        />
        <Icon name="upload" />
        {t(props.label)}
      </label>
      {error && <Notice tone="error" message={error} onDismiss={() => setError(undefined)} />}
    </>
  );
}
