// A pen's two surfaces: a canvas, and an SVG document.

import { FONT, fontOf, type Surface } from "./pen";

/** Sizes and clears the canvas. `density` is its pixels to one of the pen's. */
export function canvasSurface(
  canvas: HTMLCanvasElement,
  width: number,
  height: number,
  density: number,
): Surface {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  context.setTransform(density, 0, 0, density, 0, 0);
  context.clearRect(0, 0, width + 1, height + 1);
  context.lineJoin = "round";
  return {
    path(data, style) {
      const path = new Path2D(data);
      context.globalAlpha = style.opacity ?? 1;
      if (style.fill) {
        context.fillStyle = style.fill;
        context.fill(path);
      }
      if (style.stroke) {
        context.strokeStyle = style.stroke;
        context.lineWidth = style.width ?? 1;
        context.setLineDash(style.dash ? [style.dash] : []);
        context.stroke(path);
      }
    },
    text(x, y, text, style) {
      context.globalAlpha = 1;
      context.font = fontOf(style);
      context.fillStyle = style.color;
      context.textAlign = style.align === "start" || style.align === "end" ? style.align : "center";
      context.fillText(text, x, y);
    },
  };
}

function element(name: string, values: Record<string, string | number | undefined>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(values)) {
    if (value !== undefined) made.setAttribute(key, String(value));
  }
  return made;
}

// XML has no way to write these.
const legal = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, "\uFFFD");

export function svgSurface(
  width: number,
  height: number,
  title: string,
): Surface & { finish(): string } {
  const root = element("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT,
    "stroke-linejoin": "round",
  });
  root.appendChild(element("title", {})).textContent = legal(title);
  return {
    path(d, { fill = "none", stroke, width, dash, opacity }) {
      const line = { stroke, "stroke-width": width, "stroke-dasharray": dash };
      root.append(element("path", { d, fill, opacity, ...line }));
    },
    text(x, y, text, { size, color, bold, align = "middle" }) {
      const font = { "font-size": size, "font-weight": bold ? 600 : undefined };
      const made = element("text", { x, y, fill: color, "text-anchor": align, ...font });
      root.appendChild(made).textContent = legal(text);
    },
    finish: () => new XMLSerializer().serializeToString(root),
  };
}
