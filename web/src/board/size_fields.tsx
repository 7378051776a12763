// The rows and columns of a painting.

import type { ComponentChild } from "preact";
import { words } from "../shell/words";
import { NumberField } from "../ui/fields";
import { type Painting, resized } from "./painting";

export function SizeFields(props: {
  painting: Painting;
  most: number;
  onChange: (next: Painting) => void;
}): ComponentChild {
  const { painting, most, onChange } = props;
  const { rows, cols } = painting;
  return (
    <div class="row">
      <NumberField
        label={words.rows}
        value={rows}
        least={1}
        most={most}
        onChange={(next) => onChange(resized(painting, next, cols))}
      />
      <NumberField
        label={words.columns}
        value={cols}
        least={1}
        most={most}
        onChange={(next) => onChange(resized(painting, rows, next))}
      />
    </div>
  );
}
