// Downloads what a board shows. Pictures are for paper and slides, so they take the light theme.

import type { Rect } from "../engine/protocol";
import type { Language } from "../shell/language";
import { download } from "../ui/files";
import { overlap } from "./camera";
import { colorsOf } from "./colors";
import { Pen, type Surface, type View } from "./pen";
import { canvasSurface, svgSurface } from "./surfaces";

export interface Picture {
  fileName: string;
  title: string;
  language: Language;
  bounds: Rect;
  view: View;
  draw: (pen: Pen) => void;
}

export function downloadPicture(picture: Picture, format: "svg" | "png"): void {
  const { bounds, fileName } = picture;
  const { scale } = picture.view;
  const margin = 8 / scale;
  const visible = overlap(picture.view.visible, {
    top: bounds.top - margin,
    left: bounds.left - margin,
    height: bounds.height + 2 * margin,
    width: bounds.width + 2 * margin,
  });
  const [width, height] = [Math.round(visible.width * scale), Math.round(visible.height * scale)];
  const paint = (surface: Surface): void => {
    const pen = new Pen(surface, { visible, scale }, colorsOf.light, picture.language, true);
    pen.rects([picture.view.visible], { fill: pen.colors.paper });
    picture.draw(pen);
  };
  if (format === "svg") {
    const surface = svgSurface(width, height, picture.title);
    paint(surface);
    download(`${fileName}.svg`, new Blob([surface.finish()], { type: "image/svg+xml" }));
    return;
  }
  const canvas = document.createElement("canvas");
  paint(canvasSurface(canvas, width, height, Math.max(2, 1600 / Math.max(width, height))));
  canvas.toBlob((blob) => {
    if (blob) download(`${fileName}.png`, blob);
  });
}
