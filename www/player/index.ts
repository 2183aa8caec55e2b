/** The entry of `masume-puzzle.js`. A page may load it once for each snippet that it holds. */

import { PuzzleElement } from "./element.ts";

if (!customElements.get("masume-puzzle")) customElements.define("masume-puzzle", PuzzleElement);
