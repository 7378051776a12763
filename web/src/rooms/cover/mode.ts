import type { ComponentChild } from "preact";
import type { StageProps } from "../../board/stage";
import type { Cell, Message } from "../../engine/protocol";

/** What a way of covering puts on the stage and in the panel. */
export interface Mode {
  stage: Omit<StageProps<Cell>, "label" | "fileName" | "bounds">;
  caption: Message;
  /** Beside the caption. */
  controls?: ComponentChild;
  settings?: ComponentChild;
  card: ComponentChild;
}
