/** The entry of `masume-sokoban.js`. */

import { register } from "../register.ts";
import styles from "./sokoban.css?bundle";
import { SokobanView } from "./view.ts";

register("sokoban", styles, (puzzle, host) => new SokobanView(puzzle, host).element);
