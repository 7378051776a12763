import { render } from "preact";
import { check } from "./rooms/check/room";
import { cover } from "./rooms/cover/room";
import { play } from "./rooms/play/room";
import { seat } from "./rooms/seat/room";
import { tile } from "./rooms/tile/room";
import { Page } from "./shell/page";

// A file dropped beside its target would otherwise replace the page.
for (const type of ["dragover", "drop"] as const) {
  addEventListener(type, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

const rooms = [cover, tile, seat, play, check] as const;
render(<Page rooms={rooms} />, document.getElementById("page") ?? document.body);
