/** The entry of `masume-puzzle.js`. */

import { register } from "../register.ts";
import styles from "./crossword.css?bundle";
import { CrosswordView } from "./view.ts";

register("crossword", styles, (puzzle, host) => new CrosswordView(puzzle, host).element);
