// The colours of boards. They come from Okabe and Ito's set, which stays distinct under the common
// kinds of colour blindness; and outlines or marks always say what a colour says.

import type { Theme } from "../shell/theme";

export interface Colors {
  paper: string;
  /** A bare cell, and the lines between cells. */
  cell: string;
  grid: string;
  /** Text and outlines on paper or bare cells. */
  ink: string;
  faintInk: string;
  accent: string;
  onAccent: string;
  /** A second side, or what to look at now. */
  focus: string;
  fault: string;
  /** Pale in both themes, so that `pieceInk` reads on each. The first four differ most. */
  pieces: readonly string[];
  pieceInk: string;
}

export const colorsOf: Record<Theme, Colors> = {
  light: {
    paper: "#ffffff",
    cell: "#f3f0e8",
    grid: "#d5d0c3",
    ink: "#222c38",
    faintInk: "#5d6773",
    accent: "#1f63a8",
    onAccent: "#ffffff",
    focus: "#e69f00",
    fault: "#c74400",
    pieces: [
      "#8fbbe8",
      "#f2b57a",
      "#f6eaa6",
      "#74c4ab",
      "#e6b3d0",
      "#cfe8f7",
      "#b9aee0",
      "#c9ced4",
    ],
    pieceInk: "#222c38",
  },
  dark: {
    paper: "#1b212a",
    cell: "#2b3441",
    grid: "#465263",
    ink: "#e8ebef",
    faintInk: "#a3adba",
    accent: "#7fb8f0",
    onAccent: "#10161e",
    focus: "#f0b429",
    fault: "#ff8552",
    pieces: [
      "#6f9fd2",
      "#d9995c",
      "#dbce89",
      "#58aa91",
      "#c994b3",
      "#aac9dc",
      "#9d91c9",
      "#a4abb4",
    ],
    pieceInk: "#10161e",
  },
};
